"""What a Hundir la Flota log holds. Stored games depend on these names and fields."""

from typing import Literal

from sobremesa.engine import contest
from sobremesa.engine.messages import Event, RematchAsked


class Drafted(Event):
    """A player has got this far with their fleet; the ships are in the order placed."""

    type: Literal["drafted"] = "drafted"
    player: int
    ships: tuple[str, ...]

    @property
    def audience(self) -> int:
        """Nobody else sees a draft."""
        return self.player


class Placed(Event):
    """A fleet was fixed. A lone player's target belongs to player 2, who never shoots."""

    type: Literal["placed"] = "placed"
    player: int
    ships: tuple[str, ...]
    salt: str


class Fired(Event):
    """A player shot at a cell."""

    type: Literal["fired"] = "fired"
    player: int
    cell: str


class Revealed(Event):
    """The fleet of `owner` is in view from here on."""

    type: Literal["revealed"] = "revealed"
    owner: int


class Hinted(Event):
    """Player 1 unlocked the odds for this position."""

    type: Literal["hinted"] = "hinted"


class Surrendered(Event):
    """A player gave up."""

    type: Literal["surrendered"] = "surrendered"
    player: int


class Closed(Event):
    """A player closed the table before the battle began."""

    type: Literal["closed"] = "closed"
    player: int


class Nudged(Event):
    """Whoever has the turn was warned to shoot by `deadline`."""

    type: Literal["nudged"] = "nudged"
    deadline: float


class Deserted(Event):
    """A player let the deadline pass, and the other ended the duel."""

    type: Literal["deserted"] = "deserted"
    player: int


class Hidden(Event):
    """A race's fleet was fixed."""

    type: Literal["hidden"] = "hidden"
    ships: tuple[str, ...]
    salt: str


class Entered(Event):
    """A racer was given a board of their own, with the race's fleet on it."""

    type: Literal["entered"] = "entered"
    player: int


class RacerFired(Event):
    """A racer shot at a cell of their own board, with the clock at `seconds`."""

    type: Literal["racer_fired"] = "racer_fired"
    player: int
    cell: str
    seconds: float


EVENTS = (
    *contest.EVENTS,
    *(Hidden, Entered, RacerFired),
    *(Drafted, Placed, Closed, Nudged, Deserted),
    *(Fired, Revealed, Hinted, Surrendered, RematchAsked),
)
