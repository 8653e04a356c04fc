"""What a Picas y Fijas log holds. Stored games depend on these names and fields."""

from enum import StrEnum
from typing import Literal

from sobremesa.games.messages import Event


class Ending(StrEnum):
    """How a player's game ended."""

    WON = "won"
    LOST = "lost"
    TIMED_OUT = "timed_out"
    SURRENDERED = "surrendered"


class SecretFixed(Event):
    """The secret that `player` must find was chosen."""

    type: Literal["secret_fixed"] = "secret_fixed"
    player: int
    secret: str
    salt: str


class Started(Event):
    """The clock started."""

    type: Literal["started"] = "started"
    at: float


class Excused(Event):
    """Nobody was keeping the table for these seconds, so they are not charged."""

    type: Literal["excused"] = "excused"
    seconds: float


class Guessed(Event):
    """A player tried a code."""

    type: Literal["guessed"] = "guessed"
    player: int
    code: str


class Hinted(Event):
    """A player unlocked one more step of the hint."""

    type: Literal["hinted"] = "hinted"
    player: int


class Ended(Event):
    """A player's game ended, `seconds` into it."""

    type: Literal["ended"] = "ended"
    player: int
    outcome: Ending
    seconds: float


EVENTS = (SecretFixed, Started, Excused, Guessed, Hinted, Ended)
