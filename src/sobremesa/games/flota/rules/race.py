"""A race: everyone shoots at the same hidden fleet, each on their own board. Fewest shots wins."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from random import Random
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from sobremesa.engine import contest, racing, standings
from sobremesa.engine.contest import Contest, Ending, Go
from sobremesa.engine.fingerprints import Salt, new_salt
from sobremesa.engine.messages import Claim, Close, Event, Json, Move, Open, Outcome, Resume, parse
from sobremesa.engine.rules import GameView, TableView, Viewer
from sobremesa.games.flota.board import CELLS, Cell
from sobremesa.games.flota.fleet import Fleet
from sobremesa.games.flota.placing import random_fleet
from sobremesa.games.flota.rules import daily, events, moves
from sobremesa.games.flota.rules.battle import regulation_fleet
from sobremesa.games.flota.rules.records import BattleResult
from sobremesa.games.flota.rules.state import Waters
from sobremesa.games.flota.rules.views import BoardView, ShotView, board_view
from sobremesa.refusals import Illegal, Malformed, Missing

NOBODY = 0  # Who owns the fleet, and who shot at the board that a spectator is shown.


@dataclass(frozen=True)
class Hunt(Go):
    """One racer's own board."""

    waters: Waters

    @property
    def tries(self) -> int:
        """How many shots they have fired."""
        return len(self.waters.answers)


@dataclass(frozen=True)
class Race(Contest[moves.FlotaOptions, Hunt]):
    """A round of a race. `hidden` is its fleet with no shot fired, from the start on."""

    hidden: Waters | None = None

    @property
    def target(self) -> Waters:
        """The fleet of a race that has started."""
        if self.hidden is None:
            raise Illegal("play_not_begun")
        return self.hidden

    def merit(self, player: int) -> tuple[float, ...]:
        """Rank by shots alone: thinking costs nothing."""
        return (self.attempts[player].tries,)

    def after(self, outcomes: Iterable[Outcome]) -> "Race":
        """Return the state once the events among `outcomes` have happened."""
        return reduce(evolve, (each for each in outcomes if isinstance(each, Event)), self)


def evolve(state: Race, event: Event) -> Race:
    """Return the state after an event."""
    match event:
        case events.Hidden(ships=ships, salt=salt):
            return replace(state, hidden=Waters(Fleet.parse(ships), salt))
        case events.Entered(player=player):
            return state.entered(player, Hunt(state.target))
        case events.RacerFired(player=player, cell=cell, seconds=seconds):
            waters = state.attempts[player].waters.after_shot(Cell.parse(cell))
            return replace(state, active_at=seconds).amended(player, waters=waters)
        case events.Closed():
            return replace(state, closed=True)
    return contest.evolve(state, event)


def decide(state: Race, seat: int, move: Move, chance: Random, now: float) -> Sequence[Outcome]:
    """Return what a move leads to, or refuse it."""
    if isinstance(move, Resume):
        return contest.excuse(state, move.since, now)
    contest.require_open(state)
    match move:
        case Open() if state.options.daily is not None:
            daily.admit(state.options, move)
        case Open() if state.options.fleet is not None:
            raise Malformed("fleet_only_solo")
        case moves.Shoot(cell=text):
            back = racing.come_back(state, seat, chance, _enter)
            return [*back, *_shoot(state.after(back), seat, Cell.parse(text), now)]
        case moves.Hint():
            raise Illegal("no_hints_in_duel")
        case Close():
            racing.require_opener(seat)
            contest.require_setup(state)
            return [events.Closed(player=seat)]
    return racing.decide(state, seat, move, chance, now, _enter)


def _enter(state: Race, players: list[int], chance: Random) -> list[Event]:
    entered = [events.Entered(player=player) for player in players]
    if state.hidden:
        return [*entered]
    return [events.Hidden(ships=random_fleet(chance).notation, salt=new_salt(chance)), *entered]


