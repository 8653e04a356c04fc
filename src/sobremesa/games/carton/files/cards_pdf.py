"""CARTON cards on paper: 1, 2 or 4 to a page, never split."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sobremesa.files.printing import BOLD, MARGIN, Box, Paper, Sheet
from sobremesa.games.carton.words import BASES
from sobremesa.locale import _
from sobremesa.words.parlour import TITLES

PerPage = Literal[1, 2, 4]

_LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2)}  # Across and down.


@dataclass(frozen=True)
class PrintedCard:
    """A card to print. `player` is the text that says whose it is, if wanted."""

    id: int
    rows: Sequence[Sequence[int]]
    player: str | None = None


def cards_pdf(
    cards: Sequence[PrintedCard], base: int, set_code: str, paper: Paper, per_page: PerPage
) -> bytes:
    """Print cards in the order given, with dashed lines to cut along."""
    sheet = Sheet(paper, f"{TITLES['carton']} · {set_code}")
    across, down = _LAYOUTS[per_page]
    width, height = sheet.width / across, sheet.height / down
    for start in range(0, len(cards), per_page):
        _cutting_lines(sheet, across, down)
        for place, card in enumerate(cards[start : start + per_page]):
            left, top = place % across * width, sheet.height - place // across * height
            box = Box(left + MARGIN, top - MARGIN, width - 2 * MARGIN, height - 2 * MARGIN)
            _card(sheet, box, card, base, set_code)
        sheet.canvas.showPage()
    return sheet.finish()


def _cutting_lines(sheet: Sheet, across: int, down: int) -> None:
    canvas = sheet.canvas
    canvas.saveState()
    canvas.setDash(4, 4)
    canvas.setStrokeGray(0.55)
    canvas.setLineWidth(0.5)
    if across > 1:
        canvas.line(sheet.width / 2, 0, sheet.width / 2, sheet.height)
    if down > 1:
        canvas.line(0, sheet.height / 2, sheet.width, sheet.height / 2)
    canvas.restoreState()


def _card(sheet: Sheet, box: Box, card: PrintedCard, base: int, set_code: str) -> None:
    unit = min(box.width, box.height) / 22
    right, half = box.left + box.width, box.width / 2
    line = box.top - 1.6 * unit
    sheet.text(_("Cartón {number}").format(number=card.id), box.left, line, 2 * unit, half, BOLD)
    sheet.text(_(BASES[base]).upper(), right, line, 1.1 * unit, 0.9 * half, BOLD, at=1)
    if card.player:
        line -= 1.7 * unit
        sheet.text(card.player, box.left, line, 1.15 * unit, box.width)
    top = line - 0.8 * unit
    height = min(top - (box.top - box.height) - 1.4 * unit, 1.25 * box.width)
    sheet.grid(Box(box.left, top, box.width, height), card.rows, base)
    line = top - height - 1.3 * unit
    sheet.text(_("Serie {code}").format(code=set_code), box.left, line, 0.85 * unit, half)
    sheet.text("Sobremesa", right, line, 0.85 * unit, half, at=1)
