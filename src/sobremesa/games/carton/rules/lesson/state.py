"""How a table's state takes in a lesson. Plain events go to the plain game."""

from dataclasses import replace

from pydantic import TypeAdapter

from sobremesa.engine.messages import Event, parse
from sobremesa.engine.rules import Status
from sobremesa.games.carton.rules import events as plain_events
from sobremesa.games.carton.rules import state as plain
from sobremesa.games.carton.rules.lesson import events
from sobremesa.games.carton.rules.lesson.options import TableOptions, check_bases, lesson_of
from sobremesa.games.carton.rules.lesson.rounds import LessonRound
from sobremesa.games.carton.rules.moves import CartonOptions
from sobremesa.games.carton.rules.rounds import Round
from sobremesa.games.carton.rules.state import Carton
from sobremesa.refusals import Illegal


def blank(options: TableOptions) -> Carton:
    """Begin a table. Without a lesson it has the plain options, which refuse binary."""
    check_bases(options)
    if options.lesson:
        return Carton(options)
    return Carton(parse(TypeAdapter(CartonOptions), options.model_dump()))


def evolve(state: Carton, event: Event) -> Carton:
    """Return the state after an event."""
    if isinstance(event, events.LessonConfigured):
        shelved = state.shelved if lesson_of(state.options) else state.options
        return replace(state, options=event.options, shelved=shelved)
    state = plain.evolve(state, event)
    match event:
        case plain_events.Started() if state.play and (lesson := lesson_of(state.options)):
            play = LessonRound.of(state.play, lesson)
            return replace(state, play=play.attended(state.room, newcomers=True))
        case plain_events.Arranged():
            earlier = tuple(_attended(state, play) for play in state.earlier)
            return replace(state, earlier=earlier, play=state.play and _attended(state, state.play))
        case events.Called():
            return replace(state, checked=None)
        case events.Revealed():  # Wrong marks are rubbed out.
            balls = in_progress(state).balls
            marks = {card: marks.intersection(balls) for card, marks in state.marks.items()}
            return replace(state, marks=marks)
    return state


def in_progress(state: Carton) -> LessonRound:
    """Return the current round of a lesson, or refuse if the table is in setup."""
    if not isinstance(state.play, LessonRound):
        raise Illegal("round_not_started")
    return state.play


def lessons(state: Carton) -> list[LessonRound]:
    """List the table's rounds that were lessons, the current one included."""
    return [play for play in (*state.earlier, state.play) if isinstance(play, LessonRound)]


def _attended(state: Carton, play: Round) -> Round:
    if not isinstance(play, LessonRound):
        return play
    return play.attended(state.room, newcomers=play is state.play and play.status is Status.PLAYING)
