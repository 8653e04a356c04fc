"""The coach and the computer player, as the tables use them."""

import json
import pickle
from dataclasses import asdict
from random import Random

import numpy as np
import pytest

from sobremesa.games.flota.board import CELLS, Cell
from sobremesa.games.flota.coach import LEVELS, advise, choose_shot, hide_fleet, review
from sobremesa.games.flota.coach.advice import play_out
from sobremesa.games.flota.coach.berths import HULL, fleet_of, layout_of
from sobremesa.games.flota.coach.counting import Census
from sobremesa.games.flota.coach.levels import (
    density,
    generator,
    hunt_and_target,
    shooter_of,
    shots_needed,
)
from sobremesa.games.flota.fleet import Fleet
from sobremesa.games.flota.placing import random_fleet
from tests.games.flota.coach.test_odds import answers

FLEET = Fleet.parse(
    [
        "6AH5",
        "4JV4",
        "1FV4",
        "6GV3",
        "10EH3",
        "9JV2",
        "3CV2",
        "1AH2",
        "9AH1",
        "8DH1",
        "3HH1",
        "3AH1",
    ]
)
FIVE_SINGLES = Fleet((*FLEET, *Fleet.parse(["1JH1"])))


def play(fleet, choose):
    cells = []
    while not set(cells) >= set(fleet.ship_at):
        cell = Cell.parse(choose(answers(fleet, cells)))
        assert cell not in cells
        cells.append(cell)
    return answers(fleet, cells)


def test_advice_is_plain_data_and_always_the_same():
    shots = [("1C", "TOCADO"), ("1D", "AGUA")]
    advice = advise(shots)
    assert advice == advise([[" 1c", "TOCADO"], ["1d", "AGUA"], ["1D", "AGUA"]])
    assert advice == pickle.loads(pickle.dumps(advice))
    assert json.loads(json.dumps(asdict(advice)))["cell"] == advice.cell
    assert {type(odds) for row in advice.odds for odds in row} == {float}


def test_a_certain_hit_comes_first():
    assert advise([("1A", "TOCADO"), ("1B", "AGUA")]).cell == "2A"


@pytest.mark.parametrize(
    ("shots", "reason"),
    [
        ([("C7", "AGUA")], "row_first"),
        ([("11A", "AGUA")], "cell_off_board"),
        ([("1A", "SPLASH")], "not a valid Answer"),
        ([("1A",)], "a cell and its answer"),
        (["1A"], "a cell and its answer"),
        ([(7, "AGUA")], "a cell and its answer"),
        ([None], "a cell and its answer"),
        ([("1A", "AGUA"), ("1A", "TOCADO")], "answered both"),
        ([("1A", "TOCADO"), ("2B", "TOCADO")], "no fleet fits|cannot cover"),
        ([("1A", "TOCADO"), ("2B", "HUNDIDO")], "do not make one ship"),
        ([("1A", "HUNDIDO"), ("1B", "TOCADO")], "already sunk"),
        ([("1A", "HUNDIDO"), ("1B", "HUNDIDO")], "already sunk"),
        ([("1A", "TOCADO"), ("1B", "AGUA"), ("2A", "AGUA")], "no fleet fits|cannot cover"),
        ([(f"1{column}", "TOCADO") for column in "ABCDE"], "no fleet fits|cannot cover"),
        ([(f"1{column}", "HUNDIDO") for column in "ACEGI"], "too many ships of length 1"),
        ([(f"{r}{c}", "TOCADO") for r in (1, 3) for c in "ABCD"], "no fleet fits|cannot cover"),
        ([(str(c), "AGUA") for c in CELLS if (c.row + c.column) % 5 == 0], "no fleet fits"),
        ([(str(cell), "AGUA") for cell in CELLS], "no fleet fits"),
    ],
)
def test_bad_histories_are_refused_with_the_reason(shots, reason):
    with pytest.raises(ValueError, match=reason):
        advise(shots)


@pytest.mark.parametrize("lengths", [(), (6,), (0, 1), (1,) * 26, (5,) * 1000])
def test_fleets_that_cannot_exist_are_refused(lengths):
    with pytest.raises(ValueError, match=r"fleet|ships"):
        advise([], lengths=lengths)


def test_odd_histories_that_fit_are_never_refused():
    chance = Random(1)
    for _ in range(25):
        fleet = random_fleet(chance)
        cells = chance.sample(sorted(fleet.ship_at), chance.randint(2, 16))
        advice = advise(answers(fleet, cells))
        assert all(advice.odds[cell.row][cell.column] > 0 for cell in fleet.ship_at)
        assert Cell.parse(advice.cell) not in cells


def test_once_everything_is_sunk_the_advice_is_the_first_cell_left():
    shots = answers(FLEET, FLEET.ship_at)
    advice = advise(shots)
    assert (advice.cell, advice.layouts) == ("1C", 1)
    assert np.ravel(advice.odds).tolist() == [cell in FLEET.ship_at for cell in CELLS]
    assert {choose_shot(level, shots, Random(1)) for level in LEVELS} == {"1C"}
    assert advise(answers(FLEET, CELLS)).cell == "1A"


