"""What the coach tells a player: the guess to play, and what is certain."""

from dataclasses import dataclass

import numpy as np

from sobremesa.games.picas.coach.book import Entry, open_book
from sobremesa.games.picas.coach.position import History, Position, check_tries
from sobremesa.games.picas.coach.search import search

# With more secrets and tries than these, a book made for other tries sees further than a search.
_NEAR_SECRETS = 200
_NEAR_TRIES = 3


@dataclass(frozen=True, slots=True)
class Hint:
    """The guess to play, how many secrets still fit, and whether no guess is better, by proof."""

    code: str
    remaining: int
    optimal: bool


def suggest(
    digits: int, history: History, tries_left: int | None = None, *, easy: bool | None = None
) -> Hint:
    """Choose the next guess. The same arguments always give the same hint.

    Args:
        digits: The secret's length, 1 to 7.
        history: (guess, fijas, picas) so far: counts, or on Fácil strings of digits.
        tries_left: None to minimise the mean number of guesses; a number to maximise the chance
            of winning within it, with ties going to the lowest mean.
        easy: Whether the level is Fácil. Only an empty history needs it.

    Raises:
        ValueError: An argument is malformed, or no secret fits the history.
    """
    position = Position.parse(digits, history, easy)
    check_tries("tries_left", tries_left)
    return hint_for(position, tries_left)


def hint_for(position: Position, tries_left: int | None) -> Hint:
    """`suggest`, for arguments that are already checked."""
    secrets = position.require_secrets()
    size = len(secrets)
    if size <= 2 or tries_left == 1 or position.digits == 1:  # Any secret is as good as another.
        return Hint(secrets.text(0), size, optimal=True)
    for_mean = _look_up(position, for_wins=False)
    if for_mean and (tries_left is None or tries_left >= for_mean.needs):
        return Hint(for_mean.code, size, for_mean.proved)
    if tries_left is not None:
        for_wins = _look_up(position, for_wins=True)
        if for_wins and for_wins.tries == tries_left:
            return Hint(for_wins.code, size, for_wins.proved)
        nearest = for_mean or for_wins
        if nearest and (not position.turns or (size > _NEAR_SECRETS and tries_left > _NEAR_TRIES)):
            return Hint(nearest.code, size, optimal=False)
    code, optimal = search(secrets, position.easy, tries_left)
    return Hint(code, size, optimal)


def _look_up(position: Position, *, for_wins: bool) -> Entry | None:
    book = open_book(position.digits, position.easy, for_wins)
    return book.look_up(position) if book else None


@dataclass(frozen=True, slots=True)
class DigitFact:
    """Whether a digit is in the secret (None: unknown), and the places, from 0, it may be in."""

    digit: str
    present: bool | None
    places: tuple[int, ...]


def remaining(digits: int, history: History) -> int:
    """Count the secrets that fit the history: 0 if its clues contradict each other."""
    return len(Position.parse(digits, history).secrets())


def certainties(digits: int, history: History) -> tuple[DigitFact, ...]:
    """Say what is certain about each digit from 0 to 9; raise ValueError if nothing fits."""
    secrets = Position.parse(digits, history).require_secrets()
    counts = np.array([np.bincount(place, minlength=10) for place in secrets.places])
    return tuple(
        DigitFact(
            digit=str(digit),
            present={0: False, len(secrets): True}.get(int(by_place.sum())),
            places=tuple(np.flatnonzero(by_place).tolist()),
        )
        for digit, by_place in enumerate(counts.T)
    )
