"""A lesson's rules: the teacher's moves, the pupils', and which it leaves to the plain rules."""

from random import Random

from sobremesa.bases import spell
from sobremesa.bases.slips import read_answer
from sobremesa.engine.messages import Leave, Move, Outcome
from sobremesa.engine.rules import HOST, Status
from sobremesa.games.carton.cards import Card
from sobremesa.games.carton.rules import bingo as plain
from sobremesa.games.carton.rules import moves as plain_moves
from sobremesa.games.carton.rules.bingo import require_round
from sobremesa.games.carton.rules.events import Configured, Marked
from sobremesa.games.carton.rules.lesson import events, moves, summary, teaching
from sobremesa.games.carton.rules.lesson.moves import (
    BY_THE_BOOK,
    CLASSROOM,
    Lesson,
    TableOptions,
    check_lesson,
    lesson_of,
    other_base,
)
from sobremesa.games.carton.rules.lesson.state import LessonRound, Question, in_progress
from sobremesa.games.carton.rules.moves import Configure, Draw, Mark, RoundMove
from sobremesa.games.carton.rules.options import CartonOptions
from sobremesa.games.carton.rules.people import reserve
from sobremesa.games.carton.rules.setup import configure, guard_paper, require_setup
from sobremesa.games.carton.rules.state import Carton, Draft
from sobremesa.refusals import Forbidden, Illegal


def decide(state: Carton, seat: int, move: Move, chance: Random, now: float) -> list[Outcome]:
    """Decide any move in a lesson, or a lesson's move at any table."""
    if isinstance(move, moves.Teach | moves.PlayBingo):
        outcomes = change_kind(_teachers_draft(state, seat), move, chance)
    elif lesson_of(state.options):
        outcomes = _in_lesson(state, seat, move, chance, now)
    else:
        raise Illegal("only_in_lesson")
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
            return [answer(state, seat, move)]
        case Leave() if seat in summary.points(state):  # An honour stays, as a prize does.
            reserve(draft := Draft(state), frozenset([seat]))
            return draft.outcomes
    outcomes = plain.decide(state, seat, move, chance, now)  # It also says who may make the move.
    match move:
        case plain_moves.Auto() | plain_moves.Rush():
            raise Illegal("lesson_not_timed")
        case plain_moves.Claim() | plain_moves.CheckNumbers() | plain_moves.Award():
            raise Illegal("not_in_lesson")
        case plain_moves.ChooseMarking():
            raise Illegal("teacher_chooses_marking")
        case plain_moves.Mark():
            return [*make_way_for_mark(state, seat, move), *outcomes]
    return outcomes


def _teachers_draft(state: Carton, seat: int) -> Draft:
    if seat != HOST:
        raise Forbidden("host_only")
    return Draft(state)


def _as_stored(outcome: Outcome) -> Outcome:
    """Give a lesson's options their own event: the plain one would store neither it nor binary."""
    if isinstance(outcome, Configured) and isinstance(outcome.options, TableOptions):
        check_lesson(outcome.options)
        return events.LessonConfigured(options=outcome.options)
    return outcome


def draw(draft: Draft, move: Draw) -> list[Outcome]:
    """Call the next ball. One still open is revealed first, and that may end the lesson instead."""
    play = _round(draft.state, move)
    if play.open:
        if move.nth != len(play.questions) + 1:
            raise Illegal("not_next_ball", next=len(play.questions) + 1)
        _reveal(draft, play.open)
        if draft.state.status is Status.FINISHED:
            return draft.outcomes
    ball, room = in_progress(draft.state).next_ball(move.nth).ball, draft.state.room
    draft.add(events.Called(ball=ball, present=tuple(sorted(room.phones - room.absent))))
    return draft.outcomes


def reveal(draft: Draft, move: moves.Reveal) -> list[Outcome]:
    """Reveal the open ball."""
    _reveal(draft, open_question(draft.state, move))
    return draft.outcomes


def end(draft: Draft, move: moves.End) -> list[Outcome]:
    """End the lesson with every ball revealed. It is no error if a prize has just ended it."""
    if question := _round(draft.state, move).open:
        _reveal(draft, question)
    if draft.state.status is Status.PLAYING:
        draft.add(events.Ended())
    return draft.outcomes


