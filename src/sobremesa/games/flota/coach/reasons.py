"""Why the coach prefers one cell to another: a fact about the position, for the screens to word."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from sobremesa.games.flota.board import CELLS
from sobremesa.games.flota.coach.aim import Appraisal, per_cent
from sobremesa.games.flota.coach.berths import HULL, LENGTH, RING, ZONE
from sobremesa.games.flota.coach.position import Position

# The differences worth telling, in chance, ships, cells and bits: plain ones, or else slight ones.
_MARGINS = ((0.025, 0.1, 0.75, 0.05), (0.015, 0.04, 0.3, 0.02))
_MOSTLY = 0.75


class Ground(StrEnum):
    """What speaks for the coach's cell, or against the other."""

    CERTAIN = "certain"
    """Only the coach's is a certain hit."""
    LIKELIER = "likelier"
    """The coach's is likelier to hit."""
    CAN_WAIT = "can_wait"
    """Only the other touches a wounded ship, and whether that ship goes on there is still open."""
    SINGLE = "single"
    """The coach's is likelier to hold a ship of 1."""
    SINKS = "sinks"
    """The coach's is likelier to sink a ship."""
    CROWDED = "crowded"
    """If it is water, the other has more ships around it on average."""
    LONG_SHIPS = "long_ships"
    """The other is likelier, mostly because of untouched ships of 3 or more."""
    CLEARS = "clears"
    """A ship on the coach's has more undecided cells around it on average."""
    TELLS = "tells"
    """The answer at the coach's has more entropy."""
    LONG_RUN = "long_run"
    """None of those: only the coach's reckoning of the shots to come."""
    BESIDE_WRECK = "beside_wreck"
    CORNER_OF_HIT = "corner_of_hit"
    NO_ROOM = "no_room"
    """No ship afloat could lie on it, even alone."""
    NO_FLEET = "no_fleet"
    """One could, but not together with the rest."""


@dataclass(frozen=True)
class Reason:
    """Why not to shoot at the cell `other`."""

    ground: Ground
    other: str
    chances: tuple[float, float] | None = None
    """With `single` and `sinks`, to two places: at the coach's cell, and at the other."""


def why_not(other: int, position: Position, appraisal: Appraisal) -> Reason:
    """Find the plainest thing that makes a cell, not yet shot at, worse than the coach's."""
    name = str(CELLS[other])
    if not appraisal.chances[other]:
        return Reason(_why_water(other, position), name)
    if appraisal.chances[appraisal.cell] == 1:
        return Reason(Ground.CERTAIN, name)
    own, its = (_Prospect.of(cell, position, appraisal) for cell in (appraisal.cell, other))
    ground = next(_grounds(own, its), Ground.LONG_RUN)
    chances = {Ground.SINGLE: (own.single, its.single), Ground.SINKS: (own.sinks, its.sinks)}
    return Reason(ground, name, chances.get(ground))


@dataclass(frozen=True)
class _Prospect:
    """What can be expected of a shot at one cell. Each `Ground` compares one of these figures."""

    hit: float
    single: float
    sinks: float
    long: float
    by_a_hit: bool
    ships_around: float
    cleared: float
    surprise: float

    @classmethod
    def of(cls, cell: int, position: Position, appraisal: Appraisal) -> Self:
        hit, by_berth = appraisal.chances[cell], appraisal.odds.by_berth
        here, undecided = by_berth * HULL[:, cell], (appraisal.chances > 0) & ~position.shot
        return cls(
            hit=hit,
            single=float(per_cent(here @ (LENGTH == 1))) / 100,
            sinks=float(per_cent(here @ (position.damage == LENGTH - 1))) / 100,
            long=here @ ((LENGTH >= 3) & (position.damage == 0)),
            by_a_hit=any(position.hits[near.index] for near in CELLS[cell].neighbours),
            ships_around=by_berth @ RING[:, cell] / (1 - hit),
            cleared=here @ (RING @ undecided) / hit,
            surprise=appraisal.clues.surprise[0, cell],
        )


def _grounds(own: _Prospect, other: _Prospect) -> Iterator[Ground]:
    """List what speaks for the coach's cell, plainest first."""
    behind = other.hit - own.hit
    for chance, ships, cells, bits in _MARGINS:
        holds = {
            Ground.LIKELIER: -behind >= chance,
            Ground.CAN_WAIT: other.by_a_hit and not own.by_a_hit,
            Ground.SINGLE: own.single - other.single >= chance,
            Ground.SINKS: own.sinks - other.sinks >= chance,
            Ground.CROWDED: other.ships_around - own.ships_around >= ships,
            Ground.LONG_SHIPS: behind >= chance and other.long - own.long >= _MOSTLY * behind,
            Ground.CLEARS: own.cleared - other.cleared >= cells,
            Ground.TELLS: own.surprise - other.surprise >= bits,
        }
        yield from (ground for ground in holds if holds[ground])


def _why_water(cell: int, position: Position) -> Ground:
    if position.sunk @ ZONE[:, cell]:
        return Ground.BESIDE_WRECK
    here = CELLS[cell]
    corners = (c for c in here.neighbours if c.row != here.row and c.column != here.column)
    if any(position.hits[corner.index] for corner in corners):
        return Ground.CORNER_OF_HIT
    return Ground.NO_FLEET if position.live[cell] else Ground.NO_ROOM
