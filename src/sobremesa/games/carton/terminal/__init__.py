"""`sobremesa carton`: CARTON numérico in the terminal."""

import click

from sobremesa.games.carton.game import GAME
from sobremesa.locale import N_
from sobremesa.terminal.usage import Command


@click.command(
    GAME.name,
    cls=Command,
    short_help=N_("Dirige un CARTON numérico en la terminal."),
    help=N_(
        "CARTON numérico: hace 100 cartones, los reparte, sortea las bolas en octal, decimal o "
        "hexadecimal y comprueba todos los cartones por ti."
    ),
    examples={"sobremesa carton": N_("Pregunta la base y cuántos juegan, y empieza el sorteo.")},
)
def command() -> None:
    """Host rounds until the host leaves."""
    from sobremesa.games.carton.terminal.hosting import run_carton
    from sobremesa.terminal.session import visit

    with visit(GAME) as session:
        run_carton(session)
