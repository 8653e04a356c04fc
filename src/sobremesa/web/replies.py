"""The shapes of views and records, for the OpenAPI description. Tests hold real replies to them.

They list the fields that a client needs in order to play; `docs/api` has the others.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from sobremesa.engine.rules import Status
from sobremesa.games.carton.prizes import Prize
from sobremesa.games.flota.board import Answer
from sobremesa.games.picas.rules.events import Ending


class _Open(BaseModel):
    """A reply that may have more fields than those listed."""

    model_config = ConfigDict(extra="allow", use_attribute_docstrings=True, defer_build=True)


class _View(_Open):
    """What every view has."""

    code: str
    seq: int
    """It never decreases."""
    status: Status
    round: int
    player: int | None
    """The caller's seat: 0 for a host, null for a spectator."""
    names: dict[str, str]
    """By player number."""
    fingerprints: list[str]


class ScoredGuess(_Open):
    """A guess and its clue. The digits themselves are given on `easy` only."""

    code: str
    fijas: int
    picas: int
    fija_digits: str | None = None
    pica_digits: str | None = None


class PicasView(_View):
    """A table of Picas y Fijas."""

    game: Literal["picas"]
    tries_left: int
    guesses: list[ScoredGuess]
    outcome: Ending | None = None
    """Once the caller has finished."""
    secret: str | None = None
    """Once nobody can still play for it."""


class HeldCard(_Open):
    """A card, and the player who holds it."""

    id: int
    player: int | None
    rows: list[list[int]]


class Win(_Open):
    """A card that won a prize on the `nth` ball."""

    card: int
    player: int
    prize: Prize
    nth: int


class PupilsScore(_Open):
    """How one pupil did in a lesson."""

    player: int
    right: int
    wrong: int
    missed: int


class CartonView(_View):
    """A table of CARTON."""

    game: Literal["carton"]
    balls: list[int]
    """In the order drawn."""
    cards: list[HeldCard]
    """A player's own; all 100 for anyone else."""
    winners: list[Win]
    report: list[PupilsScore] | None = None
    """For the host, once a lesson has ended."""


class AnsweredShot(_Open):
    """A shot and its answer."""

    player: int
    cell: str
    result: Answer


class FlotaView(_View):
    """A table of Hundir la Flota."""

    game: Literal["flota"]
    turn: int
    fleet: list[str] | None
    """The caller's own ships, once placed."""
    shots: list[AnsweredShot]
    winner: int | None = None
    """Once finished."""


View = Annotated[PicasView | CartonView | FlotaView, Field(discriminator="game")]


class Record(_Open):
    """A finished round with its secrets revealed. The other fields are the game's own."""

    format: int
    game: str
    table: str
    round: int
    finished_at: float | None
    names: dict[str, str]
    fingerprints: list[str]
