"""The rules that the modes of Picas y Fijas share: fixing a secret, guessing it, and ending."""

from random import Random

from sobremesa.engine.fingerprints import new_salt
from sobremesa.engine.messages import Event
from sobremesa.engine.rules import Status
from sobremesa.games.picas.rules import events
from sobremesa.games.picas.rules.events import Ending
from sobremesa.games.picas.rules.state import Picas
from sobremesa.games.picas.scoring import parse_code, random_code
from sobremesa.refusals import Illegal, Malformed

HINT_STEPS = 3  # How many secrets fit; what is certain about each digit; the guess to play.


def draw_secret(state: Picas, player: int, chance: Random) -> events.SecretFixed:
    """Draw the secret that a player must find."""
    secret = random_code(state.options.digits, chance)
    return events.SecretFixed(player=player, secret=secret, salt=new_salt(chance))


def guess(state: Picas, player: int, text: str, now: float) -> list[Event]:
    """Play a guess. It ends the player's attempt if it is right or is their last."""
    require_guessing(state, player)
    code = parse_code(text, state.options.digits)
    guessed = events.Guessed(player=player, code=code, seconds=state.elapsed(now))
    if code == state.attempts[player].secret:
        return [guessed, end(state, player, Ending.WON, now)]
    if state.tries_left(player) == 1:
        return [guessed, end(state, player, Ending.LOST, now)]
    return [guessed]


def surrender(state: Picas, player: int, now: float) -> list[Event]:
    """Give a player's attempt up."""
    require_guessing(state, player)
    return [end(state, player, Ending.SURRENDERED, now)]


def end(state: Picas, player: int, outcome: Ending, now: float) -> Event:
    """End one player's attempt, and stop their clock."""
    return events.Ended(player=player, outcome=outcome, seconds=state.elapsed(now))


def end_all(state: Picas, outcome: Ending, now: float) -> list[Event]:
    """End every attempt that is still open."""
    return [end(state, player, outcome, now) for player in state.guessing]


def close(state: Picas) -> list[Event]:
    """Close a table whose round has not started."""
    require_setup(state)
    return [events.Closed()]


def require_setup(state: Picas) -> None:
    """Refuse what can only be done before the start."""
    if state.status is not Status.SETUP:
        raise Illegal("play_already_begun")


def require_playing(state: Picas) -> None:
    """Refuse a move before the start or after the end."""
    if state.status is Status.SETUP:
        raise Illegal("play_not_begun")
    if state.status is Status.FINISHED:
        raise Illegal("game_over")


def require_guessing(state: Picas, player: int) -> None:
    """Refuse a player who has no attempt under way."""
    require_playing(state)
    if player not in state.guessing:
        raise Illegal("not_guessing")


def require_finished(state: Picas) -> None:
    """Refuse what has to wait until nobody can still play."""
    if state.status is not Status.FINISHED:
        raise Illegal("not_finished")


def require_untimed(state: Picas) -> None:
    """Refuse a time limit where one side could spend the other's time."""
    if state.options.time_limit is not None:
        raise Malformed("time_limit_not_in_mode")
