"""Hundir la Flota in the terminal. `menu` is the way in, and the only module loaded before it."""
