"""Random fleets are drawn evenly, and a half-placed fleet is finished whenever it can be."""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random, SystemRandom

import pytest

from sobremesa.games.flota.board import CELLS, Cell, Ship
from sobremesa.games.flota.fleet import Fleet
from sobremesa.games.flota.placing import can_complete, complete_fleet, random_fleet
from sobremesa.refusals import Malformed

COUNTS = json.loads((Path(__file__).parent / "data/empty_board_counts.json").read_text())


def places_for(length, fleet):
    taken = {cell for ship in fleet for cell in (*ship.cells, *ship.surroundings)}
    ships = {
        Ship(bow, length, vertical)
        for bow in set(CELLS) - taken
        for vertical in (False, True)
        if (bow.row if vertical else bow.column) + length <= 10
    }
    return sorted((ship for ship in ships if taken.isdisjoint(ship.cells)), key=str)


def fits_by_trial(fleet):
    return not fleet.lacking or any(
        fits_by_trial(fleet.with_ship(ship)) for ship in places_for(fleet.lacking[0], fleet)
    )


@pytest.mark.parametrize("chance", [Random(1), SystemRandom()])
def test_a_random_fleet_is_a_regulation_fleet(chance):
    assert random_fleet(chance).regulation


def test_the_same_seed_gives_the_same_fleet():
    assert random_fleet(Random(1)) == random_fleet(Random(1)) != random_fleet(Random(2))


def test_cells_are_covered_as_often_as_the_exact_counts_say():
    # Cells that the board's symmetries exchange are pooled. Ship by ship is off by 13 points.
    def kind(cell):
        return Cell(*sorted(min(line, 9 - line) for line in (cell.row, cell.column)))

    chance, fleets = Random(2), 300
    seen = Counter(kind(cell) for _ in range(fleets) for cell in random_fleet(chance).ship_at)
    for cell, alike in Counter(map(kind, CELLS)).items():
        exact = COUNTS["cells"][cell.row][cell.column] / COUNTS["total"]
        error = (exact * (1 - exact) / (fleets * alike)) ** 0.5
        assert seen[cell] / (fleets * alike) == pytest.approx(exact, abs=3.5 * error)


def test_completing_keeps_the_ships_placed():
    placed = Fleet.parse(["5EH1", "1AH5", "9CV2"])
    fleets = {complete_fleet(placed, Random(seed)) for seed in range(5)}
    assert len(fleets) == 5
    assert all(fleet.regulation and set(placed) < set(fleet) for fleet in fleets)


def test_a_whole_fleet_is_already_complete():
    fleet = random_fleet(Random(3))
    assert can_complete(fleet)
    assert complete_fleet(fleet, Random(3)) == fleet


def test_the_rest_cannot_fit_when_no_room_is_left_for_the_longest():
    placed = Fleet.parse(["2EH1", "5BH1", "6IH1", "9FH1", "5EV2", "2HV2", "8CV2", "2AH3", "9HH3"])
    assert not places_for(5, placed)
    assert not can_complete(placed)
    with pytest.raises(Malformed) as refusal:
        complete_fleet(placed, Random(1))
    assert refusal.value.code == "rest_cannot_fit"


def test_can_complete_agrees_with_trying_everything():
    chance, verdicts = Random(4), Counter()
    for _ in range(60):
        fleet = Fleet()
        for length in (1, 1, 1, 1, 2, 2, 2, 3, 3):
            fleet = fleet.with_ship(chance.choice(places_for(length, fleet)))
        verdict = can_complete(fleet)
        assert verdict == fits_by_trial(fleet), fleet.notation
        verdicts[verdict] += 1
    assert min(verdicts[True], verdicts[False]) >= 10


def test_placing_does_not_load_numpy():
    program = "import sys, sobremesa.games.flota.placing; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
