"""Practice, as the parlour knows it."""

from sobremesa.engine.game import Activity, Game, Question
from sobremesa.games.practice.words import LEVELS, REFUSALS
from sobremesa.locale import N_

_TITLE = N_("Práctica de bases")
_BASES = {
    (2, 8, 10, 16): N_("Las cuatro"),
    (2, 10): N_("Binario y decimal"),
    (2, 16): N_("Binario y hexadecimal"),
    (2, 10, 16): N_("Todas menos octal"),
}
GAME = Game(
    package=__package__,
    title=_TITLE,
    blurb=N_("Rondas de diez conversiones, de 4 a 16 bits, que insisten en lo que te cuesta."),
    players=N_("A solas, o toda la clase en un grupo"),
    accent="#2a9aa6",
    refusals=REFUSALS,
    activities=(
        Activity(
            _TITLE,
            {"mode": "class", "bases": (2, 8, 10, 16), "max_level": max(LEVELS)},
            questions=(
                Question("bases", N_("Bases"), _BASES),
                Question("max_level", N_("Nivel máximo"), LEVELS),
            ),
        ),
    ),
    path="practica",
)
