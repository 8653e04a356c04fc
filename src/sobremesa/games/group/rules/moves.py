"""What a group is opened with, and what its host and its members can ask."""

from typing import Annotated, Literal

from pydantic import Field

from sobremesa.engine.messages import Data, Json, Leave, Lock, Move, Rematch, Remove, Rename

MEMBERS = 100

Title = Annotated[str, Field(max_length=60, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")]
Colour = Literal["red", "blue", "green", "orange", "purple", "teal", "pink", "brown", "grey"]
Emblem = Literal[
    "sun", "fish", "star", "cat", "heart", "boat", "flower", "bolt", "moon", "leaf", "crown"
]


class GroupOptions(Data):
    """A group's name, such as `Familia` or `3.º B`."""

    title: Title = ""


class OpenGame(Move):
    """Open a table for the group, and leave the one before. With `players`, the rest watch."""

    type: Literal["open"] = "open"
    game: str
    options: Json | None = None
    players: Annotated[tuple[int, ...], Field(max_length=MEMBERS)] = ()


class Recall(Move):
    """Bring everybody back from the current table. Unless its game has finished, it is closed."""

    type: Literal["recall"] = "recall"


class EndDay(Move):
    """End the day on a podium. The next game, or a `rematch`, starts from zero."""

    type: Literal["end_day"] = "end_day"


class Add(Move):
    """Add people, who then join by their names; or who have no phone, and play `on_paper`."""

    type: Literal["add"] = "add"
    names: Annotated[tuple[str, ...], Field(max_length=1000)]
    on_paper: bool = False


class Release(Move):
    """Take a member's seat from its phone, for another to join by name; or to play `on_paper`."""

    type: Literal["release"] = "release"
    player: int
    on_paper: bool = False


class Dress(Move):
    """Choose one's own colour or emblem. The host can choose any `player`'s."""

    type: Literal["dress"] = "dress"
    colour: Colour | None = None
    emblem: Emblem | None = None
    player: int | None = None


class Configure(Move):
    """Give the group another name."""

    type: Literal["configure"] = "configure"
    title: Title


class LeaveOut(Move):
    """Leave a column of the gradebook out of the marks, or count it again."""

    type: Literal["leave_out"] = "leave_out"
    column: Annotated[str, Field(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2} [a-z]{1,20}$")]
    left_out: bool = True


MOVES = (
    OpenGame,
    Recall,
    EndDay,
    Rematch,
    Add,
    Release,
    Dress,
    Configure,
    LeaveOut,
    Leave,
    Lock,
    Rename,
    Remove,
)
