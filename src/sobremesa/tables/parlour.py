"""The parlour: it opens tables, loads them on demand, and lets idle ones leave memory."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

from sobremesa.engine.messages import Data, Open
from sobremesa.engine.rules import HOUSE, Game, Status
from sobremesa.refusals import Busy, Forbidden, Illegal, Missing, Refusal
from sobremesa.registry import find_game
from sobremesa.store import ledger
from sobremesa.store.database import Conflict, Database
from sobremesa.store.owners import Keeper
from sobremesa.store.rows import Seat, TableRow
from sobremesa.tables import tokens
from sobremesa.tables.batch import Batch
from sobremesa.tables.names import clean_name
from sobremesa.tables.services import House
from sobremesa.tables.snapshot import Snapshot
from sobremesa.tables.table import Table
from sobremesa.tables.workers import Workers

WEB, TERMINAL = "web", "terminal"
IDLE_SECONDS = 60
MAX_TABLES = 1000  # In use at once. Stored ones have no limit.

_log = logging.getLogger(__name__)


class Parlour:
    """The tables that one process has in memory. `origin` says which front end it serves."""

    def __init__(self, house: House, origin: str) -> None:
        self.house = house
        self.origin = origin
        self.tables: dict[str, Table] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}

    async def create(
        self, game_name: str, options: object, name: str | None = None, key: str | None = None
    ) -> tuple[Table, str]:
        """Open a table, or find the one opened with this key; return it and its creator's token."""
        game = find_game(game_name)
        chosen, name = game.parse_options(options), clean_name(name)
        while True:
            if key and (found := await self._opened_with(key, game)):
                return found
            self._make_room()
            seat, token = tokens.issue(Seat(game.creator, name), key)
            batch = await asyncio.to_thread(self._open, game, chosen, seat)
            with suppress(Conflict):  # The code was taken, or the same key has just been used.
                if change := batch.change():
                    await self.house.store(change)
                break
        table = Table(self.house, batch.snapshot, {})
        table = self.tables.setdefault(batch.snapshot.row.code, table)
        await table.tend()
        await table.wait_for_bot()
        return table, token

    async def table(self, code: str) -> Table:
        """Return a table by its code, in any case."""
        code = code.strip().upper()
        if len(code) != tokens.CODE_LENGTH or not code.isascii():
            raise Missing("unknown_table")
        table = self.tables.get(code)
        if table is None:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            table = await asyncio.shield(self._loading[code])
        elif not table.kept_here:
            await self._catch_up([table])
            await table.tend()
        table.used_at = self.house.clock()
        return table

    async def seat(self, code: str, token: str | None) -> tuple[Table, int | None]:
        """Return a table and the seat that a token holds at it."""
        table = await self.table(code)
        with suppress(Forbidden):
            return table, table.seat_of(token)
        await self._catch_up([table])  # The command line may have just issued the token.
        return table, table.seat_of(token)

    async def tidy(self) -> None:
        """Do the rounds: follow other processes, retry what failed, let idle tables go."""
        await asyncio.to_thread(self.house.keeper.beat)
        try:
            await self._catch_up(list(self.tables.values()))
            due = [t for t in self.tables.values() if t.snapshot.row.timed or not t.kept_here]
            await asyncio.gather(*(table.tend() for table in due))
        finally:
            idle_since = self.house.clock() - IDLE_SECONDS
            for code, table in list(self.tables.items()):
                if table.used_at < idle_since and not table.busy:
                    del self.tables[code]

    async def run(self) -> None:
        """Take up the timers that an earlier server left, then do the rounds every second."""
        if self.origin == WEB:  # A terminal's game waits until its player comes back to it.
            with suppress(Refusal):
                for code in await self.house.read(partial(ledger.timed_codes, origin=WEB)):
                    with suppress(Refusal):
                        await self.table(code)
        while True:
            await asyncio.sleep(1)
            try:
                await self.tidy()
            except Refusal:
                continue  # Whoever moves next is told what is wrong with the disk.
            except Exception:
                _log.exception("The parlour's rounds failed")

    def _open(self, game: Game[Any], options: Data, creator: Seat) -> Batch:
        house, now = self.house, self.house.clock()
        row = TableRow(
            code=tokens.new_code(),
            game=game.name,
            options=options.model_dump_json(),
            origin=self.origin,
            key_hash=creator.key_hash,
            created_at=now,
            moved_at=now,
            seq=0,
            status=Status.SETUP,
            keeper=house.keeper.id,
            timed=False,
        )
        blank = Snapshot(game, row, {creator.player: creator}, game.blank(options))
        batch = Batch(blank, {}, house.keeper.id, house.chance, now)
        batch.play(HOUSE, Open())
        return batch

    async def _opened_with(self, key: str, game: Game[Any]) -> tuple[Table, str] | None:
        code = await self.house.read(partial(ledger.code_for_key, key_hash=tokens.digest(key)))
        if code is None:
            return None
        table = await self.table(code)
        seat = table.snapshot.seats.get(game.creator)
        if table.snapshot.game is not game or not seat or seat.key_hash != tokens.digest(key):
            raise Illegal("key_reused")
        return table, tokens.recover(seat, key)

    async def _load(self, code: str) -> Table:
        try:
            table = await Table.load(self.house, code)
            self._make_room()
            await table.tend()
            return self.tables.setdefault(code, table)
        finally:
            del self._loading[code]

    async def _catch_up(self, tables: list[Table]) -> None:
        if not tables:
            return
        codes = [table.snapshot.row.code for table in tables]
        stored = await self.house.read(partial(ledger.positions, codes=codes))
        for code, table in zip(codes, tables, strict=True):
            if stored.get(code, 0) > table.snapshot.row.seq and not table.committing:
                await table.refresh()

    def _make_room(self) -> None:
        if len(self.tables) >= MAX_TABLES:
            idle = [table for table in self.tables.values() if not table.busy]
            if not idle:
                raise Busy("too_many_tables", most=MAX_TABLES)
            del self.tables[min(idle, key=lambda table: table.used_at).snapshot.row.code]


@asynccontextmanager
async def open_parlour(folder: Path, origin: str, **services: Any) -> AsyncIterator[Parlour]:
    """Run a parlour on a data folder. `services` replaces the house's `clock` or `chance`."""
    with (
        closing(Database(folder)) as database,
        closing(Keeper(folder)) as keeper,
        closing(Workers(processes=origin == WEB)) as workers,
    ):
        parlour = Parlour(House(database, keeper, workers, **services), origin)
        rounds = asyncio.create_task(parlour.run())
        try:
            yield parlour
        finally:
            rounds.cancel()
            await asyncio.gather(*(table.close() for table in parlour.tables.values()))
