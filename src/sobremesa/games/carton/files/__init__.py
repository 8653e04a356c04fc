"""CARTON on paper: cards, a round's record and a lesson's sheets."""
