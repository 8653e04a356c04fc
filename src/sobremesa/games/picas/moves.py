"""The options of a Picas y Fijas table, and the moves that can be made at it."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from sobremesa.games.messages import Data, Move
from sobremesa.games.picas.scoring import MAX_DIGITS

MAX_TIME_LIMIT = 86_400


class Level(StrEnum):
    """How many tries a player has, and how much a clue tells."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"

    @property
    def tries(self) -> int:
        """The guesses allowed."""
        return {Level.EASY: 15, Level.NORMAL: 10, Level.HARD: 7}[self]


class PicasOptions(Data):
    """How a game is set up. `time_limit` is in seconds."""

    digits: Annotated[int, Field(ge=1, le=MAX_DIGITS)] = 4
    level: Level = Level.NORMAL
    time_limit: Annotated[int, Field(ge=1, le=MAX_TIME_LIMIT)] | None = None


class Guess(Move):
    """Try a code."""

    type: Literal["guess"] = "guess"
    code: str


class Hint(Move):
    """Unlock the next step of the hint for this position. It takes the game out of the ranking."""

    type: Literal["hint"] = "hint"


class Surrender(Move):
    """Give the game up."""

    type: Literal["surrender"] = "surrender"


class TimeOut(Move):
    """The house's move when the time limit is reached."""

    type: Literal["time_out"] = "time_out"


MOVES = (Guess, Hint, Surrender)
