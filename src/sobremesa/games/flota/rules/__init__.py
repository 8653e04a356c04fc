"""Hundir la Flota, as the tables see it."""

from sobremesa.engine.rules import Game
from sobremesa.games.flota.rules import battle, coach_jobs, events, moves, records, state, views

GAME = Game(
    name="flota",
    creator=state.FIRST,
    options=moves.FlotaOptions,
    moves=moves.MOVES,
    events=events.EVENTS,
    blank=state.Flota,
    decide=battle.decide,
    evolve=state.evolve,
    view=views.view,
    results=records.results,
    record=records.record,
    replay=records.replay,
    bot_turn=coach_jobs.bot_turn,
    consult=coach_jobs.consult,
)
