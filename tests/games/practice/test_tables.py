"""Practice over HTTP: alone, and as a group's class."""

import json

import pytest

from sobremesa.tables.records import verify
from tests.games.group.outings import current, follow
from tests.games.practice.pupils import answer, solution, value, way
from tests.support.server import Seat


def refusal(seat, kind, **details):
    return seat.send(kind, **details).json()["error"]


def test_a_round_alone_is_graded_recorded_and_followed_by_another(server):
    ana = server.open("practice", "Ana de la Práctica", bases=[10, 16], min_level=2, max_level=2)
    first = ana.get()["question"]
    assert refusal(ana, "rematch") == "round_unanswered"
    assert refusal(ana, "answer", text="1", nth=2) == "question_passed"
    assert refusal(ana, "answer", text="doce", nth=1) == "bad_answer"
    assert refusal(ana, "end") == "not_in_this_mode"

    last = ana.move("answer", text=first["text"], nth=1)["last"]
    assert (last["grade"], last["working"]["answer"]) == ("wrong", solution(first))
    assert last["slip"] in ("copied", "read_as_decimal")
    answer(ana, [True] * 9)
    view = ana.get()
    assert (view["status"], view["question"], view["last"]["grade"]) == ("finished", None, "right")
    assert refusal(ana, "answer", text="1", nth=11) == "round_answered"

    view = ana.move("rematch")
    assert (view["round"], view["question"]["nth"], view["last"]) == (2, 1, None)
    record = verify(json.dumps(Seat(server, ana.code).get("/record")).encode())
    assert [each["grade"] for each in record["answers"]] == ["wrong"] + ["right"] * 9
    players = server.http.get("/api/stats/practice").json()["players"]
    own = {"name": "Ana de la Práctica", "games": 1, "perfect": 0, "asked": 10, "right": 9}
    assert own in players


def test_sixteen_bits_can_be_typed_in_groups_with_their_prefix(server):
    seat = server.open("practice", bases=[2, 16], min_level=5)
    while (question := seat.get()["question"])["to_base"] != 2:
        answer(seat, [True])
    typed = f"0b{value(question):019_b}".replace("_", " ")
    assert seat.move("answer", text=typed)["last"]["grade"] == "right"


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"bases": [2, 2]}, "too_few_bases"),
        ({"bases": [2, 3]}, "field_choices"),
        ({"min_level": 3, "max_level": 2}, "levels_crossed"),
        ({"max_level": 6}, "field_too_high"),
    ],
)
def test_terms_that_leave_nothing_to_ask_are_refused(server, options, error):
    opening = server.http.post("/api/tables", json={"game": "practice", "options": options})
    assert opening.json()["error"] == error
    assert refusal(server.open("practice"), "configure", **options) == error


def test_a_class_goes_at_each_pupils_pace_and_only_the_teacher_sees_how(server):
    group = server.open("group")
    members = [group.join(name) for name in ("Ana", "Beto", "Cris")]
    group.move("open", game="practice")
    teacher, (ana, beto, cris) = follow(group), map(follow, members)
    unseen = [each.get() | {"seq": 0} for each in (cris, current(group))]
    answer(ana, [True] * 10)
    failed = answer(beto, [True, False, False, False])

    assert (ana.get()["status"], beto.get()["status"]) == ("finished", "playing")
    assert group.get()["in_play"]
    assert [each.get() | {"seq": 0} for each in (cris, current(group))] == unseen
    assert (unseen[0]["names"], unseen[1]["names"]) == ({"3": "Cris"}, {})
    lines = teacher.get()["players"]
    assert [(p["level"], p["right"], p["asked"]) for p in lines] == [
        (2, 10, 10),
        (1, 1, 4),
        (1, 0, 0),
    ]
    assert [p["stuck"] and p["stuck"]["text"] for p in lines] == [None, failed[-1]["text"], None]
    assert refusal(ana, "configure", max_level=1) == "host_only"

    # New limits leave the question in hand alone, and hold from the next.
    held = beto.get()["question"]
    teacher.move("configure", bases=[2, 10], max_level=1)
    assert beto.get()["question"] == held
    assert {(way(q), value(q) < 16) for q in answer(ana, [True] * 4)} == {
        ((2, 10), True),
        ((10, 2), True),
    }
    assert (ana.get()["round"], beto.get()["round"]) == (2, 1)

    group.move("remove", player=3)
    assert teacher.move("end")["pupils"] == 2
    assert not group.get()["in_play"]
    assert refusal(beto, "answer", text="1") == "practice_over"
    assert current(group).get("/record")["answers"] == []  # Two pupils' would be told apart.

    # Another day Ana has her level again, Beto his mistakes, and a newcomer neither.
    members[2] = group.join("Cris")
    group.move("open", game="practice")
    views = [follow(member).get() for member in members]
    assert [view["level"] for view in views] == [2, 1, 1]
    assert [{way(each) for each in view["revising"]} for view in views] == [
        set(),
        {way(question) for question in failed[1:]},
        set(),
    ]
