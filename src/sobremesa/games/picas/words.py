"""Words for Picas y Fijas."""

from sobremesa import words
from sobremesa.locale import N_, ngettext

REFUSALS = {
    "not_digits": N_("Escribe solo cifras, del 0 al 9."),
    "wrong_length": N_("Cifras que tiene el número: {digits}. Cifras que has escrito: {given}."),
    "repeated_digit": N_("La cifra {digit} está repetida: todas deben ser distintas."),
    "no_more_hints": N_("Ya tienes todas las pistas de esta jugada."),
    "time_limit_not_in_mode": N_("Solo hay límite de tiempo al jugar a solas o en una carrera."),
    "secret_already_chosen": N_("Ya has elegido tu número secreto."),
    "answer_needs_counts": N_("Responde con cuántas fijas y cuántas picas hay."),
    "answer_needs_digits": N_("En Fácil se responde con las cifras que son fijas y picas."),
    "impossible_answer": N_("Ningún número puede dar esa respuesta a {guess}. Revísala."),
    "still_guessing": N_("La máquina todavía no se ha rendido: no le digas tu número."),
    "no_answer_yet": N_("No hay ninguna respuesta que corregir."),
    "not_waiting": N_("Te toca a ti: es tu rival quien espera."),
    "level_is_settled": N_(
        "Ya no puede cambiar de nivel en esta carrera: ha terminado o ha visto pistas de Fácil."
    ),
    "no_win_to_sign": N_("Solo se puede firmar una partida ganada."),
    "bad_cross_out": N_("Después de la T, escribe las cifras que quieres tachar: T 47."),
}

LEVELS = {"easy": N_("Fácil"), "normal": N_("Normal"), "hard": N_("Difícil")}


MODES = words.MODES | {"reverse": N_("Adivina la máquina")}


def tries_text(count: int) -> str:
    """Write a number of tries."""
    return ngettext("{count} intento", "{count} intentos", count).format(count=count)


def tries_picture(won: bool, tries: int, _place: int) -> str:
    """Draw the ten tries of a challenge: those that missed, the one that hit, and those left."""
    return ("■" * (tries - won) + "★" * won).ljust(10, "□")
