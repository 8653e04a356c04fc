"""Records of Hundir la Flota: a true one holds, and one that was tampered with does not."""

import json

import pytest

from sobremesa.refusals import Refusal
from sobremesa.tables.records import FORMAT, verify
from tests.games.flota.fleets import ANA, FIVE_SINGLES, LUIS, ship_cells
from tests.games.flota.match import Match


def check(record, fingerprint=None):
    return verify(json.dumps({"format": FORMAT, "game": "flota", **record}).encode(), fingerprint)


@pytest.fixture
def duel():
    match = Match.begun()
    match.shoot(1, "1J", "1A")
    match.shoot(2, *ship_cells(ANA))
    return match


def test_a_record_holds_with_the_fingerprints_seen_before_the_first_shot(duel):
    for fingerprint in Match.begun().view(None)["fingerprints"]:
        assert check(duel.record(), fingerprint)["winner"] == 2
    with pytest.raises(Refusal, match="record_other_fingerprint"):
        check(duel.record(), Match(seed=1).view(None)["fingerprints"][0])


def test_a_surrendered_game_with_an_irregular_fleet_holds():
    match = Match(fleet=FIVE_SINGLES)
    match.shoot(1, "9C")
    match.move(1, "surrender")
    assert check(match.record())["fleets"][0]["ships"] == FIVE_SINGLES


TAMPERINGS = {
    "an answer": (lambda r: r["shots"][0].update(result="HUNDIDO"), "record_differs"),
    "the winner": (lambda r: r.update(winner=1), "record_differs"),
    "a ship": (
        lambda r: r["fleets"][1].update(ships=[*LUIS[:-1], "10AH1"]),
        "record_fingerprint_differs",
    ),
    "a salt": (lambda r: r["fleets"][0].update(salt="0" * 32), "record_fingerprint_differs"),
    "a ship less": (lambda r: r["fleets"][1]["ships"].pop(), "fleet_incomplete"),
    "a fleet less": (lambda r: r["fleets"].pop(), "fleets_not_placed"),
    "a fleet twice": (lambda r: r["fleets"].append(r["fleets"][0]), "record_differs"),
    "a miss less": (lambda r: r["shots"].pop(1), "not_your_turn"),
    "the last shot less": (lambda r: r["shots"].pop(), "no_record"),
    "a shot twice": (lambda r: r["shots"].insert(0, r["shots"][0]), "already_shot"),
    "a shot after the end": (lambda r: r["shots"].append({"player": 2, "cell": "2A"}), "game_over"),
    "a surrender": (lambda r: r.update(surrendered=2), "game_over"),
    "the mode": (lambda r: r.update(mode="solo"), "nothing_to_place"),
}


@pytest.mark.parametrize(("tamper", "code"), TAMPERINGS.values(), ids=TAMPERINGS)
def test_tampering_is_found(duel, tamper, code):
    record = duel.record()
    tamper(record)
    with pytest.raises(Refusal) as refused:
        check(record)
    assert refused.value.code == code
