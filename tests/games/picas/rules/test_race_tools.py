"""What a race's opener can do about its people."""

from sobremesa.games.picas.history import HISTORY
from tests.games.picas.rules.test_race import race
from tests.games.picas.sitting import Sitting, refusal_of, verified


def standings(view):
    return [(each["player"], each["outcome"], each["place"]) for each in view["players"]]


def test_the_lock_of_a_start_ends_with_its_race_and_one_set_by_hand_lasts():
    table = Sitting(mode="race")
    assert not table.move(1, "start", lock=True)["seat_free"]
    assert refusal_of(table.join) == "room_locked"
    table.move(1, "end")
    assert table.move(1, "rematch")["seat_free"]
    table.move(1, "lock")
    table.move(1, "start", lock=True)
    table.move(1, "end")
    assert table.move(1, "rematch")["locked"]
    table.move(1, "start", lock=True)
    table.move(1, "lock", locked=False)
    assert table.join() == 2


def test_a_struck_racer_stops_and_loses_their_place_and_the_record_says_so():
    table = race(guests=4)
    table.find(2)
    table.now += 5
    table.find(3)
    table.miss(4)
    table.move(1, "strike", player=2)
    table.move(1, "strike", player=4)
    assert table.refusal(4, "guess", code="0123") == "not_guessing"
    assert "secret" not in table.view(4)
    view = table.move(1, "end")
    assert standings(view) == [
        (3, "won", 1),
        (2, "struck", None),
        (4, "struck", None),
        (5, "timed_out", None),
    ]
    assert [each["seconds"] for each in view["players"]] == [5, 0, 5, 5]
    record = verified(table.record())
    assert (record["winner"], record["struck"]) == (3, [2, 4])
    assert len(list(HISTORY.remarks(record))) == 2
    assert refusal_of(lambda: verified(record | {"struck": [4]})) == "record_differs"
    assert table.move(1, "strike", player=3)["winner"] is None
    assert verified(table.record())["winner"] is None


def test_a_strike_needs_a_racer_of_this_round():
    table = race()
    assert table.refusal(1, "strike", player=1) == "nothing_to_strike"
    assert table.refusal(1, "strike", player=2, round=2) == "wrong_round"
    assert (
        table.refusal(1, "rename", player=2, name="Eva", same_person=False) == "play_already_begun"
    )


def test_removal_during_a_race_strikes_those_who_guessed_and_forgets_the_rest():
    table = race(guests=4)
    table.find(2)
    assert table.refusal(1, "remove", players=[2, 9]) == "unknown_player"
    assert table.refusal(1, "remove", players=[1, 2]) == "opener_stays"
    assert table.refusal(1, "remove") == "field_missing"
    view = table.move(1, "remove", players=[2, 3, 4])
    assert standings(view) == [(2, "struck", None), (5, None, None)]
    assert (view["gone"], view["seated"]) == ([2], [1, 2, 5])
    assert table.join() == 3
    table.find(3)
    table.find(5)
    table.move(1, "remove", players=[3])
    assert table.outcomes() == {2: "struck", 3: "won", 5: "won"}
    assert verified(table.record())["winner"] == 3
    assert table.move(1, "rematch")["seated"] == [1, 5]


def test_removing_every_racer_ends_the_race_with_a_record():
    table = race()
    view = table.move(1, "remove", players=[2, 3, 4], lock=True)
    assert (view["status"], view["winner"], view["locked"]) == ("finished", None, True)
    assert verified(table.record())["secret"] == view["secret"]
