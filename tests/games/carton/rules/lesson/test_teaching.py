"""A lesson's rules: its options, what stays hidden, the grading and the prizes."""

import json

import pytest

from sobremesa.engine.rules import HOST
from sobremesa.games.carton.rules import RULES
from sobremesa.games.carton.rules.options import CartonOptions
from tests.games.carton.lesson.classroom import Classroom, refusal_of
from tests.games.carton.play import Hall

VIEWERS = (None, HOST, 1, 2, 3)


def test_a_lesson_defaults_to_one_card_each_any_line_and_marks_by_hand():
    room = Classroom(options={"base": 16}, card_base=10)
    view = room.view()
    assert (view["base"], view["prizes"], view["deal"]) == (16, ["line"], "arrival")
    assert [len(room.cards_of(pupil)) for pupil in room.pupils] == [1, 1, 1]
    assert room.view(1)["by_hand"]
    changed = Classroom(options={"per_phone": 2, "prizes": ["full"]}, by_hand=False).view(1)
    assert (len(changed["cards"]), changed["prizes"], changed["by_hand"]) == (2, ["full"], False)


@pytest.mark.parametrize(
    ("options", "bases"),
    [
        ({"lesson": {}}, (16, 10)),
        ({"base": 10, "lesson": {}}, (10, 16)),
        ({"base": 2, "lesson": {}}, (2, 10)),
        ({"lesson": {"card_base": 2}}, (10, 2)),
    ],
)
def test_a_base_left_out_is_never_the_other_one(options, bases):
    terms = Hall(**options).view()["lesson"]
    assert (terms["base"], terms["card_base"]) == bases


def test_equal_bases_and_binary_bingo_are_refused():
    assert refusal_of(lambda: Hall(base=8, lesson={"card_base": 8})) == "same_base"
    assert refusal_of(lambda: Hall(base=2)) == "field_choices"
    room = Classroom(start=False)
    assert room.refusal("configure", base=10) == room.refusal("lesson", card_base=16) == "same_base"


def test_a_plain_table_never_meets_the_lesson():
    assert RULES.parse_options({}).model_dump_json() == CartonOptions().model_dump_json()
    hall = Hall()
    hall.join()
    hall.move("start")
    assert not {"lesson", "revealed", "working", "report"} & set(hall.finish())
    assert "lesson" not in RULES.record(hall.state)
    for kind, seat, more in [("reveal", HOST, {}), ("end", HOST, {}), ("answer", 1, {"text": "1"})]:
        assert refusal_of(lambda: hall.move(kind, seat, **more)) == "only_in_lesson"  # noqa: B023


def test_a_table_becomes_a_lesson_and_bingo_again_with_its_people_and_paper():
    room = Classroom(start=False, options={"lesson": None})
    room.move("print", cards="1-30")
    view = room.move("lesson")
    assert (view["base"], view["lesson"]["card_base"], view["printed"]) == (16, 10, "1-30")
    assert (len(view["in_play"]), view["prizes"]) == (3, ["line"])
    assert room.move("lesson", base=2)["printed"] == "1-30"  # The balls' base is not on paper.
    assert room.move("configure", per_phone=2)["base"] == 2
    assert room.refusal("lesson", card_base=8) == "paper_base_changes"
    assert room.refusal("bingo", 1) == "host_only"
    view = room.move("bingo")
    assert room.state.options == CartonOptions()
    assert (view["printed"], len(room.cards_of(3))) == ("1-30", 5)
    room.move("start")
    assert room.refusal("lesson") == "only_in_setup"


def test_a_look_at_the_lesson_leaves_the_bingo_as_it_was():
    bingo = {"lesson": None, "deal": "arrival", "per_phone": 3, "prizes": ["corners", "full"]}
    room = Classroom(start=False, options=bingo)
    before = room.move("hand_out", cards="1-60")
    room.move("lesson")
    room.move("lesson", limit=10)
    after = room.move("bingo")
    for field in ("base", "deal", "per_phone", "prizes", "paper_cards", "roster"):
        assert after[field] == before[field], field


