"""The ordinary game: one player against a secret that the program drew."""

from collections.abc import Sequence
from random import Random

from pydantic import TypeAdapter

from sobremesa.engine.messages import Join, Json, Move, Open, Outcome, parse
from sobremesa.engine.rules import HOUSE, Viewer
from sobremesa.games.picas.rules import events, guessing, moves, records, views
from sobremesa.games.picas.rules.events import Ending
from sobremesa.games.picas.rules.state import PLAYER, Picas
from sobremesa.refusals import Illegal


def decide(state: Picas, seat: int, move: Move, chance: Random, now: float) -> Sequence[Outcome]:
    """Return what a move leads to, or refuse it."""
    match move:
        case Open():
            return [guessing.draw_secret(state, PLAYER, chance), events.Started(at=now)]
        case Join():
            raise Illegal("table_full")
        case moves.Guess(code=text):
            return guessing.guess(state, seat, text, now)
        case moves.Hint():
            guessing.require_guessing(state, seat)
            if state.attempts[seat].hint_step == guessing.HINT_STEPS:
                raise Illegal("no_more_hints")
            return [events.Hinted(player=seat)]
        case moves.Surrender():
            return guessing.surrender(state, seat, now)
        case moves.TimeOut():
            guessing.require_playing(state)
            return guessing.end_all(state, Ending.TIMED_OUT, now)
    raise Illegal("not_in_this_mode")


def view(state: Picas, _viewer: Viewer) -> Json:
    """Show everyone the guesses and their clues: nobody else is after this secret."""
    attempt = state.attempts[PLAYER]
    hints = {"hints": attempt.hints, "hint_step": attempt.hint_step}
    return views.attempt_view(state, PLAYER) | hints


def record(state: Picas) -> Json:
    """Reveal the secret and its salt beside every guess and answer."""
    return records.secret_entry(state, PLAYER) | records.attempt_entry(state, PLAYER)


class _Played(records.ClaimedSecret, records.ClaimedAttempt):
    """A record's secret and guesses."""


def replay(state: Picas, claimed: Json) -> Picas:
    """Play a record's guesses against its secret."""
    played = parse(TypeAdapter(_Played), claimed)
    made: list[tuple[int, Move]] = [(PLAYER, moves.Guess(code=g.code)) for g in played.guesses]
    if played.outcome is Ending.SURRENDERED:
        made.append((PLAYER, moves.Surrender()))
    if played.outcome is Ending.TIMED_OUT and state.options.time_limit:
        made.append((HOUSE, moves.TimeOut()))
    started = state.after([played.fixed(state, PLAYER), events.Started(at=0)])
    return records.play(started, decide, made)
