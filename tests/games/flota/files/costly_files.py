"""Small files that would cost an unguarded reader minutes or gigabytes.

The tests check how each one ends, and `benchmarks.fleet_files` measures it.
"""

import io
import struct

from xlwt.CompoundDoc import XlsDoc

from sobremesa.games.flota.files.fleet_reader.limits import (
    MAX_CELLS,
    MAX_FILE_BYTES,
    MAX_PIECES,
    MEGABYTE,
)
from tests.games.flota.files.fleet_forms import (
    LETTERS,
    USUAL,
    as_csv,
    as_lines,
    as_xls,
    as_xlsx,
    board,
    labelled,
    parts_of,
    zipped,
)

TOO_FULL = "fleet_file_too_full"
DAMAGED = "fleet_file_damaged"
NO_FLEET = "fleet_not_found"
SHEET = "xl/worksheets/sheet1.xml"


def xlsx_with(part, before, addition):
    parts = parts_of(as_xlsx(board()))
    assert before.encode() in parts[part]
    parts[part] = parts[part].replace(before.encode(), (addition + before).encode(), 1)
    return zipped(parts)


def xlsx_with_strings(strings):
    link = '<Relationship Id="s" Type="/sharedStrings" Target="more.xml"/>'
    data = xlsx_with("xl/_rels/workbook.xml.rels", "</Relationships>", link)
    return zipped(parts_of(data) | {"xl/more.xml": f"<sst>{strings}</sst>"})


def xlsx_that_lies_about_its_size():
    data = bytearray(zipped(parts_of(as_xlsx(board())) | {SHEET: b" " * 50 * MEGABYTE}))
    entry = data.rindex(b"PK\x01\x02", 0, data.rindex(SHEET.encode()))
    struct.pack_into("<I", data, entry + 24, 1000)
    return bytes(data)


def ods(rows):
    return zipped({"content.xml": f"<d><body><s><table>{rows}</table></s></body></d>"})


def record(kind, content=b""):
    return struct.pack("<HH", kind, len(content)) + content


def xls_of_records(shared=b"", cells=b"", sheets=1):
    """Build a workbook whose tabs all lead to the same cells."""

    def begin(kind):
        return record(0x0809, struct.pack("<HH12x", 0x0600, kind))

    def head(offset):
        tab = record(0x0085, struct.pack("<IHBBc", offset, 0, 1, 0, b"a"))
        return begin(0x05) + tab * sheets + shared + record(0x000A)

    file = io.BytesIO()
    XlsDoc().save(file, head(len(head(0))) + begin(0x10) + cells + record(0x000A))
    return file.getvalue()


def xls_with_far_cells(count):
    places = range(65_535, 65_535 - count, -1)
    cells = (record(0x0203, struct.pack("<HHHd", row, 255, 0, 7)) for row in places)
    return xls_of_records(cells=b"".join(cells))


def xls_with_endless_strings():
    text = struct.pack("<HBi", 8000, 4, -8007) + b"a" * 8000  # It ends by leading back to itself.
    return xls_of_records(shared=record(0x00FC, struct.pack("<ii", 2**31 - 1, 2**31 - 1) + text))


def xls_with_doubling_names():
    def name(formula):
        return record(0x0018, struct.pack("<HBBH8xBc", 0, 0, 1, len(formula), 0, b"n") + formula)

    doubled = (name(struct.pack("<BI", 0x43, number) * 2 + b"\x08") for number in range(1, 40))
    return xls_of_records(shared=name(b"\x17\x01\x00a") + b"".join(doubled))


def compound_file(entries):
    """Build a file of 20 sectors: their table, a short stream that loops, and a directory."""
    end = -2
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
        "<16xHHHHH10x8i", 0x3E, 3, 0xFFFE, 9, 6, 1, 3, 0, 4096, 1, 1, end, 0
    )
    table = struct.pack("<128i", -3, end, end, *range(4, 20), end, *[-1] * 108)
    directory = b"".join(
        struct.pack(
            "<64sHBx3i36xii4x", name.encode("utf-16-le"), 2 * len(name) + 2, kind, *links, *stream
        )
        for name, kind, links, stream in entries
    )
    sectors = table + bytes(1024) + directory.ljust(17 * 512, b"\0")
    return header + struct.pack("<109i", 0, *[-1] * 108) + sectors


ROOT = ("Root Entry", 5, (-1, -1, 1), (2, 512))


def xls_with_looping_sectors():
    return compound_file([ROOT, ("Workbook", 2, (-1, -1, -1), (0, 4000))])


def xls_with_forking_directory():
    forks = [("a", 2, (number, number, -1), (0, 0)) for number in range(2, 60)]
    return compound_file([ROOT, *forks, ("a", 2, (-1, -1, -1), (0, 0))])


