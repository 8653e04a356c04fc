"""The parlour with no console, where one stray click would block the whole server.

It imports little until it can report a failure, since a damaged installation fails on import.
"""

import os
import sys
import tempfile
import time
import traceback
import webbrowser
from contextlib import closing, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from threading import Thread

from sobremesa import __version__
from sobremesa.desktop import dialogs
from sobremesa.locale import LANGUAGES, SOURCE_LANGUAGE, _, speaking
from sobremesa.refusals import Illegal, Refusal, StorageFailure

PATIENCE = 2 * 3600  # Seconds with no page open, after which it closes.
OTHERS_SECONDS = 60  # For another parlour on the same folder to finish opening, or closing.
LOG_BYTES = 1_000_000


def main() -> int:
    """Show the parlour in the browser, starting it if need be, and return an exit code."""
    log = _start_log()
    chosen = os.environ.get("SOBREMESA_LANG", "").lower()
    with speaking(chosen if chosen in LANGUAGES else SOURCE_LANGUAGE):
        try:
            _open()
        except Exception as error:
            traceback.print_exc()
            heading = _("Sobremesa no ha podido abrirse.")
            details = _("Los detalles están en {path}").format(path=log)
            dialogs.tell(f"{heading}\n\n{_reason(error)}\n\n{details}")
            return 1
    return 0


def close() -> None:
    """Ask the running parlour to close, if there is one: the installer needs its files."""
    from sobremesa.store.folder import data_folder
    from sobremesa.web.server import running_address

    if address := running_address(data_folder()):
        _answers(address, "POST", "/api/close")


def _start_log() -> Path:
    """Send all output to a file. It is not with the data, whose folder may be what has failed."""
    path = Path(tempfile.gettempdir(), "sobremesa.log")
    with suppress(OSError):  # A full disk is better explained by what fails next.
        mode = "w" if path.exists() and path.stat().st_size > LOG_BYTES else "a"
        log = path.open(mode, buffering=1, encoding="utf-8", errors="replace")
        print(time.strftime("%Y-%m-%d %H:%M:%S"), "Sobremesa", __version__, file=log)
        sys.stdout = sys.stderr = log

    return path


def _open() -> None:
    from sobremesa.store.folder import data_folder
    from sobremesa.web.server import running_address, serve

    folder, deadline = data_folder(), time.monotonic() + OTHERS_SECONDS
    while not ((address := running_address(folder)) and _answers(address, "GET", "/api/health")):
        try:
            return serve(
                folder,
                port=None,
                lan=False,
                on_ready=lambda ready: Thread(target=_show, args=[ready.address]).start(),
                patience=PATIENCE,
            )
        except Illegal as refusal:  # `serve` has waited a second for the other one.
            if refusal.code != "already_serving" or time.monotonic() > deadline:
                raise
        except StorageFailure as failure:
            if not (failure.code == "store_damaged" and _restored_on_request(folder)):
                raise
    return _show(address)


def _show(address: str) -> None:
    if not webbrowser.open(address):
        sentence = _("Sobremesa está abierto. Abre tu navegador y escribe: {address}")
        dialogs.tell(sentence.format(address=address))


def _answers(address: str, method: str, path: str) -> bool:
    connection = HTTPConnection(address.removeprefix("http://"), timeout=5)
    with suppress(OSError, HTTPException), closing(connection):
        connection.request(method, path)
        return connection.getresponse().status == HTTPStatus.OK
    return False


def _restored_on_request(folder: Path) -> bool:
    from sobremesa.store import backups, restoring

    if not (backup := backups.latest(folder)):
        return False
    found = _("La base de datos está dañada. Hay una copia de seguridad del {when}.")
    question = _("¿La restauro? La dañada se aparta, sin borrarla.")
    if agreed := dialogs.ask(f"{found.format(when=backup.when)}\n\n{question}"):
        restoring.restore(folder, backup.path)
    return agreed


def _reason(error: Exception) -> str:
    if isinstance(error, Refusal):
        from sobremesa.words import explain

        return explain(error)
    return _("Prueba a instalarlo otra vez: tus partidas se conservan.")
