"""The parts that the modes' results and records are built from."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from sobremesa.engine import challenge, standings
from sobremesa.engine.contest import Ending
from sobremesa.engine.fingerprints import Salt
from sobremesa.engine.messages import Claim, Event, Json
from sobremesa.engine.rules import Result
from sobremesa.games.picas.rules import events
from sobremesa.games.picas.rules.moves import Mode, PicasOptions
from sobremesa.games.picas.rules.state import PLAYER, Picas
from sobremesa.games.picas.rules.views import guess_rows
from sobremesa.games.picas.scoring import parse_code


@dataclass(frozen=True)
class PicasResult(Result):
    """How a person's game went. When the computer guesses, `tries` are the computer's.

    `place` is a race's; it is 0 for whoever has none, and in lines stored without one.
    """

    level: str
    digits: int
    tries: int
    seconds: float
    hints: int
    place: int


def duel_winner(state: Picas) -> int | None:
    """Return the one side that won a duel; None is a draw."""
    won = [side for side, attempt in state.attempts.items() if attempt.outcome is Ending.WON]
    return won[0] if len(won) == 1 else None


def results(state: Picas) -> tuple[PicasResult, ...]:
    """Give a line per person who played."""
    if not state.played_out:
        return ()
    options = state.options
    goes = {PLAYER: state.inquiry} if options.mode is Mode.REVERSE else state.attempts
    drawn = options.mode in (Mode.DUEL, Mode.BOT) and duel_winner(state) is None
    placed = standings.places(state) if options.mode is Mode.RACE else {}
    return tuple(
        PicasResult(
            player,
            mode=challenge.MODE if options.daily else str(options.mode),
            outcome="drawn" if drawn else str(goes[player].outcome),
            level=str(state.setting(player).level),
            digits=options.digits,
            tries=len(goes[player].guesses),
            seconds=goes[player].seconds or 0,
            hints=state.attempts[player].hints if player in state.attempts else 0,
            place=placed.get(player, 0),
        )
        for player in state.people
        if player in goes
    )


def secret_entry(state: Picas, player: int) -> Json:
    """Reveal the secret that a player sought, with the salt of its fingerprint."""
    attempt = state.attempts[player]
    return {"secret": attempt.secret, "salt": attempt.salt}


def attempt_entry(state: Picas, player: int) -> Json:
    """Write a player's guesses, their clues, and how the attempt ended."""
    return {"guesses": guess_rows(state.turns(player)), "outcome": state.attempts[player].outcome}


class ClaimedTable(Claim):
    """What every record starts with."""

    round: Annotated[int, Field(ge=1)]
    options: PicasOptions


class ClaimedSecret(Claim):
    """What `secret_entry` writes."""

    secret: str
    salt: Salt

    def fixed(self, state: Picas, player: int) -> Event:
        """Return the event that sets a player this secret."""
        secret = parse_code(self.secret, state.options.digits)
        return events.SecretFixed(player=player, secret=secret, salt=self.salt)


class ClaimedGuess(Claim):
    """One guess; its clue follows from the secret."""

    code: str


class ClaimedAttempt(Claim):
    """What `attempt_entry` writes."""

    guesses: tuple[ClaimedGuess, ...]
    outcome: Ending
