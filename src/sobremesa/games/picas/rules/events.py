"""What a Picas y Fijas log holds. Stored games depend on these names and fields."""

from enum import StrEnum
from typing import Literal

from sobremesa.engine.messages import Event, Locked, RematchAsked, RematchBegun, Struck


class Ending(StrEnum):
    """How a player's game ended."""

    WON = "won"
    LOST = "lost"
    TIMED_OUT = "timed_out"
    SURRENDERED = "surrendered"
    STRUCK = "struck"  # By whoever runs a race, whatever it was before.


class Impasse(StrEnum):
    """Why the computer stopped guessing."""

    CONTRADICTION = "contradiction"
    OUT_OF_TRIES = "out_of_tries"


class Joined(Event):
    """A newcomer sat down, with the clock at `seconds`."""

    type: Literal["joined"] = "joined"
    player: int
    seconds: float = 0


class Dismissed(Event):
    """A racer lost their seat, and with it an attempt in which they had made no guess."""

    type: Literal["dismissed"] = "dismissed"
    player: int


class Left(Event):
    """A racer went for good. Their seat is freed with the next race: this one needs their name."""

    type: Literal["left"] = "left"
    player: int


class Stayed(Event):
    """A racer said that they are still at the table."""

    type: Literal["stayed"] = "stayed"
    player: int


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


class Started(Event):
    """The clock started."""

    type: Literal["started"] = "started"
    at: float


class Excused(Event):
    """Nobody was keeping the table for these seconds, so they are not charged."""

    type: Literal["excused"] = "excused"
    seconds: float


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


class Ended(Event):
    """A player's game ended, `seconds` into it."""

    type: Literal["ended"] = "ended"
    player: int
    outcome: Ending
    seconds: float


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
    *(SecretFixed, Started, Excused, Guessed, Hinted, Ended),
    *(Joined, Dismissed, Left, Stayed, Closed, Hurried, RematchAsked, RematchBegun),
    *(Locked, Struck),
    *(Asked, Answered, TakenBack, Conceded, Settled),
)
