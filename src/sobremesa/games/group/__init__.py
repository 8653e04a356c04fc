"""Groups: people who join once, and follow their host from game to game."""
