"""The end of a game: the boards, the figures, `Salida.xls` and the review."""

from collections.abc import Sequence
from pathlib import Path

from sobremesa.files.saving import save
from sobremesa.games.flota.files.salida import salida_workbook
from sobremesa.games.flota.fleet import Symbol
from sobremesa.games.flota.history import shooting
from sobremesa.games.flota.rules.views import FlotaView
from sobremesa.games.flota.terminal.boards import board, legend
from sobremesa.games.flota.terminal.review import show_review
from sobremesa.games.flota.words import name_of, scores
from sobremesa.locale import _
from sobremesa.refusals import Illegal, Refusal
from sobremesa.tables.local import LocalTable
from sobremesa.terminal.screen import Screen
from sobremesa.terminal.session import Session
from sobremesa.terminal.statistics import show_listing
from sobremesa.words import explain

RESULTS = Path("Salida.xls")


def conclude(session: Session, table: LocalTable[FlotaView], people: Sequence[int]) -> None:
    """Show and save a finished game, and offer its review to the people who played it."""
    view = table.view(None)
    if view["closed_by"]:  # From a browser.
        session.screen.warn(explain(Illegal("battle_called_off")))
        return
    _show_result(session.screen, view)
    _save_results(session, view)
    shooters = [player for player in people if any(s["player"] == player for s in view["shots"])]
    if not (shooters and session.ask.interactive):
        session.ask.pause()
    elif session.ask.confirm(_("¿Quieres repasar la partida con el entrenador?")):
        for player in shooters:
            show_review(session.screen, table, view, player)
        session.ask.pause()


def _show_result(screen: Screen, view: FlotaView) -> None:
    if view["surrendered"]:
        screen.heading(_("{name} se rinde").format(name=name_of(view, view["surrendered"])))
    elif view["deserted"]:
        screen.heading(_("{name} dejó de jugar").format(name=name_of(view, view["deserted"])))
    else:
        screen.heading(_("FLOTA HUNDIDA"))
    boards = []
    for side in view["boards"]:
        title = _("Flota de {name}").format(name=name_of(view, side["owner"]))
        boards.append(
            board(_("Flota") if view["mode"] == "solo" else title, side["open_chart"] or ())
        )
    screen.show_together(boards)
    screen.show(legend(symbol for symbol in Symbol if symbol is not Symbol.UNKNOWN))
    show_listing(screen, shooting(scores(view)))
    if view["winner"] and view["mode"] != "solo":
        screen.say(_("¡Gana {name}!").format(name=name_of(view, view["winner"])), "accent")


def _save_results(session: Session, view: FlotaView) -> None:
    try:
        saved = save(salida_workbook(view), RESULTS, session.folder)
    except Refusal as refusal:
        session.screen.warn(explain(refusal))
        return
    if saved == RESULTS:
        session.screen.say(_("El tablero final está en {path}").format(path=saved), "faint")
    else:
        elsewhere = _("No he podido escribir {usual}, así que el tablero final está en {path}")
        session.screen.warn(elsewhere.format(usual=RESULTS, path=saved))
