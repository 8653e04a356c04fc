"""Picas y Fijas, as the tables see it: each question goes to the rules of the table's mode."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from typing import Protocol

from pydantic import TypeAdapter

from sobremesa.engine import contest, racing, standings
from sobremesa.engine.messages import Carried, Json, Move, Named, Open, Outcome, Resume, parse
from sobremesa.engine.rules import Alarm, BotTurn, Rules, Seating, Status, TableView
from sobremesa.games.picas.rules import (
    coach_jobs,
    daily,
    duel,
    events,
    moves,
    race,
    records,
    reverse,
    solo,
    views,
)
from sobremesa.games.picas.rules.moves import Mode
from sobremesa.games.picas.rules.state import RIVAL, Picas, carry, evolve
from sobremesa.refusals import Illegal, Missing


class _Mode(Protocol):
    """What each mode's module has."""

    def decide(
        self, state: Picas, seat: int, move: Move, chance: Random, now: float, /
    ) -> Sequence[Outcome]: ...

    def view(self, state: Picas, table: TableView, /) -> views.PicasView: ...

    def record(self, state: Picas, /) -> Json: ...

    def replay(self, state: Picas, claimed: Json, /) -> Picas: ...


_MODES: dict[Mode, _Mode] = {
    Mode.SOLO: solo,
    Mode.DUEL: duel,
    Mode.BOT: duel,
    Mode.RACE: race,
    Mode.REVERSE: reverse,
}


def _seating(state: Picas) -> Seating:
    if state.options.mode is Mode.RACE:
        return racing.seating(state)
    taken = len(state.people)
    if state.closed:
        return Seating(most=taken, taken=taken)
    sides = 2 if state.options.mode is Mode.DUEL else 1
    return Seating(fewest=sides, most=sides, taken=taken)


def _decide(state: Picas, seat: int, move: Move, chance: Random, now: float) -> Sequence[Outcome]:
    if isinstance(move, Resume):
        return contest.excuse(state, move.since, now)
    contest.require_open(state)
    if isinstance(move, Open):
        daily.admit(state.options, move)
    if isinstance(move, moves.Sign):
        return [_sign(state, seat, move.name)]
    if isinstance(move, moves.Hint):
        coach_jobs.require_hints(state)
    return _MODES[state.options.mode].decide(state, seat, move, chance, now)


def _sign(state: Picas, seat: int, name: str) -> Named:
    if not any(line.player == seat and line.outcome == "won" for line in records.results(state)):
        raise Illegal("no_win_to_sign")
    return Named(seat, name)


def _view(state: Picas, table: TableView) -> views.PicasView:
    return _MODES[state.options.mode].view(state, table)


def _record(played: Picas) -> Json:
    return {
        "round": played.round,
        "options": played.options.model_dump(mode="json"),
        "fingerprints": views.fingerprints(played),
        **_MODES[played.options.mode].record(played),
    }


def _replay(claimed: Json) -> Json:
    table = parse(TypeAdapter(records.ClaimedTable), claimed)
    daily.admit(table.options, Open())
    blank = Picas(table.options, round=table.round)
    played = _MODES[table.options.mode].replay(blank, claimed)
    if not played.played_out:
        raise Missing("no_record")
    return _record(played)


def _points(state: Picas) -> Mapping[int, int]:
    if state.options.mode is Mode.RACE:
        return standings.points(state)
    decided = state.options.mode is Mode.DUEL and state.played_out
    return standings.duel_points(records.duel_winner(state) if decided else None)


def _alarm(state: Picas) -> Alarm | None:
    if state.options.mode is Mode.RACE:
        return racing.alarm(state)
    at = duel.forfeit_time(state) if state.options.mode is Mode.DUEL else state.deadline
    return (
        Alarm(at, racing.TimeOut()) if at is not None and state.status is Status.PLAYING else None
    )


def _bot_turn(state: Picas) -> BotTurn | None:
    if state.options.mode is Mode.BOT and duel.turn(state) == RIVAL:
        turns = state.turns(RIVAL)
    elif state.options.mode is Mode.REVERSE and reverse.turn(state) == RIVAL:
        turns = state.inquiry.turns
    else:
        return None
    return BotTurn(RIVAL, partial(coach_jobs.computers_move, state.options, turns))


RULES = Rules(
    seating=_seating,
    options=moves.PicasOptions,
    moves=moves.MOVES,
    events=(*events.EVENTS, Carried),
    views=(solo.SoloView, duel.DuelView, race.RaceView, reverse.ReverseView),
    blank=Picas,
    decide=_decide,
    evolve=evolve,
    view=_view,
    results=records.results,
    points=_points,
    record=_record,
    replay=_replay,
    carry=carry,
    alarm=_alarm,
    bot_turn=_bot_turn,
    consult=coach_jobs.consult,
)
