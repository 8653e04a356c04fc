"""Properties of codes, clues and answers."""

from itertools import permutations, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sobremesa.games.picas.scoring import MAX_DIGITS, parse_answer, parse_code, random_code, score
from sobremesa.refusals import Malformed
from tests.games.picas.sitting import refusal_of

DIGITS = "0123456789"
orders = st.permutations(DIGITS).map("".join)
pairs = st.builds(lambda a, b, n: (a[:n], b[:n]), orders, orders, st.integers(1, MAX_DIGITS))


def counts(secret, guess):
    return score(secret, guess).told(easy=False)


def test_the_examples_in_the_rules():
    assert counts("3256", "3987") == (1, 0)
    assert counts("3256", "9873") == (0, 1)
    assert score("3256", "6523").told(easy=True) == ("", "6523")


@given(pairs)
def test_fijas_and_picas_share_out_the_common_digits(pair):
    secret, guess = pair
    clue = score(secret, guess)
    assert sorted(clue.fija_digits + clue.pica_digits) == sorted(set(secret) & set(guess))
    assert all(secret.index(d) == guess.index(d) for d in clue.fija_digits)
    assert all(secret.index(d) != guess.index(d) for d in clue.pica_digits)


@given(pairs)
def test_digits_are_named_in_the_order_of_the_guess(pair):
    secret, guess = pair
    for named in score(secret, guess).told(easy=True):
        assert list(named) == sorted(named, key=guess.index)


@given(pairs)
def test_only_the_secret_is_all_fijas(pair):
    secret, guess = pair
    assert counts(secret, secret) == (len(secret), 0)
    assert (score(secret, guess).fijas == len(secret)) == (secret == guess)


@given(pairs, orders)
def test_counts_survive_swapping_mirroring_and_renaming(pair, renamed):
    secret, guess = pair
    renaming = str.maketrans(DIGITS, renamed)
    assert counts(secret, guess) == counts(guess, secret) == counts(secret[::-1], guess[::-1])
    assert counts(secret, guess) == counts(secret.translate(renaming), guess.translate(renaming))


@given(pairs, st.booleans())
def test_a_true_answer_is_always_accepted(pair, easy):
    secret, guess = pair
    told = score(secret, guess).told(easy=easy)
    assert parse_answer(guess, *told, easy=easy) == told


@pytest.mark.parametrize("digits", range(1, 7))
def test_an_answer_is_accepted_exactly_when_some_secret_earns_it(digits):
    guess = DIGITS[:digits]
    earned = {counts(secret, guess) for secret in permutations(DIGITS, digits)}
    for answer in set(product(range(-1, digits + 2), repeat=2)) - earned:
        with pytest.raises(Malformed, match="impossible_answer"):
            parse_answer(guess, *answer, easy=False)
    assert all(parse_answer(guess, *answer, easy=False) == answer for answer in earned)


@pytest.mark.parametrize(
    ("fijas", "picas", "easy", "code"),
    [
        ("0", "0", True, "impossible_answer"),
        ("00", "", True, "impossible_answer"),
        ("9", "", True, "impossible_answer"),
        ("012", "3", True, "impossible_answer"),
        (1, 0, True, "answer_needs_digits"),
        ("1", 0, False, "answer_needs_counts"),
    ],
)
def test_a_senseless_answer_is_refused(fijas, picas, easy, code):
    assert refusal_of(lambda: parse_answer("0123", fijas, picas, easy=easy)) == code


@given(st.text(DIGITS + " x٣²", max_size=6))
def test_a_code_is_exactly_its_number_of_distinct_digits(text):
    bare = text.replace(" ", "")
    if len(bare) == len(set(bare) & set(DIGITS)) == 3:
        assert parse_code(text, 3) == bare
    else:
        assert refusal_of(lambda: parse_code(text, 3))


def test_every_code_can_be_drawn_even_with_a_leading_zero():
    chance = Random(1)
    drawn = {random_code(2, chance) for _ in range(2000)}
    assert drawn == set(map("".join, permutations(DIGITS, 2)))


@pytest.mark.parametrize("text", ["1,2,3,4", "1-2-3-4", " 1, 2, 3, 4", "1 – 2 — 3;4", "1.234"])
def test_separators_between_digits_are_ignored(text):
    assert parse_code(text, 4) == "1234"


@pytest.mark.parametrize("text", ["-1234", "1,,2,3,4", "1+2+3+4"])
def test_other_signs_are_not(text):
    assert refusal_of(lambda: parse_code(text, 4)) == "not_digits"
