"""How the coach fares against every secret, as measured when the books were built."""

import json
from dataclasses import dataclass
from functools import cache

from sobremesa.games.picas.coach.book import SHELF
from sobremesa.games.picas.coach.position import check_digits

FIGURES = "figures.json"


@dataclass(frozen=True, slots=True)
class Outcome:
    """One game against each secret: how many were won on the first try, the second, and so on."""

    won_on: tuple[int, ...]
    lost: int

    @property
    def games(self) -> int:
        """How many secrets there are."""
        return sum(self.won_on) + self.lost

    @property
    def share(self) -> float:
        """The share of games won."""
        return sum(self.won_on) / self.games

    @property
    def guesses(self) -> int:
        """The guesses of all the games won, the winning ones included."""
        return sum(turn * games for turn, games in enumerate(self.won_on, 1))


def share_won(digits: int, tries: int, *, easy: bool) -> float:
    """The share of secrets, from 0 to 1, that the coach wins within a level's tries.

    Raises:
        ValueError: No level has those tries and that kind of clue.
    """
    check_digits(digits)
    name = figure_name(digits, tries, easy)
    if name not in measured():
        raise ValueError(f"the coach is measured at the game's levels only, not at {name}")
    return measured()[name].share


def figure_name(digits: int, tries: int, easy: bool) -> str:
    """What the stored figures call a setting."""
    return f"digits={digits} tries={tries!r}{' easy' if easy else ''}"


@cache
def measured() -> dict[str, Outcome]:
    """The stored figures, by name."""
    stored = json.loads((SHELF / FIGURES).read_bytes())
    return {name: Outcome(tuple(row["won_on"]), row["lost"]) for name, row in stored.items()}
