"""How practice adapts: which direction comes next, and how large its number is.

A failed direction owes three right answers. Each direction's claim on the next question is how long
it has waited, times one more than it owes. So a failed one comes about four times as often as a
mastered one, and none waits for ever.
"""

from random import Random

from sobremesa.bases.exercises import Direction, directions
from sobremesa.engine.messages import Data
from sobremesa.games.practice.rules.moves import Level, Terms

OWED = 3  # The right answers in a row that master a failed direction.
UP, DOWN = 8, -4  # The right answers, less the wrong ones, that change the level.

_UNSEEN = 12  # A direction that has never come has waited for one turn of them all.
_SHUFFLE = 1.25  # Claims this close go by chance, so that the order cannot be learnt.


class Progress(Data):
    """What a pupil carries from round to round. Directions are keyed as `2-10`."""

    level: Level = 1
    points: int = 0
    owed: dict[str, int] = {}  # noqa: RUF012 - pydantic copies it
    waited: dict[str, int] = {}  # noqa: RUF012

    def level_within(self, terms: Terms) -> int:
        """Return the level to be played. The one earned is kept for when the terms allow it."""
        return min(max(self.level, terms.min_level), terms.max_level)

    def owes(self, way: Direction) -> int:
        """Return how many right answers a direction lacks to be mastered."""
        return self.owed.get(_key(way), 0)

    def next_direction(self, terms: Terms, chance: Random) -> Direction:
        """Choose the direction with the strongest claim."""

        def claim(way: Direction) -> float:
            waited = self.waited.get(_key(way), _UNSEEN)
            return waited * (1 + self.owes(way)) * chance.uniform(1, _SHUFFLE)

        return max(directions(terms.bases), key=claim)

    def after(self, way: Direction, terms: Terms, *, right: bool) -> "Progress":
        """Return the progress once a question has been answered."""
        owed = self.owed | {_key(way): max(self.owes(way) - 1, 0) if right else OWED}
        older = {k: self.waited.get(k, _UNSEEN) + 1 for k in map(_key, directions(terms.bases))}
        level, points = self._climb(terms, 1 if right else -1)
        return Progress(
            level=level,
            points=points,
            owed={key: count for key, count in owed.items() if count},
            waited=self.waited | older | {_key(way): 1},
        )

    def _climb(self, terms: Terms, step: int) -> tuple[int, int]:
        """Move the points. The level never changes towards one that the terms do not allow."""
        level, points = self.level_within(terms), self.points + step
        if points >= UP and level < terms.max_level:
            return level + 1, 0
        if points <= DOWN and level > terms.min_level:
            return level - 1, 0
        floor = DOWN if level > terms.min_level else 0
        return self.level, min(max(points, floor), UP)


def _key(way: Direction) -> str:
    return f"{way[0]}-{way[1]}"
