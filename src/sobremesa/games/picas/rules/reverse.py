"""The computer guesses: the player thinks of a number and answers each guess.

The player wins if every answer was true and the computer still ran out of tries.
"""

from collections.abc import Sequence
from random import Random

from pydantic import TypeAdapter

from sobremesa.engine import contest
from sobremesa.engine.contest import Ending
from sobremesa.engine.fingerprints import fingerprint
from sobremesa.engine.messages import Claim, Event, Json, Move, Open, Outcome, Surrender, parse
from sobremesa.engine.rules import Status, TableView
from sobremesa.engine.standings import play
from sobremesa.games.picas.rules import coach_jobs, events, guessing, moves, records, views
from sobremesa.games.picas.rules.events import Impasse
from sobremesa.games.picas.rules.state import PLAYER, RIVAL, Picas
from sobremesa.games.picas.scoring import Told, parse_answer, parse_code, score
from sobremesa.refusals import Illegal


def decide(state: Picas, seat: int, move: Move, _chance: Random, now: float) -> Sequence[Outcome]:
    """Return what a move leads to, or refuse it."""
    if isinstance(move, Open):
        guessing.require_untimed(state)
        return [contest.Started(at=now)]
    contest.require_playing(state)
    match move:
        case moves.Guess(code=text) if seat == turn(state) == RIVAL:
            if len(state.inquiry.guesses) == state.options.level.tries:
                raise Illegal("not_guessing")
            return [events.Asked(code=parse_code(text, state.options.digits))]
        case moves.Concede(reason=reason) if turn(state) == RIVAL:
            return [events.Conceded(reason=reason)]
        case moves.Answer():
            return _answer(state, move, now)
        case moves.TakeBack():
            if not state.inquiry.answers:
                raise Illegal("no_answer_yet")
            return [events.TakenBack()]
        case moves.Reveal(code=text):
            return [_reveal(state, text, now)]
        case Surrender():
            return [_settle(state, None, Ending.SURRENDERED, now)]
    raise Illegal("not_in_this_mode")


def turn(state: Picas) -> int | None:
    """Return who moves next: the computer to guess, or the player to answer or tell the number."""
    if state.status is not Status.PLAYING:
        return None
    return PLAYER if state.inquiry.asking or state.inquiry.impasse else RIVAL


def _answer(state: Picas, move: moves.Answer, now: float) -> list[Event]:
    code, easy = state.inquiry.asking, state.options.easy
    if code is None:
        raise Illegal("not_your_turn")
    told = parse_answer(code, move.fijas, move.picas, easy=easy)
    answered = events.Answered(fijas=told[0], picas=told[1])
    found = told == score(code, code).told(easy=easy)
    return [answered, _settle(state, code, Ending.LOST, now)] if found else [answered]


def _reveal(state: Picas, text: str, now: float) -> Event:
    if not state.inquiry.impasse:
        raise Illegal("still_guessing")
    secret = parse_code(text, state.options.digits)
    return _settle(state, secret, Ending.LOST if _corrections(state, secret) else Ending.WON, now)


def _settle(state: Picas, secret: str | None, outcome: Ending, now: float) -> Event:
    return events.Settled(secret=secret, outcome=outcome, seconds=state.elapsed(now))


def _corrections(state: Picas, secret: str) -> dict[int, Told]:
    """Return the true answer to each guess that was answered wrongly, by its index."""
    return {
        index: true
        for index, (code, told) in enumerate(state.inquiry.turns)
        if (true := score(secret, code).told(easy=state.options.easy)) != told
    }


class Mistake(views.ClueView):
    """The true clue of the guess at `index`."""

    index: int


class ReverseView(views.PicasView):
    """The computer's guesses and tries, and the player's `outcome`. `asking` awaits an answer."""

    turn: int | None
    asking: str | None
    impasse: Impasse | None
    mistakes: list[Mistake]


def view(state: Picas, table: TableView) -> ReverseView:
    """Show everything: the only secret is in the player's head."""
    inquiry = state.inquiry
    seen: ReverseView = {
        **views.attempt_view(state, table, None),
        "tries_left": state.options.level.tries - len(inquiry.answers),
        "guesses": views.guess_rows(inquiry.turns),
        "turn": turn(state),
        "asking": inquiry.asking,
        "impasse": inquiry.impasse,
        "mistakes": _mistakes(state),
    }
    if state.status is Status.FINISHED:
        seen |= {"seconds": inquiry.seconds, "secret": inquiry.secret, "outcome": inquiry.outcome}
        seen["fingerprints"] = record(state)["fingerprints"]
    return seen


def _mistakes(state: Picas) -> list[Mistake]:
    wrong = _corrections(state, state.inquiry.secret) if state.inquiry.secret else {}
    return [{"index": index, **views.clue_fields(true)} for index, true in wrong.items()]


def record(state: Picas) -> Json:
    """Write the answers and the wrong ones among them. The fingerprint seals them at the end."""
    inquiry = state.inquiry
    return {
        "guesses": views.guess_rows(inquiry.turns),
        "impasse": inquiry.impasse,
        "secret": inquiry.secret,
        "mistakes": _mistakes(state),
        "outcome": inquiry.outcome,
        "fingerprints": [fingerprint("", [inquiry.turns, inquiry.secret])],
    }


class _Turn(records.ClaimedGuess):
    """A guess of the computer's, and the answer that it was given."""

    fijas: int
    picas: int
    fija_digits: str = ""
    pica_digits: str = ""

    def answer(self, *, easy: bool) -> Move:
        """Return the move that gave this answer."""
        if easy:
            return moves.Answer(fijas=self.fija_digits, picas=self.pica_digits)
        return moves.Answer(fijas=self.fijas, picas=self.picas)


class _Played(Claim):
    """A record's turns, and how they ended."""

    guesses: tuple[_Turn, ...]
    impasse: Impasse | None
    secret: str | None


def replay(state: Picas, claimed: Json) -> Picas:
    """Give a record's answers again, and work out afresh whether they contradict each other."""
    played, options = parse(TypeAdapter(_Played), claimed), state.options
    made: list[tuple[int, Move]] = [(PLAYER, Open())]
    for each in played.guesses:
        made += [(RIVAL, moves.Guess(code=each.code)), (PLAYER, each.answer(easy=options.easy))]
    state, made = play(state, decide, made), []
    if played.impasse and (reason := coach_jobs.impasse(options, state.inquiry.turns)):
        made.append((RIVAL, moves.Concede(reason=reason)))
    if state.status is Status.PLAYING:
        last = Surrender() if played.secret is None else moves.Reveal(code=played.secret)
        made.append((PLAYER, last))
    return play(state, decide, made)
