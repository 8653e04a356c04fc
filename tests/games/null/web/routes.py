"""The game's one page, which opens a table if it is not at one."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from sobremesa.web.pages import Pages, page

from ..game import GAME

router = APIRouter(include_in_schema=False)


@router.get(f"/{GAME.name}")
def show(request: Request) -> Response:
    """Show the page."""
    return page(request, f"{GAME.name}/table.html", {})


PAGES = Pages(router, table=lambda request, _table: show(request))
