"""A tournament for bots: Python files that play the same games, each in a process of its own."""
