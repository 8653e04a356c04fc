"""A duel: each side picks a secret for the other, and they guess in turn.

The second player always gets the last word, so both have had the same tries when it ends.
"""

from collections.abc import Sequence
from random import Random

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from sobremesa.engine import contest
from sobremesa.engine.contest import Ending
from sobremesa.engine.fingerprints import new_salt
from sobremesa.engine.messages import (
    Claim,
    Close,
    Event,
    Join,
    Json,
    Move,
    Open,
    Outcome,
    Rematch,
    RematchAsked,
    RematchBegun,
    Seated,
    Surrender,
    parse,
)
from sobremesa.engine.racing import End, TimeOut
from sobremesa.engine.rules import HOUSE, Status, TableView
from sobremesa.engine.standings import play
from sobremesa.games.picas.rules import events, guessing, moves, records, views
from sobremesa.games.picas.rules.moves import Mode
from sobremesa.games.picas.rules.state import PLAYER, RIVAL, Picas
from sobremesa.games.picas.scoring import parse_code
from sobremesa.refusals import Illegal

_SIDES = (PLAYER, RIVAL)
_OTHER = {PLAYER: RIVAL, RIVAL: PLAYER}

NOTICE = 60  # Seconds that a player has to guess, once the rival says that they are waiting.
SHORTEST_TURN = 120  # No notice cuts a turn to fewer seconds than these.


def decide(state: Picas, seat: int, move: Move, chance: Random, now: float) -> Sequence[Outcome]:
    """Return what a move leads to, or refuse it."""
    match move:
        case Open():
            guessing.require_untimed(state)
            return _computers_secret(state, chance)
        case Join():
            return [contest.Joined(player=RIVAL), Seated(RIVAL)]
        case moves.Choose(code=text):
            return _choose(state, seat, text, chance, now)
        case moves.Guess(code=text):
            return _guess(state, seat, text, now)
        case Surrender():
            return _forfeit(state, seat, Ending.SURRENDERED, now)
        case End() if state.options.mode is Mode.DUEL:
            return _hurry(state, seat, now)
        case TimeOut() if state.options.mode is Mode.DUEL and (late := turn(state)):
            return _forfeit(state, late, Ending.TIMED_OUT, now)
        case Close():
            return guessing.close(state)
        case Rematch():
            contest.require_finished(state)
            if state.rematch | {seat} != set(state.people):
                return [RematchAsked(player=seat)]
            return [RematchBegun(), *_computers_secret(state, chance)]
    raise Illegal("not_in_this_mode")


def turn(state: Picas) -> int | None:
    """Return whose turn it is to guess."""
    if state.status is not Status.PLAYING:
        return None
    return PLAYER if state.tries_left(PLAYER) == state.tries_left(RIVAL) else RIVAL


def forfeit_time(state: Picas) -> float | None:
    """Return when a player who was given notice runs out of time."""
    return None if state.clock_zero is None or state.due is None else state.clock_zero + state.due


def _hurry(state: Picas, seat: int, now: float) -> list[Event]:
    """Give the rival notice. It ends nothing by itself: any guess of theirs cancels it."""
    contest.require_playing(state)
    if seat == turn(state):
        raise Illegal("not_waiting")
    due = max(state.elapsed(now) + NOTICE, state.active_at + SHORTEST_TURN)
    return [events.Hurried(due=state.due or due)]


def _forfeit(state: Picas, seat: int, outcome: Ending, now: float) -> list[Event]:
    """End one side's attempt. The other wins, unless it is already out of tries."""
    contest.require_trying(state, seat)
    ended = contest.end(state, seat, outcome, now)
    return [ended, *contest.end_all(state.after([ended]), Ending.WON, now)]


def _computers_secret(state: Picas, chance: Random) -> list[Event]:
    return [guessing.draw_secret(state, PLAYER, chance)] if state.options.mode is Mode.BOT else []


def _choose(state: Picas, seat: int, text: str, chance: Random, now: float) -> list[Event]:
    if _OTHER[seat] in state.attempts:
        raise Illegal("secret_already_chosen")
    secret = parse_code(text, state.options.digits)
    fixed = events.SecretFixed(player=_OTHER[seat], secret=secret, salt=new_salt(chance))
    return [fixed, contest.Started(at=now)] if seat in state.attempts else [fixed]


def _guess(state: Picas, seat: int, text: str, now: float) -> list[Event]:
    contest.require_playing(state)
    if seat != turn(state):
        raise Illegal("not_your_turn")
    played = guessing.guess(state, seat, text, now)
    after = state.after(played)
    decided = seat == RIVAL and len(after.trying) < len(_SIDES)
    return [*played, *contest.end_all(after, Ending.LOST, now)] if decided else played


class Disclosed(TypedDict, total=False):
    """What the end of a duel tells of each side."""

    tries_left: int
    guesses: list[views.ScoredGuess]
    secret: str


class Side(views.Progress, Disclosed):
    """One of a duel's players, `ready` once they have hidden a secret."""

    ready: bool


class DuelEnding(TypedDict, total=False):
    """Who won, and who has asked for a rematch."""

    winner: int | None
    rematch: list[int]


class DuelView(views.PicasView, DuelEnding):
    """A duel. After a notice, `due` is the clock's reading at which the turn is forfeited."""

    turn: int | None
    due: float | None
    players: list[Side]


def view(state: Picas, table: TableView) -> DuelView:
    """Show a player their own clues. No secret is on screen, since rivals sit side by side."""
    own, ending = views.attempt_view(state, table, table["player"]), DuelEnding()
    if state.played_out:
        ending = {"winner": records.duel_winner(state), "rematch": sorted(state.rematch)}
    sides, due = [_side(state, side) for side in _SIDES], state.due if turn(state) else None
    return {**own, **ending, "turn": turn(state), "due": due, "players": sides}


def _side(state: Picas, side: int) -> Side:
    told = Disclosed()
    if state.played_out:
        told = {"tries_left": state.tries_left(side), "secret": state.attempts[side].secret}
        told["guesses"] = views.guess_rows(state.turns(side))
    return {**views.progress(state, side), **told, "ready": _OTHER[side] in state.attempts}


def record(state: Picas) -> Json:
    """Reveal, for each side, the secret that it sought beside its guesses."""
    sides = [
        {"player": side, **records.secret_entry(state, side), **records.attempt_entry(state, side)}
        for side in _SIDES
    ]
    return {"players": sides, "winner": records.duel_winner(state)}


class _Side(records.ClaimedSecret, records.ClaimedAttempt):
    """One side's secret and guesses."""


class _Played(Claim):
    """Both sides, in the order of their turns."""

    players: tuple[_Side, _Side]


def replay(state: Picas, claimed: Json) -> Picas:
    """Play a record's guesses in turn."""
    guessing.require_untimed(state)
    sides = dict(zip(_SIDES, parse(TypeAdapter(_Played), claimed).players, strict=True))
    in_turn = sorted(
        (nth, seat, guess.code) for seat in sides for nth, guess in enumerate(sides[seat].guesses)
    )
    made: list[tuple[int, Move]] = [(seat, moves.Guess(code=code)) for _nth, seat, code in in_turn]
    made += [(s, Surrender()) for s in sides if sides[s].outcome is Ending.SURRENDERED]
    made += [(HOUSE, TimeOut()) for s in sides.values() if s.outcome is Ending.TIMED_OUT]
    secrets = [side.fixed(state, seat) for seat, side in sides.items()]
    return play(state.after([*secrets, contest.Started(at=0)]), decide, made)
