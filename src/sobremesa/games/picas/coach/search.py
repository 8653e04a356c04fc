"""Choosing a guess by how evenly it splits the secrets."""

import numpy as np

from sobremesa.games.picas.coach.codes import Codes, all_codes, clue_keys, winning_key


def search(secrets: Codes, easy: bool, tries: int | None) -> tuple[str, bool]:
    """Return a guess, and whether it is proved optimal."""
    if len(secrets) <= 2 or tries == 1:
        return secrets.text(0), True
    sample = _spread(secrets, 1000)
    guesses = Codes.joined(_spread(secrets, 400), _spread(all_codes(secrets.digits), 400))
    win = winning_key(secrets.digits, easy)
    keys = clue_keys(sample, guesses, easy) + np.arange(len(guesses)) * (win + 1)
    sizes = np.bincount(keys.ravel(), minlength=len(guesses) * (win + 1)).reshape(-1, win + 1)
    costs = -(sizes > 0).sum(1) if tries == 2 else (sizes * np.log(np.maximum(sizes, 1))).sum(1)
    return guesses.text(int(np.argmin(costs - 0.9 * sizes[:, win]))), False


def _spread(codes: Codes, count: int) -> Codes:
    if len(codes) <= count:
        return codes
    return codes.take(np.arange(count) * 1_000_003 % len(codes))
