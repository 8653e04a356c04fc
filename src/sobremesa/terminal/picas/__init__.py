"""Picas y Fijas in the terminal: the browser's five tabs, as prompts."""
