"""Forgetting a person: their name leaves the data folder and its backups; their games stay."""

import shutil
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from sobremesa import clock
from sobremesa.engine.rules import HOUSE
from sobremesa.refusals import Malformed, StorageFailure
from sobremesa.registry import all_games
from sobremesa.store import backups
from sobremesa.store.database import Database
from sobremesa.store.failures import explained
from sobremesa.store.maintenance import erase_name
from sobremesa.tables.names import name_key


@dataclass(frozen=True)
class Forgotten:
    """At how many tables the name was, and what was deleted.

    Attributes:
        files: Those that held it.
        damaged: The backups that could not be searched for it.
    """

    tables: int
    files: list[Path]
    damaged: list[Path]


def forget(folder: Path, name: str) -> Forgotten:
    """Erase a name, however it was capitalised or spaced. It works beside a running server."""
    key = name_key(name)
    if not key:
        raise Malformed("name_empty")

    def erase(database: Database) -> int:
        return erase_name(database, lambda found: name_key(found) == key, HOUSE, clock.now())

    damaged = []
    with closing(Database(folder)) as database, explained(folder), backups.workbench(folder):
        tables = erase(database)
        for backup in backups.listed(folder):
            try:
                with closing(Database(backup.path)) as copy:
                    erase(copy)
            except StorageFailure as failure:
                if failure.code != "store_damaged":
                    raise
                shutil.rmtree(backup.path)
                damaged.append(backup.path)
    with explained(folder):
        saved = (each for game in all_games() for each in game.history.saved_texts(folder).items())
        files = [path for path, texts in saved if key in map(name_key, texts)]
        for path in files:
            path.unlink()
    return Forgotten(tables, files, damaged)
