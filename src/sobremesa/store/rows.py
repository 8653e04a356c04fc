"""The rows of the stored tables, as the rest of the program handles them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TableRow:
    """A table, and where its log stands.

    Attributes:
        origin: Which front end opened it: `web` or `terminal`.
        keeper: The process that wrote last, and so owns its timers and bots.
        timed: Whether the house has a move to make at it, so that a restart must load it.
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
class Seat:
    """A player number's name, and the hashes of the secrets that hold it."""

    player: int
    name: str | None = None
    token_hash: str | None = None
    key_hash: str | None = None
    nonce: str | None = None


@dataclass(frozen=True)
class ResultRow:
    """A line of the history. It has the name as it was, since a seat can change hands."""

    code: str
    round: int
    player: int
    game: str
    at: float
    name: str | None
    mode: str
    outcome: str
    level: str
    size: int
    moves: int
    hits: int
    seconds: float
    hints: int
    revealed: bool
    irregular: bool


@dataclass(frozen=True)
class Stored:
    """All that is stored about one table, but its results."""

    row: TableRow
    entries: list[Entry]
    seats: list[Seat]


@dataclass(frozen=True)
class Change:
    """Moves at one table, stored together or not at all.

    Attributes:
        seats: The seats that changed, by player; None for one that was emptied.
        results: The lines that replace a round's, by round.
    """

    row: TableRow
    entries: list[Entry]
    seats: dict[int, Seat | None]
    results: dict[int, list[ResultRow]]
