"""Ordinary bingo: the set, a real drum, the shout and the evening."""

import json
from functools import partial

import pytest

from sobremesa.engine.rules import HOST
from sobremesa.games.carton.rules import RULES
from sobremesa.refusals import Refusal
from sobremesa.store import history
from sobremesa.tables.local import local_parlour
from sobremesa.tables.records import verify
from tests.games.carton.play import Hall

ROWS = {"variant": "90", "drum": "real"}


def refused(code, attempt, *arguments, **details):
    with pytest.raises(Refusal, match=code):
        attempt(*arguments, **details)


def row(hall, card, index=0):
    return [number for number in hall.view()["cards"][card - 1]["rows"][index] if number]


def call(hall, *balls):
    for ball in balls:
        if ball not in hall.state.play.balls:
            hall.move("call", ball=ball, nth=len(hall.state.play.balls) + 1)
    return hall.view()


def wins(view, field="winners"):
    return [(win["prize"], win["card"], win["nth"]) for win in view[field]]


def verified(hall):
    played = json.loads(json.dumps(RULES.record(hall.state)))
    return verify(json.dumps({"format": 1, "game": "carton", **played}).encode())


def started(paper="1-6", phones=0, **options):
    hall = Hall(**ROWS | options)
    hall.move("hand_out", cards=paper)
    for _phone in range(phones):
        hall.join()
    hall.move("start")
    return hall


def tied(**options):
    """Give a hall, a card on each of two phones, and the balls that give both a line at once."""
    hall = started(paper="", phones=2, per_phone=6, **options)
    one, other = hall.cards_of(1)[0], None
    for card in hall.cards_of(2):
        for index in range(3):
            if len(shared := set(row(hall, card, index)) & set(row(hall, one))) == 1:
                other, balls, (last,) = card, row(hall, card, index) + row(hall, one), shared
    return hall, one, other, [*dict.fromkeys(ball for ball in balls if ball != last), last]


def test_a_phone_takes_a_free_strip_and_gives_it_back_until_the_first_ball():
    hall = started(paper="", phones=2, set_size=18)
    hall.move("hand_out", cards="1")
    assert (hall.cards_of(1), hall.cards_of(2)) == ([18], [17])
    for _tap in range(2):
        hall.move("strip", seat=1)
        assert hall.cards_of(1) == [7, 8, 9, 10, 11, 12]
    hall.move("strip", seat=2)
    assert hall.cards_of(2) == [13, 14, 15, 16, 17, 18]
    third = hall.join()
    refused("no_strip_left", hall.move, "strip", seat=third)
    hall.move("strip", seat=2, whole=False)
    assert (hall.cards_of(2), hall.cards_of(third)) == ([18], [6])
    call(hall, *row(hall, 7))
    assert wins(hall.move("claim", seat=1)) == [("line", 7, 5)]
    refused("strip_too_late", hall.move, "strip", seat=1, whole=False)
    for options in ({"variant": "75"}, {"per_phone": 6}):
        refused("no_strip_on_offer", started(phones=1, paper="", **options).move, "strip", seat=1)


@pytest.mark.parametrize("variant", ["90", "75"])
def test_the_defaults(variant):
    view = Hall(variant=variant).view()
    assert len(view["cards"]) == 120
    assert (view["deal"], view["drum"], view["announce"]) == ("arrival", "program", "on_claim")
    assert (view["prizes"], view["in_play"]) == (("line", "full"), [])


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"variant": "90", "set_size": 100}, "strip_cut_short"),
        ({"variant": "75", "set_size": 1201}, "field_too_high"),
        ({"variant": "90", "base": 16}, "field_choices"),
        ({"variant": "75", "deal": "all"}, "field_choices"),
        ({"variant": "90", "prizes": ["corners"]}, "field_choices"),
        ({"variant": "75", "prizes": ["two_lines"]}, "field_choices"),
        ({"variant": "90", "evening": [{"prizes": ["x"]}]}, "field_choices"),
        ({"variant": "90", "figure": {"squares": [[0, 0]]}}, "field_choices"),
        ({"variant": "75", "prizes": ["figure"]}, "figure_empty"),
        ({"variant": "75", "figure": {"squares": []}}, "figure_empty"),
        ({"variant": "75", "figure": {"squares": [[2, 2]]}}, "figure_empty"),
        ({"variant": "75", "figure": {"squares": [[5, 0]]}}, "field_too_high"),
        ({"variant": "90", "title": "a\x1b[2J"}, "field_invalid"),
        ({"variant": "80"}, "field_choices"),
        ({"set_size": 60}, "field_choices"),
        ({"prizes": ["l"]}, "field_choices"),
        ({"variant": "75", "lesson": {}}, "not_in_lesson"),
        ({"drum": "real", "lesson": {}}, "not_in_lesson"),
    ],
)
def test_options_that_do_not_go_together_are_refused(options, code):
    refused(code, Hall, **options)


