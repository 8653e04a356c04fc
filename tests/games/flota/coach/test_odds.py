"""Counting equals brute force, and sampling agrees with counting."""

import json
import math
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import numpy as np
import pytest

from sobremesa.games.flota.board import CELLS, Cell, Ship
from sobremesa.games.flota.coach import advise
from sobremesa.games.flota.coach.berths import HULL, fleet_of
from sobremesa.games.flota.coach.counting import Census
from sobremesa.games.flota.coach.position import Position
from sobremesa.games.flota.coach.sampling import sample
from sobremesa.games.flota.fleet import REGULATION, Fleet
from sobremesa.games.flota.placing import random_fleet
from sobremesa.refusals import Illegal

COUNTS = json.loads((Path(__file__).parents[1] / "data/empty_board_counts.json").read_text())


def answers(ships, cells):
    ship_at = {cell: ship for ship in ships for cell in ship.cells}
    fired, shots = set(), []
    for cell in cells:
        fired.add(cell)
        if cell not in ship_at:
            shots.append((str(cell), "AGUA"))
        else:
            shots.append((str(cell), "HUNDIDO" if fired >= set(ship_at[cell].cells) else "TOCADO"))
    return shots


def small_board(top, left, rows, columns):
    """The cells of a rectangle, and the misses that rule out the rest of the board."""
    inside = [Cell(top + row, left + col) for row, col in product(range(rows), range(columns))]
    return inside, [(str(cell), "AGUA") for cell in CELLS if cell not in inside]


def every_layout(free, lengths):
    if not lengths:
        return {frozenset()}
    ships = {
        Ship(bow, lengths[0], vertical)
        for bow, vertical in product(free, (False, True))
        if (bow.row if vertical else bow.column) + lengths[0] <= 10
    }
    return {
        rest | {ship}
        for ship in ships
        if free >= set(ship.cells)
        for rest in every_layout(free - set(ship.cells) - ship.surroundings, lengths[1:])
    }


def assert_counts(shots, lengths, fitting):
    advice = advise(shots, lengths=lengths)
    covered = Counter(cell for layout in fitting for ship in layout for cell in ship.cells)
    assert advice.layouts == len(fitting)
    assert np.ravel(advice.odds).tolist() == [covered[cell] / len(fitting) for cell in CELLS]


@pytest.mark.parametrize(
    ("rectangle", "lengths"),
    [
        ((0, 0, 4, 4), (2, 1, 1)),
        ((5, 5, 5, 5), (5, 3, 2)),
        ((3, 2, 5, 4), (3, 2, 2, 1)),
        ((0, 0, 2, 10), (4, 2, 1)),
        ((0, 7, 10, 3), (5, 4, 4)),
    ],
)
def test_counting_equals_brute_force_throughout_a_game(rectangle, lengths):
    inside, border = small_board(*rectangle)
    layouts = sorted(every_layout(set(inside), lengths), key=lambda ships: sorted(map(str, ships)))
    chance = Random(1)
    for _ in range(2):
        truth, cells, fitting = chance.choice(layouts), chance.sample(inside, len(inside)), layouts
        for fired in range(len(cells) + 1):
            shots = answers(truth, cells[:fired])
            fitting = [layout for layout in fitting if answers(layout, cells[:fired]) == shots]
            assert_counts(border + shots, lengths, fitting)


def test_made_up_answers_are_refused_exactly_when_nothing_fits():
    lengths, (inside, border) = (3, 2, 1), small_board(6, 0, 4, 4)
    layouts, chance, outcomes = every_layout(set(inside), lengths), Random(2), Counter()
    for _ in range(120):
        cells = chance.sample(inside, chance.randint(2, 6))
        shots = [(str(c), chance.choice(["AGUA", "TOCADO", "TOCADO", "HUNDIDO"])) for c in cells]
        fitting = [layout for layout in layouts if answers(layout, cells) == shots]
        outcomes[bool(fitting)] += 1
        if fitting:
            assert_counts(border + shots, lengths, fitting)
        else:
            with pytest.raises(ValueError, match=r"fleet|ship"):
                advise(border + shots, lengths=lengths)
    assert min(outcomes[True], outcomes[False]) >= 20


