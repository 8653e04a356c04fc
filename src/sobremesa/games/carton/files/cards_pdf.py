"""CARTON cards on paper: 1, 2 or 4 to a page, never split."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sobremesa.bases import spell
from sobremesa.bases.words import BASE_NAMES
from sobremesa.files.printing import BOLD, MARGIN, Box, Paper, Sheet
from sobremesa.games.carton.game import GAME
from sobremesa.games.carton.rules.views import CartonView
from sobremesa.games.carton.variant import VARIANTS, Variant
from sobremesa.locale import _

PerPage = Literal[1, 2, 4]

_LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2)}  # Across and down.


@dataclass(frozen=True)
class PrintedCard:
    """A card to print. `player` is the text that says whose it is, if wanted."""

    id: int
    rows: Sequence[Sequence[Any]]
    player: str | None = None


def cards_pdf(
    cards: Sequence[PrintedCard], base: int, view: CartonView, paper: Paper, per_page: PerPage
) -> bytes:
    """Print cards in the order given, with dashed lines to cut along."""
    sheet = Sheet(paper, f"{GAME.title} · {view['set_code']}")
    across, down = _LAYOUTS[per_page]
    width, height = sheet.width / across, sheet.height / down
    for start in range(0, len(cards), per_page):
        _cutting_lines(sheet, across, down)
        for place, card in enumerate(cards[start : start + per_page]):
            left, top = place % across * width, sheet.height - place // across * height
            box = Box(left + MARGIN, top - MARGIN, width - 2 * MARGIN, height - 2 * MARGIN)
            _card(sheet, box, card, base, view)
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


def _card(sheet: Sheet, box: Box, card: PrintedCard, base: int, view: CartonView) -> None:
    unit = min(box.width, box.height) / 22
    right, half = box.left + box.width, box.width / 2
    line = box.top - 1.6 * unit
    sheet.text(_("Cartón {number}").format(number=card.id), box.left, line, 2 * unit, half, BOLD)
    sheet.text(_(BASE_NAMES[base]).upper(), right, line, 1.1 * unit, 0.9 * half, BOLD, at=1)
    if card.player:
        line -= 1.7 * unit
        sheet.text(card.player, box.left, line, 1.15 * unit, box.width)
    top = line - 0.8 * unit
    height = min(top - (box.top - box.height) - 1.4 * unit, 1.25 * box.width)
    draw_grid(
        sheet, VARIANTS[view["variant"]], Box(box.left, top, box.width, height), card.rows, base
    )
    line = top - height - 1.3 * unit
    sheet.text(_("Serie {code}").format(code=view["set_code"]), box.left, line, 0.85 * unit, half)
    sheet.text("Sobremesa", right, line, 0.85 * unit, half, at=1)


def draw_grid(
    sheet: Sheet,
    variant: Variant,
    box: Box,
    rows: Sequence[Sequence[Any]],
    base: int,
    shaded: Collection[int] = (),
) -> None:
    """Draw a card's letters and numbers, with some numbers shaded."""
    canvas, lines = (
        sheet.canvas,
        [list(variant.letters), *([spell(n, base) for n in r] for r in rows)],
    )
    width, height = box.width / len(variant.letters), box.height / len(lines)
    longest = max(canvas.stringWidth(text, BOLD, 1) for line in lines for text in line)
    size = min(0.62 * height, 0.8 * width / longest)
    canvas.setFillGray(0.86)
    canvas.rect(box.left, box.top - height, box.width, height, stroke=0, fill=1)
    for down, line in enumerate(lines):
        for across, text in enumerate(line):
            left, bottom = box.left + across * width, box.top - (down + 1) * height
            if down and rows[down - 1][across] in shaded:
                canvas.setFillGray(0.72)
                canvas.rect(left, bottom, width, height, stroke=0, fill=1)
            canvas.setFillGray(0)
            sheet.text(
                text,
                left + width / 2,
                bottom + height / 2 - 0.32 * size,
                size,
                width,
                BOLD,
                0.5,
            )
    canvas.setLineWidth(0.6)
    canvas.grid(
        [box.left + across * width for across in range(len(variant.letters) + 1)],
        [box.top - down * height for down in range(len(lines) + 1)],
    )
    canvas.setLineWidth(1.8)
    canvas.rect(box.left, box.top - box.height, box.width, box.height)
    canvas.line(box.left, box.top - height, box.left + box.width, box.top - height)
    canvas.setLineWidth(0.6)