def test_600_phones_sit_down_beside_600_paper_cards():
    hall = Hall(variant="75", set_size=1200)
    hall.move("hand_out", cards="1-600")
    hall.view = lambda viewer=HOST: None
    for _phone in range(600):
        hall.join()
    assert len(RULES.write_events(tuple(hall.outcomes[1:]))) < 200  # Not the whole room again.
    assert len(hall.state.room.dealt) == 1200
    refused("table_full", hall.join)
    refused("range_outside", hall.move, "hand_out", cards="1-1201")
    refused("field_too_high", hall.move, "check", card=1201)


def test_a_phone_takes_a_whole_strip_and_keeps_one_in_a_new_deal():
    hall = Hall(variant="90", set_size=30, per_phone=6)
    hall.move("hand_out", cards="29")
    phones = [hall.join() for _phone in range(3)]
    strips = [list(range(first, first + 6)) for first in (7, 13, 19)]
    assert sorted(map(hall.cards_of, phones)) == strips
    hall.move("restart", keep="cards")
    assert sorted(map(hall.cards_of, phones)) == strips
    assert hall.view(phones[0])["by_hand"]


def test_a_set_grows_without_spoiling_its_paper_and_asks_before_it_shrinks():
    hall = Hall(variant="90", set_size=12)
    hall.move("hand_out", cards="1-12")
    before = hall.move("print", cards="1-12")
    grown = hall.move("configure", set_size=24)
    assert (grown["cards"][:12], grown["set_code"]) == (before["cards"], before["set_code"])
    assert (len(grown["cards"]), grown["printed"]) == (24, "1-12")
    refused("paper_cards_change", hall.move, "configure", set_size=6)
    shrunk = hall.move("configure", set_size=6, confirm=True)
    assert (shrunk["printed"], shrunk["paper_cards"], shrunk["waiting"]) == ("1-6", "1-6", [])


def test_a_real_drum_refuses_with_the_reason():
    hall = started()
    refused("not_last_ball", hall.move, "uncall", nth=0)
    call(hall, 7, 90)
    for code, kind, details in [
        ("ball_already_out", "call", {"ball": 7, "nth": 3}),
        ("no_such_ball", "call", {"ball": 91, "nth": 3}),
        ("no_such_ball", "call", {"ball": 0, "nth": 3}),
        ("not_next_ball", "call", {"ball": 8, "nth": 2}),
        ("not_last_ball", "uncall", {"nth": 1}),
        ("real_drum", "draw", {"nth": 3}),
        ("real_drum", "auto", {}),
        ("real_drum", "rush", {}),
        ("number_repeated", "check_numbers", {"numbers": [7, 7]}),
        ("no_such_ball", "check_numbers", {"numbers": [7, 91]}),
        ("nobody_to_award", "award", {}),
        ("card_cannot_claim", "award", {"cards": [1]}),
        ("prize_not_in_play", "award", {"names": ["Sol"], "prize": "full"}),
    ]:
        refused(code, hall.move, kind, **details)
    refused("program_drum", started(drum="program").move, "call", ball=1, nth=1)


@pytest.mark.parametrize("options", [ROWS | {"announce": "at_once"}, {"drum": "real"}])
def test_taking_a_ball_back_reopens_the_round_and_the_record_lists_it(options):
    hall = Hall(**options, prizes=["line"], deal="arrival")
    hall.move("hand_out", cards="1")
    hall.move("start")
    line = row(hall, 1)
    assert call(hall, *line)["status"] == "finished"
    view = hall.move("uncall", nth=len(line))
    assert (view["status"], view["winners"], RULES.results(hall.state)) == ("playing", [], ())
    hall.move("uncall", nth=len(line) - 1)
    call(hall, *line[::-1])
    played = verified(hall)
    assert (played["drum"], played["order"], played["fingerprints"]) == ("real", None, [])
    assert [(each["after"], each["event"]["ball"]) for each in played["incidents"]] == [
        (len(line), line[-1]),
        (len(line) - 1, line[-2]),
    ]


