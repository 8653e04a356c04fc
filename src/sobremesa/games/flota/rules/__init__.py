"""Hundir la Flota, as the tables see it."""

from sobremesa.engine.messages import Carried
from sobremesa.engine.rules import Rules, Seating
from sobremesa.games.flota.rules import battle, coach_jobs, events, moves, records, state, views
from sobremesa.games.flota.rules.state import carry


def _seating(flota: state.Flota) -> Seating:
    taken = 1 + flota.joined
    needed = taken if flota.closed_by else len(flota.people)
    return Seating(fewest=needed, most=needed, taken=taken)


RULES = Rules(
    seating=_seating,
    options=moves.FlotaOptions,
    moves=moves.MOVES,
    events=(*events.EVENTS, Carried),
    views=(views.FlotaView,),
    blank=state.Flota,
    decide=battle.decide,
    evolve=state.evolve,
    view=views.view,
    results=records.results,
    record=records.record,
    replay=records.replay,
    carry=carry,
    bot_turn=coach_jobs.bot_turn,
    consult=coach_jobs.consult,
)
