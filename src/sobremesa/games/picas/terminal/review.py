"""Going over a finished game with the coach: the moves that mattered, the skill and the luck."""

from math import log

from rich.text import Text

from sobremesa.engine.messages import Json
from sobremesa.engine.verdicts import Verdict
from sobremesa.games.picas.rules.solo import SoloView
from sobremesa.games.picas.rules.state import PLAYER
from sobremesa.games.picas.words import REASONS
from sobremesa.locale import _, grouped, ngettext
from sobremesa.tables.local import LocalTable
from sobremesa.terminal.screen import Screen, sheet
from sobremesa.terminal.verdicts import show_skill, verdict_tag

BAR = 16  # Columns of the longest bar.
_MISTAKES = (Verdict.DOUBTFUL, Verdict.WASTED)


def show_review(screen: Screen, table: LocalTable[SoloView]) -> None:
    """Go over a finished game: first the moves that mattered, then all the others."""
    screen.heading(_("Repaso"))
    with screen.working(_("El entrenador repasa la partida…")):
        review = table.consult(PLAYER, "review")
    steps, key_moves = review["steps"], review["key_moves"]
    if len(steps) == 1:
        screen.say(_("Con una sola jugada no se puede medir la destreza."))
        screen.say(_luck(review["luck"]))
    else:
        show_skill(screen, review["skill"], _luck(review["luck"]))
    mistakes = [number for number in key_moves if steps[number - 1]["verdict"] in _MISTAKES]
    strides = [number for number in key_moves if number not in mistakes]
    for title, numbers in (
        (_("Donde más podías mejorar"), mistakes),
        (_("Lo que hiciste bien"), strides),
    ):
        if numbers:
            screen.heading(title)
        for number in numbers:
            _show_move(screen, number, steps[number - 1])
    screen.heading(_("Jugada a jugada"))
    rows = (
        (
            *(number, step["code"], verdict_tag(step["verdict"]), grouped(step["after"])),
            Text("■" * (1 + round((BAR - 1) * log(step["after"], steps[0]["before"]))), "accent"),
        )
        for number, step in enumerate(steps, 1)
    )
    screen.show(sheet((_("Jugada"), _("Número"), "", _("Posibles después"), ""), rows, ">><><"))
    for number, step in enumerate(steps, 1):
        if step["cost"] and number not in key_moves:
            _show_move(screen, number, step)


def _show_move(screen: Screen, number: int, step: Json) -> None:
    title = _("Jugada {move}: {code}").format(move=number, code=step["code"])
    left = _("Números posibles: {before} antes y {after} después").format(
        before=grouped(step["before"]), after=grouped(step["after"])
    )
    screen.show("", Text.assemble((title, "bold"), " · ", verdict_tag(step["verdict"])))
    if step["before"] > 1:
        screen.say(left, "faint")
    for reason in step["reasons"]:
        facts = {k: grouped(v) if isinstance(v, int) else v for k, v in reason["facts"].items()}
        screen.say(_(REASONS[reason["kind"]]).format(**facts))


def _luck(luck: float) -> str:
    count = round(abs(luck))
    if not count:
        return _("Suerte normal: las respuestas te ayudaron más o menos lo que cabía esperar.")
    if luck > 0:
        return ngettext(
            "Tuviste suerte: las respuestas te adelantaron cerca de {count} jugada.",
            "Tuviste suerte: las respuestas te adelantaron cerca de {count} jugadas.",
            count,
        ).format(count=count)
    return ngettext(
        "Tuviste mala suerte: las respuestas te retrasaron cerca de {count} jugada.",
        "Tuviste mala suerte: las respuestas te retrasaron cerca de {count} jugadas.",
        count,
    ).format(count=count)
