"""Decides which ten rows and ten columns of a sheet are the board, or refuses to guess."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import groupby

from sobremesa.games.flota.board import SIZE
from sobremesa.games.flota.files.fleet_reader.labels import Labels
from sobremesa.games.flota.files.fleet_reader.sheet import SHIP, Layout, Place
from sobremesa.games.flota.files.fleet_reader.survey import Survey
from sobremesa.refusals import Malformed

_MOST_LABELS = 12  # The runs of labels that are considered on one sheet.
_NEAR = 3  # How many columns from the board its row labels may be.
_CROWDED = 6  # A row with so many symbols belongs to a board, not to a legend.
_FILLED = 0.8  # The share of cells that are written on a board whose water is written.


@dataclass(frozen=True)
class Frame:
    """The sheet's rows and columns that are the board's, in the board's order."""

    rows: list[int]
    columns: list[int]
    labels: tuple[Labels, ...] = ()


def frames(survey: Survey) -> Iterator[Frame]:
    """Yield the places that hold a board, in reading order."""
    complete = [run for run in survey.labels if run.complete][:_MOST_LABELS]
    headings = [run for run in complete if run.heading]
    sides = [run for run in complete if not run.heading]
    framed = [frame for heading in headings if (frame := _between(survey, heading, sides))]
    if framed:
        yield from framed
    elif labelled := _nearest_labels(survey, complete):
        yield labelled
    else:
        yield _unlabelled(survey)


def _gap(line: int, lines: list[int]) -> int:
    """How far a line lies outside some others; 0 or less if it is among them."""
    return max(min(lines) - line, line - max(lines))


def _between(survey: Survey, heading: Labels, sides: list[Labels]) -> Frame | None:
    """Frame the board that has this heading, if its rows are labelled too."""
    for side in sorted(sides, key=lambda side: _gap(side.line, heading.labelled)):
        rows, columns = side.labelled, heading.labelled
        if side.line == columns[0]:  # R and typed text leave no corner above the row labels.
            columns = [column + 1 for column in columns]
        if not (0 < _gap(side.line, columns) <= _NEAR and _gap(heading.line, rows) > 0):
            continue
        low, high = sorted((heading.line, min(rows) if heading.line < rows[0] else max(rows)))
        if not any(low < run.line < high for run in survey.labels if run.heading) and (
            sum(low < row < high and column in columns for row, column in survey.marks) < SIZE
        ):
            return Frame(rows, columns, (heading, side))
    return None


def _nearest_labels(survey: Survey, complete: list[Labels]) -> Frame | None:
    """Frame a board that is labelled on one side only."""
    for run in complete:
        along, across = (1, 0) if run.heading else (0, 1)
        named = set(run.labelled)
        following = [
            other.line
            for other in complete
            if other.heading == run.heading and other.line > run.line and named & {*other.labelled}
        ]
        end = min(following, default=None)
        band = {place for place in survey.symbols if place[along] in named}
        after = {p for p in band if p[across] > run.line and (end is None or p[across] < end)}
        if after & survey.unexplained:
            lines = _lines_beside(survey, run, after, end)
            rows, columns = (lines, run.labelled) if run.heading else (run.labelled, lines)
            return Frame(rows, columns, (run,))
    return None


def _lines_beside(survey: Survey, run: Labels, symbols: set[Place], end: int | None) -> list[int]:
    """Find the ten rows under a heading, or the ten columns beside the row labels."""
    across = 0 if run.heading else 1
    marked = {place[across] for place in symbols & survey.unexplained}
    if block := _written_block(survey, symbols):
        if lines := _ten_of(block[across]):
            return lines
        if not _spanned(marked):
            raise _wrong_size(*block)
    wide = [row for row in _wide_rows(survey) if row > run.line and (end is None or row < end)]
    if run.heading and len(wide) == SIZE and marked <= set(wide):
        return wide
    if lines := _spanned(marked):
        return lines
    if max(marked) > run.line + SIZE:
        raise Malformed("fleet_position_unknown")
    return list(range(run.line + 1, run.line + 1 + SIZE))


