"""The state of a Hundir la Flota table, and how each event changes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from sobremesa.engine.messages import Event
from sobremesa.engine.rules import Status
from sobremesa.games.flota.board import Answer, Cell
from sobremesa.games.flota.fleet import Fleet
from sobremesa.games.flota.rules import events
from sobremesa.games.flota.rules.moves import FlotaOptions
from sobremesa.games.flota.rules.waters import Waters

FIRST, SECOND = 1, 2


def rival(player: int) -> int:
    """Return the other player's number."""
    return FIRST + SECOND - player


@dataclass(frozen=True)
class Shot:
    """A shot and its answer."""

    player: int
    cell: Cell
    answer: Answer


@dataclass(frozen=True)
class Flota:
    """A table's current battle, with its `earlier` ones. `waters` is keyed by the fleet's owner."""

    options: FlotaOptions
    round: int = 1
    joined: bool = False
    drafts: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    waters: Mapping[int, Waters] = field(default_factory=dict)
    shots: tuple[Shot, ...] = ()
    hinted_at: frozenset[int] = frozenset()  # The positions unlocked, as counts of shots.
    surrendered: int | None = None
    rematch: frozenset[int] = frozenset()
    earlier: tuple["Flota", ...] = ()

    @property
    def shooters(self) -> tuple[int, ...]:
        """The players who shoot."""
        return (FIRST,) if self.options.mode == "solo" else (FIRST, SECOND)

    @property
    def people(self) -> tuple[int, ...]:
        """The players who are not the computer."""
        return (FIRST, SECOND) if self.options.mode == "duel" else (FIRST,)

    @property
    def status(self) -> Status:
        """In setup until every fleet is placed; finished when one is sunk or given up."""
        if any(rival(player) not in self.waters for player in self.shooters):
            return Status.SETUP
        return Status.FINISHED if self.surrendered or self.winner else Status.PLAYING

    @property
    def winner(self) -> int | None:
        """Who sank the other fleet, or was surrendered to. A lone player's surrender has none."""
        if self.surrendered:
            return rival(self.surrendered) if rival(self.surrendered) in self.shooters else None
        return next((rival(owner) for owner, side in self.waters.items() if not side.afloat), None)

    @property
    def turn(self) -> int:
        """Player 1 starts, and a player keeps shooting until an AGUA."""
        if not self.shots or self.options.mode == "solo":
            return FIRST
        last = self.shots[-1]
        return rival(last.player) if last.answer is Answer.AGUA else last.player


def evolve(state: Flota, event: Event) -> Flota:
    """Return the state after an event."""
    match event:
        case events.Joined():
            return replace(state, joined=True)
        case events.Drafted(player=player, ships=ships):
            return replace(state, drafts={**state.drafts, player: ships})
        case events.Placed(player=player, ships=ships, salt=salt):
            return replace(state, waters={**state.waters, player: Waters(Fleet.parse(ships), salt)})
        case events.Fired(player=player, cell=cell):
            target = state.waters[rival(player)].after_shot(Cell.parse(cell))
            shots = (*state.shots, Shot(player, *target.answers[-1]))
            return replace(state, waters={**state.waters, rival(player): target}, shots=shots)
        case events.Revealed(owner=owner):
            uncovered = replace(state.waters[owner], revealed=True)
            return replace(state, waters={**state.waters, owner: uncovered})
        case events.Hinted():
            return replace(state, hinted_at=state.hinted_at | {len(state.shots)})
        case events.Surrendered(player=player):
            return replace(state, surrendered=player)
        case events.RematchAsked(player=player):
            return replace(state, rematch=state.rematch | {player})
        case events.RematchBegun():
            earlier = (*state.earlier, replace(state, earlier=()))
            return Flota(state.options, state.round + 1, state.joined, earlier=earlier)
    raise TypeError(event)
