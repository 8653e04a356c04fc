"""The routes that get phones in: opening to the room's network, and drawing QR codes."""

import asyncio
import io
import sys
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field
from starlette.responses import Response
from typing_extensions import TypedDict

from sobremesa.refusals import Illegal, Malformed
from sobremesa.web.dependencies import TheListener, local_only
from sobremesa.web.gate import is_local
from sobremesa.web.network import lan_hosts

router = APIRouter(prefix="/api", include_in_schema=False)

WIFI_NAME_BYTES = 32
WIFI_PASSWORD_BYTES = range(8, 65)  # WPA's: a phrase of up to 63, or 64 hexadecimal digits.


class Opening(BaseModel):
    """Let phones in, and optionally choose which of this computer's addresses they are shown.

    Without `open`, they stay out, and pages stop offering to let them back in.
    """

    open: bool = True
    address: str | None = None


class Network(TypedDict):
    """Whether phones are let in, and where.

    Attributes:
        was_open: Whether they were before a restart.
        reached: Whether another device has come to one of the addresses.
        local: Whether the caller is the serving computer.
        system: That computer's `sys.platform`, which says what its firewall will ask.
    """

    open: bool
    was_open: bool
    addresses: list[str]
    reached: bool
    local: bool
    system: str


class Link(BaseModel):
    """An address to draw as a QR code. It may hold a token, so it never travels in a URL."""

    url: Annotated[str, Field(pattern=r"^[ -~]{1,300}$")]


class WiFi(BaseModel):
    """A wireless network to draw as a QR code. An open one has no password."""

    name: Annotated[str, Field(max_length=300)]
    password: Annotated[str, Field(max_length=300)] = ""


@router.get("/network")
async def read_network(request: Request, listener: TheListener) -> Network:
    """Say whether phones are let in, where, and whether the caller may change that."""
    addresses = await asyncio.to_thread(listener.addresses)
    return Network(
        open=listener.open,
        was_open=await asyncio.to_thread(listener.reminder.exists),
        addresses=addresses,
        reached=not listener.reached.isdisjoint(addresses),
        local=is_local(request),
        system=sys.platform,
    )


@router.post("/network", dependencies=[Depends(local_only)])
async def open_network(opening: Opening, request: Request, listener: TheListener) -> Network:
    """Let the room's devices in, as `--lan` does."""
    if not opening.open:
        await asyncio.to_thread(listener.remember, was_open=False)
        return await read_network(request, listener)
    if not await asyncio.to_thread(lan_hosts):
        raise Illegal("no_network")
    if not listener.open:
        await listener.let_in()
        await asyncio.to_thread(listener.remember, was_open=True)
    listener.chosen = opening.address or listener.chosen
    return await read_network(request, listener)


@router.post("/qr")
def draw_link(link: Link) -> Response:  # A plain function, so FastAPI runs it on a thread.
    """Draw a link as a QR code."""
    return _qr(link.url)


@router.post("/qr/wifi", dependencies=[Depends(local_only)])
def draw_wifi(wifi: WiFi) -> Response:
    """Draw the QR code that joins a wireless network. Nothing of it is kept."""
    from segno.helpers import make_wifi_data

    if not 0 < len(wifi.name.encode()) <= WIFI_NAME_BYTES:
        raise Malformed("wifi_name", most=WIFI_NAME_BYTES)
    if wifi.password and len(wifi.password.encode()) not in WIFI_PASSWORD_BYTES:
        raise Malformed("wifi_password")
    text = make_wifi_data(wifi.name, wifi.password or None, "WPA" if wifi.password else "nopass")
    return _qr(text.replace(",", r"\,"))  # The one special character that segno leaves bare.


def _qr(text: str) -> Response:
    import segno

    drawn = io.BytesIO()
    code = segno.make_qr(text, error="m", encoding="utf-8")  # Left to choose, it takes Latin-1.
    code.save(drawn, kind="svg", light="#fff", border=3, omitsize=True)
    return Response(drawn.getvalue(), media_type="image/svg+xml")
