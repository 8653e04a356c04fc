"""The pages of CARTON (host, projector and phone) and its printed sheets."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel
from starlette.responses import Response

from sobremesa.engine.messages import Json
from sobremesa.engine.rules import HOST
from sobremesa.files.printing import Paper
from sobremesa.games.carton import words as words
from sobremesa.games.carton.balls import BALLS, BASES, COLUMNS, LETTERS, spell
from sobremesa.games.carton.cards import CARDS, parse_numbers, write_numbers
from sobremesa.games.carton.files.cards_pdf import PerPage, PrintedCard, cards_pdf
from sobremesa.games.carton.files.round_pdf import round_pdf
from sobremesa.games.carton.prizes import Prize
from sobremesa.games.carton.rules.lesson.options import lesson_of
from sobremesa.games.carton.rules.moves import Number, Ranges
from sobremesa.games.carton.voice import spoken_call
from sobremesa.games.carton.web import lesson
from sobremesa.refusals import Malformed, Missing
from sobremesa.tables import records
from sobremesa.tables.names import MAX_NAME
from sobremesa.tables.table import Table
from sobremesa.web.dependencies import TheCaller, TheParlour
from sobremesa.web.downloads import download
from sobremesa.web.pages import page, translated
from sobremesa.words.parlour import name_and_number

router = APIRouter(include_in_schema=False)
router.include_router(lesson.router)


class PrintOrder(BaseModel):
    """Which cards to print, and how: one player's, some by number, or else all of them."""

    cards: Ranges | None = None
    player: Number | None = None
    with_players: bool = False
    paper: Paper = "a4"
    per_page: PerPage = 4


def table_page(request: Request, table: Table) -> Response:
    """Show a phone the way in, and then its cards."""
    return _screen(request, table, "phone")


@router.get("/carton")
async def opening_page(request: Request) -> Response:
    """Lead to this browser's latest table, or to a new one."""
    return page(request, "carton/opening.html")


@router.get("/{code}/anfitrion")
async def host_page(code: str, request: Request, parlour: TheParlour) -> Response:
    """Show the host's screens. The page is the same for anyone; only a token makes it work."""
    spoken = {base: {ball: spoken_call(ball, base) for ball in BALLS} for base in BASES}
    shapes = {prize: prize.shapes[2 % len(prize.shapes)] for prize in Prize}  # For the icons.
    shapes[Prize.LINE] = (*shapes[Prize.ROW], *shapes[Prize.COLUMN])
    return _screen(request, await parlour.table(code), "host", spoken=spoken, shapes=shapes)


@router.get("/{code}/proyector")
async def projector_page(code: str, request: Request, parlour: TheParlour) -> Response:
    """Show the room what a spectator may see."""
    return _screen(request, await parlour.table(code), "projector")


@router.post("/api/tables/{code}/cards.pdf")
async def print_cards(order: PrintOrder, caller: TheCaller, parlour: TheParlour) -> Response:
    """Print cards, and note that they are on paper, so that a change to them warns first."""
    caller.require_game("carton")
    caller.require_host()
    numbers = _chosen(order, caller.table.view(HOST))
    by_player = order.with_players or order.player is not None
    noted = {"type": "print", "cards": write_numbers(numbers), "by_player": by_player}
    view = await caller.table.move(HOST, noted)
    chosen = [view["cards"][number - 1] for number in numbers]
    if order.with_players:  # Each player's cards come together, ready to hand over.
        chosen.sort(key=lambda card: (card["player"] is None, card["player"]))
    cards = [
        PrintedCard(c["id"], c["rows"], _holder(view, c) if order.with_players else None)
        for c in chosen
    ]
    base = caller.table.snapshot.state.options.card_base
    job = partial(cards_pdf, cards, base, view["set_code"], order.paper, order.per_page)
    return download(await parlour.house.workers.run(job), f"cartones-{view['set_code']}.pdf")


@router.get("/api/tables/{code}/record.pdf")
async def print_round(
    caller: TheCaller,
    parlour: TheParlour,
    number: Annotated[int | None, Query(alias="round")] = None,
    paper: Paper = "a4",
) -> Response:
    """Print a finished round's record."""
    caller.require_game("carton")
    record = await records.record(parlour.house, caller.table.snapshot, number)
    printed = await parlour.house.workers.run(partial(round_pdf, record, paper))
    return download(printed, f"acta-{record['table']}-{record['round']}.pdf")


def _screen(request: Request, table: Table, name: str, **more: object) -> Response:
    if table.snapshot.game.name != "carton":
        raise Missing("not_found")
    taught = lesson_of(table.snapshot.state.options) is not None
    more |= lesson.page_data(name) if taught else {}
    return page(
        request,
        f"carton/lesson/{name}.html" if taught else f"carton/{name}.html",
        200,
        lesson=taught,
        code=table.snapshot.row.code,
        letters=LETTERS,
        columns=[list(column) for column in COLUMNS],
        spellings={base: {ball: spell(ball, base) for ball in BALLS} for base in BASES},
        bases=translated(words.BASES),
        prizes=translated(words.PRIZES),
        max_name=MAX_NAME,
        **more,
    )


def _chosen(order: PrintOrder, view: Json) -> list[int]:
    numbers = list(CARDS if order.cards is None else parse_numbers(order.cards))
    if order.player is not None:
        numbers = [n for n in numbers if view["cards"][n - 1]["player"] == order.player]
    if not numbers:
        raise Malformed("no_cards_chosen")
    return numbers


def _holder(view: Json, card: Json) -> str | None:
    return None if card["player"] is None else name_and_number(view, card["player"])
