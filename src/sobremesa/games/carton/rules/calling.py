"""The host's moves during a round (drawing, timing, checking, voiding), and its forecast."""

from dataclasses import asdict
from functools import partial
from random import Random

from sobremesa.engine.fingerprints import new_salt
from sobremesa.engine.messages import Json, Move, Unseated
from sobremesa.engine.rules import HOST, Alarm, Job, Status, Viewer
from sobremesa.games.carton.rules import events, moves
from sobremesa.games.carton.rules.options import CartonOptions
from sobremesa.games.carton.rules.room import moved_between
from sobremesa.games.carton.rules.rounds import Round
from sobremesa.games.carton.rules.state import Carton, Draft
from sobremesa.refusals import Forbidden, Illegal, Missing

RUSH_PACE = 0.04  # Seconds a ball in "Sortear hasta el final".
LEAD_IN = 1.0  # Seconds from asking for a timed draw to its first ball.


def run_round(draft: Draft, move: Move, chance: Random, now: float) -> None:
    """Decide one of the host's moves about the draw."""
    match move:
        case moves.Start():
            _start(draft, chance)
        case moves.Draw():
            _draw(draft, move, now)
        case moves.Call(ball=ball, nth=nth):
            draft.add(started(draft.state).call(ball, nth))
            judge(draft)
        case moves.Uncall(nth=nth):
            play = started(draft.state)
            draft.add(play.uncall(nth))
            draft.add(*map(Unseated, sorted(play.bought - started(draft.state).bought)))
            judge(draft)
        case moves.Auto(pace=pace):
            started(draft.state).require_balls()
            if pace not in (None, draft.state.options.pace):
                options = draft.state.options.model_copy(update={"pace": pace})
                draft.add(events.Configured(options=options))
            draft.add(events.Timed(next_at=now + LEAD_IN))
        case moves.Rush():
            started(draft.state).require_balls()
            draft.add(events.Timed(next_at=now, rush=True))
        case moves.Pause():
            pause(draft)
        case moves.Repeat():
            draft.add(events.Repeated())
        case moves.Check(card=card):
            pause(draft)
            draft.add(events.Checked(card=card))
        case moves.Void(card=card):
            _void(draft, card, chance)
        case moves.Strike(player=player):
            _strike(draft, player, chance)
        case moves.GiveVoice(screen=screen):
            draft.add(events.VoiceGiven(screen=screen))
        case _:
            raise TypeError(move)


def alarm(state: Carton) -> Alarm | None:
    """Draw the next ball when a timed draw says so."""
    if state.play is None or state.timer.next_at is None:
        return None
    return Alarm(state.timer.next_at, moves.Draw(nth=len(state.play.balls) + 1))


def pause(draft: Draft) -> None:
    """Stop the timed draw, if it is running."""
    if draft.state.timer.next_at is not None:
        draft.add(events.Timed(next_at=None))


def follow_room(draft: Draft) -> None:
    """Bring a round in play up to date with who holds its cards, and judge it again."""
    if draft.state.status is Status.PLAYING:
        _follow_holders(draft)


def started(state: Carton) -> Round:
    """Return the current round, or refuse if the table is in setup."""
    if state.play is None:
        raise Illegal("round_not_started")
    return state.play


def _start(draft: Draft, chance: Random) -> None:
    if draft.state.play:
        raise Illegal("round_started")
    if draft.state.options.drum == "real":
        draft.add(events.Started(order=(), salt=""))
        return
    balls = draft.state.options.geometry.balls
    draft.add(events.Started(order=tuple(chance.sample(balls, len(balls))), salt=new_salt(chance)))


def _draw(draft: Draft, move: moves.Draw, now: float) -> None:
    draft.add(started(draft.state).next_ball(move.nth))
    judge(draft)
    timer, play = draft.state.timer, started(draft.state)
    if timer.next_at is None:
        return
    if play.emptied or any(win.nth == len(play.balls) for win in play.claimable):
        pause(draft)
    else:
        wait = RUSH_PACE if timer.rush else draft.state.options.pace
        draft.add(events.Timed(next_at=now + wait, rush=timer.rush))


def judge(draft: Draft) -> None:
    """Announce what the balls have won, where the program does that."""
    verdicts = started(draft.state).verdicts()
    draft.add(*verdicts)
    if draft.state.status is Status.FINISHED or (verdicts and not draft.state.timer.rush):
        pause(draft)


def _void(draft: Draft, card: int, chance: Random) -> None:
    _follow_holders(draft)  # A finished round has not kept up with who is absent.
    draft.add(started(draft.state).void(card))
    judge(draft)
    play = started(draft.state)
    if play.needs_shuffle:
        rest = play.order[len(play.balls) :]
        order = (*play.balls, *chance.sample(rest, len(rest)))
        draft.add(events.Reshuffled(order=order, salt=new_salt(chance)))


def _strike(draft: Draft, player: int, chance: Random) -> None:
    def voidable() -> list[int]:
        play = draft.state.play
        return [win.card for win in play.latest_wins if win.player == player] if play else []

    if not voidable():
        raise Illegal("nothing_to_strike", player=player)
    while cards := voidable():  # The prize may pass to another card of theirs.
        _void(draft, cards[0], chance)


def _follow_holders(draft: Draft) -> None:
    holders = draft.state.room.in_play
    if (before := started(draft.state).holders) != holders:
        hall = draft.state.options.geometry.ordinary
        draft.add(
            events.HoldersChanged(holders=moved_between(before, holders) if hall else holders)
        )
        judge(draft)


def consult(state: Carton, viewer: Viewer, topic: str) -> Job:
    """Return the work behind `forecast`: balls, minutes and ties for the cards in play."""
    if topic != "forecast":
        raise Missing("unknown_topic")
    if viewer != HOST:
        raise Forbidden("host_only")
    cards = sum(player is not None for player in state.room.in_play)
    return partial(_forecast, state.options, cards)


def _forecast(options: CartonOptions, cards: int) -> Json:
    from sobremesa.games.carton.coach import forecast

    rows, pace = forecast(options.geometry, options.prizes, cards) if cards else (), options.pace
    return {"cards": cards, "prizes": [asdict(r) | {"minutes": r.balls * pace / 60} for r in rows]}
