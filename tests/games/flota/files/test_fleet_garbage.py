"""Whatever the bytes, the reader gives a fleet or a refusal that can be explained."""

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from sobremesa.games.flota.files.fleet_reader import MAX_FILE_BYTES
from sobremesa.games.flota.fleet import Fleet
from sobremesa.games.flota.words import REFUSALS
from tests.games.flota.files.costly_files import CASES
from tests.games.flota.files.fleet_forms import (
    EXAMPLES,
    EXPORTS,
    INLAND,
    LETTERS,
    NUMBERS,
    as_csv,
    as_html,
    as_lines,
    board,
    labelled,
    moved,
    outcome,
    overlaid,
    parts_of,
    zipped,
)

REAL = [path.read_bytes() for folder in (EXAMPLES, EXPORTS) for path in sorted(folder.iterdir())]
ARCHIVES = [parts_of(data) for data in REAL if data.startswith(b"PK")]
STARTS = [b"", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", b"PK\3\4", b"\xff\xfe", b"<table>", b"sep="]
TEXTS = [
    "",
    " ",
    "x",
    "b",
    "H",
    0,
    1,
    7,
    "A",
    "z",
    "agua",
    "NA",
    "1BH3",
    "x b x b x",
    '"',
    "²",
    "\n",
]

edits = st.lists(
    st.tuples(st.integers(0, 9999), st.integers(0, 12), st.binary(max_size=4)), max_size=5
)
quick = settings(max_examples=100, deadline=None, database=None)


def mutated(data, changes):
    data = bytearray(data)
    for where, dropped, added in changes:
        start = len(data) * where // 10_000
        data[start : start + (len(added) if dropped % 2 else dropped)] = added
    return bytes(data)


def assert_fleet_or_refusal(data):
    result = outcome(data)
    assert len(result) > 0 if isinstance(result, Fleet) else result in REFUSALS


@seed(1)
@quick
@given(st.sampled_from(STARTS), st.binary(max_size=600))
def test_garbage(start, rest):
    assert_fleet_or_refusal(start + rest)


@seed(2)
@quick
@given(st.integers(0, len(REAL) - 1), edits)
def test_mutated_files(index, changes):
    assert_fleet_or_refusal(mutated(REAL[index], changes))


@seed(3)
@quick
@given(st.integers(0, len(ARCHIVES) - 1), edits)
def test_mutated_sheets_inside_archives(index, changes):
    parts = ARCHIVES[index]
    sheets = [name for name in parts if name.endswith(("content.xml", "sheet1.xml"))]
    assert_fleet_or_refusal(
        zipped(parts | {name: mutated(parts[name], changes) for name in sheets})
    )


@seed(4)
@quick
@given(
    st.sampled_from([None, LETTERS]),
    st.sampled_from([None, NUMBERS]),
    st.sampled_from([as_csv, as_html, as_lines]),
    st.lists(st.tuples(st.integers(0, 15), st.integers(0, 15), st.sampled_from(TEXTS)), max_size=6),
)
def test_scribbles_around_a_board_never_shift_it(top, side, save, scribbles):
    rows = moved(labelled(board(INLAND), top, side), 2, 2)
    for row, column, text in scribbles:
        if not (2 <= row < 12 + bool(top) and 2 <= column < 12 + bool(side)):
            rows = overlaid(rows, row, column, [[text]])
    result = outcome(save(rows))
    assert result == INLAND or isinstance(result, str)


@pytest.mark.parametrize("name", CASES)
def test_costly_files_end_within_the_limits(name):
    make, result = CASES[name]
    data = make()
    assert len(data) <= MAX_FILE_BYTES
    assert outcome(data) == result
