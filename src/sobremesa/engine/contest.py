"""A contest: people who each have a go at something hidden, on one clock. A race is one.

This is the part of its state that no game owns, and the events that change it. Stored games depend
on their names and fields.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from sobremesa.engine.messages import Carried, Data, Event, Locked, Outcome, RematchBegun, Struck
from sobremesa.engine.rules import Shared, Status
from sobremesa.refusals import Illegal

OPENER = 1


class Ending(StrEnum):
    """How a player's game ended."""

    WON = "won"
    LOST = "lost"
    TIMED_OUT = "timed_out"
    SURRENDERED = "surrendered"
    STRUCK = "struck"  # By whoever runs a race, whatever it was before.


class Joined(Event):
    """A newcomer sat down, with the clock at `seconds`. A table of two need not say who."""

    type: Literal["joined"] = "joined"
    player: int = OPENER + 1
    seconds: float = 0


class Dismissed(Event):
    """A racer lost their seat, and with it an attempt in which they had made no try."""

    type: Literal["dismissed"] = "dismissed"
    player: int


class Left(Event):
    """A racer went for good. Their seat is freed with the next race: this one needs their name."""

    type: Literal["left"] = "left"
    player: int


class Stayed(Event):
    """A racer said that they are still at the table."""

    type: Literal["stayed"] = "stayed"
    player: int


class Started(Event):
    """The clock started."""

    type: Literal["started"] = "started"
    at: float


class Excused(Event):
    """Nobody was keeping the table for these seconds, so they are not charged."""

    type: Literal["excused"] = "excused"
    seconds: float


class Ended(Event):
    """A player's game ended, `seconds` into it."""

    type: Literal["ended"] = "ended"
    player: int
    outcome: Ending
    seconds: float


EVENTS = (Joined, Dismissed, Left, Stayed, Started, Excused, Ended, Locked, Struck, RematchBegun)


@dataclass(frozen=True, kw_only=True)
class Go(ABC):
    """One player's attempt, with how and when it ended. A game adds what they seek and try."""

    outcome: Ending | None = None
    seconds: float | None = None

    @property
    @abstractmethod
    def tries(self) -> int:
        """How many tries they have made."""


Options = TypeVar("Options", bound=Data)
G = TypeVar("G", bound=Go)


@dataclass(frozen=True)
class Contest(Shared, ABC, Generic[Options, G]):
    """A round of a contest. Its clock reads `now - clock_zero`.

    Attributes:
        people: The seats that people have taken.
        attempts: By the player who makes each.
        active_at: What the clock read when somebody last made a try or sat down.
        gone: The racers who have left during this round.
        away: Those who have not been heard from since the last round, and are not in this one.
        closed: Whether the table was closed instead of starting this round.
        locked: Whether a race is closed to newcomers, until its opener says otherwise.
        round_locked: Whether it is closed to them for this round.
    """

    shares_places: ClassVar[bool] = (
        True  # If not, equals are placed by seat, and still score alike.
    )

    options: Options
    people: tuple[int, ...] = (OPENER,)
    attempts: Mapping[int, G] = field(default_factory=dict)
    clock_zero: float | None = None
    active_at: float = 0
    gone: frozenset[int] = frozenset()
    away: frozenset[int] = frozenset()
    closed: bool = False
    locked: bool = False
    round_locked: bool = False
    round: int = 1

    @abstractmethod
    def after(self, outcomes: Iterable[Outcome]) -> Self:
        """Return the state once the events among `outcomes` have happened."""

    @abstractmethod
    def merit(self, player: int) -> tuple[float, ...]:
        """Say how well a finisher did. The lowest comes first."""

    @property
    def time_limit(self) -> int | None:
        """The seconds that a round may last, if they are limited."""
        return None

    @property
    def settled(self) -> bool:
        """Whether nobody can still play."""
        return not self.trying

    @cached_property
    def status(self) -> Status:
        """In setup until the clock starts, and finished once it is settled or closed."""
        if self.clock_zero is None:
            return Status.FINISHED if self.closed else Status.SETUP
        return Status.FINISHED if self.settled else Status.PLAYING

    @property
    def played_out(self) -> bool:
        """Whether it finished with something to show, which a closed table has not."""
        return self.status is Status.FINISHED and not self.closed

    @property
    def trying(self) -> list[int]:
        """The players whose attempts have not ended."""
        return [player for player, attempt in self.attempts.items() if not attempt.outcome]

    @property
    def deadline(self) -> float | None:
        """When the time runs out, if it does."""
        if self.clock_zero is None or self.time_limit is None:
            return None
        return self.clock_zero + self.time_limit

    def elapsed(self, now: float) -> float:
        """Read the clock, which never goes below zero or past the limit."""
        seconds = 0 if self.clock_zero is None else max(0, now - self.clock_zero)
        return round(min(seconds, self.time_limit or seconds), 3)

    def entered(self, player: int, attempt: G) -> Self:
        """Return the state once a player has this attempt."""
        return replace(self, attempts={**self.attempts, player: attempt}, away=self.away - {player})

    def amended(self, player: int, **changes: Any) -> Self:
        """Return the state with some fields of a player's attempt changed."""
        attempt = replace(self.attempts[player], **changes)
        return replace(self, attempts={**self.attempts, player: attempt})

    def without(self, player: int) -> Self:
        """Return the state with nothing left of a player."""
        return replace(
            self,
            people=tuple(each for each in self.people if each != player),
            attempts={each: own for each, own in self.attempts.items() if each != player},
            away=self.away - {player},
            gone=self.gone - {player},
        )

    def cleared(self, number: int) -> Self:
        """Return the beginning of a round with the same people, and the lock."""
        away = frozenset(self.people) - {OPENER}
        return type(self)(self.options, self.people, round=number, away=away, locked=self.locked)


