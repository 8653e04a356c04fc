"""Forgetting a person: their name leaves the data folder, and their games stay without it."""

import io
import time
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import xlrd

from sobremesa.engine.rules import HOUSE
from sobremesa.refusals import Malformed
from sobremesa.store.database import Database
from sobremesa.store.failures import explained
from sobremesa.store.maintenance import erase_name
from sobremesa.tables.names import name_key


@dataclass(frozen=True)
class Forgotten:
    """At how many tables the name was, and the workbooks deleted for holding it."""

    tables: int
    workbooks: list[Path]


def forget(folder: Path, name: str) -> Forgotten:
    """Erase a name, however it was capitalised or spaced. It works beside a running server."""
    key = name_key(name)
    if not key:
        raise Malformed("name_empty")
    with closing(Database(folder)) as database:
        tables = erase_name(database, lambda found: name_key(found) == key, HOUSE, time.time())
    with explained(folder):
        # The terminal saves Salida.xls here when the current folder will not take it.
        workbooks = [path for path in sorted(folder.glob("Salida*.xls")) if key in _texts(path)]
        for path in workbooks:
            path.unlink()
    return Forgotten(tables, workbooks)


def _texts(workbook: Path) -> set[str]:
    try:
        sheets = xlrd.open_workbook(file_contents=workbook.read_bytes(), logfile=io.StringIO())
    except xlrd.XLRDError:  # Not one that Sobremesa wrote.
        return set()
    return {name_key(str(cell.value)) for sheet in sheets for row in sheet for cell in row}
