"""The state of a Picas y Fijas table, and how each event changes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from sobremesa.games.fingerprints import fingerprint
from sobremesa.games.game import Status
from sobremesa.games.messages import Event
from sobremesa.games.picas import events
from sobremesa.games.picas.events import Ending
from sobremesa.games.picas.moves import PicasOptions
from sobremesa.games.picas.scoring import Clue, score

PLAYER = 1


@dataclass(frozen=True)
class Attempt:
    """One player's go at one secret."""

    secret: str
    salt: str
    guesses: tuple[str, ...] = ()
    hints: int = 0
    hint_step: int = 0  # The steps unlocked since the last guess.
    outcome: Ending | None = None
    seconds: float | None = None

    @property
    def clues(self) -> list[tuple[str, Clue]]:
        """Each guess with its answer."""
        return [(code, score(self.secret, code)) for code in self.guesses]

    @property
    def fingerprint(self) -> str:
        """The secret's fingerprint."""
        return fingerprint(self.salt, self.secret)


@dataclass(frozen=True)
class Picas:
    """A game of Picas y Fijas. Its clock reads `now - clock_zero`."""

    options: PicasOptions
    attempts: Mapping[int, Attempt] = field(default_factory=dict)
    clock_zero: float | None = None
    round: int = 1

    @property
    def status(self) -> Status:
        """Finished once nobody can still play."""
        if self.clock_zero is None:
            return Status.SETUP
        done = all(attempt.outcome for attempt in self.attempts.values())
        return Status.FINISHED if done else Status.PLAYING

    @property
    def deadline(self) -> float | None:
        """When the time runs out, if it does."""
        if self.clock_zero is None or self.options.time_limit is None:
            return None
        return self.clock_zero + self.options.time_limit

    def tries_left(self, player: int) -> int:
        """How many more guesses a player has."""
        return self.options.level.tries - len(self.attempts[player].guesses)

    def elapsed(self, now: float) -> float:
        """Read the clock, which never goes below zero or past the limit."""
        seconds = 0 if self.clock_zero is None else max(0, now - self.clock_zero)
        return round(min(seconds, self.options.time_limit or seconds), 3)


def evolve(state: Picas, event: Event) -> Picas:
    """Return the state after an event."""
    match event:
        case events.SecretFixed(player=player, secret=secret, salt=salt):
            return replace(state, attempts={**state.attempts, player: Attempt(secret, salt)})
        case events.Started(at=at):
            return replace(state, clock_zero=at)
        case events.Excused(seconds=seconds) if state.clock_zero is not None:
            return replace(state, clock_zero=state.clock_zero + seconds)
        case events.Guessed(player=player, code=code):
            guesses = (*state.attempts[player].guesses, code)
            return _amend(state, player, guesses=guesses, hint_step=0)
        case events.Hinted(player=player):
            attempt = state.attempts[player]
            return _amend(state, player, hints=attempt.hints + 1, hint_step=attempt.hint_step + 1)
        case events.Ended(player=player, outcome=outcome, seconds=seconds):
            return _amend(state, player, outcome=outcome, seconds=seconds)
    raise TypeError(event)


def _amend(state: Picas, player: int, **changes: Any) -> Picas:
    attempt = replace(state.attempts[player], **changes)
    return replace(state, attempts={**state.attempts, player: attempt})
