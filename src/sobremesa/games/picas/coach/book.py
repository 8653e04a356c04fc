"""The coach's books, and how it fares with them, as measured when they were built."""

import json
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from sobremesa.games.picas.coach.codes import all_codes, marks_key, marks_of
from sobremesa.games.picas.coach.position import Position, check_digits
from sobremesa.games.picas.coach.symmetry import Column, Symmetry, find_symmetry

SHELF = files("sobremesa.games.picas.coach") / "books"

NODE = np.dtype(
    [("key", "<u2"), ("guess", "<u4"), ("children", "<u2"), ("needs", "u1"), ("proved", "?")]
)
"""A position: the clue that leads to it, the index of its guess among all codes, how many
positions follow it, the tries that it needs to win every game, and whether it is proved optimal."""

NEVER = 255
"""The `needs` of a position where the book loses some games."""
FIGURES = "figures.json"


class Entry(NamedTuple):
    """What a book says of a position; `tries` is what its choice took to be left."""

    code: str
    proved: bool
    needs: int
    tries: int


def book_name(digits: int, easy: bool, for_wins: bool) -> str:
    """The file of the book that plays for the lowest mean, or for the most wins."""
    return f"{digits}{'-easy' if easy else ''}-{'wins' if for_wins else 'mean'}.npz"


def opening_marks(marks: Sequence[int]) -> list[int]:
    """The one order in which a Fácil book holds the first clue; the others mirror it."""
    return sorted(marks, reverse=True)


@dataclass(frozen=True, eq=False)
class Book:
    """A tree of positions for a game of `tries` guesses: breadth first, siblings by key."""

    tries: int
    nodes: NDArray[np.void]

    @classmethod
    def from_bytes(cls, content: bytes) -> Self:
        """Load a book."""
        with np.load(BytesIO(content)) as arrays:
            nodes = np.empty(len(arrays["key"]), NODE)
            for field in NODE.names or ():
                nodes[field] = arrays[field]
            return cls(int(arrays["tries"]), nodes)

    def to_bytes(self) -> bytes:
        """Save the book, a field at a time, which compresses best."""
        fields = {field: self.nodes[field] for field in NODE.names or ()}
        file = BytesIO()
        np.savez_compressed(file, allow_pickle=False, tries=np.uint8(self.tries), **fields)
        return file.getvalue()

    def look_up(self, position: Position) -> Entry | None:
        """Find the position, or one that mirrors it, and answer in the player's own digits."""
        digits = position.digits
        turns = list(dict.fromkeys(position.turns))  # A repeated guess tells nothing.
        played, ours = _Line(digits), _Line(digits)
        symmetry: Symmetry | None = None
        node = 0
        for guess, key in turns:
            played.guesses.append(guess)
            ours.guesses.append(self._guess(node, digits))
            if position.easy and node == 0:  # The first clue itself decides the order of places.
                played.marks.append(marks_of(key, digits))
                ours.marks.append(opening_marks(played.marks[0]))
            if symmetry is None or symmetry.for_player(ours.guesses[-1]) != guess:
                symmetry = find_symmetry(ours.columns(), played.columns())
            if symmetry is None:
                return None
            if position.easy:
                marks = marks_of(key, digits)
                played.marks.append(marks)
                ours.marks.append([marks[place] for place in symmetry.places])
                key = marks_key(ours.marks[-1])
            node = self._child(node, key)
            if not node:
                return None
        code = self._guess(node, digits)
        return Entry(
            code=symmetry.for_player(code) if symmetry else code,
            proved=bool(self.nodes["proved"][node]),
            needs=int(self.nodes["needs"][node]),
            tries=self.tries - len(turns),
        )

    def _guess(self, node: int, digits: int) -> str:
        return all_codes(digits).text(self.nodes["guess"][node])

    def _child(self, node: int, key: int) -> int:
        """The position after a clue, or 0 (the root, nobody's child) if the book lacks it."""
        keys, (first, end) = self.nodes["key"], self._first_child[node : node + 2].tolist()
        child = bisect_left(keys, key, first, end)
        return child if child < end and keys[child] == key else 0

    @cached_property
    def _first_child(self) -> NDArray[np.int64]:
        return np.cumsum(np.append(1, self.nodes["children"]), dtype=np.int64)


class _Line:
    """The guesses of a game so far, and on Fácil the marks that they earned."""

    def __init__(self, digits: int) -> None:
        self._places = range(digits)
        self.guesses: list[str] = []
        self.marks: list[list[int]] = []

    def columns(self) -> list[Column]:
        return [
            ("".join(guess[at] for guess in self.guesses), tuple(row[at] for row in self.marks))
            for at in self._places
        ]


@cache
def open_book(digits: int, easy: bool, for_wins: bool) -> Book | None:
    """Load one of the coach's books, if it has such a book."""
    path = SHELF / book_name(digits, easy, for_wins)
    return Book.from_bytes(path.read_bytes()) if path.is_file() else None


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
