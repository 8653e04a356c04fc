"""The Picas y Fijas coach: the guess to play, what is certain, and a review of a game."""

from sobremesa.games.picas.coach.advice import DigitFact, Hint, certainties, remaining, suggest
from sobremesa.games.picas.coach.book import share_won
from sobremesa.games.picas.coach.position import History
from sobremesa.games.picas.coach.reviewing import GuessReview, Review, review

__all__ = [
    "DigitFact",
    "GuessReview",
    "Hint",
    "History",
    "Review",
    "certainties",
    "remaining",
    "review",
    "share_won",
    "suggest",
]
