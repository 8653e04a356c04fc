"""The rules of Hundir la Flota, and what each viewer is shown."""

import pickle
from contextlib import suppress
from random import Random

import pytest

from sobremesa.engine.messages import Join
from sobremesa.engine.rules import HOUSE
from sobremesa.games.flota.fleet import Fleet
from sobremesa.games.flota.rules import RULES
from sobremesa.games.flota.rules.records import BattleResult
from sobremesa.refusals import Refusal
from tests.games.flota.fleets import ANA, FIVE_SINGLES, LUIS, ship_cells, water_cells
from tests.games.flota.match import Match
from tests.games.flota.random_play import OPTIONS, candidate_moves


def test_each_shot_is_answered_and_drawn():
    match = Match(fleet=ANA)
    assert match.shoot(1, "2A", "7A", "5A", " 7 b", "9A") == [
        *("AGUA", "TOCADO", "TOCADO", "HUNDIDO", "HUNDIDO")
    ]
    (board,) = match.view(1)["boards"]
    assert [row[:3] for row in board["chart"]] == [
        *("···", "b··", "···", "···", "H··", "···", "**·", "···", "*··", "···")
    ]
    assert (board["shots"], board["hits"], board["sunk"]) == (5, 4, ["7AH2", "9AH1"])
    assert board["afloat"] == [5, 4, 4, 3, 3, 2, 2, 1, 1, 1]
    assert " ".join(board["known_water"]) == "4B 6A 6B 6C 7C 8A 8B 8C 9B 10A 10B"


def test_player_1_starts_and_each_shoots_until_an_agua():
    match = Match.begun()
    assert match.refusal(2, "shoot", cell="1A") == "not_your_turn"
    assert match.shoot(1, "1J", "4D", "1A") == ["TOCADO", "HUNDIDO", "AGUA"]
    assert match.refusal(1, "shoot", cell="2J") == "not_your_turn"
    assert match.shoot(2, "1A", "10J") == ["TOCADO", "AGUA"]
    assert match.view(None)["turn"] == 1


def test_a_lone_player_keeps_the_turn():
    assert Match(fleet=ANA).shoot(1, "2A", "2B") == ["AGUA", "AGUA"]


@pytest.mark.parametrize(
    ("cell", "code"),
    [
        ("1J", "already_shot"),
        ("1 j", "already_shot"),
        ("J2", "row_first"),
        ("0A", "cell_off_board"),
    ],
)
def test_a_repeated_or_wrong_shot_counts_for_nothing_and_the_turn_stays(cell, code):
    match = Match.begun()
    match.shoot(1, "1J")
    assert match.refusal(1, "shoot", cell=cell) == code
    assert (match.state.turn, len(match.state.shots)) == (1, 1)


def test_a_draft_keeps_its_order_for_its_owner_alone_until_the_fleet_is_placed():
    match = Match(mode="duel")
    match.move(1, "draft", ships=["9a v1", "1BH3"])
    assert match.refusal(1, "draft", ships=["1BH3", "2DV2"]) == "ships_touch"
    assert [match.view(viewer)["draft"] for viewer in (1, 2, None)] == [["9AH1", "1BH3"], [], []]
    match.move(1, "place", ships=ANA)
    assert (match.view(1)["draft"], match.refusal(1, "draft", ships=[])) == ([], "already_placed")
    assert Match().refusal(1, "draft", ships=[]) == "nothing_to_place"


def test_a_duel_starts_once_both_fleets_are_placed():
    match = Match(mode="duel")
    match.move(1, "place", ships=ANA)
    assert match.view(1)["waiting_for_player"]
    assert match.refusal(1, "place", ships=LUIS) == "already_placed"
    for kind, details in [("shoot", {"cell": "1A"}), ("surrender", {}), ("reveal", {})]:
        assert match.refusal(1, kind, **details) == "fleets_not_placed"
    match.make(HOUSE, Join())
    match.move(2, "place", ships=LUIS)
    assert match.state.status == "playing"


@pytest.mark.parametrize("mode", ["solo", "bot", "duel"])
def test_there_is_no_seat_to_spare(mode):
    match = Match() if mode == "solo" else Match.begun(mode)
    with pytest.raises(Refusal, match="table_full"):
        match.make(HOUSE, Join())


