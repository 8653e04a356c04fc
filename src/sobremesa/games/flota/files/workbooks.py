"""Writes Hundir la Flota's Excel 97 workbooks: `flota.xls` and `Salida.xls`."""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

import xlwt

from sobremesa.games.flota.board import COLUMNS, SIZE
from sobremesa.games.flota.fleet import Chart, Fleet, Symbol, full_chart
from sobremesa.locale import _

_PALETTE = {
    "ink": (0x2B, 0x26, 0x20),
    "paper": (0xF6, 0xEF, 0xE2),
    "blank": (0xFF, 0xFF, 0xFF),
    "sea": (0xDC, 0xEC, 0xF4),
    "wave": (0x3D, 0x6A, 0x85),
    "hull": (0x1F, 0x3F, 0x5B),
    "flame": (0xF4, 0xB2, 0x3E),
    "wreck": (0xA8, 0x2E, 0x25),
}
_FIRST_COLOUR = 0x18  # From here, Excel's palette is used by charts alone.
_COLOURS = {  # Text and background.
    Symbol.UNKNOWN: ("wave", "blank"),
    Symbol.WATER: ("wave", "sea"),
    Symbol.SHIP: ("blank", "hull"),
    Symbol.HIT: ("ink", "flame"),
    Symbol.SUNK: ("blank", "wreck"),
}
_CHARACTER = 256  # Excel's unit of width is a 256th of a character,
_POINT = 20  # and its unit of height a 20th of a point.
_LONGEST_TAB = 31
_LONGEST_NAME = 255
_NOT_IN_A_TAB = re.compile(r"[\[\]:\\/?*]")


@dataclass(frozen=True)
class Score:
    """One player's shooting in one game."""

    name: str
    shots: int
    hits: int


def fleet_workbook(fleet: Fleet) -> bytes:
    """Write a `flota.xls`: the labelled board and its legend."""
    book = _Book()
    book.add_board(None, full_chart(fleet, ()), (Symbol.WATER, Symbol.SHIP))
    return book.content()


def results_workbook(boards: Sequence[tuple[str | None, Chart]], scores: Sequence[Score]) -> bytes:
    """Write a `Salida.xls`: a sheet for each (owner, final board), then one of statistics."""
    book = _Book()
    for owner, chart in boards:
        book.add_board(owner, chart, (Symbol.WATER, Symbol.SHIP, Symbol.HIT, Symbol.SUNK))
    book.add_scores(scores)
    return book.content()


