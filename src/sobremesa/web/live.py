"""The live socket: a client says who it is, then gets its whole view whenever that changes."""

import asyncio
import json
from contextlib import aclosing, suppress

import orjson
from fastapi import APIRouter
from starlette.websockets import WebSocket, WebSocketDisconnect

from sobremesa.engine.rules import GameView
from sobremesa.refusals import Malformed, Refusal
from sobremesa.tables.table import Table
from sobremesa.web.dependencies import TheParlour
from sobremesa.web.replies import body_of, status_of

HELLO_SECONDS = 10
SEND_SECONDS = 30  # A client that reads nothing is dropped within this time; it can come back.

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
    feed = _Feed(socket)
    jobs = (feed.send(table, token), feed.end_if_stuck(), _answer_pings(socket))
    tasks = list(map(asyncio.create_task, jobs))
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    for outcome in await asyncio.gather(*tasks, return_exceptions=True):
        if isinstance(outcome, Exception):
            raise outcome


class _Feed:
    """The views going to one client. One watchdog costs far less than a timeout on every send."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._sending: GameView | None = None

    async def send(self, table: Table, token: str | None) -> None:
        async with aclosing(table.watch(table.follow(token))) as views:
            async for view in views:
                self._sending = view
                await self._socket.send_text(orjson.dumps(view).decode())
                self._sending = None

    async def end_if_stuck(self) -> None:
        stuck = None
        while stuck is None or self._sending is not stuck:
            stuck = self._sending
            await asyncio.sleep(SEND_SECONDS / 2)


async def _answer_pings(socket: WebSocket) -> None:
    """Scripts cannot see the protocol's own pings, so a page that lost its Wi-Fi asks this way."""
    while (message := await socket.receive())["type"] == "websocket.receive":
        if message.get("text") == "ping":
            await socket.send_text("pong")
