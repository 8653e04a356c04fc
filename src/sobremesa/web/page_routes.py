"""The parlour's own pages: the front page, and the short address of a table."""

from importlib import import_module
from types import ModuleType

from fastapi import APIRouter, Request
from starlette.responses import Response

from sobremesa.tables.tokens import CODE_LENGTH
from sobremesa.web.dependencies import TheParlour
from sobremesa.web.pages import page, translated
from sobremesa.words.parlour import STATUSES, TITLES

router = APIRouter(include_in_schema=False)


def screens(game: str) -> ModuleType:
    """Return a game's `web.routes`, which has its `router` and its `table_page`."""
    return import_module(f"sobremesa.games.{game}.web.routes")


@router.get("/")
async def front_page(request: Request) -> Response:
    """Show the three games, and this browser's tables."""
    words = {"statuses": translated(STATUSES), "games": TITLES}
    return page(request, "parlour/front.html", 200, code_length=CODE_LENGTH, **words)


@router.get("/{code}")
async def table_page(code: str, request: Request, parlour: TheParlour) -> Response:
    """Show a table to whoever scanned its QR code or typed its address."""
    table = await parlour.table(code)
    response: Response = screens(table.snapshot.game.name).table_page(request, table)
    return response
