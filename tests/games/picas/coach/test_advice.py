"""What the coach tells a player besides the guess, and what it refuses."""

import json
import pickle
from collections import Counter
from dataclasses import asdict
from itertools import permutations
from random import Random

import pytest

from sobremesa.games.picas.coach import (
    DigitFact,
    Hint,
    certainties,
    remaining,
    review,
    suggest,
)
from sobremesa.games.picas.scoring import random_code
from tools.books.replay import played

CODES = ["".join(code) for code in permutations("0123456789", 3)]
CONTRADICTION = [("0123", 0, 0), ("4567", 0, 0)]


def fitting(history, easy):
    return [code for code in CODES if all(played(code, t[0], easy) == t for t in history)]


def random_games(easy):
    chance = Random(1)
    for _ in range(6):
        secret = random_code(3, chance)
        guesses = [random_code(3, chance) for _ in range(4)]
        yield [played(secret, guess, easy) for guess in [*guesses, secret]]


@pytest.mark.parametrize("easy", [False, True])
def test_counts_and_certainties_agree_with_brute_force(easy):
    for game in random_games(easy):
        for turns in range(len(game) + 1):
            secrets = fitting(game[:turns], easy)
            assert remaining(3, game[:turns]) == len(secrets)
            for digit, fact in zip("0123456789", certainties(3, game[:turns]), strict=True):
                has = {digit in secret for secret in secrets}
                places = sorted({secret.index(digit) for secret in secrets if digit in secret})
                assert fact == DigitFact(digit, has.pop() if len(has) == 1 else None, (*places,))


@pytest.mark.parametrize("easy", [False, True])
def test_a_review_agrees_with_brute_force(easy):
    def mean_left(secrets, guess):
        sizes = Counter(played(secret, guess, easy) for secret in secrets).values()
        return sum(size * size for size in sizes) / len(secrets)

    for game in random_games(easy):
        steps = review(3, game, 7)
        assert [step.code for step in steps] == [guess for guess, *_ in game]
        for turn, step in enumerate(steps):
            secrets = fitting(game[:turn], easy)
            clashes = [at for at in range(turn) if played(step.code, game[at][0], easy) != game[at]]
            assert (step.before, step.after) == (len(secrets), len(fitting(game[: turn + 1], easy)))
            assert step.coach_code == suggest(3, game[:turn], 7 - turn, easy=easy).code
            assert step.coach_expected == mean_left(secrets, step.coach_code)
            assert step.expected == mean_left(secrets, step.code)
            assert step.ruled_out_by == min(clashes, default=None)


def test_a_game_without_guesses_has_an_empty_review():
    assert review(4, [], 10, easy=True) == ()


def test_a_review_refuses_more_guesses_than_tries():
    with pytest.raises(ValueError, match=r"tries must be .* at least 2"):
        review(4, [("0123", 0, 1), ("4567", 0, 2)], 1)


def test_results_are_plain_values():
    game = [("9876543", 1, 4), ("0123456", 0, 5)]
    for result in (
        suggest(7, game[:1]),
        suggest(7, game),
        *certainties(7, game),
        *review(7, game, 7),
    ):
        assert pickle.loads(pickle.dumps(result)) == result
        assert json.dumps(asdict(result))
        assert {type(value).__module__ for value in asdict(result).values()} == {"builtins"}


def test_after_a_win_the_hint_is_the_secret():
    assert suggest(4, [("3256", 4, 0)]) == Hint("3256", 1, optimal=True)


def test_a_very_long_history_is_taken():
    assert suggest(4, [("0123", 0, 0)] * 3000).remaining == 360


@pytest.mark.parametrize(
    "history", [CONTRADICTION, [("0123", 3, 1)], [("0123", "0", ""), ("0456", "", "0")]]
)
def test_a_history_that_nothing_fits(history):
    assert remaining(4, history) == 0
    for ask in (suggest, certainties, lambda *game: review(*game, 10)):
        with pytest.raises(ValueError, match="no secret fits"):
            ask(4, history)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((0, []), "digits must be"),
        ((8, []), "digits must be"),
        ((True, []), "digits must be"),
        ((4.0, []), "digits must be"),
        ((4, None), "must be a list"),
        ((4, "0123"), "must be a list"),
        ((4, ("0123", 1, 2)), "a history holds"),
        ((4, [("0123", 1)]), "a history holds"),
        ((4, [(1234, 1, 0)]), "a history holds"),
        ((4, [("012", 1, 0)]), "wrong_length"),
        ((4, [("0113", 1, 0)]), "repeated_digit"),
        ((4, [("01２3", 1, 0)]), "not_digits"),
        ((4, [("0123", -1, 0)]), "cannot earn"),
        ((4, [("0123", 0, 5)]), "cannot earn"),
        ((4, [("0123", 1.0, 0)]), "two counts"),
        ((4, [("0123", 1, "2")]), "two counts"),
        ((4, [("0123", "0", ""), ("4567", 1, 0)]), "two strings"),
        ((4, [("0123", "4", "")]), "cannot earn"),
        ((4, [("0123", "1", "1")]), "cannot earn"),
        ((4, [], 0), "tries_left must be"),
        ((4, [], "7"), "tries_left must be"),
    ],
)
def test_malformed_arguments_are_refused_with_their_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        suggest(*arguments)
