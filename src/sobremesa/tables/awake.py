"""Keeping the computer and its screens awake: a hall can go a long while without touching it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

LOOK_SECONDS = 15  # Systems wait at least a minute before they dim a screen.


@contextmanager
def awake_while(needed: Callable[[], bool]) -> Iterator[None]:
    """Inside the block, hold off sleep and the screen saver whenever `needed` says so.

    It is asked on a thread, since a desktop can take seconds to answer.
    """
    done = threading.Event()

    def watch() -> None:
        while not done.wait(LOOK_SECONDS):
            if needed():
                from wakepy import keep  # Slow to import.

                with keep.presenting(on_fail="pass"):  # A computer with no desktop has no way.
                    while not done.wait(LOOK_SECONDS) and needed():
                        pass

    watcher = threading.Thread(target=watch, name="awake", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
