"""OpenDocument spreadsheets, zipped or flat."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from sobremesa.games.flota.files.fleet_reader.formats.markup import count_in
from sobremesa.games.flota.files.fleet_reader.limits import Budget
from sobremesa.games.flota.files.fleet_reader.sheet import Sheet

_ROW_GROUPS = ("table-header-rows", "table-rows", "table-row-group")
_SPACING = {"tab": "\t", "line-break": "\n"}


def ods_sheets(document: Element, budget: Budget) -> Iterator[Sheet]:
    """Yield the sheets. Repeated empty rows and columns are stepped over, not expanded."""
    for table in document.iterfind("body/*/table"):
        sheet = Sheet(budget)
        row = 0
        for line in _rows(table):
            repeats = count_in(line, "number-rows-repeated", 1)
            _put_rows(sheet, range(row, row + repeats), line)
            row += repeats
        yield sheet


def _rows(group: Element) -> Iterator[Element]:
    for child in group:
        if child.tag == "table-row":
            yield child
        elif child.tag in _ROW_GROUPS:
            yield from _rows(child)


def _put_rows(sheet: Sheet, rows: range, line: Element) -> None:
    first = 0
    for cell in line:
        columns = range(first, first + count_in(cell, "number-columns-repeated", 1))
        first = columns.stop
        if cell.tag != "table-cell" or not columns:
            continue
        paragraphs = (_text(paragraph, sheet.budget) for paragraph in cell.findall("p"))
        if text := cell.get("value") or "\n".join(paragraphs):
            height = count_in(cell, "number-rows-spanned", 1)
            width = count_in(cell, "number-columns-spanned", 1)
            for row in rows:
                for column in columns:
                    sheet.put(row, column, text)
                    sheet.merge(row, column, height, width)


def _text(element: Element, budget: Budget) -> str:
    if element.tag == "s":
        spaces = count_in(element, "c", 1)
        budget.characters.spend(spaces)
        return " " * spaces
    inner = "".join(_text(child, budget) + (child.tail or "") for child in element)
    return _SPACING.get(element.tag, "") + (element.text or "") + inner
