"""The pages of Hundir la Flota, and the routes that only they use."""

from functools import partial
from typing import Annotated, cast

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from starlette.responses import JSONResponse, Response
from typing_extensions import TypedDict

from sobremesa.engine.rules import Status
from sobremesa.games.flota.board import COLUMNS
from sobremesa.games.flota.files.fleet_reader import MAX_FILE_BYTES
from sobremesa.games.flota.fleet import REGULATION
from sobremesa.games.flota.game import GAME
from sobremesa.games.flota.rules.battle import GRACE_SECONDS
from sobremesa.games.flota.rules.moves import MAX_SHIPS
from sobremesa.games.flota.rules.race import Race, RaceView
from sobremesa.games.flota.rules.views import FlotaView
from sobremesa.games.flota.web import jobs
from sobremesa.games.flota.words import ANSWERS, GROUNDS, LEVELS, LUCK, MANNERS, MARKS, SHIPS
from sobremesa.refusals import Illegal
from sobremesa.tables.table import Table
from sobremesa.web.dependencies import TheCaller, TheParlour
from sobremesa.web.pages import Pages, Words, page, translated
from sobremesa.web.replies import download
from sobremesa.words import MODES, OUTCOMES

UPLOAD_PATH = "/api/flota/file"

router = APIRouter(include_in_schema=False)


class Draft(BaseModel):
    """The ships placed so far, and whether to place the rest at random."""

    ships: Annotated[list[str], Field(max_length=MAX_SHIPS)]
    complete: bool = False


class Boot(TypedDict):
    """What the pages' scripts start from."""

    columns: str
    regulation: tuple[int, ...]
    upload_path: str
    grace_seconds: int
    levels: Words
    ships: Words
    answers: Words
    grounds: Words
    luck: Words
    marks: Words
    modes: Words
    outcomes: Words


def table_page(request: Request, table: Table) -> Response:
    """Show a table to whoever has its address. As the projector's page, it only watches."""
    return _page(request, "race" if isinstance(table.snapshot.state, Race) else "table")


@router.get("/flota")
async def home_page(request: Request) -> Response:
    """Offer the ways to play."""
    return _page(request, "home")


@router.get("/flota/estadisticas")
async def statistics_page(request: Request) -> Response:
    """Show the history."""
    return _page(request, "statistics")


@router.post(UPLOAD_PATH)
async def read_file(request: Request, parlour: TheParlour) -> Response:
    """Read the fleet file that is the request's body."""
    job = partial(jobs.read_upload, await request.body())
    return JSONResponse(await parlour.services.workers.run(job))


@router.post("/api/flota/draft")
async def judge_draft(draft: Draft, parlour: TheParlour) -> Response:
    """Judge a fleet that is being placed. Nothing is stored until the `place` move."""
    job = partial(jobs.judge_draft, draft.ships, complete=draft.complete)
    return JSONResponse(await parlour.services.workers.run(job))


@router.get("/api/tables/{code}/salida.xls")
async def download_salida(caller: TheCaller, parlour: TheParlour) -> Response:
    """Return the workbook of the game that has just finished."""
    caller.require_game(GAME)
    table = caller.table
    state = table.snapshot.state
    if state.status != Status.FINISHED:
        raise Illegal("not_finished")
    if not table.snapshot.rules.results(state):
        raise Illegal("battle_called_off")
    if isinstance(state, Race):
        job = partial(jobs.write_race_salida, cast(RaceView, table.view(caller.viewer)))
    else:
        job = partial(jobs.write_salida, cast(FlotaView, table.view(None)))
    return download(await parlour.services.workers.run(job), "Salida.xls")


def _page(request: Request, name: str) -> Response:
    boot = Boot(
        columns=COLUMNS,
        regulation=REGULATION,
        upload_path=UPLOAD_PATH,
        grace_seconds=GRACE_SECONDS,
        levels=translated(LEVELS),
        ships=translated(SHIPS),
        answers=translated(ANSWERS),
        grounds=translated(GROUNDS),
        luck=translated(LUCK),
        marks=translated(MARKS),
        modes=translated(MODES),
        outcomes=translated(OUTCOMES),
    )
    return page(request, f"flota/{name}.html", boot, manners=translated(MANNERS))


PAGES = Pages(
    router,
    table_page,
    (Boot, jobs.Verdict, jobs.Upload),
    projector=table_page,
    body_limits={UPLOAD_PATH: MAX_FILE_BYTES},
)
