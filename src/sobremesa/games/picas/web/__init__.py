"""Picas y Fijas in the browser: its routes, templates and scripts."""