def test_taking_back_a_later_ball_leaves_a_prize_that_an_earlier_one_won():
    hall = started()
    call(hall, *row(hall, 1), row(hall, 2)[0])
    hall.move("award", cards=[1])
    assert wins(hall.move("uncall", nth=6)) == [("line", 1, 5)]
    assert wins(hall.move("uncall", nth=5)) == []


def test_only_the_desk_knows_of_a_win_until_it_is_given():
    hall = started(phones=1)
    before = call(hall, *row(hall, 3)[:4])
    assert before["complete"] == []
    view = call(hall, row(hall, 3)[4], row(hall, 4)[0])
    assert (view["complete"], wins(view, "claimable")) == ([3], [("line", 3, 5)])
    for seen in (hall.view(None), hall.view(7)):
        assert (seen["winners"], seen["prize"], "complete" in seen) == ([], "line", False)
    assert (hall.view(None)["cards"], hall.view(None)["one_away"]) == ([], [])
    checked = hall.move("check", card=3)["checked"]
    assert (checked["complete_at"], checked["won"], checked["missing"]) == (5, False, [])
    view = hall.move("award", cards=[3])
    assert (wins(view), view["prize"], view["checked"]) == ([("line", 3, 5)], "full", None)


def test_a_card_that_was_not_handed_out_cannot_win():
    hall = started(paper="2")
    assert call(hall, *row(hall, 1))["complete"] == []
    refused("card_cannot_claim", hall.move, "award", cards=[1])


def test_the_timed_draw_pauses_for_each_new_card_and_when_the_drum_is_empty():
    hall, stops = started(drum="program", paper="1-2", prizes=["full"]), []
    while len(hall.view()["balls"]) < 90:
        hall.move("auto")
        while hall.draw()["timer"] == "auto":
            continue
        stops.append(len(hall.view()["balls"]))
    view = hall.view()
    assert stops == sorted({90, *(win["nth"] for win in view["claimable"])})
    assert (view["status"], view["complete"]) == ("playing", [1, 2])
    refused("drum_empty", hall.move, "auto")


def test_a_false_claim_reaches_only_its_phone_and_the_desk_and_stops_nothing():
    hall = started(drum="program", paper="", phones=2)
    hall.move("auto")
    others = [hall.view(None), hall.view(2)]
    view = hall.move("claim", seat=1)
    assert [event.audience for event in hall.outcomes] == [1]
    assert (view["false_claims"], view["timer"]) == ([{"player": 1, "nth": 0}], "auto")
    assert hall.view(1)["false_claim"]
    assert [hall.view(None), hall.view(2)] == others
    hall.draw()
    assert not hall.view(1)["false_claim"]


def test_a_true_claim_pauses_the_draw_and_a_second_tap_is_no_false_one():
    hall = started(drum="program", paper="", phones=1)
    while not hall.draw()["complete"]:
        continue
    hall.move("auto")
    view = hall.move("claim", seat=1)
    assert (view["timer"], view["prize"], len(view["winners"])) == ("off", "full", 1)
    assert hall.move("claim", seat=1) == hall.move("award", cards=hall.cards_of(1)) == view


def test_a_tie_can_be_shouted_until_the_next_ball_even_after_the_end():
    hall, one, other, balls = tied(prizes=["line"])
    call(hall, *balls)
    assert hall.move("claim", seat=1)["status"] == "finished"
    assert wins(hall.move("claim", seat=2)) == [("line", one, 9), ("line", other, 9)]
    assert len(verified(hall)["winners"]) == 2

    hall, one, other, balls = tied()
    call(hall, *balls)
    hall.move("claim", seat=1)
    call(hall, next(ball for ball in range(1, 91) if ball not in balls))
    assert wins(hall.move("claim", seat=2)) == [("line", one, 9)]


def test_a_card_passed_over_loses_its_claim_once_the_prize_is_given():
    hall = started()
    call(hall, *row(hall, 1), *row(hall, 2))
    assert hall.move("award", cards=[2])["claimable"] == []
    refused("card_cannot_claim", hall.move, "award", cards=[1], prize="line")
    assert hall.move("void", card=2)["complete"] == [1]


