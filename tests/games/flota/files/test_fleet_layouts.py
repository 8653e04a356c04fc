"""However a fleet is laid out, it is read exactly or refused: never shifted."""

from pathlib import Path

import pytest

from sobremesa.games.flota.files.fleet_reader import (
    Reading,
    find_fleet,
    find_fleet_file,
    read_fleet,
)
from sobremesa.games.flota.files.workbooks import Score, results_workbook
from sobremesa.games.flota.fleet import full_chart
from sobremesa.refusals import Malformed
from sobremesa.words import explain
from tests.games.flota.files.fleet_forms import (
    INLAND,
    LETTERS,
    NUMBERS,
    USUAL,
    as_csv,
    as_html,
    as_lines,
    as_xls,
    as_xlsx,
    board,
    fleet_of,
    labelled,
    moved,
    outcome,
    overlaid,
)

LAYOUTS = Path(__file__).with_name("fleet-layouts")
TITLE = [["Mi flota de 2026"]]
BLANK = board(INLAND, water="")
FROM_ZERO = list(range(10))
LEGENDS = {
    "beside": [["Leyenda"], ["x", "barco"], ["b", "agua"], ["H", "tocado"], ["*", "hundido"]],
    "words first": [["Barco", "x"], ["Agua", "b"]],
    "in a row": [["x", "barco", "b", "agua"]],
    "equals": [["x", "=", "barco"], ["b", "=", "agua"]],
    "one cell": [["x = barco, b = agua"]],
    "numbers": [[1, "barco"], [0, "agua"]],
    "underneath": [["x", "b"], ["barco", "agua"]],
    "counts": [["Portaaviones", 5, 1], ["Crucero", 3, 2], ["Submarino", 1, 4]],
}


def sentence(data):
    with pytest.raises(Malformed) as raised:
        read_fleet(data)
    return explain(raised.value)


def without_row(rows, index):
    return rows[:index] + rows[index + 1 :]


@pytest.mark.parametrize("marks", [("x", "b"), (" X ", ""), (1, 0), (1.0, "NA")], ids=str)
@pytest.mark.parametrize(
    "top", [None, LETTERS, FROM_ZERO, NUMBERS, [f"X{n}" for n in NUMBERS]], ids=lambda x: x and x[0]
)
@pytest.mark.parametrize("side", [None, NUMBERS, FROM_ZERO], ids=lambda x: x and x[0])
def test_labels_title_and_offset(marks, top, side):
    rows = overlaid(moved(labelled(board(INLAND, *marks), top, side), 3, 2), 0, 0, TITLE)
    placed = top or side or marks[1] in ("b", 0)
    for save in (as_csv, as_html, as_xls):
        assert outcome(save(rows)) == (INLAND if placed else "fleet_position_unknown")


@pytest.mark.parametrize("legend", LEGENDS)
@pytest.mark.parametrize(("down", "right"), [(0, 1), (1, 1), (-9, 11), (-8, 12)])
def test_legends(legend, down, right):
    for fleet, rows in [
        (INLAND, labelled(BLANK)),
        (INLAND, moved(board(INLAND), 1, 1)),
        (INLAND, moved(board(INLAND, 1, 0), 1, 1)),
        (USUAL, moved(board(water=""), 1, 1)),
    ]:
        assert outcome(as_csv(overlaid(rows, 11 + down, right, LEGENDS[legend]))) == fleet


def test_a_legend_never_stretches_the_marks_to_ten_by_ten():
    rows = moved(board(fleet_of("1AH1 10AH1 5HH1"), water=""), 2, 2)
    assert outcome(as_xls(overlaid(rows, 4, 11, [["x", "barco"]]))) == "fleet_position_unknown"


def test_a_lone_mark_is_ignored_only_when_clear_of_the_board():
    assert outcome(as_xls(overlaid(board(), 2, 11, [["x"], ["b"]]))) == USUAL
    assert "junto a la casilla 3J" in sentence(as_xls(overlaid(board(), 2, 10, [["x"]])))
    assert "junto a la casilla 10C" in sentence(as_xls(overlaid(labelled(BLANK), 11, 3, [["x"]])))


def test_totals_are_not_marks():
    rows = board(USUAL, 1, 0)
    rows = [[*row, sum(row)] for row in rows] + [[sum(line) for line in zip(*rows, strict=True)]]
    assert outcome(as_csv(rows)) == USUAL


