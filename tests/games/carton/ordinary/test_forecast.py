"""The forecast of ordinary bingo, beside figures that were worked out apart from it."""

import pytest

from sobremesa.engine.rules import HOST
from sobremesa.games.carton.coach import forecast
from sobremesa.games.carton.rules import RULES
from sobremesa.games.carton.variant import VARIANTS, Prize
from tests.games.carton.play import Hall

KNOWN = {  # By cards in play: the mean balls, and the share of ties.
    ("75", "line"): {1: (41.369, 0), 100: (16.19, 0.16), 600: (11.72, 0.28)},
    ("75", "full"): {1: (72.960, 0), 100: (63.42, 0.20), 600: (59.86, 0.21)},
    ("90", "line"): {1: (64.631, 0), 102: (28.15, 0.08), 600: (20.68, 0.12)},
    ("90", "two_lines"): {1: (77.557, 0), 102: (50.98, 0.09), 600: (43.55, 0.11)},
    ("90", "full"): {1: (85.313, 0), 102: (66.39, 0.11), 600: (59.95, 0.13)},
}


@pytest.mark.parametrize(
    ("variant", "prize", "cards"), [(*game, cards) for game in KNOWN for cards in KNOWN[game]]
)
def test_it_agrees_with_the_known_figures(variant, prize, cards):
    (found,) = forecast(VARIANTS[variant], (Prize(prize),), cards)
    balls, tie = KNOWN[variant, prize][cards]
    assert found.balls == pytest.approx(balls, abs=0.2)
    assert found.tie == pytest.approx(tie, abs=0.01)


def test_the_cards_of_one_strip_never_tie():
    (found,) = forecast(VARIANTS["90"], (Prize.LINE,), 6)
    assert found.tie == 0


def test_a_drawn_figure_takes_as_long_as_its_numbers_without_the_free_centre():
    hall = Hall(variant="75", prizes=["figure"], figure={"squares": [[0, 0], [2, 2], [4, 1]]})
    hall.move("hand_out", cards="7")
    (found,) = RULES.consult(hall.state, HOST, "forecast")()["prizes"]
    assert found["balls"] == pytest.approx(76 * 2 / 3, abs=0.2)  # The later of 2 balls among 75.
