"""The SQL that reads the results of finished games."""

from dataclasses import dataclass

import sqlalchemy as sa

from sobremesa.store.rows import ResultRow
from sobremesa.store.schema import results


@dataclass(frozen=True)
class Tally:
    """The sums over one name's lines in one seat and mode. `first_at` is when the first ended."""

    name: str | None
    player: int
    mode: str
    first_at: float
    games: int
    won: int
    moves: int
    hits: int
    hinted: int
    revealed: int
    irregular: int


def tallies(connection: sa.Connection, game: str) -> list[Tally]:
    """Sum a game's lines, oldest name first."""

    def count(condition: sa.ColumnElement[bool]) -> sa.ColumnElement[int]:
        return sa.func.count().filter(condition)

    keys = (results.c.name, results.c.player, results.c.mode)
    query = sa.select(
        *keys,
        sa.func.min(results.c.at).label("first_at"),
        sa.func.count(),
        count(results.c.outcome == "won"),
        sa.func.sum(results.c.moves),
        sa.func.sum(results.c.hits),
        count(results.c.hints > 0),
        count(results.c.revealed),
        count(results.c.irregular),
    )
    grouped = query.where(results.c.game == game).group_by(*keys).order_by("first_at", *keys[1:])
    return [Tally(*row) for row in connection.execute(grouped)]


def best(connection: sa.Connection, game: str, mode: str, places: int) -> list[ResultRow]:
    """Rank the wins without hints, for each size and level: fewest moves, then fewest seconds."""
    won = sa.select(results).filter_by(game=game, mode=mode, outcome="won", hints=0)
    kinds = won.with_only_columns(results.c.size, results.c.level).distinct()
    ranked = won.order_by(results.c.moves, results.c.seconds, results.c.at).limit(places)
    return [
        ResultRow(*row)
        for size, level in sorted(map(tuple, connection.execute(kinds)))
        for row in connection.execute(ranked.filter_by(size=size, level=level))
    ]


def lines(connection: sa.Connection, limit: int | None = None, **equal: object) -> list[ResultRow]:
    """List the lines whose columns have the given values, oldest first; the last `limit` only."""
    query = results.select().filter_by(**equal).limit(limit)
    newest_first = query.order_by(results.c.at.desc(), results.c.player.desc())
    return [ResultRow(*row) for row in connection.execute(newest_first)][::-1]
