"""What a lesson adds to a CARTON log. Stored games depend on these names and fields."""

from typing import Literal

from sobremesa.engine.messages import Event
from sobremesa.games.carton.rules.events import PlayerEvent, RoundEvent
from sobremesa.games.carton.rules.lesson.moves import TableOptions


class LessonConfigured(Event):
    """The options changed, and they are a lesson's."""

    type: Literal["lesson_configured"] = "lesson_configured"
    options: TableOptions


class Called(RoundEvent):
    """A ball came out, as a question to the pupils present."""

    type: Literal["called"] = "called"
    ball: int
    present: tuple[int, ...]


class Answered(PlayerEvent, RoundEvent):
    """A pupil answered the open ball. Only that pupil and the teacher's count learn of it."""

    type: Literal["answered"] = "answered"
    text: str


class Revealed(RoundEvent):
    """The open ball's conversion was shown; these cards had it rightly marked by then."""

    type: Literal["revealed"] = "revealed"
    marked: tuple[int, ...]


class Ended(RoundEvent):
    """The teacher ended the lesson."""

    type: Literal["ended"] = "ended"


EVENTS = (LessonConfigured, Called, Answered, Revealed, Ended)
