"""Running the parlour's server: its port, its one-per-folder lock, and opening it to the room."""

import asyncio
import gc
import logging
import math
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import uvicorn
from filelock import FileLock, Timeout

from sobremesa.refusals import Illegal
from sobremesa.store.failures import explained
from sobremesa.tables.parlour import WEB, open_parlour
from sobremesa.web.app import create_app
from sobremesa.web.capacity import Capacity
from sobremesa.web.connections import FILES_NOT_LIVE, Door, LiveSocket, Requests, raise_file_limit
from sobremesa.web.event_loop import run
from sobremesa.web.gate import MAX_MESSAGE_BYTES
from sobremesa.web.network import Listener
from sobremesa.web.restoring import Restoration

DEFAULT_PORT = 8765
PORTS_TRIED = 50
LOOKS = 20  # In a row that find no page open, before the parlour closes by itself.
LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"


@dataclass(frozen=True)
class Ready:
    """Where the parlour is listening. `moved` says that the default port was taken."""

    address: str
    lan_addresses: list[str]
    moved: bool


def serve(
    folder: Path,
    *,
    port: int | None,
    lan: bool,
    on_ready: Callable[[Ready], None],
    patience: float = math.inf,
) -> None:
    """Serve a data folder until Ctrl-C, or until the parlour is closed from the browser.

    It also closes once no page has been open for `patience` seconds.
    """
    # Uvicorn passes a signal on once it has stopped; this lets the tables close in order too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    restoration = Restoration(folder)
    with _sole_server(folder), suppress(KeyboardInterrupt):
        was = run(_serve(folder, port, lan, on_ready, restoration, patience))
        while restoration.carry_out():
            was = run(_serve(folder, was.port, was.open, lambda _: None, restoration, patience))


def running_address(folder: Path) -> str | None:
    """Return the address of the server that has this folder, if one is running."""
    try:
        with _lock(folder):
            return None
    except Timeout:
        with suppress(OSError):
            return (folder / "server.address").read_text(encoding="utf-8")
    except OSError:
        pass
    return None


async def _serve(
    folder: Path,
    port: int | None,
    lan: bool,
    on_ready: Callable[[Ready], None],
    restoration: Restoration,
    patience: float,
) -> Listener:
    async def let_in() -> None:
        for listening in server.servers:
            listening.close()  # Connections already made carry on.
        try:
            widened = _listen(EVERYWHERE, listener.port)
        except Illegal:
            await server.startup([_listen(LOOPBACK, listener.port)])
            raise
        await server.startup([widened])
        listener.open = True

    def shut_down() -> None:
        server.should_exit = True

    Door.files = raise_file_limit()
    async with open_parlour(folder, WEB) as parlour:
        bound_socket = _listen(EVERYWHERE if lan else LOOPBACK, port)
        listener = Listener(
            bound_socket.getsockname()[1], lan, let_in, shut_down, folder / "server.opened"
        )
        if lan:
            listener.remember(was_open=True)
        config = uvicorn.Config(
            create_app(parlour, listener, Capacity(Door.files - FILES_NOT_LIVE), restoration),
            lifespan="off",
            log_level="error",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            http=Requests,
            ws=LiveSocket,
            ws_max_size=MAX_MESSAGE_BYTES,
            timeout_keep_alive=60,
            timeout_graceful_shutdown=2,
        )
        server = uvicorn.Server(config)
        # A request that is cut short by closing is no fault.
        logging.getLogger("uvicorn.error").filters = [lambda _record: not server.should_exit]
        address = f"http://{LOOPBACK}:{listener.port}"
        with suppress(OSError):
            (folder / "server.address").write_text(address, encoding="utf-8")
        gc.freeze()  # What is loaded by now lasts; going through it again would hold up a hall.
        on_ready(
            Ready(address, listener.addresses(), port is None and listener.port != DEFAULT_PORT)
        )
        watch = asyncio.create_task(_close_once_deserted(server, patience))
        await server.serve([bound_socket])
        watch.cancel()
    return listener


async def _close_once_deserted(server: uvicorn.Server, patience: float) -> None:
    """A table's page holds a live socket, and this computer's others make a request each minute.

    Looks are counted, and not time, so that a night with the lid shut is only one.
    """
    state, requests, quiet = server.server_state, 0, 0
    while quiet < LOOKS:
        await asyncio.sleep(patience / LOOKS)
        watched = any(isinstance(each, LiveSocket) for each in state.connections)
        quiet = 0 if watched or state.total_requests > requests else quiet + 1
        requests = state.total_requests
    server.should_exit = True


def _listen(host: str, port: int | None) -> socket.socket:
    for tried in range(DEFAULT_PORT, DEFAULT_PORT + PORTS_TRIED) if port is None else [port]:
        with suppress(OSError, OverflowError):
            bound = socket.create_server((host, tried), backlog=2048)
            # asyncio turns Nagle's 40 ms delay off only for sockets that name their protocol.
            return Door(proto=socket.IPPROTO_TCP, fileno=bound.detach())
    raise Illegal("no_port", port=DEFAULT_PORT if port is None else port)


def _lock(folder: Path, seconds: float = 0) -> FileLock:
    return FileLock(folder / "server.lock", timeout=seconds)


@contextmanager
def _sole_server(folder: Path) -> Iterator[None]:
    lock = _lock(folder, seconds=1)  # Long enough for `running_address` to let go of it.
    with explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            address = running_address(folder) or f"http://{LOOPBACK}:{DEFAULT_PORT}"
            raise Illegal("already_serving", folder=str(folder), address=address) from None
    try:
        with suppress(OSError):  # Until this server has an address, the last one's would mislead.
            (folder / "server.address").unlink()
        yield
    finally:
        lock.release()
