"""Typing a fleet, ship by ship."""

from random import SystemRandom

from sobremesa.games.flota.board import SIZE, Cell
from sobremesa.games.flota.chart import Symbol
from sobremesa.games.flota.fleet import Fleet
from sobremesa.games.flota.phrases import name_of
from sobremesa.games.flota.placing import can_complete, complete_fleet
from sobremesa.games.flota.terminal.boards import board, hulls
from sobremesa.locale import _
from sobremesa.refusals import Illegal, Malformed
from sobremesa.tables.local import LocalTable
from sobremesa.terminal.screen import Screen, keys
from sobremesa.terminal.session import Session
from sobremesa.words import explain

UNDO, AT_RANDOM = "D", "A"


def type_fleet(session: Session, table: LocalTable, player: int) -> None:
    """Ask for ships, saving each, until the fleet is whole and its owner is happy with it."""
    view = table.view(player)
    name, draft = name_of(view, player), view["draft"]
    steps = [draft[:count] for count in range(len(draft) + 1)]  # The last is the one in hand.

    def keep(ships: list[str]) -> list[str]:
        return list(table.move(player, "draft", ships=ships)["draft"])

    def take(text: str) -> bool:
        """Apply an answer, and say whether it accepts the whole fleet."""
        ships = steps[-1]
        if text.upper() == UNDO:
            if not ships:
                raise Illegal("nothing_to_undo")
            keep(steps[-2])
            steps.pop()
        elif not fleet.lacking:
            if text:
                raise Illegal("fleet_is_complete")
            return True
        elif text.upper() == AT_RANDOM:
            whole = complete_fleet(fleet, SystemRandom()).notation
            steps.append(keep([*ships, *(ship for ship in whole if ship not in ships)]))
        else:
            steps.append(keep([*ships, text]))
        return False

    session.screen.heading(_("{name}, coloca tu flota").format(name=name))
    session.screen.say(
        _(
            "Escribe cada barco con su fila, su columna, H o V y su longitud: 1BH3 ocupa 1B, 1C "
            "y 1D. No pueden tocarse, ni por una esquina."
        )
    )
    while True:
        fleet = Fleet.parse(steps[-1])
        _show(session.screen, fleet, name)
        if fleet.lacking:
            question = _("Barco {number}:").format(number=len(fleet) + 1)
        elif session.ask.interactive:
            question = _("¿Te gusta así? Intro la acepta; D deshace el último paso:")
        else:
            break
        if session.ask.answer(question, take):
            break
    table.move(player, "place", ships=steps[-1])


def _show(screen: Screen, fleet: Fleet, name: str) -> None:
    water = {cell for ship in fleet for cell in ship.surroundings}

    def symbol(cell: Cell) -> Symbol:
        if cell in fleet.ship_at:
            return Symbol.SHIP
        return Symbol.WATER if cell in water or not fleet.lacking else Symbol.UNKNOWN

    chart = [[symbol(Cell(row, column)) for column in range(SIZE)] for row in range(SIZE)]
    screen.show("", board(_("Flota de {name}").format(name=name), chart), "")
    if not fleet.lacking:
        return
    lengths = " ".join(map(str, fleet.lacking))
    screen.say(
        _("Faltan: {ships}  ({lengths})").format(ships=hulls(fleet.lacking), lengths=lengths)
    )
    screen.show(keys({UNDO: _("deshacer el último"), AT_RANDOM: _("colocar el resto al azar")}))
    if not can_complete(fleet):
        screen.warn(explain(Malformed("rest_cannot_fit")))
