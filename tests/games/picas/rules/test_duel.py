"""The rules of a duel, between two people or against the computer."""

from random import Random

import pytest

from sobremesa.games.picas.rules import RULES
from sobremesa.games.picas.rules.duel import NOTICE, SHORTEST_TURN
from tests.games.picas.sitting import Sitting, refusal_of, verified


def duel(for_second="1234", for_first="5678", **options):
    table = Sitting(mode="duel", **options)
    table.move(1, "choose", code=for_second)
    table.move(table.join(), "choose", code=for_first)
    return table


def ready(view):
    return [side["player"] for side in view["players"] if side["ready"]]


def test_it_starts_once_both_have_chosen_and_goes_by_turns():
    table = Sitting(mode="duel")
    view = table.move(1, "choose", code="1234")
    assert (view["status"], view["waiting_for_player"], ready(view)) == ("setup", True, [1])
    assert table.refusal(1, "choose", code="4321") == "secret_already_chosen"
    assert table.refusal(1, "guess", code="4321") == "play_not_begun"
    assert (table.join(), refusal_of(table.join)) == (2, "table_full")
    assert table.refusal(2, "choose", code="1123") == "repeated_digit"
    view = table.move(2, "choose", code="5678")
    assert (view["turn"], len(view["fingerprints"])) == (1, 2)
    assert table.refusal(2, "guess", code="4321") == "not_your_turn"
    assert table.move(1, "guess", code="5687")["guesses"] == [
        {"code": "5687", "fijas": 2, "picas": 2}
    ]
    assert table.refusal(1, "guess", code="5678") == "not_your_turn"


@pytest.mark.parametrize(
    ("first", "second", "winner", "outcomes"),
    [
        (Sitting.find, Sitting.miss, 1, {1: "won", 2: "lost"}),
        (Sitting.find, Sitting.find, None, {1: "drawn", 2: "drawn"}),
        (Sitting.miss, Sitting.find, 2, {1: "lost", 2: "won"}),
    ],
)
@pytest.mark.parametrize("misses", [0, 6])
def test_the_second_player_has_the_last_word(misses, first, second, winner, outcomes):
    table = duel(level="hard")
    for player in (1, 2) * misses:
        table.miss(player)
    view = first(table, 1)
    assert (view["status"], view["turn"], "secret" in view) == ("playing", 2, False)
    assert refusal_of(table.record) == "no_record"
    assert (second(table, 2)["winner"], table.outcomes()) == (winner, outcomes)
    assert verified(table.record())["winner"] == winner


@pytest.mark.parametrize(("rivals", "reason"), [("5678", "last_try"), ("5679", "worst_case")])
def test_the_review_knows_when_a_guess_was_the_last_word(rivals, reason):
    table = duel()
    for seat, code in [(1, "0123"), (2, "1256"), (1, rivals), (2, "1257")]:
        table.move(seat, "guess", code=code)
    if table.view(1)["status"] == "playing":
        table.move(1, "surrender")
    steps = RULES.consult(table.state, 2, "review")()["steps"]
    assert [step["reasons"][0]["kind"] for step in steps] == ["opening", reason]


def test_nobody_wins_when_both_run_out():
    table = duel(level="hard")
    for player in (1, 2) * 7:
        view = table.miss(player)
    assert (view["winner"], table.outcomes()) == (None, {1: "drawn", 2: "drawn"})


@pytest.mark.parametrize("quitter", [1, 2])
def test_giving_up_hands_the_duel_over(quitter):
    table = duel()
    assert table.move(quitter, "surrender")["winner"] == 3 - quitter
    assert (table.view(None)["secret"], table.view(None)["outcome"]) == (None, None)
    assert verified(table.record())["players"][quitter - 1]["outcome"] == "surrendered"


def test_the_rivals_secret_and_guesses_do_not_change_what_others_see():
    views = []
    for secret, guess in [("5678", "1243"), ("8765", "7890")]:
        table = duel(for_first=secret)
        table.move(1, "guess", code="0123")
        table.move(2, "guess", code=guess)
        views.append([table.view(viewer) | {"fingerprints": 0} for viewer in (1, None)])
    assert views[0] == views[1]
    assert "1234" not in str(views)


