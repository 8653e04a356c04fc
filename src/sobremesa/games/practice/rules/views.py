"""What a pupil, the teacher and the room see. Nobody but the teacher sees another's answers."""

from typing import Literal

from typing_extensions import TypedDict

from sobremesa.bases.conversion import Working, working
from sobremesa.bases.exercises import BITS, directions, level_of
from sobremesa.bases.sheets import Example, Way, example
from sobremesa.bases.slips import Slip, find_slip
from sobremesa.engine.rules import HOST, GameView, Status, TableView, Viewer
from sobremesa.games.practice.rules.moves import Mode
from sobremesa.games.practice.rules.progress import UP
from sobremesa.games.practice.rules.state import Attempt, Practice, Pupil

Grade = Literal["right", "wrong"]


class Question(Way):
    """The `nth` question of a round: `text` is the number, in `from_base`."""

    nth: int
    text: str


class Graded(Question):
    """A question, and how its `answer` went."""

    answer: str
    solution: str
    grade: Grade
    slip: Slip | None


class Last(Graded):
    """The question just answered, with its working."""

    working: Working


class RoomView(GameView):
    """What anyone sees: the terms, how many `pupils` there are, and whether it has `ended`."""

    mode: Mode
    bases: list[int]
    min_level: int
    max_level: int
    pupils: int
    ended: bool


class PupilView(RoomView):
    """What a pupil sees. `status` and `round` are their own, and `answers` are of that round.

    `to_climb` is how many more right answers than wrong lead to the next level, if there is one.
    `revising` has the directions that were failed and are not yet mastered.
    """

    level: int
    bits: int
    to_climb: int | None
    question: Question | None
    last: Last | None
    answers: list[Graded]
    revising: list[Way]


class PupilsLine(TypedDict):
    """Where a pupil is. They have had their question `since` then; `stuck` has their mistake."""

    player: int
    level: int
    round: int
    grades: list[Grade]
    right: int
    asked: int
    since: float | None
    stuck: Example | None


class TeacherView(RoomView):
    """What the teacher sees."""

    players: list[PupilsLine]


def view(state: Practice, table: TableView) -> RoomView:
    """Return what the table's viewer sees."""
    room: RoomView = {
        **table,
        "fingerprints": [],
        "mode": state.mode,
        "bases": list(state.terms.bases),
        "min_level": state.terms.min_level,
        "max_level": state.terms.max_level,
        "pupils": len(state.pupils),
        "ended": state.ended,
    }
    if table["player"] == HOST:
        teacher: TeacherView = {**room, "players": [_line(state, p) for p in state.pupils]}
        return teacher
    pupil = state.pupils.get(table["player"] or HOST)
    return _for_pupil(state, room, pupil) if pupil else room


def named(_state: Practice, viewer: Viewer) -> list[int] | None:
    """Send the teacher every name, and a pupil their own."""
    return None if viewer == HOST else [viewer] if viewer else []


def level(state: Practice, pupil: Pupil) -> int:
    """Return the level of a pupil's question, or of their next."""
    asked = pupil.question
    return level_of(asked.number) if asked else pupil.progress.level_within(state.terms)


def graded(nth: int, attempt: Attempt) -> Graded:
    """Describe an answered question."""
    asked, answer = attempt
    return {
        "nth": nth,
        "text": asked.text,
        "from_base": asked.base,
        "to_base": asked.target,
        "answer": answer,
        "solution": asked.solution,
        "grade": "right" if attempt.right else "wrong",
        "slip": find_slip(answer, *asked),
    }


def _for_pupil(state: Practice, room: RoomView, pupil: Pupil) -> PupilView:
    asked, progress, done = (
        None if state.ended else pupil.question,
        pupil.progress,
        pupil.this_round,
    )
    answers = [graded(nth, each) for nth, each in enumerate(done, 1)]
    now, ways = level(state, pupil), directions(state.terms.bases)
    return {
        **room,
        "status": Status.PLAYING if asked else Status.FINISHED,
        "round": pupil.round,
        "level": now,
        "bits": BITS[now],
        "to_climb": max(UP - progress.points, 1) if now < state.terms.max_level else None,
        "question": (
            Question(nth=len(done) + 1, text=asked.text, from_base=asked.base, to_base=asked.target)
            if asked
            else None
        ),
        "last": {**answers[-1], "working": working(*done[-1].asked)} if done else None,
        "answers": answers,
        "revising": [Way(from_base=a, to_base=b) for a, b in ways if progress.owes((a, b))],
    }


def _line(state: Practice, player: int) -> PupilsLine:
    pupil = state.pupils[player]
    return {
        "player": player,
        "level": level(state, pupil),
        "round": pupil.round,
        "grades": ["right" if each.right else "wrong" for each in pupil.this_round],
        "right": pupil.right,
        "asked": len(pupil.attempts),
        "since": pupil.asked_at if pupil.question and not state.ended else None,
        "stuck": example(*pupil.stuck_on) if pupil.stuck_on else None,
    }
