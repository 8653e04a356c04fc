"""What the coach is asked, and who may ask it. The coach itself is imported only by workers."""

from dataclasses import asdict
from functools import partial
from random import Random
from string import digits as DIGITS  # noqa: N812 - it is a constant
from typing import TYPE_CHECKING, cast

from sobremesa.engine import contest
from sobremesa.engine.messages import Json, Move
from sobremesa.engine.rules import Job, Status, Viewer
from sobremesa.games.picas.rules.events import Impasse
from sobremesa.games.picas.rules.moves import Concede, Guess, Level, Mode, PicasOptions
from sobremesa.games.picas.rules.state import PLAYER, RIVAL, Picas, Turns
from sobremesa.games.picas.scoring import MAX_DIGITS, score
from sobremesa.refusals import Forbidden, Illegal, Missing

if TYPE_CHECKING:
    from sobremesa.games.picas.coach import History


def consult(state: Picas, viewer: Viewer, topic: str) -> Job:
    """Return the work behind `hint`, as far as it is unlocked, or `review`, after the game."""
    if topic == "hint":
        require_hints(state)
        if viewer != PLAYER:
            raise Forbidden("not_seated")
        step = state.attempts[PLAYER].hint_step
        if not step or state.status is not Status.PLAYING:
            raise Illegal("hint_not_asked")
        return partial(_hint, state.options, state.turns(PLAYER), step)
    if topic == "review":
        contest.require_finished(state)
        player = PLAYER if state.options.mode is Mode.SOLO else viewer
        if state.closed or player is None or player not in state.attempts:
            raise Missing("nothing_to_review")
        return partial(_review, state.setting(player), _moments(state, player))
    if topic == "par":  # Even a count of tries says something of the secret.
        if not state.options.daily:
            raise Missing("not_daily")
        contest.require_finished(state)
        return partial(_par, state.options, state.attempts[PLAYER].secret)
    raise Missing("unknown_topic")


def require_hints(state: Picas) -> None:
    """Refuse a hint anywhere but in the solo game."""
    if state.options.mode in (Mode.DUEL, Mode.RACE):
        raise Illegal("no_hints_in_duel")
    if state.options.mode is not Mode.SOLO:
        raise Illegal("not_in_this_mode")


def shares_won() -> dict[str, dict[int, float]]:
    """Return the share of secrets that the coach wins, by level and digits."""
    from sobremesa.games.picas import coach

    return {
        str(level): {
            digits: coach.share_won(digits, level.tries, easy=level is Level.EASY)
            for digits in range(1, MAX_DIGITS + 1)
        }
        for level in Level
    }


def impasse(options: PicasOptions, turns: Turns) -> Impasse | None:
    """Return why the computer cannot guess again after these turns, if it cannot."""
    from sobremesa.games.picas import coach

    if not coach.remaining(options.digits, _history(turns)):
        return Impasse.CONTRADICTION
    return Impasse.OUT_OF_TRIES if len(turns) == options.level.tries else None


def computers_move(options: PicasOptions, turns: Turns, chance: Random) -> Move:
    """Play the coach's guess, knowing only the computer's own clues.

    The coach always gives one position the same guess, so a rival could learn which secret it
    finds last. Renaming the digits at random takes that away and costs it nothing.
    """
    from sobremesa.games.picas import coach

    if reason := impasse(options, turns):
        return Concede(reason=reason)
    renamed = "".join(chance.sample(DIGITS, len(DIGITS)))
    history = _history(turns, renamed)
    best = coach.suggest(options.digits, history, _left(options, turns), easy=options.easy)
    return Guess(code=best.code.translate(str.maketrans(renamed, DIGITS)))


def _history(turns: Turns, renamed: str = DIGITS) -> "History":
    renaming = str.maketrans(DIGITS, renamed)
    history = [
        tuple(part.translate(renaming) if isinstance(part, str) else part for part in (code, *told))
        for code, told in turns
    ]
    return cast("History", history)


def _left(options: PicasOptions, turns: Turns) -> int:
    return options.level.tries - len(turns)


def _par(options: PicasOptions, secret: str) -> Json:
    from sobremesa.games.picas import coach

    turns: Turns = []
    while not turns or turns[-1][0] != secret:
        code = coach.suggest(options.digits, _history(turns), _left(options, turns)).code
        turns.append((code, score(secret, code).told(easy=False)))
    return {"par": len(turns)}


def _hint(options: PicasOptions, turns: Turns, step: int) -> Json:
    from sobremesa.games.picas import coach

    history = _history(turns)
    hint: Json = {"step": step, "remaining": coach.remaining(options.digits, history)}
    if step >= 2:
        hint["digits"] = [asdict(fact) for fact in coach.certainties(options.digits, history)]
    if step >= 3:
        best = coach.suggest(options.digits, history, _left(options, turns), easy=options.easy)
        hint |= {"code": best.code, "optimal": best.optimal}
    return hint


def _moments(state: Picas, player: int) -> list[tuple[Turns, int]]:
    """For each guess, the game up to it as its player saw it then, and the tries they had."""
    attempt, moments = state.attempts[player], []
    for played in range(attempt.tries):
        options = state.options if played < attempt.before_easing else state.setting(player)
        codes = attempt.guesses[: played + 1]
        turns = [(code, score(attempt.secret, code).told(easy=options.easy)) for code in codes]
        moments.append(
            (turns, 1 if _last_word(state, player, played) else options.level.tries - played)
        )
    return moments


def _last_word(state: Picas, player: int, played: int) -> bool:
    """Whether a duel's second player has one try to draw, after making `played` guesses."""
    if state.options.mode not in (Mode.DUEL, Mode.BOT) or player != RIVAL:
        return False
    first = state.attempts[PLAYER]
    return first.guesses[played:] == (first.secret,)


def _review(options: PicasOptions, moments: list[tuple[Turns, int]]) -> Json:
    from sobremesa.games.picas.coach.position import Position
    from sobremesa.games.picas.coach.reviewing import Review, review_last

    review = Review(
        review_last(Position.parse(options.digits, _history(turns)), tries_left)
        for turns, tries_left in moments
    )
    return {
        "steps": [asdict(step) for step in review],
        "skill": review.skill,
        "luck": review.luck,
        "key_moves": review.key_moves,
    }
