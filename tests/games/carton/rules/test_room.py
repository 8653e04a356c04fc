"""Deals, people joining and leaving, and printed paper."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sobremesa.engine.messages import Named, Reseated, Unseated
from sobremesa.refusals import Refusal
from tests.games.carton.play import Hall


def held(hall):
    return Counter(card["player"] for card in hall.view()["cards"])


@settings(max_examples=30)
@given(st.integers(1, 100))
def test_both_fixed_deals(players):
    share, spare = divmod(100, players)
    hall = Hall(players=players)
    assert sorted(held(hall).values()) == [share] * (players - spare) + [share + 1] * spare
    assert hall.view()["one_more"] == sorted(p for p, n in held(hall).items() if n > share)
    hall.move("configure", deal="equal")
    assert held(hall) == Counter({None: spare} | dict.fromkeys(range(1, players + 1), share))


def test_the_extra_cards_go_by_lot():
    assert len({tuple(Hall(seed, players=7).view()["one_more"]) for seed in range(8)}) > 3


def test_changing_the_base_changes_neither_cards_nor_deal():
    hall = Hall()
    cards = hall.view()["cards"]
    assert hall.move("configure", base=8, players=20)["cards"] == cards
    hall.move("start")
    with pytest.raises(Refusal, match="only_in_setup"):
        hall.move("configure", base=16)


def test_a_phone_takes_a_free_number_then_reserve_cards_then_waits():
    hall = Hall(players=3, deal="equal")
    hall.move("paper", players="2")
    dealt = hall.view()["cards"]
    assert [hall.join(), hall.join()] == [1, 3]
    assert hall.view()["cards"] == dealt
    hall.move("start")
    assert [hall.join(), hall.join()] == [4, 5]
    assert hall.cards_of(4) == [card["id"] for card in dealt if card["player"] is None]
    assert (hall.cards_of(5), hall.view()["waiting"]) == ([], [5])
    hall.move("restart", keep="cards")
    assert held(hall) == dict.fromkeys(range(1, 6), 20)


def test_dealing_among_those_present_passes_over_the_gaps_in_their_numbers():
    hall = Hall(ask_players=True)
    phones = [hall.join() for _ in range(3)]
    hall.move("remove", player=phones[1])
    hall.move("paper", players="17")
    view = hall.move("gather")
    assert (set(held(hall)), sorted(held(hall).values())) == ({1, 3, 17}, [33, 33, 34])
    assert (view["players"], view["share"], view["ask_players"]) == (3, 33, False)
    assert (len(view["in_play"]), len(view["one_more"]), view["waiting"]) == (100, 1, [])
    hall.move("start")
    with pytest.raises(Refusal, match="only_in_setup"):
        hall.move("gather")


@pytest.mark.parametrize(("deal", "phones"), [("all", 0), ("arrival", 2)])
def test_there_is_nothing_to_gather_in_an_empty_room_or_as_people_arrive(deal, phones):
    hall = Hall(deal=deal)
    for _ in range(phones):
        hall.join()
    hall.move("gather")
    assert hall.outcomes == []


def test_a_table_asks_how_many_play_until_it_is_told():
    assert not Hall().view()["ask_players"]
    hall = Hall(ask_players=True)
    assert hall.move("configure", base=8)["ask_players"]
    assert not hall.move("configure", players=20)["ask_players"]


def test_changing_the_deal_keeps_the_paper_list():
    hall = Hall(deal="arrival")
    hall.move("names", names=["Ana", "Luis"])
    before = hall.move("hand_out", cards="11-40")
    view = hall.move("configure", deal="all")
    assert (view["paper_players"], view["waiting"]) == (before["paper_players"], [])
    assert not any(isinstance(each, Named | Unseated) for each in hall.outcomes)
    view = hall.move("configure", deal="arrival")
    assert (view["paper_cards"], view["cards"]) == ("11-40", before["cards"])


def test_turning_to_marks_by_hand_keeps_the_marks_so_far():
    hall = Hall()
    player = hall.join()
    hall.move("start")
    for _ in range(30):
        balls = hall.draw()["balls"]
    hall.move("marking", player, by_hand=True)
    hall.draw()
    cards = hall.view(player)["cards"]
    for card in cards:
        assert card["marks"] == sorted(set(balls).intersection(sum(card["rows"], ())))
    hall.move("mark", player, card=cards[0]["id"], ball=cards[0]["marks"][0], marked=False)
    hall.move("marking", player, by_hand=True)
    assert hall.view(player)["cards"][0]["marks"] == cards[0]["marks"][1:]


def test_the_101st_player_is_refused():
    hall = Hall()
    assert [hall.join() for _ in range(100)] == list(range(1, 101))
    with pytest.raises(Refusal, match="table_full"):
        hall.join()
    hall.move("configure", players=100)
    assert hall.view()["waiting"] == []


def test_a_phone_makes_way_for_a_paper_player_until_the_round_starts():
    hall = Hall()
    hall.join()
    hall.move("paper", players="1-4")
    assert Reseated(1, 5) in hall.outcomes
    hall.move("start")
    with pytest.raises(Refusal, match="players_on_phones"):
        hall.move("paper", players="1-5")


def test_pasted_names_become_paper_players_around_the_phones():
    hall = Hall(players=2)
    hall.join()
    hall.move("names", names=["Ñoño", "Ana", "Ana"])
    assert hall.outcomes[:3] == [
        Named(*each, same_person=False) for each in enumerate(["Ñoño", "Ana", "Ana"], 2)
    ]
    assert held(hall) == dict.fromkeys(range(1, 5), 25)
    assert hall.join() == 5


def test_as_people_arrive_only_the_cards_handed_out_play_and_later_rounds_keep_them():
    hall = Hall(deal="arrival", per_phone=2)
    assert hall.view()["in_play"] == []
    early = hall.join()
    hall.move("hand_out", cards="1-60, 100")
    late = hall.join()
    assert (hall.cards_of(early), hall.cards_of(late)) == ([98, 99], [96, 97])
    paper = {card["id"]: card["player"] for card in hall.view()["cards"][:60]}
    hall.move("start")
    with pytest.raises(Refusal, match="cards_on_phones"):
        hall.move("hand_out", cards="1-60, 99-100")
    assert {win["card"] for win in hall.finish()["winners"]} <= {*range(1, 61), *range(96, 101)}
    view = hall.move("restart", keep="cards")
    assert {card["id"]: card["player"] for card in view["cards"][:60]} == paper
    assert (view["paper_cards"], len(view["in_play"])) == ("1-60, 100", 65)
    hall.move("hand_out", cards="2-60")
    assert Unseated(paper[1]) in hall.outcomes


def test_a_latecomer_never_gets_a_card_that_has_already_won():
    hall = Hall(deal="arrival", per_phone=20, prizes=["line"])
    hall.move("start")
    for _ in range(60):
        hall.draw()
    player = hall.join()
    assert len(hall.cards_of(player)) == 20
    assert hall.view()["winners"] == []


def test_a_removed_players_cards_cannot_win_until_somebody_takes_the_number():
    hall = Hall(players=2)
    hall.move("remove", player=hall.join())
    assert hall.view()["in_play"] == hall.cards_of(2)
    assert hall.join() == 1
    assert len(hall.view()["in_play"]) == 100


@pytest.mark.parametrize(
    ("by_player", "move", "refusal"),
    [
        (False, {"kind": "restart", "keep": "nothing"}, "paper_cards_change"),
        (False, {"kind": "configure", "base": 16}, "paper_base_changes"),
        (True, {"kind": "configure", "players": 30}, "paper_players_change"),
        (True, {"kind": "restart", "keep": "cards"}, "paper_players_change"),
        (True, {"kind": "rename", "player": 1, "name": "Otra"}, "paper_players_change"),
        (True, {"kind": "names", "names": ["Otra"]}, "paper_players_change"),
        (True, {"kind": "remove", "player": 1}, "paper_players_change"),
    ],
)
def test_a_change_that_makes_paper_wrong_warns_first(by_player, move, refusal):
    hall = Hall()
    hall.move("names", names=["Ana"])
    hall.move("print", cards="1-100", by_player=by_player)
    with pytest.raises(Refusal, match=refusal):
        hall.move(**move)
    hall.move(**move, confirm=True)
    assert hall.outcomes


def test_changes_that_leave_paper_right_do_not_warn():
    hall = Hall()
    hall.move("print", cards="1-100")
    hall.move("configure", players=30, prizes=["line", "full"])
    assert hall.move("restart", keep="cards")["printed"] == "1-100"


def test_printing_one_players_cards_keeps_phones_off_that_number():
    hall = Hall()
    hall.move("print", cards=",".join(map(str, hall.cards_of(1))), by_player=True)
    assert hall.join() == 2


def test_a_latecomer_does_not_win_by_taking_an_absent_number():
    hall = Hall(players=2, prizes=["corners"])
    hall.move("absent", players=[1, 2])
    hall.move("start")
    for _ in range(80):
        hall.draw()
    assert (hall.join(), hall.view()["winners"]) == (3, [])


def test_a_winners_number_is_not_freed_for_somebody_else_to_inherit():
    hall = Hall(players=1, prizes=["line", "full"])
    hall.join()
    hall.move("start")
    hall.draw_to_a_win()
    with pytest.raises(Refusal, match="winner_stays"):
        hall.move("remove", player=1)
    hall.move("restart")
    assert hall.move("remove", player=1)["phones"] == 0


@pytest.mark.parametrize(
    "move", [{"kind": "paper", "players": "2"}, {"kind": "rename", "player": 2, "name": "Sol"}]
)
def test_a_paper_player_who_takes_an_absent_number_is_present(move):
    hall = Hall(players=2)
    hall.move("absent", players=[2])
    assert len(hall.move(**move)["in_play"]) == 100


def test_correcting_a_name_does_not_switch_the_warning_off():
    hall = Hall()
    hall.move("names", names=["Ana"])
    hall.move("print", cards=",".join(map(str, hall.cards_of(1))), by_player=True)
    hall.move("names", names=["Ana María"], confirm=True)
    with pytest.raises(Refusal, match="paper_players_change"):
        hall.move("restart", keep="cards")


def test_another_deal_warns_before_it_drops_the_paper_handed_out():
    hall = Hall(deal="arrival")
    hall.move("print", cards="1-100")
    hall.move("hand_out", cards="1-60")
    assert hall.move("hand_out", cards="1-50")["paper_cards"] == "1-50"
    with pytest.raises(Refusal, match="paper_players_change"):
        hall.move("configure", deal="all")
