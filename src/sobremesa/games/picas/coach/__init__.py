"""The Picas y Fijas coach: the guess to play, what is certain, and a review of a game."""

from sobremesa.games.picas.coach.advice import (
    DigitFact,
    GuessReview,
    Hint,
    certainties,
    remaining,
    review,
    suggest,
)
from sobremesa.games.picas.coach.book import share_won
from sobremesa.games.picas.coach.position import History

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
