"""The server's event loop, which no dropped connection can stop or make complain.

On Windows, asyncio's proactor closes the listening socket for good if one client hangs up while
it is being accepted (python/cpython#93821). The selector loop has no such fault, but there it
holds only 512 sockets.
"""

import asyncio
import errno
import socket
import sys
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")
Accepted = tuple[socket.socket, Any]

RETRY_SECONDS = 0.1  # After a failure that takes time to pass, such as a lack of memory.
# What Windows says of a client that has gone, where Python does not make it a `ConnectionError`:
# "unexpected network error", "network name deleted", "timeout", "aborted" and "not connected".
_GONE = (59, 64, 121, 1236, 10057)


def run(main: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine, as `asyncio.run` does."""
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.get_loop().set_exception_handler(_report_trouble)
        return runner.run(main)


async def next_client(
    listener: socket.socket, accept: Callable[[], Awaitable[Accepted]]
) -> Accepted:
    """Call `accept` until it gives a connection, for as long as the listener is open."""
    while True:
        try:
            accepted, address = await accept()
            # asyncio only does this for a socket that names its protocol, and these do not.
            accepted.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        except OSError as error:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(0 if _client_is_gone(error) else RETRY_SECONDS)
        else:
            connection = _Connection(fileno=accepted.detach())
            connection.setblocking(False)
            return connection, address


class _Connection(socket.socket):
    """The proactor shuts a socket down before closing it, and leaks it if that fails."""

    def shutdown(self, how: int) -> None:
        with suppress(OSError):
            super().shutdown(how)


def _client_is_gone(error: object) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", None) in _GONE


def _report_trouble(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Log what goes wrong, but for a client that has gone or one that `Door` is making wait."""
    error = context.get("exception")
    if not (_client_is_gone(error) or getattr(error, "errno", None) == errno.EMFILE):
        loop.default_exception_handler(context)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Accepted]:
            return asyncio.create_task(next_client(listener, partial(super().accept, listener)))

    def _new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())

else:
    _new_loop = asyncio.SelectorEventLoop
