"""The 95 balls: their columns, and their spelling in each base."""

from collections.abc import Iterable

LETTERS = "CARTON"
BALLS = range(1, 96)
COLUMNS = tuple(range(max(1, 16 * column), 16 * column + 16) for column in range(len(LETTERS)))

_FORMATS = {2: "b", 8: "o", 10: "d", 16: "X"}
BASES = tuple(_FORMATS)


def letter(ball: int) -> str:
    """Return the letter of a ball's column."""
    return LETTERS[ball // 16]


def spell(ball: int, base: int) -> str:
    """Write a ball's number in a base."""
    return format(ball, _FORMATS[base])


def call(ball: int, base: int) -> str:
    """Write a ball with its letter set apart, so that `C · A` is never read as `CA`."""
    return f"{letter(ball)} · {spell(ball, base)}"


def bits(balls: Iterable[int]) -> int:
    """Pack balls into an integer, a bit each: a hall's cards are compared with every ball drawn."""
    return sum(1 << ball for ball in balls)
