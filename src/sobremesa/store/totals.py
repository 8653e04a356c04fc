"""The running totals of the results, kept in step so that statistics never read them all."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.sqlite import insert

from sobremesa.engine.rules import HOST
from sobremesa.store.schema import COUNTED, SUMMED, results, totals

Lines = sa.ColumnElement[bool]  # A condition on `results`.

_line, _other = results.c, results.alias("other").c
_earlier = sa.exists().where(
    _other.code == _line.code, _other.round == _line.round, _other.player < _line.player
)
_by_seat = _line.name.is_(None) | (_line.player == HOST)
_KEY: dict[str, sa.ColumnElement[Any]] = {
    "game": _line.game,
    "mode": _line.mode,
    "name": sa.func.coalesce(_line.name, ""),
    "seat": sa.case((_by_seat, _line.player), else_=1),
}
_COUNTS: dict[str, sa.ColumnElement[Any]] = {
    "games": sa.true(),
    "won": _line.outcome == "won",
    "rounds": ~_earlier,
    "rounds_won": (_line.outcome == "won") & ~_earlier.where(_other.outcome == "won"),
    **{column: _line[column] for column in SUMMED},
    **{column: sa.cast(_line[column], sa.Integer) > 0 for column in COUNTED},
}


@contextmanager
def kept_in_step(connection: sa.Connection, lines: Lines) -> Iterator[None]:
    """Let the block change some results. Every write to `results` goes inside one of these.

    `lines` must pick out every line that changes, both before and after; and whole rounds, if the
    block adds or deletes lines or changes their outcome.
    """
    if _add(connection, lines, -1):
        _let_go(connection, lines)
    yield
    _add(connection, lines, 1)


def _add(connection: sa.Connection, lines: Lines, sign: int) -> int:
    """Add some lines to their totals, or subtract them; return how many there were."""
    columns, select, merged = _parts(sign)
    adding = insert(totals).from_select(columns, select.where(lines))
    merging = adding.on_conflict_do_update(index_elements=_KEY, set_=merged)
    return connection.execute(merging).rowcount


@cache
def _parts(sign: int) -> tuple[list[str], sa.Select[Any], dict[str, Any]]:
    """Build, once, the total of a single line and how it merges with the one that is stored."""
    counts = {name: sa.cast(count, sa.Integer) * sign for name, count in _COUNTS.items()}
    row = _KEY | counts | {"first_at": _line.at, "first_player": _line.player}
    new, old, first = insert(totals).excluded, totals.c, ("first_at", "first_player")
    older = sa.tuple_(*(new[name] for name in first)) < sa.tuple_(*(old[name] for name in first))
    merged = {name: old[name] + new[name] for name in counts} | {
        name: sa.case((older, new[name]), else_=old[name]) for name in first
    }
    return list(row), sa.select(*row.values()), merged


def _let_go(connection: sa.Connection, lines: Lines) -> None:
    """Drop the totals that had only these lines; give those that began with one a new first."""
    key = [totals.c[name] for name in _KEY]
    theirs = sa.select(*_KEY.values(), _line.at).where(lines)
    began = sa.tuple_(*key, totals.c.first_at).in_(theirs)
    connection.execute(totals.delete().where(began, totals.c.games == 0))
    same = (totals.c[name] == value for name, value in _KEY.items())
    rest = sa.select(results).where(*same, _line.at >= totals.c.first_at, ~lines)
    following = rest.order_by(_line.at, _line.player).limit(1).correlate(totals)
    first = {
        f"first_{name}": following.with_only_columns(_line[name]).scalar_subquery()
        for name in ("at", "player")
    }
    connection.execute(totals.update().where(began).values(first))
