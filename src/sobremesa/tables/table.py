"""A live table: it decides moves in order, stores them, and only then lets anyone see them."""

import asyncio
import logging
import math
from collections.abc import AsyncGenerator, Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from sobremesa.engine.messages import Json
from sobremesa.engine.rules import HOST, BotTurn, GameView, Viewer
from sobremesa.refusals import Forbidden, Missing, Refusal, StorageFailure
from sobremesa.store import ledger
from sobremesa.store.database import Conflict
from sobremesa.store.schema import Stored
from sobremesa.tables import tokens
from sobremesa.tables.audience import Audience, Line, Watcher
from sobremesa.tables.batch import Batch, Receipt
from sobremesa.tables.services import Services
from sobremesa.tables.sights import Sight
from sobremesa.tables.snapshot import Snapshot
from sobremesa.tables.workers import with_chance

T = TypeVar("T")
_Request = tuple[Callable[[Batch], Any], asyncio.Future[Any]]
_FollowUp = Callable[[Snapshot, Batch | None], Coroutine[None, None, None]]

_log = logging.getLogger(__name__)


class Table:
    """One queue of requests. Those that arrive during a commit share the next one.

    Attributes:
        on_commit: What follows each commit at other tables, given the table before it and the
            batch. A move's reply waits for it; the queue does not, so it may ask this table too.
    """

    def __init__(self, services: Services, snapshot: Snapshot, seen: dict[str, str]) -> None:
        self.snapshot = snapshot
        self.used_at = services.clock()
        self.on_commit: _FollowUp | None = None
        self._services = services
        self._seen = seen  # The digest of each accepted move, by id.
        self._seen_in_part = snapshot.state.round > 1  # Those before a checkpoint are not read.
        self._audience = Audience(snapshot.seating.leader)
        self._addresses: dict[str, str] = {}  # By token's hash. They are never stored.
        self._requests: list[_Request] = []
        self._serving: asyncio.Task[None] | None = None
        self._thinking: asyncio.Task[None] | None = None
        self._following: set[asyncio.Task[None]] = set()
        self._alarm: asyncio.TimerHandle | None = None
        self._stopped = self._deleted = False

    @classmethod
    async def load(cls, services: Services, code: str) -> "Table":
        """Read a table from the store."""
        return cls(services, *await _read(services, code))

    @property
    def owned_here(self) -> bool:
        """Whether this process owns the table's timers and bots."""
        return self.snapshot.row.keeper == self._services.owner.id

    @property
    def committing(self) -> bool:
        """Whether it is storing moves, so that the disk may be a moment ahead of `snapshot`."""
        return self._serving is not None

    @property
    def busy(self) -> bool:
        """Whether it must stay in memory."""
        return bool(self._audience or self._serving or self._thinking or self._following)

    @property
    def due(self) -> float:
        """When this process next has a move to make at it: infinity for never."""
        if not (self.owned_here and self.snapshot.row.timed):
            return math.inf
        alarm = self.snapshot.rules.alarm(self.snapshot.state)
        return alarm.at if alarm else 0

    def seat_of(self, token: str | None) -> Viewer:
        """Return the seat that a token holds; no token is a spectator."""
        return self.follow(token)()

    def follow(self, token: str | None) -> Callable[[], Viewer]:
        """Return a function that gives a token's seat at any moment: seats can move, or be lost."""
        if token is None:
            return lambda: None
        token_hash = tokens.digest(token)

        def seat() -> int:
            if token_hash not in self.snapshot.holders:
                raise Forbidden("bad_token")
            return self.snapshot.holders[token_hash]

        return seat

    def view(self, viewer: Viewer) -> GameView:
        """Return what a viewer sees now."""
        view = self.snapshot.view(viewer)
        if viewer is None or viewer != self.snapshot.seating.leader:
            return view
        players: dict[str, list[int]] = {}
        for token_hash, player in self.snapshot.holders.items():
            if player != HOST and token_hash in self._addresses:
                players.setdefault(self._addresses[token_hash], []).append(player)
        return {
            **view,
            "connected": self._audience.connected,
            "spectators": self._audience.spectators,
            "same_address": sorted(sorted(group) for group in players.values() if len(group) > 1),
        }

    def note_address(self, token: str, address: str) -> None:
        """Note where a seat is played from, so that the host can tell who has two."""
        self._addresses[tokens.digest(token)] = address
        self._audience.wake(())

    async def move(self, seat: int, body: Json, move_id: str | None = None) -> GameView:
        """Make a seat's move, and return its view. With an id, sending it again is harmless."""
        receipt = None if move_id is None else Receipt.of(self.snapshot.seats[seat], move_id, body)
        if receipt and self._seen_in_part:
            self._seen |= await self._services.read(
                partial(ledger.digests, move_id=receipt.move_id)
            )
        await self.ask(lambda batch: batch.receive(seat, body, receipt))
        self._audience.answer(seat)
        await self._followed()
        return self.view(seat)

    async def join(self, name: str | None, key: str | None = None) -> tuple[int, str]:
        """Take the next free seat, and return its number and token."""
        return await self.ask(lambda batch: batch.join(name, key))

    async def reissue(self, player: int) -> str:
        """Give a seat a new token, for another phone or a browser that lost its own."""
        token = await self.ask(lambda batch: batch.reissue(player))
        await self._followed()
        return token

    async def end(self) -> None:
        """Close the table: its timers stop and its seats are let go, until one is reissued."""
        await self.ask(Batch.end)

    async def consult(self, viewer: Viewer, topic: str) -> Any:
        """Put a question to the game's coach, in a worker. A review gives way to all else."""
        snapshot = self.snapshot
        job = snapshot.rules.consult(snapshot.state, viewer, topic)
        seat = snapshot.row.code, viewer
        return await self._services.workers.share(job, seat, background=topic == "review")

    async def watch(
        self, seat: Callable[[], Viewer], line: Line | None = None
    ) -> AsyncGenerator[GameView]:
        """Yield a view now and whenever it changes, unless `line` takes it. `seat` says whose."""
        watcher = Watcher(seat, self._sight, line)
        with self._audience.watching(watcher):
            while not self._deleted:
                watcher.woken.clear()
                if news := watcher.news():
                    yield news[0].view
                await watcher.woken.wait()
        raise Missing("unknown_table")

    async def run_due(self) -> None:
        """Take the table over if its owner is gone, and do what is due. A bad disk can wait."""
        with suppress(StorageFailure):
            await self.ask(lambda _batch: None)

    async def wait_for_bot(self) -> None:
        """Return once the computer's pending turn, if it has one, is made."""
        if self._thinking:
            await asyncio.shield(self._thinking)

    async def refresh(self) -> None:
        """Catch up with what another process has stored."""
        snapshot, seen = await _read(self._services, self.snapshot.row.code)
        if snapshot.row.seq > self.snapshot.row.seq:
            self.snapshot = snapshot
            self._seen |= seen
            self._seen_in_part = snapshot.state.round > 1
            self._audience.wake(None)

    def stop(self, *, deleted: bool = False) -> None:
        """Stop the timers and the bot. If the table was deleted, its watchers are told."""
        self._stopped, self._deleted = True, deleted
        self._audience.rouse()
        for pending in (self._alarm, self._thinking):
            if pending:
                pending.cancel()

    async def close(self) -> None:
        """Stop, and finish the commit under way."""
        self.stop()
        if self._serving:
            await self._serving
        await self._followed()

    def _sight(self, viewer: Viewer) -> Sight:
        return self.snapshot.sight(viewer) or Sight(self.view(viewer))

    def follow_up(self, before: Snapshot, batch: Batch | None) -> None:
        """Start `on_commit`. With no batch, it is for whatever was left undone."""
        if self.on_commit:
            self._following.add(task := asyncio.create_task(self.on_commit(before, batch)))
            task.add_done_callback(self._following.discard)

    async def _followed(self) -> None:
        if self._following:
            await asyncio.wait(self._following)

    def ask(self, request: Callable[[Batch], T]) -> asyncio.Future[T]:
        """Queue a request. Its answer comes once whatever it did to the batch is on disk."""
        reply: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._requests.append((request, reply))
        self._serving = self._serving or asyncio.create_task(self._serve())
        return reply

    async def _serve(self) -> None:
        while self._requests:
            requests, self._requests = self._requests, []
            try:
                await self._settle(requests)
            except Exception as error:
                for _request, reply in requests:
                    _answer(reply, error)
        self._serving = None

    async def _settle(self, requests: list[_Request]) -> None:
        while True:
            batch = await self._begin()
            before = self.snapshot
            answers = [_attempt(request, batch) for request, _reply in requests]
            try:
                if change := batch.change():
                    await self._services.store(change)
                break
            except Conflict:
                await self.refresh()
                if self.snapshot is before and not (change and change.opened):
                    raise  # Else another writer came first, or the new table's code was taken.
        if batch.snapshot.row.seq >= self.snapshot.row.seq:
            self.snapshot = batch.snapshot
        self._seen |= batch.receipts
        if change and (batch.urgent or batch.audience is not None):
            self._audience.wake(batch.audience)
        elif change:
            self._audience.spread()
        if change:
            self.follow_up(before, batch)
        for (_request, reply), answer in zip(requests, answers, strict=True):
            _answer(reply, answer)
        self._schedule()

    async def _begin(self) -> Batch:
        services, gone_since = self._services, None
        if services.owner.has_slept:
            await asyncio.to_thread(services.owner.beat)
        if not self.owned_here:
            gone_since = await asyncio.to_thread(
                services.owner.gone_since, self.snapshot.row.keeper
            )
        batch = Batch(
            self.snapshot, self._seen, services.owner.id, services.chance, services.clock()
        )
        if self.snapshot.ended:
            return batch
        if gone_since is not None:
            batch.resume(gone_since)
        if batch.snapshot.row.keeper == services.owner.id:
            batch.play_due_move()
        return batch

    def _schedule(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        if self._stopped or not (self.owned_here and self.snapshot.row.timed):
            return
        rules, state = self.snapshot.rules, self.snapshot.state
        if alarm := rules.alarm(state):
            delay = alarm.at - self._services.clock()
            self._alarm = asyncio.get_running_loop().call_later(delay, self._on_alarm)
        if not self._thinking and (turn := rules.bot_turn(state)):
            self._thinking = asyncio.create_task(self._think(turn, self.snapshot.row.seq))

    def _on_alarm(self) -> None:
        # If this fails, the parlour tries again within a second.
        self.ask(lambda _batch: None).add_done_callback(asyncio.Future.exception)

    async def _think(self, turn: BotTurn, seq: int) -> None:
        def play(batch: Batch) -> None:
            self._thinking = None
            if batch.snapshot.row.seq == seq:  # Otherwise the thought is stale.
                batch.play(turn.seat, move)

        try:
            chance = type(self._services.chance), self._services.chance.getrandbits(128)
            move = await self._services.workers.run(partial(with_chance, turn.think, *chance))
            await self.ask(play)
        except Exception as error:  # The parlour tries again within a second.
            self._thinking = None
            if not isinstance(error, Refusal):
                _log.exception("The computer's turn failed at table %s", self.snapshot.row.code)


async def round_state(services: Services, snapshot: Snapshot, number: int) -> Any:
    """Return the state in which a round was left, or None if the table has had no such round."""
    if not 1 <= number < snapshot.state.round:
        return snapshot.state if number == snapshot.state.round else None
    return (await _read(services, snapshot.row.code, number))[0].state


def _attempt(request: Callable[[Batch], object], batch: Batch) -> object:
    try:
        return request(batch)
    except Exception as error:
        return error


def _answer(reply: asyncio.Future[Any], answer: object) -> None:
    if reply.done():
        return
    if isinstance(answer, Exception):
        reply.set_exception(answer)
    else:
        reply.set_result(answer)


async def _read(
    services: Services, code: str, number: int | None = None
) -> tuple[Snapshot, dict[str, str]]:
    def rebuild(stored: Stored | None) -> tuple[Snapshot, dict[str, str]]:
        if stored is None:
            raise Missing("unknown_table")
        try:
            snapshot = Snapshot.replay(stored, number)
        except (ValueError, LookupError, TypeError) as error:
            raise StorageFailure("table_damaged", table=code) from error
        return snapshot, {e.move_id: e.digest for e in stored.entries if e.move_id and e.digest}

    return await services.read(lambda connection: rebuild(ledger.load(connection, code, number)))
