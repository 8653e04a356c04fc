"""Fleets that tests know by heart."""

from sobremesa.games.flota.board import CELLS
from sobremesa.games.flota.fleet import Fleet, full_chart

# One lies along the rows at the top, the other down the columns. They have no ship in common.
ANA = [
    "1AH5",
    "1GH4",
    "3AH4",
    "3FH3",
    "5AH3",
    "5EH2",
    "5HH2",
    "7AH2",
    "7DH1",
    "7FH1",
    "7HH1",
    "9AH1",
]
LUIS = [
    "1JV5",
    "1HV4",
    "7JV4",
    "1FV3",
    "6HV3",
    "1DV2",
    "5FV2",
    "8FV2",
    "4DH1",
    "6DH1",
    "8DH1",
    "10DH1",
]
FIVE_SINGLES = [*ANA, "9CH1"]


def ship_cells(ships):
    """List a fleet's cells ship by ship, longest first."""
    return [str(cell) for ship in Fleet.parse(ships) for cell in ship.cells]


def water_cells(ships):
    """List the cells where a fleet is not, in reading order."""
    covered = set(ship_cells(ships))
    return [str(cell) for cell in CELLS if str(cell) not in covered]


def two_boards():
    """Write a text file with the board of `ANA`, and under it that of `LUIS`."""
    charts = (full_chart(Fleet.parse(ships), ()) for ships in (ANA, LUIS))
    return "\n\n\n".join("\n".join(map(" ".join, chart)) for chart in charts).encode()
