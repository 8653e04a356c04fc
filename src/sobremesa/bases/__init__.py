"""Number bases, for any game that teaches them: spelling, a conversion's steps, and its slips."""

_FORMATS = {2: "b", 8: "o", 10: "d", 16: "X"}
BASES = tuple(_FORMATS)


def spell(number: int, base: int) -> str:
    """Write a number in a base."""
    return format(number, _FORMATS[base])
