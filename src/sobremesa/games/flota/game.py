"""Hundir la Flota, as the tables see it."""

from sobremesa.games.flota import coaching, events, moves, records, rules, state, views
from sobremesa.games.game import Game

GAME = Game(
    name="flota",
    creator=state.FIRST,
    options=moves.FlotaOptions,
    moves=moves.MOVES,
    events=events.EVENTS,
    blank=state.Flota,
    decide=rules.decide,
    evolve=state.evolve,
    view=views.view,
    results=records.results,
    record=records.record,
    replay=records.replay,
    bot_turn=coaching.bot_turn,
    consult=coaching.consult,
)
