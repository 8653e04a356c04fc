"""The history of practice: the rounds that each person has done alone."""

from collections.abc import Iterator

from sobremesa.engine.messages import Json
from sobremesa.games.practice.rules.records import PracticeResult
from sobremesa.games.practice.words import MODES
from sobremesa.locale import N_, _, percent
from sobremesa.tables.history import (
    LATEST,
    History,
    Listing,
    Past,
    by_person,
    day,
    entry,
    newest,
    total,
)

_FIGURES = {"games": "games", "perfect": "won", "asked": "asked", "right": "right"}


def _summarize(past: Past[PracticeResult]) -> Json:
    alone = [tally for tally in past.tallies() if not tally.is_host]
    every, latest = total(alone), past.lines(LATEST, mode="solo")
    return {
        **{name: every[figure] for name, figure in _FIGURES.items()},
        "players": [
            {"name": person} | {name: own[figure] for name, figure in _FIGURES.items()}
            for person, own in by_person(alone).items()
        ],
        "latest": [entry(line, "top_level", "asked", "right") for line in latest],
    }


def _report(summary: Json) -> Iterator[str | Listing]:
    totals = _("Rondas: {games}. Sin ningún fallo: {perfect}. Aciertos: {share}.")
    yield totals.format(**summary, share=percent(summary["right"], summary["asked"]))
    people = ((p["name"], p["games"], percent(p["right"], p["asked"])) for p in summary["players"])
    yield Listing((_("Jugador"), _("Rondas"), _("notas::Aciertos")), people, "<>>")
    latest = ((day(r), r["name"], r["top_level"], r["right"]) for r in newest(summary))
    headings = (_("Fecha"), _("Jugador"), _("Nivel"), _("notas::Aciertos"))
    yield Listing(headings, latest, "<<>>", _("Últimas rondas"))


HISTORY = History(
    result=PracticeResult,
    stored_in={"top_level": "size", "asked": "moves", "right": "hits"},
    summarize=_summarize,
    report=_report,
    csv={
        N_("Modo"): lambda line: _(MODES[line.result.mode]),
        N_("Nivel"): lambda line: line.result.top_level,
        N_("Preguntas"): lambda line: line.result.asked,
        N_("notas::Aciertos"): lambda line: line.result.right,
    },
)
