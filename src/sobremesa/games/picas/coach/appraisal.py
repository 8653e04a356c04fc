"""What a guess gives away beside the coach's, and how lucky its clue was. Both are in guesses."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from sobremesa.games.picas.coach.codes import Codes, keys_of, winning_key
from sobremesa.games.picas.coach.costs import LOST, prospects
from sobremesa.games.picas.coach.endgame import MOST_SECRETS, Endgame


@dataclass(frozen=True, eq=False)
class Split:
    """How a guess parts the secrets: `sizes[key]` of them answer it with that clue."""

    code: str
    easy: bool
    sizes: NDArray[np.intp]

    @classmethod
    def of(cls, secrets: Codes, code: str, easy: bool) -> Self:
        """Score a guess against every secret."""
        clues = winning_key(secrets.digits, easy) + 1
        return cls(code, easy, np.bincount(keys_of(secrets, code, easy), minlength=clues))

    @property
    def secrets(self) -> int:
        """How many secrets there are."""
        return int(self.sizes.sum())

    @property
    def possible(self) -> bool:
        """Whether the guess is one of them."""
        return bool(self.sizes[-1])

    @property
    def answers(self) -> int:
        """How many different clues it can earn."""
        return int(np.count_nonzero(self.sizes))

    @property
    def worst(self) -> int:
        """The most secrets that its clue can leave."""
        return int(self.sizes.max())

    @property
    def mean(self) -> float:
        """The secrets that its clue leaves on average."""
        return int(self.sizes @ self.sizes) / self.secrets


class _Outlook(NamedTuple):
    """Over all the secrets, with good play after a guess: the guesses made, and the games lost."""

    guesses: float
    lost: float


def is_futile(split: Split, tries_left: int | None) -> bool:
    """Whether a guess can neither win nor tell anything that there is a try left to use."""
    return not split.possible and (split.answers == 1 or tries_left == 1)


def cost(secrets: Codes, played: Split, coachs: Split, tries_left: int | None) -> float:
    """What a guess gives away, from 0 to 1, whatever its clue.

    That is the guesses that it adds to a game on average, or the share of the coach's chance of
    winning that it loses, whichever is more.
    """
    if is_futile(played, tries_left):
        return 1.0
    if played.code == coachs.code or tries_left == 1 or secrets.digits == 1:
        return 0.0
    splits = (played, coachs)
    own, best = _solved(secrets, splits, tries_left) or [_estimated(s, tries_left) for s in splits]
    longer = (own.guesses - best.guesses) / len(secrets)
    riskier = (own.lost - best.lost) / (len(secrets) - best.lost)
    return min(1.0, max(0.0, longer, riskier))


def luck(split: Split, key: int) -> float:
    """The guesses that a clue saves, beside the mean of the clues that the guess could earn."""
    sizes, digits = split.sizes.astype(np.float64), len(split.code)
    if digits == 1:  # Each guess tries one secret.
        to_come = sizes * (sizes + 1) / 2
    else:
        to_come, _lost = prospects(digits, split.easy, None, sizes)
    to_come[-1] = 0
    return float(to_come.sum() / split.secrets - to_come[key] / sizes[key])


def _solved(secrets: Codes, splits: tuple[Split, ...], tries: int | None) -> list[_Outlook] | None:
    """Search for every guess's outlook, or none: an estimate cannot be set beside a search."""
    if len(secrets) > MOST_SECRETS:
        return None
    endgame, outlooks = Endgame(secrets, splits[0].easy), []
    for split in splits:
        total = endgame.cost_with(split.code, tries)
        if total is None:
            return None
        outlooks.append(_Outlook(guesses=total % LOST, lost=total // LOST))
    return outlooks


def _estimated(split: Split, tries: int | None) -> _Outlook:
    unfound = split.sizes[:-1].astype(np.float64)
    guesses, lost = prospects(len(split.code), split.easy, tries and tries - 1, unfound)
    return _Outlook(split.secrets + float(guesses.sum()), float(lost.sum()))
