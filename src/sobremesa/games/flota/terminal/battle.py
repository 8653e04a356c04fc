"""The shooting: from the first shot until a fleet sinks or is given up."""

from rich.text import Text

from sobremesa.engine.rules import Status
from sobremesa.games.flota.board import FIRST, SECOND, Answer
from sobremesa.games.flota.fleet import Symbol
from sobremesa.games.flota.rules.views import BoardView, FlotaView, ShotView
from sobremesa.games.flota.terminal.boards import board, heat_legend, heat_map, hulls, legend
from sobremesa.games.flota.terminal.reasons import why_not_likeliest
from sobremesa.games.flota.words import ANSWERS, name_of
from sobremesa.locale import _, grouped
from sobremesa.refusals import Illegal, Malformed
from sobremesa.tables.local import LocalTable
from sobremesa.terminal.screen import keys
from sobremesa.terminal.session import Session

SURRENDER, REVEAL, HINT = "R", "V", "P"
COMPUTERS_PAUSE = 0.6  # Seconds before each of its shots is told.

_STYLES = {
    Answer.AGUA: "bold #2f8fd0",
    Answer.TOCADO: "bold #c77800",
    Answer.HUNDIDO: "bold #d73a3a",
}


class Battle:
    """Asks each player for their shots in turn. If `coached`, the odds are shown before each."""

    def __init__(
        self, session: Session, table: LocalTable[FlotaView], *, coached: bool = False
    ) -> None:
        self._screen, self._ask = session.screen, session.ask
        self._table, self._coached = table, coached
        self._told = len(self._view["shots"])

    @property
    def _view(self) -> FlotaView:
        """What everyone at the keyboard may see: in a duel, no more than a spectator does."""
        public = self._table.view(None)
        return public if public["mode"] == "duel" else self._table.view(FIRST)

    def fight(self) -> None:
        """Play to the end."""
        self._follow()
        while (view := self._view)["status"] == Status.PLAYING:
            question = _("{name}, ¿adónde disparas?").format(name=name_of(view, view["turn"]))
            self._ask.answer(question, self._take)

    def _take(self, text: str) -> None:
        view = self._view
        player, key = view["turn"], text.upper()
        if key == HINT:
            self._show_odds()
            return
        if key == SURRENDER:
            self._table.move(player, "surrender")
        elif key == REVEAL:
            if view["mode"] != "solo":
                raise Illegal("reveal_only_solo")
            if view["daily"]:
                raise Malformed("daily_conflict", option=REVEAL)
            self._table.move(player, "reveal")
        else:
            self._table.move(player, "shoot", cell=text)
        self._follow()

    def _follow(self) -> None:
        """Tell the shots not yet told, the computer's too, and show where that leaves the game."""
        while True:
            view = self._view
            for shot in view["shots"][self._told :]:
                self._tell(view, shot)
            self._told = len(view["shots"])
            if view["status"] != Status.PLAYING:
                return
            if view["mode"] != "bot" or view["turn"] == FIRST:
                break
            with self._screen.working(_("La máquina apunta…")):
                self._table.wait(FIRST, lambda now: len(now["shots"]) > self._told)
        if self._coached:
            self._show_odds()
        self._show_boards(view)

    def _tell(self, view: FlotaView, shot: ShotView) -> None:
        if view["mode"] == "bot" and shot["player"] == SECOND:
            self._ask.linger(COMPUTERS_PAUSE)
        told = _("{name} dispara a {cell}:").format(name=name_of(view, shot["player"]), **shot)
        answer = shot["result"]
        self._screen.show(Text.assemble(told, " ", (_(ANSWERS[answer]), _STYLES[answer])))

    def _show_boards(self, view: FlotaView) -> None:
        sides = {side["shooter"]: side for side in view["boards"]}
        drawn = {shooter: _under_fire(view, sides[shooter]) for shooter in sorted(sides)}
        if view["mode"] == "duel" and not self._screen.fits_together(list(drawn.values())):
            shooters = [*(shot["player"] for shot in view["shots"][-1:]), view["turn"]]
            drawn = {shooter: drawn[shooter] for shooter in shooters}
        uncovered = [self._uncovered(sides[each]) for each in drawn if sides[each]["revealed"]]
        shown = [] if self._coached else list(drawn.values())  # The odds show the shots too.
        for row in [shown + uncovered] if view["mode"] == "solo" else [shown, uncovered]:
            if row:
                self._screen.show_together(row)
        self._screen.say()
        if view["mode"] == "solo":
            self._screen.say(_("A flote: {ships}").format(ships=hulls(sides[FIRST]["afloat"])))
        self._screen.show(legend(), keys(_commands(view, revealed=bool(uncovered))))

    def _uncovered(self, side: BoardView) -> Text:
        view = self._table.view(side["shooter"])
        chart = next(each for each in view["boards"] if each["owner"] == side["owner"])
        title = _("Flota de {name}").format(name=name_of(view, side["owner"]))
        return board(
            _("Flota a la vista") if view["mode"] == "solo" else title, chart["open_chart"] or ()
        )

    def _show_odds(self) -> None:
        view = self._view
        if not view["hint_unlocked"]:
            self._table.move(view["turn"], "hint")
        with self._screen.working(_("El entrenador piensa…")):
            advice = self._table.consult(FIRST, "hint")
        chart = next(side["chart"] for side in view["boards"] if side["shooter"] == FIRST)
        title = _("Probabilidad de que haya un barco, en %")
        self._screen.show("", heat_map(title, chart, advice["odds"], advice["cell"]))
        self._screen.show(heat_legend(), "")
        if advice["layouts"] is None:
            self._screen.say(_("Probabilidades estimadas: hay demasiadas flotas para contarlas."))
        else:
            exact = _("Probabilidades exactas. Flotas que aún encajan: {layouts}.")
            self._screen.say(exact.format(layouts=grouped(advice["layouts"])))
        self._screen.say(_("El entrenador dispararía a {cell}.").format(**advice), "accent")
        if advice["reason"]:
            self._screen.say(why_not_likeliest(advice["reason"], advice["cell"], advice["odds"]))


def _under_fire(view: FlotaView, side: BoardView) -> Text:
    """Draw the board that one player shoots at; against the computer, one's own shows its ships."""
    shooter = side["shooter"]
    latest = next((s["cell"] for s in reversed(view["shots"]) if s["player"] == shooter), None)
    if view["mode"] == "bot" and shooter == SECOND:
        chart = [
            [true if true == Symbol.SHIP else seen for seen, true in zip(*rows, strict=True)]
            for rows in zip(side["chart"], side["open_chart"] or (), strict=True)
        ]
        drawn = board(_("Tu flota"), chart, latest=latest)
    else:
        title = _("Tiradas de {name}").format(name=name_of(view, shooter))
        drawn = board(title, side["chart"], side["known_water"], latest)
    if view["mode"] == "solo":  # A lone board has room for a line of hulls under it instead.
        return drawn
    afloat = _("A flote: {ships}").format(ships=" ".join(map(str, side["afloat"])))
    return drawn.append(f"\n {afloat}")


def _commands(view: FlotaView, *, revealed: bool) -> dict[str, str]:
    commands = {"7C": _("disparar"), SURRENDER: _("rendirse")}
    if view["mode"] != "duel":
        commands[HINT] = _("pista")
    if view["mode"] == "solo" and not (revealed or view["daily"]):
        commands[REVEAL] = _("ver la flota (marca la partida)")
    return commands
