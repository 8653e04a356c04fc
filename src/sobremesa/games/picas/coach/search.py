"""Choosing a guess in a position that no book holds.

Every limit here counts work, never time, so a position gets the same hint on any computer.
"""

import numpy as np

from sobremesa.games.picas.coach.codes import Codes, all_codes, clue_keys, winning_key
from sobremesa.games.picas.coach.costs import estimates
from sobremesa.games.picas.coach.endgame import MOST_SECRETS, Endgame
from sobremesa.games.picas.coach.ratings import rate

_PAIRS = 2_500_000  # Guesses times secrets, in each of the two rounds.
_FIRST_ROUND_SECRETS = 800
_FINALISTS = 100


def search(secrets: Codes, easy: bool, tries: int | None) -> tuple[str, bool]:
    """Choose a guess for three secrets or more, and say whether it is proved optimal."""
    if len(secrets) <= MOST_SECRETS:
        return Endgame(secrets, easy).solve(tries)
    everything = all_codes(secrets.digits)
    sample = secrets.sample(max(_FIRST_ROUND_SECRETS, _PAIRS // len(everything)))
    room = _PAIRS // len(sample)
    guesses = Codes.joined(secrets.sample(room // 3), everything.sample(room))
    exhaustive = len(sample) == len(secrets) and room >= len(everything)
    guesses = _best(_FINALISTS, guesses, sample, len(secrets), easy, tries)
    if len(sample) < len(secrets):
        guesses = _best(1, guesses, secrets.sample(_PAIRS // _FINALISTS), len(secrets), easy, tries)
    return guesses.text(0), exhaustive and tries == 2  # With two tries the estimates are exact.


def _best(
    count: int, guesses: Codes, sample: Codes, size: int, easy: bool, tries: int | None
) -> Codes:
    """The best-rated guesses, in order, judging `size` secrets by a sample of them."""
    costs = estimates(sample.digits, easy, tries and tries - 1, len(sample), size / len(sample))
    win = winning_key(sample.digits, easy)
    ratings = rate(clue_keys(sample, guesses, easy), win, costs)
    return guesses.take(np.argsort(ratings, kind="stable")[:count])
