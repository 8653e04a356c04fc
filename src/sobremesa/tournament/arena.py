"""What a game gives to the tournament, and what the tournament finds out."""

import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Generic, NamedTuple, TypeVar

from sobremesa.refusals import Refusal

Secret = TypeVar("Secret")
Turn = tuple[str | int, ...]  # A move as it is written, and then its answer.

MOST_MOVES = 100


class Square(NamedTuple):
    """A cell of a replay, which is a grid. Its text and its `mark` show from move `step` on."""

    text: str
    step: int = 0
    mark: str = ""  # `head`, `miss`, `near` or `hit`.
    outlined: bool = False


@dataclass(frozen=True)
class Arena(Generic[Secret]):
    """How a game is played by bots.

    Attributes:
        hide: Draws a secret, of so many digits if the game has any.
        referee: Makes one game's judge, who refuses a move, or answers it and says if it won.
        coach: The moves that the game's coach needs for each secret.
        rivals: Likewise its simple players, by their titles.
        picture: A played game, as a grid.
        template: A bot to start from, in the current language.
        unit: What a move is called, in the plural.
        digits: The lengths that a secret can have, the usual one first. A bot is told it.
    """

    hide: Callable[[int, Random], Secret]
    referee: Callable[[Secret], Callable[[str], tuple[Turn, bool]]]
    coach: Callable[[Sequence[Secret], Random], list[int]]
    rivals: Mapping[str, Callable[[Sequence[Secret], Random], list[int]]]
    picture: Callable[[Secret, Sequence[Turn]], list[list[Square]]]
    template: Callable[[], str]
    unit: str
    digits: Sequence[int] = ()


@dataclass
class Fault:
    """Something that a bot did wrong, where it first did, and in how many games.

    Attributes:
        detail: What Python said, or the value returned.
        refusal: The referee's, of that value.
        game: From 1; 0 if the file failed before playing.
        history: What the bot had been told in that game.
    """

    kind: str
    detail: str = ""
    line: int | None = None
    column: int | None = None
    refusal: Refusal | None = None
    game: int = 0
    history: Sequence[Turn] = ()
    games: int = 1


@dataclass
class Entrant:
    """A player's line of the table. `moves` has those of each game that it finished.

    Attributes:
        replays: A bot's best and worst games: each one's index and turns.
    """

    name: str
    moves: list[int] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    replays: list[tuple[int, list[Turn]]] = field(default_factory=list)

    @property
    def mean(self) -> float | None:
        """Its mean number of moves."""
        return statistics.fmean(self.moves) if self.moves else None

    @property
    def error(self) -> float | None:
        """The standard error of that mean."""
        count = len(self.moves)
        return statistics.stdev(self.moves) / count**0.5 if count > 1 else None

    @property
    def rank(self) -> tuple[int, float]:
        """Lower is better. Finishing comes first, or a bot could gain by failing its hard games."""
        return -len(self.moves), self.mean or 0
