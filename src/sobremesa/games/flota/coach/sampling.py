"""Estimating the odds from weighted random layouts, where there are too many to count.

Thousands of layouts are built side by side: first the ships that cover the hits, then the hidden
ones, longest first, each anywhere that is still free. Weighting a layout by the number of choices
it had makes up for the bias of building it that way.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sobremesa.games.flota.board import CELLS, LONGEST, SIZE
from sobremesa.games.flota.coach.berths import (
    HULL,
    LENGTH,
    LENGTHS,
    SHIPS,
    ZONE,
    Flags,
    Indices,
    Reals,
    Words,
)
from sobremesa.games.flota.coach.position import Impossible, Position

# A set of cells is two words of five rows each. A spare bit ends every row.
ROW = SIZE + 1
HALF = ROW * SIZE // 2
_WORD, _BIT = np.divmod([cell.row * ROW + cell.column for cell in CELLS], HALF)
_CELL_BITS = np.where(np.arange(2)[:, None] == _WORD, 1 << _BIT, 0).astype(np.uint64)

NO_BERTH = len(SHIPS)
_PRESSURE = 0.22  # Each free cell that a ship blocks costs the others about this share of layouts.
CROWDING = 1.4  # A ship's choices grow about as this power of the free cells.
_ROOMS = np.arange(len(CELLS) + 1) + 1.0

# Stepping by the root of a prime, a different one for each ship, spreads choices more evenly
# than drawing them does.
STRIDES = np.sqrt([2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53]) % 1


def pack(cells: Flags) -> Words:
    """Turn sets of cells into words, which come on the first axis."""
    return _CELL_BITS @ cells.T.astype(np.uint64)


HULL_BITS = np.pad(pack(HULL > 0), ((0, 0), (0, 1)))
LEAVES_BITS = ~np.pad(pack(ZONE > 0), ((0, 0), (0, 1)))

# A ship's bow is one bit of four words: two for horizontal ships, then two for vertical ones.
BERTH_AT = np.full((LONGEST + 1, 4 * 64 + 1), NO_BERTH)
for _berth, _ship in enumerate(SHIPS):
    _bow = _ship.bow.index
    BERTH_AT[_ship.length, (2 * _ship.vertical + _WORD[_bow]) * 64 + _BIT[_bow]] = _berth

_EACH_BYTE = np.uint64(0x0101_0101_0101_0101)
_NTH_BIT = np.argsort(~np.arange(256)[:, None] >> np.arange(8) & 1, kind="stable").astype(np.uint8)


@dataclass(frozen=True)
class Sample:
    """Layouts of the ships afloat, with weights that make them stand for all the layouts."""

    berths: NDArray[np.int16]
    """A column for each layout, padded with `NO_BERTH`."""
    weights: Reals
    worth: float
    """How many layouts drawn evenly would tell as much, where the building was narrowest."""

    def by_berth(self) -> Reals:
        """Add up, for each berth, the weight of the layouts that have a ship in it."""
        counts = np.zeros(NO_BERTH + 1)
        for berths in self.berths:
            counts += np.bincount(berths, self.weights, NO_BERTH + 1)
        return counts[:NO_BERTH]


def sample(position: Position, size: int, chance: np.random.Generator) -> Sample:
    """Build `size` layouts. Their mean weight estimates how many fit; a dead end weighs nothing."""
    free, afloat, wounded, weights = _cover_hits(position, size, chance)
    worth, indices = float(size), np.arange(len(weights), dtype=float)
    turns = [
        (length, nth)
        for length in reversed(LENGTHS)
        for nth in range(1, afloat[length].max(initial=0) + 1)
    ]
    berths = np.empty((len(wounded) + len(turns), len(weights)), np.int16)
    berths[: len(wounded)] = wounded
    for turn, (length, nth) in enumerate(turns):
        placed = len(wounded) + turn
        if turn and turn % 2 == 0 and turn < len(turns) - 2 and weights.any():
            # Layouts that leave room for the rest stand for many more: spend the effort on them.
            room = np.add(*np.bitwise_count(free))
            promise = (_ROOMS ** (CROWDING * (len(turns) - turn))).take(room)
            worth = min(worth, _worth(weights * promise))
            kept, weights = _redraw(weights, promise, size, chance)
            free, afloat = free.take(kept, axis=1), afloat.take(kept, axis=1)
            berths[:placed] = berths[:placed].take(kept, axis=1)
        shares = indices * STRIDES[turn % len(STRIDES)]
        shares += chance.random()
        shares -= np.floor(shares)
        chosen, choices = _choose_berths(free, length, shares)
        spare = (afloat[length] < nth).nonzero()[0]
        chosen[spare], choices[spare] = NO_BERTH, nth
        weights *= choices / nth  # Alike ships count once, in any order.
        for words, leaves in zip(free, LEAVES_BITS, strict=True):
            words &= leaves.take(chosen)
        berths[placed] = chosen
    return Sample(berths, weights, min(worth, _worth(weights)))


def appeal(position: Position) -> Reals:
    """Guess how likely each berth is beside others, from the room that it takes."""
    # In single precision, each processor's own rounding would draw another sample.
    snug = position.fits * np.exp(-_PRESSURE * (position.live @ ZONE.T).astype(float))
    alike = np.equal.outer(LENGTH, np.arange(LONGEST + 1)).astype(float)
    elsewhere = (snug * (position.damage == 0)) @ alike + 0.1 * (snug @ alike) + 1e-9
    guess: Reals = snug * (position.afloat / elsewhere)[..., LENGTH]
    return guess


def _cover_hits(
    position: Position, size: int, chance: np.random.Generator
) -> tuple[Words, Indices, Indices, Reals]:
    """Start `size` layouts with a ship on every hit: free cells, ships left, berths and weights.

    Every way of covering the hits is followed while they are few, and a draw of them after that.
    """
    free = pack(position.live[None] | position.hits)
    afloat = position.afloat[:, None]
    berths, promise = np.zeros((0, 1), np.intp), np.ones(1)
    weights: Reals = np.ones(1)
    guesses = np.append(appeal(position) / position.afloat[LENGTH].clip(1), 1)
    covering = [np.flatnonzero(position.fits & (hull > 0)) for hull in HULL.T[position.hits]]
    exhaustive = True
    for hit, options in sorted(
        zip(np.flatnonzero(position.hits), covering, strict=True), key=lambda pair: len(pair[1])
    ):
        # No berth that fits has a hit in its ring, so a hit that is not free has its ship.
        covered = free[_WORD[hit]] & _CELL_BITS[_WORD[hit], hit] == 0
        clear = (~free[:, None] & HULL_BITS[:, options, None] == 0).all(axis=0)
        ways = np.vstack([clear * afloat[LENGTH[options]], covered])
        option, parent = ways.nonzero()
        if not len(parent):
            if exhaustive:
                raise Impossible("the ships afloat cannot cover all the hits")
            return free[:, :0], afloat[:, :0], berths[:, :0], weights[:0]
        chosen = np.append(options, NO_BERTH)[option]
        weights = weights[parent]
        promise = promise[parent] * guesses[chosen] * ways[option, parent]
        if len(parent) > size:
            kept, weights = _redraw(weights, promise, size, chance)
            parent, chosen, promise, exhaustive = parent[kept], chosen[kept], promise[kept], False
        free = free[:, parent] & LEAVES_BITS[:, chosen]
        afloat = afloat[:, parent]
        placing = np.flatnonzero(chosen != NO_BERTH)
        afloat[LENGTH[chosen[placing]], placing] -= 1
        berths = np.vstack([berths[:, parent], chosen])
    kept, weights = _redraw(weights, promise, size, chance)
    afloat, berths = afloat.astype(np.int8), berths.astype(np.int16)  # Less to copy about.
    return free.take(kept, 1), afloat.take(kept, 1), berths.take(kept, 1), weights * size


def _worth(weights: Reals) -> float:
    total = weights.sum()
    return float(total**2 / np.square(weights).sum()) if total else 0.0


def _redraw(
    weights: Reals, promise: Reals, size: int, chance: np.random.Generator
) -> tuple[Indices, Reals]:
    """Pick `size` layouts, favouring the promising ones, and weight them to undo the favour."""
    running = np.cumsum(weights * promise)
    spacing = running[-1] / size
    # Evenly spaced picks: counting those that come before each layout beats searching for them.
    before = np.ceil(running[:-1] / spacing - chance.random()).astype(np.intp)
    kept = np.bincount(before, minlength=size)[:size].cumsum()
    return kept, spacing / promise.take(kept)


def _choose_berths(free: Words, length: int, shares: Reals) -> tuple[Indices, Indices]:
    """Pick the berth that share of the way through each layout's free ones, and count those."""
    bows = _bows(free, length)
    counts = np.bitwise_count(bows)
    choices = counts.sum(axis=0, dtype=np.uint8)
    size = len(choices)
    nth = (shares * choices).astype(np.uint8)

    # Narrow down to the nth bit that is set: its word, its byte, then a look-up.
    word, onwards = np.zeros(size, np.uint8), np.ones(size, bool)
    for count in counts[:-1]:
        onwards &= nth >= count
        nth -= count * onwards
        word += onwards
    bits = bows.take(word.astype(np.intp) * size + np.arange(size))
    # Multiplying adds up the bytes' counts; subtracting then compares all eight sums at once.
    sums = np.bitwise_count(bits.view(np.uint8)).view(np.uint64) * _EACH_BYTE
    passed = ((nth | 128).astype(np.uint64) * _EACH_BYTE - sums) & _EACH_BYTE << 7
    place = np.bitwise_count(passed) * np.uint8(8)
    shift = place.astype(np.uint64)
    nth -= (sums << 8 >> shift).astype(np.uint8)
    place += _NTH_BIT.take((bits >> shift).astype(np.uint8) * np.uint16(8) + nth)
    return BERTH_AT[length].take(word * np.uint16(64) + place, mode="clip"), choices


def _bows(free: Words, length: int) -> Words:
    """Find where a ship fits, by joining runs of free cells that up to double at each step."""
    if length == 1:
        return free
    bows, spare = np.empty((2, 4, free.shape[1]), np.uint64)
    across, down, run = free, free, 1
    while step := min(run, length - run):
        np.right_shift(across, step, out=spare[:2])
        np.right_shift(down, step * ROW, out=spare[2:])
        spare[2] |= down[1] << HALF - step * ROW
        across = np.bitwise_and(across, spare[:2], out=bows[:2])
        down = np.bitwise_and(down, spare[2:], out=bows[2:])
        run += step
    return bows
