"""All that the caller's voice can say, as named phrases that the host's page strings together.

Each has a recorded clip, so `make voice` must follow a change to their Spanish.
"""

from sobremesa.bases.words import SPOKEN_DIGITS
from sobremesa.locale import N_, _

_LETTERS = {
    "A": N_("Letra a"),
    "B": N_("Letra be"),
    "C": N_("Letra ce"),
    "G": N_("Letra ge"),
    "I": N_("Letra i"),
    "N": N_("Letra ene"),
    "O": N_("Letra o"),
    "R": N_("Letra erre"),
    "T": N_("Letra te"),
}
# As they come inside a sentence. `bingo` is the full card with 90 or 75 balls.
_PRIZES = {
    "line": N_("voz::línea"),
    "two_lines": N_("voz::dos líneas"),
    "corners": N_("voz::las cuatro esquinas"),
    "row": N_("voz::fila"),
    "column": N_("voz::columna"),
    "diagonal": N_("voz::diagonal"),
    "x": N_("voz::el aspa"),
    "frame": N_("voz::el marco"),
    "l": N_("voz::la letra ele"),
    "t": N_("voz::la letra te"),
    "u": N_("voz::la letra u"),
    "h": N_("voz::la letra hache"),
    "figure": N_("voz::la figura"),
    "full": N_("voz::cartón lleno"),
    "bingo": N_("voz::bingo"),
}
_REMARKS = {
    "sound-check": N_("Probando. ¿Se me oye desde el fondo?"),
    "again": N_("Repito"),
    "taken-back": N_("Bola anulada"),
    "card": N_("Cartón número"),
    "hundred-and": N_("ciento"),
}
# Every ball, and the parts of any card's number.
_NUMBERS = (*range(10, 100), *range(100, 1001, 100))


def phrases() -> dict[str, str]:
    """Give each phrase's words by its name. A digit or a number is its own name."""
    said = {name: _(words) for name, words in (SPOKEN_DIGITS | _REMARKS).items()}
    said |= {str(number): str(number) for number in _NUMBERS}
    said |= {f"letter-{letter}": _(words) for letter, words in _LETTERS.items()}
    for prize, words in _PRIZES.items():
        said[f"next-{prize}"] = _("Vamos para {prize}").format(prize=_(words))
        said[f"won-{prize}"] = _("¡Tenemos {prize}!").format(prize=_(words))
    return said
