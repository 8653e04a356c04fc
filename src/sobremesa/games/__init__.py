"""The rules of each game. Pure: no I/O, clock, global randomness or user-facing text."""
