"""Finds the labels of rows and columns: A to J, 1 to 10, pandas' 0 to 9, R's V1 to V10."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import NamedTuple

from sobremesa.games.flota.board import SIZE
from sobremesa.games.flota.files.fleet_reader.sheet import Place

_NUMBERED = re.compile(r"([^0-9]{0,12})([0-9]{1,3})[.,:)\]ºª°o]{0,2}")
_LETTERED = re.compile(r"((?:col[a-z]{0,4}|fila|row)[ ._]{1,2})?([a-z])[.:)]?")
_RULE = re.compile(r"[-+=_ ─-╿]{3,}")  # A drawn line, which may run between the labels.
_FEWEST = 6  # Fewer different labels in a line are a coincidence.


class _Label(NamedTuple):
    place: Place
    prefix: str
    lettered: bool
    value: int


@dataclass(frozen=True)
class Labels:
    """A run of labels along one row (a heading) or down one column."""

    heading: bool
    lettered: bool
    places: tuple[Place, ...]
    values: tuple[int, ...]

    @property
    def line(self) -> int:
        """The row or column that the labels are written in."""
        return self.places[0][0 if self.heading else 1]

    @property
    def labelled(self) -> list[int]:
        """The columns or rows that they name, in the order of their values."""
        ordered = sorted(zip(self.values, self.places, strict=True))
        return [place[1 if self.heading else 0] for _value, place in ordered]

    @property
    def complete(self) -> bool:
        """Whether they name the board's ten lines, each once."""
        return sorted(self.values) in (list(range(SIZE)), list(range(1, SIZE + 1)))

    @property
    def faulty(self) -> bool:
        """Whether one is missing or repeated. A longer count only numbers the sheet's lines."""
        counts_on = all(later == earlier + 1 for earlier, later in pairwise(self.values))
        return not self.complete and not (counts_on and len(self.values) > SIZE)


def find_labels(cells: dict[Place, str]) -> list[Labels]:
    """List every run of labels on a sheet, in reading order."""
    rows, columns = defaultdict(list), defaultdict(list)
    for place in sorted(place for place, text in cells.items() if not _RULE.fullmatch(text)):
        label = _label(place, cells[place])
        rows[place[0]].append(label)
        columns[place[1]].append(label)
    found = [
        Labels(heading, run[0].lettered, tuple(x.place for x in run), tuple(x.value for x in run))
        for heading, lines in ((True, rows), (False, columns))
        for line in lines.values()
        if len(line) >= _FEWEST
        for run in _runs(line)
    ]
    starts = Counter(run.places[0] for run in found)
    trimmed = (_without_corner(run) if starts[run.places[0]] > 1 else run for run in found)
    return sorted(trimmed, key=lambda run: run.places[0])


def _without_corner(run: Labels) -> Labels:
    """Drop a 0 that belongs to the other side's labels, from a run that goes on from 1 to 10."""
    if run.values != tuple(range(SIZE + 1)):
        return run
    return replace(run, places=run.places[1:], values=run.values[1:])


def _label(place: Place, text: str) -> _Label | None:
    if match := _NUMBERED.fullmatch(text):
        return _Label(place, match[1], False, int(match[2]))
    if match := _LETTERED.fullmatch(text):
        return _Label(place, match[1] or "", True, ord(match[2]) - ord("a") + 1)
    return None


def _runs(line: list[_Label | None]) -> Iterator[list[_Label]]:
    for kind, group in groupby(line, key=lambda label: label and (label.prefix, label.lettered)):
        if kind is None:
            continue
        alike = [label for label in group if label]
        counts = [count for count in _counts(alike) if len(count) >= SIZE and count[0].value <= 1]
        if counts:
            yield from counts
        elif _disordered_labels([label.value for label in alike]):
            yield alike


def _counts(labels: list[_Label]) -> Iterator[list[_Label]]:
    """Split labels into stretches that go up by one."""
    for _offset, group in groupby(enumerate(labels), key=lambda pair: pair[1].value - pair[0]):
        yield [label for _position, label in group]


def _disordered_labels(values: list[int]) -> bool:
    """Tell labels that are shuffled, or have a slip, from other numbers such as totals."""
    different = len(set(values))
    steps = sum(abs(later - earlier) == 1 for earlier, later in pairwise(values))
    shuffled = len(values) == different == SIZE and max(values) - min(values) == SIZE - 1
    return shuffled or (different >= _FEWEST and steps >= len(values) - 4)
