"""Hundir la Flota in the browser: its routes, templates and scripts."""