@pytest.mark.parametrize("rows", [board(INLAND), labelled(BLANK), labelled(board(INLAND), side=0)])
def test_empty_rows_and_columns(rows):
    assert outcome(as_xls([line for row in rows for line in ([], row)])) == INLAND
    assert outcome(as_xls([[*row[:4], "", *row[4:]] for row in rows])) == INLAND


def test_rows_follow_their_labels_when_sorted():
    heading, *rows = labelled(BLANK)
    assert outcome(as_csv([heading, *reversed(rows)])) == INLAND
    assert outcome(as_csv([heading, *sorted(rows, key=lambda row: str(row[0]))])) == INLAND


def test_the_boards_own_labels_win_over_a_data_frames():
    rows = [[*TITLE[0], *[""] * 10], *labelled(BLANK)]
    assert outcome(as_csv(labelled(rows, range(11), range(12)))) == INLAND


def test_a_heading_typed_without_a_corner():
    for top in (LETTERS, FROM_ZERO):
        assert outcome(as_lines([top, *labelled(board(INLAND), top=None)])) == INLAND


def test_empty_water_alone_on_the_sheet_counts_from_a1():
    assert outcome(as_xls(BLANK)) == INLAND
    assert outcome(b"\n" + as_csv(BLANK)) == INLAND
    assert outcome(as_xls(moved(BLANK, 3, 0))) == "fleet_position_unknown"
    assert outcome(as_xls(overlaid(BLANK, 0, 0, TITLE))) == "fleet_position_unknown"


def test_a_web_page_has_no_a1_unless_it_is_ten_by_ten():
    assert outcome(as_html(BLANK)) == INLAND
    assert outcome(as_html([row[1:9] for row in BLANK[1:8]])) == "fleet_position_unknown"


@pytest.mark.parametrize("gap", ["", " ", "  ", ";", ", ", "\t"])
@pytest.mark.parametrize("rows", [board(INLAND), board(INLAND, 1, 0)], ids=["xb", "10"])
def test_rows_packed_into_cells(rows, gap):
    lines = [gap.join(map(str, row)) for row in rows]
    assert outcome(as_xls(TITLE + moved([[line] for line in lines], 1, 2))) == INLAND
    assert outcome(as_xls(labelled([[line] for line in lines], top=None))) == INLAND
    assert outcome(as_xls([["\n".join(lines)]])) == INLAND
    assert outcome(as_csv([[line] for line in lines])) == INLAND


