"""The SQL that stores and loads tables: their rows, logs and seats."""

from collections.abc import Collection
from dataclasses import fields
from typing import Any

import sqlalchemy as sa

from sobremesa.store import marking
from sobremesa.store.schema import (
    Change,
    Checkpoint,
    Entry,
    Seat,
    Stored,
    TableRow,
    attendance,
    checkpoints,
    log,
    metadata,
    results,
    seats,
    tables,
)
from sobremesa.store.totals import kept_in_step

# The two statements of every move are built once.
_APPEND = log.insert()
_ADVANCE = tables.update().where(tables.c.code == sa.bindparam("which"))
_ADVANCING = ("moved_at", "seq", "status", "keeper", "timed")
_CODES_A_STATEMENT = 5000  # SQLite takes 32,766 parameters.


def save(change: Change, connection: sa.Connection) -> None:
    """Write a change. The log's key, (table, seq), fails it if another writer got there first."""
    row, code = change.row, change.row.code
    if change.entries[0].seq == 1:
        connection.execute(tables.insert(), vars(row))
    else:
        connection.execute(_ADVANCE, {"which": code} | {f: getattr(row, f) for f in _ADVANCING})
    connection.execute(_APPEND, [{"code": code, **vars(entry)} for entry in change.entries])
    for checkpoint in change.checkpoints:
        connection.execute(checkpoints.insert(), {"code": code, **vars(checkpoint)})
    if change.seats:
        emptied = seats.c.player.in_(change.seats)
        connection.execute(seats.delete().where(seats.c.code == code, emptied))
    if taken := [{"code": code, **vars(seat)} for seat in change.seats.values() if seat]:
        connection.execute(seats.insert(), taken)
    for number, lines in change.results.items():
        of_round = (results.c.code == code) & (results.c.round == number)
        with kept_in_step(connection, of_round):
            connection.execute(results.delete().where(of_round))
            if lines:
                connection.execute(results.insert(), [vars(line) for line in lines])
    for number, present in change.attendance.items():
        listed = attendance.c.player.in_([seat.player for seat in present])
        connection.execute(attendance.delete().filter_by(code=code, round=number).where(listed))
        people = [{"player": s.player, "person": s.person, "name": s.name} for s in present]
        connection.execute(attendance.insert().values(code=code, round=number), people)
    for sheet in change.sheets:
        marking.keep(connection, sheet)
    for person, name in change.corrected.items():
        _correct(connection, _with_children(connection, [code]), person, name)
    for child in change.opened:
        save(child, connection)


def _correct(connection: sa.Connection, codes: list[str], person: str, name: str | None) -> None:
    theirs = attendance.c.code.in_(codes) & (attendance.c.person == person)
    played = sa.select(attendance.c.code, attendance.c.round, attendance.c.player).where(theirs)
    line = sa.tuple_(results.c.code, results.c.round, results.c.player)
    own = results.c.code.in_(codes) & line.in_(played)
    with kept_in_step(connection, own):
        connection.execute(results.update().where(own).values(name=name))
    connection.execute(attendance.update().where(theirs).values(name=name))
    seated = seats.c.code.in_(codes) & (seats.c.person == person)
    connection.execute(seats.update().where(seated).values(name=name))


def _with_children(connection: sa.Connection, codes: list[str]) -> list[str]:
    return [*codes, *connection.scalars(sa.select(tables.c.code).where(tables.c.parent.in_(codes)))]


def delete_tables(codes: Collection[str], connection: sa.Connection) -> None:
    """Delete tables whole, and those that they opened: every row, and their part in the totals."""
    every = list(codes)
    for start in range(0, len(every), _CODES_A_STATEMENT):
        some = _with_children(connection, every[start : start + _CODES_A_STATEMENT])
        with kept_in_step(connection, results.c.code.in_(some)):
            for place in reversed(metadata.sorted_tables):
                if "code" in place.c:
                    connection.execute(place.delete().where(place.c.code.in_(some)))


