"""Excel 2007 workbooks.

Only the values are read. openpyxl would first build every style, name and shared string,
and a file of a few kilobytes can hold enough of those to keep it busy for many seconds.
"""

import posixpath
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from sobremesa.games.flota.files.fleet_reader.formats.markup import Archive
from sobremesa.games.flota.files.fleet_reader.limits import Budget
from sobremesa.games.flota.files.fleet_reader.sheet import Place, Sheet

WORKBOOK = "xl/workbook.xml"
_ADDRESS = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")
_ESCAPED_SPACE = re.compile(r"_x000[9AD]_")


def xlsx_sheets(archive: Archive, budget: Budget) -> Iterator[Sheet]:
    """Yield the sheets in the order of their tabs."""
    links = archive.tree("xl/_rels/workbook.xml.rels")
    parts = {link.get("Id"): _part(link) for link in links}
    strings = [
        _text(string)
        for link in links
        if link.get("Type", "").endswith("/sharedStrings") and _part(link) in archive
        for string in archive.tree(_part(link))
    ]
    for tab in archive.tree(WORKBOOK).iterfind("sheets/sheet"):
        yield _sheet(archive.tree(parts[tab.get("id")]), strings, budget)


def _part(link: Element) -> str:
    return posixpath.normpath(posixpath.join("/xl", link.attrib["Target"])).lstrip("/")


def _sheet(tree: Element, strings: list[str], budget: Budget) -> Sheet:
    sheet = Sheet(budget)
    row = -1
    for line in tree.iterfind("sheetData/row"):
        row, column = _row_number(line, row + 1), -1
        for cell in line.findall("c"):
            row, column = _place(cell.attrib["r"]) if "r" in cell.attrib else (row, column + 1)
            sheet.put(row, column, _value(cell, strings))
    for merged in tree.iterfind("mergeCells/mergeCell"):
        first, _colon, last = merged.attrib["ref"].partition(":")
        (top, left), (bottom, right) = _place(first), _place(last or first)
        sheet.merge(top, left, bottom - top + 1, right - left + 1)
    return sheet


def _row_number(line: Element, default: int) -> int:
    return _place("A" + line.attrib["r"])[0] if "r" in line.attrib else default


def _place(address: str) -> Place:
    match = _ADDRESS.fullmatch(address)
    if not match:
        raise ValueError(address)
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]) - 1, column - 1


def _value(cell: Element, strings: list[str]) -> str:
    kind, value = cell.get("t"), cell.findtext("v")
    if (inline := cell.find("is")) is not None:
        return _text(inline)
    if value:
        return strings[int(value)] if kind == "s" else value
    if kind != "str" and (formula := cell.findtext("f")) is not None:
        return f"={formula}"  # Never calculated, so it must not pass for empty water.
    return ""


def _text(string: Element) -> str:
    runs = [text for part in (string, *string.findall("r")) for text in part.findall("t")]
    return _ESCAPED_SPACE.sub(" ", "".join(run.text or "" for run in runs))
