"""Somebody has shouted: checking their card, giving the prize, and taking it away again."""

import re

from sobremesa.engine.rules import HOST, Status
from sobremesa.games.carton.rules.views import CheckedCard, HostView
from sobremesa.games.carton.telling import prize_title, variant_of, winner
from sobremesa.games.carton.terminal.pictures import card_picture
from sobremesa.games.carton.variant import Prize, with_figure
from sobremesa.locale import _, ngettext
from sobremesa.refusals import Malformed, excerpt
from sobremesa.tables.local import LocalTable
from sobremesa.tables.names import clean_name
from sobremesa.terminal.prompts import number_in
from sobremesa.terminal.session import Session


def read_balls(text: str) -> list[int]:
    """Read balls as they are called: `7, 22 y 41`, or `B-7 I22`."""
    words = re.sub(r"[,;.·-]|\b(?:y|and|[bingo])(?=\b|\d)", " ", text.lower()).split()
    for word in words:
        if not (word.isdecimal() and len(word) < 9):
            raise Malformed("not_a_ball", text=excerpt(word))
    return list(map(int, words))


class Shouts:
    """The host's prompts for a shout. An empty answer to the first goes back to the draw."""

    def __init__(self, session: Session, table: LocalTable[HostView]) -> None:
        self._screen, self._ask, self._table = session.screen, session.ask, table

    def check_card(self) -> None:
        """Check a card of the set by its number, and offer the prize if it has one."""
        cards = range(1, len(self._table.view(HOST)["cards"]) + 1)
        card = self._ask.answer(
            _("Número del cartón") + ":", lambda text: number_in(text, cards) if text else None
        )
        view = self._table.move(HOST, "check", card=card)
        if not (checked := view["checked"]):
            return
        self._screen.show("", card_picture(view, checked["id"], dealt=False))
        self._screen.say(_verdict(view, checked), "accent" if checked["complete_at"] else "warning")
        if checked["complete_at"] and self._ask.confirm(_("¿Das el premio?"), default=True):
            self._table.move(HOST, "award", cards=[card], prize=checked["prize"])

    def check_numbers(self) -> None:
        """Check what the holder of a bought card reads out, and offer the prize if it is right."""

        def take(text: str) -> HostView:
            return self._table.move(HOST, "check_numbers", numbers=read_balls(text))

        view = self._ask.answer(_("Los números que canta, separados") + ":", take)
        if not (checked := view["checked_numbers"]):
            return
        if missing := checked["missing"]:
            absent = ngettext(
                "No vale: no ha salido el {balls}.", "No vale: no han salido {balls}.", len(missing)
            )
            self._screen.warn(absent.format(balls=", ".join(map(str, missing))))
            return
        prize, count = self._shouted(view, checked["prize"]), len(checked["numbers"])
        variant = with_figure(variant_of(view), view["figure"]["squares"] if view["figure"] else ())
        title, needed = prize_title(view, prize), variant.fewest(prize)
        if count < needed:
            few = ngettext(
                "{prize}: hacen falta {needed} números, y se ha leído {count}.",
                "{prize}: hacen falta {needed} números, y se han leído {count}.",
                count,
            )
            self._screen.warn(few.format(prize=title, needed=needed, count=count))
            return
        self._screen.say(_("{prize}: han salido todos.").format(prize=title), "accent")
        if self._ask.confirm(_("¿Das el premio?"), default=True):
            question = _("Nombre, si quieres") + ":"
            name = self._ask.answer(question, clean_name) if self._ask.interactive else None
            self._table.move(HOST, "award", names=[name or ""], prize=prize)

    def void(self) -> None:
        """Take the last prize away from one of its winners."""
        view = self._table.view(HOST)
        winners = {
            win["player"]: f"{prize_title(view, win['prize'])}: {winner(view, win)}"
            for win in view["winners"]
            if win["player"] in view["strikable"]
        }
        if player := self._ask.pick(winners | {None: _("No anular nada")}, None):
            self._table.move(HOST, "strike", player=player, round=view["round"])

    def _shouted(self, view: HostView, given: Prize) -> Prize:
        """Ask which prize it is, if the one just `given` can still be shared."""
        if given == view["prize"] or view["status"] == Status.FINISHED:
            return given
        return self._ask.pick(
            {each: prize_title(view, each) for each in (given, view["prize"])}, given
        )


def _verdict(view: HostView, card: CheckedCard) -> str:
    prize, missing = prize_title(view, card["prize"]), card["missing"]
    if card["won"]:
        return _("{prize}: este cartón ya tiene su premio.").format(prize=prize)
    if nth := card["complete_at"]:
        return _("{prize}: es correcto, desde la {nth}.ª bola.").format(prize=prize, nth=nth)
    if not card["in_play"]:
        return _("Este cartón no está en juego.")
    if not missing:
        return _("{prize}: otro cartón lo completó antes.").format(prize=prize)
    lacks = ngettext(
        "{prize}: le falta {missing}", "{prize}: le faltan {count}: {missing}", len(missing)
    )
    return lacks.format(prize=prize, count=len(missing), missing=", ".join(map(str, missing)))
