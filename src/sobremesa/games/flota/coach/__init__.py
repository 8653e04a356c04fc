"""The coach and the computer player of Hundir la Flota. `docs/flota-coach.md` has the method."""

from sobremesa.games.flota.coach.advice import Advice, advise
from sobremesa.games.flota.coach.levels import LEVELS, choose_shot, hide_fleet
from sobremesa.games.flota.coach.reviewing import Review, Step, review

__all__ = ["LEVELS", "Advice", "Review", "Step", "advise", "choose_shot", "hide_fleet", "review"]
