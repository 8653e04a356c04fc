"""What a practice leaves behind: a line of history, a public record, and each pupil's sheet."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, TypeAdapter

from sobremesa.bases import sheets
from sobremesa.bases.exercises import BITS, Base, Conversion, level_of
from sobremesa.engine.messages import Claim, Json, parse
from sobremesa.engine.rules import HOST, Result, Status
from sobremesa.games.practice.rules.moves import MAX_DIGITS, QUESTIONS, Mode
from sobremesa.games.practice.rules.state import Attempt, Practice
from sobremesa.games.practice.rules.views import graded
from sobremesa.refusals import Malformed


@dataclass(frozen=True)
class PracticeResult(Result):
    """A round, which is `won` with no mistake; or, on the host's line, a whole class's work."""

    top_level: int
    asked: int
    right: int


def results(state: Practice) -> tuple[PracticeResult, ...]:
    """Give one line. The history is public, so no pupil of a class has their own."""
    if state.status is not Status.FINISHED:
        return ()
    attempts = _public(state)
    right, alone = sum(each.right for each in attempts), state.mode == "solo"
    top = max((level_of(each.asked.number) for each in attempts), default=1)
    outcome = "won" if alone and right == QUESTIONS else "finished"
    return (PracticeResult(1 if alone else HOST, state.mode, outcome, top, len(attempts), right),)


def sheet(state: Practice, player: int) -> sheets.Sheet | None:
    """Sum up what a pupil has answered, if anything, with the progress to go on from."""
    pupil = state.pupils.get(player)
    if pupil is None or not pupil.attempts:
        return None
    return {
        **sheets.sheet("practice", pupil.attempts),
        "level": pupil.progress.level_within(state.terms),
        "progress": pupil.progress.model_dump(),
    }


def record(state: Practice) -> Json:
    """List a round's questions and answers."""
    return _record(state.mode, state.round, _public(state))


def _public(state: Practice) -> list[Attempt]:
    """Return a lone player's attempts; a class's are pooled, unless too few pupils answered."""
    each = [pupil.attempts for pupil in state.pupils.values() if pupil.attempts]
    pooled = [attempt for attempts in each for attempt in attempts]
    if state.mode == "solo":
        return pooled
    return sorted(pooled) if len(each) >= sheets.SMALLEST_POOL else []


def _record(mode: Mode, number: int, attempts: Iterable[Attempt]) -> Json:
    answers = [graded(nth, each) for nth, each in enumerate(attempts, 1)]
    return {"mode": mode, "round": number, "fingerprints": [], "answers": answers}


_Digits = Annotated[str, Field(pattern=f"^[0-9A-F]{{1,{MAX_DIGITS}}}$")]


class _Answer(Claim):
    solution: _Digits
    from_base: Base
    to_base: Base
    answer: _Digits

    @property
    def attempt(self) -> Attempt:
        foreign = any(int(digit, 16) >= self.to_base for digit in self.solution)
        if foreign or (number := int(self.solution, self.to_base)) >> max(BITS.values()):
            raise Malformed("field_invalid", field="solution")
        return Attempt(Conversion(number, self.from_base, self.to_base), self.answer)


class _Played(Claim):
    mode: Mode
    round: int
    answers: tuple[_Answer, ...]


def replay(claimed: Json) -> Json:
    """Grade a record's answers again. Nothing was hidden, so it has no fingerprint."""
    played = parse(TypeAdapter(_Played), claimed)
    return _record(played.mode, played.round, (each.attempt for each in played.answers))
