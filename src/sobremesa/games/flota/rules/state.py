"""The state of a Hundir la Flota table, and how each event changes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from sobremesa.engine.contest import Joined
from sobremesa.engine.fingerprints import fingerprint
from sobremesa.engine.messages import Carried, Event, RematchAsked, RematchBegun
from sobremesa.engine.rules import Shared, Status
from sobremesa.games.flota.board import CELLS, FIRST, SECOND, SIZE, Answer, Cell, Ship, rival
from sobremesa.games.flota.fleet import Chart, Fleet, Symbol, full_chart
from sobremesa.games.flota.rules import events
from sobremesa.games.flota.rules.moves import FlotaOptions


@dataclass(frozen=True)
class Waters(Shared):
    """A fleet under fire."""

    fleet: Fleet
    salt: str
    answers: tuple[tuple[Cell, Answer], ...] = ()
    revealed: bool = False

    @cached_property
    def shot(self) -> frozenset[Cell]:
        """The cells shot at."""
        return frozenset(cell for cell, _answer in self.answers)

    @cached_property
    def sunk(self) -> tuple[Ship, ...]:
        """The ships with every cell hit."""
        return tuple(ship for ship in self.fleet if self.shot.issuperset(ship.cells))

    @property
    def afloat(self) -> tuple[int, ...]:
        """The lengths of the ships not yet sunk."""
        return tuple(ship.length for ship in self.fleet if ship not in self.sunk)

    @property
    def hits(self) -> list[Cell]:
        """The shots that found a ship."""
        return [cell for cell, answer in self.answers if answer is not Answer.AGUA]

    @property
    def known_water(self) -> frozenset[Cell]:
        """The cells not yet shot at that must be water, since ships never touch."""
        corners = {
            near
            for hit in self.hits
            for near in hit.neighbours
            if near.row != hit.row and near.column != hit.column
        }
        return frozenset(corners).union(*(ship.surroundings for ship in self.sunk)) - self.shot

    @cached_property
    def fingerprint(self) -> str:
        """The fleet's fingerprint."""
        return fingerprint(self.salt, self.fleet.notation)

    def after_shot(self, cell: Cell) -> "Waters":
        """Take a shot, and add its answer."""
        answer = self.fleet.answer(cell, self.shot)
        return replace(self, answers=(*self.answers, (cell, answer)))

    def open_chart(self) -> Chart:
        """Draw the board with its ships."""
        return full_chart(self.fleet, self.shot)

    def shooters_chart(self) -> Chart:
        """Draw the board from the answers alone."""
        known = {c: Symbol.WATER if a is Answer.AGUA else Symbol.HIT for c, a in self.answers}
        known |= {cell: Symbol.SUNK for ship in self.sunk for cell in ship.cells}
        symbols = [known.get(cell, Symbol.UNKNOWN) for cell in CELLS]
        return tuple(tuple(symbols[start : start + SIZE]) for start in range(0, len(CELLS), SIZE))


@dataclass(frozen=True)
class Shot:
    """A shot and its answer."""

    player: int
    cell: Cell
    answer: Answer


@dataclass(frozen=True)
class Flota:
    """A table's current battle. `waters` is keyed by the fleet's owner."""

    options: FlotaOptions
    round: int = 1
    joined: bool = False
    drafts: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    waters: Mapping[int, Waters] = field(default_factory=dict)
    shots: tuple[Shot, ...] = ()
    hinted_at: frozenset[int] = frozenset()  # The positions unlocked, as counts of shots.
    surrendered: int | None = None
    deadline: float | None = None  # By when whoever has the turn has been warned to shoot.
    deserted: int | None = None
    closed_by: int | None = None
    rematch: frozenset[int] = frozenset()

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
        """In setup until every fleet is placed; finished once decided, or closed before that."""
        if self.closed_by:
            return Status.FINISHED
        if any(rival(player) not in self.waters for player in self.shooters):
            return Status.SETUP
        return Status.FINISHED if self.fought else Status.PLAYING

    @property
    def fought(self) -> bool:
        """Whether there was a battle, and it is over."""
        return bool(self.surrendered or self.deserted or self.winner)

    @property
    def winner(self) -> int | None:
        """Who sank the other fleet, was surrendered to, or had more hits when deserted.

        A lone player's surrender has no winner.
        """
        if self.deserted:
            stayed = rival(self.deserted)
            ahead = len(self.waters[self.deserted].hits) > len(self.waters[stayed].hits)
            return stayed if ahead else None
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
        case Joined():
            return replace(state, joined=True)
        case events.Drafted(player=player, ships=ships):
            return replace(state, drafts={**state.drafts, player: ships})
        case events.Placed(player=player, ships=ships, salt=salt):
            return replace(state, waters={**state.waters, player: Waters(Fleet.parse(ships), salt)})
        case events.Fired(player=player, cell=cell):
            target = state.waters[rival(player)].after_shot(Cell.parse(cell))
            shots = (*state.shots, Shot(player, *target.answers[-1]))
            waters = {**state.waters, rival(player): target}
            return replace(state, waters=waters, shots=shots, deadline=None)
        case events.Revealed(owner=owner):
            uncovered = replace(state.waters[owner], revealed=True)
            return replace(state, waters={**state.waters, owner: uncovered})
        case events.Hinted():
            return replace(state, hinted_at=state.hinted_at | {len(state.shots)})
        case events.Surrendered(player=player):
            return replace(state, surrendered=player, deadline=None)
        case events.Nudged(deadline=deadline):
            return replace(state, deadline=deadline)
        case events.Deserted(player=player):
            return replace(state, deserted=player, deadline=None)
        case events.Closed(player=player):
            return replace(state, closed_by=player)
        case RematchAsked(player=player):
            return replace(state, rematch=state.rematch | {player})
        case RematchBegun():
            return Flota(state.options, state.round + 1, state.joined)
        case Carried(round=number):
            return replace(state, round=number)
    raise TypeError(event)


def carry(state: Flota) -> list[Event]:
    """Bring the same people to this round."""
    return [Carried(round=state.round), *([Joined()] if state.joined else [])]
