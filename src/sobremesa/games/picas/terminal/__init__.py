"""`sobremesa picas`: Picas y Fijas in the terminal."""

import click

from sobremesa.games.picas.game import GAME
from sobremesa.games.picas.scoring import MAX_DIGITS, MAX_TIME_LIMIT
from sobremesa.games.picas.words import LEVELS
from sobremesa.locale import N_
from sobremesa.refusals import Malformed
from sobremesa.tables.names import clean_name
from sobremesa.terminal.usage import Command, daily_option


@click.command(
    GAME.name,
    cls=Command,
    params=[daily_option()],
    short_help=N_("Juega a Picas y Fijas en la terminal."),
    help=N_(
        "Picas y Fijas: adivina un número secreto de cifras distintas. Una fija es una cifra en "
        "su sitio; una pica, una cifra que está, pero en otro sitio."
    ),
    examples={
        "sobremesa picas": N_("Abre el inicio, con las instrucciones y las opciones."),
        "sobremesa picas --digits 5 --level hard --time-limit 180": N_(
            "Empieza una partida difícil de cinco cifras y tres minutos."
        ),
    },
)
@click.option(
    "--digits",
    type=click.IntRange(1, MAX_DIGITS),
    metavar="N",
    help=N_("Las cifras del número, de 1 a 7; si no se indica, 4."),
)
@click.option(
    "--level",
    type=click.Choice(list(LEVELS), case_sensitive=False),
    metavar=N_("NIVEL"),
    help=N_("easy (15 intentos), normal (10) o hard (7)."),
)
@click.option("--name", metavar=N_("NOMBRE"), help=N_("Tu nombre, para la clasificación."))
@click.option(
    "--time-limit",
    type=click.IntRange(1, MAX_TIME_LIMIT),
    metavar=N_("SEGUNDOS"),
    help=N_("El tiempo máximo; si no se indica, no hay."),
)
def command(name: str | None, daily: str | None, **given: object) -> None:
    """Play until the player leaves; from a pipe, one game."""
    from sobremesa.games.picas.terminal.home import run_challenges, run_picas
    from sobremesa.games.picas.terminal.options import Options
    from sobremesa.terminal.session import visit

    chosen = {option: value for option, value in given.items() if value is not None}
    options = Options.starting_with(chosen, clean_name(name))
    if daily is not None and chosen:
        raise Malformed("daily_conflict", option="--" + min(chosen).replace("_", "-"))
    with visit(GAME) as session:
        if daily is None:
            run_picas(session, options, at_once=bool(chosen))
        else:
            run_challenges(session, options, daily)
