"""The true odds in a position: looked up, counted or estimated, by size and never by the clock."""

import json
import math
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np

from sobremesa.games.flota.coach.berths import HULL, SHIPS, Reals
from sobremesa.games.flota.coach.counting import Census, table_size
from sobremesa.games.flota.coach.narrowing import Paths
from sobremesa.games.flota.coach.position import Impossible, Position
from sobremesa.games.flota.coach.proofs import proven
from sobremesa.games.flota.coach.sampling import sample
from sobremesa.games.flota.fleet import REGULATION
from sobremesa.refusals import Illegal

BOOKS = files("sobremesa.games.flota.coach") / "books"
EMPTY_BOARD = "empty_board.json"

# The largest table that counting may fill, in entries. Each takes 16 bytes and about 25 ns.
_OPENING_TABLE = 600_000
_LATER_TABLE = 3_000_000
_LAST_RESORT_TABLE = 10_000_000
_OPENING_SHOTS = 20
_MOST_GROWTH = 2

_SAMPLE = 16_384
_LEAST_WORTH = 200  # A sample worth fewer layouts is too rough to show while counting is possible.
_EXACT_FLOATS = 2**53
_UNPROVEN = 1e-9  # How far from 0 and 1 an estimate stays.
_HULL = HULL.astype(float)


@dataclass(frozen=True, eq=False)
class Odds:
    """How the layouts that fit a position are spread."""

    counts: Reals
    """For each berth, the layouts with a ship afloat in it."""
    total: float
    exact: bool

    @property
    def by_berth(self) -> Reals:
        """The chance that a ship afloat lies in each berth."""
        return self.counts / self.total

    def by_cell(self, position: Position) -> Reals:
        """Give the chance that a ship, afloat or sunk, is in each cell: 0 or 1 only if proven."""
        struck = position.hits | (position.sunk @ HULL > 0)
        chances = self.counts @ _HULL / self.total
        if not self.exact:
            ships, water = proven(position)
            chances = np.select([ships, water], [1, 0], chances.clip(_UNPROVEN, 1 - _UNPROVEN))
        return np.where(struck, 1.0, np.minimum(chances, 1.0))


def odds_in(position: Position, chance: np.random.Generator, effort: float = 1) -> Odds:
    """Find the odds, every layout that fits being as likely as any other.

    `effort` scales the sample, and the largest table that is counted instead.
    """
    found = _census_or_odds(position, chance, effort)
    return _counted(found) if isinstance(found, Census) else found


class RunningOdds:
    """Gives what `odds_in` would in each position of one game, in order, for less work."""

    def __init__(self, effort: float = 1) -> None:
        self._effort = effort
        self._paths: Paths | None = None
        self._table = math.inf

    def __call__(self, position: Position, chance: np.random.Generator) -> Odds:
        """Find the odds in a position that follows the last one."""
        limit = self._effort * _table_limit(position)
        # A table can grow a little after a shot, and `odds_in` would then go back to estimating.
        if self._paths and self._table > limit / _MOST_GROWTH:
            self._table = table_size(position, limit)
        if not self._paths or self._table > limit:
            self._paths, found = None, _census_or_odds(position, chance, self._effort)
            if isinstance(found, Odds):
                return found
            lasting = position.afloat.any() and found.size <= limit
            if not (lasting and 0 < found.total < _EXACT_FLOATS):
                return _counted(found)
            self._paths, self._table = Paths(found.edges()), found.size
        return Odds(*self._paths.narrow(position), exact=True)


def _table_limit(position: Position) -> int:
    return _OPENING_TABLE if position.shot.sum() < _OPENING_SHOTS else _LATER_TABLE


def _census_or_odds(
    position: Position, chance: np.random.Generator, effort: float
) -> Census | Odds:
    whole_fleet = position.within_regulation and position.afloat.sum() == len(REGULATION)
    if whole_fleet and not position.shot.any():
        return _empty_board()
    if census := Census.take(position, effort * _table_limit(position)):
        return census
    size = int(effort * _SAMPLE)
    drawn = sample(position, size, chance)
    if drawn.worth < _LEAST_WORTH and (census := Census.take(position, _LAST_RESORT_TABLE)):
        return census
    if drawn.worth:
        return Odds(drawn.by_berth() / size, float(drawn.weights.mean()), exact=False)
    # Finding no layout proves nothing, and part of the regulation fleet can always be counted.
    if position.within_regulation and (census := Census.take(position, math.inf)):
        return census
    raise Illegal("coach_cannot")


def open_book(name: str) -> Any:
    """Read one of the files that the tools write for the coach."""
    return json.loads((BOOKS / name).read_text(encoding="utf-8"))


def _counted(census: Census) -> Odds:
    if not census.total:
        raise Impossible
    return Odds(census.by_berth(), census.total, exact=census.total < _EXACT_FLOATS)


@cache
def _empty_board() -> Odds:
    book = open_book(EMPTY_BOARD)
    counts = np.array([book["ships"][str(ship)] for ship in SHIPS], float)
    return Odds(counts, float(book["layouts"]), exact=True)
