"""What happens at a practice. Stored tables depend on these names and fields."""

from typing import Literal

from sobremesa.engine.messages import Carried, Event, Locked
from sobremesa.games.practice.rules.moves import Terms
from sobremesa.games.practice.rules.progress import Progress


class Enrolled(Event):
    """A pupil sat down, with whatever progress they brought."""

    type: Literal["enrolled"] = "enrolled"
    player: int
    progress: Progress


class PupilsEvent(Event):
    """Something that only one pupil and the teacher learn of."""

    player: int

    @property
    def audience(self) -> int:
        """That pupil."""
        return self.player


class Asked(PupilsEvent):
    """A pupil was given a question."""

    type: Literal["asked"] = "asked"
    number: int
    base: int
    target: int
    at: float


class Answered(PupilsEvent):
    """A pupil answered their question."""

    type: Literal["answered"] = "answered"
    text: str


class Continued(PupilsEvent):
    """A pupil began another round."""

    type: Literal["continued"] = "continued"


class Configured(Event):
    """The terms changed."""

    type: Literal["configured"] = "configured"
    terms: Terms


class Removed(Event):
    """Some pupils were sent away. Their numbers are never used again."""

    type: Literal["removed"] = "removed"
    players: tuple[int, ...]


class Ended(Event):
    """The teacher ended the practice."""

    type: Literal["ended"] = "ended"


EVENTS = (Enrolled, Asked, Answered, Continued, Configured, Removed, Ended, Locked, Carried)
