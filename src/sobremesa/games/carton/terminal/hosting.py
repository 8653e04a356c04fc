"""A host's visit: the cards, the base and the deal, and from the configuration to the draw."""

from random import SystemRandom
from typing import get_args

from sobremesa.bases.words import BASE_NAMES
from sobremesa.engine.rules import HOST, Status
from sobremesa.games.carton.cards import CARDS
from sobremesa.games.carton.rules.options import Base
from sobremesa.games.carton.rules.views import HostView
from sobremesa.games.carton.telling import game_title, variant_of
from sobremesa.games.carton.terminal.bingo import run_bingo
from sobremesa.games.carton.terminal.draw import Draw
from sobremesa.games.carton.terminal.pictures import holder, show_card
from sobremesa.games.carton.variant import VARIANTS
from sobremesa.locale import _, ngettext
from sobremesa.refusals import Illegal
from sobremesa.tables.local import LocalTable
from sobremesa.terminal.session import Session
from sobremesa.words import explain

PLAY, BASE, PLAYERS, CARD, DEAL, SAME_DEAL, NEW_DEAL, NEW_CARDS, LEAVE = "12345678S"

_ORDINARY = [name for name, variant in VARIANTS.items() if variant.ordinary]

_KEEPING = {SAME_DEAL: "deal", NEW_DEAL: "cards", NEW_CARDS: "nothing"}


def run_carton(session: Session, variant: str, code: str | None) -> None:
    """Host rounds until the host leaves: at the table with that `code`, the last, or a new one."""
    known = session.parlour.table(code) if code else session.resume(_describe)
    if known and code and known.view(None).get("variant") not in _ORDINARY:
        raise Illegal("not_a_bingo")
    bought = {"set_size": 0} if variant in _ORDINARY else {}
    table = known or session.open_table(None, variant=variant, **bought)
    if table.view(HOST)["variant"] in _ORDINARY:
        run_bingo(session, table)
        return
    configuration, draw = Configuration(session, table), Draw(session, table)
    if not known:
        configuration.first_time()
    if table.view(HOST)["status"] != Status.SETUP and not draw.run():
        return
    while configuration.run() and draw.run():
        pass


def _describe(table: LocalTable[HostView]) -> str:
    view = table.view(HOST)
    if view["variant"] in _ORDINARY:
        sentence = _("Tienes una ronda sin terminar ({game}; bolas: {balls}).")
        return sentence.format(game=game_title(variant_of(view)), balls=len(view["balls"]))
    sentence = _(
        "Tienes una ronda sin terminar (base: {base}; jugadores: {players}; bolas: {balls})."
    )
    base, balls = _(BASE_NAMES[view["base"]]), len(view["balls"])
    return sentence.format(base=base, players=view["players"], balls=balls)


