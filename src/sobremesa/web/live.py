"""The live socket: a client says who it is, then gets its whole view whenever that changes."""

import asyncio
import json
from contextlib import aclosing, suppress

from fastapi import APIRouter
from starlette.websockets import WebSocket, WebSocketDisconnect

from sobremesa.refusals import Malformed, Refusal
from sobremesa.tables.table import Table
from sobremesa.web.dependencies import TheParlour
from sobremesa.web.errors import body_of, status_of

HELLO_SECONDS = 10
SEND_SECONDS = 30  # A client that reads nothing for this long is dropped; it can come back.

router = APIRouter()

_GONE = (WebSocketDisconnect, TimeoutError, RuntimeError)  # The last is a send after the close.


@router.websocket("/api/tables/{code}/live")
async def live(socket: WebSocket, code: str, parlour: TheParlour) -> None:
    """Serve one client. A refusal is sent as in HTTP, and closes with 4000 plus its status."""
    await socket.accept()
    with suppress(*_GONE):
        try:
            token = await _hello(socket)
            table, _seat = await parlour.seat(code, token)
            await _follow(socket, table, token)
        except Refusal as refusal:
            await socket.send_json(body_of(refusal))
            await socket.close(4000 + status_of(refusal))


async def _hello(socket: WebSocket) -> str | None:
    async with asyncio.timeout(HELLO_SECONDS):
        message = await socket.receive()
    try:
        token = json.loads(message.get("text") or message.get("bytes") or "").get("token")
    except (ValueError, AttributeError, RecursionError):
        raise Malformed("field_missing", field="token") from None
    if token is not None and not isinstance(token, str):
        raise Malformed("field_invalid", field="token")
    return token


async def _follow(socket: WebSocket, table: Table, token: str | None) -> None:
    tasks = [asyncio.create_task(_send_views(socket, table, token))]
    tasks.append(asyncio.create_task(_answer_pings(socket)))
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    for outcome in await asyncio.gather(*tasks, return_exceptions=True):
        if isinstance(outcome, Exception):
            raise outcome


async def _send_views(socket: WebSocket, table: Table, token: str | None) -> None:
    async with aclosing(table.watch(lambda: table.seat_of(token))) as views:
        async for view in views:
            async with asyncio.timeout(SEND_SECONDS):
                await socket.send_json(view)


async def _answer_pings(socket: WebSocket) -> None:
    """Scripts cannot see the protocol's own pings, so a page that lost its Wi-Fi asks this way."""
    while (message := await socket.receive())["type"] == "websocket.receive":
        if message.get("text") == "ping":
            await socket.send_text("pong")
