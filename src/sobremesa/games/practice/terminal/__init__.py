"""`sobremesa practice`: rounds of conversions in the terminal."""

import click

from sobremesa.bases import BASES
from sobremesa.games.practice.game import GAME
from sobremesa.games.practice.words import LEVELS
from sobremesa.locale import N_
from sobremesa.tables.names import clean_name
from sobremesa.terminal.usage import Command

_LEVEL = click.IntRange(min(LEVELS), max(LEVELS))


@click.command(
    GAME.name,
    cls=Command,
    short_help=N_("Practica binario, octal y hexadecimal."),
    help=N_(
        "Práctica de bases: rondas de diez conversiones. Los números crecen si aciertas, y lo que "
        "fallas vuelve antes."
    ),
    examples={
        "sobremesa practice": N_("Empieza, o sigue donde lo dejaste."),
        "sobremesa practice --base 2 --base 16 --min-level 3": N_(
            "Solo binario y hexadecimal, de un byte en adelante."
        ),
    },
)
@click.option(
    "--base",
    "bases",
    type=click.Choice(list(map(str, BASES))),
    multiple=True,
    metavar="N",
    help=N_("2, 8, 10 o 16, una vez por base; si no se indica, las cuatro."),
)
@click.option("--min-level", type=_LEVEL, metavar="N", help=N_("De 1 (4 bits) a 5 (16 bits)."))
@click.option("--max-level", type=_LEVEL, metavar="N", help=N_("El nivel del que no se pasa."))
@click.option("--name", metavar=N_("NOMBRE"), help=N_("Tu nombre, para las estadísticas."))
def command(name: str | None, bases: tuple[str, ...], **levels: int | None) -> None:
    """Practise until the player leaves; from a pipe, one round."""
    from sobremesa.games.practice.terminal.rounds import practise
    from sobremesa.terminal.session import visit

    given = {"bases": list(map(int, bases)), **levels}
    with visit(GAME) as session:
        practise(session, clean_name(name), {key: value for key, value in given.items() if value})
