"""The options of a Hundir la Flota table, and the moves that can be made at it."""

from typing import Annotated, Literal

from pydantic import Field

from sobremesa.engine import racing
from sobremesa.engine.challenge import Daily
from sobremesa.engine.messages import Close, Data, Move, Rematch, Surrender

MAX_SHIPS = 100

Mode = Literal["solo", "duel", "bot", "race"]
Level = Literal["easy", "normal", "hard"]
Ships = Annotated[tuple[str, ...], Field(max_length=MAX_SHIPS)]


class FlotaOptions(Data):
    """Who plays. `fleet` is what a lone player shoots at; `level` is the computer's."""

    mode: Mode = "solo"
    fleet: Ships | None = None
    level: Level = "normal"
    daily: Daily = None


class Draft(Move):
    """Keep the ships placed so far, to go on with them later."""

    type: Literal["draft"] = "draft"
    ships: Ships


class Place(Move):
    """Fix one's own fleet."""

    type: Literal["place"] = "place"
    ships: Ships


class Shoot(Move):
    """Shoot at a cell of the other fleet."""

    type: Literal["shoot"] = "shoot"
    cell: str


class Reveal(Move):
    """Show the hidden ships for the rest of the game, which is marked in the statistics.

    With two players, each can only uncover their own fleet.
    """

    type: Literal["reveal"] = "reveal"


class Hint(Move):
    """Unlock the coach's odds for this position. The game is marked in the statistics."""

    type: Literal["hint"] = "hint"


class Nudge(Move):
    """Warn the rival, whose turn it is, that the duel can be ended unless they shoot."""

    type: Literal["nudge"] = "nudge"


MOVES = (
    Draft,
    Place,
    Shoot,
    Reveal,
    Hint,
    Surrender,
    Rematch,
    Close,
    Nudge,
    racing.End,
    *racing.MOVES,
)
