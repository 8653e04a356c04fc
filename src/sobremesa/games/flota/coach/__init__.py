"""The coach and the computer player of Hundir la Flota. `docs/flota-coach.md` has the method."""

from sobremesa.games.flota.coach.advice import Advice, Review, Step, advise, review
from sobremesa.games.flota.coach.levels import LEVELS, choose_shot, hide_fleet

__all__ = ["LEVELS", "Advice", "Review", "Step", "advise", "choose_shot", "hide_fleet", "review"]
