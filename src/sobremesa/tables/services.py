"""What all the tables of one process share: the database, the workers, time and chance."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random, SystemRandom
from typing import TypeVar

from sqlalchemy import Connection

from sobremesa.clock import now
from sobremesa.store import ledger
from sobremesa.store.database import Database
from sobremesa.store.owners import TimerOwner
from sobremesa.store.schema import Change
from sobremesa.tables.workers import Workers

T = TypeVar("T")


@dataclass(frozen=True)
class Services:
    """The services behind the tables. None of them makes the event loop wait."""

    database: Database
    owner: TimerOwner
    workers: Workers
    clock: Callable[[], float] = now
    chance: Random = field(default_factory=SystemRandom)

    async def read(self, query: Callable[[Connection], T]) -> T:
        """Run a query on a thread."""

        def run() -> T:
            with self.database.reading() as connection:
                return query(connection)

        return await asyncio.to_thread(run)

    async def store(self, change: Change) -> None:
        """Return once a change is on disk. Raises `Conflict` if another writer came first."""
        await asyncio.wrap_future(self.database.write(partial(ledger.save, change)))
