"""The end of a game: the boards, the figures, `Salida.xls` and the review."""

from collections.abc import Sequence
from pathlib import Path

from sobremesa.engine.messages import Json
from sobremesa.files.saving import save
from sobremesa.games.flota.board import Cell
from sobremesa.games.flota.files.salida import salida_workbook
from sobremesa.games.flota.fleet import Symbol
from sobremesa.games.flota.history import shooting
from sobremesa.games.flota.rules.views import FlotaView
from sobremesa.games.flota.terminal.boards import board, legend
from sobremesa.games.flota.words import LEVELS, name_of, scores
from sobremesa.locale import _, ngettext, percent
from sobremesa.refusals import Illegal, Refusal
from sobremesa.tables.local import LocalTable
from sobremesa.terminal.screen import Screen, sheet
from sobremesa.terminal.session import Session
from sobremesa.terminal.statistics import show_listing
from sobremesa.words import explain

RESULTS = Path("Salida.xls")
LESSONS = 3  # The shots that a review singles out.
CLEARLY_BETTER = 0.1  # By how much the coach's cell must beat a shot's odds to be worth telling.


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
            _review(session.screen, table, view, player)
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


def _review(screen: Screen, table: LocalTable[FlotaView], view: FlotaView, player: int) -> None:
    screen.heading(_("Repaso de las tiradas de {name}").format(name=name_of(view, player)))
    try:
        with screen.working(_("El entrenador repasa la partida…")):
            review = table.consult(player, "review")
    except Refusal as refusal:
        screen.warn(explain(refusal))
        return
    steps = review["steps"]
    target = next(side for side in view["boards"] if side["shooter"] == player)
    if afloat := len(target["afloat"]):
        sentence = ngettext(
            "Tiradas de {name}: {shots}, pero quedó {count} barco a flote: no se pueden comparar.",
            "Tiradas de {name}: {shots}, pero quedaron {count} barcos a flote: "
            "no se pueden comparar.",
            afloat,
        )
        screen.say(sentence.format(name=name_of(view, player), shots=len(steps), count=afloat))
    else:
        screen.say(_("Tus tiradas: {shots}.").format(shots=len(steps)))
    levels = ", ".join(f"{_(LEVELS[level])} {shots}" for level, shots in review["levels"].items())
    screen.say(_("Para hundir toda la flota, la máquina necesita: {levels}.").format(levels=levels))
    if wasted := [step["cell"] for step in steps if step["wasted"]]:
        sentence = ngettext(
            "{count} tirada fue a una casilla que solo podía ser agua: {cells}.",
            "{count} tiradas fueron a casillas que solo podían ser agua: {cells}.",
            len(wasted),
        )
        screen.say(sentence.format(count=len(wasted), cells=", ".join(wasted)))
    else:
        screen.say(_("Ninguna tirada fue a una casilla que solo podía ser agua. ¡Bien visto!"))
    _show_lessons(screen, steps)


def _show_lessons(screen: Screen, steps: Sequence[Json]) -> None:
    def odds(step: Json, which: str) -> float:
        cell = Cell.parse(step[which])
        return float(step["odds"][cell.row][cell.column])

    def shown(step: Json, which: str) -> tuple[str, str]:
        return step[which], ("" if step["exact"] else "~") + percent(odds(step, which), 1)

    gaps = {n: odds(step, "coach_cell") - odds(step, "cell") for n, step in enumerate(steps)}
    widest = sorted(gaps, key=lambda number: -gaps[number])[:LESSONS]
    rows = [
        (number + 1, *shown(steps[number], "cell"), *shown(steps[number], "coach_cell"))
        for number in sorted(widest)
        if gaps[number] >= CLEARLY_BETTER
    ]
    if rows:
        screen.say()
        screen.say(_("Donde más podías mejorar (~ es una probabilidad estimada):"), "bold")
        yours, coachs = (_("Tu casilla"), _("Probabilidad")), (_("Entrenador"), _("Probabilidad"))
        screen.show(sheet((_("Tirada"), *yours, *coachs), rows, ">>>>>"))
