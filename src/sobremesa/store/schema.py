"""The stored format, and its rows in Python. A change needs a migration and a new `VERSION`."""

import secrets
from dataclasses import dataclass, field
from typing import NamedTuple

import sqlalchemy as sa

VERSION = "2"  # The id of the last migration.
ENDED = "ended"  # The status of a table that was closed, whatever its round's.

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("code", sa.String, primary_key=True),
    sa.Column("game", sa.String, nullable=False),
    sa.Column("options", sa.Text, nullable=False),
    sa.Column("origin", sa.String, nullable=False),
    sa.Column("key_hash", sa.String),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Column("moved_at", sa.Double, nullable=False),
    sa.Column("seq", sa.Integer, nullable=False),
    sa.Column("status", sa.String, nullable=False),
    sa.Column("keeper", sa.String, nullable=False),
    sa.Column("timed", sa.Boolean, nullable=False),
    sa.Column("parent", sa.String),
    sa.Index("tables_by_parent", "parent"),
    sa.Index("tables_by_key", "key_hash", unique=True),
    sa.Index("tables_by_game", "origin", "game", "moved_at"),
    sa.Index("tables_timed", "timed"),
)

log = sa.Table(
    "log",
    metadata,
    sa.Column("code", sa.String, sa.ForeignKey("tables.code"), primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("move_id", sa.String),
    sa.Column("digest", sa.String),
    sa.Column("events", sa.Text, nullable=False),
    sa.Index("log_by_move", "move_id", sqlite_where=sa.text("move_id IS NOT NULL")),
)

# Events that stand for the log up to `seq`, where a round began, so that it need not be replayed.
checkpoints = sa.Table(
    "checkpoints",
    metadata,
    sa.Column("code", sa.String, sa.ForeignKey("tables.code"), primary_key=True),
    sa.Column("round", sa.Integer, primary_key=True),
    sa.Column("seq", sa.Integer, nullable=False),
    sa.Column("events", sa.Text, nullable=False),
)

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("code", sa.String, sa.ForeignKey("tables.code"), primary_key=True),
    sa.Column("player", sa.Integer, primary_key=True),
    sa.Column("name", sa.String),
    sa.Column("token_hash", sa.String),
    sa.Column("key_hash", sa.String),
    sa.Column("nonce", sa.String),
    sa.Column("person", sa.String),
)

# Who had each number when a round ended. A seat can change hands; a `person` at a table cannot.
attendance = sa.Table(
    "attendance",
    metadata,
    sa.Column("code", sa.String, sa.ForeignKey("tables.code"), primary_key=True),
    sa.Column("round", sa.Integer, primary_key=True),
    sa.Column("player", sa.Integer, primary_key=True),
    sa.Column("person", sa.String, nullable=False),
    sa.Column("name", sa.String),
)

# What each person has answered at a table that another opened, as the game sums it up in JSON.
sheets = sa.Table(
    "sheets",
    metadata,
    sa.Column("code", sa.String, sa.ForeignKey("tables.code"), primary_key=True),
    sa.Column("round", sa.Integer, primary_key=True),
    sa.Column("player", sa.Integer, primary_key=True),
    sa.Column("person", sa.String, primary_key=True),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("work", sa.Text, nullable=False),
)

_RANKED = ("moves", "seconds", "at")

