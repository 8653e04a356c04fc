"""`sobremesa` itself: alone it serves the parlour, and it holds the other commands."""

from typing import Any

import click

from sobremesa import __version__
from sobremesa.commands.backup import backup
from sobremesa.commands.forget import forget
from sobremesa.commands.serve import serve, serving_options
from sobremesa.commands.stats import stats
from sobremesa.commands.tables import tables
from sobremesa.commands.verify import verify
from sobremesa.games.carton.terminal import carton
from sobremesa.games.flota.terminal import flota
from sobremesa.games.picas.terminal import picas
from sobremesa.locale import N_
from sobremesa.terminal.usage import Group


@click.group(
    cls=Group,
    commands=[serve, picas, carton, flota, stats, tables, verify, backup, forget],
    help=N_(
        "Un salón de juegos en tu equipo, sin internet ni cuentas: Picas y Fijas, "
        "CARTON numérico y Hundir la Flota. Sin ninguna orden, lo abre en el navegador."
    ),
    examples={
        "sobremesa": N_("Abre el salón en el navegador."),
        "sobremesa --lan": N_("Lo abre también a los móviles de la sala."),
        "sobremesa flota": N_("Juega a Hundir la Flota en la terminal."),
        "sobremesa picas --help": N_("Explica una orden."),
    },
)
@serving_options
@click.version_option(__version__, message="Sobremesa %(version)s", help=N_("Muestra la versión."))
@click.pass_context
def sobremesa(context: click.Context, /, **options: Any) -> None:
    """Serve the parlour, unless another command is named."""
    if context.invoked_subcommand is None:
        context.invoke(serve, **options)