@pytest.mark.parametrize("announce", ["on_claim", "at_once"])
def test_with_bought_cards_only_the_host_ends_a_prize_or_the_round(announce):
    hall = started(paper="", set_size=0, announce=announce)
    call(hall, 1, 2, 3, 4)
    checked = hall.move("check_numbers", numbers=[4, 3, 2, 1, 50])["checked_numbers"]
    assert checked == {"numbers": (4, 3, 2, 1, 50), "missing": [50], "prize": "line", "needed": 5}
    assert hall.view(None)["checked_numbers"] == checked
    refused("nobody_to_award", hall.move, "award")
    view = call(hall, *range(5, 91))
    assert (view["status"], view["winners"], view["checked_numbers"]) == ("playing", [], None)
    hall.move("check_numbers", numbers=[4, 3, 2, 1, 50])
    hall.move("award")
    view = hall.move("award", names=["Sol", "Mar"])
    assert wins(view) == [("line", None, 90), ("full", None, 90), ("full", None, 90)]
    assert hall.move("strike", player=view["winners"][1]["player"])["status"] == "finished"
    assert len(verified(hall)["voided"]) == 1


def test_a_bought_cards_holder_is_named_outside_the_log_and_can_be_corrected(tmp_path):
    with local_parlour(tmp_path) as parlour:
        table = parlour.create("carton", ROWS | {"set_size": 0, "prizes": ["line"]})
        table.move(HOST, "start")
        table.move(HOST, "call", ball=5, nth=1)
        table.move(HOST, "award", names=["Errata"])
        assert table.move(HOST, "uncall", nth=1)["names"] == {}
        table.move(HOST, "award", names=["Sol"])
        late = table.move(HOST, "award", names=["Mra"], prize="line")["winners"][1]["player"]
        table.move(HOST, "rename", player=late, name="Mar")
        view = table.move(HOST, "restart")
        assert (view["names"], view["roster"]) == ({}, [])
        lines = parlour.read(partial(history.lines, code=table.code))
        assert sorted(line.name for line in lines if line.player) == ["Mar", "Sol"]
        log = parlour.read(lambda read: read.exec_driver_sql("SELECT events FROM log").all())
        assert "Sol" not in str(log)


def test_an_evening_goes_down_its_list_and_begins_again_next_time():
    figure = {"name": "Uve", "squares": [[0, 0], [0, 4]]}
    evening = [
        {"prizes": ["line"], "prize_names": {"line": "un jamón"}},
        {"prizes": ["figure"], "figure": figure},
    ]
    hall = Hall(variant="75", drum="real", evening=evening)
    first = hall.move("hand_out", cards="1")
    assert (first["place"], first["rounds"], first["prize_names"]) == (1, 2, {"line": "un jamón"})
    hall.move("start")
    assert hall.move("restart")["place"] == 1  # An abandoned round is played again.
    hall.move("start")
    hall.move("award", names=[""])
    view = hall.move("restart")
    assert (view["place"], view["prizes"], view["prize_names"]) == (2, ("figure",), {})
    hall.move("start")
    assert call(hall, *row(hall, 1)[::4])["complete"] == [1]
    hall.move("award", cards=[1])
    assert verified(hall)["figure"] == figure
    view = hall.move("restart")
    assert (view["place"], view["tonight"]) == (3, [2, 3])
    view = hall.move("new_evening")
    assert (view["place"], view["tonight"], view["recorded"]) == (1, [], [2, 3])
    assert (view["prize_names"], view["set_code"]) == (first["prize_names"], first["set_code"])


def test_a_lesson_shelves_the_real_drum_and_refuses_shouts():
    hall = Hall(drum="real", announce="on_claim")
    assert hall.move("lesson")["drum"] == "program"
    refused("not_in_lesson", hall.move, "configure", drum="real")
    assert (view := hall.move("bingo"))["drum"] == "real"
    assert view["announce"] == "on_claim"
    hall.move("lesson")
    hall.move("start")
    refused("not_in_lesson", hall.move, "award", names=["Sol"])
    refused("not_in_lesson", Hall(variant="75").move, "lesson")


def test_a_latecomer_adds_only_their_own_cards_to_the_record():
    hall = started(per_phone=2)
    hall.join()
    call(hall, *range(1, 91))
    for _prize in ("line", "full"):
        hall.move("award", cards=hall.view()["complete"][:1])
    played = verified(hall)
    late = played["incidents"][0]["event"]
    assert late == {"type": "holders_changed", "holders": {"119": 7, "120": 7}}
    for card in ("0", "121"):
        late["holders"] = {card: 7}
        refused("field_invalid", RULES.replay, played)
