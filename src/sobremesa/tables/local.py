"""The parlour for code that blocks, such as the terminal: the same tables, on a thread."""

from collections.abc import Callable, Iterator
from contextlib import aclosing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

from anyio import move_on_after
from anyio.from_thread import BlockingPortal, start_blocking_portal
from sqlalchemy import Connection

from sobremesa.engine.game import Game
from sobremesa.engine.messages import Json
from sobremesa.engine.rules import GameView, Status, Viewer
from sobremesa.store import ledger
from sobremesa.store.schema import ENDED
from sobremesa.tables.challenges import Challenger, take_up
from sobremesa.tables.parlour import TERMINAL, Parlour, open_parlour
from sobremesa.tables.table import Table

T = TypeVar("T")
V = TypeVar("V", bound=GameView)


class LocalTable(Generic[V]):
    """A table whose seats are all at this keyboard, so that it needs no tokens. `V` is its view."""

    def __init__(self, portal: BlockingPortal, parlour: Parlour, code: str) -> None:
        self.code = code
        self._portal, self._parlour = portal, parlour

    def view(self, seat: Viewer) -> V:
        """Return what a seat sees now."""
        return self.wait(seat, lambda _view: True)

    def move(self, seat: int, kind: str, **details: object) -> V:
        """Make a move, and return the seat's view once it is on disk."""
        return cast(V, self._on_table(Table.move, seat, {"type": kind, **details}))

    def join(self, name: str | None) -> int:
        """Seat one more player, and return their number."""
        return int(self._on_table(Table.join, name)[0])

    def reclaim(self) -> str:
        """Give whoever opened the table a new token."""
        return str(self._on_table(lambda table: table.reissue(table.snapshot.seating.opener)))

    def end(self) -> None:
        """Close the table where it stands."""
        self._on_table(Table.end)

    def delete(self) -> None:
        """Delete the table, with its results."""
        self._portal.call(self._parlour.delete, [self.code])

    def consult(self, seat: Viewer, topic: str) -> Any:
        """Put a question to the game's coach."""
        return self._on_table(Table.consult, seat, topic)

    def wait(self, seat: Viewer, until: Callable[[V], object], seconds: float | None = None) -> V:
        """Return the seat's view once `until` holds for it, or as it is after `seconds`."""

        async def watch(table: Table) -> GameView:
            with move_on_after(seconds):
                async with aclosing(table.watch(lambda: seat)) as views:
                    async for view in views:
                        if until(cast(V, view)):
                            return view
            return table.view(seat)

        return cast(V, self._on_table(watch))

    def _on_table(self, action: Callable[..., Any], *arguments: object) -> Any:
        async def run() -> Any:  # The table is looked up each time: an idle one leaves memory.
            return await action(await self._parlour.table(self.code), *arguments)

        return self._portal.call(run)


class LocalParlour:
    """Opens and finds tables. Timers and bots run meanwhile, also while a prompt is waiting."""

    def __init__(self, portal: BlockingPortal, parlour: Parlour) -> None:
        self._portal, self._parlour = portal, parlour

    def create(self, game: str, options: Json, name: str | None = None) -> LocalTable[Any]:
        """Open a table."""
        table, _token = self._portal.call(self._parlour.create, game, options, name)
        return self.table(table.snapshot.row.code)

    def take_up(self, game: Game, who: Challenger, day: str, *, again: bool) -> LocalTable[Any]:
        """Return somebody's table of a daily challenge, as `challenges.take_up` finds it."""
        job = partial(take_up, self._parlour, game, who, day, again=again)
        return self.table(self._portal.call(job).snapshot.row.code)

    def table(self, code: str) -> LocalTable[Any]:
        """Find a table by its code."""
        found = self._portal.call(self._parlour.table, code)
        return LocalTable(self._portal, self._parlour, found.snapshot.row.code)

    def unfinished(self, game: str) -> LocalTable[Any] | None:
        """Return the terminal's last table of a game, if it is unfinished and nobody is at it."""
        for row in self.read(partial(ledger.listing, limit=1, origin=TERMINAL, game=game)):
            owner = self._parlour.services.owner
            vacant = row.keeper == owner.id or owner.gone_since(row.keeper) is not None
            if vacant and row.status not in (Status.FINISHED, ENDED):
                return self.table(row.code)
        return None

    def read(self, query: Callable[[Connection], T]) -> T:
        """Run a query, such as `statistics`, in the caller's thread and language."""
        with self._parlour.services.database.reading() as connection:
            return query(connection)


@contextmanager
def local_parlour(folder: Path, **services: Any) -> Iterator[LocalParlour]:
    """Run a parlour on a data folder for the length of the block."""
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(open_parlour(folder, TERMINAL, **services)) as parlour,
    ):
        yield LocalParlour(portal, parlour)
