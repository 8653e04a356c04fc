"""The coach plays alike on every processor, so that friends' laptops agree on a day's par."""

import os
import subprocess
import sys

import numpy as np

GAMES = """
from random import Random
from sobremesa.games.flota.coach.advice import play_out
from sobremesa.games.flota.placing import random_fleet
for seed in range(6):
    print(play_out(random_fleet(Random(seed))))
"""


def games(**environment):
    command = [sys.executable, "-c", GAMES]
    environment = os.environ | environment | {"OPENBLAS_NUM_THREADS": "1"}
    return subprocess.check_output(command, env=environment, text=True).splitlines()


def test_an_old_processors_rounding_changes_no_shot():
    newer = " ".join(np.show_config(mode="dicts")["SIMD Extensions"].get("found", []))
    here = games()
    assert len(here) == 6
    assert games(OPENBLAS_CORETYPE="Nehalem", NPY_DISABLE_CPU_FEATURES=newer) == here
