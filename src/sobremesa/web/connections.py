"""Uvicorn's connections, made frugal with open files and with the room's Wi-Fi."""

import asyncio
import errno
import os
import socket
import sys
from contextlib import suppress
from typing import Any, ClassVar

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory
from websockets.frames import Frame
from websockets.protocol import State

FILES_WANTED = 10_240  # The most that every macOS grants.
FILES_SPARE = 56  # No connection gets these: they are for the database and the workers.
FILES_NOT_LIVE = FILES_SPARE + 56  # Then the process's own, and some for requests.
LIVE_SOCKET = "sobremesa.live"
PAGE_SECONDS = 2  # A browser opens six connections for a page's files, and needs one afterwards.
SMALL_BYTES = 2048  # Up to here, compressing a view costs a hall more time than it saves.


def raise_file_limit() -> int:
    """Ask the system for more open files, and return how many this process can have."""
    if sys.platform == "win32":  # Its sockets are not files, and have no such limit.
        return FILES_WANTED
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < FILES_WANTED:  # Unlimited can be written as -1.
        wanted = hard if 0 <= hard < FILES_WANTED else FILES_WANTED
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return wanted
        return soft
    return FILES_WANTED


class Requests(H11Protocol):
    """A connection for requests. Only one that has reached the API is kept for long."""

    idle: ClassVar[dict["Requests", None]] = {}  # Those waiting for a request, the oldest first.

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        """Begin. A browser may open a connection in advance, and never use it."""
        super().connection_made(transport)
        self.timeout_keep_alive_task = self.loop.call_later(
            5 * PAGE_SECONDS, self.timeout_keep_alive_handler
        )

    def data_received(self, data: bytes) -> None:
        """Take a request."""
        self.idle.pop(self, None)
        super().data_received(data)

    def on_response_complete(self) -> None:
        """Wait for the next request."""
        for_api = self.scope["path"].startswith("/api/")
        self.timeout_keep_alive = self.config.timeout_keep_alive if for_api else PAGE_SECONDS
        super().on_response_complete()
        if self.timeout_keep_alive_task:
            self.idle[self] = None

    def connection_lost(self, exc: Exception | None) -> None:
        """End."""
        self.idle.pop(self, None)
        super().connection_lost(exc)


class Door(socket.socket):
    """A listening socket that leaves `FILES_SPARE` of the process's `files` unused.

    Windows has no need of that, and its loop never calls `accept`.
    """

    files = FILES_WANTED
    _pausing = False

    def accept(self) -> tuple[socket.socket, Any]:
        """Take a connection, or leave it to wait for an idle one to close, or for a second."""
        if self._pausing:  # asyncio asks again at once, and would pause once for each refusal.
            self._pausing = False
            raise BlockingIOError
        if not self._crowded():
            return super().accept()
        if Requests.idle:
            del Requests.idle[oldest := next(iter(Requests.idle))]
            oldest.shutdown()
            raise BlockingIOError
        self._pausing = True
        raise OSError(errno.EMFILE, "no room for a connection")

    def _crowded(self) -> bool:
        lowest_free = os.dup(self.fileno())
        os.close(lowest_free)
        return lowest_free >= self.files - FILES_SPARE


class LiveSocket(WebSocketsSansIOProtocol):
    """A live socket that compresses each view against the one before, once views are large."""

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.conn.available_extensions = [_Deflating(compress_settings={"memLevel": 5})]

    async def run_asgi(self) -> None:
        """Run the application, which finds this connection among its scope's extensions."""
        self.scope["extensions"][LIVE_SOCKET] = {"connection": self}
        await super().run_asgi()

    def is_clear(self) -> bool:
        """Say whether it is open, and its client is keeping up."""
        return self.writable.is_set() and self.conn.state is State.OPEN and not self.disconnected

    def push(self, text: bytes) -> None:
        """Send a message at once."""
        self.conn.send_text(text)
        self.transport.write(b"".join(self.conn.data_to_send()))


class _Deflating(ServerPerMessageDeflateFactory):
    """Keeps the default window of 32 KB, which holds a whole view; uvicorn's own has 4 KB."""

    def process_request_params(self, *arguments: Any) -> tuple[Any, Any]:
        agreed, deflate = super().process_request_params(*arguments)
        return agreed, _OnceLarge(deflate)


class _OnceLarge(Extension):
    def __init__(self, deflate: Extension) -> None:
        self.name, self._deflate, self._large = deflate.name, deflate, False

    def decode(self, frame: Frame, *, max_size: int | None = None) -> Frame:
        return self._deflate.decode(frame, max_size=max_size)

    def encode(self, frame: Frame) -> Frame:
        self._large = self._large or len(frame.data) > SMALL_BYTES
        return self._deflate.encode(frame) if self._large else frame
