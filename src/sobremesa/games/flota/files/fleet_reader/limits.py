"""What one fleet file may cost. Work is counted, not timed, so a file's fate never varies."""

from dataclasses import dataclass, field

from sobremesa.refusals import TooLarge

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 2 * MEGABYTE
MAX_UNPACKED_BYTES = 4 * MEGABYTE
MAX_SHEETS = 100
MAX_CELLS = 20_000
MAX_CHARACTERS = 500_000
MAX_PIECES = 150_000


@dataclass
class Allowance:
    """An amount that runs out, and the refusal for when it does."""

    left: int
    refusal: TooLarge

    def spend(self, amount: int = 1) -> None:
        """Use some up, before doing the work that it pays for."""
        self.left -= amount
        if self.left < 0:
            raise self.refusal


@dataclass
class Budget:
    """The allowances of one file, shared by all its sheets.

    `pieces` are what its format is made of: tags, attributes, fields or slices of a record.
    """

    unpacked: Allowance = field(
        default_factory=lambda: Allowance(
            MAX_UNPACKED_BYTES,
            TooLarge("fleet_file_unpacks_too_large", megabytes=MAX_UNPACKED_BYTES // MEGABYTE),
        )
    )
    sheets: Allowance = field(default_factory=lambda: _content(MAX_SHEETS))
    cells: Allowance = field(default_factory=lambda: _content(MAX_CELLS))
    characters: Allowance = field(default_factory=lambda: _content(MAX_CHARACTERS))
    pieces: Allowance = field(default_factory=lambda: _content(MAX_PIECES))


def _content(amount: int) -> Allowance:
    return Allowance(amount, TooLarge("fleet_file_too_full"))