class _Book:
    """A workbook in the parlour's colours."""

    def __init__(self) -> None:
        self._book = xlwt.Workbook(encoding="utf-8", style_compression=2)
        self._tabs: set[str] = set()
        for index, colour in enumerate(_PALETTE.values(), _FIRST_COLOUR):
            self._book.set_colour_RGB(index, *colour)

    def add_board(self, owner: str | None, chart: Chart, legend: Sequence[Symbol]) -> None:
        """Add a sheet with letters in its first row and numbers in its first column."""
        title = _("Flota de {name}").format(name=_printable(owner)) if owner else _("Flota")
        sheet = self._add_sheet(title)
        label = _style("ink", "paper", bold=True)
        styles = {
            symbol: _style(*colours, bold=symbol is not Symbol.WATER)
            for symbol, colours in _COLOURS.items()
        }
        sheet.write(0, 0, None, label)
        for number, (letter, symbols) in enumerate(zip(COLUMNS, chart, strict=True), 1):
            sheet.write(0, number, letter, label)
            sheet.write(number, 0, number, label)
            for column, symbol in enumerate(symbols, 1):
                sheet.write(number, column, symbol.value, styles[symbol])
        meanings = {
            Symbol.WATER: _("{symbol} = agua"),
            Symbol.SHIP: _("{symbol} = barco"),
            Symbol.HIT: _("{symbol} = tocado"),
            Symbol.SUNK: _("{symbol} = hundido"),
        }
        for number, symbol in enumerate(legend):
            row, column = SIZE + 2 + number // 2, 1 + number % 2 * SIZE // 2
            meaning = meanings[symbol].format(symbol=symbol.value)
            sheet.write_merge(row, row, column, column + SIZE // 2 - 1, meaning, styles[symbol])
        _set_sizes(sheet, [5] * (SIZE + 1), rows=SIZE + 4)

    def add_scores(self, scores: Sequence[Score]) -> None:
        """Add the sheet of statistics. Its figures are numbers, and its names are text."""
        sheet = self._add_sheet(_("Estadísticas"))
        sheet.write(0, 0, _("Jugador"), _style("blank", "hull", bold=True, align="left"))
        headings = (_("Tiradas"), _("Aciertos"), _("Fallos"), _("% de aciertos"), _("% de fallos"))
        for column, heading in enumerate(headings, 1):
            sheet.write(0, column, heading, _style("blank", "hull", bold=True, align="right"))
        names = [_printable(score.name) for score in scores]
        for row, (name, score) in enumerate(zip(names, scores, strict=True), 1):
            misses = score.shots - score.hits
            sheet.write(row, 0, name, _style("ink", "paper", bold=True, align="left", number="@"))
            for column, figure in enumerate((score.shots, score.hits, misses), 1):
                sheet.write(row, column, figure, _style("ink", "paper", align="right"))
            for column, part in enumerate((score.hits, misses), 4):
                share = part / score.shots if score.shots else 0
                sheet.write(
                    row, column, share, _style("ink", "paper", align="right", number="0.0%")
                )
        widest = min(max([12, *map(len, names)]), 50)
        _set_sizes(sheet, [widest * 3 // 2 + 2, 13, 13, 13, 19, 19], rows=len(scores) + 1)

    def content(self) -> bytes:
        """Return the file."""
        file = io.BytesIO()
        self._book.save(file)
        return file.getvalue()

    def _add_sheet(self, title: str) -> Any:
        legal = " ".join(_NOT_IN_A_TAB.sub(" ", title).split())
        endings = (f" ({number})" for number in count(2))
        tab = _fit(legal, "")
        while tab.casefold() in self._tabs:
            tab = _fit(legal, next(endings))
        self._tabs.add(tab.casefold())
        sheet = self._book.add_sheet(tab)
        sheet.show_grid = False
        sheet.portrait = False
        sheet.fit_num_pages = 1
        sheet.header_str = sheet.footer_str = b""
        return sheet


def _printable(name: str) -> str:
    """Drop control codes and half characters, which a workbook cannot hold or show."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", name)[:_LONGEST_NAME]


def _fit(title: str, ending: str) -> str:
    """Cut a title to the length of a tab, which Excel counts in UTF-16 units."""
    units = title.encode("utf-16-le")[: 2 * (_LONGEST_TAB - len(ending))]
    return units.decode("utf-16-le", "ignore").strip("' ") + ending


def _set_sizes(sheet: Any, widths: Sequence[int], rows: int) -> None:
    for column, width in enumerate(widths):
        sheet.col(column).width = width * _CHARACTER
    for row in range(rows):
        sheet.row(row).height_mismatch = True
        sheet.row(row).height = 27 * _POINT


def _style(
    text: str,
    background: str,
    *,
    bold: bool = False,
    align: str = "center",
    number: str = "General",
) -> Any:
    def colour(name: str) -> int:
        return _FIRST_COLOUR + list(_PALETTE).index(name)

    sides = ("left", "right", "top", "bottom")
    edges = ", ".join(f"{side} thin, {side}_colour {colour('blank')}" for side in sides)
    parts = [
        f"font: name Arial, height {12 * _POINT}, bold {bold}, colour_index {colour(text)}",
        f"alignment: vertical center, horizontal {align}, indent {int(align != 'center')}",
        f"pattern: pattern solid, fore_colour {colour(background)}",
        f"borders: {edges}",
    ]
    return xlwt.easyxf("; ".join(parts), num_format_str=number)
