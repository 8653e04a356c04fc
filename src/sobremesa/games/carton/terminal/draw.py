"""The draw: a ball at a press, timed, or to the end; and then the winners."""

from collections.abc import Callable
from functools import partial
from operator import ne

from pydantic import TypeAdapter
from rich.console import Group
from rich.text import Text

from sobremesa.engine.rules import HOST, Status
from sobremesa.games.carton.cards import CARDS
from sobremesa.games.carton.rules.options import Pace
from sobremesa.games.carton.rules.views import HostView
from sobremesa.games.carton.terminal.pictures import (
    drawn_balls,
    round_picture,
    show_card,
    show_log,
    show_winners,
)
from sobremesa.locale import _
from sobremesa.refusals import Illegal
from sobremesa.tables.local import LocalTable
from sobremesa.terminal.prompts import TICK, Prompts, number_in, one_of
from sobremesa.terminal.screen import keys
from sobremesa.terminal.session import Session

BALL, TIMED, TO_THE_END, LOG, CONFIGURE, LEAVE = "BTFRCS"


class Draw:
    """The host's prompt during a round and after it."""

    def __init__(self, session: Session, table: LocalTable[HostView]) -> None:
        self._screen, self._ask, self._table = session.screen, session.ask, table

    def run(self) -> bool:
        """Take the host's orders; return whether they want the configuration, or to leave."""
        self._show(self._table.view(HOST))
        while True:
            view = self._table.view(HOST)
            self._screen.show(keys(_commands(view)))
            question = (
                _("Pulsa Intro o elige:") if view["status"] == Status.PLAYING else _("¿Y ahora?")
            )
            if (key := self._ask.answer(question, self._take)) in (CONFIGURE, LEAVE):
                return key == CONFIGURE

    def _take(self, text: str) -> str:
        view = self._table.view(HOST)
        if text.isdigit():
            self._check(view, number_in(text, CARDS))
            return text
        key = one_of(text or BALL, (BALL, TIMED, TO_THE_END, LOG, CONFIGURE, LEAVE, "1-100"))
        if key in (BALL, TIMED, TO_THE_END) and view["status"] == Status.FINISHED:
            raise Illegal("round_over")
        if key == BALL:
            view = self._table.move(HOST, "draw", nth=len(view["balls"]) + 1, round=view["round"])
            self._show(view, told=not self._screen.colour)
        elif key == TIMED and self._ask.interactive:
            self._run_by_itself(view, "auto", pace=ask_pace(self._ask, view))
        elif key in (TIMED, TO_THE_END):  # A pipe is never kept waiting.
            self._run_by_itself(view, "rush")
        elif key == LOG:
            self._screen.heading(_("Los cartones de cada bola"))
            show_log(self._screen, view, range(1, len(view["balls"]) + 1))
            self._screen.show("", drawn_balls(view))
        return key

    def _check(self, view: HostView, card: int) -> None:
        show_card(self._screen, view, card)
        self._screen.show("", drawn_balls(view))

    def _run_by_itself(self, before: HostView, move: str, **details: object) -> None:
        """Let the table draw, and show each ball, until it stops or the host presses Enter."""
        how_to_stop = _("Pulsa Intro para hacer una pausa.")
        told = len(before["balls"])

        def tell(view: HostView) -> None:
            nonlocal told
            show_log(self._screen, view, range(told + 1, len(view["balls"]) + 1))
            told = len(view["balls"])

        def picture(view: HostView) -> Group:
            return Group(round_picture(self._screen, view), Text(how_to_stop, "bold"))

        self._table.move(HOST, move, **details)
        if self._screen.colour:
            with self._screen.stage() as redraw:
                view = follow(self._ask, self._table, lambda view: redraw(picture(view)))
        else:
            if self._ask.interactive:
                self._screen.say(how_to_stop)
            view = follow(self._ask, self._table, tell)
        self._show(view)

    def _show(self, view: HostView, *, told: bool = False) -> None:
        """Draw the round. With `told`, the last ball's cards are also listed in words."""
        self._screen.show("", round_picture(self._screen, view))
        if told:
            show_log(self._screen, view, [len(view["balls"])])
        if view["status"] == Status.FINISHED:
            show_winners(self._screen, view)
            self._screen.show("", drawn_balls(view))


def _commands(view: HostView) -> dict[str, str]:
    drawing = {
        _("Intro"): _("sacar una bola"),
        TIMED: _("con temporizador"),
        TO_THE_END: _("sortear hasta el final"),
    }
    return (drawing if view["status"] == Status.PLAYING else {}) | {
        "1-100": _("ver un cartón"),
        LOG: _("registro por bola"),
        CONFIGURE: _("configuración"),
        LEAVE: _("salir"),
    }


def ask_pace(ask: Prompts, view: HostView) -> int:
    """Ask for the seconds between balls."""
    limits = TypeAdapter(Pace).json_schema()
    paces = range(limits["minimum"], limits["maximum"] + 1)
    return ask.number(_("Segundos entre bola y bola"), paces, view["pace"])


def follow(ask: Prompts, table: LocalTable[HostView], show: Callable[[HostView], None]) -> HostView:
    """Show each change of a timed draw until it stops, or Enter pauses it; return the last."""
    view = table.view(HOST)
    show(view)
    while view["timer"] != "off":
        if ask.enter_pressed():
            table.move(HOST, "pause")
        if (latest := table.wait(HOST, partial(ne, view), TICK)) != view:
            show(view := latest)
    return view
