"""The options that make a table a lesson, and the moves that a lesson adds to CARTON's."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer, model_validator

from sobremesa.bases.exercises import Base
from sobremesa.engine.messages import Data, Json
from sobremesa.games.carton.rules.moves import RoomMove, RoundMove
from sobremesa.games.carton.rules.options import CartonOptions
from sobremesa.games.carton.variant import CARTON, Prize
from sobremesa.refusals import Illegal, Malformed

PrizeBy = Literal["balls", "marks"]
Limit = Annotated[int, Field(ge=1, le=len(CARTON.balls))]

CLASSROOM: Json = {"deal": "arrival", "per_phone": 1, "prizes": (Prize.LINE,)}
BY_THE_BOOK: Json = {"variant": "carton", "drum": "program", "announce": "at_once", "evening": ()}


class Lesson(Data):
    """A lesson's terms. `letter` shows each ball's column; it ends after `limit` balls."""

    card_base: Base = 10
    by_hand: bool = True
    prize_by: PrizeBy = "balls"
    letter: bool = False
    limit: Limit = len(CARTON.balls)


class TableOptions(CartonOptions):
    """How a table plays. With a `lesson`, `base` is that of the balls, and may be binary."""

    base: Base = 10  # type: ignore[assignment]
    lesson: Lesson | None = None

    @property
    def card_base(self) -> int:
        """The base in which the cards are written."""
        return self.lesson.card_base if self.lesson else self.base

    @model_validator(mode="after")
    def _default_to_a_classroom(self) -> Self:
        lesson = self.lesson
        if lesson is None:
            return self
        defaults = CLASSROOM | {"base": other_base(lesson.card_base)}
        unset = {name: defaults[name] for name in defaults.keys() - self.model_fields_set}
        if "base" not in unset and "card_base" not in lesson.model_fields_set:
            unset["lesson"] = lesson.model_copy(update={"card_base": other_base(self.base)})
        return self.model_copy(update=unset) if unset else self

    @model_serializer(mode="wrap")
    def _omit_no_lesson(self, write: SerializerFunctionWrapHandler) -> Any:
        return {name: value for name, value in write(self).items() if value or name != "lesson"}


def other_base(base: int) -> Base:
    """Choose the base that goes with one by default: decimal, or for decimal, hexadecimal."""
    return 16 if base == 10 else 10


def lesson_of(options: CartonOptions) -> Lesson | None:
    """Return a table's lesson, or None if it plays plain CARTON."""
    return options.lesson if isinstance(options, TableOptions) else None


def check_lesson(options: CartonOptions) -> None:
    """Refuse a lesson with nothing to convert, or with what only a bingo has."""
    if not lesson_of(options):
        return
    if options.base == options.card_base:
        raise Malformed("same_base")
    if any(getattr(options, name) != value for name, value in BY_THE_BOOK.items()):
        raise Illegal("not_in_lesson")


class Teach(RoomMove):
    """Between rounds, make the table a lesson, or change the terms given."""

    type: Literal["lesson"] = "lesson"
    base: Base | None = None
    card_base: Base | None = None
    by_hand: bool | None = None
    prize_by: PrizeBy | None = None
    letter: bool | None = None
    limit: Limit | None = None


class PlayBingo(RoomMove):
    """Between rounds, make a lesson plain CARTON again."""

    type: Literal["bingo"] = "bingo"


class AboutBall(RoundMove):
    """A move about the open ball. If it names the ball, it is never taken to mean a later one."""

    nth: int | None = None


class Answer(AboutBall):
    """A pupil's conversion of the open ball. The last one sent is the one graded."""

    type: Literal["answer"] = "answer"
    text: Annotated[str, Field(max_length=64)]


class Reveal(AboutBall):
    """Show the open ball's conversion, grade its answers, and judge the cards."""

    type: Literal["reveal"] = "reveal"


class End(RoundMove):
    """End the lesson here, revealing the open ball if there is one."""

    type: Literal["end"] = "end"


MOVES = (Teach, PlayBingo, Answer, Reveal, End)
