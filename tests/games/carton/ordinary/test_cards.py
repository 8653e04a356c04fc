"""The cards of 90 and 75 balls, held to the rules as they are written."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sobremesa.games.carton.cards import Card, bits, make_cards
from sobremesa.games.carton.variant import BINGO_75, BINGO_90, Prize, with_figure

SEEDS = st.integers(0, 2**32)
COLUMNS_90 = [(1, 9), *((tens, tens + 9) for tens in range(10, 80, 10)), (80, 90)]


def numbers(rows):
    return [number for row in rows for number in row if number is not None]


@settings(max_examples=40)
@given(SEEDS, st.integers(1, 8))
def test_every_strip_has_each_of_the_90_once_on_six_proper_cards(seed, strips):
    cards = make_cards(BINGO_90, 6 * strips, Random(seed))
    assert len(cards) == 6 * strips
    for first in range(0, len(cards), 6):
        assert sorted(numbers(sum(cards[first : first + 6], ()))) == list(range(1, 91))
    for rows in cards:
        assert [(len(row), len(numbers([row]))) for row in rows] == [(9, 5)] * 3
        for squares, (low, high) in zip(zip(*rows, strict=True), COLUMNS_90, strict=True):
            column = numbers([squares])
            assert column == sorted(column)
            assert low <= column[0] <= column[-1] <= high
        assert BINGO_90.allows(rows)


@settings(max_examples=40)
@given(SEEDS, st.integers(1, 30))
def test_every_75_card_has_a_free_centre_and_its_columns_ranges(seed, size):
    cards = make_cards(BINGO_75, size, Random(seed))
    assert len(cards) == size
    for rows in cards:
        assert [len(row) for row in rows] == [5] * 5
        assert rows[2][2] is None
        assert len(set(numbers(rows))) == 24
        for index, column in enumerate(zip(*rows, strict=True)):
            assert all(15 * index < number <= 15 * index + 15 for number in numbers([column]))
        assert BINGO_75.allows(rows)


@pytest.mark.parametrize("variant", [BINGO_90, BINGO_75])
def test_a_strip_that_repeats_a_card_is_made_again(variant):
    class Stuttering(Random):
        fills = 0

    chance, fill = Stuttering(), variant.fill

    class Repeating(type(variant)):
        def fill(self, _chance):
            chance.fills += 1
            return fill(Random(chance.fills // 2))

    repeating = Repeating(variant.name, variant.letters, variant.columns)
    cards = make_cards(repeating, 18, chance)
    assert len({frozenset(numbers(rows)) for rows in cards}) == 18
    assert chance.fills > 18 // variant.strip


@pytest.mark.parametrize("variant", [BINGO_90, BINGO_75])
@given(SEEDS, st.data())
@settings(max_examples=30)
def test_a_card_with_a_square_blanked_filled_or_out_of_range_is_not_allowed(variant, seed, data):
    rows = [list(row) for row in variant.fill(Random(seed))[0]]
    row, column = (data.draw(st.integers(0, len(each) - 1)) for each in (rows, rows[0]))
    spare = next(n for n in variant.columns[column] if n not in numbers(rows))
    rows[row][column] = data.draw(st.sampled_from([None if rows[row][column] else spare, 91]))
    assert not variant.allows(tuple(map(tuple, rows)))


def test_a_90_column_must_rise():
    rows = next(
        r for r in make_cards(BINGO_90, 6, Random(1)) if any(map(all, zip(*r[:2], strict=True)))
    )
    assert not BINGO_90.allows((rows[1], rows[0], rows[2]))


@pytest.mark.parametrize(
    ("prize", "picture"),
    [
        ("l", "#.... #.... #.... #.... #####"),
        ("t", "##### ..#.. ..#.. ..#.. ..#.."),
        ("u", "#...# #...# #...# #...# #####"),
        ("h", "#...# #...# ##### #...# #...#"),
        ("x", "#...# .#.#. ..#.. .#.#. #...#"),
        ("frame", "##### #...# #...# #...# #####"),
        ("corners", "#...# ..... ..... ..... #...#"),
        ("figure", "..... .#... ..#.. ...#. ....."),
    ],
)
def test_a_figure_needs_its_squares_but_for_the_free_centre(prize, picture):
    variant = with_figure(BINGO_75, ((1, 1), (2, 2), (3, 3)))
    card = Card(1, variant.fill(Random(1))[0], variant)
    pairs = zip(sum(card.rows, ()), picture.replace(" ", ""), strict=True)
    wanted = sorted(number for number, mark in pairs if mark == "#" and number)
    assert card.nearest(Prize(prize), 0) == wanted
    assert variant.fewest(Prize(prize)) == len(wanted)


def test_two_lines_are_any_two_rows_of_one_card():
    card = Card(1, BINGO_90.fill(Random(1))[0], BINGO_90)
    drawn = bits(numbers(card.rows[::2]))
    assert [card.lacks(prize, drawn) for prize in BINGO_90.shapes] == [0, 0, 5]
    assert [BINGO_90.fewest(prize) for prize in BINGO_90.shapes] == [5, 10, 15]
    assert card.lacks(Prize.TWO_LINES, bits(numbers(card.rows[:1]))) == 5
