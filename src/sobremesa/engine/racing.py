"""A race, whatever is sought: who sits and runs, how it starts and ends, and its opener's tools.

A game decides its own tries, and hands every other move to `decide`.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Literal

from sobremesa.engine import contest
from sobremesa.engine.contest import OPENER, AnyContest, C, Ending
from sobremesa.engine.messages import (
    HOST_TOOLS,
    Event,
    Join,
    Leave,
    Lock,
    Locked,
    Move,
    Named,
    Open,
    Outcome,
    Released,
    Rematch,
    RematchBegun,
    Remove,
    Rename,
    Seated,
    Strike,
    Struck,
    Surrender,
    Unseated,
)
from sobremesa.engine.rules import Alarm, Seating, Status
from sobremesa.refusals import Forbidden, Illegal, Missing

MAX_RACERS = 101  # A hundred guests, and whoever opened it.
PATIENCE = 600  # Seconds without a try or an arrival after which a race closes by itself.

# Gives these players their attempts at what is hidden, drawing it first if nobody has one yet.
Enter = Callable[[C, list[int], Random], list[Event]]


class Start(Move):
    """Whoever opened a race starts it, with or without taking part.

    With `skip_away`, those who have not said `here` since the last race join it only when they do.
    With `lock`, no newcomer sits down until the next race.
    """

    type: Literal["start"] = "start"
    plays: bool = True
    skip_away: bool = False
    lock: bool = False


class Here(Move):
    """A racer is still at the table for another race."""

    type: Literal["here"] = "here"


class Dismiss(Move):
    """Whoever opened a race takes somebody off its list before it starts."""

    type: Literal["dismiss"] = "dismiss"
    player: int


class End(Move):
    """Stop waiting: a race's opener ends it, and a duellist acts on a rival who does not play."""

    type: Literal["end"] = "end"


class TimeOut(Move):
    """The house's move when the time is up."""

    type: Literal["time_out"] = "time_out"


MOVES = (Start, Dismiss, Here, Leave, *HOST_TOOLS)  # Those that only a race has.


def seating(state: AnyContest) -> Seating:
    """Seat all who come, at any moment, until the table is locked or closed."""
    taken, locked = len(state.people), state.locked or state.round_locked
    if state.closed:
        return Seating(most=taken, taken=taken, led=True)
    return Seating(most=MAX_RACERS, taken=taken, late=True, led=True, locked=locked)


def alarm(state: AnyContest) -> Alarm | None:
    """End a race for those still in it: at its limit, or else once it is deserted."""
    if state.clock_zero is None or state.status is not Status.PLAYING:
        return None
    return Alarm(state.deadline or state.clock_zero + state.active_at + PATIENCE, TimeOut())


def decide(
    state: C, seat: int, move: Move, chance: Random, now: float, enter: Enter[C]
) -> Sequence[Outcome]:
    """Return what a move that is the same in every race leads to, or refuse it."""
    if isinstance(move, (Start, Dismiss, End, Rematch, *HOST_TOOLS)):
        require_opener(seat)
    if isinstance(move, (Dismiss, *HOST_TOOLS)):
        return _use_tool(state, move, now)
    match move:
        case Open():
            return []
        case Join():
            player = min(set(range(1, MAX_RACERS + 1)) - set(state.people))
            joined = contest.Joined(player=player, seconds=state.elapsed(now))
            return [joined, Seated(player), *_let_in(state, player, chance, enter)]
        case Start():
            entered = enter(state, _starters(state, move), chance)
            locking = [Locked(locked=True, lasts=False)] if move.lock else []
            return [*entered, contest.Started(at=now), *locking]
        case Here():
            return come_back(state, seat, chance, enter)
        case Leave():
            return _leave(state, seat, now)
        case Surrender():
            return contest.surrender(state, seat, now)
        case End() | TimeOut():
            contest.require_playing(state)
            return contest.end_all(state, Ending.TIMED_OUT, now)
        case Rematch():
            contest.require_finished(state)
            return [RematchBegun(), *_free(sorted(state.gone))]
    raise Illegal("not_in_this_mode")


def come_back(state: C, seat: int, chance: Random, enter: Enter[C]) -> list[Event]:
    """Take a racer who was away into the race. A game does this before each try."""
    if seat not in state.away:
        return []
    return [contest.Stayed(player=seat), *_let_in(state, seat, chance, enter)]


def require_opener(seat: int) -> None:
    """Refuse anybody but whoever runs the race."""
    if seat != OPENER:
        raise Forbidden("host_only")


def require_people(state: AnyContest, players: list[int]) -> None:
    """Refuse a list with somebody who has no seat."""
    if unknown := set(players).difference(state.people):
        raise Missing("unknown_player", player=min(unknown))


def _starters(state: AnyContest, move: Start) -> list[int]:
    contest.require_setup(state)
    present = (player for player in state.people if not (move.skip_away and player in state.away))
    if racers := [player for player in present if move.plays or player != OPENER]:
        return racers
    raise Illegal("no_racers")


def _let_in(state: C, player: int, chance: Random, enter: Enter[C]) -> list[Event]:
    return enter(state, [player], chance) if state.status is Status.PLAYING else []


def _leave(state: AnyContest, seat: int, now: float) -> list[Outcome]:
    if seat == OPENER:
        raise Illegal("opener_stays")
    if seat not in state.attempts:
        return _free([seat])
    given_up = contest.surrender(state, seat, now) if seat in state.trying else []
    return [*given_up, contest.Left(player=seat), Released(seat)]


def _use_tool(state: AnyContest, move: Move, now: float) -> list[Outcome]:
    match move:
        case Dismiss(player=player):
            contest.require_setup(state)
            if player == OPENER or player not in state.people:
                raise Missing("unknown_player", player=player)
            return _free([player])
        case Lock(locked=locked):
            return [Locked(locked=locked)]
        case Rename(player=player):
            require_people(state, [player])
            same_person = move.corrects(begun=state.status is not Status.SETUP)
            if not same_person:
                contest.require_setup(state)
            return [Named(player, move.name, same_person)]
        case Remove():
            locking = [Locked(locked=True)] if move.lock else []
            return [*_remove(state, sorted(move.everyone), now), *locking]
        case Strike(player=player):
            if move.round not in (None, state.round):
                raise Illegal("wrong_round", round=state.round)
            if player not in state.attempts:
                raise Illegal("nothing_to_strike", player=player)
            return [Struck(player=player, seconds=state.elapsed(now))]
    raise TypeError(move)


def _remove(state: AnyContest, players: list[int], now: float) -> list[Outcome]:
    """Send racers away. A race under way strikes those who have tried, and forgets the rest."""
    require_people(state, players)
    if OPENER in players:
        raise Illegal("opener_stays")
    playing = state.status is Status.PLAYING
    racers = [player for player in players if player in state.attempts]
    kept = [player for player in racers if state.attempts[player].tries or not playing]
    if not kept and len(racers) == len(state.attempts):
        kept = racers[:1]  # A race needs one line, to reveal what was hidden by.
    struck = [Struck(player=player, seconds=state.elapsed(now)) for player in kept if playing]
    gone = [contest.Left(player=player) for player in kept]
    return [*struck, *gone, *map(Released, kept), *_free([p for p in players if p not in kept])]


def _free(seats: list[int]) -> list[Outcome]:
    return [*(contest.Dismissed(player=seat) for seat in seats), *map(Unseated, seats)]
