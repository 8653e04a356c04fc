"""Words for Picas y Fijas."""

from sobremesa.locale import N_

REFUSALS = {
    "not_digits": N_("Escribe solo cifras, del 0 al 9."),
    "wrong_length": N_("Cifras que tiene el número: {digits}. Cifras que has escrito: {given}."),
    "repeated_digit": N_("La cifra {digit} está repetida: todas deben ser distintas."),
    "no_more_hints": N_("Ya tienes todas las pistas de esta jugada."),
}

LEVELS = {"easy": N_("Fácil"), "normal": N_("Normal"), "hard": N_("Difícil")}
