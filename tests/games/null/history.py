"""How the results are summed and exported."""

from sobremesa.engine.messages import Json
from sobremesa.locale import N_, _
from sobremesa.tables.history import LATEST, History, Past, entry, total

from .rules import TossResult


def _summarize(past: Past[TossResult]) -> Json:
    every = total(past.tallies())
    latest = [entry(line, "outcome", "called") for line in past.lines(LATEST)]
    return {"games": every["games"], "won": every["won"], "latest": latest}


HISTORY = History(
    result=TossResult,
    stored_in={"called": "level"},
    summarize=_summarize,
    report=lambda summary: [_("Partidas: {games}. Ganadas: {won}.").format(**summary)],
    csv={N_("Elección"): lambda line: line.result.called},
)
