"""The search off the books, against brute force."""

from collections import defaultdict
from functools import cache
from itertools import permutations
from random import Random

import numpy as np
import pytest

from sobremesa.games.picas.coach import advice, endgame, remaining, suggest
from sobremesa.games.picas.coach.codes import all_codes, clue_keys
from sobremesa.games.picas.coach.position import Position
from sobremesa.games.picas.scoring import random_code
from tools.books.replay import played

clue = cache(played)


@pytest.fixture
def no_books(monkeypatch):
    monkeypatch.setattr(advice, "open_book", lambda *_: None)


def codes(digits):
    return ["".join(code) for code in permutations("0123456789", digits)]


def fitting(digits, history, easy):
    return tuple(
        code for code in codes(digits) if all(clue(code, t[0], easy) == t for t in history)
    )


def parts_of(secrets, guess, easy):
    parts = defaultdict(list)
    for secret in secrets:
        if secret != guess:
            parts[clue(secret, guess, easy)].append(secret)
    return frozenset(map(tuple, parts.values()))


def cost_of(parts, size, tries, easy):
    """(secrets lost, guesses made) after a guess that leaves these parts, with perfect play."""
    costs = [least_cost(part, tries - 1, easy) for part in parts]
    return sum(lost for lost, _ in costs), size + sum(guesses for _, guesses in costs)


@cache
def least_cost(secrets, tries, easy):
    if tries == 0:
        return len(secrets), 0
    if len(secrets) == 1:
        return 0, 1
    splits = {parts_of(secrets, guess, easy) for guess in codes(len(secrets[0]))}
    useful = splits - {frozenset([secrets])}
    return min(cost_of(parts, len(secrets), min(tries, len(secrets)), easy) for parts in useful)


def stray(digits, easy, chance, most):
    """Guess at random until from 3 to `most` secrets fit."""
    while True:
        secret, history = random_code(digits, chance), []
        while (left := remaining(digits, history)) > most:
            history.append(played(secret, random_code(digits, chance), easy))
        if left >= 3:
            return history


@pytest.mark.parametrize("easy", [False, True])
@pytest.mark.parametrize("digits", range(1, 8))
def test_clues_in_bulk_agree_with_the_games_scoring(digits, easy):
    some = all_codes(digits).sample(25)
    keys = clue_keys(some, some, easy)
    for row, column in np.ndindex(keys.shape):
        line = played(some.text(row), some.text(column), easy)
        assert keys[row, column] == Position.parse(digits, [line]).turns[0].key


@pytest.mark.usefixtures("no_books")
@pytest.mark.parametrize("easy", [False, True])
@pytest.mark.parametrize(("digits", "most", "positions"), [(2, 14, 8), (3, 9, 5)])
def test_small_sets_are_solved_exactly_for_any_tries_left(digits, most, positions, easy):
    chance = Random(digits)
    for _ in range(positions):
        history = stray(digits, easy, chance, most)
        secrets = fitting(digits, history, easy)
        for tries in (1, 2, 3, 4, None):
            hint, limit = suggest(digits, history, tries), tries or len(secrets)
            cost = cost_of(parts_of(secrets, hint.code, easy), len(secrets), limit, easy)
            assert cost == least_cost(secrets, limit, easy), (history, tries)
            assert hint.optimal, (history, tries)


@pytest.mark.parametrize("history", [[("0123", 0, 3)], [("0123", 1, 1), ("0145", 0, 1)]])
def test_two_tries_are_spent_on_the_most_different_clues(history):
    secrets = fitting(4, history, False)
    hint = suggest(4, history, 2)
    keys = clue_keys(Position.parse(4, history).secrets(), all_codes(4), False)
    most = max(len(set(column)) for column in keys.T.tolist())
    assert len({clue(secret, hint.code, False) for secret in secrets}) == most
    assert hint.optimal


def test_the_last_try_is_spent_on_a_secret_that_fits():
    history = [("0123", 0, 1), ("4567", 1, 1)]
    assert suggest(4, history, 1).code in fitting(4, history, False)


@pytest.mark.parametrize("allowance", [0, 700])
def test_a_search_cut_short_gives_a_useful_guess_and_claims_no_proof(monkeypatch, allowance):
    history = [("012", 0, 1), ("034", 1, 1)]
    assert suggest(3, history).optimal
    monkeypatch.setattr(endgame, "_ALLOWANCE", allowance)
    hint = suggest(3, history)
    assert not hint.optimal
    assert len(parts_of(fitting(3, history, False), hint.code, False)) >= 3


@pytest.mark.parametrize("easy", [False, True])
@pytest.mark.parametrize("digits", [4, 5, 6, 7])
def test_the_coach_finishes_a_game_that_began_badly(digits, easy):
    chance = Random(digits)
    for _ in range(3):
        secret, opening = random_code(digits, chance), random_code(digits, chance)
        history = [played(secret, guess, easy) for guess in (opening, opening[::-1])]
        while history[-1][0] != secret:
            hint = suggest(digits, history, 10 - len(history))
            assert hint == suggest(digits, [list(line) for line in history], 10 - len(history))
            assert not hint.optimal or hint.remaining <= 48 or len(history) >= 8
            history.append(played(secret, hint.code, easy))
