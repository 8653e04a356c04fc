"""Picas y Fijas, as the parlour knows it."""

from sobremesa.engine.game import Game
from sobremesa.games.picas.words import REFUSALS
from sobremesa.locale import N_

GAME = Game(
    package=__package__,
    title="Picas y Fijas",
    blurb=N_("Adivina el número secreto a partir de las pistas."),
    players=N_("A solas, en duelo o toda la clase"),
    bots=True,
    accent="#2e9e6b",
    refusals=REFUSALS,
)
