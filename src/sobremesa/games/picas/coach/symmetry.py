"""Seeing one game as another.

Renaming the digits, or reordering the places, of every guess and secret changes no clue. So a book
that opens with 0123 serves a player who opens with 9052.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from string import digits as DIGITS  # noqa: N812 - it is a constant

Column = tuple[str, Hashable]
"""One place of a game: the digit that each guess had there, and anything else that must match."""


@dataclass(frozen=True, slots=True)
class Symmetry:
    """Place p of the book is the player's `places[p]`, and its digit d is `names[d]`."""

    places: tuple[int, ...]
    names: dict[str, str]

    def for_player(self, code: str) -> str:
        """Turn a code of the book into the player's."""
        placed = sorted(zip(self.places, code, strict=True))
        return "".join(self.names[digit] for _, digit in placed)


def find_symmetry(book: Sequence[Column], player: Sequence[Column]) -> Symmetry | None:
    """Find a symmetry that turns the book's columns into the player's, if there is one."""

    def extend(places: tuple[int, ...], names: dict[str, str]) -> Symmetry | None:
        if len(places) == len(book):
            unnamed = [digit for digit in DIGITS if digit not in names]
            spare = [digit for digit in DIGITS if digit not in names.values()]
            return Symmetry(places, names | dict(zip(unnamed, spare, strict=True)))
        digits, tag = book[len(places)]
        for place, (played, played_tag) in enumerate(player):
            if place in places or tag != played_tag:
                continue
            renamed = _renaming(names, digits, played)
            if renamed is not None and (found := extend((*places, place), renamed)):
                return found
        return None

    return extend((), {})


def _renaming(names: dict[str, str], digits: str, played: str) -> dict[str, str] | None:
    """Add to `names` so that `digits` reads `played`, if that keeps it one to one."""
    names = names.copy()
    for digit, name in zip(digits, played, strict=True):
        if digit not in names and name in names.values():
            return None
        if names.setdefault(digit, name) != name:
            return None
    return names
