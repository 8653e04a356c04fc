"""The draw, its timer, the prizes, checking a shout and voiding a win."""

import json

import pytest

from sobremesa.engine.messages import Resume
from sobremesa.engine.rules import HOUSE
from sobremesa.games.carton.rules import RULES
from sobremesa.refusals import Refusal
from tests.games.carton.play import Hall


def started(seed=1, **options):
    hall = Hall(seed, **options)
    hall.move("start")
    return hall


def lines_of(rows):
    diagonals = [
        [row[i] for i, row in enumerate(rows)],
        [row[-1 - i] for i, row in enumerate(rows)],
    ]
    return [*rows, *zip(*rows, strict=True), *diagonals]


@pytest.mark.parametrize("seed", range(12))
def test_line_then_full_card_go_to_every_card_that_gets_there_first(seed):
    view = started(seed, prizes=["line", "full"]).finish()
    nth = {ball: index for index, ball in enumerate(view["balls"], start=1)}
    assert len(nth) == len(view["balls"])
    expected = []
    for prize, ways in [("line", lines_of), ("full", lambda rows: [sum(rows, ())])]:
        done = {
            (card["id"], card["player"]): min(
                max(nth.get(n, 99) for n in way) for way in ways(card["rows"])
            )
            for card in view["cards"]
        }
        first = min(done.values())
        expected += [
            {"card": card, "player": player, "prize": prize, "nth": first}
            for (card, player), at in done.items()
            if at == first
        ]
    assert view["winners"] == expected
    assert len(view["balls"]) == expected[-1]["nth"]
    for win, card in zip(view["winners"], view["winning_cards"], strict=True):
        assert max(nth[ball] for ball in card["shape"]) == win["nth"]


def test_only_the_next_ball_of_this_round_is_drawn():
    hall = Hall()
    with pytest.raises(Refusal, match="round_not_started"):
        hall.draw()
    assert hall.move("start")["balls"] == ()
    hall.draw()
    for nth in (1, 3, 0, -1):
        with pytest.raises(Refusal, match="not_next_ball"):
            hall.move("draw", nth=nth)
    hall.move("restart")
    hall.move("start")
    for late in ({"kind": "draw", "nth": 1}, {"kind": "restart"}, {"kind": "rush"}):
        with pytest.raises(Refusal, match="wrong_round"):
            hall.move(**late, round=1)


def test_ball_95_ends_a_round_that_nobody_can_win():
    hall = started(players=1)
    hall.move("absent", players=[1])
    view = hall.finish()
    assert (sorted(view["balls"]), view["winners"]) == (list(range(1, 96)), [])
    with pytest.raises(Refusal, match="round_over"):
        hall.draw()


def test_an_absent_player_cannot_win():
    (first, *_tied) = started().finish()["winners"]
    hall = started()
    hall.move("absent", players=[first["player"]])
    assert first["player"] not in {win["player"] for win in hall.finish()["winners"]}


@pytest.mark.parametrize(
    ("keep", "same"), [("deal", (1, 1)), ("cards", (1, 0)), ("nothing", (0, 0))]
)
def test_a_restart_starts_clean(keep, same):
    hall = started()
    card = hall.view(hall.join())["cards"][0]
    hall.move("mark", seat=1, card=card["id"], ball=card["rows"][0][0])
    before = hall.finish()
    after = hall.move("restart", keep=keep)
    assert (hall.state.status, hall.state.round, after["balls"], after["winners"]) == (
        "setup",
        2,
        (),
        [],
    )
    assert not any(card["marks"] for card in hall.view(1)["cards"])
    fields = ("rows", "player")
    assert (
        tuple([c[f] for c in before["cards"]] == [c[f] for c in after["cards"]] for f in fields)
        == same
    )
    assert after["recorded"] == [1]


def test_the_timed_draw_keeps_its_pace_and_pauses_on_a_prize():
    hall = started(prizes=["line", "full"])
    hall.move("auto", pace=7)
    times = []
    while alarm := RULES.alarm(hall.state):
        times.append(alarm.at)
        hall.now = alarm.at
        hall.make(HOUSE, alarm.move)
    assert times == [1 + 7 * index for index in range(hall.view()["winners"][0]["nth"])]
    hall.move("auto")
    assert hall.make(HOUSE, Resume(since=0.0))["timer"] == "off"


