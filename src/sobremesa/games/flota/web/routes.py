"""The pages of Hundir la Flota, and the routes that only they use."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from starlette.responses import JSONResponse, Response

from sobremesa.engine.rules import Status
from sobremesa.games.flota.board import COLUMNS
from sobremesa.games.flota.fleet import REGULATION
from sobremesa.games.flota.rules.moves import MAX_SHIPS
from sobremesa.games.flota.web import jobs
from sobremesa.games.flota.words import ANSWERS, LEVELS, MANNERS, MARKS, SHIPS
from sobremesa.refusals import Illegal
from sobremesa.tables.names import MAX_NAME
from sobremesa.tables.table import Table
from sobremesa.web.dependencies import TheCaller, TheParlour
from sobremesa.web.downloads import download
from sobremesa.web.limits import UPLOAD_PATH
from sobremesa.web.pages import page, translated
from sobremesa.words.parlour import MODES, OUTCOMES

router = APIRouter(include_in_schema=False)


class Draft(BaseModel):
    """The ships placed so far, and whether to place the rest at random."""

    ships: Annotated[list[str], Field(max_length=MAX_SHIPS)]
    complete: bool = False


def table_page(request: Request, table: Table) -> Response:
    """Show a table to whoever has its address."""
    return _page(
        request,
        "table",
        code=table.snapshot.row.code,
        columns=COLUMNS,
        regulation=REGULATION,
        ships=translated(SHIPS),
        answers=translated(ANSWERS),
        marks=translated(MARKS),
    )


@router.get("/flota")
async def home_page(request: Request) -> Response:
    """Offer the ways to play."""
    return _page(request, "home", manners=translated(MANNERS))


@router.get("/flota/estadisticas")
async def statistics_page(request: Request) -> Response:
    """Show the history."""
    words = {"modes": MODES, "outcomes": OUTCOMES, "marks": MARKS}
    return _page(request, "statistics", **{key: translated(each) for key, each in words.items()})


@router.post(UPLOAD_PATH)
async def read_file(request: Request, parlour: TheParlour) -> Response:
    """Read the fleet file that is the request's body."""
    job = partial(jobs.read_upload, await request.body())
    return JSONResponse(await parlour.house.workers.run(job))


@router.post("/api/flota/draft")
async def judge_draft(draft: Draft, parlour: TheParlour) -> Response:
    """Judge a fleet that is being placed. Nothing is stored until the `place` move."""
    job = partial(jobs.judge_draft, draft.ships, complete=draft.complete)
    return JSONResponse(await parlour.house.workers.run(job))


@router.get("/api/tables/{code}/salida.xls")
async def download_salida(caller: TheCaller, parlour: TheParlour) -> Response:
    """Return the workbook of the game that has just finished."""
    caller.require_game("flota")
    view = caller.table.view(None)
    if view["status"] != Status.FINISHED:
        raise Illegal("not_finished")
    workbook = await parlour.house.workers.run(partial(jobs.write_salida, view))
    return download(workbook, "Salida.xls")


def _page(request: Request, name: str, **data: object) -> Response:
    shared = {"levels": translated(LEVELS), "max_name": MAX_NAME, "upload_path": UPLOAD_PATH}
    return page(request, f"flota/{name}.html", 200, **shared, **data)
