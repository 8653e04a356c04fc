"""The history as one flat CSV file: a line for each player of each finished game."""

from collections.abc import Callable

from sqlalchemy import Connection

from sobremesa.engine.rules import HOST
from sobremesa.files.csv_out import Value, spreadsheet_csv
from sobremesa.games.carton import words as carton
from sobremesa.games.flota import words as flota
from sobremesa.games.picas import words as picas
from sobremesa.locale import N_, _
from sobremesa.registry import GAMES, game_name
from sobremesa.store import history
from sobremesa.store.rows import ResultRow
from sobremesa.tables.statistics import local_time
from sobremesa.words import parlour

_Columns = dict[str, Callable[[ResultRow], Value]]


def _name(line: ResultRow) -> str:
    return (line.name or "") if line.player == HOST else parlour.player_name(line.player, line.name)


_SHARED: _Columns = {
    N_("Nombre"): _name,
    N_("Fecha"): lambda line: local_time(line.at).strftime("%Y-%m-%d %H:%M:%S"),
}
_COLUMNS: dict[str, _Columns] = {
    "picas": {
        N_("Cifras"): lambda line: line.size,
        N_("Nivel"): lambda line: _(picas.LEVELS[line.level]),
        N_("Resultado"): lambda line: _(parlour.OUTCOMES[line.outcome]),
        N_("Intentos"): lambda line: line.moves,
        N_("Segundos"): lambda line: float(line.seconds),
        N_("Pistas"): lambda line: line.hints,
        N_("Modo"): lambda line: _(parlour.MODES[line.mode]),
    },
    "carton": {
        N_("Mesa"): lambda line: line.code,
        N_("Ronda"): lambda line: line.round,
        N_("Base"): lambda line: _(carton.BASES[int(line.level)]),
        N_("Resultado"): lambda line: _(parlour.OUTCOMES[line.outcome]),
        N_("Cartones en juego"): lambda line: line.size,
        N_("Bolas"): lambda line: line.moves,
        N_("Premios"): lambda line: line.hits,
    },
    "flota": {
        N_("Modo"): lambda line: _(parlour.MODES[line.mode]),
        N_("Nivel"): lambda line: _(flota.LEVELS[line.level]) if line.level else "",
        N_("Resultado"): lambda line: _(parlour.OUTCOMES[line.outcome]),
        N_("Tiradas"): lambda line: line.moves,
        N_("Aciertos"): lambda line: line.hits,
        N_("Fallos"): lambda line: line.moves - line.hits,
        N_("Pistas"): lambda line: line.hints,
        N_("Flota a la vista"): lambda line: line.revealed,
        N_("Flota no reglamentaria"): lambda line: line.irregular,
    },
}


def history_csv(connection: Connection, game: str | None) -> bytes:
    """Write one game's history, or all of them with a column that says which."""
    games = [game_name(game)] if game else GAMES
    shared = _SHARED if game else {N_("Juego"): _game_title, **_SHARED}
    headings = list({heading: None for name in games for heading in shared | _COLUMNS[name]})
    rows = (
        [columns[heading](line) if heading in columns else "" for heading in headings]
        for name in games
        for columns in [shared | _COLUMNS[name]]
        for line in history.lines(connection, game=name)
    )
    return spreadsheet_csv([_(heading) for heading in headings], rows)


def _game_title(line: ResultRow) -> str:
    return parlour.TITLES[line.game]
