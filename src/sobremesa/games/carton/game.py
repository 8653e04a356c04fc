"""CARTON numérico, as the parlour knows it."""

from sobremesa.engine.game import Game
from sobremesa.games.carton.words import REFUSALS
from sobremesa.locale import N_

GAME = Game(
    package=__package__,
    title="CARTON numérico",
    blurb=N_("Un bingo de 100 cartones en octal, decimal o hexadecimal."),
    players=N_("De 1 a 100 personas, con móvil o en papel"),
    accent="#d7603a",
    refusals=REFUSALS,
)
