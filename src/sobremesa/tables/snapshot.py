"""A table at one moment: its row, its seats and its game's state."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from sobremesa.engine.game import Game
from sobremesa.engine.rules import GameView, Rules, Seating, TableView, Viewer
from sobremesa.refusals import Illegal
from sobremesa.registry import find_game
from sobremesa.store.schema import ENDED, Seat, Stored, TableRow
from sobremesa.tables.names import name_key


@dataclass(frozen=True)
class Snapshot:
    """An unchanging picture of a table. The one that a `Table` holds is always on disk."""

    game: Game
    row: TableRow
    seats: Mapping[int, Seat]
    state: Any

    @classmethod
    def replay(cls, stored: Stored, number: int | None = None) -> "Snapshot":
        """Rebuild a table from its log: its state is the last, or the last of that round."""
        game = find_game(stored.row.game)
        rules = game.rules
        state = rules.blank(rules.options.model_validate_json(stored.row.options))
        parts = [stored.checkpoint, *stored.entries]
        for event in (each for part in parts if part for each in rules.read_events(part.events)):
            following = rules.evolve(state, event)
            if number is not None and following.round > number:
                break
            state = following
        return cls(game, stored.row, {seat.player: seat for seat in stored.seats}, state)

    @property
    def rules(self) -> Rules[Any]:
        """Its game's rules."""
        return self.game.rules

    @cached_property
    def seating(self) -> Seating:
        """Who can sit at it."""
        return self.rules.seating(self.state)

    @cached_property
    def holders(self) -> dict[str, int]:
        """The seat of each token's hash."""
        held = {} if self.ended else self.seats
        return {seat.token_hash: player for player, seat in held.items() if seat.token_hash}

    @property
    def ended(self) -> bool:
        """Whether it has been closed: no token works, and nothing happens at it."""
        return self.row.status == ENDED

    @property
    def obstacle(self) -> Illegal | None:
        """Why a newcomer cannot sit down now, if they cannot."""
        return Illegal("table_ended") if self.ended else self.seating.obstacle(self.state.status)

    def name(self, player: int) -> str | None:
        """Return a player's name, if they have one."""
        seat = self.seats.get(player)
        return seat.name if seat else None

    def view(self, viewer: Viewer) -> GameView:
        """Return a viewer's view, with the fields of every table. It is shared: read it only."""
        if viewer not in self._views:
            self._views[viewer] = self._view(viewer)
        return self._views[viewer]

    @cached_property
    def _namesakes(self) -> set[int]:
        keys = {player: name_key(seat.name) for player, seat in self.seats.items() if seat.name}
        counted = Counter(keys.values())
        return {player for player, key in keys.items() if counted[key] > 1}

    @cached_property
    def _views(self) -> dict[Viewer, GameView]:
        return {}

    @cached_property
    def _for_everyone(self) -> TableView:
        return {
            "game": self.game.name,
            "code": self.row.code,
            "seq": self.row.seq,
            "status": self.state.status,
            "round": self.state.round,
            "player": None,
            "namesakes": [],
            "hosted": self.seating.host,
            "seat_free": not self.obstacle,
            "locked": self.seating.locked,
            "waiting_for_player": self.seating.taken < self.seating.fewest,
            "names": {},
        }

    def _view(self, viewer: Viewer) -> GameView:
        rules, table = self.rules, self._for_everyone.copy()
        named = rules.named(self.state, viewer)
        table["player"], table["namesakes"], table["names"] = viewer, [], {}
        for player in sorted(self.seats if named is None else named):
            if name := self.name(player):
                table["names"][str(player)] = name
                if player in self._namesakes:
                    table["namesakes"].append(player)
        return rules.view(self.state, table)
