"""A race: everyone attacks the same secret, each with their own clues, on one clock."""

from collections.abc import Sequence
from random import Random
from typing import Annotated

from pydantic import Field, TypeAdapter
from typing_extensions import TypedDict

from sobremesa.engine.messages import (
    HOST_TOOLS,
    Close,
    Event,
    Join,
    Json,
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
    parse,
)
from sobremesa.engine.rules import HOUSE, Status, TableView
from sobremesa.games.picas.rules import events, guessing, moves, records, views
from sobremesa.games.picas.rules.events import Ending
from sobremesa.games.picas.rules.state import PLAYER, Picas
from sobremesa.refusals import Forbidden, Illegal, Missing

MAX_RACERS = 100
PATIENCE = 600  # Seconds without a guess or an arrival after which a race closes by itself.

_OPENERS_MOVES = (moves.Start, moves.Dismiss, moves.End, Close, Rematch, *HOST_TOOLS)


def decide(state: Picas, seat: int, move: Move, chance: Random, now: float) -> Sequence[Outcome]:
    """Return what a move leads to, or refuse it."""
    if isinstance(move, _OPENERS_MOVES) and seat != PLAYER:
        raise Forbidden("host_only")
    if isinstance(move, (moves.Dismiss, *HOST_TOOLS)):
        return _use_tool(state, move, now)
    match move:
        case Open():
            return []
        case Join():
            return _join(state, now)
        case moves.Start():
            return _start(state, move, chance, now)
        case Close():
            return guessing.close(state)
        case moves.Here():
            return _return(state, seat)
        case Leave():
            return _leave(state, seat, now)
        case moves.Guess(code=text):
            back = _return(state, seat)
            return [*back, *guessing.guess(state.after(back), seat, text, now)]
        case Surrender():
            return guessing.surrender(state, seat, now)
        case moves.End() | moves.TimeOut():
            guessing.require_playing(state)
            return guessing.end_all(state, Ending.TIMED_OUT, now)
        case Rematch():
            guessing.require_finished(state)
            return [RematchBegun(), *_free(sorted(state.gone))]
    raise Illegal("not_in_this_mode")


def closing_time(state: Picas) -> float | None:
    """Return when a race ends for those still in it: at its limit, or else once it is deserted."""
    if state.clock_zero is None:
        return None
    return state.deadline or state.clock_zero + state.active_at + PATIENCE


def _join(state: Picas, now: float) -> list[Outcome]:
    player = min(set(range(1, MAX_RACERS + 1)) - set(state.people))
    joined = events.Joined(player=player, seconds=state.elapsed(now))
    return [joined, Seated(player), *_let_in(state, player)]


def _let_in(state: Picas, player: int) -> list[Event]:
    """Set a latecomer the secret of the race under way, if there is one."""
    if state.status is not Status.PLAYING:
        return []
    shared = state.attempts[min(state.attempts)]
    return [events.SecretFixed(player=player, secret=shared.secret, salt=shared.salt)]


def _return(state: Picas, seat: int) -> list[Event]:
    return [events.Stayed(player=seat), *_let_in(state, seat)] if seat in state.away else []


def _leave(state: Picas, seat: int, now: float) -> list[Outcome]:
    if seat == PLAYER:
        raise Illegal("opener_stays")
    if seat not in state.attempts:
        return _free([seat])
    given_up = guessing.surrender(state, seat, now) if seat in state.guessing else []
    return [*given_up, events.Left(player=seat), Released(seat)]


def _use_tool(state: Picas, move: Move, now: float) -> list[Outcome]:
    match move:
        case moves.Dismiss(player=player):
            guessing.require_setup(state)
            if player == PLAYER or player not in state.people:
                raise Missing("unknown_player", player=player)
            return _free([player])
        case Lock(locked=locked):
            return [Locked(locked=locked)]
        case Rename(player=player):
            _require_people(state, [player])
            same_person = move.corrects(begun=state.status is not Status.SETUP)
            if not same_person:
                guessing.require_setup(state)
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


def _require_people(state: Picas, players: list[int]) -> None:
    if unknown := set(players).difference(state.people):
        raise Missing("unknown_player", player=min(unknown))