def test_the_empty_board_has_the_known_counts():
    advice = advise([])
    assert advice.layouts == COUNTS["total"] == 4_000_879_272_714_640
    assert np.array_equal(advice.odds, np.divide(COUNTS["cells"], COUNTS["total"]))


def test_drawing_from_a_census_is_even():
    lengths, (inside, border) = (3, 2, 1), small_board(0, 0, 3, 4)
    layouts = every_layout(set(inside), lengths)
    census = Census.take(Position.after(border, lengths), math.inf)
    rows, times = np.unique(
        census.draw(1000 * len(layouts), np.random.default_rng(1)), axis=0, return_counts=True
    )
    assert {frozenset(fleet_of(row)) for row in rows} == layouts
    assert times == pytest.approx(1000, abs=130)


def test_a_census_declines_what_is_over_its_limit():
    assert Census.take(Position.after([], REGULATION), limit=1_000_000) is None


@pytest.mark.parametrize("wounded", [0, 1, 3, 8])
def test_sampling_agrees_with_counting(wounded):
    chance = Random(wounded)
    fleet = random_fleet(chance)
    water = chance.sample([cell for cell in CELLS if cell not in fleet.ship_at], 30 - 3 * wounded)
    hits = [chance.choice(ship.cells) for ship in fleet.ships[:wounded]]
    position = Position.after(answers(fleet, water + hits), REGULATION)
    census, drawn = (
        Census.take(position, math.inf),
        sample(position, 20_000, np.random.default_rng(1)),
    )
    assert drawn.weights.mean() == pytest.approx(census.total, rel=0.06)
    estimate = drawn.by_berth() / drawn.weights.sum()
    assert estimate @ HULL == pytest.approx(census.by_berth() / census.total @ HULL, abs=0.03)


def test_an_opening_is_estimated_and_says_so():
    advice = advise([("1C", "TOCADO"), ("1D", "AGUA")])
    assert advice.layouts is None
    assert np.sum(advice.odds) == pytest.approx(sum(REGULATION))
    assert advice.odds[0][1] + advice.odds[1][2] == pytest.approx(1)
    assert advice.odds[0][2:4] == (1, 0)


def test_the_fullest_board_is_counted():
    advice = advise([("2B", "AGUA")], lengths=(1,) * 25)
    assert 0 < advice.layouts < advise([], lengths=(1,) * 25).layouts == 32_572_756


def test_a_count_too_large_for_a_float_is_not_called_exact(monkeypatch):
    monkeypatch.setattr("sobremesa.games.flota.coach.odds._OPENING_TABLE", math.inf)
    assert advise([], lengths=(2,) * 4 + (1,) * 4).layouts < 2**53
    assert advise([], lengths=(2,) * 5 + (1,) * 8).layouts is None


def test_a_hit_left_over_when_every_ship_is_sunk_fits_nothing():
    with pytest.raises(ValueError, match="no fleet fits"):
        advise([("1A", "HUNDIDO"), ("5E", "TOCADO")], lengths=(1,))


def test_a_fleet_packed_too_tightly_is_beyond_the_coach():
    packed = Fleet.parse(
        f"{row}{ship}"
        for row, ships in {
            1: "AH5 GH4",
            3: "AH5 GH4",
            5: "AH3 EH3 IH2",
            7: "AH2 DH2 GH2 JH1",
            9: "AH1 CH1 EH1 GH4",
        }.items()
        for ship in ships.split()
    )
    with pytest.raises(Illegal) as refusal:
        advise([], lengths=(*packed.lengths, 1, 1))
    assert refusal.value.code == "coach_cannot"
