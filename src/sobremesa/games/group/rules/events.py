"""What happens in a group. Its people's names are in its seats, and never here."""

from typing import Literal

from sobremesa.engine.messages import Event, Locked, RematchBegun
from sobremesa.games.group.rules.moves import Colour, Emblem

Device = Literal["phone", "awaited", "paper"]  # An awaited member's name is free for a phone.


class Enrolled(Event):
    """Somebody became a member, or now plays in another way."""

    type: Literal["enrolled"] = "enrolled"
    player: int
    device: Device


class Dressed(Event):
    """A member has this colour and emblem."""

    type: Literal["dressed"] = "dressed"
    player: int
    colour: Colour
    emblem: Emblem


class Removed(Event):
    """Some members are no longer in the group. Their numbers are never used again."""

    type: Literal["removed"] = "removed"
    players: tuple[int, ...]


class Titled(Event):
    """The group has another name."""

    type: Literal["titled"] = "titled"
    title: str


class Opened(Event):
    """A table was opened for some `players`, or with none for all."""

    type: Literal["opened"] = "opened"
    code: str
    game: str
    players: tuple[int, ...]
    at: float


class Reported(Event):
    """The current table's game has finished, or is on again."""

    type: Literal["reported"] = "reported"
    finished: bool
    at: float


class Scored(Event):
    """A round at one of the group's tables is worth these points, whatever it was before."""

    type: Literal["scored"] = "scored"
    code: str
    round: int
    points: dict[int, int]


class Recalled(Event):
    """The group is at no table."""

    type: Literal["recalled"] = "recalled"


class DayEnded(Event):
    """The host ended the day."""

    type: Literal["day_ended"] = "day_ended"


class LeftOut(Event):
    """A column of the gradebook was left out of the marks, or counts again."""

    type: Literal["left_out"] = "left_out"
    column: str
    left_out: bool


EVENTS = (
    *(Enrolled, Dressed, Removed, Titled, Locked, LeftOut),
    *(Opened, Reported, Scored, Recalled, DayEnded, RematchBegun),
)
