"""How the voice calls a CARTON ball."""

from sobremesa.games.carton.balls import letter, spell
from sobremesa.locale import N_, _

_LETTERS = {
    "C": N_("Letra ce"),
    "A": N_("Letra a"),
    "R": N_("Letra erre"),
    "T": N_("Letra te"),
    "O": N_("Letra o"),
    "N": N_("Letra ene"),
}

# B, C, D and E sound alike across a hall, so each comes with a word.
_DIGITS = {
    "0": N_("cero"),
    "1": N_("uno"),
    "2": N_("dos"),
    "3": N_("tres"),
    "4": N_("cuatro"),
    "5": N_("cinco"),
    "6": N_("seis"),
    "7": N_("siete"),
    "8": N_("ocho"),
    "9": N_("nueve"),
    "A": N_("a"),
    "B": N_("be de Barcelona"),
    "C": N_("ce de Cecilia"),
    "D": N_("de de dedo"),
    "E": N_("e de España"),
    "F": N_("efe"),
}


def spoken_number(ball: int, base: int) -> str:
    """Read a number aloud: whole in decimal, otherwise digit by digit, as 17 is no `diecisiete`."""
    written = spell(ball, base)
    return written if base == 10 else ", ".join(_(_DIGITS[digit]) for digit in written)


def spoken_call(ball: int, base: int) -> str:
    """Read a ball aloud, after its column."""
    return f"{_(_LETTERS[letter(ball)])}: {spoken_number(ball, base)}"
