"""The coach's sampler again, compiled and on many positions at once, for training alone.

Training needs the odds in millions of positions. The method is that of
`sobremesa.games.flota.coach.sampling`, in loops that Numba turns into vector instructions.
"""

import numpy as np
from numba import int64, njit
from numba.extending import intrinsic

from sobremesa.games.flota.coach.berths import HULL, LENGTH, Indices, Reals, Words
from sobremesa.games.flota.coach.odds import odds_in
from sobremesa.games.flota.coach.position import Position
from sobremesa.games.flota.coach.sampling import (
    BERTH_AT,
    CROWDING,
    HALF,
    HULL_BITS,
    LEAVES_BITS,
    NO_BERTH,
    ROW,
    STRIDES,
    appeal,
    pack,
)

SIZE = 4096
_HULLS, _LEAVES = HULL_BITS.view(np.int64), LEAVES_BITS.view(np.int64)
_DIGIT = np.append(1 << 4 * LENGTH, 0)  # The ships afloat are a hexadecimal digit a length.
_PROMISE = np.arange(1.0, 102) ** (CROWDING * np.arange(len(STRIDES))[:, None])
_compiled = njit(cache=True, error_model="numpy")


def estimate(positions: Position, chance: np.random.Generator) -> tuple[Reals, Reals]:
    """Estimate, for each position, the chance of each berth and how many layouts fit."""
    free = np.ascontiguousarray(pack(positions.live).T).view(np.int64)
    afloat = positions.afloat @ (1 << 4 * np.arange(positions.afloat.shape[1]))
    counts = np.zeros((len(free), NO_BERTH + 1))
    shifts = chance.random((len(free), 2, len(STRIDES)))
    totals = _estimate_all(free, afloat, positions.hits, appeal(positions), shifts, counts)
    for row in np.flatnonzero(~(totals > 0)):
        odds = odds_in(positions[row], chance)
        counts[row, :NO_BERTH], totals[row] = odds.counts, odds.total
    return counts[:, :NO_BERTH] / totals[:, None], totals


@intrinsic
def _bit_count(_context: object, _word: object) -> tuple[object, object]:
    return int64(int64), lambda _context, builder, _signature, words: builder.ctpop(words[0])


@_compiled
def _cover_hits(free: Words, afloat: int, hits: Indices, guesses: Reals) -> tuple:
    """List the ways to cover the hits: (low word, high word, ships left), berths and promise."""
    states = np.empty((SIZE, 3), np.int64)
    berths = np.empty((SIZE, len(hits)), np.int64)
    promise = np.ones(SIZE)
    states[0], first, end = (free[0], free[1], afloat), 0, 1
    for turn, hit in enumerate(hits):
        options = np.flatnonzero((guesses > 0) & (HULL[:, hit] > 0))
        for parent in range(first, first := end):
            low, high, left = states[parent]
            covered = not (low & _HULLS[0, hit] or high & _HULLS[1, hit])
            for berth in np.full(1, NO_BERTH) if covered else options:
                blocked = ~low & _HULLS[0, berth] or ~high & _HULLS[1, berth]
                if blocked or not (covered or left & 15 * _DIGIT[berth]):
                    continue
                if end == SIZE:
                    return states[:0], berths[:0], promise[:0]
                states[end] = (
                    low & _LEAVES[0, berth],
                    high & _LEAVES[1, berth],
                    left - _DIGIT[berth],
                )
                berths[end] = berths[parent]
                berths[end, turn] = berth
                promise[end] = promise[parent] * (1.0 if covered else guesses[berth])
                end += 1
    return states[first:end], berths[first:end], promise[first:end]


@_compiled
def _redraw(weights: Reals, promise: Reals, shift: float, kept: Indices) -> Reals:
    """Fill `kept` with evenly spaced picks, and give their weights."""
    running = np.cumsum(weights * promise)
    spacing = running[-1] / SIZE
    ends = np.minimum(running * (1 / spacing) + shift, SIZE).astype(np.uint32)
    steps = np.zeros(SIZE + 1, np.uint32)
    for end in ends[:-1]:
        steps[end] += 1
    parent = 0
    for layout in range(SIZE):
        parent += steps[layout]
        kept[layout] = parent
    return spacing / promise[kept]


