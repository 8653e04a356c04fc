"""Questions. A wrong answer gets its reason and the same question again."""

import queue
import sys
import threading
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import TypeVar

from rich.text import Text

from sobremesa.locale import _
from sobremesa.refusals import Malformed, Refusal, StorageFailure
from sobremesa.tables.names import clean_name
from sobremesa.terminal.screen import Screen
from sobremesa.terminal.streams import harmless
from sobremesa.words import explain, player_name

LONGEST_LINE = 4096  # Bytes. The rest of a longer line is dropped.
T = TypeVar("T")

TICK = 0.1  # Seconds between looks at the game while a prompt waits.

_YES_OR_NO = dict.fromkeys(("s", "si", "sí", "y", "yes"), True) | {"n": False, "no": False}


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


def _never() -> bool:
    return False


class Overtaken(Exception):
    """The game moved on while a prompt was waiting for its answer."""


class Prompts:
    """Asks whoever is at the keyboard. A pipe is spared names, pauses and confirmations.

    Attributes:
        interactive: Whether a person is typing.
    """

    def __init__(self, screen: Screen, keyboard: Keyboard) -> None:
        self.interactive = keyboard.interactive
        self._screen, self._keyboard = screen, keyboard

    def answer(
        self, question: str, read: Callable[[str], T], unless: Callable[[], object] = _never
    ) -> T:
        """Ask until `read` takes the answer with no refusal, and return what it makes of it.

        Raises:
            Overtaken: `unless` came true before the answer did.
            EOFError: The input has ended.
        """
        while True:
            self._screen.prompt(question)
            line = self._line(unless)
            try:
                return read(line)
            except StorageFailure:
                raise  # No other answer would do any better.
            except Refusal as refusal:
                self._screen.warn(explain(refusal))

    def menu(self, options: Mapping[str, str], default: str | None = None) -> str:
        """Show options by their keys, and return the key chosen."""
        self.list_options(options)
        return self.choice(options, default)

    def pick(self, options: Mapping[T, str], default: T) -> T:
        """Show options numbered from 1, and return the one chosen."""
        values = list(options)
        numbered = {str(number): label for number, label in enumerate(options.values(), 1)}
        return values[int(self.menu(numbered, str(values.index(default) + 1))) - 1]

    def list_options(self, options: Mapping[str, str]) -> None:
        """Show a menu without asking anything yet."""
        width = max(map(len, options)) + 2
        for key, label in options.items():
            self._screen.show(Text.assemble((f"{key:>{width}}.", "accent"), " ", harmless(label)))

    def choice(self, options: Mapping[str, str], default: str | None = None) -> str:
        """Return the key of one of the options, which can be typed by its key or its label."""
        by_label = {label.upper(): key for key, label in options.items()}

        def read(text: str) -> str:
            return one_of(by_label.get(text.upper(), text or default or ""), options)

        return self.answer(_with_default(_("Elige una opción"), default), read)

    def number(self, question: str, allowed: range, default: int) -> int:
        """Ask for a whole number."""
        asked = _with_default(question, str(default))
        return self.answer(asked, lambda text: number_in(text, allowed) if text else default)

    def name(self, player: int, default: str | None = None) -> str | None:
        """Ask for a player's name; None is a player with none."""
        if not self.interactive:
            return default
        question = _("Nombre del jugador {number}").format(number=player)
        asked = _with_default(question, player_name(player, default))
        return self.answer(asked, lambda text: clean_name(text) or default)

    def confirm(
        self, question: str, *, default: bool = False, unless: Callable[[], object] = _never
    ) -> bool:
        """Ask a yes-or-no question. A pipe is not asked, and is taken to mean what it said."""

        def read(text: str) -> bool:
            if text and text.lower() not in _YES_OR_NO:
                raise Malformed("yes_or_no")
            return _YES_OR_NO.get(text.lower(), default)

        hint = _("[S/n]") if default else _("[s/N]")
        return not self.interactive or self.answer(f"{question} {hint}", read, unless)

    def pause(self, sentence: str | None = None) -> None:
        """Wait for Enter."""
        if self.interactive:
            self.answer(sentence or _("Pulsa Intro para seguir."), str)

    def linger(self, seconds: float) -> None:
        """Give a person a moment to read."""
        if self.interactive:
            time.sleep(seconds)

    def enter_pressed(self) -> bool:
        """Tell, without waiting, whether a person has pressed Enter."""
        return self.interactive and self._keyboard.line(0) is not None

    def _line(self, unless: Callable[[], object]) -> str:
        while not unless():
            if (line := self._keyboard.line(TICK)) is not None:
                if not self.interactive:  # Nothing else echoes a pipe's answers.
                    print(harmless(line)[:40])
                return line
        self._screen.say()
        raise Overtaken


def one_of(text: str, choices: Collection[str]) -> str:
    """Return the choice typed, in either case."""
    if text.upper() not in choices:
        raise Malformed("bad_choice", choices=", ".join(choices))
    return text.upper()


def number_in(text: str, allowed: range) -> int:
    """Return the decimal number typed."""
    if not (text.isascii() and text.isdigit() and int(text) in allowed):
        raise Malformed("bad_number", least=allowed[0], most=allowed[-1])
    return int(text)


def _with_default(question: str, default: str | None) -> str:
    asked = f"{question} [{default}]" if default else question
    return asked if question.endswith("?") else f"{asked}:"
