"""Number bases, for any game that teaches them."""
