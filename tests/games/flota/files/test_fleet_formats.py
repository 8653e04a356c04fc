"""Every format gives the same fleet, and files that are not fleet files are refused by name."""

import codecs
import json
import os
import quopri
import subprocess
import sys

import pytest

from sobremesa.games.flota.files.fleet_reader import MAX_FILE_BYTES, read_fleet, read_fleet_file
from sobremesa.refusals import Malformed, Missing, Refusal, TooLarge
from sobremesa.words import explain
from tests.games.flota.files.fleet_forms import (
    EXAMPLES,
    EXPORTS,
    INLAND,
    USUAL,
    as_csv,
    as_html,
    as_lines,
    as_xls,
    as_xlsx,
    board,
    fleet_of,
    labelled,
    outcome,
    overlaid,
    parts_of,
    zipped,
)

EXPECTED = json.loads((EXAMPLES / "expected.json").read_text(encoding="utf-8"))
CAUSES = {
    "touching-at-a-corner.xls": "ships_touch",
    "unknown-symbol.xls": "fleet_unknown_symbol_at",
    "nine-rows.xls": "fleet_board_size",
    "ambiguous-position.xls": "fleet_position_unknown",
    "empty.xls": "fleet_file_empty",
    "cut-short.xls": "fleet_file_damaged",
}
TITLED = [["Posición de Begoña"], *labelled(board(INLAND, water=""))]


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - CAUSES.keys()))
def test_example_is_read(name):
    fleet = read_fleet_file(EXAMPLES / name)
    assert list(fleet.notation) == EXPECTED[name]["ships"]
    assert fleet.regulation == EXPECTED[name]["regulation"]


@pytest.mark.parametrize("name", CAUSES)
def test_example_is_refused_quietly_with_its_cause_and_cell(name, capfd):
    with pytest.raises(Malformed) as raised:
        read_fleet_file(EXAMPLES / name)
    assert raised.value.code == CAUSES[name]
    assert all(cell in explain(raised.value) for cell in EXPECTED[name]["names_one_of"])
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("path", sorted(EXPORTS.iterdir()), ids=lambda path: path.name)
def test_what_r_pandas_and_libreoffice_wrote(path):
    assert read_fleet_file(path) == INLAND


@pytest.mark.parametrize("delimiter", ";,\t|")
@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "cp1252", "mac-roman", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_encodings_and_delimiters(encoding, delimiter):
    assert outcome(as_csv(TITLED, delimiter, encoding)) == INLAND


@pytest.mark.parametrize("ending", [b"\n", b"\r", b"\r\r\n", b"\n\n"])
def test_line_endings_shift_nothing(ending):
    assert outcome(as_csv(board(INLAND, water="")).replace(b"\r\n", ending)) == INLAND


@pytest.mark.parametrize("delimiter", ";:")
def test_a_declared_delimiter_is_not_a_row(delimiter):
    rows = as_csv(board(INLAND, water="")[:8], delimiter)
    assert outcome(codecs.BOM_UTF8 + f"sep={delimiter}\r\n".encode() + rows) == INLAND


@pytest.mark.parametrize("water", ["0,0", ""])
@pytest.mark.parametrize("delimiter", ";\t,")
def test_decimal_commas(delimiter, water):
    assert outcome(as_csv(board(INLAND, "1,0", water), delimiter)) == INLAND


def test_exponents():
    rows = labelled(board(INLAND, 1, 0))
    assert outcome(as_csv([rows[0], *([f"{n:.2E}" for n in row] for row in rows[1:])])) == INLAND


def test_excels_web_page_with_runs_of_empty_cells():
    page = as_html(TITLED).replace(
        b"<td></td>" * 3, b"<td colspan=3 style='mso-ignore:colspan'></td>"
    )
    page = page.replace(b"<td></td>", b"<td class=xl65>&nbsp;</td>").replace(
        b"</table>", b"<![if supportMisalignedColumns]><tr><td></td></tr><![endif]></table>"
    )
    page = b"<html><!--[if gte mso 9]><xml><x:ExcelWorkbook/></xml><![endif]-->" + page
    assert outcome(page) == INLAND
    assert outcome(b"MIME-Version: 1.0\n\n" + quopri.encodestring(b"<frameset>" + page)) == INLAND


def test_a_web_page_may_nest_tables_omit_end_tags_or_have_no_table():
    table = as_html(board()).replace(b"</td>", b"").replace(b"</tr>", b"")
    assert outcome(b"<table><tr><td>Flota<td>" + table + b"</table>") == USUAL
    assert outcome(table.replace(b"</table>", b"</html>")) == USUAL
    assert outcome(b"<html><pre>" + as_lines(board()) + b"</pre>") == USUAL


