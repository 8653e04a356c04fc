"""What a finished game of Hundir la Flota leaves behind: its results and its record."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from pydantic import ConfigDict, TypeAdapter

from sobremesa.engine import challenge
from sobremesa.engine.fingerprints import Salt
from sobremesa.engine.messages import Data, Event, Json, Move, Open, Surrender, parse
from sobremesa.engine.racing import End
from sobremesa.engine.rules import Result
from sobremesa.engine.standings import duel_points
from sobremesa.games.flota.board import FIRST, rival
from sobremesa.games.flota.rules import daily, events, moves
from sobremesa.games.flota.rules.battle import GRACE_SECONDS, decide, regulation_fleet, target_fleet
from sobremesa.games.flota.rules.state import Flota, evolve
from sobremesa.games.flota.rules.views import shot_rows
from sobremesa.refusals import Illegal, Missing


@dataclass(frozen=True)
class BattleResult(Result):
    """How a person shot at a fleet of so many `ships`. `level` is the computer's, if it played."""

    level: str
    ships: int
    shots: int
    hits: int
    hints: int = 0
    revealed: bool = False
    irregular: bool = False
    place: int = 0  # In a race, for whoever sank the whole fleet.


def results(state: Flota) -> tuple[BattleResult, ...]:
    """Give a line per person."""
    if not state.fought:
        return ()
    return tuple(_result(state, player) for player in state.people)


def points(state: Flota) -> dict[int, int]:
    """Score a duel between two people."""
    return duel_points(state.winner if state.options.mode == "duel" else None)


def _result(state: Flota, player: int) -> BattleResult:
    target = state.waters[rival(player)]
    outcomes = {state.winner: "won", state.surrendered: "surrendered"}
    return BattleResult(
        player,
        mode=challenge.MODE if state.options.daily else state.options.mode,
        outcome=outcomes.get(player, "lost" if state.winner else "drawn"),
        level=state.options.level if state.options.mode == "bot" else "",
        ships=len(target.fleet),
        shots=len(target.answers),
        hits=len(target.hits),
        hints=len(state.hinted_at) if player == FIRST else 0,
        revealed=target.revealed,
        irregular=not target.fleet.regulation,
    )


def record(battle: Flota) -> Json:
    """Reveal the fleets and their salts beside every shot and answer."""
    sides = sorted(battle.waters.items())
    return {
        "round": battle.round,
        "mode": battle.options.mode,
        **({"daily": battle.options.daily} if battle.options.daily else {}),
        "fleets": [
            {"player": owner, "ships": list(waters.fleet.notation), "salt": waters.salt}
            for owner, waters in sides
        ],
        "shots": shot_rows(battle),
        "surrendered": battle.surrendered,
        **({"deserted": battle.deserted} if battle.deserted else {}),  # Older records lack it.
        "winner": battle.winner,
        "fingerprints": [waters.fingerprint for _owner, waters in sides],
    }


class _Fleet(Data):
    player: Literal[1, 2]
    ships: moves.Ships
    salt: Salt


class _Shot(Data):
    model_config = ConfigDict(extra="ignore")
    player: Literal[1, 2]
    cell: str


class _Played(Data):
    """The part of a record that the rest follows from."""

    model_config = ConfigDict(extra="ignore")
    round: int
    mode: moves.Mode
    daily: str | None = None
    fleets: tuple[_Fleet, ...]
    shots: tuple[_Shot, ...]
    surrendered: Literal[1, 2] | None
    deserted: Literal[1, 2] | None = None


def replay(claimed: Json) -> Json:
    """Fire a record's shots at its fleets, and return the record that this gives."""
    played = parse(TypeAdapter(_Played), claimed)
    state = Flota(moves.FlotaOptions(mode=played.mode, daily=played.daily), played.round)
    daily.admit(state.options, Open())
    read = target_fleet if played.mode == "solo" else regulation_fleet
    for fleet in played.fleets:
        if rival(fleet.player) not in state.shooters:
            raise Illegal("nothing_to_place")
        ships = read(fleet.ships).notation
        if played.daily and ships != daily.fleet_of(played.daily).notation:
            raise Illegal("record_differs", where="fleets")
        state = evolve(state, events.Placed(player=fleet.player, ships=ships, salt=fleet.salt))
    made: list[tuple[int, Move]] = [(s.player, moves.Shoot(cell=s.cell)) for s in played.shots]
    if played.surrendered in state.people:
        made.append((played.surrendered, Surrender()))
    if played.deserted:
        made += [(rival(played.deserted), move) for move in (moves.Nudge(), End())]
    for count, (seat, move) in enumerate(made):  # A record has no times: each move takes long.
        for event in decide(state, seat, move, Random(0), count * GRACE_SECONDS):
            if isinstance(event, Event):
                state = evolve(state, event)
    if not state.fought:
        raise Missing("no_record")
    return record(state)
