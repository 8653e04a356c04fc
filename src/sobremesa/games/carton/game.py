"""CARTON numérico, as the parlour knows it."""

from sobremesa.engine.game import Entry, Game
from sobremesa.games.carton.words import REFUSALS
from sobremesa.locale import N_

BINGO = Entry(
    path="bingo",
    picture="bingo.svg",
    title=N_("Bingo"),
    blurb=N_(
        "El de siempre, de 90 o de 75 bolas. Con tu bombo y tus cartones, o con los nuestros."
    ),
    players=N_("De una familia a un salón de 600 móviles"),
)
LESSON = Entry(
    path="clase",
    picture="lesson.svg",
    title=N_("Clase de bases"),
    blurb=N_("Binario, octal y hexadecimal jugando al bingo, con la solución en la pizarra."),
    players=N_("Para una clase, con móviles o en papel"),
)
GAME = Game(
    package=__package__,
    title="CARTON numérico",
    blurb=N_("Un bingo de 100 cartones en octal, decimal o hexadecimal."),
    players=N_("De 1 a 100 personas, con móvil o en papel"),
    accent="#d7603a",
    refusals=REFUSALS,
    variants=(BINGO, LESSON),
)
