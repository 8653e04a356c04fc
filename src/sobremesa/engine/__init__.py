"""What a game is made of: its description, rules, moves and events. It names no game."""
