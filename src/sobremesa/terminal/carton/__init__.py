"""CARTON numérico in the terminal: the cards, the base, the game and the end."""
