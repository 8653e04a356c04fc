"""Lines from standard input, read so that the program can give up waiting for one."""

import queue
import sys
import threading
from contextlib import suppress

LONGEST_LINE = 4096  # Bytes. The rest of a longer line is dropped.


class Keyboard:
    """Reads each line on a thread: Windows cannot wait on a console or a pipe with a timeout.

    Attributes:
        interactive: Whether a person is typing, rather than a pipe or a file.
    """

    def __init__(self) -> None:
        self.interactive = sys.stdin.isatty()
        self._encoding = sys.stdin.encoding
        # Unbuffered: a thread left waiting on the buffer's lock would abort Python's exit.
        self._source = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._reading = False

    def line(self, seconds: float) -> str | None:
        """Return the next line, or None if it is not there in time. Raises EOFError at the end."""
        if not self._reading:
            self._reading = True
            threading.Thread(target=self._read, name="keyboard", daemon=True).start()
        try:
            line = self._lines.get(timeout=seconds)
        except queue.Empty:
            return None
        self._reading = False
        if not line:
            raise EOFError
        return line.decode(self._encoding, "replace").lstrip("\ufeff").strip()

    def _read(self) -> None:
        line = b""
        with suppress(OSError, ValueError):  # A terminal that has hung up is the end of input.
            line = rest = self._source.readline(LONGEST_LINE)
            while len(rest) == LONGEST_LINE and not rest.endswith(b"\n"):
                rest = self._source.readline(LONGEST_LINE)
        self._lines.put(line)