@pytest.mark.parametrize(
    ("mode", "code"), [("duel", "no_hints_in_duel"), ("bot", "not_in_this_mode")]
)
def test_there_are_no_hints_and_no_time_limit(mode, code):
    table = Sitting(mode=mode)
    assert table.refusal(1, "hint") == code
    assert refusal_of(lambda: RULES.consult(table.state, 1, "hint")) == code
    assert refusal_of(lambda: RULES.consult(table.state, 1, "review")) == "not_finished"
    assert refusal_of(lambda: Sitting(mode=mode, time_limit=60)) == "time_limit_not_in_mode"


def test_a_rematch_needs_both():
    table = duel()
    assert table.refusal(1, "rematch") == "not_finished"
    table.move(1, "surrender")
    assert table.move(1, "rematch")["rematch"] == [1]
    view = table.move(2, "rematch")
    assert (view["status"], ready(view), view["waiting_for_player"]) == ("setup", [], False)


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize("seed", range(5))
def test_the_computer_finds_any_four_digits_within_seven_tries(level, seed):
    table = Sitting(seed, mode="bot", level=level)
    assert refusal_of(table.join) == "table_full"
    table.move(1, "choose", code="9047")
    while table.view(1)["status"] == "playing":
        assert RULES.bot_turn(table.state) is None
        table.miss()
        table.think()
    assert table.view(1)["winner"] == 2
    assert table.view(1)["players"][1]["tries_used"] <= 7
    assert table.outcomes() == {1: "lost"}


def test_the_computer_knows_only_its_clues_and_varies_its_opening():
    def opening(secret, seed):
        table = Sitting(mode="bot")
        table.move(1, "choose", code=secret)
        table.miss()
        return RULES.bot_turn(table.state).think(Random(seed)).code

    assert opening("1234", 1) == opening("9876", 1) != opening("9876", 2)


@pytest.mark.parametrize("play", [Sitting.find, Sitting.miss])
def test_whoever_is_left_waiting_wins_once_the_notice_runs_out(play):
    table = duel()
    play(table, 1)
    assert RULES.alarm(table.state) is None
    table.now += 500
    assert table.move(1, "end")["due"] == table.view(2)["due"] == 500 + NOTICE
    table.now += 10
    assert table.move(1, "end")["due"] == 500 + NOTICE
    table.ring()
    assert (table.now, table.outcomes()) == (1500 + NOTICE, {1: "won", 2: "timed_out"})
    assert verified(table.record())["winner"] == table.view(2)["winner"] == 1
    assert (RULES.alarm(table.state), table.view(1)["due"]) == (None, None)


def test_a_notice_snatches_no_win_and_erases_no_loss():
    table = duel()
    view = table.move(2, "end")
    assert (view["status"], view["due"], table.outcomes()) == ("playing", SHORTEST_TURN, {})
    assert table.find(1)["due"] is None
    assert RULES.alarm(table.state) is None
    assert table.refusal(2, "end") == "not_waiting"
    assert table.refusal(2, "close") == "play_already_begun"
    assert table.refusal(2, "leave") == Sitting(mode="bot").refusal(1, "end") == "not_in_this_mode"


@pytest.mark.parametrize("surrenders", [True, False])
def test_forfeiting_to_a_rival_who_is_out_of_tries_is_a_draw_everywhere(surrenders):
    table = duel(level="hard")
    for player in (1, 2) * 6 + (1,):
        table.miss(player)
    if surrenders:
        table.move(2, "surrender")
    else:
        table.move(1, "end")
        table.ring()
    assert table.outcomes() == {1: "drawn", 2: "drawn"}
    assert table.view(1)["winner"] is verified(table.record())["winner"] is None


@pytest.mark.parametrize("mode", ["duel", "bot", "race"])
def test_a_table_closed_before_the_start_leaves_nothing(mode):
    table = Sitting(mode=mode)
    if mode == "duel":
        table.move(1, "choose", code="1234")
    view = table.move(1, "close")
    assert (view["status"], view["closed"], view["seat_free"]) == ("finished", True, False)
    assert not {"secret", "winner"} & view.keys()
    assert (view["waiting_for_player"], table.outcomes()) == (False, {})
    assert table.refusal(1, "rematch") == table.refusal(1, "start") == "table_closed"
    assert refusal_of(table.record) == "no_record"
    assert refusal_of(lambda: RULES.consult(table.state, 1, "review")) == "nothing_to_review"


def test_a_closed_rematch_leaves_no_result():
    table = duel()
    table.move(1, "surrender")
    assert table.refusal(1, "sign", name="Ana") == "no_win_to_sign"
    for player, move in [(1, "rematch"), (2, "rematch"), (2, "close")]:
        table.move(player, move)
    assert table.outcomes() == {}
