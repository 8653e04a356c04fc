"""What a lesson adds to CARTON's pages: its words, its printed sheets and its report as CSV."""

from collections import defaultdict
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query
from starlette.responses import Response

from sobremesa.bases.slips import MAX_DIGITS
from sobremesa.engine.messages import Json
from sobremesa.engine.rules import Status
from sobremesa.files.csv_out import spreadsheet_csv
from sobremesa.files.printing import Paper
from sobremesa.games.carton import lesson_words as words
from sobremesa.games.carton import words as carton_words
from sobremesa.games.carton.balls import BALLS, BASES, spell
from sobremesa.games.carton.files import lesson_pdf
from sobremesa.games.carton.rules.lesson.options import lesson_of
from sobremesa.games.carton.rules.lesson.reports import GRADES, report
from sobremesa.games.carton.rules.lesson.rounds import LessonRound
from sobremesa.games.carton.rules.lesson.state import lessons
from sobremesa.games.carton.rules.state import Carton
from sobremesa.games.carton.voice import spoken_number
from sobremesa.locale import _
from sobremesa.refusals import Illegal, Missing
from sobremesa.tables.snapshot import Snapshot
from sobremesa.web.dependencies import Caller, TheCaller, TheParlour
from sobremesa.web.downloads import download
from sobremesa.web.pages import translated
from sobremesa.words.parlour import player_name

router = APIRouter(prefix="/api/tables/{code}/lesson", include_in_schema=False)

SheetName = Literal["answers", "key", "table"]


def page_data(screen: str) -> Json:
    """Give one of a lesson's screens what it needs besides the plain screen's data."""
    data: Json = {"grades": translated(words.GRADES)}
    if screen == "phone":
        data |= {"advice": translated(words.ADVICE), "max_digits": MAX_DIGITS}
    if screen == "host":
        numbers = {base: {ball: spoken_number(ball, base) for ball in BALLS} for base in BASES}
        data |= {"slips": translated(words.SLIPS), "spoken_numbers": numbers}
        data["removal_note"] = _("También saldrá de los informes de esta mesa: descárgalos antes.")
    return data


@router.get("/{name}.pdf")
async def print_sheet(
    name: SheetName, caller: TheCaller, parlour: TheParlour, paper: Paper = "a4"
) -> Response:
    """Print the answer sheet, its key, or the conversion table."""
    state = _teachers(caller)
    lesson = lesson_of(state.options)
    if lesson is None:
        raise Illegal("only_in_lesson")
    bases, revealed = (state.options.base, lesson.card_base), state.play.balls if state.play else ()
    file, job = {
        "answers": ("hoja", partial(lesson_pdf.answer_sheet_pdf, *bases, lesson.limit, paper)),
        "key": ("soluciones", partial(lesson_pdf.key_pdf, *bases, revealed, paper)),
        "table": ("tabla", partial(lesson_pdf.conversion_table_pdf, *bases, paper)),
    }[name]
    return download(await parlour.house.workers.run(job), f"{file}-{bases[0]}-a-{bases[1]}.pdf")


@router.get("/{by}.csv")
async def export_report(
    by: Literal["pupils", "balls"],
    caller: TheCaller,
    number: Annotated[int | None, Query(alias="round")] = None,
) -> Response:
    """Export the last finished lesson's report, or an earlier one's, by pupil or by ball."""
    finished = [play for play in lessons(_teachers(caller)) if play.status is Status.FINISHED]
    play = next((play for play in reversed(finished) if number in (None, play.round)), None)
    if play is None:
        raise Missing("no_report")
    snapshot = caller.table.snapshot
    ending = f"{snapshot.row.code}-{play.round}.csv"
    if by == "pupils":
        return download(_by_pupil(play, snapshot), f"alumnos-{ending}")
    return download(_by_ball(play), f"bolas-{ending}")


def _teachers(caller: Caller) -> Carton:
    caller.require_game("carton")
    caller.require_host()
    state: Carton = caller.table.snapshot.state
    return state


def _by_pupil(play: LessonRound, snapshot: Snapshot) -> bytes:
    graded, mistakes = report(play), defaultdict(list)
    for each in graded["mistakes"]:
        mistakes[each["player"]].append(f"{spell(each['ball'], play.base)} → {_mistake(each)}")
    return spreadsheet_csv(
        [_("N.º"), _("Alumno"), *translated(words.GRADES).values(), _("Errores")],
        (
            [
                line["player"],
                player_name(line["player"], snapshot.name(line["player"])),
                *(line[grade] for grade in GRADES),
                " · ".join(mistakes[line["player"]]),
            ]
            for line in graded["report"]
        ),
    )


def _by_ball(play: LessonRound) -> bytes:
    bases = play.base, play.lesson.card_base
    names = (_(carton_words.BASES[base]).capitalize() for base in bases)
    return spreadsheet_csv(
        [_("N.º"), *names, *translated(words.GRADES).values(), _("Error más repetido")],
        (
            [
                line["nth"],
                *(spell(line["ball"], base) for base in bases),
                *(line[grade] for grade in GRADES),
                _mistake(line["commonest"]) if line["commonest"] else "",
            ]
            for line in report(play)["hardest"]
        ),
    )


def _mistake(mistake: Json) -> str:
    """Quote a wrong answer, which also keeps a spreadsheet from reading `1E2` as 100."""
    quoted = _("«{answer}»").format(answer=mistake["text"])
    return f"{quoted} ({_(words.SLIPS[mistake['slip']])})" if mistake["slip"] else quoted
