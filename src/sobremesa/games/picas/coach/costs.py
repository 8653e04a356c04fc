"""What a strategy costs, and an estimate of it from the number of secrets alone.

The *cost* of a strategy on a set of secrets is the guesses it makes over all of them, plus `LOST`
for each one that it fails to find within the tries left. So the chance of winning comes first, and
ties go to the lowest mean.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

LOST = 1 << 24
"""More than all the guesses of any strategy."""

NO_BOUND = 1 << 62
"""More than any cost."""

_HORIZON = 10  # Tries past this many change no estimate.
_KNEE = 1.5  # How sharply the number found levels off as a set grows.
_NEGLIGIBLE = 0.01  # The curve's tail, where real strategies lose nothing.
_GRAIN = 256  # Estimates are multiples of 1/256, so that their sums are exact in any order.


@lru_cache(maxsize=32)
def estimates(
    digits: int, easy: bool, tries: int | None, largest: int, scale: float = 1
) -> NDArray[np.float64]:
    """The likely cost of a set of 0, 1, ... `largest` times `scale` secrets."""
    guesses, lost = prospects(digits, easy, tries, np.arange(largest + 1.0) * scale)
    return np.round((guesses + LOST * lost) * _GRAIN) / _GRAIN


def prospects(
    digits: int, easy: bool, tries: int | None, sizes: NDArray[np.float64]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The guesses likely to be made, and the secrets to be lost, in sets of these sizes.

    `tries` is None where there is no limit. Two tries find about `reach` secrets of a large set,
    and each further try multiplies that. The constants are rough, and need be no better.
    """
    reach = 3.0 * digits * (max(digits / 2, 1) if easy else 1)
    growth = reach / 2
    unfound = [sizes, np.maximum(sizes - 1, 0)]  # After no guess, after one, and so on.
    for _ in range(1, _HORIZON):
        share_found = (1 + (sizes / reach) ** _KNEE) ** (-1 / _KNEE)
        unfound.append(np.maximum(sizes - 2, 0) * np.maximum(1 - _NEGLIGIBLE - share_found, 0))
        reach *= growth
    lost = np.zeros_like(sizes) if tries is None or tries > _HORIZON else unfound[tries]
    return np.sum(unfound[:tries], axis=0), lost


def least_parts(size: int, tries: int, bound: int) -> int:
    """How many parts a guess must split a set into to be of use, and to cost under `bound`."""
    if tries == 2:  # One secret of each part is found.
        return max(2, size - bound // LOST)
    return max(2, 3 * size - bound)  # At best one of each part takes two guesses, the rest three.
