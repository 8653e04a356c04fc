"""The state of a Picas y Fijas table, and how each event changes it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import Any, cast

from sobremesa.engine.fingerprints import fingerprint
from sobremesa.engine.messages import (
    Carried,
    Event,
    Locked,
    Outcome,
    RematchAsked,
    RematchBegun,
    Struck,
)
from sobremesa.engine.rules import Shared, Status
from sobremesa.games.picas.rules import events
from sobremesa.games.picas.rules.events import Ending, Impasse
from sobremesa.games.picas.rules.moves import Mode, PicasOptions
from sobremesa.games.picas.scoring import Told, score

PLAYER = 1  # Whoever opened the table.
RIVAL = 2  # The other side of a duel, and the computer's seat.

Turns = list[tuple[str, Told]]  # Guesses, each with its answer.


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
    def fingerprint(self) -> str:
        """The secret's fingerprint."""
        return fingerprint(self.salt, self.secret)


@dataclass(frozen=True)
class Inquiry:
    """The computer's go at a number in the player's head. `outcome` is the player's."""

    guesses: tuple[str, ...] = ()
    answers: tuple[Told, ...] = ()
    impasse: Impasse | None = None
    secret: str | None = None
    outcome: Ending | None = None
    seconds: float | None = None

    @property
    def turns(self) -> Turns:
        """The guesses that have been answered."""
        return list(zip(self.guesses, self.answers, strict=False))

    @property
    def asking(self) -> str | None:
        """The guess that waits for its answer."""
        return self.guesses[-1] if len(self.guesses) > len(self.answers) else None


@dataclass(frozen=True)
class Picas(Shared):
    """A round of Picas y Fijas. Its clock reads `now - clock_zero`.

    Attributes:
        people: The seats that people have taken.
        attempts: By the player who is guessing.
        inquiry: Used instead of attempts when the computer guesses.
        active_at: What the clock read when somebody last guessed or sat down.
        due: What the clock will read when a duellist who was given notice forfeits.
        gone: The racers who have left during this round.
        away: Those who have not been heard from since the last round, and are not in this one.
        closed: Whether the table was closed instead of starting this round.
        locked: Whether a race is closed to newcomers, until its opener says otherwise.
        round_locked: Whether it is closed to them for this round.
        rematch: Who has asked for another round.
    """

    options: PicasOptions
    people: tuple[int, ...] = (PLAYER,)
    attempts: Mapping[int, Attempt] = field(default_factory=dict)
    inquiry: Inquiry = Inquiry()
    clock_zero: float | None = None
    active_at: float = 0
    due: float | None = None
    gone: frozenset[int] = frozenset()
    away: frozenset[int] = frozenset()
    closed: bool = False
    locked: bool = False
    round_locked: bool = False
    rematch: frozenset[int] = frozenset()
    round: int = 1

    @cached_property
    def status(self) -> Status:
        """Finished once nobody can still play."""
        if self.clock_zero is None:
            return Status.FINISHED if self.closed else Status.SETUP
        done = self.inquiry.outcome if self.options.mode is Mode.REVERSE else not self.guessing
        return Status.FINISHED if done else Status.PLAYING

    @property
    def played_out(self) -> bool:
        """Whether it finished with something to show, which a closed table has not."""
        return self.status is Status.FINISHED and not self.closed

    @property
    def guessing(self) -> list[int]:
        """The players whose attempts have not ended."""
        return [player for player, attempt in self.attempts.items() if not attempt.outcome]

    @property
    def deadline(self) -> float | None:
        """When the time runs out, if it does."""
        if self.clock_zero is None or self.options.time_limit is None:
            return None
        return self.clock_zero + self.options.time_limit

    def turns(self, player: int) -> Turns:
        """A player's guesses, with as much of each clue as the level gives."""
        attempt, easy = self.attempts[player], self.options.easy
        return [(code, score(attempt.secret, code).told(easy=easy)) for code in attempt.guesses]

    def tries_left(self, player: int) -> int:
        """How many more guesses a player has."""
        return self.options.level.tries - len(self.attempts[player].guesses)

    def elapsed(self, now: float) -> float:
        """Read the clock, which never goes below zero or past the limit."""
        seconds = 0 if self.clock_zero is None else max(0, now - self.clock_zero)
        return round(min(seconds, self.options.time_limit or seconds), 3)

    def after(self, outcomes: Iterable[Outcome]) -> "Picas":
        """Return the state once the events among `outcomes` have happened."""
        return reduce(evolve, (each for each in outcomes if isinstance(each, Event)), self)


