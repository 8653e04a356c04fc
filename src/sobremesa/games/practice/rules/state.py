"""A practice at one moment: each pupil's question, answers and progress."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from sobremesa.bases.exercises import Conversion
from sobremesa.engine.messages import Carried, Event, Locked
from sobremesa.engine.rules import Seating, Status
from sobremesa.games.practice.rules import events
from sobremesa.games.practice.rules.moves import PUPILS, QUESTIONS, Mode, Terms
from sobremesa.games.practice.rules.progress import Progress

STUCK = 3  # Wrong answers in a row, in one direction or in all.


class Attempt(NamedTuple):
    """A question, and the tidied answer that it got."""

    asked: Conversion
    answer: str

    @property
    def right(self) -> bool:
        """Whether that is its solution."""
        return self.answer == self.asked.solution


@dataclass(frozen=True)
class Pupil:
    """Somebody at their own pace. Their `attempts` are those of the table's current round."""

    progress: Progress
    question: Conversion | None = None
    asked_at: float = 0
    attempts: tuple[Attempt, ...] = ()
    round: int = 1

    @property
    def this_round(self) -> tuple[Attempt, ...]:
        """The attempts of their own round of ten."""
        answered = len(self.attempts) % QUESTIONS if self.question else QUESTIONS
        return self.attempts[len(self.attempts) - answered :]

    @cached_property
    def right(self) -> int:
        """How many attempts were right."""
        return sum(each.right for each in self.attempts)

    @cached_property
    def stuck_on(self) -> Attempt | None:
        """The latest mistake of a run of them that goes on, in one direction or in all."""
        ways = dict.fromkeys(each.asked.direction for each in reversed(self.attempts))
        runs = [[each for each in self.attempts if each.asked.direction == way] for way in ways]
        for run in (self.attempts, *runs):
            if len(run) >= STUCK and not any(each.right for each in run[-STUCK:]):
                return run[-1]
        return None


@dataclass(frozen=True)
class Practice:
    """A table. Alone, its rounds are its player's; a class has one, of many rounds each."""

    mode: Mode
    terms: Terms
    pupils: Mapping[int, Pupil] = field(default_factory=dict)
    last_number: int = 0
    round: int = 1
    locked: bool = False
    ended: bool = False

    @property
    def status(self) -> Status:
        """Finished with a lone player's tenth answer, or when the teacher says."""
        alone = self.pupils.get(1) if self.mode == "solo" else None
        over = self.ended or (alone and len(alone.attempts) == QUESTIONS)
        return Status.FINISHED if over else Status.PLAYING

    @property
    def seating(self) -> Seating:
        """A class takes pupils until it ends."""
        if self.mode == "solo":
            return Seating()
        taken, locked = len(self.pupils), self.locked or self.ended
        return Seating(0, PUPILS, taken, host=True, late=True, locked=locked)

    def with_pupil(self, player: int, pupil: Pupil) -> "Practice":
        """Return the table with one pupil changed."""
        return replace(self, pupils={**self.pupils, player: pupil})


def evolve(state: Practice, event: Event) -> Practice:
    """Return the table after one event."""
    match event:
        case events.Enrolled(player=player, progress=progress):
            pupil = Pupil(progress, round=state.round)
            return replace(state.with_pupil(player, pupil), last_number=player)
        case events.Asked(player=player, at=at):
            question = Conversion(event.number, event.base, event.target)
            return state.with_pupil(
                player, replace(state.pupils[player], question=question, asked_at=at)
            )
        case events.Answered(player=player, text=text):
            return state.with_pupil(player, _answered(state.pupils[player], text, state.terms))
        case events.Continued(player=player):
            return _continued(state, player)
        case events.Configured(terms=terms):
            return replace(state, terms=terms)
        case events.Removed(players=gone):
            return replace(
                state, pupils={p: each for p, each in state.pupils.items() if p not in gone}
            )
        case events.Ended():
            return replace(state, ended=True)
        case Locked(locked=locked):
            return replace(state, locked=locked)
        case Carried(round=number):
            return replace(state, round=number)
    raise TypeError(event)


def _answered(pupil: Pupil, text: str, terms: Terms) -> Pupil:
    if pupil.question is None:
        raise ValueError("an answer to no question")
    attempt = Attempt(pupil.question, text)
    progress = pupil.progress.after(attempt.asked.direction, terms, right=attempt.right)
    return Pupil(progress, attempts=(*pupil.attempts, attempt), round=pupil.round)


def _continued(state: Practice, player: int) -> Practice:
    pupil = replace(state.pupils[player], round=state.pupils[player].round + 1)
    if state.mode == "class":
        return state.with_pupil(player, pupil)
    return replace(state.with_pupil(player, replace(pupil, attempts=())), round=pupil.round)


def carry(state: Practice) -> list[Event]:
    """Bring a lone player's table to the round that it has just begun."""
    return [
        Carried(round=state.round),
        events.Configured(terms=state.terms),
        events.Enrolled(player=1, progress=state.pupils[1].progress),
    ]
