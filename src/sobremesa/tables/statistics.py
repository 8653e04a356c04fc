"""The history of each game, summed up from the results that finished games wrote."""

from collections.abc import Callable, Iterable
from datetime import datetime
from itertools import groupby

from sqlalchemy import Connection

from sobremesa.engine.messages import Json
from sobremesa.engine.rules import HOST
from sobremesa.registry import game_name
from sobremesa.store import history
from sobremesa.store.history import Tally
from sobremesa.store.rows import ResultRow
from sobremesa.tables.names import name_key
from sobremesa.words.parlour import player_name

PLACES = 10  # In each ranking.
LATEST = 50


def statistics(connection: Connection, game: str) -> Json:
    """Return a game's statistics, as `sobremesa stats GAME --json` prints them."""
    return _SUMMARIES[game_name(game)](connection, history.tallies(connection, game))


def local_time(timestamp: float) -> datetime:
    """Return a stored time by this computer's clock, to the second."""
    return datetime.fromtimestamp(int(timestamp)).astimezone()


def _picas(connection: Connection, tallies: list[Tally]) -> Json:
    def game(line: ResultRow) -> Json:
        return _line(line) | {
            "digits": line.size,
            "level": line.level,
            "tries": line.moves,
            "seconds": line.seconds,
            "hints": line.hints,
        }

    best = history.best(connection, "picas", "solo", PLACES)
    # A duel or a race has a line for each player, and counts as one game.
    shared = ("duel", "race")
    alone = _sums([tally for tally in tallies if tally.mode not in shared], "games", "won")
    lines = [line for m in shared for line in history.lines(connection, game="picas", mode=m)]
    return {
        "games": alone["games"] + len({(line.code, line.round) for line in lines}),
        "won": alone["won"] + len({(x.code, x.round) for x in lines if x.outcome == "won"}),
        "players": [{"name": name, **_sums(own, "games", "won")} for name, own in _people(tallies)],
        "rankings": [
            {"digits": digits, "level": level, "best": list(map(game, lines))}
            for (digits, level), lines in groupby(best, lambda line: (line.size, line.level))
        ],
        "latest": list(map(game, history.lines(connection, LATEST, game="picas"))),
    }


def _carton(connection: Connection, tallies: list[Tally]) -> Json:
    rounds = _sums([tally for tally in tallies if tally.player == HOST], "games", "moves", "hits")
    winners = _people(tally for tally in tallies if tally.won)
    return {
        "games": rounds["games"],
        "balls": rounds["moves"],
        "wins": rounds["hits"],
        "players": [{"name": name, "wins": _sums(own, "hits")["hits"]} for name, own in winners],
        "latest": [
            {
                "date": local_time(line.at).isoformat(),
                "table": line.code,
                "round": line.round,
                "base": int(line.level),
                "cards": line.size,
                "balls": line.moves,
                "wins": line.hits,
            }
            for line in history.lines(connection, LATEST, game="carton", player=HOST)
        ],
    }


def _flota(connection: Connection, tallies: list[Tally]) -> Json:
    def games(*modes: str) -> int:  # Player 1 has a line in every game.
        return sum(tally.games for tally in tallies if tally.player == 1 and tally.mode in modes)

    def player(name: str, own: list[Tally]) -> Json:
        sums = _sums(own, "games", "won", "moves", "hits", "hinted", "revealed", "irregular")
        shots = sums.pop("moves")
        return {"name": name, "shots": shots, "misses": shots - sums["hits"], **sums}

    return {
        "games": games("solo", "duel", "bot"),
        "solo_games": games("solo"),
        "two_player_games": games("duel"),
        "bot_games": games("bot"),
        "players": [player(*person) for person in _people(t for t in tallies if t.mode != "bot")],
        "latest": [
            _line(line)
            | {"level": line.level, "shots": line.moves, "hits": line.hits, "hints": line.hints}
            | {"revealed": line.revealed, "irregular": line.irregular}
            for line in history.lines(connection, LATEST, game="flota")
        ],
    }


def _line(line: ResultRow) -> Json:
    return {
        "date": local_time(line.at).isoformat(),
        "name": player_name(line.player, line.name),
        "mode": line.mode,
        "outcome": line.outcome,
    }


def _people(tallies: Iterable[Tally]) -> list[tuple[str, list[Tally]]]:
    """Gather each person's tallies, under the name as it was first written."""
    people: dict[str, tuple[str, list[Tally]]] = {}
    for tally in tallies:
        name = player_name(tally.player, tally.name)
        people.setdefault(name_key(name), (name, []))[1].append(tally)
    return list(people.values())


def _sums(tallies: list[Tally], *figures: str) -> dict[str, int]:
    return {figure: sum(getattr(tally, figure) for tally in tallies) for figure in figures}


_SUMMARIES: dict[str, Callable[[Connection, list[Tally]], Json]] = {
    "picas": _picas,
    "carton": _carton,
    "flota": _flota,
}