@_compiled
def _choose(low: Words, high: Words, length: int, stride: float, shift: float) -> tuple:
    """Pick a bow in each layout's free cells, and count the choices."""
    places, choices = np.empty(SIZE, np.uint32), np.empty(SIZE)
    upright = -1 if length > 1 else 0
    for layout in range(SIZE):
        top, bottom = low[layout], high[layout]
        a, b, c, d = top, bottom, top & upright, bottom & upright
        for reach in range(1, 5):
            step = min(reach, length - 1)
            a &= top >> step
            b &= bottom >> step
            c &= top >> step * ROW | bottom << HALF - step * ROW
            d &= bottom >> step * ROW
        to_b = _bit_count(a)
        to_c = to_b + _bit_count(b)
        to_d = to_c + _bit_count(c)
        count = to_d + _bit_count(d)
        share = layout * stride + shift
        nth = int64((share - np.floor(share)) * count)
        bits, place, passed = a, 0, 0
        bits, place, passed = (b, 64, to_b) if nth >= to_b else (bits, place, passed)
        bits, place, passed = (c, 128, to_c) if nth >= to_c else (bits, place, passed)
        bits, place, passed = (d, 192, to_d) if nth >= to_d else (bits, place, passed)
        nth -= passed
        for halving in range(6):
            width = 32 >> halving
            below = _bit_count(bits & (1 << width) - 1)
            onwards = -int64(nth >= below)
            nth -= below & onwards
            bits >>= width & onwards
            place += width & onwards
        places[layout], choices[layout] = place, count
    return places, choices


@_compiled
def _estimate_one(starts: tuple, afloat: int, shifts: Reals, counts: Reals) -> float:
    states, wounded, promise = starts
    turns = [
        (length, nth)
        for length in range(5, 0, -1)
        for nth in range(1, (states[:, 2] >> 4 * length & 15).max() + 1)
    ]
    origins = np.empty(SIZE, np.uint32)
    parents, berths = np.empty((2, len(turns), SIZE), np.uint32)
    redrawn = np.zeros(len(turns), np.bool_)
    weights = _redraw(np.ones(len(states)), promise, shifts[0, 0], origins)
    low, high, left = states[:, 0][origins], states[:, 1][origins], states[:, 2][origins]
    for turn, (length, nth) in enumerate(turns):
        if turn and turn % 3 == 0 and turn < len(turns) - 2:
            if not weights.any():
                return 0.0
            promise, by_room = np.empty(SIZE), _PROMISE[len(turns) - turn]
            for layout in range(SIZE):
                promise[layout] = by_room[
                    np.uint32(_bit_count(low[layout]) + _bit_count(high[layout]))
                ]
            kept, redrawn[turn] = parents[turn], True
            weights = _redraw(weights, promise, shifts[0, turn], kept)
            low, high, left = low[kept], high[kept], left[kept]
        places, choices = _choose(low, high, length, STRIDES[turn], shifts[1, turn])
        berth_at, chosen, alike = BERTH_AT[length], berths[turn], 1 / nth
        for layout in range(SIZE):
            needed = left[layout] >> 4 * length & 15 >= nth
            berth = np.uint32(berth_at[places[layout]] if needed else NO_BERTH)
            weights[layout] *= choices[layout] * alike if needed else 1.0
            low[layout] &= _LEAVES[0, berth]
            high[layout] &= _LEAVES[1, berth]
            chosen[layout] = berth

    # Hand the final weights back through the redraws to every ship that they descend from.
    for turn in range(len(turns) - 1, -1, -1):
        _add_up(berths[turn], weights, counts)
        if redrawn[turn]:
            weights = _add_up(parents[turn], weights, np.zeros(SIZE))
    weights = _add_up(origins, weights, np.zeros(len(states)))
    for ships in wounded.T:
        _add_up(ships, weights, counts)
    return weights.sum()


@_compiled
def _add_up(places: Indices, weights: Reals, sums: Reals) -> Reals:
    for layout in range(len(places)):
        sums[places[layout]] += weights[layout]
    return sums


@_compiled
def _estimate_all(
    free: Words, afloat: Indices, hits: Indices, guesses: Reals, shifts: Reals, counts: Reals
) -> Reals:
    totals = np.zeros(len(free))
    for row in range(len(free)):
        starts = _cover_hits(free[row], afloat[row], np.flatnonzero(hits[row]), guesses[row])
        if len(starts[0]):
            totals[row] = _estimate_one(starts, afloat[row], shifts[row], counts[row])
    return totals
