"""What a coach's review calls a move."""

from enum import StrEnum


class Verdict(StrEnum):
    """How good a choice was, given what could be known when it was made. Best first."""

    BEST = "best"
    GOOD = "good"
    DOUBTFUL = "doubtful"
    WASTED = "wasted"
