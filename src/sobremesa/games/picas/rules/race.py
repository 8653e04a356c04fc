"""A race: everyone attacks the same secret, each with their own clues, on one clock."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Annotated

from pydantic import Field, TypeAdapter

from sobremesa.engine import racing, standings
from sobremesa.engine.messages import Close, Event, Json, Move, Outcome, parse
from sobremesa.engine.rules import Status, TableView
from sobremesa.games.picas.rules import events, guessing, moves, records, views
from sobremesa.games.picas.rules.state import PLAYER, Picas
from sobremesa.refusals import Illegal


def decide(state: Picas, seat: int, move: Move, chance: Random, now: float) -> Sequence[Outcome]:
    """Return what a move leads to, or refuse it."""
    match move:
        case moves.Guess(code=text):
            back = racing.come_back(state, seat, chance, _enter)
            return [*back, *guessing.guess(state.after(back), seat, text, now)]
        case moves.Ease():
            racing.require_opener(seat)
            return _ease(state, move)
        case Close():
            racing.require_opener(seat)
            return guessing.close(state)
    return racing.decide(state, seat, move, chance, now, _enter)


def _ease(state: Picas, move: moves.Ease) -> list[Event]:
    """Fácil can come to a racer's rescue, but what its clues have told cannot be taken back."""
    racing.require_people(state, [move.player])
    if state.status is Status.FINISHED:
        raise Illegal("game_over")
    attempt = state.attempts.get(move.player)
    if attempt and (
        attempt.outcome or (attempt.tries and move.player in state.eased and not move.easy)
    ):
        raise Illegal("level_is_settled")
    return [events.Eased(player=move.player, easy=move.easy)]


def _enter(state: Picas, players: list[int], chance: Random) -> list[Event]:
    under_way = next(iter(state.attempts.values()), None)
    shared = under_way or guessing.draw_secret(state, PLAYER, chance)
    return [events.SecretFixed(player=p, secret=shared.secret, salt=shared.salt) for p in players]


class RaceView(views.PicasView, standings.Roll):
    """A race, with its standings. `level` and `tries` are the viewer's own."""

    players: list[standings.Standing]
    race_level: moves.Level
    eased: list[int]


def view(state: Picas, table: TableView) -> RaceView:
    """Show a racer their own clues, and everyone the standings, best first."""
    own = views.attempt_view(state, table, table["player"])
    if state.played_out:
        own["secret"] = state.attempts[min(state.attempts)].secret
    return {
        **own,
        **standings.roll(state, table["player"]),
        "players": state.once(standings.lines),
        "race_level": state.options.level,
        "eased": sorted(state.eased),
    }


def record(state: Picas) -> Json:
    """Reveal the secret beside every racer's guesses, time and place."""
    secret = records.secret_entry(state, min(state.attempts))
    played = secret | standings.record(state, partial(records.attempt_entry, state))
    eased = sorted(state.eased.intersection(state.attempts))
    return played | {"eased": eased} if eased else played  # Older records have no such field.


class _Racer(standings.ClaimedRacer):
    """One racer's guesses."""

    guesses: tuple[records.ClaimedGuess, ...]

    def moves(self) -> list[Move]:
        """List them as they were sent."""
        return [moves.Guess(code=guess.code) for guess in self.guesses]


class _Played(records.ClaimedSecret):
    """A record's secret and racers."""

    players: standings.Racers[_Racer]
    eased: Annotated[tuple[int, ...], Field(max_length=racing.MAX_RACERS)] = ()


def replay(state: Picas, claimed: Json) -> Picas:
    """Play each racer's guesses against the record's secret."""
    played = parse(TypeAdapter(_Played), claimed)
    state = state.after(events.Eased(player=player) for player in played.eased)
    entered = state.after(played.fixed(state, racer.player) for racer in played.players)
    return standings.replay(entered, decide, played.players, _Racer.moves)
