"""A history of guesses and clues, checked, and the secrets that still fit it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from sobremesa.games.picas.coach.codes import Codes, all_codes, count_key, keys_of, marks_key
from sobremesa.games.picas.scoring import MAX_DIGITS, parse_code

History = Sequence[tuple[str, int, int]] | Sequence[tuple[str, str, str]]
"""(guess, fijas, picas) so far: counts, or on Fácil strings of digits."""

_CACHED_TURNS = 3  # Later turns have few secrets left to sift.


class Turn(NamedTuple):
    """A guess and the key of its clue."""

    guess: str
    key: int


@dataclass(frozen=True, slots=True)
class Position:
    """All that a player knows."""

    digits: int
    easy: bool
    turns: tuple[Turn, ...]

    @classmethod
    def parse(cls, digits: int, history: History, easy: bool | None = None) -> Self:
        """Check a caller's arguments; raise ValueError, naming the cause, if they are malformed."""
        check_digits(digits)
        if not isinstance(easy, bool | None):
            raise ValueError(f"easy must be True, False or None, not {easy!r}")
        if not _is_list(history):
            raise ValueError(f"the history must be a list, not {history!r}")
        for entry in history:
            if not _is_list(entry) or len(entry) != 3 or not isinstance(entry[0], str):
                raise ValueError(f"a history holds (guess, fijas, picas), not {entry!r}")
        easy = isinstance(history[0][1], str) if history else bool(easy)
        read_clue = _easy_key if easy else _counted_key
        turns = []
        for text, fijas, picas in history:
            guess = parse_code(text, digits)
            turns.append(Turn(guess, read_clue(guess, fijas, picas)))
        return cls(digits, easy, tuple(turns))

    def first(self, count: int) -> "Position":
        """The position after the first `count` turns."""
        return replace(self, turns=self.turns[:count])

    def secrets(self) -> Codes:
        """The secrets that fit every clue, in ascending order; perhaps none."""
        secrets = _early_secrets(self.digits, self.easy, self.turns[:_CACHED_TURNS])
        for turn in self.turns[_CACHED_TURNS:]:
            secrets = _sift(secrets, turn, self.easy)
        return secrets

    def require_secrets(self) -> Codes:
        """The secrets that fit; raise ValueError if there are none."""
        secrets = self.secrets()
        if not secrets:
            raise ValueError("no secret fits this history")
        return secrets


def check_digits(digits: int) -> None:
    """Raise ValueError unless the game can be played with that many digits."""
    if not _is_whole(digits) or not 1 <= digits <= MAX_DIGITS:
        raise ValueError(f"digits must be a whole number from 1 to {MAX_DIGITS}, not {digits!r}")


def check_tries(name: str, tries: int | None, least: int = 1) -> None:
    """Raise ValueError unless `tries` is None or a whole number that is high enough."""
    if tries is not None and (not _is_whole(tries) or tries < least):
        raise ValueError(f"{name} must be a whole number of at least {least}, not {tries!r}")


def _is_whole(value: object) -> bool:
    return isinstance(value, int | np.integer) and not isinstance(value, bool)


def _is_list(value: object) -> bool:
    return isinstance(value, Sequence) and not isinstance(value, str | bytes)


def _counted_key(guess: str, fijas: int | str, picas: int | str) -> int:
    if not (_is_whole(fijas) and _is_whole(picas)):
        raise ValueError(f"the clue for {guess} must be two counts, not {fijas!r} and {picas!r}")
    fijas, picas = int(fijas), int(picas)
    if min(fijas, picas) < 0 or fijas + picas > len(guess):
        raise ValueError(f"{guess} cannot earn {fijas} fijas and {picas} picas")
    return count_key(len(guess), fijas, picas)


def _easy_key(guess: str, fijas: int | str, picas: int | str) -> int:
    if not (isinstance(fijas, str) and isinstance(picas, str)):
        raise ValueError(f"the clue for {guess} must be two strings, not {fijas!r} and {picas!r}")
    if len(set(fijas + picas) & set(guess)) != len(fijas + picas):
        raise ValueError(f"{guess} cannot earn the fijas {fijas!r} and the picas {picas!r}")
    return marks_key(2 * (digit in fijas) + (digit in picas) for digit in guess)


@lru_cache(maxsize=40)  # The largest entry takes 1 MB.
def _early_secrets(digits: int, easy: bool, turns: tuple[Turn, ...]) -> Codes:
    if not turns:
        return all_codes(digits)
    return _sift(_early_secrets(digits, easy, turns[:-1]), turns[-1], easy)


def _sift(secrets: Codes, turn: Turn, easy: bool) -> Codes:
    return secrets.take(np.flatnonzero(keys_of(secrets, turn.guess, easy) == turn.key))