@pytest.mark.parametrize(
    ("ships", "code"),
    [
        (["1BH3", "2DV2"], "ships_touch"),
        (["1BH3", "2EH1"], "ships_touch"),
        (["1BH3", "1CV2"], "ships_overlap"),
        (["10AV2"], "ship_off_board"),
        (["1AH6"], "ship_length"),
        (FIVE_SINGLES, "ship_exceeds_fleet"),
        (ANA[1:], "fleet_incomplete"),
    ],
)
def test_two_players_need_the_regulation_fleet(ships, code):
    assert Match(mode="duel").refusal(1, "place", ships=ships) == code


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"fleet": []}, "fleet_empty"),
        ({"fleet": ["1BH3", "2DV2"]}, "ships_touch"),
        ({"mode": "duel", "fleet": ANA}, "fleet_only_solo"),
    ],
)
def test_a_table_is_not_opened_with_a_wrong_fleet(options, code):
    with pytest.raises(Refusal, match=code):
        Match(**options)


def test_a_lone_player_places_nothing():
    assert Match().refusal(1, "place", ships=ANA) == "nothing_to_place"


def test_sinking_the_last_ship_wins_and_uncovers_both_fleets():
    match = Match.begun()
    match.shoot(1, "1A")
    match.shoot(2, *ship_cells(ANA)[:-1])
    assert (match.state.status, RULES.results(match.state)) == ("playing", ())
    match.shoot(2, ship_cells(ANA)[-1])
    view = match.view(None)
    assert (view["winner"], [board["ships"] for board in view["boards"]]) == (2, [ANA, LUIS])
    assert set("".join(view["boards"][1]["open_chart"])) == {"b", "x"}
    assert match.refusal(2, "shoot", cell="10J") == "game_over"
    assert RULES.results(match.state) == (
        BattleResult(1, "duel", "lost", "", 12, 1, 0, hints=0, revealed=False, irregular=False),
        BattleResult(2, "duel", "won", "", 12, 29, 29, hints=0, revealed=False, irregular=False),
    )


def test_a_player_may_surrender_out_of_turn_and_the_other_wins():
    match = Match.begun()
    match.move(2, "surrender")
    assert match.view(1)["winner"] == 1
    assert [result.outcome for result in RULES.results(match.state)] == ["won", "surrendered"]
    assert match.refusal(1, "surrender") == "game_over"


def test_a_lone_surrender_shows_the_fleet_and_has_no_winner():
    match = Match(fleet=FIVE_SINGLES)
    match.move(1, "surrender")
    view = match.view(1)
    assert (view["winner"], view["boards"][0]["ships"]) == (None, FIVE_SINGLES)
    assert RULES.results(match.state) == (
        BattleResult(1, "solo", "surrendered", "", 13, 0, 0, 0, revealed=False, irregular=True),
    )


def test_revealing_shows_a_lone_player_the_fleet_and_marks_the_game():
    match = Match(fleet=ANA)
    assert match.view(1)["boards"][0]["ships"] is None
    match.move(1, "reveal")
    assert match.view(1)["boards"][0]["ships"] == ANA
    assert match.view(None)["boards"][0]["ships"] is None
    match.move(1, "surrender")
    assert RULES.results(match.state)[0].revealed


def test_in_a_duel_a_player_reveals_only_their_own_fleet():
    match = Match.begun()
    match.move(1, "reveal")
    assert [board["ships"] for board in match.view(1)["boards"]] == [ANA, None]
    assert [board["ships"] for board in match.view(2)["boards"]] == [ANA, LUIS]


def test_a_view_does_not_depend_on_where_the_hidden_ships_are():
    moved = [*LUIS[:-1], "10AH1"]
    views = []
    for fleet in (LUIS, moved):
        match = Match(mode="duel")
        match.move(1, "place", ships=ANA)
        match.move(2, "place", ships=fleet)
        match.shoot(1, "1J", "4D", "1A")
        views.append([match.view(viewer) | {"fingerprints": None} for viewer in (1, None)])
    assert views[0] == views[1]


