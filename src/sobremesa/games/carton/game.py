"""CARTON numérico, as the tables see it: the plain game, inside the lesson that can wrap it."""

from sobremesa.games.carton import coaching, drawing
from sobremesa.games.carton.events import EVENTS
from sobremesa.games.carton.lesson import events, moves, options, records, rules, state, views
from sobremesa.games.carton.moves import MOVES
from sobremesa.games.carton.views import named
from sobremesa.games.game import HOST, Game

GAME = Game(
    name="carton",
    creator=HOST,
    options=options.TableOptions,
    moves=MOVES + moves.MOVES,
    events=EVENTS + events.EVENTS,
    blank=state.blank,
    decide=rules.decide,
    evolve=state.evolve,
    view=views.view,
    results=records.results,
    record=records.record,
    replay=records.replay,
    alarm=drawing.alarm,
    consult=coaching.consult,
    named=named,
)
