"""The parlour: it opens tables, loads them on demand, and lets idle ones leave memory."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, closing, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import Any

from sobremesa.engine.game import Game
from sobremesa.refusals import Forbidden, Illegal, Missing, Refusal
from sobremesa.registry import find_game
from sobremesa.store import ledger
from sobremesa.store.daily import daily_backups
from sobremesa.store.database import Conflict, Database
from sobremesa.store.owners import TimerOwner
from sobremesa.store.schema import Seat, new_person
from sobremesa.tables import tokens
from sobremesa.tables.awake import awake_while
from sobremesa.tables.batch import Batch, new_row
from sobremesa.tables.family import Family
from sobremesa.tables.names import clean_name
from sobremesa.tables.services import Services
from sobremesa.tables.table import Table
from sobremesa.tables.workers import Workers

WEB, TERMINAL = "web", "terminal"
IDLE_SECONDS = 60
PLAY_SECONDS = 3600  # Since the last move: longer than an interval, shorter than a night.
MAX_TABLES = 1000  # In memory, unless more than that are being watched.
RECALLED_A_SECOND = 100

_log = logging.getLogger(__name__)


class Parlour:
    """The tables that one process has in memory. `origin` says which front end it serves."""

    def __init__(self, services: Services, origin: str) -> None:
        self.services = services
        self.origin = origin
        self.tables: dict[str, Table] = {}
        self.taking_up = asyncio.Lock()  # Held while a daily challenge is found or opened.
        self.family = Family(services, self.table)
        self._timed: dict[str, float] = {}  # When each table that left memory has a move due.
        self._timed_as = services.owner.id
        self._loading: dict[str, asyncio.Task[Table]] = {}

    async def create(
        self,
        game_name: str,
        options: object,
        name: str | None = None,
        key: str | None = None,
        person: str | None = None,
    ) -> tuple[Table, str]:
        """Open a table, or find the one opened with this key; return it and its creator's token."""
        game = find_game(game_name)
        chosen, name = game.rules.parse_options(options), clean_name(name)
        services = self.services
        while True:
            if key and (found := await self._opened_with(key, game)):
                return found
            self._make_room()
            seat, token = tokens.issue(Seat(0, name, person=person or new_person()), key)
            code, now = tokens.new_code(), services.clock()
            row = new_row(code, self.origin, services.owner.id, now, seat.key_hash)
            batch = await asyncio.to_thread(Batch.opening, game, chosen, row, seat, services.chance)
            with suppress(Conflict):  # The code was taken, or the same key has just been used.
                if change := batch.change():
                    await self.services.store(change)
                break
        table = Table(services, batch.snapshot, {})
        self.family.adopt(table)
        table = self.tables.setdefault(code, table)
        await table.run_due()
        await table.wait_for_bot()
        return table, token

    async def table(self, code: str) -> Table:
        """Return a table by its code, however it was typed."""
        code = tokens.read_code(code)
        if len(code) != tokens.CODE_LENGTH or not code.isascii():
            raise Missing("unknown_table")
        table = self.tables.get(code)
        if table is None:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            table = await asyncio.shield(self._loading[code])
        elif not table.owned_here:
            await self._catch_up([table])
            await table.run_due()
        table.used_at = self.services.clock()
        return table

    async def seat(self, code: str, token: str | None) -> tuple[Table, int | None]:
        """Return a table and the seat that a token holds at it."""
        table = await self.table(code)
        with suppress(Forbidden):
            return table, table.seat_of(token)
        await self._catch_up([table])  # The command line may have just issued the token.
        return table, table.seat_of(token)

    async def delete(self, codes: Collection[str]) -> None:
        """Delete tables for good, with their results."""
        await asyncio.wrap_future(
            self.services.database.write(partial(ledger.delete_tables, codes))
        )
        await self._catch_up(list(self.tables.values()))  # Their children have gone with them.

    async def unplayed(self) -> list[str]:
        """List the tables at which nobody has made a move, and nobody is now."""
        codes = await self.services.read(ledger.unplayed_codes)
        return [code for code in codes if not (code in self.tables and self.tables[code].busy)]

    def in_play(self) -> bool:
        """Say whether a table that is on some screen has had a move lately. Any thread may ask."""
        lately = self.services.clock() - PLAY_SECONDS
        return any(
            (table.busy or self.origin == TERMINAL) and table.snapshot.row.moved_at > lately
            for table in list(self.tables.values())
        )

    async def sweep(self) -> None:
        """Do the rounds: follow other processes, retry what failed, let idle tables go."""
        await asyncio.to_thread(self.services.owner.beat)
        try:
            await self._catch_up(list(self.tables.values()))
            due = [t for t in self.tables.values() if t.snapshot.row.timed or not t.owned_here]
            await asyncio.gather(*(table.run_due() for table in due))
            await self._recall()
        finally:
            now = self.services.clock()
            for table in list(self.tables.values()):
                if table.used_at + IDLE_SECONDS < now < table.due - IDLE_SECONDS and not table.busy:
                    self._let_go(table)

    async def run(self) -> None:
        """Take up the timers that an earlier server left, then do the rounds every second."""
        if self.origin == WEB:  # A terminal's game waits until its player comes back to it.
            with suppress(Refusal):
                left = await self.services.read(partial(ledger.timed_codes, origin=WEB))
                self._timed |= dict.fromkeys(left, 0)
                await self._recall()
        while True:
            await asyncio.sleep(1)
            try:
                await self.sweep()
            except Refusal:
                continue  # Whoever moves next is told what is wrong with the disk.
            except Exception:
                _log.exception("The parlour's rounds failed")

    async def _opened_with(self, key: str, game: Game) -> tuple[Table, str] | None:
        code = await self.services.read(partial(ledger.code_for_key, key_hash=tokens.digest(key)))
        if code is None:
            return None
        table = await self.table(code)
        seat = table.snapshot.seats.get(table.snapshot.seating.opener)
        if table.snapshot.game is not game or not seat or seat.key_hash != tokens.digest(key):
            raise Illegal("key_reused")
        return table, tokens.recover(seat, key)

    async def _load(self, code: str) -> Table:
        try:
            table = await Table.load(self.services, code)
            self._make_room()
            self.family.adopt(table)
            await table.run_due()
            return self.tables.setdefault(code, table)
        finally:
            del self._loading[code]

    async def _catch_up(self, tables: list[Table]) -> None:
        if not tables:
            return
        codes = [table.snapshot.row.code for table in tables]
        stored = await self.services.read(partial(ledger.positions, codes=codes))
        for code, table in zip(codes, tables, strict=True):
            if code not in stored:
                table.stop(deleted=True)
                self.tables.pop(code, None)
            elif stored[code] > table.snapshot.row.seq and not table.committing:
                await table.refresh()

    async def _recall(self) -> None:
        """Load the tables whose move is due; after a sleep, all, so that they excuse it."""
        if self._timed_as != self.services.owner.id:
            self._timed, self._timed_as = dict.fromkeys(self._timed, 0), self.services.owner.id
        soon = self.services.clock() + 2
        for code in [code for code, due in self._timed.items() if due < soon][:RECALLED_A_SECOND]:
            del self._timed[code]
            with suppress(Refusal):  # Whoever opens it next is told why, or makes the late move.
                await self.table(code)

    def _make_room(self) -> None:
        idle = (table for table in self.tables.values() if not table.busy)
        if len(self.tables) >= MAX_TABLES and (
            oldest := min(idle, key=lambda table: table.used_at, default=None)
        ):
            self._let_go(oldest)

    def _let_go(self, table: Table) -> None:
        code = table.snapshot.row.code
        if table.due < math.inf:
            self._timed[code] = table.due
        table.stop()
        del self.tables[code]


@asynccontextmanager
async def open_parlour(folder: Path, origin: str, **replaced: Any) -> AsyncIterator[Parlour]:
    """Run a parlour on a data folder. `replaced` may give another `clock` or `chance`."""
    with (
        closing(Database(folder)) as database,
        daily_backups(database) if origin == WEB else nullcontext(),
        closing(TimerOwner(folder)) as owner,
        closing(Workers(processes=origin == WEB)) as workers,
    ):
        parlour = Parlour(Services(database, owner, workers, **replaced), origin)
        rounds = asyncio.create_task(parlour.run())
        try:
            with awake_while(parlour.in_play):
                yield parlour
        finally:
            rounds.cancel()
            await asyncio.gather(*(table.close() for table in parlour.tables.values()))
