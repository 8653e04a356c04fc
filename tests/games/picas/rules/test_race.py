"""The rules of a race."""

import pytest

from sobremesa.engine.racing import PATIENCE
from sobremesa.games.picas.rules import RULES
from tests.games.picas.sitting import Sitting, refusal_of, verified


def race(guests=3, plays=False, **options):
    table = Sitting(mode="race", **options)
    for _ in range(guests):
        table.join()
    table.move(1, "start", plays=plays)
    return table


def test_the_ranking_is_by_tries_then_time():
    table = race(4)
    for player, misses in [(2, 2), (4, 1), (3, 1)]:
        table.now += 10
        for _ in range(misses):
            table.miss(player)
        table.find(player)
    view = table.move(5, "surrender")
    standings = [(r["player"], r["place"], r["tries_used"], r["seconds"]) for r in view["players"]]
    assert standings == [(4, 1, 2, 20), (3, 2, 2, 30), (2, 3, 3, 10), (5, None, 0, 30)]
    assert (view["winner"], table.view(None)["secret"]) == (4, table.secret(2))
    assert table.outcomes() == {2: "won", 3: "won", 4: "won", 5: "surrendered"}
    assert verified(table.record())["winner"] == 4


def test_nothing_gives_the_secret_or_a_clue_away_while_somebody_can_play():
    views = []
    for seed in (1, 2):
        table = race(seed=seed, level="easy")
        table.miss(2)
        assert "secret" not in table.find(2)
        table.miss(3)
        assert "secret" not in table.move(3, "surrender")
        views.append([table.view(viewer) | {"fingerprints": 0} for viewer in (None, 1, 4)])
        assert refusal_of(table.record) == "no_record"
        assert refusal_of(lambda t=table: RULES.consult(t.state, 2, "review")) == "not_finished"
        assert refusal_of(lambda t=table: RULES.consult(t.state, 1, "hint")) == "no_hints_in_duel"
        assert table.refusal(4, "hint") == "no_hints_in_duel"
    assert views[0] == views[1]


def test_only_the_opener_runs_it_and_need_not_play():
    table = Sitting(mode="race")
    assert table.refusal(1, "start", plays=False) == "no_racers"
    table.join()
    assert table.refusal(2, "guess", code="0123") == "play_not_begun"
    assert {table.refusal(2, kind) for kind in ("start", "end", "rematch")} == {"host_only"}
    assert table.refusal(2, "dismiss", player=2) == "host_only"
    table.move(1, "start", plays=False)
    assert (
        table.refusal(1, "start") == table.refusal(1, "dismiss", player=2) == "play_already_begun"
    )
    assert table.refusal(1, "guess", code="0123") == "not_guessing"
    assert table.move(1, "end")["winner"] is None
    assert table.outcomes() == {2: "timed_out"}
    assert refusal_of(lambda: RULES.consult(table.state, 1, "review")) == "nothing_to_review"


def test_a_latecomer_gets_the_same_secret_and_clock():
    table = race(1, plays=True)
    table.now += 30
    late = table.join()
    assert table.secret(late) == table.secret(1)
    view = table.find(late)
    assert (view["seconds"], len(view["fingerprints"])) == (30, 1)
    assert table.refusal(late, "guess", code="0123") == "not_guessing"


@pytest.mark.parametrize(("limit", "closes"), [(None, 100 + PATIENCE), (900, 900)])
def test_a_racer_who_walks_away_cannot_hold_it_open(limit, closes):
    table = race(2, time_limit=limit)
    table.now += 100
    table.find(2)
    table.ring()
    assert table.view(3)["seconds"] == closes
    assert table.outcomes() == {2: "won", 3: "timed_out"}
    assert RULES.alarm(table.state) is None
    assert verified(table.record())["winner"] == 2


def test_it_seats_a_hundred_guests_and_a_dismissal_frees_a_seat():
    table = Sitting(mode="race")
    assert [table.join() for _ in range(100)] == list(range(2, 102))
    assert refusal_of(table.join) == "table_full"
    table.move(1, "dismiss", player=7)
    assert {table.refusal(1, "dismiss", player=p) for p in (1, 7)} == {"unknown_player"}
    assert table.join() == 7


def test_another_race_keeps_the_class_and_those_who_came_after_the_end():
    table = race(1)
    table.find(2)
    first = table.record()
    table.join()
    assert (table.record(), table.outcomes()) == (first, {2: "won"})
    table.move(1, "rematch")
    view = table.move(1, "start", plays=False)
    assert [racer["player"] for racer in view["players"]] == [2, 3]
    assert view["fingerprints"] != first["fingerprints"]