def test_xml_2003_with_indexes_and_spans():
    assert outcome(
        b"""<?xml version="1.0"?><Workbook xmlns:ss="urn:x"><Worksheet><Table>
        <Row ss:Span="1"/>
        <Row><Cell ss:Index="2" ss:MergeAcross="2"><Data>x</Data></Cell>
             <Cell/><Cell><Data ss:Type="Number">1</Data></Cell></Row>
        <Row ss:Index="7"><Cell><Data>x</Data></Cell></Row>
        </Table></Worksheet></Workbook>"""
    ) == fleet_of("3BH3 3FH1 7AH1")


@pytest.mark.parametrize("save", [as_xls, as_xlsx])
def test_a_ship_drawn_as_one_merged_cell_keeps_its_length(save):
    rows = overlaid(labelled(board(fleet_of("9AH1"), water="")), 2, 2, [["x", "", "", "", "", "x"]])
    data = save(rows, merged=[(2, 2, 2, 5), (2, 4, 7, 7)])
    assert outcome(data) == fleet_of("2BH4 2GV3 9AH1")


def test_an_archive_with_windows_paths():
    parts = parts_of(as_xlsx(board()))
    assert outcome(zipped({name.replace("/", "\\"): parts[name] for name in parts})) == USUAL


def test_a_formula_that_was_never_calculated_is_not_water():
    assert outcome(as_xlsx(overlaid(board(), 0, 2, [['="x"']]))) == "fleet_unknown_symbol_at"


def locked_xls():
    data = as_xls(board())
    interface_header = b"\xe1\x00\x02\x00"
    return data.replace(interface_header, b"\x2f\x00\x02\x00", 1)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b" \r\n\t", "fleet_file_empty"),
        (codecs.BOM_UTF16_LE, "fleet_file_empty"),
        (b"%PDF-1.7\n", "fleet_file_unknown_kind"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "fleet_file_unknown_kind"),
        (zipped({"word/document.xml": "<a/>"}), "fleet_file_unknown_kind"),
        (locked_xls(), "fleet_file_protected"),
        (
            zipped({"content.xml": "?", "META-INF/manifest.xml": "<m><m:encryption-data/></m>"}),
            "fleet_file_protected",
        ),
        (as_xlsx(board())[:-200], "fleet_file_damaged"),
        (zipped(parts_of(as_xlsx(board())) | {"xl/workbook.xml": "<a"}), "fleet_file_damaged"),
        (as_html(TITLED)[:-400], "fleet_file_damaged"),
        (b"<html><frameset><frame src=flota_archivos/sheet001.htm>", "fleet_file_frames"),
        (as_csv([["aprobado"], [1], [0], [1], [0]]), "fleet_not_found"),
        (b"Querida abuela:\nte escribo desde el mar.\n", "fleet_not_found"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_fleet_file(data, code):
    assert outcome(data) == code


def test_paths_that_cannot_be_read(tmp_path):
    def refusal(path):
        with pytest.raises(Refusal) as raised:
            read_fleet_file(path)
        assert explain(raised.value)
        return type(raised.value), raised.value.code

    large = tmp_path / "large.csv"
    large.write_bytes(b"\n" * (MAX_FILE_BYTES + 1))
    assert refusal(large) == (TooLarge, "fleet_file_too_large")
    assert refusal(tmp_path) == (Malformed, "fleet_file_is_folder")
    for path in (tmp_path / "flota.xls", large / "flota.xls", tmp_path / "a\0b"):
        assert refusal(path) == (Missing, "file_missing")
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        assert refusal(tmp_path / "pipe") == (Malformed, "fleet_file_unreadable")


def test_the_sample_fleet_is_regulation():
    assert read_fleet((EXAMPLES.parents[4] / "flota.xls").read_bytes()).regulation


def test_text_loads_no_spreadsheet_library():
    script = (
        "import sys; from sobremesa.games.flota.files import fleet_reader;"
        "fleet_reader.read_fleet(b'1BH3');"
        "print({'xlrd', 'openpyxl', 'defusedxml'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["1BH3", "1BH3\n", "1BH3\r\n", "1BH3, 5AV2"])
def test_a_file_too_short_for_statistics_is_still_read(text, encoding):
    assert read_fleet(text.encode(encoding)).notation == tuple(text.strip().split(", "))
