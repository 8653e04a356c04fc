"""What goes into a game and what comes out: options, moves, events and changes of seat."""

import json
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from sobremesa.refusals import Malformed, excerpt

Json = dict[str, Any]
T = TypeVar("T")


class Data(BaseModel):
    """A frozen value that is checked on the way in and can be written as JSON."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, defer_build=True)


class Claim(Data):
    """A part of a record that the rest follows from. What follows is left out, to be compared."""

    model_config = ConfigDict(extra="ignore")


class Move(Data):
    """Something that a seat asks to do. Moves are never stored; the events they cause are."""

    type: str


class Open(Move):
    """The house's first move at every table, which draws whatever the game starts with."""

    type: Literal["open"] = "open"
    parent: str | None = None  # The code of the table that opens it, if one does.
    today: str | None = None  # The computer's own date, as YYYY-MM-DD.


class Join(Move):
    """The house asks for a seat for a newcomer, or tells which `player` has come for their own.

    For somebody `on_paper`, `player` is their number at the parent table.
    """

    type: Literal["join"] = "join"
    player: int | None = None
    on_paper: bool = False
    sheet: Json | None = None  # Their latest of this game, at a table with the same parent.


class Report(Move):
    """The house tells a table how a round stands at one that it opened: `points` by its players."""

    type: Literal["report"] = "report"
    code: str
    round: int
    finished: bool
    points: dict[int, int]


class Resume(Move):
    """The house is back: nobody has kept this table's time since `since`."""

    type: Literal["resume"] = "resume"
    since: float


class Surrender(Move):
    """Give the game up."""

    type: Literal["surrender"] = "surrender"


class Leave(Move):
    """Give one's seat up for good."""

    type: Literal["leave"] = "leave"


class Close(Move):
    """Close a table for good before its round has started. Nothing enters the history."""

    type: Literal["close"] = "close"


class Rematch(Move):
    """Ask for another game at this table, with the same people."""

    type: Literal["rematch"] = "rematch"


class Lock(Move):
    """Whoever runs a table closes it to newcomers, or opens it again."""

    type: Literal["lock"] = "lock"
    locked: bool = True


class Rename(Move):
    """Correct a player's name or, if it is not the `same_person`, give their seat to another.

    Left unsaid, it is a correction during a round and after it, and another person in setup.
    """

    type: Literal["rename"] = "rename"
    player: int
    name: str
    same_person: bool | None = None

    def corrects(self, *, begun: bool) -> bool:
        """Say whether the person stays the same, given whether the round has begun."""
        return begun if self.same_person is None else self.same_person


class Remove(Move):
    """Send some `players` away, or one `player`. With `lock`, the table locks behind them."""

    type: Literal["remove"] = "remove"
    players: Annotated[tuple[int, ...], Field(max_length=2000)] | None = None
    player: int | None = None
    lock: bool = False

    @property
    def everyone(self) -> frozenset[int]:
        """Whom it names, in either way. A move that has neither field is refused."""
        if self.players is None and self.player is None:
            raise Malformed("field_missing", field="player")
        return frozenset(p for p in (self.player, *(self.players or ())) if p is not None)


class Strike(Move):
    """A player's result does not count. If it names the round, it never touches the next."""

    type: Literal["strike"] = "strike"
    player: int
    round: int | None = None


HOST_TOOLS = (Lock, Rename, Remove, Strike)  # Every table that somebody runs takes these.


class Event(Data):
    """Something that happened. It holds outcomes, never seeds, and is part of the stored format."""

    type: str

    urgent: ClassVar[bool] = (
        False  # Whether all must hear of it at once, though a player caused it.
    )

    @property
    def audience(self) -> int | None:
        """The one player whose view it changes, besides the host's; None if it may be anyone's."""
        return None


class RematchAsked(Event):
    """A player wants another game."""

    type: Literal["rematch_asked"] = "rematch_asked"
    player: int


class RematchBegun(Event):
    """The table was cleared for the next round."""

    type: Literal["rematch_begun"] = "rematch_begun"


class Carried(Event):
    """The table is at the beginning of this round. Only a checkpoint holds it, never the log."""

    type: Literal["carried"] = "carried"
    round: int


class Locked(Event):
    """The table was closed to newcomers, or opened. Unless it `lasts`, the next round opens it."""

    type: Literal["locked"] = "locked"
    locked: bool
    lasts: bool = True


class Struck(Event):
    """A player's result was struck out, with the round's clock at `seconds`."""

    type: Literal["struck"] = "struck"
    player: int
    seconds: float


@dataclass(frozen=True)
class Seated:
    """The newcomer takes this player number."""

    player: int


@dataclass(frozen=True)
class Named:
    """A player's name is set, or erased, and their earlier results at the table follow.

    Unless it is the `same_person`, another name is somebody else, and those results stay behind.
    """

    player: int
    name: str | None
    same_person: bool = True


@dataclass(frozen=True)
class Reseated:
    """A player keeps their name and token, under another number."""

    player: int
    to: int


@dataclass(frozen=True)
class Unseated:
    """A player number loses its name and token."""

    player: int


@dataclass(frozen=True)
class Released:
    """A player number keeps its name, but no device holds it any longer."""

    player: int


@dataclass(frozen=True)
class Opening:
    """Another table opens for this one's people, in the same commit. Its options are unchecked."""

    code: str
    game: str
    options: Json


# These go to the table's seats and never to its log, so that names can be changed or erased.
SeatChange = Seated | Named | Reseated | Unseated | Released
Outcome = Event | SeatChange | Opening


def parse(shape: TypeAdapter[T], data: object) -> T:
    """Check decoded JSON against a shape, or refuse it, naming the first wrong field."""
    try:
        return shape.validate_json(json.dumps(data))
    except ValidationError as error:
        raise field_refusal(error.errors()[0]) from None
    except RecursionError:
        raise Malformed("field_invalid", field="JSON") from None


def field_refusal(problem: Any) -> Malformed:
    """Turn one of pydantic's error entries into a refusal."""
    names = [part for part in problem["loc"] if isinstance(part, str)]
    field = excerpt(names[-1], 40) if names else "JSON"
    limits = problem.get("ctx", {})
    match problem["type"]:
        case "union_tag_invalid" | "union_tag_not_found":
            return Malformed("unknown_move")
        case "missing":
            return Malformed("field_missing", field=field)
        case "extra_forbidden":
            return Malformed("field_unknown", field=field)
        case "greater_than_equal":
            return Malformed("field_too_low", field=field, least=limits["ge"])
        case "less_than_equal":
            return Malformed("field_too_high", field=field, most=limits["le"])
        case "string_too_long" | "too_long":
            return Malformed("field_too_long", field=field, most=limits["max_length"])
        case "literal_error" | "enum":
            choices = limits["expected"].replace(" or ", ", ")
            return Malformed("field_choices", field=field, choices=choices)
    return Malformed("field_invalid", field=field)