def test_drawing_to_the_end_does_not_stop_for_a_line():
    hall = started(prizes=["line", "full"])
    hall.move("rush")
    while alarm := RULES.alarm(hall.state):
        hall.make(HOUSE, alarm.move)
    assert hall.view()["winners"][-1]["prize"] == "full"


def test_a_prize_already_complete_when_its_turn_comes_is_won_on_that_ball():
    hall = started(prizes=["frame", "corners"])
    wins = hall.draw_to_a_win()
    assert {win["prize"] for win in wins} == {"frame", "corners"}
    assert {win["nth"] for win in wins} == {len(hall.view()["balls"])}


def test_a_checked_card_shows_what_it_lacks_whatever_its_marks():
    hall = started()
    card = hall.view(hall.join())["cards"][0]
    numbers = sorted(sum(card["rows"], ()))
    for ball in numbers:
        hall.move("mark", seat=1, card=card["id"], ball=ball)
    for _ in range(40):
        hall.draw()
    view = hall.move("check", card=card["id"])
    assert view["checked"]["missing"] == [ball for ball in numbers if ball not in view["balls"]]
    assert (view["checked"]["won"], view["winners"]) == (False, [])
    assert hall.draw()["checked"] is None


def test_voiding_the_last_win_reopens_the_round_with_a_new_order():
    hall = started()
    wins = hall.draw_to_a_win()
    revealed = RULES.record(hall.state)["order"]
    for win in wins:
        view = hall.move("void", card=win["card"])
    assert (hall.state.status, view["voided"], RULES.results(hall.state)) == ("playing", wins, ())
    assert hall.state.play.order != revealed
    assert len(view["fingerprints"]) == 2
    assert {win["card"] for win in hall.finish()["winners"]}.isdisjoint(win["card"] for win in wins)
    assert RULES.record(hall.state)["voided"] == wins


def test_a_line_voided_late_goes_to_the_card_that_came_second():
    hall = started(prizes=["line", "full"])
    wins = hall.draw_to_a_win()
    for _ in range(25):
        hall.draw()
    for win in wins:
        view = hall.move("void", card=win["card"])
    assert wins[0]["nth"] < view["winners"][0]["nth"] < len(view["balls"])
    assert view["winning_cards"][0]["fresh"]
    with pytest.raises(Refusal, match="nothing_to_void"):
        hall.move("void", card=wins[0]["card"])


@pytest.mark.parametrize("prizes", [["full", "line"], ["row", "row"]])
def test_a_programme_that_cannot_be_played_is_refused(prizes):
    with pytest.raises(Refusal, match="bad_programme"):
        Hall(prizes=prizes)


def test_an_earlier_winners_false_shout_is_judged_against_the_prize_in_play():
    hall = started(prizes=["line", "full"])
    card = hall.draw_to_a_win()[0]["card"]
    assert hall.move("check", card=card)["checked"]["won"]
    hall.draw()
    checked = hall.move("check", card=card)["checked"]
    assert (checked["won"], checked["won_before"], checked["prize"]) == (False, ["line"], "full")


def test_a_void_after_the_end_does_not_hand_the_prize_to_somebody_absent():
    hall = started(players=2, prizes=["corners"])
    hall.move("absent", players=[1, 2])
    for _ in range(80):
        hall.draw()
    wins = hall.move("absent", players=[1], absent=False)["winners"]
    hall.move("absent", players=[1])
    for win in wins:
        view = hall.move("void", card=win["card"])
    assert (len(wins) > 0, view["winners"]) == (True, [])


def test_a_record_may_shuffle_again_only_after_a_void_that_reopened_the_round():
    hall = started()
    for win in hall.draw_to_a_win():
        hall.move("void", card=win["card"])
    hall.finish()
    record = json.loads(json.dumps(RULES.record(hall.state)))
    assert json.loads(json.dumps(RULES.replay(record))) == record
    shuffle = {"type": "reshuffled", "order": record["order"][::-1], "salt": "0" * 32}
    with pytest.raises(Refusal, match="record_bad_shuffle"):
        RULES.replay(record | {"incidents": [{"after": 0, "event": shuffle}]})
