"""The games in the parlour. Each is imported when first asked for, to start quickly."""

from importlib import import_module
from typing import Any

from sobremesa.engine.rules import Game
from sobremesa.refusals import Malformed

GAMES = ("picas", "carton", "flota")


def game_name(name: object) -> str:
    """Return a game's name, or refuse what is not one."""
    if name not in GAMES:
        raise Malformed("unknown_game", choices=", ".join(GAMES))
    return str(name)


def find_game(name: object) -> Game[Any]:
    """Return the `GAME` of `sobremesa.games.NAME.rules`."""
    game: Game[Any] = import_module(f"sobremesa.games.{game_name(name)}.rules").GAME
    return game