def test_whoever_leaves_keeps_their_result_and_is_not_in_the_next_race():
    table = race(3)
    table.find(2)
    table.move(2, "leave")
    table.move(3, "leave")
    assert table.join() == 5
    assert table.refusal(1, "leave") == "opener_stays"
    table.find(4)
    table.find(5)
    assert table.outcomes() == {2: "won", 3: "surrendered", 4: "won", 5: "won"}
    assert verified(table.record())["winner"] == 2
    table.move(1, "rematch")
    assert table.refusal(4, "close") == "host_only"
    table.move(4, "leave")
    assert [racer["player"] for racer in table.move(1, "start", plays=False)["players"]] == [5]


def test_a_race_need_not_wait_for_those_who_are_away_and_lets_them_in_late():
    table = race(4)
    table.move(1, "end")
    assert table.move(1, "rematch")["away"] == [2, 3, 4, 5]
    table.move(2, "here")
    view = table.move(1, "start", plays=False, skip_away=True)
    assert ([racer["player"] for racer in view["players"]], view["away"]) == ([2], [3, 4, 5])
    table.move(3, "here")
    table.miss(3)
    assert len(table.move(3, "here")["guesses"]) == 1
    for player in (4, 3, 2):
        view = table.move(player, "guess", code=table.secret(2))
    assert (view["status"], table.outcomes()) == ("finished", {2: "won", 3: "won", 4: "won"})
    assert verified(table.record())["winner"] == 2


def test_points_wait_for_the_end_are_shared_by_an_exact_tie_and_follow_a_strike():
    table = race(5)
    table.find(3)
    table.find(2)
    for player in (4, 5):
        table.now += 1
        table.find(player)
    assert RULES.points(table.state) == {}
    view = table.move(6, "surrender")
    assert RULES.points(table.state) == {2: 3, 3: 3, 4: 1}
    assert [racer["place"] for racer in view["players"]] == [1, 2, 3, 4, None]  # As in old records.
    table.move(1, "strike", player=2)
    assert RULES.points(table.state) == {3: 3, 4: 2, 5: 1}
    table.move(1, "rematch")
    assert RULES.points(table.state) == {}


@pytest.mark.parametrize(("mode", "points"), [("duel", {2: 3}), ("bot", {})])
def test_a_duel_between_people_gives_its_winner_three_points(mode, points):
    table = Sitting(mode=mode)
    if mode == "duel":
        table.move(table.join(), "choose", code="1234")
    table.move(1, "choose", code="1234")
    assert RULES.points(table.state) == {}
    table.move(1, "surrender")
    assert RULES.points(table.state) == points


def test_a_racer_on_easy_gets_its_clues_and_tries_and_is_marked_everywhere():
    table = race(2, level="hard")
    assert table.refusal(2, "ease", player=2) == "host_only"
    assert table.refusal(1, "ease", player=9) == "unknown_player"
    table.miss(2)
    assert table.move(1, "ease", player=2)["eased"] == [2]
    for _ in range(7):
        child = table.miss(2)
    assert (child["level"], child["race_level"], child["tries_left"]) == ("easy", "hard", 7)
    assert all("pica_digits" in guess for guess in child["guesses"])
    assert table.refusal(1, "ease", player=2, easy=False) == "level_is_settled"
    assert "pica_digits" not in table.miss(3)["guesses"][0]
    table.find(3)
    assert table.refusal(1, "ease", player=3) == "level_is_settled"
    table.find(2)
    assert table.refusal(1, "ease", player=1) == "game_over"
    assert [line.level for line in RULES.results(table.state)] == ["easy", "hard"]
    assert RULES.consult(table.state, 2, "review").args[0].easy
    record = table.record()
    assert verified(record)["eased"] == [2]
    del record["eased"]
    assert refusal_of(lambda: verified(record))


def test_the_review_judges_a_guess_by_the_clues_that_its_racer_had_then():
    table = race(1)
    first, second, third, fourth = table.secret(2)
    for _ in range(2):
        table.move(2, "guess", code=second + first + third + fourth)
    for _ in range(2):
        table.move(1, "ease", player=2)
        table.miss(2)
    table.move(1, "end")
    steps = RULES.consult(table.state, 2, "review")()["steps"]
    assert [step["before"] for step in steps] == [5040, 6, 1, 1]


def test_easy_lasts_from_race_to_race_but_not_to_the_next_holder_of_the_seat():
    table = race(2)
    for player in (2, 3):
        table.move(1, "ease", player=player)
    table.move(3, "leave")
    table.move(1, "end")
    assert table.move(1, "rematch")["eased"] == [2]
    assert RULES.after(RULES.blank(table.state.options), RULES.carry(table.state)) == table.state
    assert table.view(table.join())["level"] == "normal"
    assert table.move(1, "ease", player=2, easy=False)["eased"] == []
