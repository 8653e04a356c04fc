"""Cards on paper: a few to a page and never split, with lines to cut along."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from sobremesa.bases import spell
from sobremesa.bases.words import BASE_NAMES
from sobremesa.files.printing import BOLD, MARGIN, Box, Paper, Sheet
from sobremesa.games.carton.telling import game_title
from sobremesa.games.carton.variant import Rows, Variant
from sobremesa.locale import _
from sobremesa.refusals import Malformed


class Layout(NamedTuple):
    """How a page is divided, and the `gap` in points between a card and a cut."""

    across: int
    down: int
    gap: float = MARGIN
    sideways: bool = False


_CARTON = {4: Layout(2, 2), 1: Layout(1, 1), 2: Layout(1, 2)}
_SQUARE = {4: Layout(2, 2, 18), 1: Layout(1, 1), 2: Layout(2, 1, 24, True), 6: Layout(2, 3, 12)}
_STRIPS = {6: Layout(1, 6, 6), 2: Layout(1, 2, 12, True), 3: Layout(1, 3, 12)}


@dataclass(frozen=True)
class PrintedCard:
    """A card to print. `player` is the text that says whose it is, if wanted."""

    id: int
    rows: Rows
    player: str | None = None


@dataclass(frozen=True)
class CardSet:
    """What all the cards of a set have in common. `title` is the hall's own, if it has one."""

    variant: Variant
    code: str
    base: int = 10
    title: str = ""


def layouts(variant: Variant) -> dict[int, Layout]:
    """Return a variant's layouts by cards to a page, the usual one first."""
    return _STRIPS if variant.strip > 1 else _SQUARE if variant.ordinary else _CARTON


def choose_layout(variant: Variant, per_page: int | None) -> Layout:
    """Return the layout for so many cards to a page, or the usual one; refuse any other."""
    known = layouts(variant)
    if per_page is None:
        return next(iter(known.values()))
    if per_page not in known:
        choices = ", ".join(map(str, sorted(known)))
        raise Malformed("field_choices", field="per_page", choices=choices)
    return known[per_page]