def test_blank_water_typed_under_a_heading():
    rows = [[f"{row[0]:>2}", *(text or " " for text in row[1:])] for row in labelled(BLANK)]
    text = "\n".join(" ".join(row).rstrip() for row in rows) + "\n\nx = barco\n"
    assert outcome(text.encode()) == INLAND


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (as_xls(without_row(board(), 2)), "fleet_board_size"),
        (as_xls([*board(), ["b"] * 10]), "fleet_board_size"),
        (as_xls([*board(), [], ["b"] * 10]), "fleet_board_size"),
        (as_xls([row[:9] for row in board()]), "fleet_board_size"),
        (as_xls([row[:5] for row in board()[:5]]), "fleet_board_size"),
        (as_xls(without_row(labelled(board(), side=None), 3)), "fleet_board_size"),
        (as_xls(without_row(labelled(BLANK), 3)), "fleet_row_labels"),
        (as_xls(labelled(BLANK, side=[1, 2, 3, 4, 5, 5, 7, 8, 9, 10])), "fleet_row_labels"),
        (as_xls([[*row[:3], *row[4:]] for row in labelled(BLANK)]), "fleet_column_labels"),
        (as_xls(labelled([[], *board(water="")], side=range(1, 12))), "fleet_row_labels"),
        (as_xls(labelled(BLANK, NUMBERS, LETTERS)), "fleet_labels_swapped"),
        (as_xls(overlaid(board(), 4, 0, [["", *board()[4]]])), "fleet_mark_outside"),
        (
            as_lines([row[1:] if n == 4 else row for n, row in enumerate(board())]),
            "fleet_row_short",
        ),
        (as_csv(board()).replace(b"b;b;b;x;b;", b"b;b;x;b;", 1), "fleet_row_short"),
        (as_lines(board(water=" ")), "fleet_position_unknown"),
        (as_xls(board(fleet_of(""))), "fleet_without_ships"),
        (as_xls(overlaid(board(), 0, 0, [["x", "x"]])), "ship_bends"),
        (as_xls(overlaid(BLANK, 1, 0, [["x"]])), "ship_too_long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_faulty_boards(data, code):
    assert outcome(data) == code


def test_an_unknown_symbol_is_named_on_the_board_and_on_the_sheet():
    rows = overlaid(board(), 2, 4, [["z"]])
    assert "3E (celda AC7 de la hoja) tiene «z»" in sentence(as_xls(moved(rows, 4, 24)))
    assert "3E tiene «z»" in sentence(as_lines(rows))
    assert "3E tiene «z»" in sentence(as_lines(rows, gap=""))
    assert "3E (celda E3" in sentence(as_xls(overlaid(BLANK, 2, 4, [["z"]])))
    assert "1A (celda A1 de la hoja) tiene «~»" in sentence(as_xls(board(water="~")))
    assert "«?[2J»" in sentence(as_csv(overlaid(board(), 2, 4, [["\x1b[2J"]])))


def test_the_first_sheet_that_holds_a_fleet_is_used():
    for first in (
        [["Escribe los barcos así:"], ["1BH3"]],
        [["x"]],
        LEGENDS["beside"],
        labelled(board(fleet_of(""))),
        [row[:5] for row in board()[:5]],
    ):
        assert outcome(as_xls(first, board(INLAND), board())) == INLAND


def test_a_long_table_on_the_first_sheet_does_not_use_up_the_limits():
    roster = [[f"Nombre y apellidos {number}", "quinto curso", 7] for number in range(2000)]
    assert outcome(as_xls(roster, board())) == USUAL


def test_a_faulty_fleet_is_not_swapped_for_the_next_sheets():
    assert outcome(as_xls(overlaid(board(), 2, 3, [["x"]]), board())) == "ships_touch"
    assert outcome(as_xls(board()[:9], board())) == "fleet_board_size"


@pytest.mark.parametrize("rows", [board, lambda fleet: labelled(board(fleet, water=""))])
def test_of_two_boards_on_a_sheet_the_first_is_used(rows):
    assert outcome(as_xls([*rows(INLAND), [], *rows(USUAL)])) == INLAND
    assert outcome(as_xls(overlaid(rows(INLAND), 0, 12, rows(USUAL)))) == INLAND


SHIPS = USUAL.notation
APART = [[ship[:-3], *ship[-3:]] for ship in SHIPS]


@pytest.mark.parametrize(
    "data",
    [
        ", ".join(SHIPS).lower().encode(),
        str(list(SHIPS)).encode(),
        as_xls([SHIPS[:4], SHIPS[4:8], SHIPS[8:]]),
        as_lines(APART),
        as_csv([["fila", "columna", "sentido", "longitud"], *APART]),
        as_xls(
            [[int(r), c, {"H": "horizontal", "V": "Vertical"}[d], int(n)] for r, c, d, n in APART]
        ),
        as_lines([[f"{number}.", ship] for number, ship in enumerate(SHIPS, 1)]),
        as_lines([["Este barco de mi flota va en", ship] for ship in SHIPS]),
        as_lines([["Flota 10x10 de 3B, por ejemplo 1BH3"], ["# 3AH2"], *zip(SHIPS, strict=True)]),
        as_xls(overlaid([[ship] for ship in SHIPS], 0, 3, LEGENDS["beside"])),
    ],
    ids=range(10),
)
def test_ship_lists(data):
    assert outcome(data) == USUAL


@pytest.mark.parametrize(
    ("slip", "code"),
    [
        ("6AX5", "bad_ship"),
        ("6A5", "bad_ship"),
        ("6AV", "bad_ship"),
        ("AV5", "bad_ship"),
        ("6V5", "bad_ship"),
        ("6AVS", "bad_ship"),
        ("6A", "bad_ship"),
        ("6AVV5", "bad_ship"),
        ("6ÑV5", "bad_ship"),
        ("6 A X 5", "bad_ship"),
        ("6;A;;5", "bad_ship"),
        ("A6V5", "row_first"),
        ("K6V5", "bad_ship"),
        ("6KV5", "cell_off_board"),
        ("7AV5", "ship_off_board"),
        ("5AV6", "ship_length"),
        ("4FH4", "ships_overlap"),
    ],
)
def test_a_mistyped_ship_is_refused_not_skipped(slip, code):
    assert outcome("\n".join([*SHIPS[1:5], slip, *SHIPS[5:]]).encode()) == code


def test_a_short_list_is_a_fleet():
    assert outcome(b"Mi flota\n1BH3\n") == fleet_of("1BH3")


@pytest.mark.parametrize(
    "name", ["boxed-letters-on-top.txt", "x-dots.txt", "workbook-at-root.xlsx"]
)
def test_layouts_that_people_make(name):
    assert find_fleet_file(LAYOUTS / name) == Reading(USUAL, None)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("list-singles-no-dir.txt", "«1C» es un barco incompleto"),
        ("list-A1-H-5.txt", "lista de barcos, pero no entiendo «A6 V 5»"),
        ("list-len-first.csv", "lista de barcos, pero no entiendo «5 6 A V»"),
        ("sizes-0.csv", "1G (celda G1 de la hoja) tiene «2»"),
        ("B-barco-empty.csv", "la b significa agua"),
    ],
)
def test_layouts_that_are_refused_for_their_own_cause(name, cause):
    assert cause in sentence((LAYOUTS / name).read_bytes())


