"""Plain text: its encoding, and the character that separates its cells."""

import csv
import math
import re

from charset_normalizer import CharsetMatch, from_bytes

from sobremesa.games.flota.files.fleet_reader.limits import Budget
from sobremesa.games.flota.files.fleet_reader.sheet import MARKS, Layout, Sheet, plain
from sobremesa.refusals import Malformed

_ENCODINGS = [
    "ascii",
    "utf_8",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "cp1252",
    "cp1251",
    "cp850",
]
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")
_LINE_END = re.compile(r"\r\r\n|\r\n|[\r\n\x85\u2028]")
_DECLARED = re.compile(r'"?sep=(.)"?[;,\t ]*', re.IGNORECASE)
_DECIMAL_COMMA = re.compile(r"(?<![0-9,])[01],0{1,9}(?![0-9,])")
_BOXED = re.compile(r"\s*\|(?:[^|]+\|){10}\s*")  # The outer bars are walls, not empty cells.
_DELIMITERS = "\t;|,"


def decode(data: bytes) -> str:
    """Read Unicode in any of its encodings, or a code page, however little it looks like prose."""
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    read = max(readings, key=_is_utf_8, default=None)
    text = str(read).lstrip("\ufeffï»¿").rstrip("\0\x1a")
    if read is None or _BINARY.search(text):
        raise Malformed("fleet_file_unknown_kind")
    return text


def _is_utf_8(reading: CharsetMatch) -> bool:
    """Dots and boxes look less like prose than the same bytes do as Braille or Cyrillic."""
    return reading.encoding in ("ascii", "utf_8") and "\0" not in str(reading)


def lines_of(text: str) -> list[str]:
    """Split at any system's line ends."""
    return _LINE_END.split(text)


def delimited_sheet(text: str, budget: Budget, layout: Layout = Layout.ADDRESSED) -> Sheet:
    """Split text into cells at the delimiter that it declares, or that uncovers most marks."""
    lines = lines_of(text)
    budget.pieces.spend(len(lines) + sum(map(text.count, _DELIMITERS)))
    if declared := _DECLARED.fullmatch(lines[0]):
        delimiter, lines = declared[1], lines[1:]
    else:
        whole = lines_of(_DECIMAL_COMMA.sub("1", text))
        delimiter = max(_DELIMITERS, key=lambda candidate: _marks_split_by(candidate, whole))
    if delimiter == "|" and all(_BOXED.fullmatch(line) for line in lines if "|" in line):
        lines = [line.strip()[1:-1] if "|" in line else line for line in lines]
    sheet = Sheet(budget, layout)
    for row, fields in enumerate(_records(lines, delimiter)):
        sheet.put_row(row, fields)
    return sheet


def _marks_split_by(delimiter: str, lines: list[str]) -> int:
    fields = (field for line in lines if delimiter in line for field in line.split(delimiter))
    return sum(plain(field) in MARKS for field in fields if field)


def _records(lines: list[str], delimiter: str) -> list[list[str]]:
    try:
        return list(csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, strict=True))
    except csv.Error:  # The quotes are not CSV's: a title's, or those of R's spaced tables.
        return [line.split(delimiter) for line in lines]
