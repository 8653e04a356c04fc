"""A group, as the parlour knows it."""

from sobremesa.engine.game import Game
from sobremesa.games.group.words import REFUSALS
from sobremesa.locale import N_

GAME = Game(
    package=__package__,
    title=N_("Grupo"),
    blurb=N_("Un solo código para todos los juegos, con marcador. Para una tarde o todo un curso."),
    players=N_("Una familia o una clase, hasta 100 personas"),
    accent="#b0548f",
    refusals=REFUSALS,
    path="grupo",
    played=False,
)
