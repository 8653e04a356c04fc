"""A host's visit: the first phases, then between the configuration screen and the draw."""

from sobremesa.engine.rules import HOST, Status
from sobremesa.games.carton.terminal.configuration import Configuration
from sobremesa.games.carton.terminal.draw import Draw
from sobremesa.games.carton.words import BASES
from sobremesa.locale import _
from sobremesa.tables.local import LocalTable
from sobremesa.terminal.session import Session


def run_carton(session: Session) -> None:
    """Host rounds at one table until the host leaves."""
    unfinished = session.resume(_describe)
    table = unfinished or session.open_table()
    configuration, draw = Configuration(session, table), Draw(session, table)
    if not unfinished:
        configuration.first_time()
    if table.view(HOST)["status"] != Status.SETUP and not draw.run():
        return
    while configuration.run() and draw.run():
        pass


def _describe(table: LocalTable) -> str:
    view = table.view(HOST)
    sentence = _(
        "Tienes una ronda sin terminar (base: {base}; jugadores: {players}; bolas: {balls})."
    )
    base, balls = _(BASES[view["base"]]), len(view["balls"])
    return sentence.format(base=base, players=view["players"], balls=balls)
