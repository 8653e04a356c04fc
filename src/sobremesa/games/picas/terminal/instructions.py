"""Instrucciones: the rules of Picas y Fijas, and how to use its prompt."""

from sobremesa.games.picas.rules.moves import Level
from sobremesa.games.picas.words import LEVELS
from sobremesa.locale import _
from sobremesa.terminal.screen import Screen


def show_instructions(screen: Screen) -> None:
    """Write the page."""
    screen.heading(_("Instrucciones"))
    for paragraph in (
        _(
            "Adivina el número secreto. Sus cifras son todas distintas, como las de tus intentos, "
            "y puede empezar por 0."
        ),
        _(
            "Una fija es una cifra que está en su sitio; una pica, una cifra que está, pero en "
            "otro sitio. Si el secreto es 3256, 3987 tiene una fija y 9873 tiene una pica."
        ),
        _(
            "Escribe un número y pulsa Intro; si no es válido, no gastas el intento. Cada P da una "
            "pista más: cuántos números encajan, qué se sabe de cada cifra y qué jugar. Con "
            "pistas, la partida no entra en la clasificación. La libreta es gratis: T 47 tacha el "
            "4 y el 7, o los recupera."
        ),
    ):
        screen.say(paragraph)
        screen.say()
    for level in Level:
        screen.say(describe_level(level))


def describe_level(level: Level) -> str:
    """Say what a level gives the player."""
    if level is Level.EASY:
        sentence = _("{level}: {tries} intentos, y ves qué cifras son fijas y cuáles picas")
    else:
        sentence = _("{level}: {tries} intentos, y ves cuántas fijas y picas hay")
    return sentence.format(level=_(LEVELS[level]), tries=level.tries)
