"""Closing a table before the battle, and ending a duel that the rival has walked out of."""

import pytest

from sobremesa.engine.messages import Resume
from sobremesa.engine.rules import HOUSE
from sobremesa.games.flota.rules import RULES
from sobremesa.games.flota.rules.battle import GRACE_SECONDS
from sobremesa.refusals import Refusal
from tests.games.flota.fleets import ANA
from tests.games.flota.match import Match
from tests.games.flota.rules.test_records import check


def deserted(*shots):
    """Player 2 has hit once and has the turn; player 1, who fired `shots`, ends the duel."""
    match = Match.begun()
    match.shoot(1, *shots, "1A")
    match.shoot(2, "1A")
    match.move(1, "nudge")
    match.now += GRACE_SECONDS
    match.move(1, "end")
    return match


@pytest.mark.parametrize(
    ("hits", "winner", "outcomes"),
    [
        ([], None, ["drawn", "drawn"]),
        (["1J"], None, ["drawn", "drawn"]),
        (["1J", "2J"], 1, ["won", "lost"]),
    ],
)
def test_whoever_ends_a_duel_wins_it_only_if_ahead(hits, winner, outcomes):
    match = deserted(*hits)
    view, record = match.view(2), check(match.record())
    assert (view["status"], view["winner"], view["deserted"]) == ("finished", winner, 2)
    assert [result.outcome for result in RULES.results(match.state)] == outcomes
    assert (record["winner"], record["deserted"]) == (winner, 2)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"winner": 1}, "record_differs"),
        ({"deserted": 1}, "not_kept_waiting"),
        ({"deserted": None}, "no_record"),
        ({"mode": "bot"}, "not_kept_waiting"),
    ],
)
def test_a_desertion_cannot_be_rewritten(change, code):
    with pytest.raises(Refusal, match=code):
        check(deserted().record() | change)


def test_the_rival_is_always_warned_and_any_shot_lifts_the_warning():
    match = Match.begun()
    match.now = 5000
    assert match.refusal(1, "nudge") == match.refusal(1, "end") == "not_kept_waiting"
    assert match.refusal(2, "end") == "rival_has_time"
    match.move(2, "nudge")
    match.now += GRACE_SECONDS - 1
    match.move(2, "nudge")
    assert match.view(1)["deadline"] == 5000 + GRACE_SECONDS
    assert match.refusal(2, "end") == "rival_has_time"
    match.now += 10
    match.shoot(1, "1J")
    assert (match.view(1)["deadline"], match.refusal(2, "end")) == (None, "rival_has_time")


def test_the_time_that_the_server_was_down_is_not_held_against_the_rival():
    match = Match.begun()
    match.move(2, "nudge")
    match.now = 1000
    match.make(HOUSE, Resume(since=10))
    assert match.refusal(2, "end") == "rival_has_time"
    assert match.view(1)["deadline"] == 1000 + GRACE_SECONDS


@pytest.mark.parametrize("mode", ["duel", "bot"])
def test_an_unstarted_table_is_closed_for_good_and_leaves_no_history(mode):
    match = Match(mode=mode)
    match.move(1, "place", ships=ANA)
    match.move(1, "close")
    view = match.view(None)
    assert (view["status"], view["closed_by"], view["winner"]) == ("finished", 1, None)
    assert (view["seat_free"], view["waiting_for_player"]) == (False, False)
    assert view["boards"][0]["ships"] is None
    assert (RULES.results(match.state), RULES.bot_turn(match.state)) == ((), None)
    assert match.refusal(1, "rematch") == match.refusal(1, "surrender") == "battle_called_off"
    with pytest.raises(Refusal, match="no_record"):
        match.record()


def test_a_battle_cannot_be_closed():
    match = Match.begun()
    assert match.refusal(2, "close") == "play_already_begun"
    match.move(2, "surrender")
    assert "deserted" not in match.record()
