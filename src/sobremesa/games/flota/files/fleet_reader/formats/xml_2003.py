"""Excel's "XML Spreadsheet 2003"."""

from collections.abc import Iterator

from sobremesa.games.flota.files.fleet_reader.formats.markup import count_in, parse_xml
from sobremesa.games.flota.files.fleet_reader.limits import Budget
from sobremesa.games.flota.files.fleet_reader.sheet import Sheet


def xml_2003_sheets(text: str, budget: Budget) -> Iterator[Sheet]:
    """Yield the sheets. The format counts from 1, and gives an `Index` only after a gap."""
    for worksheet in parse_xml(text, budget).iterfind("Worksheet"):
        sheet = Sheet(budget)
        row = 0
        for line in worksheet.iterfind("Table/Row"):
            row, column = count_in(line, "Index", row + 1), 0
            for cell in line.iterfind("Cell"):
                column = count_in(cell, "Index", column + 1)
                down, across = count_in(cell, "MergeDown", 0), count_in(cell, "MergeAcross", 0)
                if (data := cell.find("Data")) is not None:
                    sheet.put(row - 1, column - 1, "".join(data.itertext()))
                    sheet.merge(row - 1, column - 1, down + 1, across + 1)
                column += across
            row += count_in(line, "Span", 0)
        yield sheet