def open_question(state: Carton, move: moves.AboutBall) -> Question:
    """Return the ball that a move is about, or refuse if that ball is not open."""
    play = _round(state, move)
    if play.status is Status.FINISHED:
        raise Illegal("round_over")
    if (move.nth or 0) > len(play.questions) or not play.questions:
        raise Illegal("ball_not_called")
    if play.open is None or move.nth not in (None, len(play.questions)):
        raise Illegal("ball_revealed")
    return play.open


def _round(state: Carton, move: RoundMove) -> LessonRound:
    require_round(state, move)
    return in_progress(state)


def _reveal(draft: Draft, question: Question) -> None:
    state = draft.state
    holding = (card for card in state.cards if question.ball in card.numbers)
    draft.add(events.Revealed(marked=tuple(c.id for c in holding if _marked(state, c, question))))
    draft.add(*in_progress(draft.state).verdicts())


def _marked(state: Carton, card: Card, question: Question) -> bool:
    """Say whether a card's pupil found the ball in time. Paper is for the teacher to check."""
    holder, lesson = state.room.holders[card.id - 1], in_progress(state).lesson
    if holder in state.room.paper:
        return True
    if lesson.by_hand:
        return question.ball in state.marks.get(card.id, ())
    return question.answers.get(holder or 0) == spell(question.ball, lesson.card_base)


def answer(state: Carton, player: int, move: moves.Answer) -> events.Answered:
    """Take an answer. Right and wrong ones are treated alike until the reveal."""
    if player not in state.room.phones:
        raise Forbidden("pupils_only")
    open_question(state, move)
    return events.Answered(player=player, text=read_answer(move.text, state.options.card_base))


def make_way_for_mark(state: Carton, player: int, move: Mark) -> list[Marked]:
    """Refuse a mark, or rub out the card's earlier guess: marking every square must not pay.

    Nothing here depends on which ball is open, so the reply gives nothing away.
    """
    play = in_progress(state)
    if not play.lesson.by_hand:
        raise Illegal("marks_automatic")
    if move.ball in play.balls:
        if play.lesson.prize_by == "marks":
            raise Illegal("mark_too_late")
        return []
    if not move.marked:
        return []
    if play.open is None:
        raise Illegal("mark_too_early")
    guesses = state.marks.get(move.card, frozenset()).difference(play.balls)
    return [Marked(player=player, card=move.card, ball=ball, marked=False) for ball in guesses]


def change_kind(draft: Draft, move: moves.Teach | moves.PlayBingo, chance: Random) -> list[Outcome]:
    """Decide a move between lesson and bingo. The cards keep their base unless it is changed."""
    before = draft.state
    require_setup(before)
    if isinstance(move, moves.Teach):
        _teach(draft, move, chance)
    elif lesson_of(before.options):
        _play_bingo(draft, chance)
    guard_paper(before, draft, move.confirm)
    return draft.outcomes


def _teach(draft: Draft, move: moves.Teach, chance: Random) -> None:
    changes = move.model_dump(exclude={"type", "confirm", "base"}, exclude_none=True)
    base: int = move.base or draft.state.options.base
    lesson = lesson_of(draft.state.options)
    was_bingo = lesson is None
    if lesson is None:
        card_base = move.card_base or draft.state.options.base
        if not move.card_base and card_base == move.base:
            card_base = other_base(card_base)
        lesson, base = Lesson(card_base=card_base), move.base or other_base(card_base)
    terms = {"base": base, "lesson": lesson.model_copy(update=changes)}
    terms["variant"] = draft.state.options.variant  # Any other is refused: it has other cards.
    options = TableOptions.model_validate(dict(draft.state.options) | BY_THE_BOOK | terms)
    check_lesson(options)
    draft.add(Configured(options=options))
    if was_bingo:
        configure(draft, Configure(**CLASSROOM), chance)


def _play_bingo(draft: Draft, chance: Random) -> None:
    options, usual = draft.state.options, draft.state.shelved or CartonOptions()
    kept = {name: getattr(options, name) for name in CartonOptions.model_fields}
    kept |= {name: getattr(usual, name) for name in BY_THE_BOOK}
    base = usual.base if options.card_base == 2 else options.card_base
    draft.add(Configured(options=CartonOptions.model_validate(kept | {"base": base})))
    configure(draft, Configure(**{name: getattr(usual, name) for name in CLASSROOM}), chance)
