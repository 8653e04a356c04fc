"""`sobremesa tables`: every stored table, and a new host link for one."""

from typing import TYPE_CHECKING

import click

from sobremesa.locale import N_, _
from sobremesa.store.folder import data_folder
from sobremesa.terminal.usage import Command
from sobremesa.words.parlour import STATUSES, TITLES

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
def tables(link: str | None) -> None:
    """List the tables, or give whoever opened one their seat back."""
    from sobremesa.tables.local import local_parlour

    with local_parlour(data_folder()) as parlour:
        if link is None:
            _list(parlour)
        else:
            _link(parlour, link)


def _list(parlour: "LocalParlour") -> None:
    from sobremesa.store import ledger
    from sobremesa.tables.parlour import TERMINAL
    from sobremesa.tables.statistics import local_time
    from sobremesa.terminal.screen import Screen

    screen = Screen()
    rows = [
        (
            *(row.code, TITLES[row.game], _(STATUSES[row.status])),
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
    from sobremesa.registry import find_game
    from sobremesa.web.server import DEFAULT_PORT, LOOPBACK, running_address

    table = parlour.table(code)
    running = running_address(data_folder())
    token = table.reissue(find_game(table.view(None)["game"]).creator)
    address = running or f"http://{LOOPBACK}:{DEFAULT_PORT}"
    click.echo(f"{address.rstrip('/')}/{table.code}#token={token}")
    click.echo(_("Quien tenga este enlace dirige la mesa. El anterior ya no vale."), err=True)
    if not running:
        click.echo(_("Sobremesa no está abierto: ábrelo antes de usar el enlace."), err=True)
