"""Every reason is true of its position, and a review's verdicts, skill and luck follow the play."""

import math
from dataclasses import asdict
from functools import cache
from random import Random

import numpy as np
import pytest

from sobremesa.engine.verdicts import Verdict
from sobremesa.games.flota.board import CELLS, Cell
from sobremesa.games.flota.coach import advise, choose_shot, review
from sobremesa.games.flota.coach.advice import play_out
from sobremesa.games.flota.coach.berths import SHIPS
from sobremesa.games.flota.coach.counting import Census
from sobremesa.games.flota.coach.position import Position
from sobremesa.games.flota.coach.reasons import Ground
from sobremesa.games.flota.fleet import REGULATION, Fleet
from sobremesa.games.flota.terminal.boards import per_cent
from sobremesa.games.flota.terminal.reasons import story
from sobremesa.games.flota.words import GROUNDS
from tests.games.flota.coach.test_advice import FLEET, play
from tests.games.flota.coach.test_odds import answers

COUNTABLE = 12  # From this shot on, a full count is cheap even where the coach only estimates.
SCATTERED, DENSITY = 2, 8  # Seeds. Between them, the games below meet every ground.
MANY_WOUNDS = "10E 6J 10F 1F 6D 10H 4D 1E 1A 2I 9E 8F 7A 5H 5A 10I 10D"


class Truth:
    """A position's facts, worked out ship by ship from a full count."""

    def __init__(self, shots):
        census = Census.take(Position.after(shots, REGULATION), math.inf)
        counts = zip(SHIPS, census.by_berth(), strict=True)
        self.ships = {ship: count / census.total for ship, count in counts if count}
        self.fired = {Cell.parse(cell) for cell, _answer in shots}
        self.hits = self.fired & set(FLEET.ship_at)
        self.sunk = [ship for ship in FLEET if self.fired.issuperset(ship.cells)]
        self.wounds = self.hits.difference(*(ship.cells for ship in self.sunk))

    def chance(self, cell, such=lambda _ship: True):
        return sum(odds for ship, odds in self.ships.items() if cell in ship.cells and such(ship))

    def single(self, cell):
        return self.chance(cell, lambda ship: ship.length == 1)

    def sinks(self, cell):
        return self.chance(cell, lambda ship: set(ship.cells) - self.fired == {cell})

    def long(self, cell):
        return self.chance(cell, lambda ship: ship.length > 2 and self.fired.isdisjoint(ship.cells))

    def cleared(self, cell):
        undecided = {part for ship in self.ships for part in ship.cells} - self.fired
        here = [ship for ship in self.ships if cell in ship.cells]
        cleared = [len(undecided & ship.surroundings) for ship in here]
        return np.average(cleared, weights=[self.ships[ship] for ship in here])

    def around(self, cell):
        beside = sum(odds for ship, odds in self.ships.items() if cell in ship.surroundings)
        return beside / (1 - self.chance(cell))

    def entropy(self, cell):
        hit, sinks = self.chance(cell), self.sinks(cell)
        return -sum(p * math.log(p) for p in (1 - hit, hit - sinks, sinks) if p > 1e-12)

    def has_room(self, cell):
        closed = (self.fired - self.wounds).union(*(ship.surroundings for ship in self.sunk))
        lengths = {ship.length for ship in FLEET if ship not in self.sunk}
        return any(
            ship.length in lengths and closed.isdisjoint(ship.cells)
            for ship in SHIPS
            if cell in ship.cells and self.wounds.isdisjoint(ship.surroundings)
        )

    def bears_out(self, ground, own, other):
        water, behind = self.chance(other) == 0, self.chance(other) - self.chance(own)
        wounded = {cell: self.wounds.intersection(cell.neighbours) for cell in (own, other)}
        return {
            "certain": lambda: self.chance(own) == pytest.approx(1) != self.chance(other),
            "likelier": lambda: behind < 0,
            "can_wait": lambda: wounded[other] and not wounded[own] and 0 < self.chance(other) < 1,
            "single": lambda: self.single(own) > self.single(other),
            "sinks": lambda: self.sinks(own) > self.sinks(other),
            "crowded": lambda: self.around(other) > self.around(own),
            "long_ships": lambda: 2 * (self.long(other) - self.long(own)) > behind > 0,
            "clears": lambda: self.cleared(own) > self.cleared(other),
            "tells": lambda: self.entropy(own) > self.entropy(other),
            "long_run": lambda: not water and behind > -0.02,
            "beside_wreck": lambda: water and any(other in ship.surroundings for ship in self.sunk),
            "corner_of_hit": lambda: (
                water
                and any(c.row != other.row and c.column != other.column for c in wounded[other])
            ),
            "no_room": lambda: water and not self.has_room(other),
            "no_fleet": lambda: water and self.has_room(other),
        }[ground]()


@cache
def reviewed(player):
    """Review a program's game, or with a number, one of shots scattered by that seed."""
    if player == "coach":
        shots = play_out(FLEET)
    elif player == "density":
        chance = Random(DENSITY)
        shots = play(FLEET, lambda shots: choose_shot("normal", shots, chance))
    else:
        cells = Random(player).sample(CELLS, len(CELLS))
        shots = answers(FLEET, cells[: 1 + max(map(cells.index, FLEET.ship_at))])
    return review(shots, FLEET, Random(1))


def reviewed_cells(text, fleet=FLEET):
    return review(answers(fleet, map(Cell.parse, text.split())), fleet, Random(1))


