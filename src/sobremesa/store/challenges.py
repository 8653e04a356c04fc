"""The SQL that reads a person's attempts at a game's daily challenges."""

import json
from typing import NamedTuple

import sqlalchemy as sa

from sobremesa.store.schema import results, seats, tables


class Attempt(NamedTuple):
    """A table opened for the challenge of `day`. It has no `outcome` until it is finished."""

    day: str
    code: str
    begun_at: float
    outcome: str | None
    moves: int
    hits: int
    helped: bool


def attempts(connection: sa.Connection, game: str, person: str) -> list[Attempt]:
    """List a person's attempts, oldest first."""
    figures = (results.c[each] for each in ("at", "outcome", "moves", "hits", "hints", "revealed"))
    query = (
        sa.select(tables.c.options, tables.c.code, tables.c.created_at, *figures)
        .select_from(seats.join(tables).outerjoin(results, results.c.code == tables.c.code))
        .where(seats.c.person == person, tables.c.game == game)
        .order_by(tables.c.created_at)
    )
    return [
        Attempt(
            json.loads(row.options)["daily"],
            row.code,
            min(row.created_at, row.at or row.created_at),  # Only `at` follows a corrected clock.
            row.outcome,
            row.moves or 0,
            row.hits or 0,
            bool(row.hints or row.revealed),
        )
        for row in connection.execute(query)
    ]


def name_of(connection: sa.Connection, person: str) -> str | None:
    """Return the name under which a person last played, unless it has been erased."""
    own = sa.select(seats.c.name).join(tables).where(seats.c.person == person)
    name: str | None = connection.scalar(own.order_by(tables.c.created_at.desc()).limit(1))
    return name


def people(connection: sa.Connection, origin: str, prefix: str) -> list[tuple[str, str]]:
    """List the name and id of each named person of a front end whose id has a prefix."""
    query = (
        sa.select(seats.c.name, seats.c.person)
        .join(tables)
        .where(tables.c.origin == origin, seats.c.person.startswith(prefix))
        .where(seats.c.name.is_not(None))
    )
    return [(name, person) for name, person in connection.execute(query.distinct())]
