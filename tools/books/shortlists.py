"""Finding the most promising guesses for a set of secrets, compiled.

A guess is rated by the estimated cost of the parts that it leaves. This is where the builder
spends its time, so guesses come in blocks of `LANES` and are scored a block at a time.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from tools.books.lanes import LANES, add, load, repeat, store, where_equal
from tools.books.splitting import Packed, clue_key, digit_at, has_digit, scramble

Bytes = NDArray[np.uint8]
Costs = NDArray[np.float64]

_BYTE_FULL = 255
_ALIKE_BY_RATING = 200  # In a set this large, guesses rated the same are mirror images.


@njit(cache=True)
def in_blocks(guesses: Packed, digits: int) -> Bytes:
    """Lay guesses out for scoring: per block, a row for each place, then one for each digit."""
    blocks = np.zeros((-(-len(guesses) // LANES), digits + 10, LANES), np.uint8)
    for index, guess in enumerate(guesses):
        block, lane = divmod(index, LANES)
        for place in range(digits):
            blocks[block, place, lane] = digit_at(guess, place)
        for digit in range(10):
            blocks[block, digits + digit, lane] = has_digit(guess, digit)
    return blocks


@njit(cache=True)
def shortlist(
    secrets: Packed,
    pool: Packed,
    pool_blocks: Bytes,
    keys: NDArray[np.int64],
    easy: bool,
    estimates: Costs,
    least_parts: int,
    width: int,
) -> Packed:
    """The `width` best-rated guesses that are not alike, out of the secrets and the pool.

    `keys` lists the possible clues, the winning one last. A guess that makes fewer parts than
    `least_parts` is passed over.
    """
    digits = pool_blocks.shape[1] - 10
    chosen = np.zeros(width, np.int64)
    ratings = np.full(width, np.inf)
    shapes = np.zeros(width, np.int64)
    block_ratings = np.empty(LANES)
    scratch = np.empty((_BYTE_FULL + len(keys) * (not easy) + 1, LANES), np.uint8)
    sizes = np.zeros((keys[-1] + 1, 1 if easy else LANES), np.int32)
    tallies = np.zeros((keys[-1] + 1, digits, 10), np.uint8)
    own = secrets[:: 1 + len(secrets) // len(pool)].copy()
    for guesses, blocks in ((own, in_blocks(own, digits)), (pool, pool_blocks)):
        for block in range(len(blocks)):
            first = block * LANES
            if easy:
                lanes = guesses[first : first + LANES]
                _rate_easy(secrets, lanes, digits, estimates, sizes[:, 0], block_ratings)
            elif not _rate(
                secrets, blocks, block, keys, estimates, least_parts, scratch, sizes, block_ratings
            ):
                continue
            for lane in range(min(LANES, len(guesses) - first)):
                rating, guess = block_ratings[lane], guesses[first + lane]
                if rating < ratings[-1]:
                    shape = _shape(secrets, guess, digits, easy, rating, tallies)
                    _insert(chosen, ratings, shapes, guess, rating, shape)
                    while _best_rating(len(secrets), least_parts, estimates) >= ratings[-1]:
                        least_parts += 1
                        if least_parts > len(secrets):
                            return chosen
    return chosen[ratings < np.inf]


@njit(cache=True)
def _best_rating(size: int, parts: int, estimates: Costs) -> float:
    """The rating of a guess that may win, and shares out the other secrets evenly."""
    others = max(parts - 1, 1)
    each, spare = divmod(size - 1, others)
    return float((others - spare) * estimates[each] + spare * estimates[each + 1])


@njit(cache=True, inline="always")
def _rate(
    secrets: Packed,
    blocks: Bytes,
    block: int,
    keys: NDArray[np.int64],
    estimates: Costs,
    least_parts: int,
    scratch: Bytes,
    sizes: NDArray[np.int32],
    ratings: Costs,
) -> bool:
    """Rate a block of guesses; return False if none makes enough parts."""
    parts = _BYTE_FULL + len(keys)
    if len(secrets) > _BYTE_FULL:
        sizes[:] = 0
        for start in range(0, len(secrets), _BYTE_FULL):
            _count(secrets[start : start + _BYTE_FULL], blocks, block, keys, scratch)
            for clue in range(len(keys)):
                for lane in range(LANES):
                    sizes[clue, lane] += scratch[_BYTE_FULL + clue, lane]
        for lane in range(LANES):
            rating = 0.0
            for clue in range(len(keys) - 1):
                rating += estimates[sizes[clue, lane]]
            ratings[lane] = rating
        return True
    _count(secrets, blocks, block, keys, scratch)
    most = 0
    for lane in range(LANES):
        most = max(most, scratch[parts, lane])
    if most < least_parts:
        return False
    for lane in range(LANES):
        rating = np.inf
        if scratch[parts, lane] >= least_parts:
            rating = 0.0
            for clue in range(len(keys) - 1):
                rating += estimates[scratch[_BYTE_FULL + clue, lane]]
        ratings[lane] = rating
    return True


@njit(cache=True, inline="always")
def _count(
    secrets: Packed, blocks: Bytes, block: int, keys: NDArray[np.int64], rows: Bytes
) -> None:
    """Fill `rows` with each secret's keys, then each clue's count, then the number of parts."""
    digits = blocks.shape[1] - 10
    places = block * blocks.shape[1]
    zero, one, fija = repeat(0), repeat(1), repeat(digits)
    for index in range(len(secrets)):
        key = zero
        for place in range(digits):
            digit = digit_at(secrets[index], place)
            key = add(key, load(blocks, places + digits + digit))
            key = add(key, where_equal(load(blocks, places + place), repeat(digit), fija))
        store(rows, index, key)
    parts = repeat(len(keys))
    for clue in range(len(keys)):
        size = zero
        for index in range(len(secrets)):
            size = add(size, where_equal(load(rows, index), repeat(keys[clue]), one))
        store(rows, _BYTE_FULL + clue, size)
        parts = add(parts, where_equal(size, zero, repeat(-1)))
    store(rows, _BYTE_FULL + len(keys), parts)


@njit(cache=True)
def _rate_easy(
    secrets: Packed,
    guesses: Packed,
    digits: int,
    estimates: Costs,
    sizes: NDArray[np.int32],
    ratings: Costs,
) -> None:
    """Rate guesses one at a time: Fácil has too many clues to count each in turn."""
    keys = np.empty(len(secrets), np.int64)
    for lane, guess in enumerate(guesses):
        for index in range(len(secrets)):
            keys[index] = clue_key(secrets[index], guess, digits, True)
        for key in keys:
            sizes[key] += 1
        sizes[-1] = 0
        rating = 0.0
        for key in keys:
            rating += estimates[sizes[key]]
            sizes[key] = 0
        ratings[lane] = rating


@njit(cache=True)
def _shape(
    secrets: Packed, guess: int, digits: int, easy: bool, rating: float, tallies: Bytes
) -> int:
    """A hash of a guess's parts that renaming digits or reordering places does not change."""
    if len(secrets) > _ALIKE_BY_RATING:
        return scramble(hash(rating))
    shape = 0
    for secret in secrets:
        key = clue_key(secret, guess, digits, easy)
        weight = 1 if easy else scramble(key + 1)
        for place in range(digits):
            tallies[key, place, digit_at(secret, place)] += 1
            shape += weight * scramble(tallies[key, place, digit_at(secret, place)])
    for secret in secrets:
        tallies[clue_key(secret, guess, digits, easy)] = 0
    return shape + (guess in secrets)


@njit(cache=True)
def _insert(
    chosen: Packed, ratings: Costs, shapes: Packed, guess: int, rating: float, shape: int
) -> None:
    """Put a guess in its place by rating, unless one like it is there."""
    if shape in shapes:
        return
    at = len(chosen) - 1
    while at and ratings[at - 1] > rating:
        chosen[at], ratings[at], shapes[at] = chosen[at - 1], ratings[at - 1], shapes[at - 1]
        at -= 1
    chosen[at], ratings[at], shapes[at] = guess, rating, shape
