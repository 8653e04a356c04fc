"""A game's guesses, each beside what the coach would have played."""

from dataclasses import dataclass

import numpy as np

from sobremesa.games.picas.coach.codes import Codes, keys_of
from sobremesa.games.picas.coach.hints import hint_for
from sobremesa.games.picas.coach.position import History, Position, check_tries


@dataclass(frozen=True, slots=True)
class GuessReview:
    """One guess of a game.

    Attributes:
        code: The guess played.
        before: How many secrets fitted before it.
        after: How many fit its clue too; 1 after the winning guess.
        coach_code: What the coach would have played.
        coach_expected: The mean of `after` over the `before` secrets, for the coach's choice.
        expected: The same mean for the guess played. It can be the lower of the two, since the
            coach plays to finish soon, not to leave few secrets.
        ruled_out_by: The index of the earliest clue that showed this guess was not the secret.
    """

    code: str
    before: int
    after: int
    coach_code: str
    coach_expected: float
    expected: float
    ruled_out_by: int | None


def review(
    digits: int, history: History, tries: int | None, *, easy: bool | None = None
) -> tuple[GuessReview, ...]:
    """Review a game that allowed `tries` guesses in all; raise ValueError if nothing fits it."""
    game = Position.parse(digits, history, easy)
    check_tries("tries", tries, least=max(1, len(game.turns)))
    game.require_secrets()
    reviews = []
    for played, turn in enumerate(game.turns):
        position = game.first(played)
        secrets = position.secrets()
        hint = hint_for(position, None if tries is None else tries - played)
        reviews.append(
            GuessReview(
                code=turn.guess,
                before=len(secrets),
                after=len(game.first(played + 1).secrets()),
                coach_code=hint.code,
                coach_expected=_expected_left(secrets, hint.code, game.easy),
                expected=_expected_left(secrets, turn.guess, game.easy),
                ruled_out_by=_ruled_out_by(position, turn.guess),
            )
        )
    return tuple(reviews)


def _expected_left(secrets: Codes, guess: str, easy: bool) -> float:
    sizes = np.bincount(keys_of(secrets, guess, easy))
    return int(sizes @ sizes) / len(secrets)


def _ruled_out_by(position: Position, guess: str) -> int | None:
    as_secret = Codes.of(guess)
    for index, turn in enumerate(position.turns):
        if keys_of(as_secret, turn.guess, position.easy)[0] != turn.key:
            return index
    return None
