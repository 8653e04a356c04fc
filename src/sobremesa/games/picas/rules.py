"""The rules of Picas y Fijas: what each move leads to."""

from random import Random

from sobremesa.games.fingerprints import new_salt
from sobremesa.games.game import Alarm, Status
from sobremesa.games.messages import Event, Join, Move, Open, Resume
from sobremesa.games.picas import events, moves
from sobremesa.games.picas.events import Ending
from sobremesa.games.picas.scoring import parse_code, random_code
from sobremesa.games.picas.state import PLAYER, Picas
from sobremesa.refusals import Illegal

HINT_STEPS = 3  # How many secrets fit; what is certain about each digit; the guess to play.


def decide(state: Picas, seat: int, move: Move, chance: Random, now: float) -> list[Event]:
    """Return what a move leads to, or refuse it."""
    match move:
        case Open():
            secret = random_code(state.options.digits, chance)
            return [
                events.SecretFixed(player=PLAYER, secret=secret, salt=new_salt(chance)),
                events.Started(at=now),
            ]
        case Join():
            raise Illegal("table_full")
        case Resume(since=since):
            running = state.status is Status.PLAYING
            return [events.Excused(seconds=max(0, now - since))] if running else []
    if state.status is Status.FINISHED:
        raise Illegal("game_over")
    match move:
        case moves.Guess(code=text):
            return _guess(state, seat, parse_code(text, state.options.digits), now)
        case moves.Hint():
            if state.attempts[seat].hint_step == HINT_STEPS:
                raise Illegal("no_more_hints")
            return [events.Hinted(player=seat)]
        case moves.Surrender():
            return [_end(state, seat, Ending.SURRENDERED, now)]
        case moves.TimeOut():
            return [_end(state, PLAYER, Ending.TIMED_OUT, now)]
    raise TypeError(move)


def alarm(state: Picas) -> Alarm | None:
    """End the game when its time runs out."""
    if state.status is Status.PLAYING and state.deadline is not None:
        return Alarm(state.deadline, moves.TimeOut())
    return None


def _guess(state: Picas, player: int, code: str, now: float) -> list[Event]:
    guessed = events.Guessed(player=player, code=code)
    if code == state.attempts[player].secret:
        return [guessed, _end(state, player, Ending.WON, now)]
    if state.tries_left(player) == 1:
        return [guessed, _end(state, player, Ending.LOST, now)]
    return [guessed]


def _end(state: Picas, player: int, outcome: Ending, now: float) -> Event:
    return events.Ended(player=player, outcome=outcome, seconds=state.elapsed(now))
