"""Sorts a sheet's cells into labels, marks and legend, before a board is looked for."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from sobremesa.games.flota.files.fleet_reader.labels import Labels, find_labels
from sobremesa.games.flota.files.fleet_reader.sheet import MARKS, Place, Sheet

_WORD = re.compile(r"[^\W\d_]{3}")
_LEGEND_WORD = re.compile(r"(agua|mar|barco|tocado|hundido|water|ship|hit|sunk)s?\W?")
_LINKS = frozenset({"=", ":", "->", "=>", "→", "-", "es"})


@dataclass
class Survey:
    """What a sheet holds."""

    sheet: Sheet

    @cached_property
    def labels(self) -> list[Labels]:
        """Every run of labels."""
        return find_labels(self.sheet.cells)

    @cached_property
    def content(self) -> dict[Place, str]:
        """The cells that are not labels. `B`, `H`, `0` and `1` can be either."""
        labels = {place for run in self.labels for place in run.places}
        return {place: text for place, text in self.sheet.cells.items() if place not in labels}

    @cached_property
    def marks(self) -> set[Place]:
        """Where a ship or water is written."""
        return {place for place, text in self.content.items() if text in MARKS} - self._totals

    @cached_property
    def _totals(self) -> set[Place]:
        """The numbers in a row or column of totals, where 0 and 1 are not marks."""
        numbers = {place: text for place, text in self.content.items() if text.isdecimal()}
        totals = set()
        for axis in (0, 1):
            every = Counter(place[axis] for place in numbers)
            large = Counter(place[axis] for place, text in numbers.items() if text not in MARKS)
            lines = {line for line, count in large.items() if count >= max(4, every[line] * 0.4)}
            totals |= {place for place in numbers if place[axis] in lines}
        return totals

    @cached_property
    def symbols(self) -> set[Place]:
        """The marks, and the lone characters that may be mistaken marks."""
        lone = (place for place, text in self.content.items() if len(text) == 1)
        return self.marks | {place for place in lone if self.content[place] not in "=:0123456789"}

    @cached_property
    def unexplained(self) -> set[Place]:
        """The marks that cannot be part of a legend, and so must be on the board."""
        return {place for place in self.marks if not self._explained(*place)}

    def _explained(self, row: int, column: int) -> bool:
        for step in (1, -1):
            beside = self.content.get((row, column + step), "")
            beyond = self.content.get((row, column + 2 * step), "")
            if _is_word(beside) or (_is_link(beside) and _is_word(beyond)):
                return True
            above_or_below = self.content.get((row + step, column), "")
            if _LEGEND_WORD.fullmatch(beside or beyond) or _LEGEND_WORD.fullmatch(above_or_below):
                return True
        return False


def _is_link(text: str) -> bool:
    """Whether a cell can stand between a legend's symbol and its word: a sign, or a figure."""
    return text in _LINKS or (text.isdecimal() and text not in MARKS)


def _is_word(text: str) -> bool:
    return text not in MARKS and bool(_WORD.search(text, 0, 20))
