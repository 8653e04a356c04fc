"""What a finished game of Picas y Fijas leaves behind: its results and its record."""

from functools import reduce
from random import Random

from pydantic import ConfigDict, TypeAdapter

from sobremesa.games.fingerprints import Salt
from sobremesa.games.game import Result, Status, finished_round
from sobremesa.games.messages import Data, Json, Move, parse
from sobremesa.games.picas import events, moves
from sobremesa.games.picas.events import Ending
from sobremesa.games.picas.rules import decide
from sobremesa.games.picas.scoring import parse_code
from sobremesa.games.picas.state import PLAYER, Picas, evolve
from sobremesa.games.picas.views import guess_rows


def results(state: Picas) -> tuple[Result, ...]:
    """Give a line per player: `size` is the digits and `moves` the tries used."""
    if state.status is not Status.FINISHED:
        return ()
    return tuple(
        Result(
            player,
            mode="solo",
            outcome=str(attempt.outcome),
            level=str(state.options.level),
            size=state.options.digits,
            moves=len(attempt.guesses),
            seconds=attempt.seconds or 0,
            hints=attempt.hints,
        )
        for player, attempt in state.attempts.items()
    )


def record(state: Picas, number: int | None) -> Json:
    """Reveal the secret and its salt beside every guess and answer."""
    attempt = finished_round([state], number).attempts[PLAYER]
    return {
        "round": state.round,
        "options": state.options.model_dump(mode="json"),
        "secret": attempt.secret,
        "salt": attempt.salt,
        "guesses": guess_rows(attempt, state.options.level),
        "outcome": attempt.outcome,
        "fingerprints": [attempt.fingerprint],
    }


class _Guess(Data):
    model_config = ConfigDict(extra="ignore")
    code: str


class _Played(Data):
    """The part of a record that the rest follows from."""

    model_config = ConfigDict(extra="ignore")
    options: moves.PicasOptions
    secret: str
    salt: Salt
    guesses: tuple[_Guess, ...]
    outcome: Ending


def replay(claimed: Json) -> Json:
    """Play a record's guesses against its secret, and return the record that this gives."""
    played = parse(TypeAdapter(_Played), claimed)
    secret = parse_code(played.secret, played.options.digits)
    opening = events.SecretFixed(player=PLAYER, secret=secret, salt=played.salt)
    state = reduce(evolve, [opening, events.Started(at=0)], Picas(played.options))
    made: list[Move] = [moves.Guess(code=guess.code) for guess in played.guesses]
    if played.outcome is Ending.SURRENDERED:
        made.append(moves.Surrender())
    if played.outcome is Ending.TIMED_OUT and played.options.time_limit:
        made.append(moves.TimeOut())
    for move in made:
        state = reduce(evolve, decide(state, PLAYER, move, Random(0), 0), state)
    return record(state, None)
