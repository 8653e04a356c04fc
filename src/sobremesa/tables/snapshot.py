"""A table at one moment: its row, its seats and its game's state."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, cast

from sobremesa.engine.game import Game
from sobremesa.engine.messages import Json
from sobremesa.engine.rules import GameView, Rules, Seating, TableView, Viewer
from sobremesa.refusals import Illegal
from sobremesa.registry import find_game
from sobremesa.store.schema import ENDED, Seat, Stored, TableRow
from sobremesa.tables.names import name_key
from sobremesa.tables.sights import Sight


@dataclass(frozen=True)
class _Roll:
    """What follows from the seats alone. It outlasts the moves that leave them as they are."""

    seats: Mapping[int, Seat]

    @cached_property
    def holders(self) -> dict[str, int]:
        return {seat.token_hash: player for player, seat in self.seats.items() if seat.token_hash}

    @cached_property
    def names(self) -> dict[int, str]:
        return {player: seat.name for player, seat in sorted(self.seats.items()) if seat.name}

    @cached_property
    def namesakes(self) -> set[int]:
        keys = list(map(name_key, self.names.values()))
        counted = Counter(keys)
        return {player for player, key in zip(self.names, keys, strict=True) if counted[key] > 1}


@dataclass(frozen=True)
class Snapshot:
    """An unchanging picture of a table. The one that a `Table` holds is always on disk."""

    game: Game
    row: TableRow
    seats: Mapping[int, Seat]
    state: Any
    _roll: _Roll = field(default=_Roll({}), compare=False, repr=False)

    def __post_init__(self) -> None:
        if self._roll.seats is not self.seats:
            object.__setattr__(self, "_roll", _Roll(self.seats))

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
        return {} if self.ended else self._roll.holders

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

    def sight(self, viewer: Viewer) -> Sight | None:
        """Return a player's view in two parts, if the rules split it."""
        if not (viewer and (fields := self.game.rules.own(self.state, viewer))):
            return None
        own, (common, patches) = {**fields, **self._names_for(viewer)}, self._shared
        if not common:
            common |= {key: part for key, part in self.view(viewer).items() if key not in own}
        return Sight(cast(GameView, common), own, patches)

    @cached_property
    def _shared(self) -> tuple[Json, dict[int, Json]]:
        return {}, {}

    @cached_property
    def _views(self) -> dict[Viewer, GameView]:
        return {}

    @cached_property
    def _for_everyone(self) -> Json:
        return {
            "game": self.game.name,
            "code": self.row.code,
            "seq": self.row.seq,
            "status": self.state.status,
            "round": self.state.round,
            "hosted": self.seating.host,
            "seat_free": not self.obstacle,
            "locked": self.seating.locked,
            "waiting_for_player": self.seating.taken < self.seating.fewest,
        }

    def _view(self, viewer: Viewer) -> GameView:
        return self.rules.view(
            self.state, cast(TableView, self._for_everyone | self._names_for(viewer))
        )

    def _names_for(self, viewer: Viewer) -> Json:
        named, roll = self.game.rules.named(self.state, viewer), self._roll
        names, namesakes = {}, []
        for player in roll.names if named is None else sorted(named):
            if name := roll.names.get(player):
                names[str(player)] = name
                if player in roll.namesakes:
                    namesakes.append(player)
        return {"player": viewer, "names": names, "namesakes": namesakes}
