"""Conversions to be set: the twelve directions, the sizes of number, and drawing one."""

from collections.abc import Collection
from itertools import permutations
from random import Random
from typing import Literal, NamedTuple

from sobremesa.bases import spell

Base = Literal[2, 8, 10, 16]
Direction = tuple[int, int]  # From a base, to another.

BITS = {1: 4, 2: 6, 3: 8, 4: 12, 5: 16}  # By level. Its numbers do not fit in the one before.


class Conversion(NamedTuple):
    """A number to be written in the `target` base, given in another."""

    number: int
    base: int
    target: int

    @property
    def direction(self) -> Direction:
        """Its two bases."""
        return self.base, self.target

    @property
    def text(self) -> str:
        """The number as it is given."""
        return spell(self.number, self.base)

    @property
    def solution(self) -> str:
        """The right answer."""
        return spell(self.number, self.target)


def directions(bases: Collection[int]) -> list[Direction]:
    """List the ways from one of some bases to another."""
    return list(permutations(sorted(bases), 2))


def level_of(number: int) -> int:
    """Return the first level whose bits hold a number."""
    return min(level for level, bits in BITS.items() if number < 2**bits)


def draw(chance: Random, way: Direction, level: int, used: Collection[Conversion]) -> Conversion:
    """Choose a conversion whose answer is not spelled like itself; a new one, if any is left."""
    # A number is spelled alike in two bases only if it is one digit in both.
    numbers = range(max(min(way), 2 ** BITS.get(level - 1, 0)), 2 ** BITS[level])
    taken = {each.number for each in used if each.direction == way}
    tries = chance.sample(numbers, min(len(numbers), len(taken) + 1))
    return Conversion(next((each for each in tries if each not in taken), tries[0]), *way)
