"""Random play of Hundir la Flota, for the tests that every game must pass."""

from sobremesa.engine.rules import Status
from sobremesa.games.flota.board import CELLS, FIRST, SECOND, Ship, rival
from sobremesa.games.flota.fleet import Fleet
from sobremesa.games.flota.placing import random_fleet
from tests.conformance.playing import replaced
from tests.games.flota.fleets import ANA, FIVE_SINGLES

OPTIONS = [
    {},
    {"mode": "solo", "fleet": ANA},
    {"mode": "solo", "fleet": FIVE_SINGLES},
    {"mode": "duel"},
    {"mode": "bot", "level": "easy"},
    {"mode": "bot", "level": "normal"},
    {"mode": "bot", "level": "hard"},
]

_NEVER_LEGAL = [
    {"type": "shoot", "cell": "C7"},
    {"type": "shoot", "cell": "11A"},
    {"type": "shoot", "cell": ""},
    {"type": "place", "ships": ["1BH3", "2DV2"]},
    {"type": "place", "ships": ANA[:-1]},
    {"type": "place", "ships": FIVE_SINGLES},
]


def candidate_moves(state, seat, chance):
    """List move bodies, legal and not, in random order. A seat that can move has a legal one.

    Whoever picks among them at random ends a game within a few hundred accepted moves.
    """
    moves = [chance.choice(_NEVER_LEGAL), {"type": "rematch"}]
    moves.append({"type": "shoot", "cell": str(chance.choice(CELLS))})  # Perhaps shot already.
    if seat in (FIRST, SECOND) and state.status is Status.PLAYING:
        target = state.waters[rival(seat)] if seat in state.shooters else state.waters[seat]
        for cells in (CELLS, target.fleet.ship_at):  # Half the shots are sure hits.
            fresh = [cell for cell in cells if cell not in target.shot]
            moves += [{"type": "shoot", "cell": str(chance.choice(fresh))} for _ in range(2)]
    unplaced = state.status is Status.SETUP and seat not in state.waters
    moves.append(
        {"type": "place", "ships": list(random_fleet(chance).notation) if unplaced else ANA}
    )
    moves.append({"type": "draft", "ships": ANA[: chance.randrange(len(ANA))]})
    rarely = {"hint": 0.1, "reveal": 0.02, "surrender": 0.01, "nudge": 0.1, "end": 0.1}
    if state.status is not Status.SETUP:  # Where it is refused: a closed table leaves no record.
        rarely["close"] = 0.1
    moves += [{"type": kind} for kind, odds in rarely.items() if chance.random() < odds]
    chance.shuffle(moves)
    return moves


def other_fleet(event, log, state):
    waters = state.waters[event.player]
    ships = one_ship_moved(waters.fleet, waters.shot)
    knowing = {1, 2} if waters.revealed else {event.player}
    return ships and (replaced(log, [event], ships=ships), knowing)


def one_ship_moved(fleet, shot):
    """Return a fleet that would have given the same answers to these shots, if one is found."""
    unhit = [ship for ship in fleet if shot.isdisjoint(ship.cells)]
    if not unhit:
        return None
    rest = tuple(ship for ship in fleet if ship != unhit[-1])
    taken = shot.union(*(ship.surroundings.union(ship.cells) for ship in rest))
    for bow in (cell for cell in CELLS if cell.column + unhit[-1].length <= 10):
        moved = Ship(bow, unhit[-1].length)
        if moved != unhit[-1] and taken.isdisjoint(moved.cells):
            return Fleet((*rest, moved)).notation
    return None


def other_draft(event, log, _state):
    return replaced(log, [event], ships=() if event.ships else ("1AH1",)), {event.player}


TWINS = {"drafted": other_draft, "placed": other_fleet}
VOUCHED = {"winner", "ships", "result"}
