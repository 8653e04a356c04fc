"""The rules of practice, as the tables see them."""

from sobremesa.engine.rules import Rules
from sobremesa.games.practice.rules import asking, events, moves, records, state, views

RULES = Rules(
    options=moves.PracticeOptions,
    moves=moves.MOVES,
    events=events.EVENTS,
    views=(views.PupilView, views.TeacherView, views.RoomView),
    blank=lambda options: state.Practice(options.mode, options.checked()),
    seating=lambda practice: practice.seating,
    decide=asking.decide,
    evolve=state.evolve,
    view=views.view,
    results=records.results,
    record=records.record,
    replay=records.replay,
    carry=state.carry,
    named=views.named,
    sheet=records.sheet,
)
