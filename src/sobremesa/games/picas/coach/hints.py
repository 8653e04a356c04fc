"""The guess to play."""

from dataclasses import dataclass

from sobremesa.games.picas.coach.position import History, Position, check_tries
from sobremesa.games.picas.coach.search import search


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
    code, optimal = search(secrets, position.easy, tries_left)
    return Hint(code, len(secrets), optimal)
