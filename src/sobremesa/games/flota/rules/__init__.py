"""Hundir la Flota, as the tables see it: each question goes to the rules of a battle or a race."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from sobremesa.engine import contest, racing, standings
from sobremesa.engine.messages import Carried, Json
from sobremesa.engine.rules import Rules, Seating
from sobremesa.games.flota.rules import (
    battle,
    coach_jobs,
    events,
    moves,
    race,
    records,
    state,
    views,
)
from sobremesa.games.flota.rules.race import Race
from sobremesa.games.flota.rules.state import Flota

P = ParamSpec("P")
B = TypeVar("B")
R = TypeVar("R")


def _either(
    of_battle: Callable[Concatenate[Flota, P], B], of_race: Callable[Concatenate[Race, P], R]
) -> Callable[Concatenate[Flota | Race, P], B | R]:
    def chosen(table: Flota | Race, /, *arguments: P.args, **named: P.kwargs) -> B | R:
        if isinstance(table, Race):
            return of_race(table, *arguments, **named)
        return of_battle(table, *arguments, **named)

    return chosen


def _blank(options: moves.FlotaOptions) -> Flota | Race:
    return Race(options) if options.mode == "race" else Flota(options)


def _seating(flota: Flota) -> Seating:
    taken = 1 + flota.joined
    needed = taken if flota.closed_by else len(flota.people)
    return Seating(fewest=needed, most=needed, taken=taken)


def _replay(claimed: Json) -> Json:
    return race.replay(claimed) if claimed.get("mode") == "race" else records.replay(claimed)


RULES = Rules[Flota | Race](
    options=moves.FlotaOptions,
    moves=moves.MOVES,
    events=(*events.EVENTS, Carried),
    views=(views.FlotaView, race.RaceView),
    blank=_blank,
    seating=_either(_seating, racing.seating),
    decide=_either(battle.decide, race.decide),
    evolve=_either(state.evolve, race.evolve),
    view=_either(views.view, race.view),
    results=_either(records.results, race.results),
    points=_either(records.points, standings.points),
    record=_either(records.record, race.record),
    replay=_replay,
    carry=_either(state.carry, contest.carry),
    alarm=lambda table: racing.alarm(table) if isinstance(table, Race) else None,
    bot_turn=lambda table: None if isinstance(table, Race) else coach_jobs.bot_turn(table),
    consult=_either(coach_jobs.consult, coach_jobs.consult_racer),
)
