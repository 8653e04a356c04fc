"""For tests that play by a game's rules alone, with no store behind them."""

from types import SimpleNamespace

from sobremesa.engine.messages import Join
from sobremesa.registry import find_game
from sobremesa.tables.snapshot import Snapshot


def view_of(game, state, viewer):
    row = SimpleNamespace(code="", seq=0, status=state.status)
    return Snapshot(find_game(game), row, {}, state).view(viewer)


def admitted(rules, state, move):
    """Return a move, unless it is a `Join` that a table would turn away."""
    if isinstance(move, Join) and (refusal := rules.seating(state).obstacle(state.status)):
        raise refusal
    return move