C = TypeVar("C", bound=Contest[Any, Any])


def evolve(state: C, event: Event) -> C:
    """Return the state after one of `EVENTS`, or `Carried`."""
    match event:
        case Joined(player=player, seconds=seconds):
            return replace(state, people=(*state.people, player), active_at=seconds)
        case Dismissed(player=player):
            return state.without(player)
        case Left(player=player):
            return replace(state, gone=state.gone | {player})
        case Stayed(player=player):
            return replace(state, away=state.away - {player})
        case Started(at=at):
            return replace(state, clock_zero=at)
        case Excused(seconds=seconds) if state.clock_zero is not None:
            return replace(state, clock_zero=state.clock_zero + seconds)
        case Ended(player=player, outcome=outcome, seconds=seconds):
            return state.amended(player, outcome=outcome, seconds=seconds)
        case Struck(player=player):
            stopped = state.attempts[player].seconds
            seconds = event.seconds if stopped is None else stopped
            return state.amended(player, outcome=Ending.STRUCK, seconds=seconds)
        case Locked(locked=locked, lasts=lasts):
            return replace(state, locked=locked if lasts else state.locked, round_locked=locked)
        case RematchBegun():
            return state.cleared(state.round + 1)
        case Carried(round=number):
            return state.cleared(number)
    raise TypeError(event)


AnyContest = Contest[Any, Any]


def carry(state: AnyContest) -> list[Event]:
    """Bring the same people to this round, and the lock."""
    guests = (Joined(player=player) for player in state.people if player != OPENER)
    return [*guests, Locked(locked=state.locked), Carried(round=state.round)]


def excuse(state: AnyContest, since: float, now: float) -> list[Event]:
    """Charge nobody for the time that the table went unkept: less than none, if it was set back."""
    return [Excused(seconds=now - since)] if state.status is Status.PLAYING else []


def end(state: AnyContest, player: int, outcome: Ending, now: float) -> Event:
    """End one player's attempt, and stop their clock."""
    return Ended(player=player, outcome=outcome, seconds=state.elapsed(now))


def end_all(state: AnyContest, outcome: Ending, now: float) -> list[Event]:
    """End every attempt that is still open."""
    return [end(state, player, outcome, now) for player in state.trying]


def surrender(state: AnyContest, player: int, now: float) -> list[Event]:
    """Give a player's attempt up."""
    require_trying(state, player)
    return [end(state, player, Ending.SURRENDERED, now)]


def require_open(state: AnyContest) -> None:
    """Refuse any move at a table that has been closed."""
    if state.closed:
        raise Illegal("table_closed")


def require_setup(state: AnyContest) -> None:
    """Refuse what can only be done before the start."""
    if state.status is not Status.SETUP:
        raise Illegal("play_already_begun")


def require_playing(state: AnyContest) -> None:
    """Refuse a move before the start or after the end."""
    if state.status is Status.SETUP:
        raise Illegal("play_not_begun")
    if state.status is Status.FINISHED:
        raise Illegal("game_over")


def require_trying(state: AnyContest, player: int) -> None:
    """Refuse a player who has no attempt under way."""
    require_playing(state)
    if player not in state.trying:
        raise Illegal("not_guessing")


def require_finished(state: AnyContest) -> None:
    """Refuse what has to wait until nobody can still play."""
    if state.status is not Status.FINISHED:
        raise Illegal("not_finished")
