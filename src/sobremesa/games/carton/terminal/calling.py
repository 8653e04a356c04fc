"""Calling a round of 90-ball or 75-ball bingo, from the program's drum or a real one."""

from rich.console import Group
from rich.text import Text

from sobremesa.engine.rules import HOST, Status
from sobremesa.games.carton.cards import write_numbers
from sobremesa.games.carton.rules.views import HostView
from sobremesa.games.carton.telling import game_title, prize_title, variant_of, winner
from sobremesa.games.carton.terminal.draw import ask_pace, follow
from sobremesa.games.carton.terminal.pictures import drawn_balls, latest_ball
from sobremesa.games.carton.terminal.shouts import Shouts, read_balls
from sobremesa.locale import _, ngettext
from sobremesa.refusals import Malformed
from sobremesa.tables.local import LocalTable
from sobremesa.terminal.prompts import one_of
from sobremesa.terminal.screen import keys
from sobremesa.terminal.session import Session
from sobremesa.terminal.streams import harmless

BALL, TIMED, TAKE_BACK, CARD, BOUGHT_CARD, VOID, AGAIN, CONFIGURE, LEAVE = "BTRVNAOCS"
_EARLIER = 4  # Balls shown after the last one.


class Caller:
    """The host's prompt during a round and after it. Its screen is the desk, not the room's."""

    def __init__(self, session: Session, table: LocalTable[HostView]) -> None:
        self._screen, self._ask, self._table = session.screen, session.ask, table
        self._shouts = Shouts(session, table)

    def run(self) -> bool:
        """Take the host's orders; return whether they want the configuration, or to leave."""
        shown = None
        while True:
            view = self._table.view(HOST)
            if shown != (shown := (view["round"], view["balls"], view["winners"])):
                self._screen.show("", self._picture(view))
            self._screen.show(keys(_commands(view)))
            if view["status"] != Status.PLAYING:
                question = _("¿Y ahora?")
            elif view["drum"] == "real":
                question = _("Escribe la bola o elige:")
            else:
                question = _("Pulsa Intro o elige:")
            if (key := self._ask.answer(question, self._take)) in (CONFIGURE, LEAVE):
                return key == CONFIGURE

    def _take(self, text: str) -> str:
        view = self._table.view(HOST)
        nth, real = len(view["balls"]), view["drum"] == "real"
        if real and text.upper().lstrip(variant_of(view).letters + " -·")[:1].isdecimal():
            ball, *more = read_balls(text)
            if more:
                raise Malformed("one_ball_at_a_time")
            self._table.move(HOST, "call", ball=ball, nth=nth + 1, round=view["round"])
            return BALL
        if text.upper() in ("", BALL):  # The rules say why, if there is no ball to draw.
            self._table.move(HOST, "draw", nth=nth + 1, round=view["round"])
            return BALL
        key = one_of(text, [each for each in _commands(view) if len(each) == 1])
        if key == TIMED:
            self._run_by_itself(view)
        elif key == TAKE_BACK:
            self._take_back(view)
        elif key == CARD:
            self._shouts.check_card()
        elif key == BOUGHT_CARD:
            self._shouts.check_numbers()
        elif key == VOID:
            self._shouts.void()
        elif key == AGAIN:
            self._table.move(HOST, "restart", round=view["round"])
            self._table.move(HOST, "start")
        return key

    def _take_back(self, view: HostView) -> None:
        nth = len(view["balls"])
        won = any(win["nth"] == nth for win in view["winners"])
        if not won or self._ask.confirm(_("¿Retirar la bola, y lo que ganó?")):
            self._table.move(HOST, "uncall", nth=nth, round=view["round"])
            self._screen.warn(_("Se retira el {ball}.").format(ball=view["balls"][-1]))

    def _run_by_itself(self, view: HostView) -> None:
        """Draw until a card of the set is complete, or the host presses Enter."""
        how_to_stop = Text(_("Pulsa Intro para hacer una pausa."), "bold")
        if self._ask.interactive:
            self._table.move(HOST, "auto", pace=ask_pace(self._ask, view))
        else:  # A pipe is never kept waiting.
            self._table.move(HOST, "rush")
        if self._screen.colour:
            with self._screen.stage() as redraw:
                follow(
                    self._ask, self._table, lambda v: redraw(Group(self._picture(v), how_to_stop))
                )
            return
        told = len(view["balls"])

        def tell(view: HostView) -> None:
            nonlocal told
            for nth in range(told + 1, len(view["balls"]) + 1):
                self._screen.show(latest_ball(view, nth))
            told = len(view["balls"])

        if self._ask.interactive:
            self._screen.show(how_to_stop)
        follow(self._ask, self._table, tell)

    def _picture(self, view: HostView) -> Group:
        variant, balls = variant_of(view), view["balls"]
        title = [game_title(variant), _("Ronda {round}").format(round=view["place"])]
        if view["status"] == Status.PLAYING:
            title.append(prize_title(view, view["prize"]))
        latest = latest_ball(view, len(balls))
        if earlier := [str(ball) for ball in balls[-2::-1][:_EARLIER]]:
            latest.append("   " + _("Antes: {balls}").format(balls=", ".join(earlier)), "faint")
        lines = [
            Text(harmless(f"{prize_title(view, win['prize'])}: {winner(view, win)}"), "accent")
            for win in view["winners"]
        ]
        for prize in dict.fromkeys(win["prize"] for win in view["claimable"]):
            cards = [win["card"] or 0 for win in view["claimable"] if win["prize"] == prize]
            unclaimed = ngettext(
                "{prize} sin cantar: cartón {cards}",
                "{prize} sin cantar: cartones {cards}",
                len(cards),
            ).format(prize=prize_title(view, prize), cards=write_numbers(cards))
            lines.append(Text(harmless(unclaimed), "warning"))
        if view["status"] == Status.FINISHED:
            lines.append(Text(_("La ronda ha terminado."), "bold"))
        return Group(self._screen.rule(" · ".join(title)), latest, drawn_balls(view), *lines)


def _commands(view: HostView) -> dict[str, str]:
    playing, real = view["status"] == Status.PLAYING, view["drum"] == "real"
    offered = (
        (playing and not real, _("Intro"), _("sacar una bola")),
        (playing and not real, TIMED, _("con temporizador")),
        (real and view["balls"], TAKE_BACK, _("retirar la última")),
        (view["cards"], CARD, _("comprobar un cartón del programa")),
        (
            True,
            BOUGHT_CARD,
            _("comprobar uno comprado") if view["cards"] else _("comprobar un cartón"),
        ),
        (view["strikable"], VOID, _("anular un premio")),
        (not playing, AGAIN, _("otra ronda")),
        (True, CONFIGURE, _("configuración")),
        (True, LEAVE, _("salir")),
    )
    return {key: meaning for possible, key, meaning in offered if possible}
