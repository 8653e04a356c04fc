"""`sobremesa restore`, and what `serve` says and asks about backups."""

import sys
from pathlib import Path

import click

from sobremesa.locale import N_, _
from sobremesa.refusals import Missing, StorageFailure
from sobremesa.store.folder import data_folder
from sobremesa.terminal.usage import Command
from sobremesa.words import BACKUP_KINDS


@click.command(
    cls=Command,
    short_help=N_("Restaura una copia de seguridad."),
    help=N_(
        "Pone una copia de seguridad en lugar de los datos actuales, que se apartan sin "
        "borrarlos. CARPETA puede ser también un archivo descargado en Ajustes; sin ella, usa la "
        "última copia automática. Cierra antes Sobremesa."
    ),
    examples={
        "sobremesa restore": N_("Restaura la última copia automática."),
        "sobremesa restore E:/sobremesa": N_("Restaura la copia de esa carpeta."),
    },
)
@click.argument("source", metavar=N_("CARPETA"), required=False)
@click.option("--list", "listing", is_flag=True, help=N_("Lista las copias, sin restaurar nada."))
def restore(source: str | None, listing: bool) -> None:
    """Restore a backup, or list those in the data folder."""
    from sobremesa.store import backups

    folder = data_folder()
    if listing and (copies := backups.listed(folder)):
        for each in copies:
            click.echo(f"{each.when}, {_(BACKUP_KINDS[each.kind])}\n  {each.path}")
    elif source and not listing:
        _restore(folder, Path(source).absolute())
    elif backup := backups.offered(folder) or backups.latest(folder):
        _restore(folder, backup.path)
    else:
        raise Missing("no_backup", folder=str(folder))


def restored_on_request(folder: Path, failure: StorageFailure) -> bool:
    """Offer a person at the terminal the backup of a damaged database; say if it was restored."""
    from sobremesa.store import backups
    from sobremesa.terminal.prompts import Keyboard, Prompts
    from sobremesa.terminal.screen import Screen

    backup = backups.latest(folder)
    if failure.code != "store_damaged" or not (
        backup and sys.stdin.isatty() and sys.stdout.isatty()
    ):
        return False
    screen = Screen()
    found = _("La base de datos está dañada. Hay una copia de seguridad del {when}.")
    screen.warn(found.format(when=backup.when))
    if not Prompts(screen, Keyboard()).confirm(
        _("¿La restauro? La dañada se aparta, sin borrarla.")
    ):
        return False
    _restore(folder, backup.path)
    return True


def offer_lines(folder: Path) -> list[str]:
    """Say that the database went missing and has a backup, if it did."""
    from sobremesa.store import backups

    if not (backup := backups.offered(folder)):
        return []
    found = _("Faltan tus partidas guardadas, pero hay una copia de seguridad del {when}.")
    return [
        found.format(when=backup.when),
        _("Recupéralas en la portada, o cierra y escribe: sobremesa restore"),
    ]


def _restore(folder: Path, source: Path) -> None:
    from sobremesa.store import restoring
    from sobremesa.terminal.progress import progress_bar
    from sobremesa.terminal.screen import Screen

    with progress_bar(_("Restaurando")):
        aside = restoring.restore(folder, source)
    screen = Screen()
    screen.say(_("Copia restaurada: {folder}").format(folder=source))
    if aside:
        screen.say(_("Los datos que había quedan en {folder}").format(folder=aside))
