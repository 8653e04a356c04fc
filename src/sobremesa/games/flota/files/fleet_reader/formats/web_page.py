"""Web pages: each table is a sheet, and the text outside the tables is one more."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

from sobremesa.games.flota.files.fleet_reader.formats.text import delimited_sheet
from sobremesa.games.flota.files.fleet_reader.limits import Budget
from sobremesa.games.flota.files.fleet_reader.sheet import Layout, Place, Sheet
from sobremesa.refusals import Malformed

_Attributes = list[tuple[str, str | None]]
_UNSEEN = ("script", "style", "title", "comment", "caption")  # LibreOffice's notes are <comment>.
_LINE_BREAKS = ("br", "p", "div", "li", "pre", "h1", "h2", "h3")
_SEPARATOR = re.compile(r"""[\s/=&"']""")
_SPAN = re.compile(r"\s*0*([1-9][0-9]{0,8})")


@dataclass
class _Table:
    """A table being read, and its open cell."""

    sheet: Sheet
    row: int = -1
    column: int = 0
    covered: set[Place] = field(default_factory=set)
    span: tuple[int, int] | None = None
    text: list[str] = field(default_factory=list)

    def open_row(self) -> None:
        self.close_cell()
        self.row, self.column = self.row + 1, 0

    def open_cell(self, height: int, width: int) -> None:
        self.close_cell()
        self.row = max(self.row, 0)
        while (self.row, self.column) in self.covered:
            self.column += 1
        self.sheet.budget.pieces.spend((height - 1) * width)
        for row in range(self.row + 1, self.row + height):
            self.covered.update((row, self.column + step) for step in range(width))
        self.span, self.text = (height, width), []

    def close_cell(self) -> None:
        if self.span:
            self.sheet.put(self.row, self.column, "".join(self.text).strip())
            self.sheet.merge(self.row, self.column, *self.span)
            self.column += self.span[1]
            self.sheet.widths[self.row] = self.column
            self.span = None


class _Page(HTMLParser):
    """Collects a page's tables, nested or not, and its loose text."""

    def __init__(self, budget: Budget) -> None:
        super().__init__()
        self.sheets: list[Sheet] = []
        self.loose: list[str] = []
        self.open_tables: list[_Table] = []
        self._budget = budget
        self._unseen: str | None = None

    def handle_starttag(self, tag: str, attrs: _Attributes) -> None:
        if tag in _UNSEEN:
            self._unseen = tag
        elif tag == "frameset":  # How Excel saves a whole workbook: its sheets are other files.
            raise Malformed("fleet_file_frames")
        elif tag in _LINE_BREAKS:
            self.handle_data("\n")
        elif tag == "table":
            self.sheets.append(Sheet(self._budget, Layout.CROPPED))
            self.open_tables.append(_Table(self.sheets[-1]))
        elif tag == "tr" and self.open_tables:
            self._unseen = None
            self.open_tables[-1].open_row()
        elif tag in ("td", "th") and self.open_tables:
            self.open_tables[-1].open_cell(_span(attrs, "rowspan"), _span(attrs, "colspan"))

    def handle_endtag(self, tag: str) -> None:
        if tag == self._unseen:
            self._unseen = None
        elif tag in ("table", "body", "html") and self.open_tables:
            self.open_tables.pop().close_cell()
        elif tag in ("td", "th", "tr") and self.open_tables:
            self.open_tables[-1].close_cell()

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            (self.open_tables[-1].text if self.open_tables else self.loose).append(data)


def _span(attributes: _Attributes, name: str) -> int:
    match = _SPAN.match(dict(attributes).get(name) or "")
    return int(match[1]) if match else 1


def web_page_sheets(text: str, budget: Budget) -> Iterator[Sheet]:
    """Yield the tables in order, then the rest of the page."""
    # Paid in advance, since the parser reports a tag only after reading all its attributes.
    budget.pieces.spend(2 * text.count("<") + _SEPARATOR.subn("", text)[1])
    page = _Page(budget)
    page.feed(text)  # Never `close`: on an unfinished tag it takes quadratic time.
    if page.open_tables:
        raise Malformed("fleet_file_damaged")
    yield from page.sheets
    yield delimited_sheet("".join(page.loose), budget, Layout.CROPPED)
