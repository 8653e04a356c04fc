"""A group's gradebook, worked out from the sheets of the tables that it has opened.

A column is one date's lessons, or its practice. A mark is the share of right answers, out of 10.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence

import orjson
from sqlalchemy import Connection
from typing_extensions import TypedDict

from sobremesa.bases.sheets import Diagnosis, Kind, Sheet, diagnose, totals
from sobremesa.bases.words import SLIPS, direction_name
from sobremesa.engine.rules import HOST
from sobremesa.files.csv_out import Value, spreadsheet_csv
from sobremesa.games.group.words import KINDS
from sobremesa.locale import _
from sobremesa.store import marking
from sobremesa.tables.history import local_time
from sobremesa.tables.names import name_key
from sobremesa.tables.snapshot import Snapshot
from sobremesa.words import player_name

_Day = tuple[str, Kind]  # An ISO date, and what was done on it.

# What a spreadsheet would turn into a number, a date or a truth value: `007`, `3-4`, `Julio 2`.
_NO_LONGER_TEXT = re.compile(
    r"[\d.,($€].*|verdadero|falso|true|false|(enero|febrero|marzo|abril|mayo|junio|julio|agosto"
    r"|septiembre|octubre|noviembre|diciembre|mar|april|may|june|august)[ ./-]*\d+",
    re.IGNORECASE,
)


class Cell(TypedDict):
    """A pupil's day."""

    mark: float
    right: int
    asked: int


class Column(TypedDict):
    """A day, with the `mean` of its marks. `key` names it to the move `leave_out`."""

    key: str
    date: str
    kind: Kind
    left_out: bool
    mean: float | None


class Outlook(Diagnosis):
    """What the days that count add up to."""

    mean: float | None


class Row(Outlook):
    """A pupil, with a cell for each column: null if they answered nothing that day."""

    player: int
    name: str
    level: int | None
    cells: list[Cell | None]


class Gradebook(TypedDict):
    """The columns, oldest first; the pupils, by name; and the class as a whole."""

    columns: list[Column]
    rows: list[Row]
    overall: Outlook


class Term:
    """The sheets of a group's present members, by member and day."""

    def __init__(self, group: Snapshot, connection: Connection) -> None:
        self._group = group
        members = {seat.person: p for p, seat in group.seats.items() if p != HOST}
        self._sheets: dict[tuple[int, _Day], list[Sheet]] = defaultdict(list)
        dates: dict[tuple[str, int], str] = {}  # A round has one, even if it passes midnight.
        for row in marking.of_children(connection, group.row.code):
            if row.person in members:
                if (heat := (row.code, row.round)) not in dates:
                    dates[heat] = local_time(row.at).date().isoformat()
                sheet: Sheet = orjson.loads(row.work)
                self._sheets[members[row.person], (dates[heat], sheet["kind"])].append(sheet)
        self._days = list(dict.fromkeys(day for _player, day in self._sheets))
        self._counted = [day for day in self._days if _key(day) not in group.state.left_out]

    @property
    def work(self) -> list[Sheet]:
        """Every sheet that counts, oldest first."""
        members = self._group.state.members
        return [s for day in self._counted for player in members for s in self._of(player, day)]

    def gradebook(self) -> Gradebook:
        """Work out every mark."""
        rows = sorted(map(self._row, self._group.state.members), key=_alphabetical)
        columns = [
            Column(
                key=_key(day),
                date=day[0],
                kind=day[1],
                left_out=day not in self._counted,
                mean=_mean(cell["mark"] for row in rows if (cell := row["cells"][index])),
            )
            for index, day in enumerate(self._days)
        ]
        mean = _mean(row["mean"] for row in rows if row["mean"] is not None)
        return {"columns": columns, "rows": rows, "overall": {**diagnose(self.work), "mean": mean}}

    def _of(self, player: int, day: _Day) -> list[Sheet]:
        return self._sheets.get((player, day), [])

    def _row(self, player: int) -> Row:
        cells = {day: _cell(self._of(player, day)) for day in self._days}
        levels = [s["level"] for day in self._days for s in self._of(player, day) if "level" in s]
        name = player_name(player, self._group.name(player))
        return {
            **diagnose([sheet for day in self._counted for sheet in self._of(player, day)]),
            "mean": _mean(cell["mark"] for day in self._counted if (cell := cells[day])),
            "player": player,
            "name": f"{name} ({player})" if player in self._group.view(HOST)["namesakes"] else name,
            "level": levels[-1] if levels else None,
            "cells": list(cells.values()),
        }


def gradebook_csv(book: Gradebook) -> bytes:
    """Write a line for each pupil, with the days that count."""
    counted = {i: column for i, column in enumerate(book["columns"]) if not column["left_out"]}
    days = (f"{column['date']} {_(KINDS[column['kind']])}" for column in counted.values())
    last = (_("Media"), _("Nivel"), _("Conversión más floja"), _("Error más repetido"))

    def line(row: Row) -> list[Value]:
        weakest = [direction_name(w["from_base"], w["to_base"]) for w in row["weakest"]]
        slips = [_(SLIPS[each["slip"]]) for each in row["slips"] if each["slip"]]
        return [
            f"'{row['name']}" if _NO_LONGER_TEXT.fullmatch(row["name"]) else row["name"],
            *(cell["mark"] if (cell := row["cells"][index]) else "" for index in counted),
            "" if row["mean"] is None else row["mean"],
            row["level"] or "",
            *(texts[0] if texts else "" for texts in (weakest, slips)),
        ]

    return spreadsheet_csv([_("Alumno"), *days, *last], map(line, book["rows"]))


def _key(day: _Day) -> str:
    return " ".join(day)


def _cell(sheets: Sequence[Sheet]) -> Cell | None:
    right, asked = totals(sheets)
    return Cell(mark=_rounded(100 * right, asked), right=right, asked=asked) if asked else None


def _mean(marks: Iterable[float]) -> float | None:
    """Average marks as they are shown, so that a teacher's own sum agrees."""
    tenths = [round(10 * mark) for mark in marks]
    return _rounded(sum(tenths), len(tenths)) if tenths else None


def _rounded(tenths: int, among: int) -> float:
    """Divide, to one decimal. A half goes up, as on paper: 6.25 is 6.3."""
    return (2 * tenths + among) // (2 * among) / 10


def _alphabetical(row: Row) -> str:
    """Sort as a Spanish class list does: accents aside, and with ñ after n."""
    letters = unicodedata.normalize("NFD", name_key(row["name"]).replace("ñ", "n~"))
    return "".join(each for each in letters if not unicodedata.combining(each))