@pytest.mark.parametrize("by_hand", [True, False])
@pytest.mark.parametrize("prize_by", ["balls", "marks"])
def test_no_view_depends_on_the_open_ball_but_for_the_ball_itself(by_hand, prize_by):
    room = Classroom(by_hand=by_hand, prize_by=prize_by)
    while room.state.status == "playing":
        before = [room.view(viewer) for viewer in VIEWERS]
        ball = room.call()
        room.answer(1)
        room.answer(2, "0")
        after = [room.view(viewer) for viewer in VIEWERS]
        for old, new in zip(before, after, strict=True):
            changed = {key for key in old | new if old[key] != new[key]}
            assert changed <= {"balls", "working", "verdict", "answer", "answered", "asked"}
            assert new["working"] is new.get("verdict") is None
        assert after[1]["answered"] == 2
        if by_hand and ball in room.card(1).numbers:
            room.mark(1, ball)
            assert room.view(1)["cards"][0]["lacks"] == before[2]["cards"][0]["lacks"]
        assert room.move("reveal")["working"]["answer"] == str(ball)
    assert room.view()["winners"]


def test_an_answer_is_private_traffic():
    room = Classroom()
    room.call()
    others = room.view(None), room.view(1)
    room.answer(2)
    assert [event.audience for event in room.outcomes] == [2]
    assert (room.view(None), room.view(1)) == others


def test_the_report_counts_the_last_answer_to_each_ball_and_is_the_teachers_alone():
    room = Classroom()
    balls = []
    for texts in ([None, "0", None], [None, "0"], [None]):
        balls.append(room.call())
        room.answer(1, "999")
        for pupil, text in enumerate(texts, start=1):
            room.answer(pupil, text)
        assert "report" not in room.move("reveal")
    view = room.move("end")
    assert view["report"] == [
        {"player": 1, "right": 3, "wrong": 0, "missed": 0},
        {"player": 2, "right": 0, "wrong": 2, "missed": 1},
        {"player": 3, "right": 1, "wrong": 0, "missed": 2},
    ]
    assert [each["ball"] for each in view["hardest"]] == [balls[1], balls[2], balls[0]]
    assert view["hardest"][0]["commonest"] == {"text": "0", "count": 1, "slip": None}
    assert [(each["player"], each["nth"]) for each in view["mistakes"]] == [(2, 1), (2, 2)]
    for viewer in (None, 1, 2):
        assert not {"report", "hardest", "mistakes", "tally"} & set(room.view(viewer))
    assert room.move("end") == view


def test_a_ball_that_nobody_answered_is_not_the_hardest():
    room = Classroom()
    room.call()
    room.call()
    room.answer(1)
    assert [ball["nth"] for ball in room.move("end")["hardest"]] == [2, 1]


def test_drawing_and_ending_reveal_the_open_ball_but_a_double_press_does_not():
    room = Classroom(pupils=1)
    room.call()
    room.answer(1)
    assert room.refusal("draw", nth=1) == "not_next_ball"
    assert room.move("draw", nth=2)["revealed"] == 1
    room.answer(1, "0")
    assert room.move("end")["revealed"] == 2
    assert room.counts() == {1: (1, 1, 0)}


def test_a_late_move_is_never_taken_for_the_next_ball():
    room = Classroom()
    assert room.refusal("answer", 1, text="1") == room.refusal("reveal") == "ball_not_called"
    room.call()
    room.move("reveal")
    assert room.refusal("answer", 1, text="1") == "ball_revealed"
    room.call()
    assert room.refusal("answer", 1, text="1", nth=1) == "ball_revealed"
    assert room.refusal("reveal", nth=1) == "ball_revealed"
    assert room.refusal("answer", 1, text="1", nth=3) == "ball_not_called"
    assert room.refusal("answer", 1, text="1", nth=2, round=2) == "wrong_round"
    room.move("end")
    assert room.refusal("answer", 1, text="1") == room.refusal("draw", nth=3) == "round_over"