def cards_pdf(cards: Sequence[PrintedCard], of: CardSet, paper: Paper, layout: Layout) -> bytes:
    """Print cards in the order given. Those of a strip share a page with no other's."""
    title = f"{of.title or game_title(of.variant)} · {of.code}"
    sheet = Sheet(paper, title, sideways=layout.sideways)
    per_page, edge, gap = layout.across * layout.down, MARGIN - layout.gap, layout.gap
    width = (sheet.width - 2 * edge) / layout.across
    height = (sheet.height - 2 * edge) / layout.down
    strips = of.variant.strip > 1
    places = [(card.id - 1 if strips else index, card) for index, card in enumerate(cards)]
    for _number, page in groupby(places, lambda placed: placed[0] // per_page):
        _cutting_lines(
            sheet,
            [edge + n * width for n in range(1, layout.across)],
            [edge + n * height for n in range(1, layout.down)],
        )
        for place, card in page:
            down, across = divmod(place % per_page, layout.across)
            left, top = MARGIN + across * width, sheet.height - MARGIN - down * height
            box = Box(left, top, width - 2 * gap, height - 2 * gap)
            (_wide_card if strips else _square_card)(sheet, box, card, of)
        sheet.canvas.showPage()
    return sheet.finish()


def _cutting_lines(sheet: Sheet, upright: list[float], level: list[float]) -> None:
    canvas = sheet.canvas
    canvas.saveState()
    canvas.setDash(4, 4)
    canvas.setStrokeGray(0.55)
    canvas.setLineWidth(0.5)
    canvas.lines(
        [(x, 0, x, sheet.height) for x in upright] + [(0, y, sheet.width, y) for y in level]
    )
    canvas.restoreState()


def _square_card(sheet: Sheet, box: Box, card: PrintedCard, of: CardSet) -> None:
    unit = min(box.width, box.height) / 22
    right, half, line = box.left + box.width, box.width / 2, box.top - 1.6 * unit
    if of.title:
        sheet.text(of.title, box.left + half, line + 0.4 * unit, 1.5 * unit, box.width, BOLD, 0.5)
        line -= 2.1 * unit
    sheet.text(_("Cartón {number}").format(number=card.id), box.left, line, 2 * unit, half, BOLD)
    if not of.variant.ordinary:
        sheet.text(_(BASE_NAMES[of.base]).upper(), right, line, 1.1 * unit, 0.9 * half, BOLD, at=1)
    if card.player:
        line -= 1.7 * unit
        sheet.text(card.player, box.left, line, 1.15 * unit, box.width)
    top = line - 0.8 * unit
    height = min(top - (box.top - box.height) - 1.4 * unit, 1.25 * box.width)
    draw_grid(sheet, of.variant, Box(box.left, top, box.width, height), card.rows, of.base)
    line = top - height - 1.3 * unit
    sheet.text(_("Serie {code}").format(code=of.code), box.left, line, 0.85 * unit, half)
    sheet.text("Sobremesa", right, line, 0.85 * unit, half, at=1)


def _wide_card(sheet: Sheet, box: Box, card: PrintedCard, of: CardSet) -> None:
    """Draw a card of a strip. All its words share one line, to leave the numbers room."""
    size, side = min(box.height / 7.5, 26), box.width / 5
    line, middle = box.top - 0.72 * size, box.left + box.width / 2
    sheet.text(_("Cartón {number}").format(number=card.id), box.left, line, size, side, BOLD)
    words = " · ".join(filter(None, [of.title, card.player]))
    sheet.text(words, middle, line, 0.75 * size, 2.8 * side, BOLD, 0.5)
    series = _("Serie {code} · Tira {strip}")
    series = series.format(code=of.code, strip=(card.id - 1) // of.variant.strip + 1)
    sheet.text(series, box.left + box.width, line, 0.55 * size, side, at=1)
    grid = Box(box.left, box.top - size, box.width, box.height - size)
    draw_grid(sheet, of.variant, grid, card.rows, of.base)


def draw_grid(
    sheet: Sheet, variant: Variant, box: Box, rows: Rows, base: int, shaded: Collection[int] = ()
) -> None:
    """Draw a card's letters and numbers, with some numbers shaded."""
    canvas, heading = sheet.canvas, [list(variant.letters)] if variant.letters else []
    lines = heading + [[spell(number, base) if number else "" for number in row] for row in rows]
    width, height = box.width / len(variant.columns), box.height / len(lines)
    xs = [box.left + across * width for across in range(len(variant.columns) + 1)]
    ys = [box.top - down * height for down in range(len(lines) + 1)]
    if heading:
        canvas.setFillGray(0.92 if variant.ordinary else 0.86)
        canvas.rect(box.left, ys[1], box.width, height, stroke=0, fill=1)
    canvas.setFillGray(0.72)
    for bottom, row in zip(ys[len(heading) + 1 :], rows, strict=True):
        for left, number in zip(xs, row, strict=False):
            if number in shaded:
                canvas.rect(left, bottom, width, height, stroke=0, fill=1)
            elif number is None:
                _blank(sheet, left + width / 2, bottom + height / 2, min(width, height), variant)
    canvas.setFillGray(0)
    _write_squares(sheet, lines, xs, ys, 0.8 if variant.ordinary else 0.62)
    canvas.setLineWidth(0.6)
    canvas.grid(xs, ys)
    canvas.setLineWidth(1.8)
    canvas.rect(box.left, ys[-1], box.width, box.height)
    if heading:
        canvas.line(xs[0], ys[1], xs[-1], ys[1])
    canvas.setLineWidth(0.6)


def _write_squares(
    sheet: Sheet, lines: list[list[str]], xs: list[float], ys: list[float], share: float
) -> None:
    """Centre a text in each square, all in one size: at most that `share` of a square's height."""
    width, height = xs[1] - xs[0], ys[0] - ys[1]
    widths = {text: sheet.canvas.stringWidth(text, BOLD, 1) for line in lines for text in line}
    size = min(share * height, 0.8 * width / max(widths.values()))
    pen = sheet.canvas.beginText()
    pen.setFont(BOLD, size)
    for bottom, line in zip(ys[1:], lines, strict=True):
        for left, text in zip(xs, line, strict=False):
            if text:
                x, y = left + (width - widths[text] * size) / 2, bottom + height / 2 - 0.32 * size
                pen.setTextOrigin(x, y)
                pen.textLine(text)
    sheet.canvas.drawText(pen)


def _blank(sheet: Sheet, x: float, y: float, side: float, variant: Variant) -> None:
    """Mark a square with no number: a star if it is free, and a speck of a diamond if not."""
    canvas, name = sheet.canvas, f"blank{side:.0f}"
    if not canvas.hasForm(name):  # Drawn once: a full set has 14,400 of them.
        radii = (0.13,) * 4 if variant.strip > 1 else (0.4, 0.16) * 5
        canvas.beginForm(name, -int(side), -int(side), int(side), int(side))
        outline = canvas.beginPath()
        for corner, radius in enumerate(radii):
            angle = math.tau * corner / len(radii)
            step = outline.lineTo if corner else outline.moveTo
            step(side * radius * math.sin(angle), side * radius * math.cos(angle))
        canvas.setFillGray(0.72)
        canvas.drawPath(outline, stroke=0, fill=1)
        canvas.endForm()
    canvas.saveState()
    canvas.translate(x, y)
    canvas.doForm(name)
    canvas.restoreState()
