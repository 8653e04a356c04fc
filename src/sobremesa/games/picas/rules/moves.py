"""The options of a Picas y Fijas table, and the moves that can be made at it."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from sobremesa.engine import racing
from sobremesa.engine.challenge import Daily
from sobremesa.engine.messages import Close, Data, Move, Rematch, Surrender
from sobremesa.games.picas.rules.events import Impasse
from sobremesa.games.picas.scoring import MAX_DIGITS, MAX_TIME_LIMIT


class Level(StrEnum):
    """How many tries a player has, and how much a clue tells."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"

    @property
    def tries(self) -> int:
        """The guesses allowed."""
        return {Level.EASY: 15, Level.NORMAL: 10, Level.HARD: 7}[self]


class Mode(StrEnum):
    """Who guesses whose secret."""

    SOLO = "solo"
    DUEL = "duel"
    BOT = "bot"  # A duel against the computer.
    RACE = "race"
    REVERSE = "reverse"  # The computer guesses.


class PicasOptions(Data):
    """How a game is set up. `time_limit` is in seconds."""

    mode: Mode = Mode.SOLO
    digits: Annotated[int, Field(ge=1, le=MAX_DIGITS)] = 4
    level: Level = Level.NORMAL
    time_limit: Annotated[int, Field(ge=1, le=MAX_TIME_LIMIT)] | None = None
    daily: Daily = None

    @property
    def easy(self) -> bool:
        """Whether clues name their digits."""
        return self.level is Level.EASY


class Guess(Move):
    """Try a code."""

    type: Literal["guess"] = "guess"
    code: str


class Hint(Move):
    """Unlock the next step of the hint for this position. It takes the game out of the ranking."""

    type: Literal["hint"] = "hint"


class Choose(Move):
    """In a duel, pick the secret that the rival must find."""

    type: Literal["choose"] = "choose"
    code: str


class Sign(Move):
    """Put one's name to a win."""

    type: Literal["sign"] = "sign"
    name: str


class Ease(Move):
    """Whoever runs a race puts a racer on Fácil, for this race and the next, or takes them off."""

    type: Literal["ease"] = "ease"
    player: int
    easy: bool = True


class Answer(Move):
    """Answer the computer's guess: with counts, or on Fácil with the digits themselves."""

    type: Literal["answer"] = "answer"
    fijas: int | str
    picas: int | str


class TakeBack(Move):
    """Withdraw the last answer to the computer."""

    type: Literal["take_back"] = "take_back"


class Reveal(Move):
    """Tell the computer the number that it could not find."""

    type: Literal["reveal"] = "reveal"
    code: str


class Concede(Move):
    """The computer's move when it cannot go on guessing."""

    type: Literal["concede"] = "concede"
    reason: Impasse


MOVES = (
    *(Guess, Hint, Surrender, Sign, Choose, racing.End, Close, Rematch),
    *(*racing.MOVES, Ease),
    *(Answer, TakeBack, Reveal),
)