def load(connection: sa.Connection, code: str, number: int | None = None) -> Stored | None:
    """Read a table as far back as its last checkpoint, or the stretch that holds a round."""
    row = connection.execute(tables.select().filter_by(code=code)).first()
    if row is None:
        return None
    marks = _rows(checkpoints, Checkpoint, code).limit(1)
    entries = _rows(log, Entry, code).order_by(log.c.seq)
    if number is not None:
        later = marks.where(checkpoints.c.round > number).order_by(checkpoints.c.round)
        if end := connection.execute(later).first():
            entries = entries.where(log.c.seq <= end.seq)
        marks = marks.where(checkpoints.c.round <= number)
    start = connection.execute(marks.order_by(checkpoints.c.round.desc())).first()
    entries = entries.where(log.c.seq > (start.seq if start else 0))
    return Stored(
        TableRow(*row),
        Checkpoint(*start) if start else None,
        [Entry(*entry) for entry in connection.execute(entries)],
        [Seat(*seat) for seat in connection.execute(_rows(seats, Seat, code))],
    )


def _rows(place: sa.Table, shape: type[Any], code: str) -> sa.Select[*tuple[Any, ...]]:
    return sa.select(*(place.c[field.name] for field in fields(shape))).where(place.c.code == code)


def digests(connection: sa.Connection, move_id: str) -> dict[str, str]:
    """Look a move up by its id, which is tied to a token and so to one table."""
    digest = connection.scalar(sa.select(log.c.digest).filter_by(move_id=move_id))
    return {move_id: digest} if digest else {}


def positions(connection: sa.Connection, codes: Collection[str]) -> dict[str, int]:
    """Return the last stored `seq` of some tables."""
    query = sa.select(tables.c.code, tables.c.seq).where(tables.c.code.in_(codes))
    return {row.code: row.seq for row in connection.execute(query)}


def code_for_key(connection: sa.Connection, key_hash: str) -> str | None:
    """Find the table that was opened with a key."""
    code: str | None = connection.scalar(sa.select(tables.c.code).filter_by(key_hash=key_hash))
    return code


def timed_codes(connection: sa.Connection, origin: str) -> list[str]:
    """List a front end's tables at which the house has a move to make."""
    return list(connection.scalars(sa.select(tables.c.code).filter_by(timed=True, origin=origin)))


def unplayed_codes(connection: sa.Connection) -> list[str]:
    """List the tables at which no seat has made a move. A child goes only with its parent."""
    moved = sa.exists().where(log.c.code == tables.c.code, log.c.seat >= 0)
    return list(connection.scalars(sa.select(tables.c.code).where(~moved).filter_by(parent=None)))


def listing(
    connection: sa.Connection, limit: int | None = None, skip: int = 0, **equal: str | None
) -> list[TableRow]:
    """List the tables whose columns have the given values, the last one played first."""
    query = tables.select().filter_by(**equal).order_by(tables.c.moved_at.desc())
    return [TableRow(*row) for row in connection.execute(query.limit(limit).offset(skip))]


def names(connection: sa.Connection, code: str, limit: int) -> list[str]:
    """List the first names at a table."""
    named = sa.select(seats.c.name).filter_by(code=code).where(seats.c.name.is_not(None))
    return list(connection.scalars(named.order_by(seats.c.player).limit(limit)))


def unheld_names(connection: sa.Connection, parent: str) -> list[tuple[str, str]]:
    """List the code and name of each named seat with no device, at the tables that one opened."""
    query = sa.select(seats.c.code, seats.c.name).join(tables).where(tables.c.parent == parent)
    unheld = query.where(seats.c.token_hash.is_(None), seats.c.name.is_not(None))
    return [(code, name) for code, name in connection.execute(unheld)]


def names_in_round(connection: sa.Connection, code: str, number: int) -> dict[int, str]:
    """Return the name of whoever had each number when a round ended."""
    query = sa.select(attendance.c.player, attendance.c.name).filter_by(code=code, round=number)
    return {player: name for player, name in connection.execute(query) if name}


def last_finished_round(connection: sa.Connection, code: str) -> int | None:
    """Return the number of a table's last round that left results."""
    number: int | None = connection.scalar(
        sa.select(sa.func.max(results.c.round)).filter_by(code=code)
    )
    return number
