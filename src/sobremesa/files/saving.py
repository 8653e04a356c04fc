"""Saves a file whole or not at all, and somewhere else if its place is taken."""

import os
import secrets
import shutil
import stat
from contextlib import suppress
from itertools import count
from pathlib import Path

from sobremesa.refusals import StorageFailure


def save(data: bytes, path: Path, fallback: Path) -> Path:
    """Replace `path` with `data`, and return where the data ended up.

    If `path` cannot be replaced (it is open in Excel, or read-only), the data takes a free name
    beside it, such as `NAME-2.xls`; failing that, a free name in the folder `fallback`.
    """
    with suppress(OSError):
        _replace(data, path)
        return path
    with suppress(OSError):
        return _add(data, path.parent, path)
    try:
        fallback.mkdir(parents=True, exist_ok=True)
        return _add(data, fallback, path)
    except OSError as error:
        raise StorageFailure("file_not_saved", path=str(path), fallback=str(fallback)) from error


def _replace(data: bytes, path: Path) -> None:
    target = Path(os.path.realpath(path))  # A link keeps pointing at the file.
    if target.exists() and not _writable(target):
        raise PermissionError(path)  # Renaming over it would ignore that it is read-only.
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _writable(path: Path) -> bool:
    marked_writable = bool(path.stat().st_mode & stat.S_IWUSR)  # `access` lets root write anything.
    return path.is_file() and marked_writable and os.access(path, os.W_OK)


def _add(data: bytes, folder: Path, like: Path) -> Path:
    """Save under the first free name in a folder, overwriting nothing."""
    numbers = count(2)
    path = folder / like.name
    while True:
        try:
            path.touch(exist_ok=False)  # Claims the name, against another game that is ending.
            break
        except FileExistsError:
            path = folder / f"{like.stem}-{next(numbers)}{like.suffix}"
    try:
        _replace(data, path)
    except BaseException:
        path.unlink(missing_ok=True)
        raise
    return path
