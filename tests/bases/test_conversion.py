"""Every ball's working in every pair of bases, and the slips that explain wrong answers."""

from itertools import permutations

import pytest

from sobremesa.bases.conversion import working
from sobremesa.bases.slips import Slip, find_slip, read_answer
from sobremesa.bases.words import ADVICE, SLIPS
from tests.games.carton.lesson.classroom import refusal_of

DIGITS = "0123456789ABCDEF"
PAIRS = list(permutations((2, 8, 10, 16), 2))


def odometer(base):
    """Spell 0 to 95 by counting, with none of the arithmetic under test."""
    numerals = list(DIGITS[:base])
    for prefix in numerals:
        if prefix != "0" and len(numerals) < 96:
            numerals += [prefix + digit for digit in DIGITS[:base]]
    return numerals


def check_places(steps, base, number):
    assert "".join(step["digit"] for step in steps) == number
    place = 1
    for step in reversed(steps):
        value = DIGITS.index(step["digit"])
        assert (step["value"], step["place"], step["product"]) == (value, place, value * place)
        place *= base
    return str(sum(step["product"] for step in steps))


def check_division(steps, base, number):
    left = int(number)
    for step in steps:
        assert 0 < left == step["dividend"] == step["quotient"] * base + step["remainder"]
        assert DIGITS[:base].index(step["digit"]) == step["remainder"]
        left = step["quotient"]
    assert left == 0
    return "".join(step["digit"] for step in reversed(steps))


def check_groups(steps, base):
    """Check that each digit stands for its whole group of bits; return the digits and the bits."""
    for step in steps:
        assert 2 ** len(step["bits"]) == base
        assert odometer(2)[DIGITS.index(step["digit"])] == (step["bits"].lstrip("0") or "0")
    return "".join(s["digit"] for s in steps), "".join(s["bits"] for s in steps).lstrip("0")


def check_expansion(steps, base, number):
    digits, bits = check_groups(steps, base)
    assert digits == number
    return bits


def check_grouping(steps, base, number):
    digits, bits = check_groups(steps, base)
    assert bits == number
    return digits


@pytest.mark.parametrize(("base", "card_base"), PAIRS)
def test_each_step_leads_from_the_ball_to_its_answer(base, card_base):
    if card_base == 10:
        expected = [("places", base, check_places)]
    elif base == 10:
        expected = [("division", card_base, check_division)]
    else:
        both = [("expansion", base, check_expansion), ("grouping", card_base, check_grouping)]
        expected = [stage for stage in both if stage[1] != 2]
    for ball in range(1, 96):
        worked, number = working(ball, base, card_base), odometer(base)[ball]
        assert worked["ball"] == number
        for stage, (method, its_base, check) in zip(worked["stages"], expected, strict=True):
            assert (stage["method"], stage["base"]) == (method, its_base)
            number = check(stage["steps"], its_base, number)
        assert number == worked["answer"] == odometer(card_base)[ball]
        assert find_slip(number, ball, base, card_base) is None


KNOWN = [
    ("25", 16, 10, "25", "read_as_decimal"),
    ("2F", 16, 10, "35", "read_as_decimal"),
    ("17", 8, 2, "10001", "read_as_decimal"),
    ("101", 2, 16, "65", "read_as_decimal"),
    ("47", 10, 16, "47", "copied"),
    ("2F", 16, 10, "2F", "copied"),
    ("2F", 16, 10, "74", "reversed"),
    ("12", 10, 2, "11", "reversed"),
    ("2F", 16, 8, "47", "left_in_decimal"),
    ("47", 10, 16, "215", "letter_as_number"),
    ("2F", 16, 10, "215", "letter_as_number"),
    ("31", 16, 2, "111", "short_groups"),
    ("101111", 2, 16, "B3", "grouped_from_left"),
    ("110100", 2, 10, "11", "read_backwards"),
    ("47", 10, 16, "57", "other_base"),
    ("47", 10, 8, "59", "foreign_digit"),
    ("2F", 16, 10, "46", None),
]


@pytest.mark.parametrize(("written", "base", "card_base", "text", "slip"), KNOWN)
def test_a_known_slip_is_recognised(written, base, card_base, text, slip):
    assert find_slip(text, int(written, base), base, card_base) == slip


def test_every_slip_has_its_words_and_a_case():
    assert set(Slip) == set(SLIPS) == set(ADVICE) == {case[-1] for case in KNOWN} - {None}


def test_case_spaces_and_leading_zeros_mean_nothing():
    assert [read_answer(text, 16) for text in (" 2f\n", "0010 1111", "000")] == [
        "2F",
        "101111",
        "0",
    ]


@pytest.mark.parametrize(
    ("text", "base", "read"),
    [
        ("0x1F", 16, "1F"),
        ("0B 0101", 2, "101"),
        ("0o17", 8, "17"),
        ("0B1", 16, "B1"),
        ("0b", 2, "B"),
    ],
)
def test_only_the_answers_own_base_has_a_prefix(text, base, read):
    assert read_answer(text, base) == read


@pytest.mark.parametrize("text", ["", " ", "-1", "4.7", "0x2F", "1_0", "٤٧", "ﬀ", "1" * 13, "=1"])
def test_what_is_no_number_is_refused(text):
    assert refusal_of(lambda: read_answer(text, 10)) == "bad_answer"