def test_each_seat_keeps_to_its_own_moves():
    room = Classroom()
    room.call()
    assert {room.refusal(kind, 1) for kind in ("reveal", "end", "auto")} == {"host_only"}
    assert room.refusal("draw", 1, nth=2) == "host_only"
    assert room.refusal("answer", text="1") == "pupils_only"
    assert room.refusal("auto") == room.refusal("rush") == "lesson_not_timed"
    assert room.refusal("marking", 1, by_hand=False) == "teacher_chooses_marking"
    assert Classroom(start=False).refusal("end") == "round_not_started"


def test_the_lesson_ends_with_the_reveal_of_its_last_ball():
    room = Classroom(limit=2)
    room.call()
    room.call()
    assert room.state.status == "playing"
    assert len(room.move("draw", nth=3)["balls"]) == 2
    assert room.counts() == dict.fromkeys(room.pupils, (0, 0, 2))


def test_latecomers_and_the_absent_miss_nothing_while_they_are_away():
    room = Classroom(pupils=2)
    room.call()
    keen, slow = room.join(), room.join()
    room.answer(keen)
    assert room.move("absent", players=[2])["asked"] == 2
    room.call()
    room.move("absent", players=[2], absent=False)
    room.call()
    room.move("end")
    room.join()
    assert room.counts() == {1: (0, 0, 3), 2: (0, 0, 1), keen: (1, 0, 2), slow: (0, 0, 2)}


def test_a_number_that_changes_hands_inherits_no_answers():
    room = Classroom(pupils=1)
    for _ball in range(2):
        room.call()
        room.answer(1, "0")
    room.move("remove", player=1)
    assert room.join() == 1
    assert room.view(1)["answer"] is None
    room.call()
    room.answer(1)
    assert room.move("end")["mistakes"] == []
    assert room.counts() == {1: (1, 0, 0)}


def test_a_card_holds_one_guess_and_a_wrong_one_is_rubbed_out():
    room = Classroom(pupils=1)
    card = room.card(1)
    assert room.refusal("mark", 1, card=card.id, ball=card.rows[0][0]) == "mark_too_early"
    while (ball := room.call()) not in card.numbers:
        pass
    wrong = min(card.numbers - {ball})
    room.mark(1, ball)
    room.mark(1, wrong)
    assert room.marks(1) == [wrong]
    room.move("reveal")
    assert room.marks(1) == []
    room.mark(1, ball)  # While the prize goes by the balls, a pupil may catch up.
    assert room.marks(1) == [ball]


def test_a_prize_by_balls_falls_where_the_plain_game_gives_it():
    room, hall = Classroom(), Hall(deal="arrival", prizes=["line"])
    for _pupil in room.pupils:
        hall.join()
    hall.move("start")
    assert room.finish()["winners"] == json.loads(json.dumps(hall.finish()["winners"]))


@pytest.mark.parametrize("by_hand", [True, False])
def test_a_prize_by_marks_goes_to_the_pupil_who_converts(by_hand):
    by_balls = Classroom().finish()["winners"][0]
    diligent = by_balls["player"] % 3 + 1
    room = Classroom(prize_by="marks", by_hand=by_hand)
    card = room.card(diligent)
    while room.state.status == "playing":
        ball = room.call()
        room.answer(diligent)
        if by_hand and ball in card.numbers:
            room.mark(diligent, ball)
        view = room.move("reveal")
        assert set(view["one_away"]) <= {card.id}
    (win,) = view["winners"]
    assert (win["player"], win["nth"] > by_balls["nth"]) == (diligent, True)
    assert set(view["winning_cards"][0]["shape"]) <= set(room.marks(diligent))
    assert room.move("check", card=by_balls["card"])["checked"]["missing"]
    copied = {"card": by_balls["card"]}
    copied["ball"] = min(room.card(by_balls["player"]).numbers & set(view["balls"]))
    refused = room.refusal("mark", by_balls["player"], **copied)
    assert refused == ("mark_too_late" if by_hand else "marks_automatic")


def test_paper_wins_by_the_balls_and_the_teacher_can_void_it():
    room = Classroom(pupils=0, start=False, prize_by="marks")
    room.move("hand_out", cards="1-30")
    room.move("start")
    for win in room.finish()["winners"]:
        room.move("void", card=win["card"])
    assert room.state.status == "playing"
    assert room.move("end")["report"] == []
