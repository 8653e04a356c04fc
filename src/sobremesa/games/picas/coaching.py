"""Who may ask the Picas y Fijas coach what. The coach itself is imported only by workers."""

from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING

from sobremesa.games.game import Job, Status, Viewer
from sobremesa.games.messages import Json
from sobremesa.games.picas.moves import Level, PicasOptions
from sobremesa.games.picas.state import PLAYER, Attempt, Picas
from sobremesa.refusals import Forbidden, Illegal, Missing

if TYPE_CHECKING:
    from sobremesa.games.picas.coach import History


def consult(state: Picas, viewer: Viewer, topic: str) -> Job:
    """Return the work behind `hint`, as far as it is unlocked, or `review`, after the game."""
    attempt = state.attempts[PLAYER]
    history = _history(attempt, state.options.level)
    if topic == "hint":
        if viewer != PLAYER:
            raise Forbidden("not_seated")
        if not attempt.hint_step or state.status is not Status.PLAYING:
            raise Illegal("hint_not_asked")
        return partial(_hint, state.options, history, attempt.hint_step)
    if topic == "review":
        if state.status is not Status.FINISHED:
            raise Illegal("not_finished")
        return partial(_review, state.options, history)
    raise Missing("unknown_topic")


def _history(attempt: Attempt, level: Level) -> "History":
    if level is Level.EASY:
        return [(code, clue.fija_digits, clue.pica_digits) for code, clue in attempt.clues]
    return [(code, clue.fijas, clue.picas) for code, clue in attempt.clues]


def _hint(options: PicasOptions, history: "History", step: int) -> Json:
    from sobremesa.games.picas import coach

    hint: Json = {"step": step, "remaining": coach.remaining(options.digits, history)}
    if step >= 2:
        hint["digits"] = [asdict(fact) for fact in coach.certainties(options.digits, history)]
    if step >= 3:
        tries_left = options.level.tries - len(history)
        best = coach.suggest(options.digits, history, tries_left, easy=options.level is Level.EASY)
        hint |= {"code": best.code, "optimal": best.optimal}
    return hint


def _review(options: PicasOptions, history: "History") -> Json:
    from sobremesa.games.picas import coach

    easy = options.level is Level.EASY
    steps = coach.review(options.digits, history, options.level.tries, easy=easy)
    return {"steps": [asdict(step) for step in steps]}
