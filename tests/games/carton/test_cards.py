"""Cards, bases, prizes and the notation for ranges."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sobremesa.bases import spell
from sobremesa.games.carton.cards import (
    bits,
    make_cards,
    number_cards,
    parse_numbers,
    write_numbers,
)
from sobremesa.games.carton.coach import forecast
from sobremesa.games.carton.variant import CARTON, Prize
from sobremesa.refusals import Malformed

RANGES = [(1, 15), (16, 31), (32, 47), (48, 63), (64, 79), (80, 95)]


@settings(max_examples=25)
@given(st.integers())
def test_a_set_has_100_different_cards_filled_from_each_columns_range(seed):
    cards = make_cards(CARTON, 100, Random(seed))
    assert len({frozenset(sum(rows, ())) for rows in cards}) == len(cards) == 100
    columns = [list(zip(*rows, strict=True)) for rows in cards]
    for card in columns:
        for column, (low, high) in zip(card, RANGES, strict=True):
            assert len(set(column)) == len(column) == 6
            assert all(low <= number <= high for number in column)
    assert sum(list(column) == sorted(column) for card in columns for column in card) < 12


@pytest.mark.parametrize(
    ("base", "ranges"),
    [
        (10, "1-15 16-31 32-47 48-63 64-79 80-95"),
        (8, "1-17 20-37 40-57 60-77 100-117 120-137"),
        (16, "1-F 10-1F 20-2F 30-3F 40-4F 50-5F"),
    ],
)
def test_the_columns_in_each_base(base, ranges):
    assert " ".join(f"{spell(c[0], base)}-{spell(c[-1], base)}" for c in CARTON.columns) == ranges


@given(st.sampled_from(CARTON.balls), st.sampled_from([2, 8, 10, 16]))
def test_a_spelling_reads_back_as_its_ball(ball, base):
    assert int(spell(ball, base), base) == ball
    assert ball in CARTON.columns["CARTON".index(CARTON.letter(ball))]


def test_the_letter_is_set_apart():
    assert (CARTON.call(10, 16), CARTON.call(64, 8)) == ("C · A", "O · 100")


def test_what_a_card_lacks_for_each_prize():
    card = number_cards(CARTON, make_cards(CARTON, 100, Random(1)))[0]
    top_row = bits(card.rows[0])
    assert {str(prize): card.lacks(prize, top_row) for prize in CARTON.shapes} == {
        "line": 0,
        "row": 0,
        "column": 5,
        "diagonal": 5,
        "corners": 2,
        "x": 10,
        "frame": 14,
        "full": 30,
    }
    assert card.nearest(Prize.LINE, top_row) == list(card.rows[0])


@given(st.sets(st.integers(1, 100)))
def test_numbers_are_read_as_they_are_written(numbers):
    assert parse_numbers(write_numbers(numbers), 100) == tuple(sorted(numbers))


def test_ranges_as_people_type_them():
    assert parse_numbers(" 7 – 9;1,  3 3 ", 100) == (1, 3, 7, 8, 9)


@pytest.mark.parametrize(
    "text",
    [
        *("1 a 3", "Del 1 al 3.", "1, 2 y 3", "1 to 3", "from 1 to 2, and 3", "1a3", "1..3"),
        *("desde el 1 hasta el 3", "cartones del 1 al 2 y el 3"),
        *(f"1{dash}3" for dash in "‐‑‒–—―−－"),
    ],
)
def test_ranges_in_words_and_with_any_dash(text):
    assert parse_numbers(text, 100) == (1, 2, 3)


@pytest.mark.parametrize(
    "text",
    [
        "del",
        "y",
        "1 a",
        "al 60",
        "entre 1 y 60",
        "0",
        "101",
        "9-7",
        "1-2-3",
        "-4",
        "a",
        "1.5",
        "٣",
        "9" * 5000,
    ],
)
def test_a_wrong_range_is_refused(text):
    with pytest.raises(Malformed):
        parse_numbers(text, 100)


@pytest.mark.parametrize(
    ("prize", "cards", "balls", "tie"),
    [
        ("full", 100, 85.357, 0.2277),
        ("row", 100, 32.691, 0.0948),
        ("column", 100, 34.679, 0.2331),
        ("diagonal", 100, 38.569, 0.0768),
        ("line", 100, 29.17, 0.133),
        ("corners", 100, 31.73, 0.192),
        ("full", 30, 87.57, None),
        ("row", 30, 39.16, None),
        ("corners", 1, 96 * 4 / 5, 0),  # The last of 4 given balls among 95.
    ],
)
def test_the_forecast_agrees_with_the_known_figures(prize, cards, balls, tie):
    (found,) = forecast(CARTON, (Prize(prize),), cards)
    assert found.balls == pytest.approx(balls, abs=0.2)
    assert tie is None or found.tie == pytest.approx(tie, abs=0.01)
