"""Picas y Fijas: guess a secret number from clues."""
