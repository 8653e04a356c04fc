"""The ordinary game: one player against a secret that the program drew."""

from collections.abc import Sequence
from random import Random

from pydantic import TypeAdapter

from sobremesa.engine import contest
from sobremesa.engine.contest import Ending
from sobremesa.engine.messages import Json, Move, Open, Outcome, Surrender, parse
from sobremesa.engine.racing import TimeOut
from sobremesa.engine.rules import HOUSE, TableView
from sobremesa.engine.standings import play
from sobremesa.games.picas.rules import daily, events, guessing, moves, records, views
from sobremesa.games.picas.rules.state import PLAYER, Picas
from sobremesa.refusals import Illegal


def decide(state: Picas, seat: int, move: Move, chance: Random, now: float) -> Sequence[Outcome]:
    """Return what a move leads to, or refuse it."""
    match move:
        case Open():
            return [guessing.draw_secret(state, PLAYER, chance), contest.Started(at=now)]
        case moves.Guess(code=text):
            return guessing.guess(state, seat, text, now)
        case moves.Hint():
            contest.require_trying(state, seat)
            if state.attempts[seat].hint_step == guessing.HINT_STEPS:
                raise Illegal("no_more_hints")
            return [events.Hinted(player=seat)]
        case Surrender():
            return contest.surrender(state, seat, now)
        case TimeOut():
            contest.require_playing(state)
            return contest.end_all(state, Ending.TIMED_OUT, now)
    raise Illegal("not_in_this_mode")


class SoloView(views.PicasView):
    """A lone game, with the hint's steps unlocked in all and since the last guess."""

    hints: int
    hint_step: int
    daily: str | None


def view(state: Picas, table: TableView) -> SoloView:
    """Show everyone the guesses and their clues: nobody else is after this secret."""
    attempt, seen = state.attempts[PLAYER], views.attempt_view(state, table, PLAYER)
    return {
        **seen,
        "hints": attempt.hints,
        "hint_step": attempt.hint_step,
        "daily": state.options.daily,
    }


def record(state: Picas) -> Json:
    """Reveal the secret and its salt beside every guess and answer."""
    return records.secret_entry(state, PLAYER) | records.attempt_entry(state, PLAYER)


class _Played(records.ClaimedSecret, records.ClaimedAttempt):
    """A record's secret and guesses."""


def replay(state: Picas, claimed: Json) -> Picas:
    """Play a record's guesses against its secret."""
    played = parse(TypeAdapter(_Played), claimed)
    if state.options.daily and played.secret != daily.secret_of(state.options.daily):
        raise Illegal("record_differs", where="secret")
    made: list[tuple[int, Move]] = [(PLAYER, moves.Guess(code=g.code)) for g in played.guesses]
    if played.outcome is Ending.SURRENDERED:
        made.append((PLAYER, Surrender()))
    if played.outcome is Ending.TIMED_OUT and state.options.time_limit:
        made.append((HOUSE, TimeOut()))
    started = state.after([played.fixed(state, PLAYER), contest.Started(at=0)])
    return play(started, decide, made)