class Configuration:
    """The host's prompts between rounds."""

    def __init__(self, session: Session, table: LocalTable[HostView]) -> None:
        self._screen, self._ask, self._table = session.screen, session.ask, table

    @property
    def _view(self) -> HostView:
        return self._table.view(HOST)

    def first_time(self) -> None:
        """Take a new table through its cards, its base and its deal."""
        self._show_new_cards()
        self._choose_base()
        self._choose_players()

    def run(self) -> bool:
        """Show the configuration screen; return whether the host goes to the draw, or leaves."""
        while (chosen := self._choose()) not in (PLAY, LEAVE):
            if chosen in _KEEPING:
                self._restart(chosen)
            elif chosen == CARD:
                number = self._ask.number(_("Número del cartón"), CARDS, _any_card())
                show_card(self._screen, self._view, number)
            elif chosen == DEAL:
                self._list_deal()
            elif self._view["status"] != Status.SETUP:
                self._screen.warn(explain(Illegal("only_in_setup")))
                self._screen.say(_("Reinicia primero, con la opción 6, la 7 o la 8."))
            elif chosen == BASE:
                self._choose_base()
            else:
                self._choose_players()
        if chosen == PLAY and self._view["status"] == Status.SETUP:
            self._table.move(HOST, "start")
        return chosen == PLAY

    def _choose(self) -> str:
        view = self._view
        self._screen.heading(_("Configuración · Ronda {round}").format(**view))
        choices = {
            PLAY: _("Empezar la ronda")
            if view["status"] == Status.SETUP
            else _("Volver a la ronda"),
            BASE: _("Base: {base}").format(base=_(BASE_NAMES[view["base"]])),
            PLAYERS: _("Jugadores: {players}").format(**view),
            CARD: _("Ver un cartón"),
            DEAL: _("Ver el reparto"),
            SAME_DEAL: _("Reiniciar con los mismos cartones y el mismo reparto"),
            NEW_DEAL: _("Reiniciar con un reparto nuevo"),
            NEW_CARDS: _("Reiniciar con cartones nuevos"),
            LEAVE: _("Salir"),
        }
        return self._ask.menu(choices, PLAY)

    def _show_new_cards(self) -> None:
        self._screen.heading(_("Fase 1 · Los cartones"))
        made = _("Ya están hechos los {count} cartones. Este es uno, elegido al azar:")
        self._screen.say(made.format(count=len(CARDS)))
        show_card(self._screen, self._view, _any_card(), dealt=False)

    def _choose_base(self) -> None:
        self._screen.heading(_("Fase 2 · La base"))
        bases = {str(base): _(BASE_NAMES[base]) for base in get_args(Base)}
        base = int(self._ask.menu(bases, str(self._view["base"])))
        view = self._table.move(HOST, "configure", base=base)
        number = _any_card()
        if self._ask.interactive:  # A pipe's next line is the number of players.
            number = self._ask.number(_("¿Qué cartón quieres ver?"), CARDS, number)
        show_card(self._screen, view, number, dealt=False)

    def _choose_players(self) -> None:
        self._screen.heading(_("Fase 3 · El juego"))
        players = self._ask.number(_("¿Cuántos juegan?"), CARDS, self._view["players"])
        view = self._table.move(HOST, "configure", players=players, deal="all")
        if view["spare"] and self._choose_deal(view) == "equal":
            view = self._table.move(HOST, "configure", deal="equal")
        self._describe_deal(view)

    def _choose_deal(self, view: HostView) -> str:
        uneven = ngettext(
            "El reparto no es exacto. Si se dan todos, lleva uno más, por sorteo, el jugador "
            "{lucky}.",
            "El reparto no es exacto. Si se dan todos, llevan uno más, por sorteo, los jugadores "
            "{lucky}.",
            view["spare"],
        )
        self._screen.warn(uneven.format(lucky=", ".join(map(str, view["one_more"]))))
        deals = {
            "all": _("Repartir los {count}").format(count=len(CARDS)),
            "equal": _("Partes iguales: {share} por jugador y {spare} en reserva").format(**view),
        }
        return self._ask.pick(deals, "all")

    def _describe_deal(self, view: HostView) -> None:
        each = ngettext(
            "Cada jugador tiene {share} cartón.",
            "Cada jugador tiene {share} cartones.",
            view["share"],
        )
        self._screen.say(each.format(**view), "accent")
        if lucky := ", ".join(map(str, view["one_more"])):
            more = ngettext(
                "El jugador {lucky} tiene uno más.",
                "Tienen uno más los jugadores {lucky}.",
                len(view["one_more"]),
            )
            self._screen.say(more.format(lucky=lucky))
        if view["reserve"]:
            spare = ngettext(
                "Queda {reserve} en reserva, que no puede ganar.",
                "Quedan {reserve} en reserva, que no pueden ganar.",
                view["reserve"],
            )
            self._screen.say(spare.format(**view))

    def _list_deal(self) -> None:
        view = self._view
        self._screen.heading(_("El reparto"))
        for player in [*(row["player"] for row in view["roster"]), None]:
            if cards := [str(card["id"]) for card in view["cards"] if card["player"] == player]:
                self._screen.say(f"{holder(view, player)}: {', '.join(cards)}")

    def _restart(self, chosen: str) -> None:
        playing = self._view["status"] == Status.PLAYING
        if playing and not self._ask.confirm(_("La ronda está en juego. ¿La abandonas?")):
            return
        replace = _("Los cartones de ahora dejarán de valer. ¿Haces otros?")
        if chosen == NEW_CARDS and not self._ask.confirm(replace):
            return
        view = self._table.move(HOST, "restart", keep=_KEEPING[chosen])
        if chosen == NEW_CARDS:
            self._show_new_cards()
        if chosen == SAME_DEAL:
            self._screen.say(_("Cada jugador conserva sus cartones."), "accent")
        else:
            self._screen.say(_("Los cartones se han repartido de nuevo."))
            self._describe_deal(view)


def _any_card() -> int:
    return SystemRandom().choice(CARDS)
