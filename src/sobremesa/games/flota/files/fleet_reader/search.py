"""Finds the fleets in a file, or the refusal that best says what is wrong with the first."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from sobremesa.games.flota.board import SIZE
from sobremesa.games.flota.files.fleet_reader.grid import Grid, faulty_labels
from sobremesa.games.flota.files.fleet_reader.packed import unpackings
from sobremesa.games.flota.files.fleet_reader.placing import frames
from sobremesa.games.flota.files.fleet_reader.sheet import Sheet
from sobremesa.games.flota.files.fleet_reader.ship_list import FEW_SHIPS, ShipList
from sobremesa.games.flota.files.fleet_reader.survey import Survey
from sobremesa.games.flota.fleet import Fleet
from sobremesa.refusals import Malformed, Refusal

_MARKS_PER_SHIP = 4  # What a listed ship weighs against a drawing: `1BH3` has four parts.


class _Finding(NamedTuple):
    """What one way of reading a sheet gave."""

    outcome: Fleet | Malformed
    sure: bool
    """Whether this is surely the fleet that the file is about, sound or not."""
    marks: int
    """How many marks it rests on."""
    board: Grid | None = None
    """Where a fleet was drawn."""


def fleets(sheets: Iterator[Sheet]) -> Iterator[tuple[Fleet, Sheet]]:
    """Yield the fleet on the first sheet that holds one and then, if asked, those after it.

    A faulty first fleet is refused, not passed over: playing the next would be a silent swap.
    What comes after it can refuse nothing.
    """
    findings = []
    for sheet in sheets:
        finding = _examine(sheet)
        findings.append((finding, sheet))
        if finding.sure:
            break
    if not any(finding.marks or finding.sure for finding, _sheet in findings):
        raise Malformed("fleet_not_found")
    finding, sheet = max(findings, key=lambda pair: _weight(pair[0]))
    if isinstance(finding.outcome, Malformed):
        raise finding.outcome
    yield finding.outcome, sheet
    beside = [replace(finding.board.surroundings(), name=sheet.name)] if finding.board else []
    with suppress(Refusal):
        for later in chain(beside, sheets):
            other = _examine(later)
            if other.sure and isinstance(other.outcome, Fleet):
                yield other.outcome, later


def _weight(finding: _Finding) -> tuple[bool, int, bool]:
    return finding.sure, finding.marks, isinstance(finding.outcome, Fleet)


def _examine(sheet: Sheet) -> _Finding:
    findings = []
    for finding in _findings(sheet):
        if finding.sure and isinstance(finding.outcome, Fleet):
            return finding
        findings.append(finding)
    return max(findings, key=_weight)


def _findings(sheet: Sheet) -> Iterator[_Finding]:
    sure = False
    for reading in chain([sheet], unpackings(sheet)):
        finding = _drawn(Survey(reading))
        sure = sure or finding.sure
        yield finding
    if not sure:
        yield _listed(ShipList(sheet))


def _drawn(survey: Survey) -> _Finding:
    marks = len(survey.unexplained)
    sure = False
    try:
        for frame in frames(survey):
            grid = Grid(survey, frame)
            sure = grid.convincing
            if fleet := grid.fleet():
                return _Finding(fleet, sure or len(fleet) > FEW_SHIPS, marks, grid)
    except Malformed as refusal:
        if refusal.code in ("fleet_position_unknown", "fleet_board_size"):
            faulty = next((run for run in survey.labels if run.faulty), None)
            sure = refusal.code == "fleet_board_size" and abs(marks - SIZE**2) <= 3 * SIZE
            if faulty:
                return _Finding(faulty_labels(faulty, survey.sheet), sure, marks)
        return _Finding(refusal, sure, marks)
    return _Finding(Malformed("fleet_without_ships"), False, max(marks, 1))


def _listed(ships: ShipList) -> _Finding:
    sure, marks = len(ships.named) > FEW_SHIPS, len(ships.named) * _MARKS_PER_SHIP
    try:
        return _Finding(ships.fleet() or Malformed("fleet_not_found"), sure, marks)
    except Malformed as refusal:
        return _Finding(refusal, sure, max(marks, max(len(ships.garbled), 1) * _MARKS_PER_SHIP))
