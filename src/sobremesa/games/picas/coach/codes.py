"""Many codes at once, and the clues between them, as NumPy arrays.

A clue is one small number here, its *key*. When only counts are shown the key is
`fijas * (digits + 1) + picas`. On Fácil each place of the guess has a mark (0 absent, 1 pica,
2 fija), and the key is the marks read in base 3, the first place being the units.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Keys = NDArray[np.unsignedinteger[Any]]
Indices = NDArray[np.intp]

_CELLS_AT_ONCE = 200_000
_GOLDEN_RATIO = 2_654_435_769  # Of 2**32. Steps of this size fall in with no pattern in a list.


@dataclass(frozen=True, slots=True, eq=False)
class Codes:
    """A list of codes: `places[p, i]` is a digit of code i, and `masks[i]` has a bit per digit."""

    places: NDArray[np.uint8]
    masks: NDArray[np.uint16]

    @classmethod
    def from_places(cls, places: NDArray[np.uint8]) -> Self:
        """Wrap an array that has a column per code."""
        return cls(places, np.bitwise_or.reduce(np.uint16(1) << places, axis=0))

    @classmethod
    def of(cls, code: str) -> Self:
        """Hold one code."""
        return cls.from_places(np.array([[int(digit)] for digit in code], np.uint8))

    @classmethod
    def joined(cls, *lists: "Codes") -> Self:
        """Put several lists end to end."""
        return cls(
            np.hstack([codes.places for codes in lists]),
            np.hstack([codes.masks for codes in lists]),
        )

    def __len__(self) -> int:
        return len(self.masks)

    @property
    def digits(self) -> int:
        """The length of each code."""
        return len(self.places)

    def text(self, index: int) -> str:
        """Write one of the codes as a player would."""
        return "".join(map(str, self.places[:, index].tolist()))

    def take(self, indices: Indices | Sequence[int]) -> "Codes":
        """Pick codes by index."""
        return Codes(self.places.take(indices, axis=1), self.masks.take(indices))

    def sample(self, count: int) -> "Codes":
        """At most `count` codes from all over the list, the same ones every time."""
        if len(self) <= count:
            return self
        fractions = np.arange(count, dtype=np.int64) * _GOLDEN_RATIO % 2**32
        return self.take((fractions * len(self) >> 32).astype(np.intp))


@cache
def all_codes(digits: int) -> Codes:
    """Every code of that length, in ascending order."""
    places = np.empty((0, 1), np.uint8)
    unused = np.arange(10, dtype=np.uint8)[np.newaxis]
    for choices in range(10, 10 - digits, -1):
        places = np.vstack([places.repeat(choices, axis=1), unused.ravel()])
        if len(places) < digits:
            others = np.nonzero(~np.eye(choices, dtype=bool))[1]
            unused = unused[:, others].reshape(-1, choices - 1)
    return Codes.from_places(places)


def count_key(digits: int, fijas: int, picas: int) -> int:
    """The key of a clue given as counts."""
    return fijas * (digits + 1) + picas


def marks_key(marks: Iterable[int]) -> int:
    """The key of a Fácil clue."""
    return sum(mark * pow(3, place) for place, mark in enumerate(marks))


def marks_of(key: int, digits: int) -> list[int]:
    """The marks of a Fácil clue, place by place."""
    return [key // pow(3, place) % 3 for place in range(digits)]


def winning_key(digits: int, easy: bool) -> int:
    """The key of a right guess, which is also the highest."""
    return marks_key([2] * digits) if easy else count_key(digits, digits, 0)


def clue_keys(secrets: Codes, guesses: Codes, easy: bool) -> Keys:
    """Score every guess against every secret: a row per secret and a column per guess."""
    keys = np.empty((len(secrets), len(guesses)), np.uint16 if easy else np.uint8)
    for batch in batches(len(guesses), len(secrets)):
        some = Codes(guesses.places[:, batch], guesses.masks[batch])
        keys[:, batch] = _clue_keys(secrets, some, easy)
    return keys


def batches(columns: int, rows: int) -> Iterator[slice]:
    """Cut a table's columns into runs that fit the processor's cache."""
    width = max(1, _CELLS_AT_ONCE // max(1, rows))
    return (slice(start, start + width) for start in range(0, columns, width))


def keys_of(secrets: Codes, guess: str, easy: bool) -> Keys:
    """The clue that one guess earns against each secret."""
    return _clue_keys(secrets, Codes.of(guess), easy).ravel()


def _clue_keys(secrets: Codes, guesses: Codes, easy: bool) -> Keys:
    secret_masks = secrets.masks[:, np.newaxis]
    keys = np.zeros((len(secrets), len(guesses)), np.uint16 if easy else np.uint8)
    for secret, guessed in zip(secrets.places[::-1], guesses.places[::-1], strict=True):
        if easy:
            keys *= 3
            keys += (secret_masks >> guessed) & 1
        keys += (secret[:, np.newaxis] == guessed).view(np.uint8)
    if not easy:
        keys *= secrets.digits
        keys += np.bitwise_count(secret_masks & guesses.masks)
    return keys
