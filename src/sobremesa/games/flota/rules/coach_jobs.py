"""The computer's turns, and who may ask the coach what. Only workers import the coach itself."""

from dataclasses import asdict, replace
from functools import lru_cache, partial
from random import Random

from sobremesa.engine import contest
from sobremesa.engine.messages import Json, Move
from sobremesa.engine.rules import BotTurn, Job, Status, Viewer
from sobremesa.games.flota.board import FIRST, SECOND, rival
from sobremesa.games.flota.fleet import Fleet
from sobremesa.games.flota.placing import random_fleet
from sobremesa.games.flota.rules import moves
from sobremesa.games.flota.rules.race import Race
from sobremesa.games.flota.rules.state import Flota, Waters
from sobremesa.refusals import Forbidden, Illegal, Missing

Shots = list[tuple[str, str]]


def bot_turn(state: Flota) -> BotTurn | None:
    """Let the computer hide its fleet, or shoot knowing only the answers it has had."""
    if state.options.mode == "duel" or state.closed_by:
        return None
    if SECOND not in state.waters:  # A lone player's target is missing after a rematch.
        solo = state.options.mode == "solo"
        return BotTurn(SECOND, _scatter if solo else partial(_place, state.options.level))
    if state.status is Status.PLAYING and state.turn == SECOND:
        return BotTurn(SECOND, partial(_shoot, state.options.level, _told(state.waters[FIRST])))
    return None


def consult(state: Flota, viewer: Viewer, topic: str) -> Job:
    """Return the work behind `hint`, once unlocked, or a player's `review`, after the game."""
    if topic == "par":
        if not state.options.daily:
            raise Missing("not_daily")
        if not state.fought:  # Even a count of shots says something of the fleet.
            raise Illegal("not_finished")
        return partial(_par, state.waters[SECOND].fleet.notation)
    if topic not in ("hint", "review"):
        raise Missing("unknown_topic")
    if viewer is None:
        raise Forbidden("not_seated")
    if topic == "review":
        if not state.fought:
            raise Illegal("battle_called_off") if state.closed_by else Illegal("not_finished")
        return partial(_review, state.waters[rival(viewer)])
    if state.status is not Status.PLAYING or len(state.shots) not in state.hinted_at:
        raise Illegal("hint_not_asked")
    target = state.waters[SECOND]
    return partial(_hint, _told(target), target.fleet.lengths)


def consult_racer(state: Race, viewer: Viewer, topic: str) -> Job:
    """Return the work behind a racer's `review`, once nobody can still shoot."""
    if topic != "review":
        raise Illegal("no_hints_in_duel") if topic == "hint" else Missing("unknown_topic")
    contest.require_finished(state)
    if viewer is None or viewer not in state.attempts:
        raise Missing("nothing_to_review")
    return partial(_review, state.attempts[viewer].waters)


def _told(waters: Waters) -> Shots:
    return [(str(cell), str(answer)) for cell, answer in waters.answers]


def _scatter(chance: Random) -> Move:
    return moves.Place(ships=random_fleet(chance).notation)


def _place(level: moves.Level, chance: Random) -> Move:
    from sobremesa.games.flota import coach

    return moves.Place(ships=coach.hide_fleet(level, chance).notation)


def _shoot(level: moves.Level, shots: Shots, chance: Random) -> Move:
    from sobremesa.games.flota import coach

    return moves.Shoot(cell=coach.choose_shot(level, shots, chance))


@lru_cache(64)  # A whole class asks for the same one.
def _par(ships: tuple[str, ...]) -> Json:
    from sobremesa.games.flota.coach.advice import play_out

    return {"par": len(play_out(Fleet.parse(ships)))}


def _hint(shots: Shots, lengths: tuple[int, ...]) -> Json:
    from sobremesa.games.flota import coach

    return asdict(coach.advise(shots, lengths=lengths))


def _review(target: Waters) -> Json:
    from sobremesa.games.flota import coach

    review = coach.review(_told(target), target.fleet, Random(target.salt))
    steps = []
    for count, step in enumerate(review.steps):
        before = replace(target, answers=target.answers[:count])
        # `asdict` would copy the odds one by one.
        told = asdict(replace(step, odds=())) | {"odds": step.odds}
        steps.append(told | {"known_water": list(map(str, sorted(before.known_water)))})
    return asdict(replace(review, steps=())) | {"steps": steps}