@pytest.mark.parametrize("fleet", [FLEET, FIVE_SINGLES, Fleet.parse(["5CH2"])])
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_sinks_a_fleet_without_shooting_beside_a_wreck(level, fleet):
    chance = Random(1)
    shots = play(fleet, lambda shots: choose_shot(level, shots, chance, lengths=fleet.lengths))
    shown = set()
    for text, answer in shots:
        assert Cell.parse(text) not in shown
        if answer == "HUNDIDO":
            shown |= fleet.ship_at[Cell.parse(text)].surroundings


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_always_opens_alike(level):
    assert len({choose_shot(level, [], Random(seed)) for seed in range(20)}) >= 4


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_shoots_when_no_room_is_left_for_the_ships(level):
    with pytest.raises(ValueError, match="no fleet fits"):
        choose_shot(level, [(str(cell), "AGUA") for cell in CELLS], Random(1))


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="easy, normal, hard"):
        choose_shot("expert", [], Random(1))
    with pytest.raises(ValueError, match="easy, normal, hard"):
        hide_fleet("expert", Random(1))


def test_the_levels_are_in_order_of_strength():
    chance, luck = Random(1), np.random.default_rng(1)
    fleets = [random_fleet(chance) for _ in range(100)]
    layouts = np.array([layout_of(fleet) for fleet in fleets])
    easy, normal = (shots_needed(s, layouts.repeat(3, 0), luck) for s in (hunt_and_target, density))
    hard = np.array([len(play(fleet, lambda shots: advise(shots).cell)) for fleet in fleets[:6]])
    assert easy.mean() > normal.mean() + 0.5
    assert normal[: 3 * len(hard)].mean() > hard.mean() + 2


def test_the_hard_level_hides_its_fleet_and_has_no_favourite_place():
    fleets = {hide_fleet("hard", Random(seed)) for seed in range(40)}
    layouts = np.array([layout_of(fleet) for fleet in fleets])
    assert len(fleets) == 40
    assert all(fleet.regulation for fleet in fleets)
    assert HULL[layouts].sum(axis=1).mean(axis=0).max() <= 0.8
    assert shots_needed(density, layouts, np.random.default_rng(1)).mean() >= 58
    assert np.mean([len(play_out(fleet_of(layout))) for layout in layouts[:6]]) >= 52


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_other_levels_place_at_random(level):
    assert hide_fleet(level, Random(1)) == random_fleet(Random(1))


def test_a_review_shows_each_shot_beside_what_was_known_before_it():
    shots = answers(FLEET, map(Cell.parse, ["3A", "4B", "6C", "7D", "6D", "5C", "1J"]))
    reviewed = review(shots, FLEET, Random(1))
    assert [(step.cell, step.result) for step in reviewed.steps] == shots
    assert [step.cell for step in reviewed.steps if step.wasted] == ["4B", "7D", "5C"]
    for fired, step in enumerate(reviewed.steps):
        advice = advise(shots[:fired])
        assert (step.odds, step.coach_cell) == (advice.odds, advice.cell)
        assert step.exact == (advice.layouts is not None)
    assert tuple(reviewed.levels) == LEVELS
    assert all(29 <= total <= 100 for total in reviewed.levels.values())
    assert pickle.loads(pickle.dumps(reviewed)) == reviewed
    assert json.loads(json.dumps(asdict(reviewed)))["levels"] == reviewed.levels


@pytest.mark.parametrize("fleet", [FLEET, Fleet.parse(["1AH5", "3AV3", "5CH2", "9JH1"])])
def test_a_whole_review_says_what_the_hints_say_from_very_few_counts(fleet, monkeypatch):
    shots = answers(fleet, Random(3).sample(CELLS, len(CELLS)))
    counts, count = [], Census.__init__
    monkeypatch.setattr(Census, "__init__", lambda *given: counts.append(1) or count(*given))
    reviewed = review(shots, fleet, Random(1))
    assert len(counts) <= 4
    for fired, step in enumerate(reviewed.steps):
        advice = advise(shots[:fired], lengths=fleet.lengths)
        assert (step.odds, step.coach_cell) == (advice.odds, advice.cell)
        assert step.exact == (advice.layouts is not None)
    layouts, luck = layout_of(fleet)[None], generator(Random(1))
    for level in LEVELS:
        assert reviewed.levels[level] == shots_needed(shooter_of(level), layouts, luck)[0]


def test_a_review_calls_wasted_the_shots_where_no_ship_left_could_fit():
    fleet = Fleet.parse(["5CH2"])
    shots = answers(fleet, map(Cell.parse, ["1B", "2A", "1A", "5C", "5D"]))
    assert [step.cell for step in review(shots, fleet, Random(1)).steps if step.wasted] == ["1A"]


def test_a_review_refuses_answers_that_are_not_the_fleets():
    with pytest.raises(ValueError, match="does not answer AGUA at 1A"):
        review([("1A", "AGUA")], FLEET, Random(1))
