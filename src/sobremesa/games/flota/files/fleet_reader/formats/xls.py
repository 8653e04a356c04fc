"""Excel 95 and 97 workbooks, through xlrd.

xlrd trusts its input: a chain of sectors that loops, or a name defined as twice another, would
fill the memory. So it is given bytes that charge for every read, only the records that
hold values, and sparse sheets.
"""

import io
import struct
from collections.abc import Iterator
from typing import Any

import xlrd
from xlrd.compdoc import CompDoc

from sobremesa.games.flota.files.fleet_reader.limits import Budget
from sobremesa.games.flota.files.fleet_reader.sheet import Sheet
from sobremesa.refusals import Malformed

_RECORD = struct.Struct("<HH")  # Its kind and its length.
_BEGIN, _END, _PASSWORD, _IGNORED = 0x0809, 0x000A, 0x002F, 0xFFFF
_CODE_PAGE, _TAB, _STRINGS, _CONTINUATION = 0x0042, 0x0085, 0x00FC, 0x003C
_NEEDED = (_BEGIN, _END, _CODE_PAGE, _TAB, _STRINGS, _CONTINUATION)
_VERSIONS = (b"\x00\x05", b"\x00\x06")
_FOLDER = 1
_BYTES_PER_PIECE = 128


class _Silence(io.StringIO):
    """Takes xlrd's warnings, which would go to standard output."""

    def write(self, text: str) -> int:
        return len(text)


class _Document(CompDoc):  # type: ignore[misc]
    """A compound file whose directory is known to be a tree before xlrd walks all its paths."""

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "dirlist":
            _check_is_tree(value)
        super().__setattr__(name, value)


def _check_is_tree(directory: list[Any]) -> None:
    seen, links = set(), [directory[0].root_DID]
    for link in links:
        if link in seen:
            raise Malformed("fleet_file_damaged")
        if link >= 0:
            seen.add(link)
            entry = directory[link]
            links += [entry.left_DID, entry.right_DID]
            if entry.etype == _FOLDER:
                links.append(entry.root_DID)


def xls_sheets(data: bytes, budget: Budget) -> Iterator[Sheet]:
    """Yield the worksheets in the order of their tabs."""

    class Metered(bytes):
        def __getitem__(self, where: Any) -> Any:
            found = super().__getitem__(where)
            if isinstance(found, int):
                return found
            budget.pieces.spend(1 + len(found) // _BYTES_PER_PIECE)
            return Metered(found)

    document = _Document(Metered(data), logfile=_Silence())
    document.SSCS = Metered(document.SSCS or b"")
    stream = document.get_named_stream("Workbook") or document.get_named_stream("Book")
    if not stream:
        if any(entry.name == "EncryptedPackage" for entry in document.dirlist):
            raise Malformed("fleet_file_protected")
        raise Malformed("fleet_file_unknown_kind")
    book = xlrd.open_workbook(
        file_contents=Metered(_essentials(stream)), logfile=_Silence(), on_demand=True
    )
    for number in range(book.nsheets):
        yield _sheet(book, number, budget)


def _essentials(stream: bytes) -> bytearray:
    """Blank out the workbook's names, styles and formats, which xlrd would evaluate."""
    records = bytearray(stream)
    if _RECORD.unpack_from(records)[0] != _BEGIN or records[4:6] not in _VERSIONS:
        raise Malformed("fleet_file_damaged")
    kind, position = _BEGIN, 0
    while kind != _END:
        kind, length = _RECORD.unpack_from(records, position)
        if kind == _PASSWORD:
            raise Malformed("fleet_file_protected")
        if kind not in _NEEDED:
            _RECORD.pack_into(records, position, _IGNORED, length)
        position += _RECORD.size + length
    return records


def _sheet(book: Any, number: int, budget: Budget) -> Sheet:
    """Do what `Book.get_sheet` does, but send the cells to a `Sheet` of ours."""
    sheet = Sheet(budget, name=book._sheet_names[number])

    def put_cell(row: int, column: int, kind: int | None, value: object, _style: int) -> None:
        budget.pieces.spend()
        sheet.put(row, column, "#ERROR" if kind == xlrd.XL_CELL_ERROR else str(value))

    book._position = book._sh_abs_posn[number]
    book.getbof(xlrd.biffh.XL_WORKSHEET)
    source = xlrd.sheet.Sheet(book, book._position, "", number)
    source.put_cell = put_cell
    source.tidy_dimensions = lambda: None
    source.formatting_info = True  # Or it skips the merged cells.
    source.read(book)
    for top, bottom, left, right in source.merged_cells:
        sheet.merge(top, left, bottom - top, right - left)
    return sheet
