"""CARTON numérico, as the tables see it: the plain game, inside the lesson that can wrap it."""

from sobremesa.engine.rules import HOST, Game
from sobremesa.games.carton.rules import calling, coach_jobs
from sobremesa.games.carton.rules.events import EVENTS
from sobremesa.games.carton.rules.lesson import events, moves, options, records, rules, state, views
from sobremesa.games.carton.rules.moves import MOVES
from sobremesa.games.carton.rules.views import named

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
    alarm=calling.alarm,
    consult=coach_jobs.consult,
    named=named,
)
