"""The one list of the parlour's games."""

from importlib import import_module

from sobremesa.engine.game import Game
from sobremesa.refusals import Malformed

PACKAGES = [
    "sobremesa.games.picas",
    "sobremesa.games.carton",
    "sobremesa.games.flota",
    "sobremesa.games.practice",
    "sobremesa.games.group",
]


def all_games() -> list[Game]:
    """List the `GAME` of each package's `game.py`, in the front page's order."""
    return [import_module(".game", package).GAME for package in PACKAGES]


def played_games() -> list[Game]:
    """List those that have a history and a command."""
    return [game for game in all_games() if game.played]


def find_game(name: object, among: list[Game] | None = None) -> Game:
    """Return a game by its name, or refuse what is not one."""
    games = among or all_games()
    for game in games:
        if game.name == name:
            return game
    raise Malformed("unknown_game", choices=", ".join(game.name for game in games))
