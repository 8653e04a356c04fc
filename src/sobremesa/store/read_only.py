"""Opening a data folder only to read it, also when nothing can be written there."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from sobremesa.refusals import StorageFailure
from sobremesa.store.copying import copy_files
from sobremesa.store.failures import explained, in_copy_of
from sobremesa.store.folder import DATABASE

T = TypeVar("T")


@contextmanager
def only_to_read(folder: Path, opener: Callable[[Path], AbstractContextManager[T]]) -> Iterator[T]:
    """Open a folder, or else a passing copy, where its log can be replayed and its format updated.

    A folder with no database reads as empty, and is not given one.
    """
    with ExitStack() as stack:
        with explained(folder):
            present = (folder / DATABASE).exists()
        opened = None
        try:
            opened = stack.enter_context(opener(folder)) if present else None
        except StorageFailure as failure:
            if failure.code not in ("store_read_only", "disk_full"):
                raise
        if opened is None:
            copy = Path(stack.enter_context(TemporaryDirectory(prefix="sobremesa-")))
            if present:
                copy_files(folder, copy)
            with in_copy_of(folder):
                opened = stack.enter_context(opener(copy))
        yield opened
