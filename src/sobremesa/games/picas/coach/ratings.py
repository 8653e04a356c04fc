"""Judging many guesses at once by the parts into which each splits the secrets."""

import numpy as np
from numpy.typing import NDArray

from sobremesa.games.picas.coach.codes import Indices, Keys, batches


def rate(keys: Keys, win: int, estimates: NDArray[np.float64]) -> NDArray[np.float64]:
    """For each column of clues, add up the estimates for the sizes of its parts. Low is good."""
    runs = batches(keys.shape[1], len(keys))
    return np.concatenate([_rate(keys[:, run], win, estimates) for run in runs])


def _rate(keys: Keys, win: int, estimates: NDArray[np.float64]) -> NDArray[np.float64]:
    secrets, guesses = keys.shape
    ordered = keys.T.astype(np.uint32, order="C")  # NumPy sorts this width fastest.
    ordered.sort(axis=1)
    begins = np.ones(ordered.shape, bool)
    np.not_equal(ordered[:, 1:], ordered[:, :-1], out=begins[:, 1:])
    starts = np.flatnonzero(begins)
    costs = estimates.take(np.diff(starts, append=ordered.size))
    costs[ordered.take(starts) == win] = 0
    return np.add.reduceat(costs, np.searchsorted(starts, np.arange(guesses) * secrets))


def count_parts(keys: Keys) -> NDArray[np.uint8]:
    """Count the different clues in each column, for a few secrets."""
    parts = np.ones(keys.shape[1], np.uint8)
    for run in batches(keys.shape[1], len(keys)):
        clues = keys[:, run].copy()
        for row in range(1, len(keys)):
            parts[run] += (clues[:row] != clues[row]).all(axis=0).view(np.uint8)
    return parts


def distinct_splits(keys: Keys, win: int) -> Indices:
    """Keep the first column of each way of splitting a few secrets; return their indices."""
    rows = np.arange(len(keys), dtype=np.uint8)[:, np.newaxis]
    labels = np.empty(keys.shape[::-1], np.uint8)  # The last secret that shares each one's clue.
    for row, clues in enumerate(keys):
        labels[:, row] = ((keys[row:] == clues) * rows[row:]).max(axis=0)
    labels[win == keys.T] = len(keys)
    _, firsts = np.unique(labels.view(f"V{len(keys)}").ravel(), return_index=True)
    return np.sort(firsts)
