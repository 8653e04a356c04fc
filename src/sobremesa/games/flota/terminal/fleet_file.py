"""Finding the fleet that a lone player shoots at."""

from contextlib import suppress
from pathlib import Path
from random import SystemRandom

from sobremesa.files.saving import save
from sobremesa.games.flota.chart import full_chart
from sobremesa.games.flota.files.fleet_reader import read_fleet_file
from sobremesa.games.flota.fleet import Fleet
from sobremesa.games.flota.phrases import differences
from sobremesa.games.flota.placing import random_fleet
from sobremesa.games.flota.terminal.boards import board
from sobremesa.locale import _
from sobremesa.refusals import Missing, Refusal
from sobremesa.terminal.screen import Screen
from sobremesa.terminal.session import Session
from sobremesa.words import explain


def fleet_to_attack(session: Session, path: Path) -> Fleet | None:
    """Read a fleet file. If it will not do, say why and offer a way out; None is to give up."""
    fleet: Fleet | None
    try:
        fleet = read_fleet_file(path)
    except Refusal as refusal:
        session.screen.warn(explain(refusal))
        can_write = isinstance(refusal, Missing) and path.suffix.lower() == ".xls"
        fleet = _way_out(session, path, can_write) if session.ask.interactive else None
    if fleet:
        _note_differences(session.screen, fleet)
    return fleet


def show_fleet(screen: Screen, fleet: Fleet) -> None:
    """Draw a fleet that has been read, and list its ships."""
    screen.show(board(_("Flota"), full_chart(fleet, ())), "")
    screen.say(_("Barcos: {ships}").format(ships=" ".join(fleet.notation)))
    if fleet.regulation:
        screen.say(_("Es la flota reglamentaria."))
    _note_differences(screen, fleet)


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
        return read_fleet_file(path) if text else None

    return session.ask.answer(_("Ruta del archivo (Intro para volver):"), read)
