"""The rules of a race of Hundir la Flota. What it shares with any race is tested with Picas."""

import json

import pytest

from sobremesa.engine.messages import Join
from sobremesa.engine.racing import PATIENCE
from sobremesa.engine.rules import HOUSE
from sobremesa.games.flota.board import CELLS
from sobremesa.games.flota.rules import RULES
from sobremesa.refusals import Refusal
from tests.games.flota.fleets import ANA
from tests.games.flota.match import Match


def race(guests, plays=False, seed=0):
    match = Match(seed, mode="race")
    for _ in range(guests):
        match.make(HOUSE, Join())
    match.move(1, "start", plays=plays)
    return match


def fire(match, player, misses=0, hits=None):
    """Miss so many times, and then hit so many cells; by default, the whole fleet."""
    ships = match.state.target.fleet.ship_at
    water = [cell for cell in CELLS if cell not in ships]
    for cell in [*water[:misses], *list(ships)[:hits]]:
        match.move(player, "shoot", cell=str(cell))


def standings(match):
    return [(r["player"], r["place"], r["tries_used"]) for r in match.view(None)["players"]]


def test_the_fewest_shots_win_however_slow_and_equals_share_a_place():
    match = race(5)
    for player, misses in [(2, 3), (5, 1), (3, 1), (4, 4)]:
        match.now += 10
        fire(match, player, misses)
    assert RULES.points(match.state) == {}
    fire(match, 6, hits=2)
    match.move(1, "end")
    assert standings(match) == [(5, 1, 30), (3, 1, 30), (2, 3, 32), (4, 4, 33), (6, None, 2)]
    assert (match.view(None)["winner"], RULES.points(match.state)) == (None, {5: 3, 3: 3, 2: 1})
    match.move(1, "strike", player=5)
    assert (match.view(None)["winner"], RULES.points(match.state)) == (3, {3: 3, 2: 2, 4: 1})
    lines = [(r.player, r.outcome, r.place, r.shots, r.hits) for r in RULES.results(match.state)]
    assert lines[1:] == [
        *[(3, "won", 1, 30, 29), (4, "won", 3, 33, 29)],
        *[(5, "struck", 0, 30, 29), (6, "timed_out", 0, 2, 2)],
    ]
    assert json.loads(json.dumps(RULES.replay(match.record()))) == match.record()


def test_another_fleet_and_other_luck_look_the_same_to_everybody_else_until_the_end():
    seen = []
    for seed, hits in [(1, 0), (2, 6)]:
        match = race(4, plays=True, seed=seed)
        fire(match, 2, misses=1)
        fire(match, 3, misses=6 - hits, hits=hits)
        match.move(4, "surrender")
        match.make(HOUSE, Join())
        seen.append([match.view(viewer) | {"fingerprints": 0} for viewer in (None, 1, 4, 5, 6)])
        for viewer in (None, 1, 2, 3, 4):
            for topic, code in [("hint", "no_hints_in_duel"), ("review", "not_finished")]:
                with pytest.raises(Refusal, match=code):
                    RULES.consult(match.state, viewer, topic)
        with pytest.raises(Refusal, match="no_record"):
            match.record()
        assert match.refusal(1, "hint") == "no_hints_in_duel"
        assert match.refusal(1, "reveal") == "not_in_this_mode"
    assert seen[0] == seen[1]
    match.move(1, "end")
    fleets = {tuple(match.view(viewer)["boards"][0]["ships"]) for viewer in (None, 1, 3)}
    assert fleets == {match.state.target.fleet.notation}


def test_each_has_their_own_board_and_a_latecomer_the_same_fleet():
    match = race(1)
    match.move(2, "shoot", cell="1A")
    assert match.refusal(2, "shoot", cell="1a") == "already_shot"
    assert match.refusal(1, "shoot", cell="1A") == "not_guessing"
    match.make(HOUSE, Join())
    match.move(3, "shoot", cell="1A")
    early, late = match.view(2), match.view(3)
    assert early["boards"][0]["chart"] == late["boards"][0]["chart"]
    assert early["fingerprints"] == late["fingerprints"] != []


def test_a_shot_keeps_a_race_open_and_the_next_race_has_another_fleet():
    match = race(100)
    with pytest.raises(Refusal, match="table_full"):
        match.make(HOUSE, Join())
    match.now += 50
    fire(match, 101, hits=1)
    alarm, first = RULES.alarm(match.state), match.state.target.fleet
    assert alarm.at == 50 + PATIENCE
    match.make(HOUSE, alarm.move)
    match.move(1, "rematch")
    assert match.view(2)["boards"] == match.view(2)["fingerprints"] == []
    match.move(1, "start")
    assert match.state.target.fleet != first


def test_a_race_takes_no_fleet_and_a_battle_no_move_of_a_race():
    with pytest.raises(Refusal, match="fleet_only_solo"):
        Match(mode="race", fleet=ANA)
    lobby = Match(mode="race")
    assert lobby.refusal(1, "place", ships=ANA) == "not_in_this_mode"
    assert lobby.refusal(1, "shoot", cell="1A") == "play_not_begun"
    lobby.move(1, "close")
    assert (lobby.refusal(1, "start"), RULES.results(lobby.state)) == ("table_closed", ())
    duel = Match.begun()
    assert duel.refusal(1, "start") == duel.refusal(1, "lock") == "not_in_this_mode"


@pytest.mark.parametrize(("mode", "points"), [("duel", {2: 3}), ("bot", {})])
def test_a_duel_between_people_gives_its_winner_three_points(mode, points):
    match = Match.begun(mode)
    assert RULES.points(match.state) == {}
    match.move(1, "surrender")
    assert RULES.points(match.state) == points
