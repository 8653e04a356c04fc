"""Solving a few secrets exactly, by branch and bound, for as long as a fixed allowance lasts."""

from collections import defaultdict
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from sobremesa.games.picas.coach.codes import (
    Codes,
    Indices,
    Keys,
    all_codes,
    clue_keys,
    keys_of,
    winning_key,
)
from sobremesa.games.picas.coach.costs import LOST, NO_BOUND, estimates, least_parts
from sobremesa.games.picas.coach.ratings import count_parts, distinct_splits, rate

MOST_SECRETS = 48

_WHOLE_TABLE = 10_000_000  # The most bytes of clues for which every guess is looked at.
_PART_TABLE = 2_500_000  # Past that nothing can be proved, and a sample this large serves.
_PROMISING = 600  # How many guesses are tried before the whole table is.
_ALLOWANCE = 50_000  # Work, in units of about a microsecond.

Subset = tuple[int, ...]
"""Some of the secrets, as rows of the table of clues."""


class _OutOfWorkError(Exception):
    """The allowance is spent."""


class Endgame:
    """One search. A guess is a column of the table of clues, where the secrets come first."""

    def __init__(self, secrets: Codes, easy: bool) -> None:
        self._secrets, self._easy = secrets, easy
        self._win = winning_key(secrets.digits, easy)
        column = len(secrets) * (2 if easy else 1)
        self._whole = column * len(all_codes(secrets.digits)) <= _WHOLE_TABLE
        self._room = (_WHOLE_TABLE if self._whole else _PART_TABLE) // column
        self._own_clues: list[list[int]] = clue_keys(secrets, secrets, easy).T.tolist()
        self._allowance = _ALLOWANCE
        self._best: dict[tuple[Subset, int], tuple[int, int]] = {}
        self._floors: dict[tuple[Subset, int], int] = {}

    def solve(self, tries: int | None) -> tuple[str, bool]:
        """Return the best guess found, and whether it is proved optimal."""
        size = len(self._secrets)
        everyone = tuple(range(size))
        tries = min(tries or size, size)  # Trying each secret in turn takes no more.
        finished = True
        try:
            self._cost(everyone, tries, NO_BOUND)
        except _OutOfWorkError:
            finished = False
        if (everyone, tries) not in self._best:
            self._allowance = NO_BOUND  # Not even one guess was seen through: go by ratings.
            guess = self._ranked(everyone, tries, NO_BOUND, widely=False)[0]
            return self._guesses.text(guess), False
        cost, guess = self._best[everyone, tries]
        code = self._secrets.text(guess) if guess < size else self._guesses.text(guess)
        return code, (finished and self._whole) or cost <= 2 * size

    def cost_with(self, guess: str, tries: int | None) -> int | None:
        """The least cost after opening with a guess, or None if a fresh allowance does not tell."""
        size = len(self._secrets)
        column = keys_of(self._secrets, guess, self._easy)
        self._allowance = _ALLOWANCE
        try:
            return self._cost_of(column, tuple(range(size)), tries or size + 1, NO_BOUND)
        except _OutOfWorkError:
            return None

    @cached_property
    def _guesses(self) -> Codes:
        return Codes.joined(self._secrets, all_codes(self._secrets.digits).sample(self._room))

    @cached_property
    def _table(self) -> Keys:
        return clue_keys(self._secrets, self._guesses, self._easy)

    @cached_property
    def _parts(self) -> NDArray[np.uint8]:
        return count_parts(self._table)

    @cached_property
    def _promising(self) -> Indices:
        """The secrets, and the guesses that split them into the most parts."""
        most_parts = np.argsort(~self._parts, kind="stable")[:_PROMISING]
        return np.union1d(np.arange(len(self._secrets)), most_parts)

    @cached_property
    def _promising_table(self) -> Keys:
        return self._table.take(self._promising, axis=1)

    def _cost(self, subset: Subset, tries: int, bound: int) -> int:
        """The least cost of a subset if it is under `bound`, or else a number from `bound` up."""
        floor = self._floor(subset, tries)
        name = (subset, tries)
        if floor >= bound or tries == 1 or len(subset) <= 2 or name in self._best:
            return floor
        for widely in (False, True) if len(self._guesses) > len(self._promising) else (False,):
            if bound == floor:
                break
            for guess in self._ranked(subset, tries, bound, widely):
                cost = self._cost_of(self._table[:, guess], subset, tries, bound)
                if cost < bound:
                    bound = cost
                    self._best[name] = (cost, guess)
                if bound == floor:
                    break
        self._floors[name] = bound
        return bound

    def _floor(self, subset: Subset, tries: int) -> int:
        """A cost that nothing beats; it is the least cost once the subset is in `_best`."""
        size, name = len(subset), (subset, tries)
        if tries == 1:
            return size + (size - 1) * LOST
        if size <= 2:
            return 2 * size - 1
        if name not in self._floors:
            self._spend(2 + size * size // 10)
            parts = [len({self._own_clues[guess][row] for row in subset}) for guess in subset]
            clashes = size - max(parts)
            self._floors[name] = 2 * size - (clashes == 0)
            if clashes == 0 or (clashes == 1 and tries > 2):
                self._best[name] = (self._floors[name], subset[parts.index(max(parts))])
        return self._floors[name]

    def _cost_of(self, column: Keys, subset: Subset, tries: int, bound: int) -> int:
        """Like `_cost`, for the strategies that open with the guess that earns these clues."""
        self._spend(5 + len(subset) // 2)
        clues = column.tolist()
        by_clue = defaultdict(list)
        for row in subset:
            by_clue[clues[row]].append(row)
        parts = [tuple(rows) for clue, rows in by_clue.items() if clue != self._win]
        floors = {part: self._floor(part, tries - 1) for part in parts}
        cost = len(subset) + sum(floors.values())
        for part in sorted(parts, key=len, reverse=True):
            if cost >= bound:
                break
            cost -= floors[part]
            cost += self._cost(part, tries - 1, bound - cost)
        return cost

    def _ranked(self, subset: Subset, tries: int, bound: int, widely: bool) -> list[int]:
        """One guess for each split that might beat `bound`, best first: promising ones, or any."""
        size = len(subset)
        if not widely:
            keys = self._promising_table.take(subset, axis=0)
            parts = count_parts(keys)
        elif size == len(self._secrets):
            keys, parts = self._table, self._parts
        else:
            self._spend(self._table.shape[1] * size * (size + 8) // 30_000)
            keys = self._table.take(subset, axis=0)
            parts = count_parts(keys)
        useful = np.flatnonzero(parts >= min(least_parts(size, tries, bound), size + 1))
        self._spend(100 + 15 * size + len(useful) * (size + 5) // 30)
        if not len(useful):
            return []
        useful = useful[distinct_splits(keys[:, useful], self._win)]
        costs = estimates(self._secrets.digits, self._easy, tries - 1, MOST_SECRETS)
        useful = useful[np.argsort(rate(keys[:, useful], self._win, costs), kind="stable")]
        ranked: list[int] = (useful if widely else self._promising[useful]).tolist()
        return ranked

    def _spend(self, work: int) -> None:
        self._allowance -= work
        if self._allowance < 0:
            raise _OutOfWorkError
