"""What the conformance suite needs to play this game. In a real game it stays with the tests."""

from tests.conformance.playing import replaced

OPTIONS = [{}]
VOUCHED = {"secret"}


def candidate_moves(_state, _seat, _chance):
    return [{"type": "call", "side": side} for side in ("cara", "cruz", "canto")]


def other_side(event, log, _state):
    return replaced(log, [event], secret={"cara": "cruz", "cruz": "cara"}[event.secret]), set()


TWINS = {"tossed": other_side}
