"""Each game's history, as tables."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from rich.table import Table

from sobremesa.engine.messages import Json
from sobremesa.games.carton import words as carton
from sobremesa.games.flota import words as flota
from sobremesa.games.picas import words as picas
from sobremesa.locale import _, clock, decimal, ngettext, percent
from sobremesa.tables.local import LocalParlour
from sobremesa.tables.statistics import statistics
from sobremesa.terminal.screen import Screen, sheet
from sobremesa.words import parlour

LATEST = 5


def show_statistics(screen: Screen, tables: LocalParlour, game: str) -> None:
    """Draw a game's history, or say that it has none."""
    summary = tables.read(partial(statistics, game=game))
    screen.heading(_("Estadísticas de {game}").format(game=parlour.TITLES[game]))
    if summary["games"]:
        _PAGES[game](screen, summary)
    else:
        screen.say(_("Todavía no hay ninguna partida terminada."))


def shooting_sheet(shooters: Sequence[tuple[str, int, int]]) -> Table:
    """Lay out each (name, shots, hits) with the misses and both percentages."""
    headings = (_("Jugador"), _("Tiradas"), _("Aciertos"), _("Fallos"))
    rows = (
        (name, shots, hits, shots - hits, percent(hits, shots), percent(shots - hits, shots))
        for name, shots, hits in shooters
    )
    return sheet((*headings, _("% de aciertos"), _("% de fallos")), rows, "<>>>>>")


def _picas(screen: Screen, summary: Json) -> None:
    screen.say(_("Partidas: {games}. Ganadas: {won}.").format(**summary))
    players = (
        (each["name"], each["games"], each["won"], percent(each["won"], each["games"]))
        for each in summary["players"]
    )
    headings = (_("Jugador"), _("Partidas"), _("Ganadas"), _("% de victorias"))
    screen.show("", sheet(headings, players, "<>>>"))
    for ranking in summary["rankings"]:
        title = ngettext(
            "Clasificación con {digits} cifra, nivel {level}",
            "Clasificación con {digits} cifras, nivel {level}",
            ranking["digits"],
        ).format(digits=ranking["digits"], level=_(picas.LEVELS[ranking["level"]]))
        best = (
            (place, game["name"], game["tries"], clock(game["seconds"]), _day(game))
            for place, game in enumerate(ranking["best"], 1)
        )
        headings_of_best = (_("Puesto"), _("Jugador"), _("Intentos"), _("Tiempo"), _("Fecha"))
        _section(screen, title, sheet(headings_of_best, best, "><>>>"))
    latest = (
        (
            *(_day(game), game["name"], game["digits"], _(picas.LEVELS[game["level"]])),
            *(_outcome(game), game["tries"], clock(game["seconds"]), game["hints"]),
        )
        for game in _latest(summary)
    )
    who = (_("Fecha"), _("Jugador"), _("Cifras"), _("Nivel"))
    how = (_("Resultado"), _("Intentos"), _("Tiempo"), _("Pistas"))
    _section(screen, _("Últimas partidas"), sheet((*who, *how), latest, "><>>>>>>"))


def _carton(screen: Screen, summary: Json) -> None:
    totals = _("Rondas: {games}. Premios: {wins}. Bolas por ronda, de media: {mean}.")
    screen.say(totals.format(**summary, mean=decimal(summary["balls"] / summary["games"])))
    if winners := [(each["name"], each["wins"]) for each in summary["players"]]:
        winners.sort(key=lambda winner: -winner[1])
        screen.show("", sheet((_("Jugador"), _("Premios")), winners, "<>"))
    latest = (
        (
            *(_day(game), game["table"], game["round"], _(carton.BASES[game["base"]])),
            *(game["cards"], game["balls"], game["wins"]),
        )
        for game in _latest(summary)
    )
    which = (_("Fecha"), _("Mesa"), _("Ronda"), _("Base"))
    how = (_("Cartones"), _("Bolas"), _("Premios"))
    _section(screen, _("Últimas rondas"), sheet((*which, *how), latest, "<<><>>>"))


def _flota(screen: Screen, summary: Json) -> None:
    screen.say(_("Partidas: {games}").format(**summary), "bold")
    screen.say(_("De un jugador: {solo_games}").format(**summary))
    screen.say(_("De dos jugadores: {two_player_games}").format(**summary))
    screen.say(_("Contra la máquina: {bot_games}").format(**summary))
    if players := summary["players"]:
        screen.show("", shooting_sheet([(p["name"], p["shots"], p["hits"]) for p in players]))
    marks = [(p["name"], p["revealed"], p["irregular"], p["hinted"]) for p in players]
    if marked := [row for row in marks if any(row[1:])]:
        kinds = (_("Jugador"), _("Flota a la vista"), _("Flota no reglamentaria"), _("Con pistas"))
        _section(screen, _("Partidas marcadas"), sheet(kinds, marked, "<>>>"))
    latest = (
        (_day(game), game["name"], _flota_mode(game), _outcome(game), game["shots"])
        for game in _latest(summary)
    )
    headings = (_("Fecha"), _("Jugador"), _("Modo"), _("Resultado"), _("Tiradas"))
    _section(screen, _("Últimas partidas"), sheet(headings, latest, "><<<>"))


def _flota_mode(game: Json) -> str:
    level = [flota.LEVELS[game["level"]]] if game["level"] else []
    marks = [words for mark, words in flota.MARKS.items() if game[mark]]
    return ", ".join(map(_, [parlour.MODES[game["mode"]], *level, *marks]))


def _section(screen: Screen, title: str, table: Table) -> None:
    screen.say()
    screen.say(title, "bold")
    screen.show(table)


def _latest(summary: Json) -> list[Json]:
    return list(reversed(summary["latest"][-LATEST:]))


def _day(game: Json) -> str:
    return datetime.fromisoformat(game["date"]).date().isoformat()


def _outcome(game: Json) -> str:
    return _(parlour.OUTCOMES[game["outcome"]])


_PAGES: dict[str, Callable[[Screen, Json], None]] = {
    "picas": _picas,
    "carton": _carton,
    "flota": _flota,
}
