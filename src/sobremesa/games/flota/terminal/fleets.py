"""Getting a fleet to play with: from a file, or typed ship by ship."""

from contextlib import suppress
from pathlib import Path
from random import SystemRandom

from sobremesa.files.saving import save
from sobremesa.games.flota.board import SIZE, Cell
from sobremesa.games.flota.files.fleet_reader import Reading, find_fleet_file
from sobremesa.games.flota.fleet import Fleet, Symbol, full_chart
from sobremesa.games.flota.placing import can_complete, complete_fleet, random_fleet
from sobremesa.games.flota.rules.views import FlotaView
from sobremesa.games.flota.terminal.boards import board, hulls
from sobremesa.games.flota.words import differences, name_of
from sobremesa.locale import _
from sobremesa.refusals import Illegal, Malformed, Missing, Refusal
from sobremesa.tables.local import LocalTable
from sobremesa.terminal.screen import Screen, keys
from sobremesa.terminal.session import Session
from sobremesa.words import explain

UNDO, AT_RANDOM = "D", "A"


def fleet_to_attack(session: Session, path: Path) -> Fleet | None:
    """Read a fleet file. If it will not do, say why and offer a way out; None is to give up."""
    fleet: Fleet | None
    try:
        fleet = _noted(session.screen, find_fleet_file(path))
    except Refusal as refusal:
        session.screen.warn(explain(refusal))
        can_write = isinstance(refusal, Missing) and path.suffix.lower() == ".xls"
        fleet = _way_out(session, path, can_write) if session.ask.interactive else None
    if fleet:
        _note_differences(session.screen, fleet)
    return fleet


def show_fleet(screen: Screen, reading: Reading) -> None:
    """Draw a fleet that has been read, and list its ships."""
    fleet = _noted(screen, reading)
    screen.show(board(_("Flota"), full_chart(fleet, ())), "")
    screen.say(_("Barcos: {ships}").format(ships=" ".join(fleet.notation)))
    if fleet.regulation:
        screen.say(_("Es la flota reglamentaria."))
    _note_differences(screen, fleet)


def _noted(screen: Screen, reading: Reading) -> Fleet:
    """Return a file's fleet, saying which one it is if there were several."""
    if reading.note:
        screen.warn(reading.note)
    return reading.fleet


def _note_differences(screen: Screen, fleet: Fleet) -> None:
    """Say how a fleet differs from the regulation one, if it does."""
    if fleet.regulation:
        return
    screen.warn(_("Esta flota no es la reglamentaria."))
    for difference in differences(fleet):
        screen.warn(difference)
    screen.say(_("Sirve para un jugador, y la partida queda marcada en las estadísticas."))


def _way_out(session: Session, path: Path, can_write: bool) -> Fleet | None:
    write = _("Crear {file} con una flota al azar").format(file=path.name)
    ways = {"write": write} if can_write else {}
    ways |= {"read": _("Leer otro archivo"), "back": _("Volver al menú")}
    chosen = session.ask.pick(ways, next(iter(ways)))
    if chosen == "write":
        return _write(session, path)
    return _read_another(session) if chosen == "read" else None


def _write(session: Session, path: Path) -> Fleet:
    from sobremesa.games.flota.files.workbooks import fleet_workbook

    fleet = random_fleet(SystemRandom())
    try:
        saved = save(fleet_workbook(fleet), path, session.folder)
        session.screen.say(_("He guardado una flota al azar en {path}").format(path=saved))
    except Refusal as refusal:  # The fleet can be played all the same.
        session.screen.warn(explain(refusal))
    return fleet


def _read_another(session: Session) -> Fleet | None:
    def read(text: str) -> Fleet | None:
        path = Path(text.strip("'\""))  # A file dragged onto a terminal comes quoted.
        with suppress(RuntimeError, ValueError):
            path = path.expanduser()
        return _noted(session.screen, find_fleet_file(path)) if text else None

    return session.ask.answer(_("Ruta del archivo (Intro para volver):"), read)


def type_fleet(session: Session, table: LocalTable[FlotaView], player: int) -> None:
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
