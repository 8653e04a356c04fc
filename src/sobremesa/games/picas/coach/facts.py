"""What the clues prove, short of saying what to play."""

from dataclasses import dataclass

import numpy as np

from sobremesa.games.picas.coach.position import History, Position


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