def crowded_labels():
    """Lay out many headings and row labels that never make a pair, among marks."""
    marks = [["x"] * 10] * (MAX_CELLS // 10 - 200)
    sides = [[number] * 6 for number in range(1, 11)]
    return as_lines([*[["", *LETTERS]] * 6, *marks, *sides], ";")


CASES = {
    "xlsx: zip bomb": (
        lambda: xlsx_with(SHEET, "</sheetData>", " " * 50 * MEGABYTE),
        "fleet_file_unpacks_too_large",
    ),
    "xlsx: zip bomb that lies about its size": (xlsx_that_lies_about_its_size, DAMAGED),
    "xlsx: a cell at XFD1048576": (
        lambda: xlsx_with(SHEET, "</sheetData>", '<row><c r="XFD1048576"><v>7</v></c></row>'),
        USUAL,
    ),
    "xlsx: a million empty cells": (
        lambda: xlsx_with(SHEET, "</sheetData>", f"<row>{'<c/>' * 1_000_000}</row>"),
        TOO_FULL,
    ),
    "xlsx: 45,000 shared strings": (lambda: xlsx_with_strings("<si><t>a</t></si>" * 45_000), USUAL),
    "xlsx: 140,000 empty shared strings": (lambda: xlsx_with_strings("<si/>" * 140_000), USUAL),
    "xlsx: as many cells as allowed": (
        lambda: xlsx_with(SHEET, "</sheetData>", f"<row>{'<c><v>1</v></c>' * 100}</row>" * 198),
        "fleet_board_size",
    ),
    "xlsx: 200,000 styles": (
        lambda: xlsx_with("xl/styles.xml", "</cellXfs>", "<xf/>" * 200_000),
        USUAL,
    ),
    "xlsx: entity bomb": (
        lambda: xlsx_with(SHEET, "<worksheet", '<!DOCTYPE a [<!ENTITY a "aaaa">]>'),
        DAMAGED,
    ),
    "xlsx: 350,000 attributes": (
        lambda: xlsx_with(
            SHEET, "</sheetData>", "<a " + " ".join(f'a{n}=""' for n in range(350_000)) + "/>"
        ),
        TOO_FULL,
    ),
    "ods: one cell repeated 17 billion times": (
        lambda: ods(
            '<table-row number-rows-repeated="1048576">'
            '<table-cell number-columns-repeated="16384"><p>x</p></table-cell></table-row>'
        ),
        TOO_FULL,
    ),
    "ods: two billion spaces": (
        lambda: ods('<table-row><table-cell><p><s c="2000000000"/></p></table-cell></table-row>'),
        TOO_FULL,
    ),
    "ods: deep nesting": (lambda: ods("<table-rows>" * 100_000), TOO_FULL),
    "xls: far cells on 15,000 rows": (lambda: xls_with_far_cells(15_000), NO_FLEET),
    "xls: 5,000 sheets": (lambda: xls_of_records(sheets=5000), TOO_FULL),
    "xls: 100,000 column formats": (
        lambda: xls_of_records(cells=record(0x007D, struct.pack("<HH8x", 0, 255)) * 100_000),
        TOO_FULL,
    ),
    "xls: endless shared strings": (xls_with_endless_strings, TOO_FULL),
    "xls: names that double 39 times": (xls_with_doubling_names, NO_FLEET),
    "xls: number formats of 60,000 brackets": (
        lambda: xls_of_records(
            record(0x041E, struct.pack("<HHx", 200, 60_000) + b"[" * 60_000) * 30
        ),
        NO_FLEET,
    ),
    "xls: sectors in a loop": (xls_with_looping_sectors, TOO_FULL),
    "xls: a directory that forks 58 times": (xls_with_forking_directory, DAMAGED),
    "html: huge spans": (lambda: b"<table><td rowspan=99999999 colspan=99999999>x", TOO_FULL),
    "html: nested tables": (lambda: b"<table><td>" * (MAX_PIECES // 5), DAMAGED),
    "html: unfinished tags": (lambda: b"<html>" + b"<a " * (MAX_PIECES // 4), NO_FLEET),
    "html: 140,000 attributes": (lambda: b"<html" + b" a" * 140_000 + b">", NO_FLEET),
    "html: unfinished quotes": (lambda: b"<html>" + b"<a b='" * (MAX_PIECES // 6), NO_FLEET),
    "text: two million lines": (lambda: b"\n" * (MAX_FILE_BYTES - 1) + b"x", TOO_FULL),
    "text: one endless line": (lambda: b"x " * (MAX_FILE_BYTES // 2), TOO_FULL),
    "text: a board of 140×140": (lambda: as_lines([["x", "b"] * 70] * 140), "fleet_board_size"),
    "text: 90,000 ships": (lambda: b"1AH1/" * 90_000, "ships_overlap"),
    "text: labels that never pair": (crowded_labels, "fleet_position_unknown"),
}
"""Each file's maker, and the fleet or the refusal that it must give."""


def ordinary_files():
    rows = labelled(board())
    return {
        "ordinary xls": as_xls(rows),
        "ordinary xlsx": as_xlsx(rows),
        "ordinary CSV": as_csv(rows),
    }
