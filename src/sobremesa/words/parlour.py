"""Words for tables, seats, storage and the server."""

REFUSALS: dict[str, str] = {}