def evolve(state: Picas, event: Event) -> Picas:
    """Return the state after an event."""
    match event:
        case events.Joined() | events.Dismissed() | events.Left() | events.Stayed():
            return _come_or_go(state, event)
        case Locked() | Struck():
            return _rule_on(state, event)
        case events.Closed():
            return replace(state, closed=True)
        case events.Hurried(due=due):
            return replace(state, due=due)
        case events.SecretFixed(player=player, secret=secret, salt=salt):
            attempts = {**state.attempts, player: Attempt(secret, salt)}
            return replace(state, attempts=attempts, away=state.away - {player})
        case events.Started(at=at):
            return replace(state, clock_zero=at)
        case events.Excused(seconds=seconds) if state.clock_zero is not None:
            return replace(state, clock_zero=state.clock_zero + seconds)
        case events.Guessed(player=player, code=code, seconds=seconds):
            guesses = (*state.attempts[player].guesses, code)
            state = replace(state, active_at=seconds, due=None)
            return _amend(state, player, guesses=guesses, hint_step=0)
        case events.Hinted(player=player):
            attempt = state.attempts[player]
            return _amend(state, player, hints=attempt.hints + 1, hint_step=attempt.hint_step + 1)
        case events.Ended(player=player, outcome=outcome, seconds=seconds):
            return _amend(state, player, outcome=outcome, seconds=seconds)
        case RematchAsked(player=player):
            return replace(state, rematch=state.rematch | {player})
        case RematchBegun():
            return evolve(state, Carried(round=state.round + 1))
        case Carried(round=number):
            away = frozenset(state.people) - {PLAYER}
            return Picas(state.options, state.people, round=number, away=away, locked=state.locked)
    return replace(state, inquiry=_inquire(state.inquiry, event))


def carry(state: Picas) -> list[Event]:
    """Bring the same people to this round, and the lock."""
    guests = (
        events.Joined(player=player, seconds=0) for player in state.people if player != PLAYER
    )
    return [*guests, Locked(locked=state.locked), Carried(round=state.round)]


def _come_or_go(state: Picas, event: Event) -> Picas:
    match event:
        case events.Joined(player=player, seconds=seconds):
            return replace(state, people=(*state.people, player), active_at=seconds)
        case events.Dismissed(player=player):
            people = tuple(each for each in state.people if each != player)
            attempts = {each: own for each, own in state.attempts.items() if each != player}
            return replace(
                state,
                people=people,
                attempts=attempts,
                away=state.away - {player},
                gone=state.gone - {player},
            )
        case events.Left(player=player):
            return replace(state, gone=state.gone | {player})
        case events.Stayed(player=player):
            return replace(state, away=state.away - {player})
    raise TypeError(event)


def _rule_on(state: Picas, event: Locked | Struck) -> Picas:
    if isinstance(event, Struck):
        stopped = state.attempts[event.player].seconds
        seconds = event.seconds if stopped is None else stopped
        return _amend(state, event.player, outcome=Ending.STRUCK, seconds=seconds)
    lasting = event.locked if event.lasts else state.locked
    return replace(state, locked=lasting, round_locked=event.locked)


def _inquire(inquiry: Inquiry, event: Event) -> Inquiry:
    match event:
        case events.Asked(code=code):
            return replace(inquiry, guesses=(*inquiry.guesses, code))
        case events.Answered(fijas=fijas, picas=picas):
            return replace(inquiry, answers=(*inquiry.answers, cast(Told, (fijas, picas))))
        case events.TakenBack():
            return Inquiry(inquiry.guesses[: len(inquiry.answers)], inquiry.answers[:-1])
        case events.Conceded(reason=reason):
            return replace(inquiry, impasse=reason)
        case events.Settled(secret=secret, outcome=outcome, seconds=seconds):
            return replace(inquiry, secret=secret, outcome=outcome, seconds=seconds)
    raise TypeError(event)


def _amend(state: Picas, player: int, **changes: Any) -> Picas:
    attempt = replace(state.attempts[player], **changes)
    return replace(state, attempts={**state.attempts, player: attempt})
