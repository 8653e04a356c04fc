"""The SQL that reads the results of finished games."""

from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa

from sobremesa.store.schema import TOTALLED, ResultRow, results, totals


def tallies(connection: sa.Connection, game: str) -> list[tuple[Any, ...]]:
    """List a game's totals, oldest first: name, seat, mode, then the columns of `TOTALLED`."""
    query = sa.select(*(totals.c[column] for column in ("name", "seat", "mode", *TOTALLED)))
    oldest_first = query.order_by("first_at", "first_player", "mode", "name")
    return list(map(tuple, connection.execute(oldest_first.filter_by(game=game))))


def best(
    connection: sa.Connection, places: int, kind: Sequence[str], by: Sequence[str], **equal: object
) -> list[ResultRow]:
    """Rank some lines, lowest first, apart for each value that the columns of `kind` have."""
    ranked = (
        results.select().order_by(*(results.c[column] for column in by), results.c.at).limit(places)
    )
    return [
        ResultRow(*row)
        for values in _kinds(connection, kind, equal)
        for row in connection.execute(ranked.filter_by(**values))
    ]


def _kinds(
    connection: sa.Connection, columns: Sequence[str], equal: dict[str, object]
) -> Iterator[dict[str, object]]:
    """Step through the values of some columns, in order. `DISTINCT` would read every line."""
    if not columns:
        yield equal
        return
    column = results.c[columns[0]]
    lowest = sa.select(column).filter_by(**equal).order_by(column).limit(1)
    value = connection.scalar(lowest)
    while value is not None:
        yield from _kinds(connection, columns[1:], equal | {column.name: value})
        value = connection.scalar(lowest.where(column > value))


def lines(connection: sa.Connection, limit: int | None = None, **equal: object) -> list[ResultRow]:
    """List the lines whose columns have the given values, oldest first; the last `limit` only."""
    query = results.select().filter_by(**equal).limit(limit)
    newest_first = query.order_by(results.c.at.desc(), results.c.player.desc())
    return [ResultRow(*row) for row in connection.execute(newest_first)][::-1]
