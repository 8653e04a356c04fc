"""Words for CARTON numérico."""

REFUSALS: dict[str, str] = {}
