"""Random races of Hundir la Flota, for the tests that every game must pass."""

from sobremesa.games.flota.board import CELLS
from tests.conformance.playing import replaced
from tests.games.flota.random_play import one_ship_moved

OPTIONS = [{"mode": "race"}]

_RARE = [{"type": kind} for kind in ("surrender", "leave", "here", "hint", "reveal", "nudge")]
_RARE += [{"type": "lock"}, {"type": "rename", "player": 2, "name": "Sol"}]
_RARE += [{"type": "strike", "player": 3}, {"type": "remove", "player": 4}]


def candidate_moves(state, seat, chance):
    """List move bodies, legal and not. Most shots are sure hits, so that a race is soon run."""
    moves = [{"type": "shoot", "cell": str(chance.choice(CELLS))}]
    if state.status == "setup" and len(state.people) > 1:
        moves.append({"type": "start"})
    if seat in state.trying:
        waters = state.attempts[seat].waters
        fresh = [cell for cell in waters.fleet.ship_at if cell not in waters.shot]
        moves += [{"type": "shoot", "cell": str(chance.choice(fresh))} for _ in range(3)]
    elif state.status == "playing" and chance.random() < 0.1:
        moves.append({"type": "end"})
    if chance.random() < 0.1:
        moves.append(chance.choice(_RARE))
    return moves


def other_fleet(event, log, state):
    shot = frozenset().union(*(hunt.waters.shot for hunt in state.attempts.values()))
    ships = one_ship_moved(state.target.fleet, shot)
    return ships and (replaced(log, [event], ships=ships), set())


def other_shot(event, log, state):
    """Turn the last shot of somebody who is still racing from a hit into a miss, or back."""
    if event.player not in state.trying:
        return None
    waters = state.attempts[event.player].waters
    last, _answer = waters.answers[-1]
    hit = waters.fleet.ship_at.__contains__
    others = [cell for cell in CELLS if cell not in waters.shot and hit(cell) != hit(last)]
    if event.cell != str(last) or not others:
        return None
    return replaced(log, [event], cell=str(others[0])), {event.player}


TWINS = {"hidden": other_fleet, "racer_fired": other_shot}
ALIKE = ("surrendered", "timed_out")  # Either may end a hunt after the same shots.
VOUCHED = {"ships", "result", "outcome", "place", "winner"}
