"""Hundir la Flota: battleship, with ships that never touch."""
