"""Sorts a sheet's cells into labels, marks and legend, before a board is looked for."""

import re
from dataclasses import dataclass
from functools import cached_property

from sobremesa.files.fleet_reader.labels import Labels, find_labels
from sobremesa.files.fleet_reader.sheet import Place, Sheet
from sobremesa.files.fleet_reader.symbols import MARKS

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
        return {place for place, text in self.content.items() if text in MARKS}

    @cached_property
    def symbols(self) -> set[Place]:
        """The marks, and the lone characters that may be mistaken marks."""
        lone = (place for place, text in self.content.items() if len(text) == 1)
        return self.marks | {place for place in lone if self.content[place] not in "=:23456789"}

    @cached_property
    def unexplained(self) -> set[Place]:
        """The marks that cannot be part of a legend, and so must be on the board."""
        return {place for place in self.marks if not self._explained(*place)}

    def _explained(self, row: int, column: int) -> bool:
        for step in (1, -1):
            beside = self.content.get((row, column + step), "")
            beyond = self.content.get((row, column + 2 * step), "")
            if _is_word(beside) or (beside in _LINKS and _is_word(beyond)):
                return True
            above_or_below = self.content.get((row + step, column), "")
            if _LEGEND_WORD.fullmatch(beside or beyond) or _LEGEND_WORD.fullmatch(above_or_below):
                return True
        return False


def _is_word(text: str) -> bool:
    return text not in MARKS and bool(_WORD.search(text, 0, 20))
