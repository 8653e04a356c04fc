"""The Picas y Fijas coach: the guess to play, what is certain, and a review of a game."""

from sobremesa.games.picas.coach.facts import DigitFact, certainties, remaining
from sobremesa.games.picas.coach.figures import share_won
from sobremesa.games.picas.coach.hints import Hint, suggest
from sobremesa.games.picas.coach.position import History
from sobremesa.games.picas.coach.reviews import GuessReview, review

__all__ = [
    "DigitFact",
    "GuessReview",
    "Hint",
    "History",
    "certainties",
    "remaining",
    "review",
    "share_won",
    "suggest",
]
