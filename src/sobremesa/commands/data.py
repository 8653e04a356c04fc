"""The commands that look after the data folder: `tables`, `backup` and `forget`."""

from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sobremesa.locale import N_, _, ngettext
from sobremesa.refusals import Missing
from sobremesa.registry import all_games
from sobremesa.store.folder import DATABASE, data_folder
from sobremesa.terminal.usage import Command
from sobremesa.words import STATUSES

if TYPE_CHECKING:
    from sobremesa.tables.local import LocalParlour


@click.command(
    cls=Command,
    short_help=N_("Lista las mesas y da enlaces para dirigirlas."),
    help=N_(
        "Lista todas las mesas guardadas, de la más reciente a la más antigua. Si el navegador "
        "ha perdido la suya, --link da un enlace nuevo, y el anterior deja de valer."
    ),
    examples={"sobremesa tables --link KQMBX": N_("Da un enlace para dirigir esa mesa.")},
)
@click.option("--link", metavar=N_("CÓDIGO"), help=N_("La mesa para la que quieres un enlace."))
@click.option(
    "--end",
    multiple=True,
    metavar=N_("CÓDIGO"),
    help=N_("Cierra esa mesa y conserva sus resultados. --link la vuelve a abrir."),
)
@click.option(
    "--delete",
    multiple=True,
    metavar=N_("CÓDIGO"),
    help=N_("Borra esa mesa para siempre, con sus resultados."),
)
def tables(link: str | None, end: tuple[str, ...], delete: tuple[str, ...]) -> None:
    """List the tables, end or delete some, or give whoever opened one their seat back."""
    from sobremesa.tables.local import local_parlour

    with local_parlour(data_folder()) as parlour:
        # Every code is looked up first, so that a wrong one changes nothing.
        ending, deleting = (list(map(parlour.table, codes)) for codes in (end, delete))
        for table in ending:
            table.end()
            click.echo(_("La mesa {code} queda cerrada.").format(code=table.code))
        for table in deleting:
            table.delete()
            click.echo(_("La mesa {code} queda borrada.").format(code=table.code))
        if link is not None:
            _link(parlour, link)
        elif not (end or delete):
            _list(parlour)


def _list(parlour: "LocalParlour") -> None:
    from sobremesa.store import ledger
    from sobremesa.tables.history import local_time
    from sobremesa.tables.parlour import TERMINAL
    from sobremesa.terminal.screen import Screen

    screen, titles = Screen(), {game.name: _(game.title) for game in all_games()}
    rows = [
        (
            *(row.code, titles[row.game], _(STATUSES[row.status])),
            _("Terminal") if row.origin == TERMINAL else _("Navegador"),
            f"{local_time(row.moved_at):%Y-%m-%d %H:%M}",
        )
        for row in parlour.read(ledger.listing)
    ]
    if not rows:
        screen.say(_("Todavía no hay ninguna mesa."))
        return
    headings = (_("Código"), _("Juego"), _("Estado"), _("Abierta en"), _("Última jugada"))
    # Laid out by hand: rich's tables are too slow for a history of many thousands.
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in (headings, *rows)]
    screen.say(lines[0], "accent")
    print(*lines[1:], "", sep="\n")
    screen.say(_("Para volver a dirigir una: sobremesa tables --link CÓDIGO"), "faint")


def _link(parlour: "LocalParlour", code: str) -> None:
    """Write the link alone on standard output, so that it can be piped."""
    from sobremesa.web.server import DEFAULT_PORT, LOOPBACK, running_address

    table = parlour.table(code)
    running = running_address(data_folder())
    token = table.reclaim()
    address = running or f"http://{LOOPBACK}:{DEFAULT_PORT}"
    click.echo(f"{address.rstrip('/')}/{table.code}#token={token}")
    click.echo(_("Quien tenga este enlace dirige la mesa. El anterior ya no vale."), err=True)
    if not running:
        click.echo(_("Sobremesa no está abierto: ábrelo antes de usar el enlace."), err=True)


@click.command(
    cls=Command,
    short_help=N_("Hace una copia de seguridad."),
    help=N_(
        "Copia todas las mesas y el historial a una carpeta nueva, también en mitad de una "
        "partida. La copia es una carpeta de datos completa: se abre con SOBREMESA_DATA."
    ),
    examples={
        "sobremesa backup": N_("Crea aquí una carpeta con la fecha y la hora."),
        "sobremesa backup E:/sobremesa": N_("Guarda la copia en esa carpeta."),
    },
)
@click.argument("destination", metavar=N_("CARPETA"), required=False)
def backup(destination: str | None) -> None:
    """Copy the database into a folder that has none."""
    from sobremesa.store.database import Database
    from sobremesa.store.maintenance import back_up
    from sobremesa.store.read_only import only_to_read
    from sobremesa.terminal.progress import progress_bar
    from sobremesa.terminal.screen import Screen

    source = data_folder()
    if not (source / DATABASE).exists():
        raise Missing("nothing_to_back_up", folder=str(source))
    folder = Path(destination or f"sobremesa-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}")
    with (
        only_to_read(source, lambda found: closing(Database(found))) as database,
        progress_bar(_("Copiando")) as advance,
    ):
        back_up(database, folder, advance)
    Screen().say(_("Copia guardada en {folder}").format(folder=folder.absolute()))


@click.command(
    cls=Command,
    short_help=N_("Borra el nombre de una persona."),
    help=N_(
        "Borra un nombre de todas las mesas y del historial, sin dejar rastro en la carpeta de "
        "datos. Sus partidas se conservan, sin nombre. No se puede deshacer."
    ),
    examples={'sobremesa forget "Ana Pérez"': N_("Borra ese nombre, en mayúsculas o minúsculas.")},
)
@click.argument("name", metavar=N_("NOMBRE"))
def forget(name: str) -> None:
    """Erase a name, and say where it was."""
    from sobremesa.tables import forgetting
    from sobremesa.terminal.progress import progress_bar
    from sobremesa.terminal.screen import Screen

    with progress_bar(_("Borrando")):
        forgotten = forgetting.forget(data_folder(), name)
    screen, count = Screen(), forgotten.tables
    if count:
        done = ngettext(
            "Nombre borrado de {count} mesa.", "Nombre borrado de {count} mesas.", count
        )
        screen.say(done.format(count=count))
    else:
        screen.say(_("Ese nombre no está en ninguna mesa."))
    for path in forgotten.files:
        screen.say(_("Se ha borrado {path}, que lo contenía.").format(path=path))
    for path in forgotten.damaged:
        screen.say(
            _("Se ha borrado {path}, una copia dañada que podía contenerlo.").format(path=path)
        )
    screen.say(_("Las copias y los archivos de fuera de la carpeta de datos no cambian."), "faint")
