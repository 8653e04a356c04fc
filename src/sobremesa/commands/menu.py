"""`sobremesa menu`: a list of the terminal's games, which the Windows shortcut opens."""

import signal
import sys
from contextlib import suppress

import click

from sobremesa.locale import N_, _, language
from sobremesa.registry import played_games
from sobremesa.terminal.usage import Command


@click.command(
    cls=Command,
    short_help=N_("Elige un juego de la terminal."),
    help=N_("Muestra los juegos de la terminal, y vuelve a la lista al salir de cada uno."),
    examples={"sobremesa menu": N_("Elige un juego de la terminal.")},
)
def menu() -> None:
    """Run one chosen game after another, until the player leaves."""
    from sobremesa.terminal.prompts import Keyboard, Prompts
    from sobremesa.terminal.screen import Screen

    screen = Screen()
    ask = Prompts(screen, Keyboard())
    games = {str(number): game for number, game in enumerate(played_games(), 1)}
    options = {key: _(game.title) for key, game in games.items()} | {"S": _("Salir")}
    with suppress(KeyboardInterrupt, EOFError):
        while True:
            screen.heading("Sobremesa")
            if (key := ask.menu(options)) not in games:
                return
            _play(games[key].name)


def _play(name: str) -> None:
    """A game has its own process: it may end with a read pending, which would eat a line."""
    import subprocess

    usual = signal.signal(signal.SIGINT, lambda _number, _frame: None)  # Ctrl-C is the game's.
    try:
        subprocess.run([sys.executable, "-m", "sobremesa", name, "--lang", language()], check=False)
    finally:
        signal.signal(signal.SIGINT, usual)
