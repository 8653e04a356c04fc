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

# Why a guess got its verdict, by the kind of the coach's `Reason`.
REASONS = {
    "opening": N_("Para empezar, todos los números son igual de buenos."),
    "found": N_("Solo quedaba un número posible, y diste con él."),
    "any": N_("Quedaban {count} números posibles, y lo mejor era probar uno cualquiera de ellos."),
    "decisive": N_(
        "Era uno de los {count} números posibles y, si fallaba, la respuesta te decía cuál era "
        "el secreto."
    ),
    "same": N_("Es justo lo que habría jugado el entrenador."),
    "equal": N_("Tan buena como la del entrenador, que habría jugado el {coach}."),
    "probe": N_(
        "No podía ser el secreto, pero para averiguarlo servía tanto como el {coach} "
        "del entrenador."
    ),
    "close": N_("Casi tan buena como la del entrenador."),
    "repeated": N_(
        "Ya lo habías probado en la jugada {move}. El entrenador habría jugado el {coach}."
    ),
    "missed": N_("Con las respuestas que tenías, el secreto solo podía ser el {coach}."),
    "foregone": N_(
        "No podía decirte nada nuevo: los {count} números posibles le daban la misma respuesta. "
        "El entrenador habría jugado el {coach}."
    ),
    "last_try": N_(
        "Era tu última oportunidad: había que probar un número posible, como el {coach}."
    ),
    "two_tries": N_(
        "Te quedaban dos intentos para {count} números posibles. Con el {coach} podías ganar en "
        "{best} de esos casos; con el tuyo, en {own}."
    ),
    "two_left": N_(
        "Solo quedaban dos números posibles: era mejor probar uno de ellos, como el {coach}."
    ),
    "undecided": N_(
        "Con el {coach} habrías sabido el secreto, fuera cual fuera la respuesta. Con el tuyo "
        "podías seguir dudando entre {own} números."
    ),
    "worst_case": N_(
        "Con tu número podían quedar hasta {own} de los {count} posibles; con el {coach} del "
        "entrenador, {best} como mucho."
    ),
    "fewer_answers": N_(
        "El {coach} del entrenador distinguía mejor los números posibles: podía recibir {best} "
        "respuestas distintas, y el tuyo, {own}."
    ),
    "no_chance": N_("El {coach} del entrenador podía acertar ya, y el tuyo no."),
    "slower": N_("El entrenador calcula que con el {coach} se suele acertar algo antes."),
    "absent": N_("Tu número no podía ser el secreto: según la jugada {move}, el {digit} no está."),
    "present": N_(
        "Tu número no podía ser el secreto: según la jugada {move}, tenía que llevar el {digit}."
    ),
    "placed": N_(
        "Tu número no podía ser el secreto: según la jugada {move}, "
        "el {digit} va en el lugar {place}."
    ),
    "misplaced": N_(
        "Tu número no podía ser el secreto: según la jugada {move}, "
        "el {digit} no va en el lugar {place}."
    ),
    "shared": N_(
        "Tu número no podía ser el secreto: según la jugada {move}, "
        "tenía que llevar {needed} de las cifras del {other}, y lleva {own}."
    ),
    "in_place": N_(
        "Tu número no podía ser el secreto: según la jugada {move}, "
        "tenía que coincidir con el {other} en {needed} de sus lugares, y coincide en {own}."
    ),
}


def tries_text(count: int) -> str:
    """Write a number of tries."""
    return ngettext("{count} intento", "{count} intentos", count).format(count=count)


def tries_picture(won: bool, tries: int, _place: int) -> str:
    """Draw the ten tries of a challenge: those that missed, the one that hit, and those left."""
    return ("■" * (tries - won) + "★" * won).ljust(10, "□")
