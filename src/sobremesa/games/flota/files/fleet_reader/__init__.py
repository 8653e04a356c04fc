"""Reads a fleet from a spreadsheet, a web page or a text file, whatever its name says it is.

`formats` turns bytes into sheets of text, and `search` finds the fleet on them.
"""

import stat
from pathlib import Path

from sobremesa.games.flota.files.fleet_reader.formats import sheets_of
from sobremesa.games.flota.files.fleet_reader.limits import MAX_FILE_BYTES, MEGABYTE, Budget
from sobremesa.games.flota.files.fleet_reader.search import first_fleet
from sobremesa.games.flota.fleet import Fleet
from sobremesa.refusals import Malformed, Missing, TooLarge

__all__ = ["MAX_FILE_BYTES", "read_fleet", "read_fleet_file"]


def read_fleet(data: bytes) -> Fleet:
    """Return the fleet in a file's content, or raise a `Refusal` that names the cause."""
    if len(data) > MAX_FILE_BYTES:
        raise TooLarge("fleet_file_too_large", megabytes=MAX_FILE_BYTES // MEGABYTE)
    return first_fleet(sheets_of(data, Budget()))


def read_fleet_file(path: Path) -> Fleet:
    """Return the fleet in the file at `path`, or raise a `Refusal` that names the cause."""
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
    return read_fleet(data)
