"""A game's daily challenge in the terminal: the day's result, the streak, a chart and a menu."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from rich.text import Text

from sobremesa.clock import now, today
from sobremesa.engine.challenge import read_day
from sobremesa.engine.game import Challenge
from sobremesa.locale import _
from sobremesa.registry import find_game
from sobremesa.tables.challenges import Challenger, Day, Diary, diary, streak_text
from sobremesa.tables.local import LocalTable
from sobremesa.terminal.screen import sheet
from sobremesa.terminal.session import Session

PLAY, ANOTHER_DAY, BACK = "123"
BARS = 7
BAR_WIDTH = 24


class Challenges:
    """One person's challenges, by their name. `play` takes a table to its end."""

    def __init__(
        self, session: Session, name: str | None, play: Callable[[LocalTable[Any]], object]
    ) -> None:
        self._session, self._screen, self._play = session, session.screen, play
        self._game, self._name = find_game(session.game), name
        self._pars: dict[str, int] = {}

    def run(self, day: str = "") -> None:
        """Offer a day's challenge, by default today's, and then others. A pipe plays that one."""
        day, ask = _date(day), self._session.ask
        if not ask.interactive:
            self._show(self._attempt(day))
            return
        while (chosen := ask.menu(*_menu(first := self._show(day)))) != BACK:
            if chosen == PLAY:
                day = self._attempt(first["date"] if first else day)
            else:
                day = ask.answer(_("Fecha (año-mes-día), o Intro para hoy:"), _date)

    @property
    def _who(self) -> Challenger:
        """It is looked up each time: another terminal may have begun under the same name."""
        return self._session.parlour.read(partial(Challenger.called, name=self._name))

    def _attempt(self, day: str) -> str:
        """Play a day's challenge, and return its date."""
        past = self._diary()
        day = day or past["today"]
        first = _find(past, day)
        if again := bool(first and first["finished"]):
            self._screen.warn(_("Ya has jugado este reto, así que esta partida no cuenta."))
        self._play(self._session.take_up(self._who, day, again=again))
        return day

    def _diary(self) -> Diary:
        read = partial(diary, game=self._game, who=self._who, today=today(now()))
        return self._session.parlour.read(read)

    def _show(self, day: str) -> Day | None:
        """Show how a day's first attempt stands, and return it."""
        screen, past = self._screen, self._diary()
        day = day or past["today"]
        first = _find(past, day)
        screen.heading(f"{_('Reto del {day}').format(day=day)} · {self._game.title}")
        if first and first["finished"]:
            par = _("Par del entrenador: {par}.").format(par=self._par(first))
            screen.say(f"{first['summary']}. {par}", "accent")
            screen.say()
            screen.say(_("Para compartirlo, copia estas líneas:"), "faint")
            for line in first["share"].splitlines():
                screen.say(line)
            self._chart([each for each in past["days"] if each["finished"]][-BARS:])
        else:
            screen.say(_(cast(Challenge, self._game.challenge).blurb))
            screen.say(_terms(first, current=day == past["today"]), "faint")
        if past["best_streak"]:
            best = _("Tu mejor racha: {days}").format(days=past["best_streak"])
            screen.say(f"{streak_text(past['streak'])}. {best}.", "bold")
        screen.say()
        return first

    def _chart(self, days: list[Day]) -> None:
        """Draw some days beside their pars. Those take a while, so it never comes before a game."""
        longest = max(1, *(day["moves"] for day in days))
        bars = ("■" * (day["won"] * round(BAR_WIDTH * day["moves"] / longest)) for day in days)
        rows = [
            (day["date"], day["summary"], self._par(day), Text(bar, "accent"))
            for day, bar in zip(days, bars, strict=True)
        ]
        self._screen.show("", sheet((_("Fecha"), _("Resultado"), _("Par"), ""), rows, "<<><"))

    def _par(self, day: Day) -> int:
        if day["date"] not in self._pars:
            with self._screen.working(_("El entrenador piensa…")):
                table = self._session.parlour.table(day["code"])
                self._pars[day["date"]] = table.consult(None, "par")["par"]
        return self._pars[day["date"]]


def _date(text: str) -> str:
    """Check a date. None at all stays so, and means today, whichever that has become."""
    return text and read_day(text, str(today(now())))


def _find(past: Diary, day: str) -> Day | None:
    return next((each for each in past["days"] if each["date"] == day), None)


def _terms(first: Day | None, *, current: bool) -> str:
    if first:
        return _("Tu partida sigue donde la dejaste.")
    if current:
        return _("Solo cuenta tu primera partida. Puedes dejarla a medias y seguir luego.")
    return _("Es de un día pasado: tu primera partida se guarda, pero no suma a la racha.")


def _menu(first: Day | None) -> tuple[dict[str, str], str]:
    """Return the options, and the one that Enter chooses."""
    rest = {ANOTHER_DAY: _("El reto de otro día"), BACK: _("Volver")}
    if first and first["finished"]:
        return {PLAY: _("Repetir, sin que cuente"), **rest}, BACK
    return {PLAY: _("Continuar") if first else _("Jugar"), **rest}, PLAY
