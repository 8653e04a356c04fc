"""A lesson on paper: the pupils' answer sheet, its key, and a conversion table.

Nobody may know the balls to come, so the sheet leaves room to write each one down, and the key
has those revealed so far. For the rest, the teacher looks them up in the table.
"""

from collections.abc import Iterator, Sequence

from sobremesa.bases import spell
from sobremesa.bases.conversion import working
from sobremesa.bases.words import BASE_NAMES, direction_name, in_brief
from sobremesa.files.printing import BOLD, MARGIN, PLAIN, Box, Paper, Sheet
from sobremesa.locale import _

ROWS = 25
PER_PAGE = 2 * ROWS

_LEFT, _GUTTER, _HEADER = 1.5 * MARGIN, 16, 84
_TABLE_ACROSS, _TABLE_DOWN = 4, 24

Column = tuple[str, float, str]  # Its heading, its share of the width, and its font.


def answer_sheet_pdf(base: int, card_base: int, limit: int, paper: Paper) -> bytes:
    """Print a line for each ball that the lesson can draw."""
    title = _("Hoja de respuestas")
    sheet = Sheet(paper, title)
    lines = [(str(nth), "", "", "") for nth in range(1, limit + 1)]
    columns = [*_columns(base, card_base, 3), (_("¿Bien?"), 1.5, PLAIN)]
    for page in _pages(lines):
        note = _("Copia cada bola, conviértela y márcala si está en tu cartón.")
        box = _header(sheet, title, base, card_base, note)
        labels = {_("Nombre"): 0.56, _("Cartón"): 0.2, _("Fecha"): 0.24}
        sheet.blanks(labels, box.left, box.top + 16, box.width)
        _side_by_side(sheet, box, columns, page, 2, ROWS)
    return sheet.finish()


def key_pdf(
    balls: range, base: int, card_base: int, revealed: Sequence[int], number: int, paper: Paper
) -> bytes:
    """Print the answer sheet filled in for the balls revealed, and then the table."""
    title = _("Soluciones de la ronda {round}").format(round=number)
    sheet = Sheet(paper, title)
    workings = (working(ball, base, card_base) for ball in revealed)
    lines = [(str(n), w["ball"], w["answer"], in_brief(w)) for n, w in enumerate(workings, 1)]
    columns = [*_columns(base, card_base, 2.4), (_("Cómo"), 5, PLAIN)]
    for page in _pages(lines):
        note = _("Las bolas ya resueltas, en el orden de la hoja de respuestas.")
        _side_by_side(sheet, _header(sheet, title, base, card_base, note), columns, page, 2, ROWS)
    _table(
        sheet,
        title,
        balls,
        base,
        card_base,
        _("Todas las bolas, para corregir cada una al momento."),
    )
    return sheet.finish()


def conversion_table_pdf(balls: range, base: int, card_base: int, paper: Paper) -> bytes:
    """Print every ball in both bases, in order."""
    title = _("Tabla de conversión")
    sheet = Sheet(paper, title)
    _table(
        sheet, title, balls, base, card_base, _("Busca la bola, y lee a su derecha su conversión.")
    )
    return sheet.finish()


def _columns(base: int, card_base: int, share: float) -> list[Column]:
    return [(_("N.º"), 1, PLAIN), (_name(base), share, PLAIN), (_name(card_base), share, BOLD)]


def _name(base: int) -> str:
    return _(BASE_NAMES[base]).capitalize()


def _pages(lines: Sequence[Sequence[str]]) -> Iterator[Sequence[Sequence[str]]]:
    return (lines[start : start + PER_PAGE] for start in range(0, len(lines), PER_PAGE))


def _header(sheet: Sheet, title: str, base: int, card_base: int, note: str) -> Box:
    """Head a page, and return the room left below."""
    top, room = sheet.height - _LEFT, sheet.width - 2 * _LEFT
    way = direction_name(base, card_base)
    sheet.text(title, _LEFT, top - 18, 20, room / 2, BOLD)
    sheet.text(way, _LEFT + room, top - 18, 13, room / 2, BOLD, at=1)
    sheet.text(note, _LEFT, top - 37, 10, room)
    return Box(_LEFT, top - _HEADER, room, top - _HEADER - _LEFT)


def _table(sheet: Sheet, title: str, balls: range, base: int, card_base: int, note: str) -> None:
    box = _header(sheet, title, base, card_base, note)
    lines = [(spell(ball, base), spell(ball, card_base)) for ball in balls]
    columns = _columns(base, card_base, 1)[1:]
    _side_by_side(sheet, box, columns, lines, _TABLE_ACROSS, _TABLE_DOWN)


def _side_by_side(
    sheet: Sheet,
    box: Box,
    columns: Sequence[Column],
    lines: Sequence[Sequence[str]],
    across: int,
    down: int,
) -> None:
    """Fill the page with ruled lists of `down` lines, `across` of them, and turn it."""
    width, height = (box.width + _GUTTER) / across - _GUTTER, box.height / (down + 1)
    for place, start in enumerate(range(0, len(lines), down)):
        first = Box(box.left + place * (width + _GUTTER), box.top, width, height)
        _ruled(sheet, first, columns, lines[start : start + down])
    sheet.canvas.showPage()


def _ruled(
    sheet: Sheet, first: Box, columns: Sequence[Column], lines: Sequence[Sequence[str]]
) -> None:
    canvas, unit = sheet.canvas, first.width / sum(share for _heading, share, _font in columns)
    canvas.setFillGray(0.86)
    canvas.rect(first.left, first.top - first.height, first.width, first.height, stroke=0, fill=1)
    canvas.setFillGray(0)
    edges, rules = [first.left], [first.top - n * first.height for n in range(len(lines) + 2)]
    for index, (heading, share, font) in enumerate(columns):
        middle, room = edges[-1] + share * unit / 2, share * unit - 6
        sheet.text(heading, middle, rules[1] + first.height / 2 - 3, 8.5, room, BOLD, 0.5)
        for line, bottom in zip(lines, rules[2:], strict=True):
            sheet.text(line[index], middle, bottom + first.height / 2 - 4, 11, room, font, 0.5)
        edges.append(edges[-1] + share * unit)
    canvas.setLineWidth(0.6)
    canvas.grid(edges, rules)
