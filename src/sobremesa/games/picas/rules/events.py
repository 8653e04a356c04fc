"""What a Picas y Fijas log holds. Stored games depend on these names and fields."""

from enum import StrEnum
from typing import Literal

from sobremesa.engine import contest
from sobremesa.engine.contest import Ending
from sobremesa.engine.messages import Event, RematchAsked


class Impasse(StrEnum):
    """Why the computer stopped guessing."""

    CONTRADICTION = "contradiction"
    OUT_OF_TRIES = "out_of_tries"


class Closed(Event):
    """The table was closed before its round started."""

    type: Literal["closed"] = "closed"


class Hurried(Event):
    """Whoever has the turn in a duel must guess before the clock reads `due`."""

    type: Literal["hurried"] = "hurried"
    due: float


class SecretFixed(Event):
    """The secret that `player` must find was chosen."""

    type: Literal["secret_fixed"] = "secret_fixed"
    player: int
    secret: str
    salt: str


class Guessed(Event):
    """A player tried a code, with the clock at `seconds`."""

    type: Literal["guessed"] = "guessed"
    player: int
    code: str
    seconds: float = 0


class Hinted(Event):
    """A player unlocked one more step of the hint."""

    type: Literal["hinted"] = "hinted"
    player: int


class Eased(Event):
    """A racer was put on Fácil, or back on the race's own level."""

    type: Literal["eased"] = "eased"
    player: int
    easy: bool = True


class Asked(Event):
    """The computer tried a code on the number in the player's head."""

    type: Literal["asked"] = "asked"
    code: str


class Answered(Event):
    """The player answered the computer's guess, truly or not."""

    type: Literal["answered"] = "answered"
    fijas: int | str
    picas: int | str


class TakenBack(Event):
    """The last answer was withdrawn, with whatever the computer had made of it."""

    type: Literal["taken_back"] = "taken_back"


class Conceded(Event):
    """The computer stopped guessing."""

    type: Literal["conceded"] = "conceded"
    reason: Impasse


class Settled(Event):
    """The computer's guessing ended. `secret` is the player's number, if they told it."""

    type: Literal["settled"] = "settled"
    secret: str | None
    outcome: Ending
    seconds: float


EVENTS = (
    *contest.EVENTS,
    *(SecretFixed, Guessed, Hinted, Eased, Closed, Hurried, RematchAsked),
    *(Asked, Answered, TakenBack, Conceded, Settled),
)
