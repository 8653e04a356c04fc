"""Going over a finished game with the coach: the shots that mattered, the skill and the luck."""

from collections.abc import Sequence

from rich.text import Text

from sobremesa.engine.messages import Json
from sobremesa.engine.verdicts import Verdict
from sobremesa.games.flota.board import SIZE, Cell
from sobremesa.games.flota.fleet import Fleet, Symbol
from sobremesa.games.flota.rules.views import FlotaView
from sobremesa.games.flota.terminal.boards import heat_legend, heat_map
from sobremesa.games.flota.terminal.reasons import story
from sobremesa.games.flota.words import ANSWERS, LEVELS, LUCK, name_of
from sobremesa.locale import _, ngettext
from sobremesa.refusals import Refusal
from sobremesa.tables.local import LocalTable
from sobremesa.terminal.screen import Screen
from sobremesa.terminal.verdicts import show_skill, verdict_tag
from sobremesa.words import explain


def show_review(screen: Screen, table: LocalTable[FlotaView], view: FlotaView, player: int) -> None:
    """Review one player's shots."""
    name = name_of(view, player)
    screen.heading(_("Repaso de las tiradas de {name}").format(name=name))
    try:
        with screen.working(_("El entrenador repasa la partida…")):
            review = table.consult(player, "review")
    except Refusal as refusal:
        screen.warn(explain(refusal))
        return
    steps, luck = review["steps"], review["luck"]
    target = next(side for side in view["boards"] if side["shooter"] == player)
    if review["key_shots"]:
        screen.say(_("Donde más podías mejorar"), "bold")
        screen.show(heat_legend(own=True))
    else:
        screen.say(_("El entrenador no mejoraría ninguna de tus tiradas."))
    for number in review["key_shots"]:
        _show_shot(screen, steps, number, Fleet.parse(target["sunk"]))
    screen.say()
    fortune = _(LUCK[luck["kind"]]).format(misses=luck["misses"], expected=round(luck["expected"]))
    show_skill(screen, review["skill"], fortune)
    screen.say()
    for verdict in Verdict:
        if cells := [step["cell"] for step in steps if step["verdict"] == verdict]:
            screen.show(Text.assemble(verdict_tag(verdict), f" ({len(cells)}): {' '.join(cells)}"))
    screen.say()
    _compare(screen, review, name, afloat=len(target["afloat"]))


def _show_shot(screen: Screen, steps: Sequence[Json], number: int, sunk: Fleet) -> None:
    step = steps[number - 1]
    title = _("Tirada {count} de {total}").format(count=number, total=len(steps))
    chart = _chart(steps[: number - 1], sunk)
    screen.show("", heat_map(title, chart, step["odds"], step["coach_cell"], step["cell"]))
    answer = _(ANSWERS[step["result"]])
    screen.show(Text.assemble(verdict_tag(step["verdict"]), f" · {step['cell']}: {answer}"))
    for sentence in story(step):
        screen.say(sentence)
    if not step["exact"]:
        screen.say(_("Probabilidades estimadas."), "faint")


def _chart(steps: Sequence[Json], sunk: Fleet) -> list[str]:
    """Draw what these shots had shown, given the ships that had sunk by the end of the game."""
    hit = {Cell.parse(step["cell"]): step["result"] != "AGUA" for step in steps}
    rows = [[Symbol.UNKNOWN] * SIZE for _row in range(SIZE)]
    for cell, struck in hit.items():
        ship = sunk.ship_at.get(cell)
        down = ship and all(part in hit for part in ship.cells)
        rows[cell.row][cell.column] = (
            Symbol.SUNK if down else Symbol.HIT if struck else Symbol.WATER
        )
    return list(map("".join, rows))


def _compare(screen: Screen, review: Json, name: str, *, afloat: int) -> None:
    shots = len(review["steps"])
    if afloat:
        sentence = ngettext(
            "Tiradas de {name}: {shots}, pero quedó {count} barco a flote: no se pueden comparar.",
            "Tiradas de {name}: {shots}, pero quedaron {count} barcos a flote: "
            "no se pueden comparar.",
            afloat,
        )
        screen.say(sentence.format(name=name, shots=shots, count=afloat))
    else:
        screen.say(_("Tus tiradas: {shots}.").format(shots=shots))
    levels = ", ".join(f"{_(LEVELS[level])} {shots}" for level, shots in review["levels"].items())
    sentence = _("La máquina, en una partida contra esta misma flota: {levels}.")
    screen.say(sentence.format(levels=levels))
