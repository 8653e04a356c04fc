"""Reads the board inside a frame, and checks that nothing near it says otherwise."""

from dataclasses import replace

from sobremesa.games.flota.board import CELLS, SIZE, Cell
from sobremesa.games.flota.files.fleet_reader.labels import Labels
from sobremesa.games.flota.files.fleet_reader.placing import Frame
from sobremesa.games.flota.files.fleet_reader.sheet import (
    DOTS,
    MARKS,
    SHIP,
    WATER,
    Layout,
    Place,
    Sheet,
    address,
    quote,
)
from sobremesa.games.flota.files.fleet_reader.survey import Survey
from sobremesa.games.flota.fleet import Fleet, Symbol
from sobremesa.refusals import Malformed

_BESIDE = 2  # How many lines from the board labels are still its own.


class Grid:
    """The hundred cells of a sheet that are taken for the board."""

    def __init__(self, survey: Survey, frame: Frame) -> None:
        self._survey, self._sheet, self._frame = survey, survey.sheet, frame
        self._places = {cell: (frame.rows[cell.row], frame.columns[cell.column]) for cell in CELLS}
        self._texts = {cell: self._sheet.cells.get(place) for cell, place in self._places.items()}
        self._texts |= {cell: Symbol.WATER for cell, text in self._texts.items() if text in DOTS}

    @property
    def convincing(self) -> bool:
        """Whether it is surely meant as a board, so that its faults are the file's."""
        texts = [text for text in self._texts.values() if text]
        marks = sum(text in MARKS for text in texts)
        return marks >= SIZE and marks > 2 * (len(texts) - marks)

    def fleet(self) -> Fleet:
        """Return the ships drawn, of which there may be none."""
        self._check_labels()
        self._check_rows_are_whole()
        for cell, text in self._texts.items():
            if text and text not in MARKS:
                raise self._unknown_symbol(cell)
        self._check_nothing_spills()
        return Fleet.from_cells(cell for cell, text in self._texts.items() if text in SHIP)

    def surroundings(self) -> Sheet:
        """Return the sheet without this board, where there may be another."""
        own, sheet = set(self._places.values()), self._sheet
        own.update(place for run in self._frame.labels for place in run.places)
        return replace(
            sheet,
            written={place: text for place, text in sheet.written.items() if place not in own},
            cells={place: text for place, text in sheet.cells.items() if place not in own},
        )

    def _check_labels(self) -> None:
        if any(run.lettered and not run.heading for run in self._frame.labels):
            raise Malformed("fleet_labels_swapped")
        for run in self._survey.labels:
            if self._contradicted_by(run):
                raise faulty_labels(run, self._sheet)

    def _contradicted_by(self, run: Labels) -> bool:
        """Whether labels that did not place the board lie along it and say otherwise."""
        if any(own.heading == run.heading for own in self._frame.labels):
            return False
        rows, columns = self._frame.rows, self._frame.columns
        along, across = (columns, rows) if run.heading else (rows, columns)
        near = min(across) - _BESIDE <= run.line <= max(across) + _BESIDE
        if not near or len(set(along) & set(run.labelled)) <= SIZE // 2:
            return False
        starts_elsewhere = min(run.values) == 1 and run.labelled[0] != along[0]
        return run.faulty or (starts_elsewhere and not self._water_is_written)

    @property
    def _water_is_written(self) -> bool:
        texts = self._texts.values()
        return sum(text in WATER for text in texts) > sum(text is None for text in texts)

    def _check_rows_are_whole(self) -> None:
        """Refuse a line of text that lacks a cell: those after it would move to the left."""
        sheet = self._sheet
        if not sheet.widths or not (sheet.layout is Layout.WORDS or self._water_is_written):
            return
        for number, row in enumerate(self._frame.rows, 1):
            found = sum(column < sheet.widths.get(row, 0) for column in self._frame.columns)
            if found < SIZE:
                raise Malformed("fleet_row_short", row=number, found=found)

    def _check_nothing_spills(self) -> None:
        rows, columns = set(self._frame.rows), set(self._frame.columns)
        own = self._frame.labels
        top, bottom = _reach(rows, [run.line for run in own if run.heading])
        left, right = _reach(columns, [run.line for run in own if not run.heading])
        spilt = [
            (row, column)
            for row, column in self._survey.unexplained
            if (row in rows and left <= column <= right and column not in columns)
            or (column in columns and top <= row <= bottom and row not in rows)
        ]
        if spilt:
            raise self._outside(min(spilt))

    def _outside(self, place: Place) -> Malformed:
        nearest = min(
            CELLS,
            key=lambda cell: sum(
                abs(a - b) for a, b in zip(self._places[cell], place, strict=True)
            ),
        )
        text = quote(self._sheet.written[place])
        return Malformed("fleet_mark_outside", text=text, cell=str(nearest))

    def _unknown_symbol(self, cell: Cell) -> Malformed:
        place = self._places[cell]
        text = quote(self._sheet.written[place])
        if self._sheet.layout is Layout.ADDRESSED:
            return Malformed(
                "fleet_unknown_symbol_at", text=text, cell=str(cell), address=address(place)
            )
        return Malformed("fleet_unknown_symbol", text=text, cell=str(cell))


def _reach(lines: set[int], labels: list[int]) -> tuple[int, int]:
    """The first and last line on which a mark would seem to belong to the board."""
    return min([min(lines) - 1, *labels]), max([max(lines) + 1, *labels])


def faulty_labels(run: Labels, sheet: Sheet) -> Malformed:
    """Build the refusal for labels of which one is missing or repeated."""
    found = " ".join(quote(sheet.cells[place]).upper() for place in run.places[: SIZE + 2])
    if run.heading:
        return Malformed("fleet_column_labels", labels=found)
    return Malformed("fleet_row_labels", labels=found)
