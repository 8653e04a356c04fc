"""The one list of the parlour's games."""

from importlib import import_module

from sobremesa.engine.game import Game
from sobremesa.refusals import Malformed

PACKAGES = ["sobremesa.games.picas", "sobremesa.games.carton", "sobremesa.games.flota"]


def all_games() -> list[Game]:
    """List the `GAME` of each package's `game.py`, in the front page's order."""
    return [import_module(".game", package).GAME for package in PACKAGES]


def find_game(name: object) -> Game:
    """Return a game by its name, or refuse what is not one."""
    games = all_games()
    for game in games:
        if game.name == name:
            return game
    raise Malformed("unknown_game", choices=", ".join(game.name for game in games))
