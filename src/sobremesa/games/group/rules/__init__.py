"""A group's rules, as the tables see them."""

from sobremesa.engine.rules import Rules
from sobremesa.games.group.rules import events, hosting, moves, state, views

RULES = Rules(
    options=moves.GroupOptions,
    moves=moves.MOVES,
    events=events.EVENTS,
    views=(views.GroupView, views.HostView),
    blank=lambda options: state.Group(options.title),
    seating=lambda group: group.seating,
    decide=hosting.decide,
    evolve=state.evolve,
    view=views.view,
    alarm=hosting.alarm,
    lineup=lambda group: group.lineup,
)
