"""The SQL that reads the results of finished games."""

from collections.abc import Iterable, Sequence
from typing import Any

import sqlalchemy as sa

from sobremesa.store.schema import ResultRow, results


def tallies(
    connection: sa.Connection, game: str, summed: Iterable[str], counted: Iterable[str]
) -> list[tuple[Any, ...]]:
    """Group a game's lines by name, seat and mode, oldest first.

    After those three come the group's lines, its wins, the sum of each column in `summed`, and how
    often each one in `counted` is not zero.
    """
    keys = (results.c.name, results.c.player, results.c.mode)
    query = sa.select(
        *keys,
        sa.func.count(),
        sa.func.count().filter(results.c.outcome == "won"),
        *(sa.func.sum(results.c[column]) for column in summed),
        *(sa.func.count().filter(sa.cast(results.c[each], sa.Integer) > 0) for each in counted),
    )
    grouped = query.filter_by(game=game).group_by(*keys)
    oldest_first = grouped.order_by(sa.func.min(results.c.at), *keys[1:])
    return list(map(tuple, connection.execute(oldest_first)))


def best(
    connection: sa.Connection, places: int, kind: Sequence[str], by: Sequence[str], **equal: object
) -> list[ResultRow]:
    """Rank some lines, lowest first, apart for each value that the columns of `kind` have."""
    chosen = sa.select(results).filter_by(**equal)
    kinds = chosen.with_only_columns(*(results.c[column] for column in kind)).distinct()
    ranked = chosen.order_by(*(results.c[column] for column in by), results.c.at).limit(places)
    return [
        ResultRow(*row)
        for values in sorted(map(tuple, connection.execute(kinds)))
        for row in connection.execute(ranked.filter_by(**dict(zip(kind, values, strict=True))))
    ]


def lines(connection: sa.Connection, limit: int | None = None, **equal: object) -> list[ResultRow]:
    """List the lines whose columns have the given values, oldest first; the last `limit` only."""
    query = results.select().filter_by(**equal).limit(limit)
    newest_first = query.order_by(results.c.at.desc(), results.c.player.desc())
    return [ResultRow(*row) for row in connection.execute(newest_first)][::-1]
