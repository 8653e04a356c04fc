"""For each kind of hidden fact: another one that fits everything that has been shown so far.

A function takes the event that fixed the fact, the whole log and the present state. It returns the
other log, and the viewers who may rightly tell the two apart; or None if nothing else fits.
"""

from itertools import islice, permutations

from sobremesa.games.flota.board import CELLS, Ship
from sobremesa.games.flota.fleet import Fleet
from sobremesa.games.picas.scoring import score


def replaced(log, events, **changes):
    return [e.model_copy(update=changes) if any(e is each for each in events) else e for e in log]


def codes(digits):
    return map("".join, islice(permutations("0123456789", digits), 20_000))


def other_secret(event, log, state):
    shared = [each for each in log if each.type == "secret_fixed" and each.salt == event.salt]
    guesses = [guess for each in shared for guess in state.attempts[each.player].guesses]
    shown = [score(event.secret, guess).told(easy=state.options.easy) for guess in guesses]
    for secret in codes(len(event.secret)):
        told = (score(secret, guess).told(easy=state.options.easy) for guess in guesses)
        if secret != event.secret and all(map(tuple.__eq__, told, shown)):
            chooser = {3 - event.player} if state.options.mode in ("duel", "bot") else set()
            return replaced(log, shared, secret=secret), chooser
    return None


def other_racers_guess(event, log, state):
    secret = state.attempts[event.player].secret
    if state.options.mode != "race" or event.code == secret:
        return None
    code = next(code for code in codes(len(secret)) if code not in (secret, event.code))
    return replaced(log, [event], code=code), {event.player}


def other_fleet(event, log, state):
    waters = state.waters[event.player]
    unhit = [ship for ship in waters.fleet if waters.shot.isdisjoint(ship.cells)]
    if not unhit:
        return None
    rest = tuple(ship for ship in waters.fleet if ship != unhit[-1])
    taken = waters.shot.union(*(ship.surroundings.union(ship.cells) for ship in rest))
    for bow in (cell for cell in CELLS if cell.column + unhit[-1].length <= 10):
        moved = Ship(bow, unhit[-1].length)
        if moved != unhit[-1] and taken.isdisjoint(moved.cells):
            knowing = {1, 2} if waters.revealed else {event.player}
            return replaced(log, [event], ships=Fleet((*rest, moved)).notation), knowing
    return None


def other_draft(event, log, _state):
    return replaced(log, [event], ships=() if event.ships else ("1AH1",)), {event.player}


def other_order(event, log, _state):
    if not hasattr(event, "order"):  # Picas y Fijas has a `started` too.
        return None
    drawn = sum(each.type in ("drawn", "called") for each in log)
    return replaced(log, [event], order=event.order[:drawn] + event.order[drawn:][::-1]), set()


TWINS = {
    "secret_fixed": other_secret,
    "guessed": other_racers_guess,
    "drafted": other_draft,
    "placed": other_fleet,
    "started": other_order,
    "reshuffled": other_order,
}
