"""A battle, alone or of two: what each move leads to."""

from collections.abc import Iterable, Sequence
from functools import reduce
from random import Random

from sobremesa.engine import racing
from sobremesa.engine.contest import Joined
from sobremesa.engine.fingerprints import new_salt
from sobremesa.engine.messages import (
    Close,
    Event,
    Join,
    Move,
    Open,
    Outcome,
    Rematch,
    RematchAsked,
    RematchBegun,
    Resume,
    Seated,
    Surrender,
)
from sobremesa.engine.rules import Status
from sobremesa.games.flota.board import SECOND, Cell, Ship, rival
from sobremesa.games.flota.fleet import Fleet
from sobremesa.games.flota.placing import random_fleet
from sobremesa.games.flota.rules import daily, events, moves
from sobremesa.games.flota.rules.state import Flota
from sobremesa.refusals import Illegal, Malformed

GRACE_SECONDS = 120  # How long a nudged player has to shoot.


def decide(state: Flota, seat: int, move: Move, chance: Random, now: float) -> Sequence[Outcome]:
    """Return what a move leads to, or refuse it."""
    match move:
        case Open():
            daily.admit(state.options, move)
            return _open(state.options, chance)
        case Join():
            return [Joined(player=SECOND), Seated(SECOND)]
        case Resume(since=since):  # Nobody could shoot meanwhile, so a warning starts again.
            running = state.deadline is not None and since < state.deadline
            return [events.Nudged(deadline=now + GRACE_SECONDS)] if running else []
        case _ if state.closed_by:
            raise Illegal("battle_called_off")
        case _ if isinstance(move, racing.MOVES):
            raise Illegal("not_in_this_mode")
        case Close():
            if state.status is not Status.SETUP:
                raise Illegal("play_already_begun")
            return [events.Closed(player=seat)]
        case moves.Draft(ships=ships):
            _require_placing(state, seat)
            partial_fleet(ships)
            return [events.Drafted(player=seat, ships=tuple(str(Ship.parse(s)) for s in ships))]
        case moves.Place(ships=ships):
            _require_placing(state, seat)
            return [_placed(seat, regulation_fleet(ships), chance)]
        case Rematch():
            return _rematch(state, seat)
    if state.status is Status.SETUP:
        raise Illegal("fleets_not_placed")
    if state.status is Status.FINISHED:
        raise Illegal("game_over")
    if isinstance(move, moves.Nudge | racing.End):
        return _stop_waiting(state, seat, move, now)
    return _fight(state, seat, move)


def partial_fleet(ships: Iterable[str]) -> Fleet:
    """Read some of the regulation fleet, or name the first ship that cannot go where it is."""
    return reduce(Fleet.with_ship, map(Ship.parse, ships), Fleet())


def regulation_fleet(ships: Iterable[str]) -> Fleet:
    """Read a fleet for a game of two, or name the first ship that is wrong or missing."""
    fleet = partial_fleet(ships)
    if fleet.lacking:
        raise Malformed("fleet_incomplete", lengths=", ".join(map(str, fleet.lacking)))
    return fleet


def target_fleet(ships: Iterable[str]) -> Fleet:
    """Read a lone player's target: any sound board with a ship on it."""
    fleet = Fleet.parse(ships)
    if not fleet:
        raise Malformed("fleet_empty")
    return fleet


def _open(options: moves.FlotaOptions, chance: Random) -> list[Event]:
    if options.mode != "solo":
        if options.fleet is not None:
            raise Malformed("fleet_only_solo")
        return []
    if options.daily:
        return [_placed(SECOND, daily.fleet_of(options.daily), chance)]
    fleet = random_fleet(chance) if options.fleet is None else target_fleet(options.fleet)
    return [_placed(SECOND, fleet, chance)]


def _placed(owner: int, fleet: Fleet, chance: Random) -> Event:
    return events.Placed(player=owner, ships=fleet.notation, salt=new_salt(chance))


def _fight(state: Flota, seat: int, move: Move) -> list[Event]:
    match move:
        case Surrender():
            return [events.Surrendered(player=seat)]
        case moves.Reveal():
            return [events.Revealed(owner=seat if state.options.mode == "duel" else SECOND)]
        case moves.Hint():
            if state.options.mode == "duel":
                raise Illegal("no_hints_in_duel")
            _require_turn(state, seat)
            return [events.Hinted()]
        case moves.Shoot(cell=text):
            cell = Cell.parse(text)
            _require_turn(state, seat)
            if cell in state.waters[rival(seat)].shot:
                raise Illegal("already_shot", cell=str(cell))
            return [events.Fired(player=seat, cell=str(cell))]
    raise TypeError(move)


def _stop_waiting(state: Flota, seat: int, move: Move, now: float) -> list[Event]:
    if state.options.mode != "duel" or state.turn == seat:
        raise Illegal("not_kept_waiting")
    if isinstance(move, moves.Nudge):
        return [events.Nudged(deadline=state.deadline or now + GRACE_SECONDS)]
    if state.deadline is None or now < state.deadline:
        raise Illegal("rival_has_time")
    return [events.Deserted(player=rival(seat))]


def _require_placing(state: Flota, seat: int) -> None:
    if rival(seat) not in state.shooters:
        raise Illegal("nothing_to_place")
    if seat in state.waters:
        raise Illegal("already_placed")


def _require_turn(state: Flota, seat: int) -> None:
    if state.turn != seat:
        raise Illegal("not_your_turn")


def _rematch(state: Flota, seat: int) -> list[Event]:
    if state.status is not Status.FINISHED:
        raise Illegal("not_finished")
    if state.options.daily:
        raise Illegal("daily_no_rematch")
    if not state.rematch | {seat} >= set(state.people):
        return [RematchAsked(player=seat)]
    return [RematchBegun()]
