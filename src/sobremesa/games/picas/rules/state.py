"""The state of a Picas y Fijas table, and how each event changes it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from typing import Self, cast

from sobremesa.engine import contest
from sobremesa.engine.contest import Contest, Ending, Go
from sobremesa.engine.fingerprints import fingerprint
from sobremesa.engine.messages import (
    Carried,
    Event,
    Outcome,
    RematchAsked,
)
from sobremesa.games.picas.rules import events
from sobremesa.games.picas.rules.events import Impasse
from sobremesa.games.picas.rules.moves import Level, Mode, PicasOptions
from sobremesa.games.picas.scoring import Told, score

PLAYER = contest.OPENER
RIVAL = 2  # The other side of a duel, and the computer's seat.

Turns = list[tuple[str, Told]]  # Guesses, each with its answer.


@dataclass(frozen=True)
class Attempt(Go):
    """One player's go at one secret."""

    secret: str
    salt: str
    guesses: tuple[str, ...] = ()
    hints: int = 0
    hint_step: int = 0  # The steps unlocked since the last guess.
    before_easing: int = 0  # The guesses that a racer made before being put on Fácil.

    @property
    def tries(self) -> int:
        """How many guesses they have made."""
        return len(self.guesses)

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
class Picas(Contest[PicasOptions, Attempt]):
    """A round of Picas y Fijas.

    Attributes:
        inquiry: Used instead of attempts when the computer guesses.
        due: What the clock will read when a duellist who was given notice forfeits.
        rematch: Who has asked for another round.
        eased: The racers who play on Fácil, whatever the race's level.
    """

    shares_places = False  # Its stored records place an exact tie by seat.

    inquiry: Inquiry = Inquiry()
    due: float | None = None
    rematch: frozenset[int] = frozenset()
    eased: frozenset[int] = frozenset()

    @property
    def time_limit(self) -> int | None:
        """The seconds that a round may last, if they are limited."""
        return self.options.time_limit

    @property
    def settled(self) -> bool:
        """Whether nobody can still play."""
        return bool(self.inquiry.outcome) if self.options.mode is Mode.REVERSE else not self.trying

    def merit(self, player: int) -> tuple[float, ...]:
        """Rank by tries, then time."""
        attempt = self.attempts[player]
        return attempt.tries, attempt.seconds or 0

    def setting(self, player: int | None) -> PicasOptions:
        """Return the options at the level on which a player plays."""
        if player in self.eased:
            return self.options.model_copy(update={"level": Level.EASY})
        return self.options

    def turns(self, player: int) -> Turns:
        """A player's guesses, with as much of each clue as the level gives."""
        attempt, easy = self.attempts[player], self.setting(player).easy
        return [(code, score(attempt.secret, code).told(easy=easy)) for code in attempt.guesses]

    def tries_left(self, player: int) -> int:
        """How many more guesses a player has."""
        return self.setting(player).level.tries - self.attempts[player].tries

    def without(self, player: int) -> Self:
        """Return the state with nothing left of a player."""
        return replace(super().without(player), eased=self.eased - {player})

    def cleared(self, number: int) -> Self:
        """Return the beginning of a round with the same people, each on their level."""
        return replace(super().cleared(number), eased=self.eased)

    def after(self, outcomes: Iterable[Outcome]) -> "Picas":
        """Return the state once the events among `outcomes` have happened."""
        return reduce(evolve, (each for each in outcomes if isinstance(each, Event)), self)


def evolve(state: Picas, event: Event) -> Picas:
    """Return the state after an event."""
    if isinstance(event, (*contest.EVENTS, Carried)):
        return contest.evolve(state, event)
    match event:
        case events.Closed():
            return replace(state, closed=True)
        case events.Hurried(due=due):
            return replace(state, due=due)
        case events.SecretFixed(player=player, secret=secret, salt=salt):
            return state.entered(player, Attempt(secret, salt))
        case events.Guessed(player=player, code=code, seconds=seconds):
            guesses = (*state.attempts[player].guesses, code)
            state = replace(state, active_at=seconds, due=None)
            return state.amended(player, guesses=guesses, hint_step=0)
        case events.Hinted(player=player):
            attempt = state.attempts[player]
            return state.amended(player, hints=attempt.hints + 1, hint_step=attempt.hint_step + 1)
        case events.Eased(player=player, easy=easy):
            if player in state.attempts and player not in state.eased:
                state = state.amended(player, before_easing=state.attempts[player].tries)
            return replace(state, eased=state.eased | {player} if easy else state.eased - {player})
        case RematchAsked(player=player):
            return replace(state, rematch=state.rematch | {player})
    return replace(state, inquiry=_inquire(state.inquiry, event))


def carry(state: Picas) -> list[Event]:
    """Bring the same people to this round, each on their level."""
    return [*contest.carry(state), *(events.Eased(player=player) for player in sorted(state.eased))]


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
