"""The pages of CARTON (host, projector and phone)."""

import time
from functools import partial
from random import Random

from fastapi import APIRouter, Depends, Request
from starlette.responses import Response
from typing_extensions import TypedDict

from sobremesa.bases.slips import MAX_DIGITS, PREFIXES
from sobremesa.bases.words import ADVICE, BASE_NAMES, SLIPS
from sobremesa.engine.messages import Json
from sobremesa.engine.rules import HOST
from sobremesa.games.carton import words as words
from sobremesa.games.carton.game import BINGO, GAME, LESSON
from sobremesa.games.carton.rules.events import Won
from sobremesa.games.carton.rules.lesson.moves import lesson_of
from sobremesa.games.carton.rules.moves import HandOut, MarkAbsent, MarkPaper
from sobremesa.games.carton.speech import phrases
from sobremesa.games.carton.variant import Prize, Shape, Variant
from sobremesa.games.carton.web import lesson, printing
from sobremesa.games.carton.words import GRADES, prize_titles
from sobremesa.locale import _
from sobremesa.refusals import Malformed
from sobremesa.tables.table import Table
from sobremesa.web.dependencies import TheCaller
from sobremesa.web.pages import Pages, Words, page, translated

router = APIRouter(include_in_schema=False)
router.include_router(lesson.router)
router.include_router(printing.router)


class Boot(TypedDict):
    """What the pages' scripts start from. Only the host's has what the voice says."""

    lesson: bool
    bases: Words
    prizes: Words
    icons: dict[Prize, Shape]
    card_rows: int
    grades: Words
    slips: Words
    advice: Words
    max_digits: int
    prefixes: dict[int, str]
    spoken: Words


@router.get("/carton")
async def opening_page(request: Request) -> Response:
    """Lead to this browser's latest table, to one that it has forgotten, or to a new one."""
    return page(request, "carton/opening.html", {"lesson": False})


@router.get("/clase")
async def opening_lesson_page(request: Request) -> Response:
    """Do the same for a lesson."""
    return page(request, "carton/opening.html", {"lesson": True}, heading=_(LESSON.title))


@router.get("/bingo")
async def opening_bingo_page(request: Request) -> Response:
    """Offer the last evening again, and ask the three questions for another."""
    return page(request, "carton/bingo.html", {}, heading=_(BINGO.title))


@router.post("/api/tables/{code}/late-wins", dependencies=[Depends(printing.host_only)])
async def find_late_wins(body: Json, caller: TheCaller) -> list[Won]:
    """Try a move that brings cards into play, and give what it would win with past balls."""
    move = GAME.rules.parse_move(body)
    if not isinstance(move, HandOut | MarkPaper | MarkAbsent):  # A draw would tell what is coming.
        raise Malformed("unknown_move")
    tried = move.model_copy(update={"confirm": True})
    outcomes = GAME.rules.decide(caller.table.snapshot.state, HOST, tried, Random(), time.time())
    return [outcome for outcome in outcomes if isinstance(outcome, Won)]


def _page(name: str, request: Request, table: Table) -> Response:
    options = table.snapshot.state.options
    variant, taught = options.geometry, lesson_of(options) is not None
    boot = Boot(
        lesson=taught,
        bases=translated(BASE_NAMES),
        prizes=translated(prize_titles(variant)),
        icons=_icons(variant),
        card_rows=variant.rows,
        grades=translated(GRADES),
        slips=translated(SLIPS if taught else {}),
        advice=translated(ADVICE if taught else {}),
        max_digits=MAX_DIGITS,
        prefixes=PREFIXES,
        spoken=phrases() if name == "host" else {},
    )
    template = f"carton/lesson/{name}.html" if taught else f"carton/{name}.html"
    return page(request, template, boot, variant=variant, heading=_title(table))


def _title(table: Table) -> str:
    options = table.snapshot.state.options
    entry = LESSON if lesson_of(options) else BINGO if options.geometry.ordinary else GAME
    return options.title or _(entry.title)


def _icons(variant: Variant) -> dict[Prize, Shape]:
    """Choose the squares that stand for each prize."""
    icons = {
        prize: ways[(variant.rows - 1) // 2 % len(ways)] for prize, ways in variant.shapes.items()
    }
    if Prize.ROW in icons:
        icons[Prize.LINE] = icons[Prize.ROW] + icons[Prize.COLUMN]
    return icons


PAGES = Pages(
    router,
    partial(_page, "phone"),
    (Boot,),
    host=partial(_page, "host"),
    projector=partial(_page, "projector"),
    title=_title,
)
