"""The Picas y Fijas coach's words: hints in steps."""

from collections.abc import Sequence

from sobremesa.engine.messages import Json
from sobremesa.games.picas.rules.solo import SoloView
from sobremesa.games.picas.rules.state import PLAYER
from sobremesa.locale import _, grouped, ngettext
from sobremesa.tables.local import LocalTable
from sobremesa.terminal.screen import Screen


def show_hint(screen: Screen, table: LocalTable[SoloView]) -> None:
    """Show the step of the hint that has just been unlocked."""
    with screen.working(_("El entrenador piensa…")):
        hint = table.consult(PLAYER, "hint")
    if "code" in hint:
        if hint["optimal"]:
            screen.say(_("Juega {code}: es una jugada óptima.").format(**hint), "accent")
        else:
            screen.say(_("El entrenador jugaría {code}.").format(**hint), "accent")
    elif "digits" in hint:
        _show_certainties(screen, hint["digits"], table.view(PLAYER)["digits"])
        screen.say(_("Otra P te dice qué jugar."), "faint")
    else:
        fit = ngettext(
            "Solo {count} número encaja con lo que sabes.",
            "Hay {count} números que encajan con lo que sabes.",
            hint["remaining"],
        )
        screen.say(fit.format(count=grouped(hint["remaining"])), "accent")
        screen.say(_("Otra P te dice qué se sabe de cada cifra."), "faint")


def _show_certainties(screen: Screen, facts: Sequence[Json], length: int) -> None:
    """Give the digits that each place can still hold, and those surely in or out."""
    for place in range(length):
        possible = " ".join(fact["digit"] if place in fact["places"] else "-" for fact in facts)
        screen.say(
            _("En la posición {place} puede ir: {digits}").format(place=place + 1, digits=possible)
        )
    if present := [fact["digit"] for fact in facts if fact["present"]]:
        sentence = ngettext(
            "Seguro que está el {digits}.", "Seguro que están: {digits}.", len(present)
        )
        screen.say(sentence.format(digits=", ".join(present)), "accent")
    if absent := [fact["digit"] for fact in facts if fact["present"] is False]:
        sentence = ngettext("No está el {digits}.", "No están: {digits}.", len(absent))
        screen.say(sentence.format(digits=", ".join(absent)), "accent")
