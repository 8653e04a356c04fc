"""What a pupil, the projector and the teacher see of a lesson, on top of the plain views."""

from typing import TypeVar

from typing_extensions import TypedDict

from sobremesa.bases.conversion import Working, working
from sobremesa.bases.slips import Slip
from sobremesa.engine.rules import HOST, Status, TableView
from sobremesa.games.carton.rules import views as plain
from sobremesa.games.carton.rules.lesson import reports
from sobremesa.games.carton.rules.lesson.moves import Lesson, PrizeBy
from sobremesa.games.carton.rules.lesson.records import fingerprints
from sobremesa.games.carton.rules.lesson.state import LessonRound, reported
from sobremesa.games.carton.rules.lesson.summary import Summary, summarize
from sobremesa.games.carton.rules.state import Carton
from sobremesa.games.carton.variant import Prize

Seen = TypeVar("Seen", bound=plain.CartonView)


class Terms(TypedDict):
    """A lesson's terms, with the base of its balls."""

    base: int
    card_base: int
    by_hand: bool
    prize_by: PrizeBy
    letter: bool
    limit: int


class Taught(TypedDict):
    """What a lesson adds for everyone. `working` is the latest ball's, once it is revealed."""

    lesson: Terms
    revealed: int
    working: Working | None
    summary: Summary | None


class Verdict(TypedDict):
    """How a pupil did on the latest ball."""

    grade: reports.Grade
    slip: Slip | None


class PupilView(plain.PlayerView, Taught):
    """What a pupil sees."""

    answer: str | None
    verdict: Verdict | None
    score: reports.Score | None


class ClassView(plain.RoomView, Taught):
    """What the projector sees."""


class TeacherView(plain.HostView, Taught, reports.Report):
    """What the teacher sees. `asked` and `answered` count pupils, for the latest ball."""

    asked: int
    answered: int
    tally: reports.Tally | None
    reported: list[int]


def view(state: Carton, table: TableView, lesson: Lesson) -> PupilView | ClassView | TeacherView:
    """Add the lesson to the plain view, which knows nothing of the open ball."""
    play, base = state.play if isinstance(state.play, LessonRound) else None, state.options.base
    solved = play.balls[-1:] if play and not play.open else ()
    taught: Taught = {
        "lesson": {
            "base": base,
            "card_base": lesson.card_base,
            "by_hand": lesson.by_hand,
            "prize_by": lesson.prize_by,
            "letter": lesson.letter,
            "limit": lesson.limit,
        },
        "revealed": len(play.balls) if play else 0,
        "working": working(solved[0], base, lesson.card_base) if solved else None,
        "summary": state.once(summarize),
    }
    if player := table["player"]:
        own = _with_open_ball(plain.for_player(state, table, player), play)
        pupil: PupilView = {**own, **taught, "answer": None, "verdict": None, "score": None}
        pupil["by_hand"] = lesson.by_hand
        return (
            _for_pupil(pupil, play, state.prize, player)
            if play and player not in play.left
            else pupil
        )
    if player != HOST:
        room: ClassView = {**_with_open_ball(plain.for_room(state, table), play), **taught}
        _measure_by_marks(room, play)
        return room
    question = play.questions[-1] if play and play.questions else None
    asked = question.asked if question else ()
    if play and question and play.balls:  # Until the first reveal, nobody has been silent yet.
        asked = play.counts_for(question)
    report = reports.report(play) if play and play.status is Status.FINISHED else reports.Report()
    teacher: TeacherView = {
        **_with_open_ball(plain.for_host(state, table), play),
        **taught,
        **report,
        "asked": len(asked),
        "answered": len(question.answers) if question else 0,
        "tally": reports.tally(play, len(play.balls)) if play and play.balls else None,
        "reported": list(reported(state)),
    }
    _measure_by_marks(teacher, play)
    return teacher


def _with_open_ball(seen: Seen, play: LessonRound | None) -> Seen:
    if play:
        seen["balls"] = tuple(question.ball for question in play.questions)
        seen["fingerprints"] = list(fingerprints(play))
        for card, win in zip(seen["winning_cards"], play.winners, strict=True):
            card["shape"] = play.shape(win)
    return seen


def _for_pupil(seen: PupilView, play: LessonRound, prize: Prize, player: int) -> PupilView:
    for shown in seen["cards"]:
        card = play.cards[shown["id"] - 1]
        counted = play.counted(card)
        shown["lacks"] = card.lacks(prize, counted)
        if not play.lesson.by_hand:
            shown["marks"] = sorted(ball for ball in card.numbers if counted >> ball & 1)
    question = play.open or reports.questions_of(play, player).get(len(play.balls))
    text = question.answers.get(player) if question else None
    if question and not play.open:
        grade, slip = reports.grade(play, question, player), reports.slip(play, question, text)
        seen["verdict"] = {"grade": grade, "slip": slip}
    return {**seen, "answer": text, "score": reports.score(play, player)}


def _measure_by_marks(seen: plain.RoomView, play: LessonRound | None) -> None:
    """Where a card's own right marks win, they say who is near, and what a checked card lacks."""
    if play is None or play.lesson.prize_by != "marks":
        return
    prize, cards = play.prize, play.contenders
    seen["one_away"] = [c.id for c in cards if prize and c.lacks(prize, play.counted(c)) == 1]
    if checked := seen["checked"]:
        card = play.cards[checked["id"] - 1]
        counted = play.counted(card)
        shape = card.nearest(checked["prize"], counted)
        checked |= {"shape": shape, "missing": [ball for ball in shape if not counted >> ball & 1]}
