"""The terminal front end: prompts and drawing. The rules are the games' and the tables'."""
