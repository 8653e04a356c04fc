"""`sobremesa forget`: erasing a person's name."""

import click

from sobremesa.locale import N_, _, ngettext
from sobremesa.store.folder import data_folder
from sobremesa.terminal.usage import Command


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
    for path in forgotten.workbooks:
        screen.say(_("Se ha borrado {path}, que lo contenía.").format(path=path))
    screen.say(_("Las copias de seguridad y los archivos guardados fuera no cambian."), "faint")
