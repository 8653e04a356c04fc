"""What a finished lesson leaves behind. All of it is public, so no answer is tied to a pupil."""

from typing import Annotated

from pydantic import ConfigDict, Field, TypeAdapter

from sobremesa.bases import spell
from sobremesa.bases.exercises import Base
from sobremesa.bases.sheets import SMALLEST_POOL
from sobremesa.bases.slips import NUMBER
from sobremesa.engine.fingerprints import fingerprint
from sobremesa.engine.messages import Data, Json, parse
from sobremesa.engine.rules import Status
from sobremesa.games.carton.cards import CARDS
from sobremesa.games.carton.rules import records as plain
from sobremesa.games.carton.rules.lesson import events
from sobremesa.games.carton.rules.lesson.moves import Lesson
from sobremesa.games.carton.rules.lesson.state import LessonRound, Question
from sobremesa.games.carton.rules.options import PLAYERS
from sobremesa.games.carton.rules.views import win_rows
from sobremesa.games.carton.variant import CARTON
from sobremesa.refusals import Illegal


def fingerprints(play: LessonRound) -> tuple[str, ...]:
    """List those of the draw and, once the lesson is over, one that seals how it went."""
    if play.status is not Status.FINISHED:
        return play.fingerprints
    sealed = _taught(play) | {"winners": win_rows(play.winners)}
    return (*play.fingerprints, fingerprint(play.opening.salt, sealed))


def lesson_record(play: LessonRound) -> Json:
    """Give the plain record, with the lesson's terms and the class's pooled answers."""
    return plain.round_record(play) | _taught(play) | {"fingerprints": fingerprints(play)}


def _taught(play: LessonRound) -> Json:
    """Of the marks, only those that won a prize are told: the gaps in the rest are mistakes."""
    wins = play.winners + play.voided if play.lesson.prize_by == "marks" else ()
    winning = {(ball, win.card) for win in wins for ball in play.shape(win)}

    def pooled(question: Question) -> Json:
        asked = len(question.asked)
        return {
            "answer": spell(question.ball, play.lesson.card_base),
            "asked": asked,
            "answers": sorted(question.answers.values()) if asked >= SMALLEST_POOL else None,
            "winning_marks": sorted(card for ball, card in winning if ball == question.ball),
        }

    return {"lesson": play.lesson.model_dump(), "questions": list(map(pooled, play.questions))}


_Text = Annotated[str, Field(pattern=f"^{NUMBER}$")]


class _Question(Data):
    model_config = ConfigDict(extra="ignore")
    asked: Annotated[int, Field(ge=0, le=PLAYERS)]
    answers: Annotated[tuple[_Text, ...], Field(max_length=PLAYERS)] | None
    winning_marks: Annotated[tuple[int, ...], Field(max_length=len(CARDS))]


class _Taught(plain.Played):
    base: Base  # type: ignore[assignment]
    lesson: Lesson
    questions: Annotated[tuple[_Question, ...], Field(max_length=len(CARTON.balls))]


def replay(claimed: Json) -> Json:
    """Ask a record's questions again, judging each ball, and return the record that this gives."""
    taught = parse(TypeAdapter(_Taught), claimed)
    play = LessonRound.of(plain.begin(taught), taught.lesson)
    for question in (*taught.questions, None):
        incidents = [each.event for each in taught.incidents if each.after == len(play.balls)]
        # An incident can settle the last prize while a ball is open; that ball is still revealed.
        could_call = play.status is Status.PLAYING
        for event in incidents:
            play = play.after(plain.allowed(play, event)).judged()
            could_call |= play.status is Status.PLAYING
        if question and not could_call:
            raise Illegal("round_over")
        play = _ask(play, question) if question else play.after(events.Ended())
    return lesson_record(play)


def _ask(play: LessonRound, question: _Question) -> LessonRound:
    ball = play.order[len(play.balls)]
    play = play.after(events.Called(ball=ball, present=tuple(range(question.asked))))
    for somebody, text in enumerate(question.answers or ()):
        play = play.after(events.Answered(player=somebody, text=text))
    return play.after(events.Revealed(marked=question.winning_marks)).judged()
