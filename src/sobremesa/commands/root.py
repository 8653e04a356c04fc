"""`sobremesa` itself: alone it serves the parlour, and it holds the other commands."""

from typing import Any

import click

from sobremesa import __version__
from sobremesa.commands.data import backup, forget, tables
from sobremesa.commands.history import stats, verify
from sobremesa.commands.menu import menu
from sobremesa.commands.restore import restore
from sobremesa.commands.serve import serve, serving_options
from sobremesa.commands.tournament import tournament
from sobremesa.locale import N_
from sobremesa.registry import played_games
from sobremesa.terminal.usage import Group


@click.group(
    cls=Group,
    commands=[
        serve,
        *(game.command for game in played_games()),
        menu,
        tournament,
        stats,
        tables,
        verify,
        backup,
        restore,
        forget,
    ],
    help=N_(
        "Un salón de juegos en tu equipo, sin internet ni cuentas. "
        "Sin ninguna orden, lo abre en el navegador."
    ),
    examples={
        "sobremesa": N_("Abre el salón en el navegador."),
        "sobremesa --lan": N_("Lo abre también a los móviles de la sala."),
        "sobremesa stats --help": N_("Explica una orden."),
    },
)
@serving_options
@click.version_option(__version__, message="Sobremesa %(version)s", help=N_("Muestra la versión."))
@click.pass_context
def sobremesa(context: click.Context, /, **options: Any) -> None:
    """Serve the parlour, unless another command is named."""
    if context.invoked_subcommand is None:
        context.invoke(serve, **options)
