"""Moves decided one after another on a table, to be stored in one commit."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from sobremesa import clock
from sobremesa.engine.game import Game
from sobremesa.engine.messages import (
    Data,
    Event,
    Join,
    Json,
    Move,
    Named,
    Open,
    Opening,
    Outcome,
    Released,
    Reseated,
    Resume,
    Seated,
    Unseated,
)
from sobremesa.engine.rules import HOST, HOUSE, Status
from sobremesa.refusals import Illegal, Malformed, Missing
from sobremesa.registry import all_games, find_game
from sobremesa.store.schema import (
    ENDED,
    Change,
    Checkpoint,
    Entry,
    ResultRow,
    Seat,
    SheetRow,
    Stored,
    TableRow,
    new_person,
)
from sobremesa.tables import tokens
from sobremesa.tables.names import clean_name, name_key
from sobremesa.tables.snapshot import Snapshot


@dataclass(frozen=True)
class Receipt:
    """What recognises a move that is sent again: its id, tied to its sender, and its hash."""

    move_id: str
    digest: str

    @classmethod
    def of(cls, sender: Seat, move_id: str, body: Json) -> "Receipt":
        """Make one. A number can change hands, so an id belongs to the token that sent it."""
        own_id = f"{sender.token_hash}{move_id}"
        try:
            content = json.dumps([own_id, body], sort_keys=True)
        except RecursionError:
            raise Malformed("field_invalid", field="JSON") from None
        return cls(tokens.digest(own_id)[:32], tokens.digest(content)[:32])


class Batch:
    """A draft of a table's next moves. A refused move leaves the draft as it was.

    Attributes:
        snapshot: The table as it will be once `change` is stored.
        receipts: The digest of each move id accepted in this batch.
        audience: The players whose views may have changed; None for everyone.
        urgent: Whether they must all hear at once: a ball is, and another player's guess is not.
        left_behind: The table as each round that it has gone past was left.
        renamed: The new name of each person whom its leader has renamed.
    """

    def __init__(
        self, before: Snapshot, seen: Mapping[str, str], owner: str, chance: Random, now: float
    ) -> None:
        self.snapshot = self._before = before
        self.receipts: dict[str, str] = {}
        self.audience: set[int] | None = set()
        self.urgent = False
        self.left_behind: list[Snapshot] = []
        self.renamed: dict[str, str | None] = {}
        self._seen, self._owner, self._chance, self._now = seen, owner, chance, now
        self._entries: list[Entry] = []
        self._checkpoints: list[Checkpoint] = []
        self._results: dict[int, list[ResultRow]] = {}
        self._attendance: dict[int, dict[int, Seat]] = {}
        self._corrected: dict[str, str | None] = {}
        self._opened: list[Batch] = []
        self._sheets: list[SheetRow] = []

    @classmethod
    def opening(
        cls, game: Game, options: Data, row: TableRow, creator: Seat, chance: Random
    ) -> "Batch":
        """Begin a table. Its `row` has no moves yet; its opener's seat goes to `creator`."""
        state = game.rules.blank(options)
        opener = game.rules.seating(state).opener
        row = replace(row, game=game.name, options=options.model_dump_json())
        blank = Snapshot(game, row, {opener: replace(creator, player=opener)}, state)
        batch = cls(blank, {}, row.keeper, chance, row.created_at)
        batch.play(HOUSE, Open(parent=row.parent, today=str(clock.today(row.created_at))))
        return batch

    def receive(self, seat: int, body: Json, receipt: Receipt | None) -> None:
        """Make the move that a seat sent, unless its receipt shows that it has been made."""
        if receipt:
            earlier = self.receipts.get(receipt.move_id) or self._seen.get(receipt.move_id)
            if earlier == receipt.digest:
                return
            if earlier:
                raise Illegal("id_reused")
        self.play(seat, self.snapshot.rules.parse_move(body), receipt)

    def play(self, seat: int, move: Move, receipt: Receipt | None = None) -> None:
        """Make a move."""
        before, outcomes = self.snapshot, self._decide(seat, move)
        opened = [self._open(each) for each in outcomes if isinstance(each, Opening)]
        self._accept(seat, outcomes, _reseat(before.seats, outcomes), receipt)
        self._opened += opened
        self.urgent |= (
            seat in (HOST, HOUSE)
            or any(isinstance(each, Event) and each.urgent for each in outcomes)
            or self.snapshot.state.status is not before.state.status
            or (seat == before.seating.leader and self.snapshot.seats is not before.seats)
        )

    def join(self, name: str | None, key: str | None) -> tuple[int, str]:
        """Seat a newcomer, or the one who came with this key before; return number and token."""
        key_hash = key and tokens.digest(key)
        for seat in self.snapshot.seats.values():
            if key and seat.key_hash == key_hash and seat.player != self.snapshot.seating.opener:
                return seat.player, tokens.recover(seat, key)
        name = clean_name(name)
        if name and self.snapshot.seating.by_name and not self.snapshot.ended:
            for player, seat in sorted(self.snapshot.seats.items()):
                if player and not seat.token_hash and name_key(seat.name or "") == name_key(name):
                    return player, self.hand(seat, key, self._decide(HOUSE, Join(player=player)))
        return self.sit(Seat(0, name), key)

    def sit(self, who: Seat, key: str | None, sheet: Json | None = None) -> tuple[int, str]:
        """Give somebody the next free seat; return its number and token."""
        seat, outcomes = self._free_seat(who, Join(sheet=sheet))
        return seat.player, self.hand(seat, key, outcomes)

    def sit_again(self, seat: Seat, key: str) -> str:
        """Hand somebody their own seat, which may have been on paper; return its token."""
        tell = self.snapshot.seating.paper and seat.player != HOST
        return self.hand(seat, key, self._decide(HOUSE, Join(player=seat.player)) if tell else ())

    def sit_on_paper(self, who: Seat) -> None:
        """Give the next free seat to somebody of the parent table who has no device."""
        seat, outcomes = self._free_seat(who, Join(player=who.player, on_paper=True))
        self._accept(HOUSE, outcomes, {**self.snapshot.seats, seat.player: seat})

    def hand(self, seat: Seat, key: str | None, outcomes: Sequence[Outcome] = ()) -> str:
        """Store a seat with a new token, which ends its old one, and return the token."""
        seat, token = tokens.issue(seat, key)
        self._accept(HOUSE, outcomes, {**self.snapshot.seats, seat.player: seat})
        return token

    def reseat(self, changes: Sequence[Outcome]) -> None:
        """Change some seats, with no word to the game."""
        if changes:
            self._accept(HOUSE, [], _reseat(self.snapshot.seats, changes))
            self.urgent = True

    def tell(self, move: Move) -> bool:
        """Make a move of the house's, unless it changes nothing; say whether it did."""
        if outcomes := self._decide(HOUSE, move):
            self._accept(HOUSE, outcomes, self.snapshot.seats)
            self.urgent = True
        return bool(outcomes)

    def reissue(self, player: int) -> str:
        """Give a seat a new token; whoever had the old one loses it. An ended table reopens."""
        seat = self.snapshot.seats.get(player)
        if seat is None or seat.token_hash is None:
            raise Missing("unknown_player", player=player)
        if self.snapshot.ended:
            row = replace(self.snapshot.row, status=str(self.snapshot.state.status))
            self.snapshot = replace(self.snapshot, row=row)
            self.resume(row.moved_at)
        self.urgent = True
        return self.hand(seat, None)

    def end(self) -> None:
        """Close the table where it stands."""
        if not self.snapshot.ended:
            self._accept(HOUSE, [], dict(self.snapshot.seats))
            row = replace(self.snapshot.row, status=ENDED, timed=False)
            self.snapshot, self.urgent = replace(self.snapshot, row=row), True

    def resume(self, since: float) -> None:
        """Take over a table whose owner is gone. Most tables need nothing stored for it."""
        if not self.tell(Resume(since=max(since, self.snapshot.row.moved_at))):
            row = replace(self.snapshot.row, keeper=self._owner)
            self.snapshot = replace(self.snapshot, row=row)

    def play_due_move(self) -> None:
        """Make the house's timed move if it is due, so that no late move slips in before it."""
        alarm = self.snapshot.rules.alarm(self.snapshot.state)
        if alarm and alarm.at <= self._now:
            self.play(HOUSE, alarm.move)

    def change(self) -> Change | None:
        """Return what has to be stored, if anything."""
        if not self._entries:
            return None
        before = self._before.seats if self._before.row.seq else {}
        after = self.snapshot.seats
        players = () if before is after else before.keys() | after.keys()
        changed = (p for p in players if before.get(p) is not after.get(p))
        seats = {player: after.get(player) for player in changed}
        return Change(
            self.snapshot.row,
            self._entries,
            self._checkpoints,
            seats,
            self._results,
            {number: list(own.values()) for number, own in self._attendance.items() if own},
            self._corrected,
            tuple(filter(None, map(Batch.change, self._opened))),
            tuple(self._sheets),
        )

    def _open(self, wanted: Opening) -> "Batch":
        """Open a table for this one's people. Its first seat waits for whoever is to have it."""
        parent = self.snapshot
        game = find_game(wanted.game, [each for each in all_games() if each.activities])
        options = game.rules.parse_options({**game.activities[0].options, **wanted.options})
        row = new_row(wanted.code, parent.row.origin, self._owner, self._now)
        row = replace(row, parent=parent.row.code)
        return Batch.opening(game, options, row, Seat(0), self._chance)

    def _free_seat(self, who: Seat, move: Join) -> tuple[Seat, list[Outcome]]:
        if refusal := self.snapshot.obstacle:
            raise refusal
        outcomes = self._decide(HOUSE, move)
        player = next(each.player for each in outcomes if isinstance(each, Seated))
        return Seat(player, who.name, person=who.person), outcomes

    def _decide(self, seat: int, move: Move) -> list[Outcome]:
        rules, state = self.snapshot.rules, self.snapshot.state
        return list(rules.decide(state, seat, move, self._chance, self._now))

    def _accept(
        self,
        seat: int,
        outcomes: Sequence[Outcome],
        seats: Mapping[int, Seat],
        receipt: Receipt | None = None,
    ) -> None:
        before, rules = self.snapshot, self.snapshot.rules
        events = tuple(each for each in outcomes if isinstance(each, Event))
        state = rules.after(before.state, events)
        row = replace(
            before.row,
            seq=before.row.seq + 1,
            moved_at=self._now,
            status=ENDED if before.ended else str(state.status),
            keeper=self._owner,
            timed=not before.ended and bool(rules.alarm(state) or rules.bot_turn(state)),
        )
        move_id, digest = (receipt.move_id, receipt.digest) if receipt else (None, None)
        entry = Entry(row.seq, self._now, seat, move_id, digest, rules.write_events(events))
        self.snapshot = self._with_results(
            before, replace(before, row=row, seats=seats, state=state)
        )
        if seats is not before.seats:
            called = {seat.person: seat.name for seat in before.seats.values()}
            people = {seat.person: seat.name for seat in seats.values()}.items()
            corrected = {who: name for who, name in people if called.get(who, name) != name}
            self._corrected |= corrected
            self.renamed |= corrected if seat == before.seating.leader else {}
        self._entries.append(entry)
        if state.round != before.state.round:
            self.left_behind.append(before)
            way = rules.write_events(rules.checkpoint(before.state, events))
            checkpoint = Checkpoint(state.round, row.seq, way)
            if Snapshot.replay(Stored(row, checkpoint, [], [])).state == state:  # Else, the log.
                self._checkpoints.append(checkpoint)
        if receipt:
            self.receipts[receipt.move_id] = receipt.digest
        private = {event.audience for event in events}
        if row.parent:
            self._note_sheets(before, [p for p in seats if None in private or p in private])
        if self.audience is None or None in private or seats is not before.seats:
            self.audience = None
        else:
            self.audience.update(player for player in private if player is not None)

    def _note_sheets(self, before: Snapshot, players: list[int]) -> None:
        """Keep the sheets that a move changed, so that a class cut short is still marked."""
        after, sheet_of = self.snapshot, self.snapshot.rules.sheet
        for player in players:
            sheet = sheet_of(after.state, player)
            if sheet and sheet != sheet_of(before.state, player):
                whose = (after.row.code, after.state.round, player, after.seats[player].person)
                self._sheets.append(SheetRow(*whose, clock.dated(self._now), json.dumps(sheet)))

    def _with_results(self, before: Snapshot, after: Snapshot) -> Snapshot:
        """Rewrite the round's lines if they changed: a voided win can even reopen a round."""
        game, number = after.game, after.state.round
        results = game.rules.results(after.state)
        earlier = game.rules.results(before.state) if before.state.round == number else ()
        if results == earlier:
            return after
        present = {**before.seats, **after.seats}  # With whoever left by this very move.
        # A number that nobody had claimed is somebody from now on, who can be named later.
        if unclaimed := {r.player: Seat(r.player) for r in results if r.player not in present}:
            after, present = replace(after, seats={**after.seats, **unclaimed}), present | unclaimed
        # A tie can be shouted after the end, by somebody who had no seat until then.
        come = {r.player for r in results} - {r.player for r in earlier} if earlier else present
        self._attendance.setdefault(number, {}).update({player: present[player] for player in come})
        at = clock.dated(self._now)
        # The statistics ask for a game by its name, and so never find a gathering's people.
        filed = f"{game.name}:private" if after.row.parent else game.name
        shared = {"code": after.row.code, "round": number, "game": filed, "at": at}
        self._results[number] = [
            ResultRow(**shared, name=present[each.player].name, **game.history.row(each))
            for each in results
        ]
        return after


def new_row(
    code: str, origin: str, owner: str, now: float, key_hash: str | None = None
) -> TableRow:
    """Make the row of a table that is about to open."""
    return TableRow(code, "", "", origin, key_hash, now, now, 0, Status.SETUP, owner, timed=False)


def _reseat(seats: Mapping[int, Seat], outcomes: Sequence[Outcome]) -> Mapping[int, Seat]:
    """Apply a move's changes of seat. If it has none, the very same mapping comes back."""
    if all(isinstance(outcome, Event) for outcome in outcomes):
        return seats
    after = dict(seats)
    for outcome in outcomes:
        match outcome:
            case Named(player, text, same_person):
                seat, name = after.get(player, Seat(player)), clean_name(text)
                same = same_person or name_key(name or "") == name_key(seat.name or "")
                after[player] = replace(
                    seat, name=name, person=seat.person if same else new_person()
                )
            case Released(player):
                after[player] = replace(after[player], token_hash=None, key_hash=None, nonce=None)
            case Reseated(player, to):
                after[to] = replace(after.pop(player), player=to)
            case Unseated(player):
                after.pop(player, None)
    return after
