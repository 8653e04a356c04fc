"""The formats made of XML (xlsx, ods, Excel 2003), read within a file's budget."""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from defusedxml.expatreader import create_parser

from sobremesa.games.flota.files.fleet_reader.limits import Budget
from sobremesa.games.flota.files.fleet_reader.sheet import Place, Sheet

_DEEPEST = 100
_LARGEST_COUNT = 2**31
_ADDRESS = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")
_ESCAPED_SPACE = re.compile(r"_x000[9AD]_")
_ROW_GROUPS = ("table-header-rows", "table-rows", "table-row-group")
_SPACING = {"tab": "\t", "line-break": "\n"}


class _Builder(ContentHandler):
    """Builds a tree whose names have no prefixes, paying for each tag and attribute."""

    def __init__(self, budget: Budget) -> None:
        super().__init__()
        self.tree = TreeBuilder()
        self._pieces = budget.pieces
        self._depth = 0

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        self._pieces.spend(1 + len(attrs))
        self._depth += 1
        if self._depth > _DEEPEST:
            raise self._pieces.refusal
        self.tree.start(_local(name), {_local(key): value for key, value in attrs.items()})

    def endElement(self, name: str) -> None:  # noqa: N802
        self._depth -= 1
        self.tree.end(_local(name))

    def characters(self, content: str) -> None:
        self._pieces.spend()
        self.tree.data(content)


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def parse_xml(source: bytes | str, budget: Budget) -> Element:
    """Parse a document, refusing DTDs and so every kind of entity bomb."""
    builder = _Builder(budget)
    parser = create_parser(forbid_dtd=True)
    parser.setContentHandler(builder)
    parser.feed(source.lstrip())
    parser.close()
    return builder.tree.close()


def count_in(element: Element, attribute: str, default: int) -> int:
    """Read an attribute that counts rows, columns or spaces."""
    count = int(element.get(attribute, default))
    if not 0 <= count <= _LARGEST_COUNT:
        raise ValueError(attribute)
    return count


class Archive:
    """The XML parts of an xlsx or ods file. Only those asked for are unpacked."""

    def __init__(self, data: bytes, budget: Budget) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._parts = {
            part.filename.lower().replace("\\", "/"): part for part in self._zip.infolist()
        }
        self._budget = budget

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    @property
    def workbook_folder(self) -> str | None:
        """Where an xlsx file keeps its workbook: `xl`, unless its writer chose another place."""
        paths = (
            posixpath.split(name) for name in ("xl/workbook.xml", *self._parts) if name in self
        )
        return next((folder for folder, name in paths if name == "workbook.xml"), None)

    def tree(self, name: str) -> Element:
        """Unpack and parse a part."""
        part = self._parts[name.lower()]
        # Python unpacks the other methods without bound, and no spreadsheet uses them.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile(name)
        self._budget.unpacked.spend(part.file_size)
        with self._zip.open(part) as file:
            return parse_xml(file.read(part.file_size), self._budget)


def xlsx_sheets(archive: Archive, folder: str, budget: Budget) -> Iterator[Sheet]:
    """Yield the sheets in the order of their tabs."""
    links = archive.tree(posixpath.join(folder, "_rels/workbook.xml.rels"))
    parts = {link.get("Id"): _part(folder, link) for link in links}
    strings = [
        _text(string)
        for link in links
        if link.get("Type", "").endswith("/sharedStrings") and _part(folder, link) in archive
        for string in archive.tree(_part(folder, link))
    ]
    for tab in archive.tree(posixpath.join(folder, "workbook.xml")).iterfind("sheets/sheet"):
        yield _sheet(
            archive.tree(parts[tab.get("id")]), strings, Sheet(budget, name=tab.get("name", ""))
        )


def _part(folder: str, link: Element) -> str:
    return posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"])).lstrip("/")


def _sheet(tree: Element, strings: list[str], sheet: Sheet) -> Sheet:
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


def ods_sheets(document: Element, budget: Budget) -> Iterator[Sheet]:
    """Yield the sheets. Repeated empty rows and columns are stepped over, not expanded."""
    for table in document.iterfind("body/*/table"):
        sheet = Sheet(budget, name=table.get("name", ""))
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
        paragraphs = (_ods_text(paragraph, sheet.budget) for paragraph in cell.findall("p"))
        if text := cell.get("value") or "\n".join(paragraphs):
            height = count_in(cell, "number-rows-spanned", 1)
            width = count_in(cell, "number-columns-spanned", 1)
            for row in rows:
                for column in columns:
                    sheet.put(row, column, text)
                    sheet.merge(row, column, height, width)


def _ods_text(element: Element, budget: Budget) -> str:
    if element.tag == "s":
        spaces = count_in(element, "c", 1)
        budget.characters.spend(spaces)
        return " " * spaces
    inner = "".join(_ods_text(child, budget) + (child.tail or "") for child in element)
    return _SPACING.get(element.tag, "") + (element.text or "") + inner


def xml_2003_sheets(text: str, budget: Budget) -> Iterator[Sheet]:
    """Yield the sheets. The format counts from 1, and gives an `Index` only after a gap."""
    for worksheet in parse_xml(text, budget).iterfind("Worksheet"):
        sheet = Sheet(budget, name=worksheet.get("Name", ""))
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
