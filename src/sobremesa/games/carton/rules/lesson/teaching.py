"""The teacher's moves during a lesson: drawing, revealing and ending."""

from sobremesa.engine.messages import Outcome
from sobremesa.engine.rules import Status
from sobremesa.games.carton.balls import spell
from sobremesa.games.carton.cards import Card
from sobremesa.games.carton.rules.bingo import require_round
from sobremesa.games.carton.rules.lesson import events, moves
from sobremesa.games.carton.rules.lesson.rounds import LessonRound, Question
from sobremesa.games.carton.rules.lesson.state import in_progress
from sobremesa.games.carton.rules.moves import Draw, RoundMove
from sobremesa.games.carton.rules.state import Carton, Draft
from sobremesa.refusals import Illegal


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
