"""Run by the bundled Python under Wine: it reports on the code that only Windows runs."""

import asyncio
import ctypes
import json
import os
import tempfile
import threading
import time
import webbrowser
from contextlib import closing
from pathlib import Path

from sobremesa import clock
from sobremesa.desktop import launcher
from sobremesa.store.database import Database
from sobremesa.store.open_files import OpenFiles
from sobremesa.tables import awake
from sobremesa.tables.workers import Workers


def priority():
    return ctypes.windll.kernel32.GetPriorityClass(ctypes.c_void_p(-1))


async def priorities():
    with closing(Workers(processes=True)) as workers:
        return [await workers.run(priority), await workers.share(priority, 1, background=True)]


def asked_to_stay_awake():
    """Windows answers each request with the one before, so the release tells what was held."""
    from wakepy.methods import windows

    ask, earlier, asked = windows._call_set_thread_execution_state, [], threading.Event()

    def noting(flags):
        earlier.append(ask(flags))
        asked.set()
        return earlier[-1]

    windows._call_set_thread_execution_state, awake.LOOK_SECONDS = noting, 0.01
    with awake.awake_while(lambda: True):
        asked.wait(60)
    return earlier[-1]


def main():
    folder = Path(tempfile.mkdtemp())
    found = {"priorities": asyncio.run(priorities()), "awake": asked_to_stay_awake()}
    found["clock_agrees"] = abs(clock.now() - time.time()) < 1
    with closing(Database(folder)), closing(OpenFiles(folder)) as files:
        found["files_in_place"] = files.in_place()
    found["left_after_closing"] = [path.name for path in folder.glob("sobremesa.db*")]
    os.environ["SOBREMESA_DATA"], launcher.PATIENCE, webbrowser.open = str(folder), 1, bool
    found["closed_by_itself"] = launcher.main()
    os.write(1, json.dumps(found).encode())


if __name__ == "__main__":
    main()
