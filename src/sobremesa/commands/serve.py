"""`sobremesa serve`: the parlour in the browser."""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, TypeVar

import click

from sobremesa.commands.restore import offer_lines, restored_on_request
from sobremesa.locale import N_, _
from sobremesa.refusals import StorageFailure
from sobremesa.store.folder import data_folder
from sobremesa.terminal.usage import Command

if TYPE_CHECKING:
    from sobremesa.web.server import Ready

F = TypeVar("F", bound=Callable[..., None])

_OPTIONS = (
    click.option(
        "--port",
        type=click.IntRange(0, 65535),
        metavar="N",
        help=N_("El puerto; con 0, cualquiera que esté libre."),
    ),
    click.option("--lan", is_flag=True, help=N_("Deja entrar a los dispositivos de la sala.")),
    click.option("--no-browser", is_flag=True, help=N_("No abre el navegador.")),
)


def serving_options(command: F) -> F:
    """Add the options that `sobremesa` and `sobremesa serve` share."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


@click.command(
    cls=Command,
    short_help=N_("Abre el salón en el navegador."),
    help=N_(
        "Pone en marcha el salón, muestra su dirección y abre el navegador. "
        "Sin --lan, solo se puede entrar desde este equipo."
    ),
    examples={
        "sobremesa serve --lan": N_("Lo abre también a los móviles de la sala."),
        "sobremesa serve --port 9000 --no-browser": N_("Usa el puerto 9000, sin abrir nada."),
    },
)
@serving_options
def serve(port: int | None, lan: bool, no_browser: bool) -> None:
    """Serve until Ctrl-C, or until the parlour is closed from the browser."""

    def on_ready(ready: "Ready") -> None:
        _announce(ready)
        if not no_browser and _has_desktop():
            threading.Thread(target=_open_browser, args=[ready.address], daemon=True).start()

    with suppress(KeyboardInterrupt):
        from sobremesa.web import server

        run = partial(server.serve, data_folder(), port=port, lan=lan, on_ready=on_ready)
        try:
            run()
        except StorageFailure as failure:
            if not restored_on_request(data_folder(), failure):
                raise
            run()
    with suppress(OSError):  # Whoever read the address may have stopped reading.
        click.echo(_("Sobremesa se ha cerrado. ¡Hasta la próxima!"))


def _announce(ready: "Ready") -> None:
    lines = [_("Sobremesa está abierto en {address}").format(address=ready.address)]
    if ready.moved:
        lines.append(_("El puerto habitual estaba ocupado, así que uso el siguiente libre."))
    lines += [_("Desde la sala: {address}").format(address=each) for each in ready.lan_addresses]
    click.echo("\n".join([*lines, *offer_lines(data_folder()), _("Para cerrarlo, pulsa Ctrl-C.")]))


def _has_desktop() -> bool:
    """Without one, `webbrowser` would take the terminal over with a text browser."""
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    return named or sys.platform in ("win32", "darwin")


def _open_browser(address: str) -> None:
    import webbrowser

    with suppress(webbrowser.Error, OSError):  # The address is on the screen in any case.
        webbrowser.open(address)
