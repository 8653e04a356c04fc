"""Words for number bases: their names, their digits aloud, and what each slip is told."""

from sobremesa.bases.conversion import Working
from sobremesa.locale import N_, _

BASE_NAMES = {2: N_("binario"), 8: N_("octal"), 10: N_("decimal"), 16: N_("hexadecimal")}
# A lone letter is lost across a hall, so each comes with a word.
SPOKEN_DIGITS = {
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
    "A": N_("a, de América"),
    "B": N_("be, de Barcelona"),
    "C": N_("ce, de Cecilia"),
    "D": N_("de, de Dinamarca"),
    "E": N_("e, de España"),
    "F": N_("efe, de Francia"),
}
# What a teacher's report calls each slip.
SLIPS = {
    "read_as_decimal": N_("Leída como decimal"),
    "copied": N_("Copiada sin convertir"),
    "reversed": N_("Cifras al revés"),
    "left_in_decimal": N_("Dejada en decimal"),
    "letter_as_number": N_("Letra escrita como número"),
    "short_groups": N_("Grupos de bits sin sus ceros"),
    "grouped_from_left": N_("Bits agrupados desde la izquierda"),
    "read_backwards": N_("Leída al revés"),
    "other_base": N_("Convertida a otra base"),
    "foreign_digit": N_("Cifra que no existe en la base"),
}
# What the pupil is told: `ball` is the number, `radix` its base, and the other two are names.
ADVICE = {
    "read_as_decimal": N_(
        "Parece que leíste {ball} como si fuera decimal. En {base}, cada posición vale {radix} "
        "veces la de su derecha, no 10."
    ),
    "copied": N_("Copiaste el número tal cual. Está en {base}, y hay que pasarlo a {card_base}."),
    "reversed": N_(
        "Tienes las cifras, pero al revés: la de las unidades va la última, a la derecha."
    ),
    "left_in_decimal": N_("Ese es su valor en decimal. Faltaba un paso: pasarlo a {card_base}."),
    "letter_as_number": N_(
        "De la A a la F, cada letra es una sola cifra que vale de 10 a 15: ocupa una posición, "
        "no dos."
    ),
    "short_groups": N_(
        "Faltan ceros: cada cifra da un grupo entero de bits, de 3 en octal y de 4 en hexadecimal."
    ),
    "grouped_from_left": N_("Agrupaste los bits desde la izquierda. Se empieza por la derecha."),
    "read_backwards": N_(
        "Parece que leíste el número al revés. Las unidades son la cifra de la derecha."
    ),
    "other_base": N_("Es el mismo número, pero en otra base. Había que pasarlo a {card_base}."),
    "foreign_digit": N_("Tu respuesta tiene una cifra que no existe en {card_base}."),
}


def direction_name(base: int, target: int) -> str:
    """Name a direction: `De binario a decimal`."""
    names = {"base": _(BASE_NAMES[base]), "card_base": _(BASE_NAMES[target])}
    return _("De {base} a {card_base}").format(**names)


def in_brief(worked: Working) -> str:
    """Put a working on one line."""
    parts = []
    for stage in worked["stages"]:
        steps = stage["steps"]
        if stage["method"] == "places":
            term = "{place}" if stage["base"] == 2 else "{value}×{place}"
            parts.append(" + ".join(term.format(**step) for step in steps if step["value"]))
        elif stage["method"] == "division":
            remainders = ", ".join(str(step["remainder"]) for step in steps)
            parts.append(_("restos: {remainders}").format(remainders=remainders))
        else:
            parts.append(" ".join(str(step["bits"]) for step in steps))
    return " = ".join(parts)
