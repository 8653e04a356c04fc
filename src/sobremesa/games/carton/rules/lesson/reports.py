"""Grading: one answer, one pupil, one ball, and the teacher's report."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from typing_extensions import TypedDict

from sobremesa.bases import spell
from sobremesa.bases.slips import Slip, find_slip
from sobremesa.games.carton.rules.lesson.state import LessonRound, Question

Grade = Literal["right", "wrong", "missed"]
GRADES: tuple[Grade, ...] = ("right", "wrong", "missed")


class Score(TypedDict):
    """How many answers got each grade."""

    right: int
    wrong: int
    missed: int


class PupilsScore(Score):
    """How one pupil did."""

    player: int


class WrongAnswer(TypedDict):
    """A wrong answer, and the known slip behind it."""

    text: str
    slip: Slip | None


class CommonestAnswer(WrongAnswer):
    """The wrong answer that most pupils gave to a ball."""

    count: int


class Mistake(WrongAnswer):
    """One pupil's wrong answer to the `nth` ball."""

    player: int
    nth: int
    ball: int


class Tally(Score):
    """How the class did on the `nth` ball."""

    nth: int
    ball: int
    commonest: CommonestAnswer | None


class Report(TypedDict, total=False):
    """The teacher's report, once a lesson has ended."""

    report: list[PupilsScore]
    mistakes: list[Mistake]
    hardest: list[Tally]


def grade(play: LessonRound, question: Question, player: int) -> Grade:
    """Grade a pupil's answer to a revealed ball."""
    if player not in question.answers:
        return "missed"
    right = question.answers[player] == spell(question.ball, play.lesson.card_base)
    return "right" if right else "wrong"


def slip(play: LessonRound, question: Question, text: str | None) -> Slip | None:
    """Name the known slip behind an answer, if there is one."""
    return find_slip(text, question.ball, play.base, play.lesson.card_base) if text else None


def questions_of(play: LessonRound, player: int) -> dict[int, Question]:
    """Return the revealed balls that count for a pupil, by their place in the draw."""
    first = play.pupils.get(player, len(play.balls))
    numbered = enumerate(play.graded[first:], start=first + 1)
    return {nth: q for nth, q in numbered if player in q.present or player in q.answers}


def score(play: LessonRound, player: int) -> Score:
    """Count a pupil's right, wrong and missed balls."""
    return _count(grade(play, question, player) for question in questions_of(play, player).values())


def tally(play: LessonRound, nth: int) -> Tally:
    """Sum up how the class did on a revealed ball, with its commonest wrong answer."""
    question = play.graded[nth - 1]
    grades = {player: grade(play, question, player) for player in play.counts_for(question)}
    wrong = Counter(text for player, text in question.answers.items() if grades[player] == "wrong")
    text = max(sorted(wrong), key=wrong.__getitem__, default=None)
    commonest: CommonestAnswer | None = None
    if text:
        commonest = {"text": text, "count": wrong[text], "slip": slip(play, question, text)}
    return {"nth": nth, "ball": question.ball, **_count(grades.values()), "commonest": commonest}


def report(play: LessonRound) -> Report:
    """Give each pupil's counts, every wrong answer, and the balls from hardest to easiest."""
    balls = [tally(play, nth) for nth, each in enumerate(play.graded, 1) if play.counts_for(each)]
    pupils = [player for player in play.pupils if player not in play.stayed_on]
    return {
        "report": [{"player": player, **score(play, player)} for player in pupils],
        "mistakes": [
            {
                "player": player,
                "nth": nth,
                "ball": question.ball,
                "text": (text := question.answers[player]),
                "slip": slip(play, question, text),
            }
            for player in play.pupils
            for nth, question in questions_of(play, player).items()
            if grade(play, question, player) == "wrong"
        ],
        "hardest": sorted(balls, key=_ease),
    }


def _count(grades: Iterable[Grade]) -> Score:
    counted = Counter(grades)
    return {"right": counted["right"], "wrong": counted["wrong"], "missed": counted["missed"]}


def _ease(ball: Tally) -> tuple[bool, float, int]:
    """Rank by the share of right answers. A ball that nobody answered was skipped, not hard."""
    skipped = not ball["right"] + ball["wrong"]
    return skipped, ball["right"] / sum(ball[each] for each in GRADES), -ball["wrong"]