@pytest.mark.parametrize(
    "lines",
    [
        ["Lancha: 1C", *SHIPS[:8]],
        [*SHIPS[:8], "9. 1C"],
        [*SHIPS[:8], "Submarino;1;C"],
        [*SHIPS[:4], "Pequeño: C1", *SHIPS[4:8]],
        [*SHIPS[:8], "Peque: 1C", "Peque: 2A", "Peque: 2E"],
        [", ".join([*SHIPS[:8], "1C"])],
        [f"Este barco de mi flota va en {ship}" for ship in (*SHIPS[:8], "1C", SHIPS[-1])],
    ],
    ids=range(7),
)
def test_a_lone_cell_among_ships_is_not_skipped(lines):
    assert outcome("\n".join(lines).encode()) == "ship_incomplete"


def test_a_class_in_a_title_is_not_a_ship():
    assert outcome(b"Flota de 3B\n1BH3\n5AV2\nAna, de 3B") == fleet_of("1BH3 5AV2")


@pytest.mark.parametrize("gap", ["", " ", ";"])
def test_dots_are_water_and_other_symbols_are_named(gap):
    assert outcome(as_lines(board(INLAND, water="."), gap)) == INLAND
    assert "tiene «-»" in sentence(as_lines(board(INLAND, water="-"), gap))


@pytest.mark.parametrize(("bar", "rule"), [("|", "+---"), ("│", "┼───")])
def test_a_boxed_board_is_not_shifted(bar, rule):
    rows = [bar + "".join(f" {text or ' '} {bar}" for text in row) for row in BLANK]
    lines = [f"{number:<3}{row}\n   {rule * 10}" for number, row in enumerate(rows, 1)]
    assert outcome("\n".join(["     " + "   ".join(LETTERS), *lines]).encode()) == INLAND
    assert outcome("\n".join(rows).encode()) in (INLAND, "fleet_position_unknown")


def test_of_two_fleets_the_note_names_the_one_that_was_read():
    boards = [("María de los Ángeles", full_chart(INLAND, ())), ("Luis", full_chart(USUAL, ()))]
    scores = [Score("Luis", 1, 0)]
    reading = find_fleet(results_workbook(boards, scores))
    assert reading.fleet == INLAND
    assert "la hoja «Flota de María de los Ángeles»" in reading.note
    assert find_fleet(results_workbook(boards[:1], scores)) == Reading(INLAND, None)
    assert "«Sheet1»" in find_fleet(as_xlsx(TITLE, board(INLAND), board())).note


@pytest.mark.parametrize("rows", [board, lambda fleet: labelled(board(fleet, water=""))])
def test_two_boards_on_a_sheet_are_noted(rows):
    for both in ([*rows(INLAND), [], *rows(USUAL)], overlaid(rows(INLAND), 0, 12, rows(USUAL))):
        assert "el primer tablero" in find_fleet(as_xls(both)).note


def test_what_follows_the_fleet_refuses_nothing_and_a_copy_is_no_second_fleet():
    crowded = [["texto"] * 100] * 201
    for later in (crowded, board()[:9], board(INLAND), labelled(board(fleet_of("")))):
        assert find_fleet(as_xls(board(INLAND), later)) == Reading(INLAND, None)
