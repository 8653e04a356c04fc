"""Forgetting a person: their name leaves the data folder and its backups; their games stay."""

import shutil
import unicodedata
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from typing_extensions import TypedDict

from sobremesa import clock
from sobremesa.engine.rules import HOUSE
from sobremesa.refusals import Malformed, StorageFailure
from sobremesa.registry import played_games
from sobremesa.store import backups
from sobremesa.store.database import Database
from sobremesa.store.failures import explained
from sobremesa.store.maintenance import erase_name, known_names, tables_naming
from sobremesa.tables.names import name_key

SIMILAR_LISTED = 8


class Traces(TypedDict):
    """What forgetting a name would erase.

    Attributes:
        spellings: How it is written at its `tables`.
        similar: Names that contain it, accents aside, and that would stay.
        files: Those that hold it, and would be deleted.
        backups: How many copies would be searched for it.
    """

    spellings: list[str]
    tables: int
    similar: list[str]
    files: list[str]
    backups: int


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


def traces(database: Database, name: str) -> Traces:
    """Look for a name, and change nothing."""
    key = _key(name)
    with database.reading() as connection:
        known = sorted(known_names(connection))
        spellings = [each for each in known if name_key(each) == key]
        codes = tables_naming(connection, spellings)
    plain = _unaccented(key)
    similar = [each for each in known if plain in _unaccented(each) and each not in spellings]
    return Traces(
        spellings=spellings,
        tables=len(codes),
        similar=sorted(similar, key=len)[:SIMILAR_LISTED],
        files=list(map(str, _files_with(database.folder, key))),
        backups=len(backups.listed(database.folder)),
    )


def forget(folder: Path, name: str) -> Forgotten:
    """Erase a name, however it was capitalised or spaced. It works beside a running server."""
    key = _key(name)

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
    files = _files_with(folder, key)
    with explained(folder):
        for path in files:
            path.unlink()
    return Forgotten(tables, files, damaged)


def _key(name: str) -> str:
    if not (key := name_key(name)):
        raise Malformed("name_empty")
    return key


def _unaccented(name: str) -> str:
    letters = unicodedata.normalize("NFD", name_key(name))
    return "".join(each for each in letters if not unicodedata.combining(each))


def _files_with(folder: Path, key: str) -> list[Path]:
    with explained(folder):
        saved = (
            each for game in played_games() for each in game.history.saved_texts(folder).items()
        )
        return [path for path, texts in saved if key in map(name_key, texts)]
