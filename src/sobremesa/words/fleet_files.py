"""Words for fleet files."""

REFUSALS: dict[str, str] = {}
