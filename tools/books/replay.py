"""Playing a strategy against every secret at once, by walking its tree."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import numpy as np

from sobremesa.games.picas.coach import History, suggest
from sobremesa.games.picas.coach.book import Outcome
from sobremesa.games.picas.coach.codes import Codes, all_codes, keys_of, winning_key
from sobremesa.games.picas.scoring import score

Strategy = Callable[[History, Codes, int | None], str]
"""Chooses a guess, given the history, the secrets that fit it and the tries left."""


def coach(digits: int, easy: bool) -> Strategy:
    """The coach as any caller meets it: through `suggest`, which is told the history alone."""
    return lambda history, _, tries: suggest(digits, history, tries, easy=easy).code


def played(secret: str, guess: str, easy: bool) -> tuple[str, int, int] | tuple[str, str, str]:
    """A guess and its clue, as a line of a history."""
    clue = score(secret, guess)
    return (guess, clue.fija_digits, clue.pica_digits) if easy else (guess, clue.fijas, clue.picas)


def replay(
    strategy: Strategy,
    digits: int,
    easy: bool,
    tries: int | None,
    report: Callable[[int, int], None] = lambda _done, _total: None,
) -> Outcome:
    """Count the games won on each try. A lone secret is taken as guessed, without asking."""
    everything = all_codes(digits)
    won_on: Counter[int] = Counter()
    done = 0

    def walk(history: list[Any], secrets: Codes) -> None:
        nonlocal done
        turn = len(history) + 1
        guess = strategy(history, secrets, tries and tries - len(history))
        keys = keys_of(secrets, guess, easy)
        for key, size in Counter(keys.tolist()).items():
            if key == winning_key(digits, easy):
                won_on[turn] += 1
            elif turn != tries and size == 1:
                won_on[turn + 1] += 1
            elif turn != tries:
                part = secrets.take(np.flatnonzero(keys == key))
                walk([*history, played(part.text(0), guess, easy)], part)
                continue
            done += size
        report(done, len(everything))

    walk([], everything)
    counts = tuple(won_on[turn] for turn in range(1, max(won_on) + 1))
    return Outcome(counts, lost=len(everything) - sum(counts))
