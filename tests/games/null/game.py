"""The game, as the parlour knows it."""

from sobremesa.engine.game import Game
from sobremesa.locale import N_

GAME = Game(
    package=__package__,
    title="Cara o cruz",
    blurb=N_("La moneda ya está echada."),
    players=N_("A solas"),
    accent="#9a6fd0",
    refusals={"coin_called": N_("Ya has elegido.")},
)
