"""The pages of practice: a pupil's, the teacher's and the projector's."""

from functools import partial

from fastapi import APIRouter, Request
from starlette.responses import Response
from typing_extensions import TypedDict

from sobremesa.bases.slips import PREFIXES
from sobremesa.bases.words import ADVICE, BASE_NAMES, SLIPS
from sobremesa.games.practice.game import GAME
from sobremesa.games.practice.rules.moves import MAX_DIGITS, QUESTIONS
from sobremesa.games.practice.words import LEVELS
from sobremesa.locale import _
from sobremesa.tables.table import Table
from sobremesa.web.pages import Pages, Words, page, translated

router = APIRouter(include_in_schema=False)


class Boot(TypedDict):
    """What the pages' scripts start from."""

    bases: Words
    slips: Words
    advice: Words
    levels: Words
    prefixes: dict[int, str]
    max_digits: int
    questions: int


@router.get(f"/{GAME.name}")
@router.get(f"/{GAME.path}")
async def opening_page(request: Request) -> Response:
    """Lead to this browser's practice, or to a new one."""
    return _page("pupil", request)


def _page(name: str, request: Request, _table: Table | None = None) -> Response:
    boot = Boot(
        bases=translated(BASE_NAMES),
        slips=translated(SLIPS),
        advice=translated(ADVICE),
        levels=translated(LEVELS),
        prefixes=PREFIXES,
        max_digits=MAX_DIGITS,
        questions=QUESTIONS,
    )
    return page(request, f"practice/{name}.html", boot, heading=_(GAME.title))


PAGES = Pages(
    router,
    table=partial(_page, "pupil"),
    types=(Boot,),
    host=partial(_page, "teacher"),
    projector=partial(_page, "projector"),
)