def test_every_reason_is_true_of_its_position():
    met = set()
    games = [reviewed(player) for player in ("coach", "density", SCATTERED)]
    for found in (*games, reviewed_cells(MANY_WOUNDS)):
        shots = [(step.cell, step.result) for step in found.steps]
        for fired, step in enumerate(found.steps):
            if fired < COUNTABLE or not (step.reason or step.flaw):
                continue
            truth, own = Truth(shots[:fired]), Cell.parse(step.coach_cell)
            for reason in filter(None, (step.reason, step.flaw)):
                other = Cell.parse(reason.other)
                assert truth.bears_out(reason.ground, own, other), (fired, reason)
                if reason.chances:
                    counted = [getattr(truth, reason.ground)(cell) for cell in (own, other)]
                    assert reason.chances == pytest.approx(
                        counted, abs=0.01 if step.exact else 0.03
                    )
                    assert reason.chances[0] > reason.chances[1]
                met.add(reason.ground)
    assert met == set(Ground) == set(GROUNDS)


@pytest.mark.parametrize("player", ["coach", SCATTERED])
def test_the_coach_gives_a_reason_exactly_when_the_map_shows_a_likelier_cell(player):
    steps = reviewed(player).steps
    for fired, step in enumerate(steps):
        shown = {str(cell): per_cent(step.odds[cell.row][cell.column]) for cell in CELLS}
        highest = max(shown[cell] for cell in shown.keys() - {past.cell for past in steps[:fired]})
        assert bool(step.reason) == (shown[step.coach_cell] < highest)
        if step.reason:
            assert shown[step.reason.other] == highest
            assert step.reason.other in " ".join(story(asdict(step)))
        assert bool(step.flaw) == (step.verdict != Verdict.BEST)
        assert step.wasted == (step.verdict == Verdict.WASTED) == (shown[step.cell] == 0)


def test_the_likeliest_is_advised_where_the_coach_cannot_tell_it_from_the_best(monkeypatch):
    assert (advise([]).cell, advise([]).reason.other) == ("1A", "1C")
    monkeypatch.setattr("sobremesa.games.flota.coach.aim.OWN_ERROR", 0.1)
    advice = advise([])
    cell = Cell.parse(advice.cell)
    assert (advice.odds[cell.row][cell.column], advice.reason) == (np.max(advice.odds), None)


@pytest.mark.parametrize(
    ("shots", "ships", "water"),
    [
        ("1A 1B:AGUA", "2A", "2B 3B"),
        ("5A 5B 5C", "5D", "4E 6E"),  # Three in a row have not sunk it.
        ("1A 1B 1C 1D 10A 10B 10C", "1E 10D", "1F 2F 9E 10E"),  # There is only one ship of 5.
    ],
)
def test_estimated_odds_are_certain_where_the_answers_prove_it(shots, ships, water):
    advice = advise([(*shot.split(":"), "TOCADO")[:2] for shot in shots.split()])
    odds = dict(zip(map(str, CELLS), np.ravel(advice.odds), strict=True))
    assert advice.layouts is None
    assert {odds[cell] for cell in ships.split()} == {1}
    assert {odds[cell] for cell in water.split()} == {0}
    assert 0 < odds["7H"] < 1


def test_an_estimate_calls_certain_only_what_a_full_count_does():
    estimated = 0
    for seed in range(6):
        chance = Random(seed)
        cells = [*chance.sample(sorted(FLEET.ship_at), 6), *chance.sample(CELLS, 2)]
        shots = answers(FLEET, dict.fromkeys(cells))
        advice, truth = advise(shots), Truth(shots)
        estimated += advice.layouts is None
        for cell in set(CELLS) - truth.fired:
            odds, counted = advice.odds[cell.row][cell.column], truth.chance(cell)
            assert (odds == 0, odds == 1) == (counted == 0, counted > 1 - 1e-12)
    assert estimated >= 3


def test_the_coach_scores_full_marks_and_random_play_under_half():
    coach, scattered = reviewed("coach"), reviewed(SCATTERED)
    assert (coach.skill, coach.key_shots) == (100, ())
    assert {step.verdict for step in coach.steps} == {Verdict.BEST}
    assert scattered.skill < 50
    assert {step.verdict for step in scattered.steps} == set(Verdict)


def test_the_answers_change_the_luck_and_not_the_skill():
    hit, missed = (reviewed_cells("5E", Fleet.parse([ship])) for ship in ("5EH2", "1AH2"))
    assert (hit.skill, hit.luck.expected) == (missed.skill, missed.luck.expected)
    assert (hit.luck.misses, missed.luck.misses) == (0, 1)
    assert hit.luck.kind == missed.luck.kind == "usual"
    pair = Fleet.parse(["1AH1", "10JH1"])
    assert reviewed_cells("1A 10J", pair).luck.kind == "good"
    assert reviewed_cells(" ".join(map(str, CELLS)), pair).luck.kind == "bad"


def test_the_key_shots_are_the_worst_and_teach_different_things():
    found = reviewed_cells("3A 4B 4A 2A 6C 7D 9I")
    told = [(found.steps[n - 1].cell, found.steps[n - 1].flaw.ground) for n in found.key_shots]
    assert told == [("4B", "beside_wreck"), ("7D", "corner_of_hit"), ("9I", "likelier")]
    assert reviewed_cells("3A 4B 4A").key_shots == (2, 3, 1)
