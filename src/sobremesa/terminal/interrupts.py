"""Holding Ctrl-C back while Rich draws. Cut short, it drops later output or hides the cursor."""

import signal
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import TypeVar

T = TypeVar("T")


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Put a Ctrl-C off until the block ends. A second one gets through, should output be stuck."""
    pressed = False
    usual = signal.getsignal(signal.SIGINT)
    if usual is None or threading.current_thread() is not threading.main_thread():
        yield  # No Ctrl-C can reach this code.
        return

    def hold(_number: int, _frame: object) -> None:
        nonlocal pressed
        pressed = True
        signal.signal(signal.SIGINT, usual)

    signal.signal(signal.SIGINT, hold)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if pressed:
            signal.raise_signal(signal.SIGINT)


@contextmanager
def displaying(display: AbstractContextManager[T]) -> Iterator[T]:
    """Put a live display up and take it down uninterrupted; Ctrl-C works as usual in between."""
    stack = ExitStack()
    try:
        with uninterrupted():
            shown = stack.enter_context(display)
        yield shown
    finally:
        with uninterrupted():
            stack.close()
