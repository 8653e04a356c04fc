"""The routes of the parlour as a whole: its pages, health, history, and closing."""

from functools import partial

from fastapi import APIRouter, Depends, Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from typing_extensions import TypedDict

from sobremesa import __version__
from sobremesa.locale import _
from sobremesa.refusals import Illegal, Missing
from sobremesa.registry import all_games
from sobremesa.tables.history import history_csv, statistics
from sobremesa.tables.table import Table
from sobremesa.tables.tokens import CODE_LENGTH
from sobremesa.web.dependencies import TheListener, TheParlour, local_only
from sobremesa.web.pages import TablePage, Words, page, translated
from sobremesa.web.replies import download
from sobremesa.words import STATUSES

router = APIRouter(prefix="/api", tags=["parlour"])
# What only the parlour's own pages use is left out of OpenAPI, and so out of the public interface.
own_router = APIRouter(prefix="/api", include_in_schema=False)
front_router = APIRouter(include_in_schema=False)

_PLACES = {"host": "anfitrion", "projector": "proyector"}


@router.get("/health")
async def health() -> dict[str, str]:
    """Answer once the parlour is ready."""
    return {"status": "ok", "version": __version__}


@router.get("/stats/{game}", response_model=dict[str, object])
async def read_statistics(game: str, parlour: TheParlour) -> Response:
    """Return a game's statistics, as `sobremesa stats RULES --json` does."""
    return JSONResponse(await parlour.services.read(partial(statistics, game=game)))


@router.get("/stats/{game}/csv", response_class=Response)
async def read_history(game: str, parlour: TheParlour) -> Response:
    """Return a game's whole history, as `sobremesa stats RULES --csv` does."""
    return download(await parlour.services.read(partial(history_csv, game=game)), f"{game}.csv")


@own_router.get("/tables/{code}/title")
async def read_title(code: str, parlour: TheParlour) -> str:
    """Say what a table is called now, which may not be what it was opened as."""
    table = await parlour.table(code)
    game = table.snapshot.game
    return game.pages.title(table) or _(game.title)


@own_router.post("/close", dependencies=[Depends(local_only)])
async def close_parlour(listener: TheListener) -> dict[str, str]:
    """End the program. Every table is already on disk."""
    listener.shut_down()
    return {"status": "closing"}


class FrontBoot(TypedDict):
    """What the front page's script starts from."""

    statuses: Words
    titles: Words


@front_router.get("/")
async def front_page(request: Request) -> Response:
    """Show the games, and this browser's tables."""
    boot = FrontBoot(
        statuses=translated(STATUSES),
        titles={g.name: _(g.title) for g in all_games()},
    )
    return page(request, "parlour/front.html", boot, code_length=CODE_LENGTH)


@front_router.get("/{code}")
async def table_page(code: str, request: Request, parlour: TheParlour) -> Response:
    """Show a table to whoever scanned its QR code or typed its address."""
    return _table_page(request, await parlour.table(code), "table")


@front_router.get("/{code}/anfitrion")
async def host_page(code: str, request: Request, parlour: TheParlour) -> Response:
    """Show the host's screens. The page is the same for anyone; only a token makes it work."""
    return _table_page(request, await parlour.table(code), "host")


@front_router.get("/{code}/proyector")
async def projector_page(code: str, request: Request, parlour: TheParlour) -> Response:
    """Show the room what a spectator may see."""
    return _table_page(request, await parlour.table(code), "projector")


def _table_page(request: Request, table: Table, which: str) -> Response:
    show: TablePage | None = getattr(table.snapshot.game.pages, which)
    if show is None:
        raise Missing("not_found")
    request.state.parent = parent = table.snapshot.row.parent or ""
    if table.snapshot.ended and parent:
        return RedirectResponse(f"/{parent}" if which == "table" else f"/{parent}/{_PLACES[which]}")
    if table.snapshot.ended:
        raise Illegal("table_ended")
    return show(request, table)
