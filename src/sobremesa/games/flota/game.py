"""Hundir la Flota, as the parlour knows it."""

from sobremesa.engine.game import Activity, Challenge, Game
from sobremesa.games.flota.words import REFUSALS, shots_picture, shots_text
from sobremesa.locale import N_

GAME = Game(
    package=__package__,
    title="Hundir la Flota",
    blurb=N_("Encuentra y hunde los doce barcos enemigos."),
    players=N_("A solas, entre dos, en carrera o contra la máquina"),
    bots=True,
    accent="#2f8fd0",
    refusals=REFUSALS,
    challenge=Challenge(
        N_("Doce barcos escondidos: la misma flota para todo el mundo."), shots_text, shots_picture
    ),
    activities=(
        Activity(N_("Carrera de Hundir la Flota"), {"mode": "race"}),
        Activity(N_("Duelo de Hundir la Flota"), {"mode": "duel"}, duel=True),
    ),
)