def _shoot(state: Race, player: int, cell: Cell, now: float) -> list[Event]:
    contest.require_trying(state, player)
    waters = state.attempts[player].waters
    if cell in waters.shot:
        raise Illegal("already_shot", cell=str(cell))
    fired = events.RacerFired(player=player, cell=str(cell), seconds=state.elapsed(now))
    sank_all = waters.fleet.ship_at.keys() <= waters.shot | {cell}
    return [fired, contest.end(state, player, Ending.WON, now)] if sank_all else [fired]


class Racer(standings.Standing):
    """A line of the standings. Even the number of `hits` is null until the end."""

    hits: int | None


class RaceView(GameView, standings.Roll):
    """A race. `shots` and the one of `boards` are the viewer's own."""

    mode: Literal["race"]
    players: list[Racer]
    shots: list[ShotView]
    boards: list[BoardView]


def view(state: Race, table: TableView) -> RaceView:
    """Show a racer their own board, and everyone the standings. The fleet waits for the end."""
    viewer = table["player"]
    return {
        **table,
        **standings.roll(state, viewer),
        "mode": "race",
        "players": state.once(_racers),
        "shots": _shots(state, viewer) if viewer and viewer in state.attempts else [],
        "boards": _boards(state, viewer),
        "fingerprints": [state.hidden.fingerprint] if state.hidden else [],
    }


def _racers(state: Race) -> list[Racer]:
    ended = state.attempts if state.played_out else {}
    hits = {player: len(hunt.waters.hits) for player, hunt in ended.items()}
    return [{**line, "hits": hits.get(line["player"])} for line in standings.lines(state)]


def _shots(state: Race, player: int) -> list[ShotView]:
    answers = state.attempts[player].waters.answers
    return [{"player": player, "cell": str(cell), "result": answer} for cell, answer in answers]


def _boards(state: Race, viewer: Viewer) -> list[BoardView]:
    if viewer and viewer in state.attempts:
        return [board_view(state.attempts[viewer].waters, NOBODY, viewer, whole=state.played_out)]
    return [board_view(state.target, NOBODY, NOBODY, whole=True)] if state.played_out else []


def results(state: Race) -> tuple[BattleResult, ...]:
    """Give a line per racer."""
    if not state.played_out:
        return ()
    placed = state.once(standings.places)
    return tuple(
        BattleResult(
            player,
            mode="race",
            outcome=str(hunt.outcome),
            level="",
            ships=len(hunt.waters.fleet),
            shots=hunt.tries,
            hits=len(hunt.waters.hits),
            place=placed.get(player, 0),
        )
        for player, hunt in sorted(state.attempts.items())
    )


def record(state: Race) -> Json:
    """Reveal the fleet and its salt beside every racer's shots, time and place."""
    return {
        "round": state.round,
        "mode": "race",
        "ships": list(state.target.fleet.notation),
        "salt": state.target.salt,
        **standings.record(state, partial(_entry, state)),
        "fingerprints": [state.target.fingerprint],
    }


def _entry(state: Race, player: int) -> Json:
    answers = state.attempts[player].waters.answers
    return {"shots": [{"cell": str(cell), "result": answer} for cell, answer in answers]}


class _Shot(Claim):
    """One shot; its answer follows from the fleet."""

    cell: str


class _Racer(standings.ClaimedRacer):
    """One racer's shots."""

    shots: Annotated[tuple[_Shot, ...], Field(max_length=len(CELLS))]

    def tries(self) -> list[Move]:
        """List them as they were sent."""
        return [moves.Shoot(cell=shot.cell) for shot in self.shots]


class _Played(Claim):
    """The part of a record that the rest follows from."""

    round: Annotated[int, Field(ge=1)]
    ships: moves.Ships
    salt: Salt
    players: standings.Racers[_Racer]


def replay(claimed: Json) -> Json:
    """Fire each racer's shots at the record's fleet, and return the record that this gives."""
    played = parse(TypeAdapter(_Played), claimed)
    hidden = events.Hidden(ships=regulation_fleet(played.ships).notation, salt=played.salt)
    entered = (events.Entered(player=racer.player) for racer in played.players)
    state = Race(moves.FlotaOptions(mode="race"), round=played.round).after([hidden, *entered])
    state = standings.replay(state, decide, played.players, _Racer.tries)
    if not state.played_out:
        raise Missing("no_record")
    return record(state)