results = sa.Table(
    "results",
    metadata,
    sa.Column("code", sa.String, sa.ForeignKey("tables.code"), primary_key=True),
    sa.Column("round", sa.Integer, primary_key=True),
    sa.Column("player", sa.Integer, primary_key=True),
    sa.Column("game", sa.String, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("name", sa.String),
    sa.Column("mode", sa.String, nullable=False),
    sa.Column("outcome", sa.String, nullable=False),
    sa.Column("level", sa.String, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("moves", sa.Integer, nullable=False),
    sa.Column("hits", sa.Integer, nullable=False),
    sa.Column("seconds", sa.Double, nullable=False),
    sa.Column("hints", sa.Integer, nullable=False),
    sa.Column("revealed", sa.Boolean, nullable=False),
    sa.Column("irregular", sa.Boolean, nullable=False),
    sa.Index("results_by_game", "game", "at"),
    # This one answers the rankings by itself, however long the history.
    sa.Index("results_by_rank", "game", "mode", "outcome", "hints", "size", "level", *_RANKED),
)

SUMMED = ("moves", "hits")
COUNTED = ("hints", "revealed", "irregular")  # The lines in which each is not zero.
# A round is counted with its lowest player's line, and a round won with its lowest winner's.
TOTALLED = ("games", "won", "rounds", "rounds_won", *SUMMED, *COUNTED)

# The results, added up by `store.totals`. Only the host and the unnamed, whose name is empty here,
# are told apart by seat: everybody else has seat 1. The first line orders the statistics.
totals = sa.Table(
    "totals",
    metadata,
    sa.Column("game", sa.String, primary_key=True),
    sa.Column("mode", sa.String, primary_key=True),
    sa.Column("name", sa.String, primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    *(sa.Column(column, sa.Integer, nullable=False) for column in TOTALLED),
    sa.Column("first_at", sa.Double, nullable=False),
    sa.Column("first_player", sa.Integer, nullable=False),
)


@dataclass(frozen=True)
class TableRow:
    """A table, and where its log stands.

    Attributes:
        origin: Which front end opened it: `web` or `terminal`.
        keeper: The process that wrote last, and so owns its timers and bots.
        timed: Whether the house has a move to make at it, so that a restart must load it.
        parent: The code of the table that opened it for its own people, if one did.
    """

    code: str
    game: str
    options: str
    origin: str
    key_hash: str | None
    created_at: float
    moved_at: float
    seq: int
    status: str
    keeper: str
    timed: bool
    parent: str | None = None


@dataclass(frozen=True)
class Entry:
    """An accepted move: its events as JSON, and what recognises the move if it is sent again."""

    seq: int
    at: float
    seat: int
    move_id: str | None
    digest: str | None
    events: str


@dataclass(frozen=True)
class Checkpoint:
    """Where in the log a round began, and events that lead straight there."""

    round: int
    seq: int
    events: str


def new_person() -> str:
    """Make an id for somebody new at a table."""
    return secrets.token_hex(6)


@dataclass(frozen=True)
class Seat:
    """Whoever has a player number, and the hashes of the secrets that hold it."""

    player: int
    name: str | None = None
    token_hash: str | None = None
    key_hash: str | None = None
    nonce: str | None = None
    person: str = field(default_factory=new_person)


@dataclass(frozen=True)
class ResultRow:
    """A line of the history. It has its player's name, whoever has their seat now.

    The columns from `level` on have no meaning here: each game says which figure it keeps in each.
    """

    code: str
    round: int
    player: int
    game: str
    at: float
    name: str | None
    mode: str
    outcome: str
    level: str = ""
    size: int = 0
    moves: int = 0
    hits: int = 0
    seconds: float = 0.0
    hints: int = 0
    revealed: bool = False
    irregular: bool = False


class SheetRow(NamedTuple):
    """Somebody's work in a round, as it stood `at` their latest answer."""

    code: str
    round: int
    player: int
    person: str
    at: float
    work: str


@dataclass(frozen=True)
class Stored:
    """A table, with the entries of one round and what leads up to them."""

    row: TableRow
    checkpoint: Checkpoint | None
    entries: list[Entry]
    seats: list[Seat]


@dataclass(frozen=True)
class Change:
    """Moves at one table, stored together or not at all.

    Attributes:
        seats: The seats that changed, by player; None for one that was emptied.
        results: The lines that replace a round's, by round.
        attendance: Who was there, for each round that has ended; or who has won in it since.
        corrected: The new name of each person whose name was corrected.
        sheets: Those that changed.
        opened: The beginnings of the tables that these moves opened.
    """

    row: TableRow
    entries: list[Entry]
    checkpoints: list[Checkpoint]
    seats: dict[int, Seat | None]
    results: dict[int, list[ResultRow]]
    attendance: dict[int, list[Seat]]
    corrected: dict[str, str | None]
    opened: tuple["Change", ...] = ()
    sheets: tuple[SheetRow, ...] = ()
