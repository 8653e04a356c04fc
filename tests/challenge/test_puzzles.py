"""What a date gives. The values here are for good: friends compare them across releases."""

import hashlib
import subprocess
import sys
from datetime import date, timedelta

import pytest

from sobremesa.games.flota.rules.battle import regulation_fleet
from sobremesa.games.flota.rules.daily import fleet_of
from sobremesa.games.picas.rules.daily import secret_of

GOLDEN = {
    "1999-12-31": ("5268", "1EV5 3JV4 8EH4 1AH3 10GH3 1GV2 6AH2 10CH2 3CH1 4HH1 8BH1 10AH1"),
    "2026-01-01": ("1532", "10EH5 5BV4 8GH4 4DV3 4FH3 1CV2 1FH2 10AH2 1IH1 3AH1 3JH1 8EH1"),
    "2028-02-29": ("8271", "1DH5 1AV4 6FV4 3FH3 5HV3 4JV2 6DV2 9AH2 1JH1 3CH1 9DH1 10JH1"),
    "2100-07-04": ("1049", "1AV5 3DV4 8AH4 1CH3 5HH3 1GV2 3IH2 7IH2 5FH1 10AH1 10DH1 10FH1"),
}
DECADE = [str(date(2027, 1, 1) + timedelta(days)) for days in range(3653)]


@pytest.mark.parametrize("day", GOLDEN)
def test_a_date_gives_the_same_secret_and_fleet_for_good(day):
    assert (secret_of(day), " ".join(fleet_of(day).notation)) == GOLDEN[day]


def test_ten_years_of_secrets_are_pinned():
    digest = hashlib.sha256(" ".join(map(secret_of, DECADE)).encode()).hexdigest()
    assert digest == "2f7d9fb676bae7501c51706ab4ad94879912b0cce2aff47884f07322ca356238"


def test_each_day_has_another_regulation_fleet():
    fleets = [fleet_of(day) for day in DECADE[:7]]
    assert len({fleet.notation for fleet in fleets}) == len(fleets)
    for fleet in fleets:
        assert regulation_fleet(fleet.notation).notation == fleet.notation


def test_the_puzzles_need_neither_random_nor_numpy_nor_a_coach():
    program = """
import random, sys
from sobremesa.games.flota.rules.daily import fleet_of
from sobremesa.games.picas.rules.daily import secret_of
random.Random.random = random.Random.getrandbits = random.random = None
print(secret_of("2026-01-01"), *fleet_of("2026-01-01").notation)
assert not [name for name in sys.modules if name == "numpy" or name.endswith(".coach")]
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.strip() == " ".join(GOLDEN["2026-01-01"])
