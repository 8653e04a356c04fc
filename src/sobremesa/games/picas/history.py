"""The history of Picas y Fijas: totals, a ranking for each setting, and the latest games."""

from collections.abc import Iterator
from itertools import groupby

from sobremesa.engine import challenge
from sobremesa.engine.messages import Json
from sobremesa.games.picas.rules.records import PicasResult
from sobremesa.games.picas.words import LEVELS, MODES
from sobremesa.locale import N_, _, clock, ngettext, percent
from sobremesa.tables.history import (
    LATEST,
    History,
    Listing,
    Past,
    by_person,
    challenge_remark,
    day,
    entry,
    newest,
    strikes,
    total,
)
from sobremesa.words import OUTCOMES

PLACES = 10  # In each ranking.
_FIGURES = ("mode", "outcome", "digits", "level", "tries", "seconds", "hints")


def _summarize(past: Past[PicasResult]) -> Json:
    tallies = past.tallies()
    every = total(tallies)
    best = past.best(
        PLACES, ("digits", "level"), ("tries", "seconds"), mode="solo", outcome="won", hints=0
    )
    return {
        "games": every["rounds"],
        "won": every["rounds_won"],
        "players": [
            {"name": name, "games": own["games"], "won": own["won"]}
            for name, own in by_person(t for t in tallies if t.mode != challenge.MODE).items()
        ],
        "rankings": [
            {"digits": digits, "level": level, "best": [entry(line, *_FIGURES) for line in lines]}
            for (digits, level), lines in groupby(best, lambda x: (x.result.digits, x.result.level))
        ],
        "latest": [entry(line, *_FIGURES) for line in past.lines(LATEST)],
    }


def _report(summary: Json) -> Iterator[str | Listing]:
    yield _("Partidas: {games}. Ganadas: {won}.").format(**summary)
    players = (
        (each["name"], each["games"], each["won"], percent(each["won"], each["games"]))
        for each in summary["players"]
    )
    yield Listing((_("Jugador"), _("Partidas"), _("Ganadas"), _("% de victorias")), players, "<>>>")
    for ranking in summary["rankings"]:
        title = ngettext(
            "Clasificación con {digits} cifra, nivel {level}",
            "Clasificación con {digits} cifras, nivel {level}",
            ranking["digits"],
        ).format(digits=ranking["digits"], level=_(LEVELS[ranking["level"]]))
        best = (
            (place, game["name"], game["tries"], clock(game["seconds"]), day(game))
            for place, game in enumerate(ranking["best"], 1)
        )
        headings = (_("Puesto"), _("Jugador"), _("Intentos"), _("Tiempo"), _("Fecha"))
        yield Listing(headings, best, "><>>>", title)
    latest = (
        (
            *(day(game), game["name"], game["digits"], _(LEVELS[game["level"]])),
            *(_(OUTCOMES[game["outcome"]]), game["tries"], clock(game["seconds"]), game["hints"]),
        )
        for game in newest(summary)
    )
    who = (_("Fecha"), _("Jugador"), _("Cifras"), _("Nivel"))
    how = (_("Resultado"), _("Intentos"), _("Tiempo"), _("Pistas"))
    yield Listing((*who, *how), latest, "><>>>>>>", _("Últimas partidas"))


def _rulings(record: Json) -> Iterator[str]:
    yield from challenge_remark(record["options"].get("daily"))
    yield from strikes(record)
    for player in record.get("eased", ()):
        yield _("El jugador {player} corrió en el nivel Fácil.").format(player=player)


HISTORY = History(
    result=PicasResult,
    stored_in={"digits": "size", "tries": "moves", "place": "hits"},
    summarize=_summarize,
    report=_report,
    csv={
        N_("Cifras"): lambda line: line.result.digits,
        N_("Nivel"): lambda line: _(LEVELS[line.result.level]),
        N_("Resultado"): lambda line: _(OUTCOMES[line.result.outcome]),
        N_("Intentos"): lambda line: line.result.tries,
        N_("Segundos"): lambda line: line.result.seconds,
        N_("Pistas"): lambda line: line.result.hints,
        N_("Modo"): lambda line: _(MODES[line.result.mode]),
        N_("Puesto"): lambda line: line.result.place or "",
    },
    remarks=_rulings,
)
