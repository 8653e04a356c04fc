"""How a race stands and what it leaves behind: places, results, and its record played again."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Annotated, TypeVar

from pydantic import Field
from typing_extensions import TypedDict

from sobremesa.engine.contest import OPENER, AnyContest, C, Ending, Started
from sobremesa.engine.messages import Claim, Json, Move, Outcome, Strike, Surrender
from sobremesa.engine.racing import MAX_RACERS, TimeOut
from sobremesa.engine.rules import HOUSE, Status, Viewer

POINTS = {1: 3, 2: 2, 3: 1}  # By place. The winner of a duel is first, and its loser has no place.

Decide = Callable[[C, int, Move, Random, float], Sequence[Outcome]]


class Standing(TypedDict):
    """A line of the standings. Only those who found what was hidden have a `place`."""

    player: int
    tries_used: int
    outcome: Ending | None
    seconds: float | None
    place: int | None


class RaceEnding(TypedDict, total=False):
    """Who won, once the race is over: nobody, if the first place is empty or shared."""

    winner: int | None


class Roll(RaceEnding):
    """A race's clock, who has not been heard from since the last one, and who is `gone`."""

    clock_zero: float | None
    closed: bool
    away: list[int]
    gone: list[int]
    seated: list[int] | None  # For its opener: not everyone seated is in the standings.


def places(state: AnyContest) -> dict[int, int]:
    """Rank the finishers, best first."""
    shared = _shared_places(state)
    return shared if state.shares_places else {player: nth for nth, player in enumerate(shared, 1)}


def points(state: AnyContest) -> dict[int, int]:
    """Score the first three places of a race that is over."""
    placed = _shared_places(state) if state.played_out else {}
    return {player: POINTS[place] for player, place in placed.items() if place in POINTS}


def duel_points(winner: int | None) -> dict[int, int]:
    """Score a duel, which may have no winner."""
    return {winner: POINTS[1]} if winner else {}


def _shared_places(state: AnyContest) -> dict[int, int]:
    """After two who share a place, the next one is left empty."""
    finishes = sorted(
        (state.merit(player), attempt.seconds, player)
        for player, attempt in state.attempts.items()
        if attempt.outcome is Ending.WON
    )
    first_with: dict[tuple[float, ...], int] = {}
    return {
        player: first_with.setdefault(merit, nth)
        for nth, (merit, _seconds, player) in enumerate(finishes, 1)
    }


def winner(state: AnyContest) -> int | None:
    """Return the one racer in first place."""
    first = [player for player, place in state.once(places).items() if place == 1]
    return first[0] if len(first) == 1 else None


def lines(state: AnyContest) -> list[Standing]:
    """List the racers, best first; before the start, everyone seated."""
    placed = state.once(places)
    racers = state.people if state.status is Status.SETUP else state.attempts
    in_order = [*placed, *(player for player in racers if player not in placed)]
    return [
        {
            "player": player,
            "tries_used": attempt.tries if (attempt := state.attempts.get(player)) else 0,
            "outcome": attempt.outcome if attempt else None,
            "seconds": attempt.seconds if attempt else None,
            "place": placed.get(player),
        }
        for player in in_order
    ]


def roll(state: AnyContest, viewer: Viewer) -> Roll:
    """Show what every race's view has beside its standings."""
    ending = RaceEnding(winner=winner(state)) if state.played_out else RaceEnding()
    return {
        **ending,
        "clock_zero": state.clock_zero,
        "closed": state.closed,
        "away": sorted(state.away),
        "gone": sorted(state.gone),
        "seated": sorted(state.people) if viewer == OPENER else None,
    }


def record(state: AnyContest, tries: Callable[[int], Json]) -> Json:
    """Write each racer's `tries`, as the game gives them, beside their ending, time and place."""
    placed = state.once(places)
    racers = [
        {"player": player, **tries(player), "outcome": attempt.outcome}
        | {"seconds": attempt.seconds, "place": placed.get(player)}
        for player, attempt in sorted(state.attempts.items())
    ]
    struck = [racer["player"] for racer in racers if racer["outcome"] is Ending.STRUCK]
    rulings = {"struck": struck} if struck else {}  # Older records have no such field.
    return {"players": racers, "winner": winner(state), **rulings}


class ClaimedRacer(Claim):
    """How and when a record says that one racer finished. A game adds their tries."""

    player: Annotated[int, Field(ge=1, le=MAX_RACERS)]
    outcome: Ending
    seconds: Annotated[float, Field(ge=0, allow_inf_nan=False)]


R = TypeVar("R", bound=ClaimedRacer)
Racers = Annotated[tuple[R, ...], Field(min_length=1, max_length=MAX_RACERS)]


def play(state: C, decide: Decide[C], made: Iterable[tuple[int, Move]], now: float = 0) -> C:
    """Make each seat's move by the rules, which refuse one that could not have been made."""
    for seat, move in made:
        state = state.after(decide(state, seat, move, Random(0), now))
    return state


def replay(
    entered: C, decide: Decide[C], racers: Sequence[R], tries: Callable[[R], Iterable[Move]]
) -> C:
    """Start a race whose racers have their attempts, and play it as a record says."""
    state = entered.after([Started(at=0)])
    for racer in racers:
        made = [(racer.player, move) for move in tries(racer)]
        if racer.outcome is Ending.SURRENDERED:
            made.append((racer.player, Surrender()))
        if racer.outcome is Ending.STRUCK:
            made.append((OPENER, Strike(player=racer.player)))
        state = play(state, decide, made, racer.seconds)
    if state.trying:
        state = play(state, decide, [(HOUSE, TimeOut())], max(racer.seconds for racer in racers))
    return state