def test_a_hint_is_unlocked_for_one_position_and_marks_the_game():
    match = Match(fleet=ANA)
    match.move(1, "hint")
    match.move(1, "hint")
    assert RULES.consult(match.state, 1, "hint")()["layouts"] == 4_000_879_272_714_640
    match.shoot(1, "1A")
    with pytest.raises(Refusal, match="hint_not_asked"):
        RULES.consult(match.state, 1, "hint")
    match.move(1, "surrender")
    assert RULES.results(match.state)[0].hints == 1


def test_a_review_tells_what_was_known_before_each_of_the_viewers_shots():
    match = Match.begun()
    match.shoot(1, "1A")
    match.shoot(2, "1A", "2B")
    match.move(1, "surrender")
    review = RULES.consult(match.state, 2, "review")()
    steps = review["steps"]
    assert (review["key_shots"], steps[1]["verdict"]) == ((2,), "wasted")
    assert review["skill"] == 12  # Half a shot lost for each one fired halves it three times.
    assert [(step["cell"], step["known_water"], step["wasted"]) for step in steps] == [
        ("1A", [], False),
        ("2B", ["2B"], True),
    ]


def test_a_duel_has_no_hints():
    assert Match.begun().refusal(1, "hint") == "no_hints_in_duel"


@pytest.mark.parametrize(
    ("viewer", "topic", "code"),
    [(1, "review", "not_finished"), (None, "hint", "not_seated"), (1, "odds", "unknown_topic")],
)
def test_the_coach_refuses(viewer, topic, code):
    match = Match()
    match.move(1, "hint")
    with pytest.raises(Refusal, match=code):
        RULES.consult(match.state, viewer, topic)


def test_the_computer_places_and_then_shoots_only_in_its_turn():
    match = Match(mode="bot", level="easy")
    match.let_computer_move()
    match.move(1, "place", ships=ANA)
    assert RULES.bot_turn(match.state) is None
    match.shoot(1, water_cells(match.view(2)["fleet"])[0])
    assert match.refusal(1, "hint") == "not_your_turn"
    while RULES.bot_turn(match.state):
        match.let_computer_move()
    assert (match.state.shots[-1].player, match.state.shots[-1].answer) == (2, "AGUA")
    match.move(1, "surrender")
    assert [(each.player, each.level) for each in RULES.results(match.state)] == [(1, "easy")]


def test_what_the_computer_thinks_with_does_not_depend_on_the_players_fleet():
    thoughts = set()
    for fleet in (ANA, LUIS):
        match = Match(mode="bot")
        match.move(1, "place", ships=fleet)
        match.move(2, "place", ships=LUIS)
        match.shoot(1, "1A")
        match.shoot(2, "1J")
        thoughts.add(pickle.dumps(RULES.bot_turn(match.state)))
    assert len(thoughts) == 1


def test_a_rematch_waits_for_both_players_and_clears_the_table():
    match = Match.begun()
    assert match.refusal(1, "rematch") == "not_finished"
    match.shoot(1, "1A")
    match.move(1, "surrender")
    match.move(2, "rematch")
    match.move(2, "rematch")
    assert (match.state.status, match.view(1)["rematch"]) == ("finished", [2])
    match.move(1, "rematch")
    view = match.view(1)
    assert (match.state.status, match.state.round) == ("setup", 2)
    assert (view["shots"], view["fleet"], view["waiting_for_player"]) == ([], None, False)


def test_a_lone_rematch_has_a_worker_draw_another_fleet():
    match = Match(fleet=FIVE_SINGLES)
    match.move(1, "hint")
    match.move(1, "surrender")
    match.move(1, "rematch")
    assert match.refusal(1, "place", ships=ANA) == "nothing_to_place"
    match.let_computer_move()
    assert (match.state.status, match.view(1)["hints"]) == ("playing", 0)
    assert Fleet.parse(match.view(2)["fleet"]).regulation
    assert RULES.bot_turn(match.state) is None


@pytest.mark.parametrize("options", OPTIONS, ids=range(len(OPTIONS)))
def test_random_play_ends_and_its_record_replays(options):
    match, chance = Match(**options), Random(1)
    for _ in range(1000):
        seat = chance.choice(match.state.shooters)
        with suppress(Refusal):
            match.make(seat, RULES.parse_move(candidate_moves(match.state, seat, chance)[0]))
        if match.state.status == "finished":
            break
    assert RULES.replay(match.record()) == match.record()
