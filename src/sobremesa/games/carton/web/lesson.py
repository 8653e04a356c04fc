"""What a lesson adds to CARTON's pages: its printed sheets and its report as CSV."""

from collections import defaultdict
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query
from starlette.responses import Response

from sobremesa.bases import spell
from sobremesa.bases.words import BASE_NAMES, SLIPS
from sobremesa.files.csv_out import spreadsheet_csv
from sobremesa.files.printing import Paper
from sobremesa.files.worksheet import worksheet_job
from sobremesa.games.carton import words as words
from sobremesa.games.carton.files import lesson_pdf
from sobremesa.games.carton.game import GAME
from sobremesa.games.carton.rules.lesson.moves import lesson_of
from sobremesa.games.carton.rules.lesson.reports import GRADES, WrongAnswer, report
from sobremesa.games.carton.rules.lesson.state import LessonRound, reported
from sobremesa.games.carton.rules.lesson.summary import class_sheets
from sobremesa.games.carton.rules.state import Carton
from sobremesa.locale import _
from sobremesa.refusals import Illegal, Missing
from sobremesa.store import ledger
from sobremesa.tables.parlour import Parlour
from sobremesa.tables.table import round_state
from sobremesa.web.dependencies import Caller, TheCaller, TheParlour
from sobremesa.web.pages import translated
from sobremesa.web.replies import download
from sobremesa.words import player_name

router = APIRouter(prefix="/api/tables/{code}/lesson", include_in_schema=False)

SheetName = Literal["answers", "key", "table"]


@router.get("/worksheet.pdf")
async def print_worksheet(caller: TheCaller, parlour: TheParlour, paper: Paper = "a4") -> Response:
    """Print exercises like those that the class has failed in this round, and their key."""
    job = worksheet_job(class_sheets(_teachers(caller)), paper)
    return download(await parlour.services.workers.run(job, caller.asker), "repaso.pdf")


@router.get("/{name}.pdf")
async def print_sheet(
    name: SheetName,
    caller: TheCaller,
    parlour: TheParlour,
    paper: Paper = "a4",
    number: Annotated[int | None, Query(alias="round")] = None,
) -> Response:
    """Print the answer sheet, its key, or the conversion table, of this round or another."""
    state = _teachers(caller)
    number = state.round if number is None else number
    play = await _lesson(caller, parlour, number)
    if play is None and number != state.round:
        raise Missing("no_key", round=number)
    lesson = play.lesson if play else lesson_of(state.options)
    if lesson is None:
        raise Illegal("only_in_lesson")
    bases = (play.base if play else state.options.base, lesson.card_base)
    balls, revealed = state.options.geometry.balls, play.balls if play else ()
    file, job = {
        "answers": ("hoja", partial(lesson_pdf.answer_sheet_pdf, *bases, lesson.limit, paper)),
        "key": (
            f"soluciones-ronda-{number}",
            partial(lesson_pdf.key_pdf, balls, *bases, revealed, number, paper),
        ),
        "table": ("tabla", partial(lesson_pdf.conversion_table_pdf, balls, *bases, paper)),
    }[name]
    return download(
        await parlour.services.workers.run(job, caller.asker), f"{file}-{bases[0]}-a-{bases[1]}.pdf"
    )


@router.get("/keys")
async def list_keys(caller: TheCaller) -> list[int]:
    """List the earlier rounds that have a key: lessons, finished or not, with a ball revealed."""
    return list(_teachers(caller).earlier.keyed)


@router.get("/{by}.csv")
async def export_report(
    by: Literal["pupils", "balls"],
    caller: TheCaller,
    parlour: TheParlour,
    number: Annotated[int | None, Query(alias="round")] = None,
) -> Response:
    """Export the last finished lesson's report, or an earlier one's, by pupil or by ball."""
    asked = [each for each in reported(_teachers(caller)) if number in (None, each)]
    play = await _lesson(caller, parlour, asked[-1]) if asked else None
    if play is None:
        raise Missing("no_report")
    ending = f"{caller.table.snapshot.row.code}-{play.round}.csv"
    if by == "pupils":
        return download(
            _by_pupil(play, await read_names(caller, parlour, play.round)), f"alumnos-{ending}"
        )
    return download(_by_ball(play), f"bolas-{ending}")


@router.get("/names")
async def read_names(
    caller: TheCaller,
    parlour: TheParlour,
    number: Annotated[int, Query(alias="round", ge=1, le=10**9)] = 1,
) -> dict[int, str]:
    """Give the names of the pupils of a finished lesson, whoever has their numbers now."""
    _teachers(caller)
    code = caller.table.snapshot.row.code
    return await parlour.services.read(partial(ledger.names_in_round, code=code, number=number))


async def _lesson(caller: Caller, parlour: Parlour, number: int) -> LessonRound | None:
    state = await round_state(parlour.services, caller.table.snapshot, number)
    return state.play if state and isinstance(state.play, LessonRound) else None


def _teachers(caller: Caller) -> Carton:
    caller.require_game(GAME)
    caller.require_host()
    state: Carton = caller.table.snapshot.state
    return state


def _by_pupil(play: LessonRound, names: dict[int, str]) -> bytes:
    graded, mistakes = report(play), defaultdict(list)
    for each in graded["mistakes"]:
        mistakes[each["player"]].append(f"{spell(each['ball'], play.base)} → {_mistake(each)}")
    return spreadsheet_csv(
        [_("N.º"), _("Alumno"), *translated(words.GRADES).values(), _("Errores")],
        (
            [
                line["player"],
                player_name(line["player"], names.get(line["player"])),
                *(line[grade] for grade in GRADES),
                " · ".join(mistakes[line["player"]]),
            ]
            for line in graded["report"]
        ),
    )


def _by_ball(play: LessonRound) -> bytes:
    bases = play.base, play.lesson.card_base
    names = (_(BASE_NAMES[base]).capitalize() for base in bases)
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


def _mistake(mistake: WrongAnswer) -> str:
    """Quote a wrong answer, which also keeps a spreadsheet from reading `1E2` as 100."""
    quoted = _("«{answer}»").format(answer=mistake["text"])
    return f"{quoted} ({_(SLIPS[mistake['slip']])})" if mistake["slip"] else quoted
