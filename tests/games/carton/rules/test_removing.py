"""Removing several players at once, and striking one."""

import pytest

from sobremesa.refusals import Refusal
from tests.games.carton.play import Hall


def won_by_a_phone(**options):
    hall = Hall(players=3, **options)
    phones = [hall.join() for _ in range(3)]
    hall.move("start")
    return hall, phones, hall.draw_to_a_win()[0]["player"]


def test_a_winner_among_those_removed_keeps_a_number_until_the_next_round():
    hall, phones, winner = won_by_a_phone()
    with pytest.raises(Refusal, match="winner_stays"):
        hall.move("remove", player=winner)
    view = hall.move("remove", players=phones)
    assert (view["departed"], view["phones"], view["in_play"]) == ([winner], 1, [])
    assert view["winners"][0]["player"] == winner
    assert hall.move("restart")["phones"] == 0


def test_a_strike_follows_the_prize_to_the_players_other_cards():
    hall = Hall(players=1, prizes=["line"])
    hall.move("absent", players=[1])
    hall.move("start")
    for _ in range(60):
        hall.draw()
    first = hall.move("absent", players=[1], absent=False)["winners"]
    view = hall.move("strike", player=1)
    assert (view["winners"], view["status"]) == ([], "playing")
    assert len(view["voided"]) > len(first) > 0


def test_a_prize_that_another_has_followed_cannot_be_struck():
    hall = Hall(players=100, prizes=["line", "full"])
    with pytest.raises(Refusal, match="nothing_to_strike"):
        hall.move("strike", player=1)
    hall.move("start")
    line, *_others, full = hall.finish()["winners"]
    with pytest.raises(Refusal, match="nothing_to_strike"):
        hall.move("strike", player=line["player"])
    assert hall.move("strike", player=full["player"])["voided"] == [full]
