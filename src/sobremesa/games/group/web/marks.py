"""The gradebook's page, its figures, its CSV and its worksheet. Only the host can read them."""

from collections.abc import Callable
from typing import TypeVar

import orjson
from fastapi import APIRouter, Request
from starlette.responses import Response
from typing_extensions import TypedDict

from sobremesa.bases.words import BASE_NAMES, SLIPS
from sobremesa.files.printing import Paper
from sobremesa.files.worksheet import worksheet_job
from sobremesa.games.group.game import GAME
from sobremesa.games.group.gradebook import Term, gradebook_csv
from sobremesa.games.group.words import KINDS
from sobremesa.locale import _
from sobremesa.tables.parlour import Parlour
from sobremesa.web.dependencies import Caller, TheCaller, TheParlour
from sobremesa.web.pages import Words, page, translated
from sobremesa.web.replies import download

T = TypeVar("T")

router = APIRouter()


class GradebookBoot(TypedDict):
    """What the gradebook's script starts from."""

    bases: Words
    slips: Words
    kinds: Words


@router.get("/{code}/notas", include_in_schema=False)
async def gradebook_page(code: str, request: Request, parlour: TheParlour) -> Response:
    """Show the page. It is the same for anyone; only the host's token fills it."""
    visitor = Caller(await parlour.table(code), None)
    visitor.require_game(GAME)
    boot = GradebookBoot(
        bases=translated(BASE_NAMES), slips=translated(SLIPS), kinds=translated(KINDS)
    )
    heading = visitor.table.snapshot.state.title or _(GAME.title)
    return page(request, "group/gradebook.html", boot, heading=heading)


@router.get("/api/tables/{code}/gradebook", include_in_schema=False)
async def read_gradebook(caller: TheCaller, parlour: TheParlour) -> Response:
    """Give the page its figures."""
    figures = await _read(caller, parlour, lambda term: orjson.dumps(term.gradebook()))
    return Response(figures, media_type="application/json")


@router.get("/api/tables/{code}/gradebook.csv", response_class=Response, tags=["tables"])
async def export_gradebook(caller: TheCaller, parlour: TheParlour) -> Response:
    """Return a group's marks to its host: a line for each member, and a column for each day."""
    text = await _read(caller, parlour, lambda term: gradebook_csv(term.gradebook()))
    return download(text, f"notas-{caller.table.snapshot.row.code}.csv")


@router.get("/api/tables/{code}/worksheet.pdf", include_in_schema=False)
async def print_worksheet(caller: TheCaller, parlour: TheParlour, paper: Paper = "a4") -> Response:
    """Print exercises in the class's weakest directions, and their key."""
    job = await _read(caller, parlour, lambda term: worksheet_job(term.work, paper))
    return download(await parlour.services.workers.run(job, caller.asker), "repaso.pdf")


async def _read(caller: Caller, parlour: Parlour, make: Callable[[Term], T]) -> T:
    caller.require_game(GAME)
    caller.require_host()
    group = caller.table.snapshot
    return await parlour.services.read(lambda connection: make(Term(group, connection)))
