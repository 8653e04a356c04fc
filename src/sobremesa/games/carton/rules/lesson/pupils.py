"""A pupil's moves: answering the open ball, and marking a card."""

from sobremesa.bases.slips import read_answer
from sobremesa.games.carton.rules.events import Marked
from sobremesa.games.carton.rules.lesson import events, moves
from sobremesa.games.carton.rules.lesson.state import in_progress
from sobremesa.games.carton.rules.lesson.teaching import open_question
from sobremesa.games.carton.rules.moves import Mark
from sobremesa.games.carton.rules.state import Carton
from sobremesa.refusals import Forbidden, Illegal


def answer(state: Carton, player: int, move: moves.Answer) -> events.Answered:
    """Take an answer. Right and wrong ones are treated alike until the reveal."""
    if player not in state.room.phones:
        raise Forbidden("pupils_only")
    open_question(state, move)
    return events.Answered(player=player, text=read_answer(move.text))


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
