"""A worksheet of conversions like those that a class has failed, with its key on a second page."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from sobremesa.bases import sheets
from sobremesa.bases.conversion import working
from sobremesa.bases.exercises import Conversion
from sobremesa.bases.words import direction_name, in_brief
from sobremesa.files.printing import BOLD, MARGIN, Box, Paper, Sheet
from sobremesa.locale import _
from sobremesa.refusals import Illegal

ACROSS, DOWN = 2, 6

_LEFT, _HEADER, _GAP, _PAD = 1.5 * MARGIN, 62, 8, 9


def worksheet_job(work: Sequence[sheets.Sheet], paper: Paper) -> Callable[[], bytes]:
    """Choose the exercises, which are new each time, and return the job of printing them."""
    if not work:
        raise Illegal("nothing_to_revise")
    return partial(worksheet_pdf, sheets.revision(work, ACROSS * DOWN, Random()), paper)


def worksheet_pdf(exercises: Sequence[Conversion], paper: Paper) -> bytes:
    """Print each exercise with room for its working; and then the same page, solved."""
    sheet = Sheet(paper, _("Ficha de repaso"))
    _page(sheet, _("Ficha de repaso"), exercises, solved=False)
    _page(sheet, _("Soluciones de la ficha"), exercises, solved=True)
    return sheet.finish()


def _page(sheet: Sheet, title: str, exercises: Sequence[Conversion], *, solved: bool) -> None:
    top, room = sheet.height - _LEFT, sheet.width - 2 * _LEFT
    sheet.text(title, _LEFT, top - 18, 20, room, BOLD)
    sheet.canvas.setLineWidth(0.5)
    if solved:
        sheet.text(
            _("Para ti. A la clase se le reparte solo la página 1."), _LEFT, top - 46, 10, room
        )
    else:
        sheet.blanks({_("Nombre"): 0.72, _("Fecha"): 0.28}, _LEFT, top - 46, room + _GAP)
    width, height = (room + _GAP) / ACROSS, (top - _HEADER - _LEFT + _GAP) / DOWN
    for nth, exercise in enumerate(exercises):
        row, column = divmod(nth, ACROSS)
        box = Box(_LEFT + column * width, top - _HEADER - row * height, width - _GAP, height - _GAP)
        _exercise(sheet, box, nth + 1, exercise, solved=solved)
    sheet.canvas.showPage()


def _exercise(sheet: Sheet, box: Box, nth: int, exercise: Conversion, *, solved: bool) -> None:
    left, room, bottom = box.left + _PAD, box.width - 2 * _PAD, box.top - box.height
    sheet.canvas.roundRect(box.left, bottom, box.width, box.height, 6)
    sheet.text(f"{nth}. {direction_name(*exercise.direction)}", left, box.top - 16, 10, room)
    sheet.text(exercise.text, left, box.top - 36, 16, room, BOLD)
    sheet.canvas.line(left + room / 3, bottom + _PAD, left + room, bottom + _PAD)
    if solved:
        sheet.text(in_brief(working(*exercise)), left, box.top - 58, 10, room)
        sheet.text(exercise.solution, left + room, bottom + _PAD + 4, 16, room, BOLD, at=1)
