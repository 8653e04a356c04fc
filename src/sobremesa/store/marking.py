"""The SQL of sheets: each person's work at the tables that one parent has opened."""

import json
from typing import Any

import sqlalchemy as sa

from sobremesa.store.schema import SheetRow, TableRow, sheets, tables

_OF_CHILDREN = sa.select(sheets).join(tables).where(tables.c.parent == sa.bindparam("parent"))


def keep(connection: sa.Connection, sheet: SheetRow) -> None:
    """Write a sheet, in place of what it said before."""
    row = sheet._asdict()
    connection.execute(
        sheets.delete().filter_by(**{k.name: row[k.name] for k in sheets.primary_key})
    )
    connection.execute(sheets.insert(), row)


def latest(child: TableRow, person: str, connection: sa.Connection) -> Any:
    """Return somebody's latest work at a table of the same game and parent, if there is any."""
    own = _OF_CHILDREN.where(tables.c.game == child.game, sheets.c.person == person)
    found = connection.execute(own.order_by(sheets.c.at.desc()), {"parent": child.parent}).first()
    return json.loads(found.work) if found else None


def of_children(connection: sa.Connection, parent: str) -> list[SheetRow]:
    """List the sheets of all the tables that one has opened, oldest first."""
    found = connection.execute(_OF_CHILDREN.order_by(sheets.c.at), {"parent": parent})
    return [SheetRow(*row) for row in found]
