"""CARTON numérico, as the tables see it."""

from sobremesa.games.carton import coaching, drawing, events, moves, records, rules, state, views
from sobremesa.games.game import HOST, Game

GAME = Game(
    name="carton",
    creator=HOST,
    options=moves.CartonOptions,
    moves=moves.MOVES,
    events=events.EVENTS,
    blank=state.Carton,
    decide=rules.decide,
    evolve=state.evolve,
    view=views.view,
    results=records.results,
    record=records.record,
    replay=records.replay,
    alarm=drawing.alarm,
    consult=coaching.consult,
    named=views.named,
)
