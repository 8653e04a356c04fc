"""The network that the trainer learns is the one that the coach runs."""

import numpy as np

from sobremesa.games.flota.coach.aim import Shortlist
from tools.flota_network import Learner


def test_a_learned_correction_carries_over_to_the_shortlist():
    chance = np.random.default_rng(1)
    inputs = chance.normal([50, 0], [10, 0.1], (400, 2)).astype(np.float32)
    wanted = np.abs(inputs[:, 0] - 50) / 10 - 5 * inputs[:, 1]
    learner = Learner(inputs, [16, 8, 1], chance)
    for _ in range(800):
        learner.learn(wanted[:, None] - learner.answer(inputs), rate=0.01)

    worthwhile = np.arange(400) > 0
    shortlist = Shortlist(np.arange(400)[None], worthwhile[None], np.ones((1, 400)), inputs[None])
    merits = shortlist.merits(learner.layers())[0]
    assert merits[0] == -np.inf
    assert np.abs(merits - 1 - wanted)[1:].mean() < 0.05 * wanted.std()
