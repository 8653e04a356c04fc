"""The history of finished games: how a game describes its own, and reading it as that game."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from datetime import datetime
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar, cast

from sqlalchemy import Connection

from sobremesa.engine.messages import Json
from sobremesa.engine.rules import HOST, Result
from sobremesa.files.csv_out import Value, spreadsheet_csv
from sobremesa.locale import N_, _
from sobremesa.registry import find_game, played_games
from sobremesa.store import history
from sobremesa.store.schema import TOTALLED, ResultRow
from sobremesa.tables.names import name_key
from sobremesa.words import player_name

R = TypeVar("R", bound=Result)

LATEST = 50  # Lines in a summary.
SHOWN = 5  # Of those, in the terminal.


@dataclass(frozen=True)
class Line(Generic[R]):
    """A result, with where and when it was played, and what its player was called."""

    code: str
    round: int
    date: datetime
    name: str
    result: R


class Tally(NamedTuple):
    """One name's totals in one mode, as a host or as a player.

    They are its `games` and those `won`; the sums of the figures stored in `moves` and `hits`; and
    the games with `hints`, `revealed` or `irregular`. `rounds` and `rounds_won` count a game once
    however many played it, so they mean something only when added up over all names.
    """

    name: str
    is_host: bool
    mode: str
    totals: dict[str, int]


class Listing(NamedTuple):
    """Rows under headings, for the terminal. `align` has a `<` or a `>` for each column."""

    headings: Sequence[str]
    rows: Iterable[Sequence[object]]
    align: str
    title: str = ""


@dataclass(frozen=True)
class History(Generic[R]):
    """What a game's results mean.

    Attributes:
        stored_in: The column of `ResultRow` for each figure of `result` that has another name.
        summarize: What `sobremesa stats --json` prints. Its `games` counts the finished ones.
        report: That summary as sentences and listings.
        csv: The export's own columns, by heading.
        remarks: What `sobremesa verify` should point out in a record that holds.
        saved_texts: The files that the game has left in a data folder, with the texts in each.
        name: What to call a player, from their number and their name, if they gave one.
    """

    result: type[R]
    stored_in: Mapping[str, str]
    summarize: Callable[["Past[R]"], Json]
    report: Callable[[Json], Iterable[str | Listing]]
    csv: Mapping[str, Callable[[Line[R]], Value]]
    remarks: Callable[[Json], Iterable[str]] = lambda _record: ()
    saved_texts: Callable[[Path], Mapping[Path, Iterable[str]]] = lambda _folder: {}
    name: Callable[[int, str | None], str] = player_name

    def column(self, figure: str) -> str:
        """Return the column that holds a figure."""
        return self.stored_in.get(figure, figure)

    def row(self, result: R) -> Json:
        """Return a result by columns."""
        return {self.column(figure): value for figure, value in asdict(result).items()}


class Past(Generic[R]):
    """One game's stored results, asked for by the names of its own figures."""

    def __init__(self, connection: Connection, game: str) -> None:
        self._connection, self._game = connection, game
        self._history: History[R] = find_game(game, played_games()).history

    def lines(self, limit: int | None = None, **equal: object) -> list[Line[R]]:
        """List the lines that have the given values, oldest first; the last `limit` only."""
        return self._read(history.lines(self._connection, limit, **self._where(equal)))

    def best(
        self, places: int, kind: Sequence[str], by: Sequence[str], **equal: object
    ) -> list[Line[R]]:
        """Rank the lines that have the given values, lowest first, apart for each `kind`."""
        kind, by = self._columns(kind), self._columns(by)
        return self._read(history.best(self._connection, places, kind, by, **self._where(equal)))

    def tallies(self) -> list[Tally]:
        """List the running totals, oldest first."""
        own = {column: figure for figure, column in self._history.stored_in.items()}
        figures = [own.get(column, column) for column in TOTALLED]
        return [
            Tally(
                self._history.name(seat, name),
                seat == HOST,
                mode,
                dict(zip(figures, sums, strict=True)),
            )
            for name, seat, mode, *sums in history.tallies(self._connection, self._game)
        ]

    def _columns(self, figures: Iterable[str]) -> list[str]:
        return list(map(self._history.column, figures))

    def _where(self, equal: Json) -> Json:
        return {"game": self._game} | {self._history.column(f): equal[f] for f in equal}

    def _read(self, rows: list[ResultRow]) -> list[Line[R]]:
        kind = self._history.result
        figures = [(cast(Any, each.type), self._history.column(each.name)) for each in fields(kind)]
        return [
            Line(
                row.code,
                row.round,
                local_time(row.at),
                (row.name or "")
                if row.player == HOST
                else self._history.name(row.player, row.name),
                kind(*(convert(getattr(row, column)) for convert, column in figures)),
            )
            for row in rows
        ]


def statistics(connection: Connection, game: str) -> Json:
    """Return a game's statistics, as `sobremesa stats GAME --json` prints them."""
    return find_game(game, played_games()).history.summarize(Past(connection, game))


def history_csv(connection: Connection, game: str | None) -> bytes:
    """Write a row for each line of one game, or of all of them with a column that says which."""
    games = [find_game(game, played_games())] if game else played_games()
    shared = [*([] if game else [N_("Juego")]), N_("Nombre"), N_("Fecha")]
    own = list({heading: None for each in games for heading in each.history.csv})
    rows = (
        [
            *([] if game else [_(each.title)]),
            *(line.name, f"{line.date:%Y-%m-%d %H:%M:%S}"),
            *(
                each.history.csv[heading](line) if heading in each.history.csv else ""
                for heading in own
            ),
        ]
        for each in games
        for line in Past[Any](connection, each.name).lines()
    )
    return spreadsheet_csv([_(heading) for heading in shared + own], rows)


def total(tallies: Iterable[Tally]) -> Counter[str]:
    """Add tallies up."""
    each = [tally.totals for tally in tallies]
    sums = map(sum, zip(*(totals.values() for totals in each), strict=True))
    return Counter(dict(zip(each[0], sums, strict=True)) if each else {})


def by_person(tallies: Iterable[Tally]) -> dict[str, Counter[str]]:
    """Add up each person's tallies, under the name as it was first written."""
    people: dict[str, list[Tally]] = {}
    for tally in tallies:
        people.setdefault(name_key(tally.name), []).append(tally)
    return {own[0].name: total(own) for own in people.values()}


def entry(line: Line[Any], *figures: str) -> Json:
    """Write a line for a summary: when, who, and some of its figures."""
    chosen = {figure: getattr(line.result, figure) for figure in figures}
    return {"date": line.date.isoformat(), "name": line.name, **chosen}


def newest(summary: Json) -> list[Json]:
    """Pick a summary's last few entries, newest first."""
    return list(reversed(summary["latest"][-SHOWN:]))


def day(game: Json) -> str:
    """Return the day of a summary's entry."""
    return datetime.fromisoformat(game["date"]).date().isoformat()


def local_time(timestamp: float) -> datetime:
    """Return a stored time by this computer's clock, to the second."""
    return datetime.fromtimestamp(int(timestamp)).astimezone()


def challenge_remark(day: str | None) -> Iterator[str]:
    """Say, of a daily challenge's record, how little it proves."""
    if day:
        remark = _("Es el reto del {day}. Su solución sale de la fecha: pudo saberse de antemano.")
        yield remark.format(day=day)


def strikes(record: Json) -> Iterator[str]:
    """Tell what rests on the word of whoever ran a race, which no fingerprint covers."""
    for player in record.get("struck", ()):
        yield _("Quien dirigía la carrera anuló el resultado del jugador {player}.").format(
            player=player
        )
