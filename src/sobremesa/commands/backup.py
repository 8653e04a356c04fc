"""`sobremesa backup`: a copy of the data folder, made without stopping play."""

from contextlib import closing
from datetime import datetime
from pathlib import Path

import click

from sobremesa.locale import N_, _
from sobremesa.refusals import Missing
from sobremesa.store.folder import DATABASE, data_folder
from sobremesa.terminal.usage import Command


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
    from sobremesa.terminal.progress import progress_bar
    from sobremesa.terminal.screen import Screen

    source = data_folder()
    if not (source / DATABASE).exists():
        raise Missing("nothing_to_back_up", folder=str(source))
    folder = Path(destination or f"sobremesa-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}")
    with closing(Database(source)) as database, progress_bar(_("Copiando")) as advance:
        back_up(database, folder, advance)
    Screen().say(_("Copia guardada en {folder}").format(folder=folder.absolute()))