def _unlabelled(survey: Survey) -> Frame:
    marks = survey.unexplained
    if not marks:
        raise Malformed("fleet_not_found")
    marked_rows, marked_columns = {row for row, _ in marks}, {column for _, column in marks}
    rows, columns = _spanned(marked_rows), _spanned(marked_columns)
    if rows and columns:
        return Frame(rows, columns)
    if full := _full_square(survey):
        return full
    if block := _written_block(survey, survey.symbols):
        rows, columns = map(_ten_of, block)
        if rows and columns:
            return Frame(rows, columns)
        raise _wrong_size(*block)
    box = len(marked_rows) * len(marked_columns)
    if len(marks) >= _FILLED * box and any(survey.content[place] not in SHIP for place in marks):
        raise _wrong_size(marked_rows, marked_columns)
    return _from_the_corner(survey)


def _full_square(survey: Survey) -> Frame | None:
    """Frame ten rows of ten lone characters, whatever they are: ships drawn as their lengths."""
    lone = [place for place, text in survey.content.items() if len(text) == 1]
    rows, columns = (
        sorted(
            line for line, count in Counter(place[axis] for place in lone).items() if count >= SIZE
        )
        for axis in (0, 1)
    )
    return Frame(rows, columns) if len(rows) == len(columns) == SIZE else None


def _from_the_corner(survey: Survey) -> Frame:
    """Frame A1:J10, if nothing else is on the sheet."""
    sheet, first = survey.sheet, list(range(SIZE))
    if survey.symbols == sheet.cells.keys() and all(column < SIZE for _, column in sheet.cells):
        wide = _wide_rows(survey)
        true_corner = sheet.layout is Layout.ADDRESSED
        uncropped = true_corner or max(sheet.widths.values(), default=0) == SIZE
        if uncropped and len(wide) == SIZE and all(row in wide for row, _ in sheet.cells):
            return Frame(wide, first)
        if true_corner and all(row < SIZE for row, _ in sheet.cells):
            return Frame(first, first)
    raise Malformed("fleet_position_unknown")


def _wide_rows(survey: Survey) -> list[int]:
    """List the rows that spell out ten cells or more: `;;x;;;;;;;` does, a blank line does not."""
    return sorted(row for row, width in survey.sheet.widths.items() if width >= SIZE)


def _spanned(lines: Collection[int]) -> list[int] | None:
    """Return all the lines from the first to the last, if they are exactly ten."""
    first, last = min(lines), max(lines)
    return list(range(first, last + 1)) if last - first + 1 == SIZE else None


def _written_block(survey: Survey, symbols: set[Place]) -> tuple[list[int], list[int]] | None:
    """Find the rows and columns of a board whose water is written, if there is one."""
    per_row = Counter(row for row, _ in symbols)
    rows = {row for row, count in per_row.items() if count >= _CROWDED}
    per_column = Counter(column for row, column in symbols if row in rows)
    columns = {column for column, count in per_column.items() if 2 * count > len(rows)}
    inside = [(row, column) for row, column in symbols if row in rows and column in columns]
    water = sum(survey.content[place] not in SHIP for place in inside)
    if water < _CROWDED or len(inside) < _FILLED * max(len(rows) * len(columns), len(symbols) / 2):
        return None
    return sorted(rows), sorted(columns)


def _ten_of(lines: list[int]) -> list[int] | None:
    """Take a board's ten lines, which may have empty ones between them or another board after."""
    if len(lines) == SIZE:
        return lines
    stretches = groupby(enumerate(lines), key=lambda pair: pair[1] - pair[0])
    first = [line for _position, line in next(stretches)[1]]
    return first if len(first) == SIZE and len(lines) % SIZE == 0 else None


def _wrong_size(rows: Collection[int], columns: Collection[int]) -> Malformed:
    if min(len(rows), len(columns)) == 1:  # A line of 0s and 1s, in a table about something else.
        return Malformed("fleet_not_found")
    return Malformed("fleet_board_size", rows=len(rows), columns=len(columns))
