"""Which moves a lesson decides itself, which it refuses, and which it leaves to the plain rules."""

from random import Random

from sobremesa.engine.messages import Move, Outcome
from sobremesa.engine.rules import HOST
from sobremesa.games.carton.rules import bingo as plain
from sobremesa.games.carton.rules import moves as plain_moves
from sobremesa.games.carton.rules.events import Configured
from sobremesa.games.carton.rules.lesson import events, moves, pupils, setup, teaching
from sobremesa.games.carton.rules.lesson.options import TableOptions, check_bases, lesson_of
from sobremesa.games.carton.rules.state import Carton, Draft
from sobremesa.refusals import Forbidden, Illegal


def decide(state: Carton, seat: int, move: Move, chance: Random, now: float) -> list[Outcome]:
    """Return what a move leads to, or refuse it."""
    if isinstance(move, moves.Teach | moves.PlayBingo):
        outcomes = setup.change_kind(_teachers_draft(state, seat), move, chance)
    elif lesson_of(state.options):
        outcomes = _in_lesson(state, seat, move, chance, now)
    elif isinstance(move, moves.MOVES):
        raise Illegal("only_in_lesson")
    else:
        return plain.decide(state, seat, move, chance, now)
    return [_as_stored(outcome) for outcome in outcomes]


def _in_lesson(state: Carton, seat: int, move: Move, chance: Random, now: float) -> list[Outcome]:
    match move:
        case plain_moves.Draw():
            return teaching.draw(_teachers_draft(state, seat), move)
        case moves.Reveal():
            return teaching.reveal(_teachers_draft(state, seat), move)
        case moves.End():
            return teaching.end(_teachers_draft(state, seat), move)
        case moves.Answer():
            return [pupils.answer(state, seat, move)]
    outcomes = plain.decide(state, seat, move, chance, now)  # It also says who may make the move.
    match move:
        case plain_moves.Auto() | plain_moves.Rush():
            raise Illegal("lesson_not_timed")
        case plain_moves.ChooseMarking():
            raise Illegal("teacher_chooses_marking")
        case plain_moves.Mark():
            return [*pupils.make_way_for_mark(state, seat, move), *outcomes]
    return outcomes


def _teachers_draft(state: Carton, seat: int) -> Draft:
    if seat != HOST:
        raise Forbidden("host_only")
    return Draft(state)


def _as_stored(outcome: Outcome) -> Outcome:
    """Give a lesson's options their own event: the plain one would store neither it nor binary."""
    if isinstance(outcome, Configured) and isinstance(outcome.options, TableOptions):
        check_bases(outcome.options)
        return events.LessonConfigured(options=outcome.options)
    return outcome
