"""Which books there are, and how hard the builder works on each."""

from dataclasses import dataclass
from math import inf

from sobremesa.games.picas.coach.book import book_name
from sobremesa.games.picas.rules.moves import Level
from tools.books.solver import Effort

_EVERY_GUESS = 604_800


@dataclass(frozen=True)
class Plan:
    """One book to build.

    Attributes:
        digits: The length of the secret.
        tries: The limit that the strategy keeps to.
        efforts: The searches to make in each position, in turn.
        easy: Whether the clues are Fácil's.
        for_wins: Whether the limit is tight enough to shape the strategy.
        least_total: The proved minimum of guesses over all secrets, where one is known. A book
            that reaches it is optimal in every position.
    """

    digits: int
    tries: int
    efforts: tuple[Effort, ...]
    easy: bool = False
    for_wins: bool = False
    least_total: int | None = None

    @property
    def name(self) -> str:
        """The book's file."""
        return book_name(self.digits, self.easy, self.for_wins)


def _greedy(pool: int) -> Effort:
    return Effort(pool, ((inf, 1, 1),))


_HARD, _NORMAL = Level.HARD.tries, Level.NORMAL.tries

_UP_TO_THREE = Effort(_EVERY_GUESS, ((inf, 40, 40),))
_FOUR = Effort(
    _EVERY_GUESS, ((30, 30, 30), (100, 200, 40), (400, 300, 20), (inf, 30, 3)), _greedy(5040)
)
_FIVE = Effort(_EVERY_GUESS, ((30, 4, 4), (inf, 40, 2)), _greedy(8192))
_FIVE_RESCUE = Effort(
    _EVERY_GUESS, ((130, 60, 60), (700, 8, 8), (3000, 12, 12), (inf, 3, 3)), rescue=True
)
_SIX = Effort(32_768, ((inf, 8, 1),), _greedy(2048))
_SEVEN = Effort(16_384, ((inf, 4, 1),), _greedy(1024))
_EASY = Effort(4096, ((inf, 8, 2),), _greedy(1024))

PLANS = (
    Plan(2, _HARD, (_UP_TO_THREE,), least_total=451),
    Plan(3, _HARD, (_UP_TO_THREE,), least_total=3575),
    Plan(4, _HARD, (_FOUR,), least_total=26_274),  # Tetsuro Tanaka, 1996.
    Plan(5, _NORMAL, (_FIVE,)),
    Plan(5, _HARD, (_FIVE, _FIVE_RESCUE), for_wins=True),
    Plan(6, _NORMAL, (_SIX,)),
    Plan(6, _HARD, (_SIX,), for_wins=True),
    Plan(7, _NORMAL, (_SEVEN,)),
    Plan(7, _HARD, (_SEVEN,), for_wins=True),
    *(Plan(digits, Level.EASY.tries, (_EASY,), easy=True) for digits in range(2, 8)),
)
