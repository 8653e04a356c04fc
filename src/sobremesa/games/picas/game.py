"""Picas y Fijas, as the tables see it."""

from sobremesa.games.game import Game
from sobremesa.games.picas import coaching, events, moves, records, rules, state, views

GAME = Game(
    name="picas",
    creator=state.PLAYER,
    options=moves.PicasOptions,
    moves=moves.MOVES,
    events=events.EVENTS,
    blank=state.Picas,
    decide=rules.decide,
    evolve=state.evolve,
    view=views.view,
    results=records.results,
    record=records.record,
    replay=records.replay,
    alarm=rules.alarm,
    consult=coaching.consult,
)
