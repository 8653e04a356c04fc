"""Draws fleets as tables, and saves tables in each format that the reader knows."""

import csv
import io
import zipfile
from html import escape
from pathlib import Path

import openpyxl
import xlwt

from sobremesa.games.flota.board import Cell
from sobremesa.games.flota.files.fleet_reader import read_fleet
from sobremesa.games.flota.fleet import Fleet
from sobremesa.refusals import Refusal
from sobremesa.words import explain

EXAMPLES = Path(__file__).with_name("flota-files")
EXPORTS = Path(__file__).with_name("flota-exports")
LETTERS = list("ABCDEFGHIJ")
NUMBERS = list(range(1, 11))


def fleet_of(ships):
    return Fleet.parse(ships.split())


USUAL = fleet_of("6AV5 4FH4 6GH4 8EH3 8JV3 1GH2 5DV2 10GH2 1CH1 2AH1 2EH1 2JH1")
"""It reaches all four edges."""
INLAND = fleet_of("2BH5 4BH4 6BH4 8BH3 4GH3 2HH2 6GH2 8FH2 8IH1")
"""It reaches no edge, so a shift in any direction would still be a sound fleet."""


def board(fleet=USUAL, ship="x", water="b"):
    return [
        [ship if Cell(row, column) in fleet.ship_at else water for column in range(10)]
        for row in range(10)
    ]


def labelled(rows, top=LETTERS, side=NUMBERS):
    if side:
        rows = [[label, *row] for label, row in zip(side, rows, strict=True)]
    return [[""] * bool(side) + list(top), *rows] if top else rows


def moved(rows, down, right):
    return [[] for _ in range(down)] + [[""] * right + row for row in rows]


def overlaid(rows, top, left, patch):
    """Write a small table over a larger one, growing it as needed."""
    rows = [list(row) for row in rows] + [[] for _ in range(top + len(patch) - len(rows))]
    for row, texts in zip(rows[top:], patch, strict=False):
        row.extend([""] * (left + len(texts) - len(row)))
        row[left : left + len(texts)] = texts
    return rows


def padded(rows):
    width = max(map(len, rows))
    return [row + [""] * (width - len(row)) for row in rows]


def filled(rows):
    return [(r, c, text) for r, row in enumerate(rows) for c, text in enumerate(row) if text != ""]


def as_csv(rows, delimiter=";", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(padded(rows))
    return text.getvalue().encode(encoding)


def as_lines(rows, gap=" "):
    return "".join(gap.join(map(str, row)) + "\n" for row in rows).encode()


def as_html(rows):
    lines = ("".join(f"<td>{escape(str(text))}</td>" for text in row) for row in padded(rows))
    return ("<table>" + "".join(f"<tr>{line}</tr>" for line in lines) + "</table>").encode()


def as_xls(*sheets, merged=()):
    book = xlwt.Workbook()
    for number, rows in enumerate(sheets, 1):
        sheet = book.add_sheet(f"Hoja{number}", cell_overwrite_ok=True)
        for top, bottom, left, right in merged:
            sheet.merge(top, bottom, left, right)
        for row, column, text in filled(rows):
            sheet.write(row, column, text)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def as_xlsx(*sheets, merged=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row, column, text in filled(rows):
            sheet.cell(row + 1, column + 1, text)
        for top, bottom, left, right in merged:
            sheet.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def outcome(data):
    """Return the fleet, or the refusal's code once its sentence is known to work."""
    try:
        return read_fleet(data)
    except Refusal as refusal:
        code, sentence = refusal.code, explain(refusal)
    assert sentence.isprintable()
    return code
