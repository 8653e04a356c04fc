"""A parent table and its children: the tables that it opens for its own people.

A person is the same in all of them. The parent's token is the key to their seat at a child, so
nothing is stored to link the two. A child tells its parent of points; either tells of new names.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from sobremesa.engine.messages import Json, Named, Released, Report
from sobremesa.engine.rules import HOST, Status
from sobremesa.refusals import Forbidden, Illegal, Refusal
from sobremesa.store import ledger, marking
from sobremesa.tables import tokens
from sobremesa.tables.batch import Batch
from sobremesa.tables.names import name_key
from sobremesa.tables.services import Services
from sobremesa.tables.snapshot import Snapshot
from sobremesa.tables.table import Table


class Family:
    """Keeps parents and children in step. `find` gives a table by its code."""

    def __init__(self, services: Services, find: Callable[[str], Awaitable[Table]]) -> None:
        self._services, self._find = services, find

    def adopt(self, table: Table) -> None:
        """Follow a table that has come into memory, and make up for what a crash left untold."""
        if table.snapshot.row.parent:
            table.on_commit = partial(self._tell_parent, table)
        elif not table.snapshot.game.played:
            table.on_commit = partial(self._tell_child, table)
        table.follow_up(table.snapshot, None)

    async def seat(self, child: Table, parent_code: str, token: str | None) -> tuple[int, str]:
        """Return the number and token at a child of whoever has this token at its parent."""
        parent = await self._find(parent_code)
        member = parent.seat_of(token)
        if token is None or member is None:
            raise Forbidden("members_only", parent=parent_code)
        whose = (child.snapshot.row, parent.snapshot.seats[member].person)
        sheet = await self._services.read(partial(marking.latest, *whose))
        return await child.ask(lambda batch: _seat(batch, parent.snapshot, member, token, sheet))

    async def _tell_parent(self, child: Table, _before: Snapshot, batch: Batch | None) -> None:
        def tell(parent: Batch) -> None:
            for each in (*(batch.left_behind if batch else ()), child.snapshot):
                parent.tell(_report(each, parent.snapshot))
            _rename(parent, batch.renamed if batch else {})

        with suppress(Refusal):  # Its next move, or its next load, tells it again.
            await (await self._find(str(child.snapshot.row.parent))).ask(tell)

    async def _tell_child(self, parent: Table, before: Snapshot, batch: Batch | None) -> None:
        was, now = (each.rules.lineup(each.state) for each in (before, parent.snapshot))
        moved_on = was is not None and (now is None or now.code != was.code)
        news = []
        if was and moved_on:
            news.append(self._ask(was.code, _abandon))
        if now:  # Asking loads it, if it was not in memory, and then it reports.
            told = before if was and not moved_on and batch else None
            renamed = batch.renamed if batch else {}
            news.append(self._ask(now.code, lambda b: _follow(b, parent.snapshot, told, renamed)))
        await asyncio.gather(*news)
        if changes := _name_changes(before, parent.snapshot):
            with suppress(Refusal):
                read = partial(ledger.unheld_names, parent=before.row.code)
                unheld = await self._services.read(read)
                for code in {code for code, name in unheld if name_key(name) in changes}:
                    await self._ask(code, lambda child: _rename_unheld(child, changes))

    async def _ask(self, code: str, request: Callable[[Batch], None]) -> None:
        with suppress(Refusal):  # It has been deleted, or the disk is failing.
            await (await self._find(code)).ask(request)


def _seat(
    batch: Batch, parent: Snapshot, member: int, token: str, sheet: Json | None
) -> tuple[int, str]:
    child, who = batch.snapshot, parent.seats[member]
    first, lineup = child.seats.get(child.seating.opener), parent.rules.lineup(parent.state)
    own = next((seat for seat in child.seats.values() if seat.person == who.person), None)
    if child.ended:
        raise Illegal("table_ended")
    if member == HOST and child.seating.leader is None:
        raise Illegal("only_watching")
    if member == HOST:
        own = first
    if own and own.key_hash == tokens.digest(token):
        return own.player, tokens.recover(own, token)
    if not (own or (lineup and lineup.code == child.row.code and member in lineup.players)):
        raise Illegal("only_watching")
    if not own and child.seating.leader is None and first and not (first.token_hash or first.name):
        own = first  # Nobody runs it, so its opener's seat is for the first to come.
    if own:
        return own.player, batch.sit_again(replace(own, name=who.name, person=who.person), token)
    return batch.sit(who, token, sheet)


def _report(child: Snapshot, parent: Snapshot) -> Report:
    """Say how a child stands. Somebody whom its host named on paper is known by that name."""
    points: dict[int, int] = {}
    for player, won in child.rules.points(child.state).items():
        if seat := child.seats.get(player):
            members = [each for each in parent.seats.values() if each.player != HOST]
            same = [each for each in members if each.person == seat.person]
            if not same and seat.name and not seat.token_hash:
                same = [
                    each for each in members if name_key(each.name or "") == name_key(seat.name)
                ]
            if len(same) == 1:
                points[same[0].player] = points.get(same[0].player, 0) + won
    finished = child.ended or child.state.status is Status.FINISHED
    return Report(code=child.row.code, round=child.state.round, finished=finished, points=points)


def _rename(batch: Batch, names: Mapping[str, str | None]) -> None:
    seats = [seat for seat in batch.snapshot.seats.values() if seat.person in names]
    batch.reseat([Named(s.player, names[s.person]) for s in seats if s.name != names[s.person]])


def _name_changes(before: Snapshot, after: Snapshot) -> dict[str, str]:
    """Give the new name for the key of each one that no member has any more."""
    if before.seats is after.seats:
        return {}
    names = {seat.person: seat.name for seat in after.seats.values() if seat.name}
    kept = set(map(name_key, names.values()))
    was = ((name_key(s.name), s.person) for s in before.seats.values() if s.name)
    return {key: names[person] for key, person in was if person in names and key not in kept}


def _rename_unheld(batch: Batch, changes: Mapping[str, str]) -> None:
    """Rename those whom `_report` knows only by name, or they would lose their points."""
    unheld = (seat for seat in batch.snapshot.seats.values() if not seat.token_hash)
    keys = {seat.player: name_key(seat.name or "") for seat in unheld}
    batch.reseat([Named(player, changes[key]) for player, key in keys.items() if key in changes])


def _abandon(batch: Batch) -> None:
    """Stop a game that was left half way. A finished one stays open, for a result to be voided."""
    child = batch.snapshot
    if child.seating.led and child.state.status is Status.PLAYING and not child.ended:
        batch.receive(child.seating.opener, {"type": "end"}, None)  # Its finishers have places.
    if batch.snapshot.state.status is not Status.FINISHED:
        batch.end()


def _follow(
    batch: Batch, parent: Snapshot, told: Snapshot | None, renamed: Mapping[str, str | None]
) -> None:
    """Bring a child's seats into line with its parent's, which it last heard of as `told`."""
    child, lineup = batch.snapshot, parent.rules.lineup(parent.state)
    if child.ended or lineup is None or lineup.code != child.row.code:
        return
    _rename(batch, renamed)
    holders = {seat.person: seat.token_hash for seat in parent.seats.values()}
    stale = [s for s in child.seats.values() if s.key_hash and s.key_hash != holders.get(s.person)]
    batch.reseat([Released(seat.player) for seat in stale])
    removed = {seat.person for seat in (told.seats.values() if told else ())}
    removed = removed.union(seat.person for seat in stale).difference(holders)
    gone = [seat.player for seat in child.seats.values() if seat.person in removed]
    if gone and child.seating.leader is not None:
        batch.receive(child.seating.leader, {"type": "remove", "players": gone}, None)
    earlier = told and told.rules.lineup(told.state)
    seated = {seat.person for seat in child.seats.values()}
    for player in sorted(lineup.on_paper if child.seating.paper else ()):
        if parent.seats[player].person not in seated and not (
            earlier and player in earlier.on_paper
        ):
            batch.sit_on_paper(parent.seats[player])
