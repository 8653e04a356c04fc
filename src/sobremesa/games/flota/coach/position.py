"""What a shooter knows: the water, the hits on ships still afloat, and which ships those are."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from sobremesa.games.flota.board import CELLS, LONGEST, SIZE, Answer, Cell
from sobremesa.games.flota.coach.berths import HULL, LENGTH, LENGTHS, RING, ZONE, Flags, Indices
from sobremesa.games.flota.fleet import REGULATION

Shots = Iterable[Sequence[str]]


class Impossible(ValueError):
    """No fleet could have given these answers."""

    def __init__(self, reason: str = "no fleet fits these shots") -> None:
        super().__init__(reason)


@dataclass(frozen=True, eq=False)
class Position:
    """One position, or many at once along the arrays' first axis."""

    shot: Flags
    """The cells fired at."""
    hits: Flags
    """The cells hit on ships that are still afloat."""
    sunk: Flags
    """For each berth, whether a ship sank there."""
    afloat: Indices
    """How many ships are afloat, indexed by length."""

    @classmethod
    def after(cls, shots: Shots, lengths: Sequence[int]) -> Self:
        """Read the shots fired at a fleet of these lengths, refusing plain contradictions."""
        if not lengths or any(length not in LENGTHS for length in lengths):
            raise ValueError(f"a fleet is one or more ships of length 1 to {LONGEST}: {lengths!r}")
        if sum(2 * (length + 1) for length in lengths) > (SIZE + 1) ** 2:
            raise Impossible("so many ships cannot lie on the board without touching")
        shot, hits = np.zeros((2, len(CELLS)), bool)
        sunk = np.zeros(len(LENGTH), bool)
        for cell, answer in read(shots).items():
            shot[cell.index] = True
            hits[cell.index] = answer != Answer.AGUA
            if answer == Answer.HUNDIDO:
                # Ships never touch, so the one that sank is the whole run of hits, alone.
                whole = (HULL[:, cell.index] > 0) & (HULL @ hits == LENGTH) & (RING @ hits == 0)
                if not whole.any():
                    raise Impossible(f"the hits around {cell} do not make one ship")
                sunk |= whole
                hits &= whole @ HULL == 0
        wrecks = sunk @ HULL
        if (sunk @ RING) @ (wrecks + hits):
            raise Impossible("a hit touches a ship that was already sunk")
        afloat = _by_length(lengths) - _by_length(LENGTH[sunk])
        if afloat.min() < 0:
            raise Impossible(f"too many ships of length {afloat.argmin()} were sunk")
        return cls(shot, hits, sunk, afloat)

    @classmethod
    def facing(cls, layouts: Indices, shot: Flags) -> Self:
        """Work out what each shooter knows after firing at its own row of `layouts`."""
        present = np.zeros((len(layouts), len(LENGTH)), bool)
        np.put_along_axis(present, layouts, True, axis=1)
        sunk = present & (shot @ HULL.T == LENGTH)
        sailing = present & ~sunk
        of_length = np.eye(LONGEST + 1, dtype=np.float32)[LENGTH]
        return cls(shot, shot & (sailing @ HULL > 0), sunk, (sailing @ of_length).astype(np.intp))

    def __getitem__(self, row: int | None) -> Self:
        """Take one position out of many; or, with None, make this one the only one of many."""
        return type(self)(self.shot[row], self.hits[row], self.sunk[row], self.afloat[row])

    @property
    def within_regulation(self) -> bool:
        """Whether the ships afloat could be what is left of a regulation fleet."""
        return bool((self.afloat <= _by_length(REGULATION)).all())

    @cached_property
    def cleared(self) -> Flags:
        """The cells that plainly hold no ship afloat: misses, wrecks and their surroundings."""
        return (self.shot & ~self.hits) | (self.sunk @ ZONE > 0)

    @cached_property
    def damage(self) -> Indices:
        """For each berth, how many of its cells are hits."""
        return (self.hits @ HULL.T).astype(np.intp)

    @cached_property
    def fits(self) -> Flags:
        """For each berth, whether a ship afloat could lie there, taken on its own."""
        clear = self.cleared @ HULL.T + self.hits @ RING.T == 0
        fits: Flags = clear & (self.damage < LENGTH) & (self.afloat[..., LENGTH] > 0)
        return fits

    @cached_property
    def live(self) -> Flags:
        """The cells that some berth that fits would cover, hits included."""
        return self.fits @ HULL > 0


def _by_length(lengths: Sequence[int] | Indices) -> Indices:
    return np.bincount(lengths, minlength=LONGEST + 1)


def read(shots: Shots) -> dict[Cell, Answer]:
    """Parse shots, in order. A cell asked again with the same answer counts for nothing."""
    answers: dict[Cell, Answer] = {}
    for shot in shots:
        match shot:
            case [str(text), str(word)]:
                cell, answer = Cell.parse(text), Answer(word)
            case _:
                raise ValueError(f"a shot is a cell and its answer, like ('7C', 'AGUA'): {shot!r}")
        if answers.setdefault(cell, answer) != answer:
            raise Impossible(f"{cell} was answered both {answers[cell]} and {answer}")
    return answers
