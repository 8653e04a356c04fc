"""The process in which one bot runs. It is a script that imports nothing of Sobremesa's.

It reads lines of JSON: the bot's text and terms; then a seed, which begins a game, or the turn that
its last move made. It answers each with `[kind, detail, line, column, line that printed]`.
"""

import builtins
import faulthandler
import io
import json
import os
import random
import sys
import traceback
from collections.abc import Callable
from types import FrameType, ModuleType
from typing import Any, NoReturn

FILE = "<bot>"  # What its code is called, whatever letters its path has.
_LONGEST = 200

Reply = tuple[str, str, int | None, int | None]


class _ReadsInput(BaseException):
    """Nobody is at the keyboard. It is no `Exception`, or a bot's loop might ask for ever."""


class _Keyboard(io.StringIO):
    def read(self, *_arguments: object) -> NoReturn:
        raise _ReadsInput

    readline = readlines = __next__ = read


class _Screen(io.TextIOWrapper):
    """Swallows what is printed, and notes the line that did it first."""

    line: int | None = None

    def write(self, text: str) -> int:
        if self.line is None:
            self.line = _own_line(traceback.extract_stack())
        return len(text)


class _Bot:
    """A bot's function, and the game that it is in."""

    def __init__(self, terms: dict[str, Any]) -> None:
        self._terms = terms
        self._play: Callable[..., object] = print
        self._history: list[tuple[object, ...]] = []
        self._frame: FrameType | None = None

    def load(self) -> Reply:
        sys.modules["bot"] = module = ModuleType("bot")
        module.__file__ = self._terms["path"]
        sys.path.append(os.path.dirname(self._terms["path"]))  # noqa: PTH120 - pathlib loads slowly
        _seed(self._terms["seed"])
        exec(compile(self._terms["source"], FILE, "exec"), vars(module))
        play = getattr(module, "jugar", None) or getattr(module, "play", None)
        if not callable(play):
            return "no_function", "", None, None
        self._play = play
        return "ready", "", None, None

    def move(self, news: str | list[object]) -> Reply:
        if isinstance(news, str):
            _seed(news)
            self._history = []
        else:
            self._history.append(tuple(news))
        arguments = [*self._terms["arguments"], self._history.copy()]
        sys.setprofile(self._catch_frame)
        move = self._play(*arguments)
        sys.setprofile(None)
        own = self._frame and self._frame.f_code.co_filename == FILE
        line = self._frame.f_lineno if self._frame and own else None
        if isinstance(move, str):
            return "move", move[:_LONGEST], line, None
        return "nothing" if move is None else "not_text", repr(move)[:_LONGEST], line, None

    def _catch_frame(self, frame: FrameType, *_event: object) -> None:
        """Keep the function's frame: once it has returned, that says from which line."""
        self._frame = frame
        sys.setprofile(None)


def _seed(text: str) -> None:
    random.seed(text)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(random.getrandbits(32))


def _own_line(stack: traceback.StackSummary) -> int | None:
    return next((each.lineno for each in reversed(stack) if each.filename == FILE), None)


def _attempt(step: Callable[..., Reply], *arguments: object) -> Reply:
    try:
        return step(*arguments)
    except BaseException as error:
        line = _own_line(traceback.extract_tb(error.__traceback__))
        match error:
            case SyntaxError() if line is None:
                kind = "indentation" if isinstance(error, IndentationError) else "syntax"
                return kind, error.msg, error.lineno, error.offset
            case _ReadsInput():
                return "input", "", line, None
            case SystemExit():
                return "exit", "", line, None
            case TypeError() if line is None:
                return "signature", "", None, None
        return "error", traceback.format_exception_only(error)[-1].strip()[:_LONGEST], line, None


def main() -> None:
    """Serve one bot until the tournament hangs up, or the bot runs out of time."""
    orders, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    sys.stdout = sys.stderr = screen = _Screen(io.BytesIO())
    sys.stdin = keyboard = _Keyboard()
    builtins.input = keyboard.read
    terms = json.loads(orders.readline())
    bot = _Bot(terms)

    def allow(seconds: float) -> None:
        """This watchdog needs no lock of Python's, so no loop can hold it off."""
        faulthandler.dump_traceback_later(seconds, file=replies, exit=True)

    def answer(reply: Reply) -> None:
        replies.write(json.dumps([*reply, screen.line]).encode() + b"\n")

    allow(terms["loading"])
    answer(_attempt(bot.load))
    for order in orders:
        if isinstance(news := json.loads(order), str):
            allow(terms["seconds"])
            screen.line = None
        answer(_attempt(bot.move, news))
    os._exit(0)  # Without waiting for any thread that the bot has left.


if __name__ == "__main__":
    main()
