"""`sobremesa carton`: CARTON numérico and ordinary bingo in the terminal."""

import click

from sobremesa.games.carton.game import GAME
from sobremesa.games.carton.variant import CARTON, VARIANTS
from sobremesa.locale import N_
from sobremesa.terminal.usage import Command


@click.command(
    GAME.name,
    cls=Command,
    short_help=N_("Dirige un CARTON numérico o un bingo en la terminal."),
    help=N_(
        "CARTON numérico: hace 100 cartones, los reparte, sortea las bolas en octal, decimal o "
        "hexadecimal y comprueba todos los cartones por ti."
    ),
    examples={
        "sobremesa carton": N_("Pregunta la base y cuántos juegan, y empieza el sorteo."),
        "sobremesa carton --variant 90": N_("Dirige un bingo de 90 bolas."),
    },
)
@click.option(
    "--variant",
    type=click.Choice(list(VARIANTS), case_sensitive=False),
    default=CARTON.name,
    metavar=N_("JUEGO"),
    help=N_("90 o 75, para el bingo de esas bolas; si no se indica, carton."),
)
@click.option(
    "--table",
    metavar=N_("CÓDIGO"),
    help=N_("Sigue con una mesa de bingo que ya existe, y con sus cartones."),
)
def command(variant: str, table: str | None) -> None:
    """Host rounds until the host leaves."""
    from sobremesa.games.carton.terminal.hosting import run_carton
    from sobremesa.terminal.session import visit

    with visit(GAME) as session:
        run_carton(session, variant, table)