def _remove(state: Picas, players: list[int], now: float) -> list[Outcome]:
    """Send racers away. A race under way strikes those who have guessed, and forgets the rest."""
    _require_people(state, players)
    if PLAYER in players:
        raise Illegal("opener_stays")
    playing = state.status is Status.PLAYING
    racers = [player for player in players if player in state.attempts]
    kept = [player for player in racers if state.attempts[player].guesses or not playing]
    if not kept and len(racers) == len(state.attempts):
        kept = racers[:1]  # A race needs one line, to reveal its secret by.
    struck = [Struck(player=player, seconds=state.elapsed(now)) for player in kept if playing]
    gone = [events.Left(player=player) for player in kept]
    return [*struck, *gone, *map(Released, kept), *_free([p for p in players if p not in kept])]


def _free(seats: list[int]) -> list[Outcome]:
    return [*(events.Dismissed(player=seat) for seat in seats), *map(Unseated, seats)]


def _start(state: Picas, move: moves.Start, chance: Random, now: float) -> list[Event]:
    guessing.require_setup(state)
    present = (player for player in state.people if not (move.skip_away and player in state.away))
    racers = [player for player in present if move.plays or player != PLAYER]
    if not racers:
        raise Illegal("no_racers")
    drawn = guessing.draw_secret(state, PLAYER, chance)
    secrets = [drawn.model_copy(update={"player": player}) for player in racers]
    locking = [Locked(locked=True, lasts=False)] if move.lock else []
    return [*secrets, events.Started(at=now), *locking]


class Racer(views.Progress):
    """A line of the standings. Only those who found the secret have a `place`."""

    place: int | None


class RaceEnding(TypedDict, total=False):
    """Who won, once the race is over."""

    winner: int | None


class RaceView(views.PicasView, RaceEnding):
    """A race, with its standings, who has not been heard from since the last, and who is `gone`."""

    players: list[Racer]
    away: list[int]
    gone: list[int]
    seated: list[int] | None  # For its opener: not everyone seated is in the standings.


def _standings(state: Picas) -> list[Racer]:
    places = records.places(state)
    racers = state.people if state.status is Status.SETUP else state.attempts
    in_order = [*places, *(player for player in racers if player not in places)]
    return [{**views.progress(state, player), "place": places.get(player)} for player in in_order]


def _winner(state: Picas) -> int | None:
    return next(iter(records.places(state)), None)


def view(state: Picas, table: TableView) -> RaceView:
    """Show a racer their own clues, and everyone the standings, best first."""
    own, ending = views.attempt_view(state, table, table["player"]), RaceEnding()
    if state.played_out:
        own["secret"], ending["winner"] = state.attempts[min(state.attempts)].secret, _winner(state)
    return {
        **own,
        **ending,
        "players": state.once(_standings),
        "away": sorted(state.away),
        "gone": sorted(state.gone),
        "seated": sorted(state.people) if table["player"] == PLAYER else None,
    }


def record(state: Picas) -> Json:
    """Reveal the secret beside every racer's guesses, time and place."""
    places = records.places(state)
    racers = [
        {"player": player, **records.attempt_entry(state, player)}
        | {"seconds": attempt.seconds, "place": places.get(player)}
        for player, attempt in sorted(state.attempts.items())
    ]
    secret = records.secret_entry(state, min(state.attempts))
    struck = [racer["player"] for racer in racers if racer["outcome"] is Ending.STRUCK]
    rulings = {"struck": struck} if struck else {}  # Older records have no such field.
    return {**secret, "players": racers, "winner": _winner(state), **rulings}


class _Racer(records.ClaimedAttempt):
    """One racer's guesses, and when they finished."""

    player: Annotated[int, Field(ge=1, le=MAX_RACERS)]
    seconds: Annotated[float, Field(ge=0, allow_inf_nan=False)]


class _Played(records.ClaimedSecret):
    """A record's secret and racers."""

    players: Annotated[tuple[_Racer, ...], Field(min_length=1, max_length=MAX_RACERS)]


def replay(state: Picas, claimed: Json) -> Picas:
    """Play each racer's guesses against the record's secret."""
    played = parse(TypeAdapter(_Played), claimed)
    secrets = [played.fixed(state, racer.player) for racer in played.players]
    state = state.after([*secrets, events.Started(at=0)])
    for racer in played.players:
        made: list[tuple[int, Move]] = [
            (racer.player, moves.Guess(code=guess.code)) for guess in racer.guesses
        ]
        if racer.outcome is Ending.SURRENDERED:
            made.append((racer.player, Surrender()))
        if racer.outcome is Ending.STRUCK:
            made.append((PLAYER, Strike(player=racer.player)))
        state = records.play(state, decide, made, racer.seconds)
    if state.guessing:
        closed_at = max(racer.seconds for racer in played.players)
        state = records.play(state, decide, [(HOUSE, moves.TimeOut())], closed_at)
    return state
