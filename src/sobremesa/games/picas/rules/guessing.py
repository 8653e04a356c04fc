"""The rules that the modes of Picas y Fijas share: fixing a secret, guessing it, and ending."""

from random import Random

from sobremesa.engine import contest
from sobremesa.engine.contest import Ending
from sobremesa.engine.fingerprints import new_salt
from sobremesa.engine.messages import Event
from sobremesa.games.picas.rules import daily, events
from sobremesa.games.picas.rules.state import Picas
from sobremesa.games.picas.scoring import parse_code, random_code
from sobremesa.refusals import Malformed

HINT_STEPS = 3  # How many secrets fit; what is certain about each digit; the guess to play.


def draw_secret(state: Picas, player: int, chance: Random) -> events.SecretFixed:
    """Draw the secret that a player must find, unless a date fixes it."""
    day = state.options.daily
    secret = daily.secret_of(day) if day else random_code(state.options.digits, chance)
    return events.SecretFixed(player=player, secret=secret, salt=new_salt(chance))


def guess(state: Picas, player: int, text: str, now: float) -> list[Event]:
    """Play a guess. It ends the player's attempt if it is right or is their last."""
    contest.require_trying(state, player)
    code = parse_code(text, state.options.digits)
    guessed = events.Guessed(player=player, code=code, seconds=state.elapsed(now))
    if code == state.attempts[player].secret:
        return [guessed, contest.end(state, player, Ending.WON, now)]
    if state.tries_left(player) == 1:
        return [guessed, contest.end(state, player, Ending.LOST, now)]
    return [guessed]


def close(state: Picas) -> list[Event]:
    """Close a table whose round has not started."""
    contest.require_setup(state)
    return [events.Closed()]


def require_untimed(state: Picas) -> None:
    """Refuse a time limit where one side could spend the other's time."""
    if state.options.time_limit is not None:
        raise Malformed("time_limit_not_in_mode")
