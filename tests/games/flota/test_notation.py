"""Cells and ships as they are written: what is read, and that garbage gives only refusals."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from sobremesa.games.flota.board import CELLS, LONGEST, SIZE, Cell, Ship
from sobremesa.refusals import Malformed
from sobremesa.words import explain

cells = st.sampled_from(CELLS)
near_misses = st.from_regex(r"\s?-?\d{0,4}[A-Kaıß]?[HVhx]?\d{0,4}", fullmatch=True)
garbage = st.text() | st.text("0123456789ABHJKVhv {}\0\ud800") | near_misses


def carelessly(text, spaces):
    return spaces + spaces.join(text.lower()) + spaces


@pytest.mark.parametrize(
    ("text", "covered"),
    [("1BH3", "1B 1C 1D"), ("2DV2", "2D 3D"), ("10AH2", "10A 10B"), ("1HH2", "1H 1I")],
)
def test_a_ship_extends_right_or_down(text, covered):
    assert " ".join(map(str, Ship.parse(text).cells)) == covered


@given(cells, st.text(" \t\xa0", max_size=2))
def test_a_cell_is_read_back_in_any_case_and_spacing(cell, spaces):
    assert Cell.parse(str(cell)) == Cell.parse(carelessly(str(cell), spaces)) == cell


@pytest.mark.parametrize("mark", [*"-,.;:/", *"\u2010\u2011\u2013\u2014\u2212\uff0d", " - ", ", "])
def test_the_parts_of_a_cell_or_a_ship_may_be_parted(mark):
    assert str(Cell.parse(f"10{mark}a")) == "10A"
    for parts in (["1", "B", "H", "3"], ["1b", "h3"], ["1", "BH3"]):
        assert str(Ship.parse(mark.join(parts))) == "1BH3"
    with pytest.raises(Malformed, match="row_first"):
        Cell.parse(f"A{mark}1")
    for other in (f"1{mark}0A", f"{mark}1A", f"1A{mark}2A"):
        with pytest.raises(Malformed, match="bad_cell"):
            Cell.parse(other)


@given(cells)
def test_a_cell_written_backwards_is_told_its_right_form(cell):
    with pytest.raises(Malformed, match="row_first") as refused:
        Cell.parse(str(cell)[-1] + str(cell)[:-1])
    assert refused.value.details == {"cell": str(cell)}


@given(cells, st.sampled_from("HV"), st.integers(1, LONGEST), st.text(" ", max_size=2))
def test_a_ship_is_read_back_exactly_when_it_fits(bow, direction, length, spaces):
    text = carelessly(f"{bow}{direction}{length}", spaces)
    if (bow.row if direction == "V" else bow.column) + length > SIZE:
        with pytest.raises(Malformed, match="ship_off_board"):
            Ship.parse(text)
    else:
        assert str(Ship.parse(text)) == f"{bow}{direction if length > 1 else 'H'}{length}"


@pytest.mark.parametrize("kind", [Cell, Ship])
@given(text=garbage)
@example(text="٧C")
@example(text="1AH0")
@example(text="9" * 5000 + "AH1")
def test_garbage_is_read_or_refused_in_a_short_sentence(kind, text):
    try:
        read = kind.parse(text)
    except Malformed as refusal:
        sentence = explain(refusal)
    else:
        assert kind.parse(str(read)) == read
        return
    assert sentence.isprintable()
    assert len(sentence) < 150
