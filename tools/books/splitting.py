"""Splitting a set of secrets by a guess, compiled.

A code is one 64-bit number here: a nibble for each place, then a bit for each digit that it has,
then its index among all codes. A set of secrets is an ascending array of them.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from sobremesa.games.picas.coach.codes import Codes
from sobremesa.games.picas.coach.costs import LOST
from tools.books.lanes import count_bits

Packed = NDArray[np.int64]

UNSETTLED = -1
INDEX_SHIFT = 40
_MASK_SHIFT = 28
_MASK_BITS = 0x3FF << _MASK_SHIFT
_LOW_BIT_OF_EACH_NIBBLE = 0x1111111


def pack(codes: Codes) -> Packed:
    """Pack every code of a list."""
    packed = np.arange(len(codes)) << INDEX_SHIFT | codes.masks.astype(np.int64) << _MASK_SHIFT
    for place, digits in enumerate(codes.places):
        packed |= digits.astype(np.int64) << 4 * place
    return packed


@njit(cache=True)
def digit_at(code: int, place: int) -> int:
    """One digit of a packed code."""
    return code >> 4 * place & 15


@njit(cache=True)
def has_digit(code: int, digit: int) -> int:
    """1 if the code has the digit, else 0."""
    return code >> _MASK_SHIFT + digit & 1


@njit(cache=True)
def clue_key(secret: int, guess: int, digits: int, easy: bool) -> int:
    """The compiled twin of `codes.clue_keys`, for one pair."""
    if easy:
        key = 0
        for place in range(digits - 1, -1, -1):
            digit = digit_at(guess, place)
            key = 3 * key + has_digit(secret, digit) + (digit_at(secret, place) == digit)
        return key
    differ = secret ^ guess
    differ |= differ >> 2
    fijas = digits - count_bits((differ | differ >> 1) & _LOW_BIT_OF_EACH_NIBBLE)
    return int(fijas * digits + count_bits(secret & guess & _MASK_BITS))


@njit(cache=True)
def scramble(number: int) -> int:
    """Spread a number's bits, so that sums of scrambled numbers make good hashes."""
    for _ in range(2):
        number *= 0x2545F4914F6CDD1D
        number ^= number >> 29 & 0x7FFFFFFFF
    return number


@njit(cache=True)
def set_hash(secrets: Packed) -> int:
    """A 64-bit name for a set of secrets."""
    total = 0
    for secret in secrets:
        total += scramble(secret)
    return total


@njit(cache=True)
def partition(
    secrets: Packed, guess: int, digits: int, easy: bool
) -> tuple[Packed, NDArray[np.int64]]:
    """Order the secrets by clue. Those with key k end up at `starts[k]:starts[k + 1]`."""
    starts = np.zeros(clue_key(guess, guess, digits, easy) + 2, np.int64)
    for secret in secrets:
        starts[clue_key(secret, guess, digits, easy)] += 1
    for key in range(1, len(starts)):
        starts[key] += starts[key - 1]
    ordered = np.empty_like(secrets)
    for secret in secrets[::-1]:
        key = clue_key(secret, guess, digits, easy)
        starts[key] -= 1
        ordered[starts[key]] = secret
    return ordered, starts


@njit(cache=True)
def settle(secrets: Packed, tries: int, digits: int, easy: bool, clues: int) -> tuple[int, int]:
    """Give the least cost and its guess if they are plain to see; else a floor and `UNSETTLED`.

    They are plain on the last try, and when one of the secrets tells all the others apart, or all
    but one pair. `clues` is how many clues there are besides the winning one.
    """
    size = len(secrets)
    if tries == 1:
        return size + (size - 1) * LOST, secrets[0]
    if size <= 2:
        return 2 * size - 1, secrets[0]
    if size > clues + 2:
        return _counting_floor(size, tries, clues), UNSETTLED
    nearly = UNSETTLED
    for guess in secrets:
        clashes = _clashes(secrets, guess, digits, easy)
        if clashes == 0:
            return 2 * size - 1, guess
        if clashes == 1 and tries > 2 and nearly == UNSETTLED:
            nearly = guess
    return 2 * size, nearly


@njit(cache=True)
def _counting_floor(size: int, tries: int, clues: int) -> int:
    """At best one secret is found by the first guess, `clues` by the second, and so on."""
    cost, found = 0, 1
    while tries and size > 0:
        cost += size
        size -= found
        found *= clues
        tries -= 1
    return cost + max(size, 0) * LOST


@njit(cache=True)
def _clashes(secrets: Packed, guess: int, digits: int, easy: bool) -> int:
    """Count, as far as 2, the secrets whose clue an earlier one also gives."""
    clashes = seen = 0
    for index in range(len(secrets)):
        key = clue_key(secrets[index], guess, digits, easy)
        if seen >> key % 64 & 1:
            for earlier in range(index):
                if clue_key(secrets[earlier], guess, digits, easy) == key:
                    clashes += 1
                    break
            if clashes == 2:
                break
        seen |= 1 << key % 64
    return clashes


@njit(cache=True)
def split(
    secrets: Packed, guess: int, tries: int, digits: int, easy: bool, clues: int
) -> tuple[int, Packed, list[tuple[int, int, int]]]:
    """Play a guess with two tries or more left.

    Returns:
        A floor under its cost; the secrets ordered by clue; and for each part that `settle` leaves
        open, its start and end in that order and the floor counted for it.
    """
    ordered, starts = partition(secrets, guess, digits, easy)
    floor = len(secrets)
    unsettled = []
    for key in range(len(starts) - 2):
        start, end = starts[key], starts[key + 1]
        if start < end:
            cost, reply = settle(ordered[start:end], tries - 1, digits, easy, clues)
            floor += cost
            if reply == UNSETTLED:
                unsettled.append((start, end, cost))
    return floor, ordered, unsettled
