"""The summary with which a lesson ends."""

from sobremesa.games.carton.rules import RULES
from tests.games.carton.lesson.classroom import Classroom


def taught(*rights, balls=4):
    """End a lesson in which each pupil gets so many balls right, and writes `F` for the rest."""
    room = Classroom(len(rights))
    for nth in range(balls):
        room.call()
        for pupil, right in zip(room.pupils, rights, strict=True):
            if right is not None:
                room.answer(pupil, None if nth < right else "F")
    assert room.view(None)["summary"] is None
    room.move("end")
    return room


def test_those_who_tie_share_a_place_and_the_class_sees_only_its_own_figures():
    room = taught(3, 4, 3, 2, 0, None)
    summary = room.view(None)["summary"]
    assert [(each["player"], each["place"]) for each in summary["honours"]] == [
        (2, 1),
        (1, 2),
        (3, 2),
    ]
    hardest = room.state.play.balls[3]
    figures = {"right": 12, "asked": 24, "hardest": hardest, "slip": "foreign_digit"}
    assert summary["figures"] == figures
    assert room.view(5)["summary"] == summary
    assert RULES.named(room.state, 5) == {1, 2, 3, 5}
    assert RULES.points(room.state) == {2: 3, 1: 2, 3: 2}
    assert RULES.sheet(room.state, 6) is None  # A silent phone is an absence, and no zero.


def test_nobody_is_shown_up():
    assert taught(1, 2).view(None)["summary"] == {
        "honours": [{"player": 2, "place": 1}],
        "figures": None,
    }
    assert taught(None, None, None).view(None)["summary"] is None
