"""The one interface that every game gives to the tables.

Three functions are the game: `decide`, `evolve` and `view`. The rest say how it begins, what it
leaves in the history, and what it wants done when nobody moves.
"""

import operator
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, reduce
from random import Random
from types import GenericAlias
from typing import Annotated, Any, Generic, NotRequired, Protocol, Self, TypeVar

from pydantic import Field, TypeAdapter
from typing_extensions import TypedDict

from sobremesa.engine.messages import Data, Event, Json, Move, Outcome, parse
from sobremesa.refusals import Illegal, Missing

HOST = 0  # The seat of whoever runs a table without playing. Players are numbered from 1.
HOUSE = -1  # The seat of the program itself: it opens tables, seats people and keeps time.

Viewer = int | None  # A seat, or None for a spectator.
Job = Callable[[], object]  # Slow, pure and picklable work for a worker process.


class Status(StrEnum):
    """Where a table's current round stands."""

    SETUP = "setup"
    PLAYING = "playing"
    FINISHED = "finished"


class TableView(TypedDict):
    """What the table itself tells a viewer, who is `player`.

    Only whoever runs it gets who is `connected`, how many `spectators` there are, and the groups of
    players who came from the `same_address`.
    """

    game: str
    code: str
    seq: int
    status: Status
    round: int
    player: Viewer
    names: dict[str, str]
    namesakes: list[int]
    hosted: bool
    seat_free: bool
    locked: bool
    waiting_for_player: bool
    connected: NotRequired[list[int]]
    spectators: NotRequired[int]
    same_address: NotRequired[list[list[int]]]


class GameView(TableView):
    """What every game's views extend. The API's description and the pages' types come from them."""

    fingerprints: list[str]


class State(Protocol):
    """What a table needs to know about any game's state."""

    @property
    def status(self) -> Status:
        """Where the current round stands."""

    @property
    def round(self) -> int:
        """The current round's number, from 1."""


S = TypeVar("S", bound=State)
T = TypeVar("T")


class Shared:
    """A frozen state that works out only once what it shows to each of a hundred viewers."""

    def once(self, work: Callable[[Self], T]) -> T:
        """Return `work(self)`, kept for the next caller."""
        if work not in self._done:
            self._done[work] = work(self)
        done: T = self._done[work]
        return done

    @cached_property
    def _done(self) -> dict[object, Any]:
        return {}


@dataclass(frozen=True)
class Seating:
    """Who can sit at a table. Joining is written once, against this.

    Attributes:
        fewest: The players without whom play cannot begin.
        taken: How many of the `most` seats for players somebody has.
        host: Whether whoever opens the table runs it from seat 0, instead of being player 1.
        late: Whether a newcomer can sit down once play has begun.
        led: Whether player 1 runs it as a host would, and may play too.
        locked: Whether whoever runs it has closed it to newcomers.
        by_name: Whether a named seat that no device holds is for whoever comes under that name.
        paper: Whether somebody can play with no device.
    """

    fewest: int = 1
    most: int = 1
    taken: int = 1
    host: bool = False
    late: bool = False
    led: bool = False
    locked: bool = False
    by_name: bool = False
    paper: bool = False

    @property
    def opener(self) -> int:
        """The seat of whoever opened the table."""
        return HOST if self.host else 1

    @property
    def leader(self) -> int | None:
        """The seat that runs the table, if one does."""
        return self.opener if self.host or self.led else None

    def obstacle(self, status: Status) -> Illegal | None:
        """Return why a newcomer cannot sit down now, if they cannot."""
        if self.taken >= self.most:
            return Illegal("table_full")
        if self.locked:
            return Illegal("room_locked")
        return None if self.late or status is Status.SETUP else Illegal("play_already_begun")


@dataclass(frozen=True)
class Lineup:
    """The table that another has sent its people to: who may sit there, and who plays on paper."""

    code: str
    players: Collection[int]
    on_paper: Collection[int]


@dataclass(frozen=True)
class Result:
    """One player's line in the history of finished games. Each game adds its own figures."""

    player: int
    mode: str
    outcome: str


@dataclass(frozen=True)
class Alarm:
    """A move that the house makes once the time comes."""

    at: float
    move: Move


@dataclass(frozen=True)
class BotTurn:
    """A computer player's turn. `think` is picklable, and holds only what that seat may see."""

    seat: int
    think: Callable[[Random], Move]


def _never(*_arguments: object) -> None:
    return None


def _no_points(_state: object) -> Mapping[int, int]:
    return {}


