"""A game's review: each guess's verdict, and the player's skill and luck."""

import math
from dataclasses import dataclass
from statistics import fmean

from sobremesa.engine.verdicts import Verdict
from sobremesa.games.picas.coach import appraisal, reasons
from sobremesa.games.picas.coach.advice import hint_for
from sobremesa.games.picas.coach.appraisal import Split
from sobremesa.games.picas.coach.position import History, Position, check_tries
from sobremesa.games.picas.coach.reasons import Reason

_NEGLIGIBLE = 0.02  # Costs, in guesses.
_DOUBTFUL = 0.15
_HALVING = 0.15  # The cost that halves a guess's score.
_MOST_KEY_MOVES = 3
_FEWEST_KEY_MOVES = 2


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
        verdict: The value of a `Verdict`.
        cost: What it gave away beside the coach's choice, from 0 to 1 guess.
        luck: The guesses that its clue saved, beside the mean of those that it could earn.
        reasons: Why it got its verdict.
    """

    code: str
    before: int
    after: int
    coach_code: str
    coach_expected: float
    expected: float
    ruled_out_by: int | None
    verdict: str
    cost: float
    luck: float
    reasons: tuple[Reason, ...]


class Review(tuple[GuessReview, ...]):
    """A game's guesses in order, and what they add up to."""

    __slots__ = ()

    @property
    def skill(self) -> int:
        """From 0 to 100, by the guesses' costs and not their clues; 0 if there are no guesses."""
        chosen = self[1:] or self  # Every opening is as good as another.
        return round(fmean(100 * 0.5 ** (step.cost / _HALVING) for step in chosen)) if self else 0

    @property
    def luck(self) -> float:
        """The guesses that the clues saved, or if negative added. Over many games it is 0."""
        return math.fsum(step.luck for step in self)

    @property
    def key_moves(self) -> tuple[int, ...]:
        """The numbers, from 1, of the worst mistakes, made up to two with the longest strides."""
        moves = list(enumerate(self, 1))[1:]
        mistakes: dict[int, int] = {}  # By position: being stuck in one is a single mistake.
        for number, step in sorted(moves, key=lambda move: -move[1].cost):
            if step.cost >= _DOUBTFUL:
                mistakes.setdefault(step.before, number)
        strides = [
            number
            for number, step in sorted(moves, key=lambda move: move[1].after / move[1].before)
            if step.cost < _DOUBTFUL and step.after <= step.before / 2
        ]
        chosen = [*mistakes.values(), *strides[: max(0, _FEWEST_KEY_MOVES - len(mistakes))]]
        return tuple(sorted(chosen[:_MOST_KEY_MOVES]))


def review(digits: int, history: History, tries: int | None, *, easy: bool | None = None) -> Review:
    """Review a game that allowed `tries` guesses in all; raise ValueError if nothing fits it."""
    game = Position.parse(digits, history, easy)
    check_tries("tries", tries, least=max(1, len(game.turns)))
    game.require_secrets()
    return Review(
        review_last(game.first(played + 1), tries and tries - played)
        for played in range(len(game.turns))
    )


def review_last(game: Position, tries_left: int | None) -> GuessReview:
    """Review a game's latest guess, which was one of `tries_left`."""
    position, turn = game.first(len(game.turns) - 1), game.turns[-1]
    secrets = position.secrets()
    played = Split.of(secrets, turn.guess, game.easy)
    coachs = Split.of(secrets, hint_for(position, tries_left).code, game.easy)
    cost = appraisal.cost(secrets, played, coachs, tries_left)
    if appraisal.is_futile(played, tries_left):
        verdict, why = Verdict.WASTED, [reasons.waste(position, played, coachs, tries_left)]
    elif cost < _NEGLIGIBLE:
        cost, verdict = 0.0, Verdict.BEST
        why = [reasons.praise(position, played, coachs, tries_left)]
    elif cost < _DOUBTFUL:
        verdict = Verdict.GOOD
        why = [Reason("close", {}), reasons.shortfall(played, coachs, tries_left)]
    else:
        verdict, why = Verdict.DOUBTFUL, [reasons.shortfall(played, coachs, tries_left)]
    clash = min(reasons.clashes(position, turn.guess), default=None)
    if clash is not None and cost >= _DOUBTFUL and why[0].kind != "repeated":
        why.append(reasons.contradiction(position, turn.guess))
    return GuessReview(
        code=turn.guess,
        before=len(secrets),
        after=int(played.sizes[turn.key]),
        coach_code=coachs.code,
        coach_expected=coachs.mean,
        expected=played.mean,
        ruled_out_by=clash,
        verdict=verdict.value,
        cost=cost,
        luck=appraisal.luck(played, turn.key),
        reasons=tuple(why),
    )
