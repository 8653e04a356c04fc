"""Ctrl-C in the middle of drawing leaves the terminal usable."""

import io
import signal
import sys
from itertools import count

import pytest
from rich.console import Console

from sobremesa.terminal.interrupts import uninterrupted
from sobremesa.terminal.screen import Screen

HIDE_CURSOR, SHOW_CURSOR = "\x1b[?25l", "\x1b[?25h"


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def ctrl_c_interrupts():
    """A test run started in the background ignores it."""
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, usual)


def draw_everything(screen):
    screen.say("uno")
    screen.show("dos")
    screen.prompt("tres")
    with screen.working("cuatro"):
        pass
    with screen.stage() as redraw:
        redraw("cinco")


@pytest.mark.parametrize("nth", range(12))
def test_the_goodbye_and_the_cursor_are_seen_whichever_write_is_interrupted(monkeypatch, nth):
    terminal, writes, begin_write = Terminal(), count(), Console.__enter__

    def interrupted(console):
        begin_write(console)
        if next(writes) == nth:
            signal.raise_signal(signal.SIGINT)
        return console

    monkeypatch.setattr(sys, "stdout", terminal)
    monkeypatch.setattr(Console, "__enter__", interrupted)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    screen = Screen()
    with pytest.raises(KeyboardInterrupt):
        draw_everything(screen)
    screen.say("adiós")
    written = terminal.getvalue()
    assert written.endswith("adiós\n")
    assert written.rfind(SHOW_CURSOR) >= written.rfind(HIDE_CURSOR)


def test_a_second_ctrl_c_does_not_wait():
    survived = []

    @uninterrupted()
    def stuck():
        for press in (1, 2):
            signal.raise_signal(signal.SIGINT)
            survived.append(press)

    with pytest.raises(KeyboardInterrupt):
        stuck()
    assert survived == [1]
