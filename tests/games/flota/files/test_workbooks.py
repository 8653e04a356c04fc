"""`flota.xls` and `Salida.xls` are real Excel 97 workbooks that can be played again."""

import pytest
import xlrd

from sobremesa.games.flota.board import CELLS
from sobremesa.games.flota.files.fleet_reader import read_fleet
from sobremesa.games.flota.files.workbooks import Score, fleet_workbook, results_workbook
from sobremesa.games.flota.fleet import full_chart
from tests.games.flota.files.fleet_forms import INLAND, LETTERS, NUMBERS, USUAL

BATTERED = full_chart(USUAL, CELLS[:65])
SUNK = full_chart(INLAND, CELLS)


def opened(data):
    return xlrd.open_workbook(file_contents=data, formatting_info=True)


@pytest.mark.parametrize("fleet", [USUAL, INLAND])
def test_a_written_fleet_reads_back(fleet):
    data = fleet_workbook(fleet)
    assert opened(data).biff_version == 80
    assert read_fleet(data) == fleet


def test_results_have_a_labelled_sheet_per_fleet_and_then_statistics():
    scores = [Score("Begoña", 40, 29), Score("Luis", 0, 0)]
    data = results_workbook([("Begoña", BATTERED), ("Luis", SUNK)], scores)
    book = opened(data)
    assert book.sheet_names() == ["Flota de Begoña", "Flota de Luis", "Estadísticas"]
    for sheet, chart in zip(book.sheets(), (BATTERED, SUNK), strict=False):
        assert sheet.row_values(0) == ["", *LETTERS]
        assert sheet.col_values(0, 1, 11) == NUMBERS
        assert tuple(tuple(sheet.row_values(row, 1)) for row in NUMBERS) == chart
    assert [book.sheet_by_index(2).row_values(row) for row in range(3)] == [
        ["Jugador", "Tiradas", "Aciertos", "Fallos", "% de aciertos", "% de fallos"],
        ["Begoña", 40, 29, 11, 0.725, 0.275],
        ["Luis", 0, 0, 0, 0, 0],
    ]
    assert read_fleet(data) == USUAL


def test_each_symbol_has_its_own_colour():
    book = opened(results_workbook([(None, BATTERED)], []))
    cells = [book.sheet_by_name("Flota").cell(row, column) for row in NUMBERS for column in NUMBERS]
    colours = {
        (cell.value, book.colour_map[book.xf_list[cell.xf_index].background.pattern_colour_index])
        for cell in cells
    }
    assert sorted(symbol for symbol, _colour in colours) == ["*", "H", "b", "x"]
    assert len({colour for _symbol, colour in colours}) == 4


@pytest.mark.parametrize(
    "name", ["=1+1", "007", "<b>", "a/b\\c[d]:e?*", "'Ana'", "Ñ" * 200, "🚢" * 40, "1BH3", "x", " "]
)
def test_any_name_makes_legal_tabs_and_stays_text(name):
    data = results_workbook([(name, SUNK), (name.lower(), BATTERED)], [Score(name, 3, 1)])
    book = opened(data)
    tabs = book.sheet_names()
    assert len({tab.casefold() for tab in tabs}) == 3
    assert all(len(tab.encode("utf-16-le")) <= 62 and not tab.endswith("'") for tab in tabs)
    assert not set("".join(tabs)) & set("[]:\\/?*")
    cell = book.sheet_by_index(2).cell(1, 0)
    assert (cell.ctype, cell.value) == (xlrd.XL_CELL_TEXT, name)
    assert read_fleet(data) == INLAND


def test_control_codes_and_half_characters_become_spaces():
    name = "A\x00B\x1bC\ud800D"
    book = opened(results_workbook([(name, SUNK)], [Score(name, 1, 1)]))
    assert book.sheet_names()[0] == "Flota de A B C D"
    assert book.sheet_by_index(1).cell_value(1, 0) == "A B C D"
