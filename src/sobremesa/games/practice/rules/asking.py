"""What each move at a practice leads to."""

from random import Random

from sobremesa.bases.exercises import draw
from sobremesa.bases.slips import read_answer
from sobremesa.engine.messages import (
    Join,
    Lock,
    Locked,
    Move,
    Named,
    Open,
    Outcome,
    Rematch,
    Remove,
    Rename,
    Seated,
    Unseated,
)
from sobremesa.engine.rules import HOST
from sobremesa.games.practice.rules import events, moves
from sobremesa.games.practice.rules.progress import Progress
from sobremesa.games.practice.rules.state import Practice, Pupil, evolve
from sobremesa.refusals import Forbidden, Illegal, Missing

_REMEMBERED = 60  # A question does not come again within this many, while there are others.


def decide(state: Practice, seat: int, move: Move, chance: Random, now: float) -> list[Outcome]:
    """Return what a move leads to, or refuse it."""

    def then_ask(event: events.Enrolled | events.PupilsEvent) -> list[Outcome]:
        return [event, _ask(evolve(state, event), event.player, chance, now)]

    match move:
        case Open() if state.mode == "solo":
            return then_ask(events.Enrolled(player=1, progress=Progress()))
        case Join(sheet=sheet):
            progress = Progress.model_validate(sheet["progress"]) if sheet else Progress()
            player = state.last_number + 1
            return [*then_ask(events.Enrolled(player=player, progress=progress)), Seated(player)]
        case moves.Answer():
            pupil = _pupil(state, seat)
            answered = events.Answered(player=seat, text=_read(pupil, move))
            more = len(pupil.this_round) + 1 < moves.QUESTIONS
            return then_ask(answered) if more else [answered]
        case Rematch():
            if _pupil(state, seat).question:
                raise Illegal("round_unanswered")
            return then_ask(events.Continued(player=seat))
        case moves.Configure() | moves.End() | Lock() | Rename() | Remove():
            return _manage(state, seat, move)
    return []  # The house opens a class, or resumes a table.


def _ask(state: Practice, player: int, chance: Random, now: float) -> events.Asked:
    pupil = state.pupils[player]
    way = pupil.progress.next_direction(state.terms, chance)
    used = [each.asked for each in pupil.attempts[-_REMEMBERED:]]
    number, base, target = draw(chance, way, pupil.progress.level_within(state.terms), used)
    return events.Asked(player=player, number=number, base=base, target=target, at=now)


def _pupil(state: Practice, seat: int) -> Pupil:
    if seat == HOST:
        raise Forbidden("host_has_no_questions")
    if state.ended:
        raise Illegal("practice_over")
    _require_pupils(state, seat)
    return state.pupils[seat]


def _read(pupil: Pupil, move: moves.Answer) -> str:
    if pupil.question is None:
        raise Illegal("round_answered")
    if move.nth not in (None, nth := len(pupil.this_round) + 1):
        raise Illegal("question_passed", nth=nth)
    return read_answer(move.text, pupil.question.target, moves.MAX_DIGITS)


def _manage(state: Practice, seat: int, move: Move) -> list[Outcome]:
    if seat != state.seating.opener:
        raise Forbidden("host_only")
    match move:
        case moves.Configure():
            changes = move.model_dump(exclude={"type"}, exclude_none=True)
            return [events.Configured(terms=state.terms.model_copy(update=changes).checked())]
        case moves.End() if seat == HOST:
            return [] if state.ended else [events.Ended()]
        case Lock(locked=locked) if seat == HOST:
            return [Locked(locked=locked)]
        case Rename(player=player, name=name) if seat == HOST:
            _require_pupils(state, player)
            return [Named(player, name, move.corrects(begun=True))]
        case Remove() if seat == HOST:
            _require_pupils(state, *(gone := tuple(sorted(move.everyone))))
            locking = [Locked(locked=True)] if move.lock else []
            return [events.Removed(players=gone), *map(Unseated, gone), *locking]
    raise Illegal("not_in_this_mode")


def _require_pupils(state: Practice, *players: int) -> None:
    if unknown := set(players).difference(state.pupils):
        raise Missing("unknown_player", player=min(unknown))
