"""A visit to 90-ball or 75-ball bingo: the drum, the prizes and the cards, between rounds."""

from pathlib import Path

from sobremesa.engine.rules import HOST, Status
from sobremesa.files.printing import Paper
from sobremesa.files.saving import save
from sobremesa.games.carton.cards import MOST_CARDS, parse_numbers
from sobremesa.games.carton.files.cards_pdf import CardSet, PrintedCard, cards_pdf, layouts
from sobremesa.games.carton.rules.views import HostView
from sobremesa.games.carton.telling import game_title, prize_title, variant_of
from sobremesa.games.carton.terminal.calling import Caller
from sobremesa.games.carton.variant import Prize
from sobremesa.locale import _
from sobremesa.refusals import Illegal, Malformed
from sobremesa.tables.local import LocalTable
from sobremesa.terminal.prompts import number_in
from sobremesa.terminal.session import Session
from sobremesa.words import explain

PLAY, DRUM, PRIZES, SET, HAND_OUT, PRINT, RESTART, LEAVE = "1234567S"


def run_bingo(session: Session, table: LocalTable[HostView]) -> None:
    """Host rounds at a table until the host leaves."""
    preparation, caller = Preparation(session, table), Caller(session, table)
    if table.view(HOST)["status"] != Status.PLAYING or caller.run():
        while preparation.run() and caller.run():
            pass
    if table.view(HOST)["cards"]:
        session.screen.say(_("Para jugar otro día con estos mismos cartones:"))
        session.screen.say(f"sobremesa carton --table {table.code}", "accent")


class Preparation:
    """The host's prompts between rounds. An empty answer changes nothing."""

    def __init__(self, session: Session, table: LocalTable[HostView]) -> None:
        self._screen, self._ask, self._table = session.screen, session.ask, table
        self._folder = session.folder

    @property
    def _view(self) -> HostView:
        return self._table.view(HOST)

    def run(self) -> bool:
        """Show the menu; return whether the host goes to the round, or leaves."""
        actions = {
            DRUM: self._change_drum,
            PRIZES: self._choose_prizes,
            SET: self._choose_set,
            HAND_OUT: self._hand_out,
            PRINT: self._print,
            RESTART: self._restart,
        }
        while (chosen := self._choose()) not in (PLAY, LEAVE):
            try:
                actions[chosen]()
            except (Illegal, Malformed) as refusal:
                self._screen.warn(explain(refusal))
        if chosen == PLAY and self._view["status"] == Status.SETUP:
            self._table.move(HOST, "start")
        return chosen == PLAY

    def _choose(self) -> str:
        view = self._view
        self._screen.heading(f"{game_title(variant_of(view))} · {_('Configuración')}")
        prizes = ", ".join(prize_title(view, prize) for prize in view["prizes"])
        setup = view["status"] == Status.SETUP
        choices = {
            PLAY: _("Empezar la ronda") if setup else _("Volver a la ronda"),
            DRUM: _("Bombo: uno de verdad")
            if view["drum"] == "real"
            else _("Bombo: el del programa"),
            PRIZES: _("Premios: {prizes}").format(prizes=prizes),
            SET: _("Cartones del programa: {count}").format(count=len(view["cards"]))
            if view["cards"]
            else _("Cartones del programa: ninguno, solo comprados"),
        }
        if view["cards"]:
            handed = view["paper_cards"] or _("ninguno")
            choices[HAND_OUT] = _("Entregados, que pueden ganar: {cards}").format(cards=handed)
            choices[PRINT] = _("Guardar los cartones en PDF")
        if not setup:
            choices[RESTART] = _("Preparar otra ronda")
        return self._ask.menu(choices | {LEAVE: _("Salir")}, PLAY)

    def _require_setup(self) -> None:
        if self._view["status"] != Status.SETUP:
            raise Illegal("only_in_setup")

    def _change_drum(self) -> None:
        drum = "program" if self._view["drum"] == "real" else "real"
        self._table.move(HOST, "configure", drum=drum)

    def _choose_prizes(self) -> None:
        self._require_setup()
        view = self._view
        prizes = [
            each for each in variant_of(view).shapes if each != Prize.FIGURE or view["figure"]
        ]
        self._ask.list_options({str(n): prize_title(view, p) for n, p in enumerate(prizes, 1)})

        def take(text: str) -> None:
            if chosen := [prizes[number - 1] for number in parse_numbers(text, len(prizes))]:
                self._table.move(HOST, "configure", prizes=chosen)

        self._ask.answer(_("¿Qué premios se juegan? Por ejemplo, 1, 3:"), take)

    def _choose_set(self) -> None:
        def take(text: str) -> None:
            if text:
                self._table.move(HOST, "configure", set_size=number_in(text, range(MOST_CARDS + 1)))

        self._require_setup()
        self._ask.answer(_("¿Cuántos cartones hago?"), take)

    def _hand_out(self) -> None:
        def take(text: str) -> None:
            if text:
                self._table.move(HOST, "hand_out", cards=text)

        self._ask.answer(_("¿Qué cartones has entregado en total? Por ejemplo, 1-60, 72:"), take)

    def _print(self) -> None:
        view = self._view
        variant, code = variant_of(view), view["set_code"]
        cards = [PrintedCard(card["id"], card["rows"]) for card in view["cards"]]
        choices = layouts(variant)
        per_page = _("{count} por hoja")
        counts = {str(count): per_page.format(count=count) for count in sorted(choices)}
        layout = choices[int(self._ask.menu(counts, str(next(iter(choices)))))]
        papers: dict[Paper, str] = {"a4": "A4", "letter": _("Carta")}
        paper = self._ask.pick(papers, "a4")
        pdf = cards_pdf(cards, CardSet(variant, code, title=view["title"]), paper, layout)
        self._table.move(HOST, "print", cards=f"1-{len(cards)}")
        path = save(pdf, Path.cwd() / f"cartones-{code}.pdf", self._folder)
        self._screen.say(_("Los cartones están en {path}").format(path=path), "accent")

    def _restart(self) -> None:
        playing = self._view["status"] == Status.PLAYING
        if not playing or self._ask.confirm(_("La ronda está en juego. ¿La abandonas?")):
            self._table.move(HOST, "restart")
