"""The HTTP routes of the parlour as a whole: health, history, the network, and closing."""

import asyncio
import io
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field
from starlette.responses import JSONResponse, Response

from sobremesa import __version__
from sobremesa.refusals import Illegal
from sobremesa.tables.exports import history_csv
from sobremesa.tables.statistics import statistics
from sobremesa.web.dependencies import TheDoor, TheParlour, local_only
from sobremesa.web.downloads import download
from sobremesa.web.gate import is_local
from sobremesa.web.network import lan_hosts

router = APIRouter(prefix="/api", tags=["parlour"])
# What only the parlour's own pages use is left out of OpenAPI, and so out of the public interface.
pages_router = APIRouter(prefix="/api", include_in_schema=False)


class Opening(BaseModel):
    """Let phones in, and optionally choose which of this computer's addresses they are shown."""

    address: str | None = None


class Link(BaseModel):
    """An address to draw as a QR code. It may hold a token, so it never travels in a URL."""

    url: Annotated[str, Field(pattern=r"^[ -~]{1,300}$")]


@router.get("/health")
async def health() -> dict[str, str]:
    """Answer once the parlour is ready."""
    return {"status": "ok", "version": __version__}


@router.get("/stats/{game}", response_model=dict[str, object])
async def read_statistics(game: str, parlour: TheParlour) -> Response:
    """Return a game's statistics, as `sobremesa stats GAME --json` does."""
    return JSONResponse(await parlour.house.read(partial(statistics, game=game)))


@router.get("/stats/{game}/csv", response_class=Response)
async def read_history(game: str, parlour: TheParlour) -> Response:
    """Return a game's whole history, as `sobremesa stats GAME --csv` does."""
    return download(await parlour.house.read(partial(history_csv, game=game)), f"{game}.csv")


@pages_router.get("/network")
async def read_network(request: Request, door: TheDoor) -> dict[str, object]:
    """Say whether phones are let in, where, and whether the caller may change that."""
    addresses = await asyncio.to_thread(door.addresses)
    return {"open": door.open, "addresses": addresses, "local": is_local(request)}


@pages_router.post("/network", dependencies=[Depends(local_only)])
async def open_network(opening: Opening, request: Request, door: TheDoor) -> dict[str, object]:
    """Let the room's devices in, as `--lan` does."""
    if not await asyncio.to_thread(lan_hosts):
        raise Illegal("no_network")
    if not door.open:
        await door.let_in()
    door.chosen = opening.address or door.chosen
    return await read_network(request, door)


@pages_router.post("/close", dependencies=[Depends(local_only)])
async def close_parlour(door: TheDoor) -> dict[str, str]:
    """End the program. Every table is already on disk."""
    door.shut_down()
    return {"status": "closing"}


@pages_router.post("/qr")
async def draw_qr(link: Link) -> Response:
    """Draw a link as a QR code, in SVG."""
    return Response(await asyncio.to_thread(_qr_svg, link.url), media_type="image/svg+xml")


def _qr_svg(url: str) -> bytes:
    import segno

    drawn = io.BytesIO()
    segno.make_qr(url, error="m").save(drawn, kind="svg", light="#fff", border=3, omitsize=True)
    return drawn.getvalue()
