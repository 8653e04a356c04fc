"""The live socket: a client says who it is, then gets its view whenever that changes.

Programs get it whole. The parlour's own pages ask for patches, which are no public interface.
"""

import asyncio
import json
from contextlib import aclosing, suppress
from typing import Any

import orjson
from fastapi import APIRouter
from starlette.websockets import WebSocket, WebSocketDisconnect

from sobremesa import clock
from sobremesa.engine.rules import GameView
from sobremesa.refusals import Malformed, Refusal
from sobremesa.tables.sights import Sight
from sobremesa.tables.table import Table
from sobremesa.web.connections import LIVE_SOCKET, LiveSocket
from sobremesa.web.dependencies import TheCapacity, TheParlour
from sobremesa.web.gate import address_of
from sobremesa.web.replies import body_of, status_of

HELLO_SECONDS = 10
SEND_SECONDS = 30  # A client that reads nothing is dropped within this time; it can come back.

router = APIRouter()

_GONE = (WebSocketDisconnect, TimeoutError, RuntimeError)  # The last is a send after the close.


@router.websocket("/api/tables/{code}/live")
async def live(socket: WebSocket, code: str, parlour: TheParlour, capacity: TheCapacity) -> None:
    """Serve one client. A refusal is sent as in HTTP, and closes with 4000 plus its status."""
    await socket.accept()
    with suppress(*_GONE):
        try:
            token, patches = await _hello(socket)
            table, seat = await parlour.seat(code, token)
            row, game = table.snapshot.row, table.snapshot.game
            gathered = bool(row.parent) or not game.played
            with capacity.admitting(socket, row.code, seat, gathered=gathered):
                if token:
                    table.note_address(token, address_of(socket))
                await _follow(_Feed(socket, patches=patches), table, token)
        except Refusal as refusal:
            await socket.send_json(body_of(refusal))
            await socket.close(4000 + status_of(refusal))


async def _hello(socket: WebSocket) -> tuple[str | None, bool]:
    async with asyncio.timeout(HELLO_SECONDS):
        message = await socket.receive()
    try:
        hello = json.loads(message.get("text") or message.get("bytes") or "")
        token = hello.get("token")
    except (ValueError, AttributeError, RecursionError):
        raise Malformed("field_missing", field="token") from None
    if token is not None and not isinstance(token, str):
        raise Malformed("field_invalid", field="token")
    return token, hello.get("patches") is True


async def _follow(feed: "_Feed", table: Table, token: str | None) -> None:
    jobs = (feed.send(table, token), feed.end_if_stuck(), feed.answer_pings())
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

    def __init__(self, socket: WebSocket, *, patches: bool = False) -> None:
        self._socket, self._patches = socket, patches
        self._line: LiveSocket = socket.scope["extensions"][LIVE_SOCKET]["connection"]
        self._sending: GameView | None = None

    async def send(self, table: Table, token: str | None) -> None:
        async with aclosing(table.watch(table.follow(token), self)) as views:
            async for view in views:
                self._sending = view
                await self._socket.send_text(
                    self._write([view] if self._patches else view).decode()
                )
                self._sending = None

    def is_clear(self) -> bool:
        return self._sending is None and self._line.is_clear()

    def push(self, sight: Sight, change: Any) -> None:
        self._line.push(self._write(change if self._patches else sight.view))

    def _write(self, news: object) -> bytes:
        return orjson.dumps([round(clock.now(), 2), news] if self._patches else news)

    async def end_if_stuck(self) -> None:
        stuck = None
        while stuck is None or self._sending is not stuck:
            stuck = self._sending
            await asyncio.sleep(SEND_SECONDS / 2)

    async def answer_pings(self) -> None:
        """Scripts cannot see the protocol's pings, so a page that lost its Wi-Fi asks this way."""
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            if message.get("text") == "ping":
                await self._socket.send_text("pong")
