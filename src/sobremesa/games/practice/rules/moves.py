"""What a practice is opened with, and what its pupils and its teacher can ask."""

from typing import Annotated, Literal

from pydantic import Field

from sobremesa.bases.exercises import BITS, Base
from sobremesa.engine.messages import Data, Lock, Move, Rematch, Remove, Rename
from sobremesa.refusals import Malformed

QUESTIONS = 10  # In a round.
PUPILS = 100
MAX_DIGITS = 24  # Room for 16 bits with their leading zeros, and for a slip.

Mode = Literal["solo", "class"]
Level = Annotated[int, Field(ge=1, le=max(BITS))]
Bases = Annotated[tuple[Base, ...], Field(max_length=4)]


class Terms(Data):
    """The bases between which questions go, and the levels that they keep to."""

    bases: Bases = (2, 8, 10, 16)
    min_level: Level = 1
    max_level: Level = max(BITS)

    def checked(self) -> "Terms":
        """Return them alone and in order, or refuse those that leave nothing to ask."""
        if len(bases := tuple(sorted(set(self.bases)))) < 2:
            raise Malformed("too_few_bases")
        if self.min_level > self.max_level:
            raise Malformed("levels_crossed")
        return Terms(bases=bases, min_level=self.min_level, max_level=self.max_level)


class PracticeOptions(Terms):
    """One player's table or, as a `class`, one with a host and a seat for each pupil."""

    mode: Mode = "solo"


class Answer(Move):
    """Answer one's question. With its `nth`, it is never taken for an answer to the next."""

    type: Literal["answer"] = "answer"
    text: Annotated[str, Field(max_length=64)]
    nth: int | None = None


class Configure(Move):
    """Change some of the terms, from each pupil's next question on."""

    type: Literal["configure"] = "configure"
    bases: Bases | None = None
    min_level: Level | None = None
    max_level: Level | None = None


class End(Move):
    """The teacher ends a class's practice. The questions left open count for nothing."""

    type: Literal["end"] = "end"


MOVES = (Answer, Rematch, Configure, End, Lock, Rename, Remove)
