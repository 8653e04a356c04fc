"""Reads a fleet from a spreadsheet, a web page or a text file, whatever its name says it is.

`formats` turns bytes into sheets of text, and `search` finds the fleet on them.
"""

import stat
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sobremesa.games.flota.files.fleet_reader.formats import sheets_of
from sobremesa.games.flota.files.fleet_reader.limits import MAX_FILE_BYTES, MEGABYTE, Budget
from sobremesa.games.flota.files.fleet_reader.search import fleets
from sobremesa.games.flota.files.fleet_reader.sheet import Sheet, quote
from sobremesa.games.flota.fleet import Fleet
from sobremesa.locale import _
from sobremesa.refusals import Malformed, Missing, TooLarge

__all__ = [
    "MAX_FILE_BYTES",
    "Reading",
    "find_fleet",
    "find_fleet_file",
    "read_fleet",
    "read_fleet_file",
]

_LONGEST_TAB = 31


@dataclass(frozen=True)
class Reading:
    """A file's fleet and, if the file holds others, a sentence that says which one this is."""

    fleet: Fleet
    note: str | None = None


def find_fleet(data: bytes) -> Reading:
    """Do as `read_fleet` does, and look on for another fleet with what is left of the limits."""
    found = fleets(_sheets(data))
    fleet, sheet = next(found)
    other = next((place for another, place in found if another != fleet), None)
    if other is None:
        return Reading(fleet)
    if sheet.name and other.name != sheet.name:
        note = _("El archivo tiene más de una flota. He leído la de la hoja «{sheet}».")
        return Reading(fleet, note.format(sheet=quote(sheet.name, _LONGEST_TAB)))
    return Reading(fleet, _("El archivo tiene más de una flota. He leído el primer tablero."))


def find_fleet_file(path: Path) -> Reading:
    """Do as `find_fleet` does, with the file at `path`."""
    return find_fleet(_content(path))


def read_fleet(data: bytes) -> Fleet:
    """Return the fleet in a file's content, or raise a `Refusal` that names the cause."""
    fleet, _sheet = next(fleets(_sheets(data)))
    return fleet


def read_fleet_file(path: Path) -> Fleet:
    """Return the fleet in the file at `path`, or raise a `Refusal` that names the cause."""
    return read_fleet(_content(path))


def _sheets(data: bytes) -> Iterator[Sheet]:
    if len(data) > MAX_FILE_BYTES:
        raise TooLarge("fleet_file_too_large", megabytes=MAX_FILE_BYTES // MEGABYTE)
    return sheets_of(data, Budget())


def _content(path: Path) -> bytes:
    try:
        mode = path.stat().st_mode
        if stat.S_ISREG(mode):  # Opening a pipe or a device could wait for ever.
            with path.open("rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise Missing("file_missing", path=str(path)) from error
    except OSError as error:
        raise Malformed("fleet_file_unreadable", path=str(path)) from error
    if stat.S_ISDIR(mode):
        raise Malformed("fleet_file_is_folder", path=str(path))
    if not stat.S_ISREG(mode):
        raise Malformed("fleet_file_unreadable", path=str(path))
    return data
