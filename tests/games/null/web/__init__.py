"""The game in the browser: its routes, templates and scripts."""
