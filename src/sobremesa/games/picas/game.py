"""Picas y Fijas, as the parlour knows it."""

from sobremesa.engine.game import Activity, Challenge, Game, Question
from sobremesa.games.picas.words import REFUSALS, tries_picture, tries_text
from sobremesa.locale import N_

_TERMS = {"digits": 4, "level": "normal"}
_QUESTIONS = (
    Question("digits", N_("Cifras"), {3: "3", 4: "4", 5: "5"}),
    Question("level", N_("Nivel"), {"easy": N_("Fácil"), "normal": N_("Normal")}),
)
GAME = Game(
    package=__package__,
    title="Picas y Fijas",
    blurb=N_("Adivina el número secreto a partir de las pistas."),
    players=N_("A solas, en duelo o toda la clase"),
    bots=True,
    accent="#2e9e6b",
    refusals=REFUSALS,
    challenge=Challenge(
        N_("Cuatro cifras y diez intentos: el mismo número para todo el mundo."),
        tries_text,
        tries_picture,
    ),
    activities=(
        Activity(N_("Carrera de Picas y Fijas"), {"mode": "race"} | _TERMS, questions=_QUESTIONS),
        Activity(
            N_("Duelo de Picas y Fijas"), {"mode": "duel"} | _TERMS, questions=_QUESTIONS, duel=True
        ),
    ),
)