def _no_record(_played: object) -> Json:
    raise Missing("no_record")


def _no_coach(*_arguments: object) -> Job:
    raise Missing("unknown_topic")


@dataclass(frozen=True)
class Rules(Generic[S]):
    """A game's rules, as pure functions over its frozen state.

    Attributes:
        options: What a table can be opened with.
        moves: What seats may send. The house's own moves are not among them.
        events: What the log may hold.
        views: What `view` may return.
        blank: The state before the first event, from the options.
        seating: Who can sit down. `decide` gets a `Join` only when this allows one.
        decide: `(state, seat, move, chance, now)` gives what happens, or raises a refusal.
        evolve: The state after one event.
        view: The table's own fields, and what their viewer may see of the game.
        results: The history lines of the current round; none until it has finished.
        record: The current round with its secrets revealed. Call `finished_record`.
        replay: Plays a record again by the rules, and returns the record that this gives.
        carry: Events that take a blank state to this one, which has just begun another round.
        alarm: The house's next timed move, if any.
        bot_turn: The computer player's pending turn, if any.
        consult: The work that answers a viewer's question on a topic, or a refusal.
        named: The players whose names a viewer is sent; None for all of them.
        points: By seat, what the current round adds to a scoreboard; none until it has a result.
        own: The game's fields in which one player's view may differ from another's, always the same
            ones. With them a hall is served faster; None says that any field may.
        sheet: What a player has answered in the current round, for the parent's gradebook.
        lineup: Where its people are now, if it opens tables for them.
    """

    options: type[Data]
    moves: tuple[type[Move], ...]
    events: tuple[type[Event], ...]
    views: tuple[type[GameView], ...]
    blank: Callable[[Any], S]
    seating: Callable[[S], Seating]
    decide: Callable[[S, int, Move, Random, float], Sequence[Outcome]]
    evolve: Callable[[S, Event], S]
    view: Callable[[S, TableView], GameView]
    results: Callable[[S], tuple[Result, ...]] = lambda _state: ()
    record: Callable[[S], Json] = _no_record
    replay: Callable[[Json], Json] = _no_record
    carry: Callable[[S], Sequence[Event] | None] = _never
    alarm: Callable[[S], Alarm | None] = _never
    bot_turn: Callable[[S], BotTurn | None] = _never
    consult: Callable[[S, Viewer, str], Job] = _no_coach
    named: Callable[[S, Viewer], Collection[int] | None] = _never
    points: Callable[[S], Mapping[int, int]] = _no_points
    own: Callable[[S, int], Mapping[str, object] | None] = _never
    sheet: Callable[[S, int], Mapping[str, object] | None] = _never
    lineup: Callable[[S], Lineup | None] = _never

    def parse_options(self, data: object) -> Data:
        """Read a table's options, filling in the defaults."""
        return parse(TypeAdapter(self.options), data)

    def parse_move(self, data: object) -> Move:
        """Read a move that a seat sent."""
        return parse(self._moves, data)

    def read_events(self, text: str) -> tuple[Event, ...]:
        """Read one entry of the log."""
        return self._events.validate_json(text)

    def write_events(self, events: tuple[Event, ...]) -> str:
        """Write one entry of the log."""
        return self._events.dump_json(events).decode()

    def after(self, state: S, outcomes: Iterable[Outcome]) -> S:
        """Return the state once the events among `outcomes` have happened."""
        return reduce(self.evolve, (each for each in outcomes if isinstance(each, Event)), state)

    def finished_record(self, state: S | None) -> Json:
        """Return a round's record, or refuse if it has not been played to its end."""
        if state is None or not self.results(state):
            raise Missing("no_record")
        return self.record(state)

    def checkpoint(self, state: S, events: Sequence[Event]) -> tuple[Event, ...]:
        """Stand for the whole log up to these events, which take `state` into another round."""
        for index, event in enumerate(events, 1):
            before, state = state, self.evolve(state, event)
            if state.round != before.round and (carried := self.carry(state)):
                return (*carried, *events[index:])
        return ()

    @cached_property
    def _moves(self) -> TypeAdapter[Move]:
        return TypeAdapter(_one_of(self.moves))

    @cached_property
    def _events(self) -> TypeAdapter[tuple[Event, ...]]:
        entry: Any = GenericAlias(tuple, (_one_of(self.events), ...))
        return TypeAdapter(entry)


def _one_of(kinds: Iterable[type[Data]]) -> Any:
    return Annotated[reduce(operator.or_, kinds), Field(discriminator="type")]
