"""The history of Hundir la Flota: games by mode, each person's shooting, and the marked games."""

import io
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from sobremesa.engine import challenge
from sobremesa.engine.messages import Json
from sobremesa.games.flota.rules.records import BattleResult
from sobremesa.games.flota.words import LEVELS, MARKS
from sobremesa.locale import N_, _, percent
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
from sobremesa.words import MODES, OUTCOMES

_FIGURES = ("mode", "outcome", "level", "shots", "hits", "hints", "revealed", "irregular")


def shooting(shooters: Iterable[tuple[str, int, int]]) -> Listing:
    """List each (name, shots, hits) with the misses and both percentages."""
    headings = (_("Jugador"), _("Tiradas"), _("Aciertos"), _("Fallos"))
    rows = (
        (name, shots, hits, shots - hits, percent(hits, shots), percent(shots - hits, shots))
        for name, shots, hits in shooters
    )
    return Listing((*headings, _("% de aciertos"), _("% de fallos")), rows, "<>>>>>")


def _summarize(past: Past[BattleResult]) -> Json:
    tallies = past.tallies()

    def games(*modes: str) -> int:
        return total(t for t in tallies if t.mode in modes)["rounds"]

    return {
        "games": games("solo", "duel", "bot", "race", challenge.MODE),
        "solo_games": games("solo", challenge.MODE),
        "two_player_games": games("duel"),
        "bot_games": games("bot"),
        "race_games": games("race"),
        "players": [
            {"name": name, "misses": own["shots"] - own["hits"], "hinted": own["hints"]}
            | {f: own[f] for f in ("games", "won", "shots", "hits", "revealed", "irregular")}
            for name, own in by_person(
                t for t in tallies if t.mode not in ("bot", challenge.MODE)
            ).items()
        ],
        "latest": [entry(line, *_FIGURES) for line in past.lines(LATEST)],
    }


def _report(summary: Json) -> Iterator[str | Listing]:
    yield _("Partidas: {games}").format(**summary)
    yield _("De un jugador: {solo_games}").format(**summary)
    yield _("De dos jugadores: {two_player_games}").format(**summary)
    yield _("Contra la máquina: {bot_games}").format(**summary)
    yield _("Carreras: {race_games}").format(**summary)
    if players := summary["players"]:
        yield shooting((p["name"], p["shots"], p["hits"]) for p in players)
    marks = [(p["name"], p["revealed"], p["irregular"], p["hinted"]) for p in players]
    if marked := [row for row in marks if any(row[1:])]:
        kinds = (_("Jugador"), _("Flota a la vista"), _("Flota no reglamentaria"), _("Con pistas"))
        yield Listing(kinds, marked, "<>>>", _("Partidas marcadas"))
    latest = (
        (day(game), game["name"], _mode(game), _(OUTCOMES[game["outcome"]]), game["shots"])
        for game in newest(summary)
    )
    headings = (_("Fecha"), _("Jugador"), _("Modo"), _("Resultado"), _("Tiradas"))
    yield Listing(headings, latest, "><<<>", _("Últimas partidas"))


def _mode(game: Json) -> str:
    level = [LEVELS[game["level"]]] if game["level"] else []
    marks = [words for mark, words in MARKS.items() if game[mark]]
    return ", ".join(map(_, [MODES[game["mode"]], *level, *marks]))


def _saved_workbooks(folder: Path) -> dict[Path, list[str]]:
    """Read each `Salida.xls` that came here because the current folder would not take it."""
    import xlrd

    found = {}
    for path in sorted(folder.glob("Salida*.xls")):
        with suppress(xlrd.XLRDError):  # Not one that Sobremesa wrote.
            sheets = xlrd.open_workbook(file_contents=path.read_bytes(), logfile=io.StringIO())
            found[path] = [str(cell.value) for sheet in sheets for row in sheet for cell in row]
    return found


HISTORY = History(
    result=BattleResult,
    stored_in={"ships": "size", "shots": "moves", "place": "seconds"},
    summarize=_summarize,
    report=_report,
    csv={
        N_("Modo"): lambda line: _(MODES[line.result.mode]),
        N_("Nivel"): lambda line: _(LEVELS[line.result.level]) if line.result.level else "",
        N_("Resultado"): lambda line: _(OUTCOMES[line.result.outcome]),
        N_("Tiradas"): lambda line: line.result.shots,
        N_("Aciertos"): lambda line: line.result.hits,
        N_("Fallos"): lambda line: line.result.shots - line.result.hits,
        N_("Pistas"): lambda line: line.result.hints,
        N_("Flota a la vista"): lambda line: line.result.revealed,
        N_("Flota no reglamentaria"): lambda line: line.result.irregular,
        N_("Puesto"): lambda line: line.result.place or "",
    },
    remarks=lambda record: [*challenge_remark(record.get("daily")), *strikes(record)],
    saved_texts=_saved_workbooks,
)
