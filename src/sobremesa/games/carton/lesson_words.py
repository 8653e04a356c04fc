"""Words for CARTON as a lesson in number bases."""

from sobremesa.locale import N_

REFUSALS = {
    "same_base": N_("En una clase, las bolas y los cartones van en bases distintas."),
    "only_in_lesson": N_("Esa jugada es de una clase, y esta mesa juega al bingo."),
    "lesson_not_timed": N_("En una clase las bolas se sacan de una en una, sin sorteo automático."),
    "teacher_chooses_marking": N_("En una clase, quien la dirige elige cómo se marca."),
    "pupils_only": N_("Solo un alumno puede responder."),
    "bad_answer": N_("Escribe solo el número: hasta {most} cifras, del 0 al 9 y de la A a la F."),
    "ball_not_called": N_("Esa bola todavía no ha salido."),
    "ball_revealed": N_("La solución de esa bola ya se ha mostrado."),
    "marks_automatic": N_("En esta clase los cartones se marcan solos."),
    "mark_too_early": N_("Ese número no ha salido. Espera a la próxima bola."),
    "mark_too_late": N_("En esta clase solo valen las marcas hechas antes de ver la solución."),
    "no_report": N_("Todavía no hay informe: estará listo cuando termine la clase."),
}

GRADES = {"right": N_("Aciertos"), "wrong": N_("Fallos"), "missed": N_("Sin responder")}

# What the teacher's report calls each slip.
SLIPS = {
    "read_as_decimal": N_("Leída como decimal"),
    "copied": N_("Copiada sin convertir"),
    "reversed": N_("Cifras al revés"),
    "left_in_decimal": N_("Dejada en decimal"),
    "letter_as_number": N_("Letra escrita como número"),
    "short_groups": N_("Grupos de bits sin sus ceros"),
    "grouped_from_left": N_("Bits agrupados desde la izquierda"),
    "read_backwards": N_("Bola leída al revés"),
    "other_base": N_("Convertida a otra base"),
    "foreign_digit": N_("Cifra que no existe en la base"),
}

# What the pupil is told. `base` and `card_base` are names, and `radix` is the balls' base.
ADVICE = {
    "read_as_decimal": N_(
        "Parece que leíste {ball} como si fuera decimal. En {base}, cada posición vale {radix} "
        "veces la de su derecha, no 10."
    ),
    "copied": N_("Copiaste la bola tal cual. Está en {base}, y hay que pasarla a {card_base}."),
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
        "Parece que leíste la bola al revés. Las unidades son la cifra de la derecha."
    ),
    "other_base": N_("Es el mismo número, pero en otra base. Había que pasarlo a {card_base}."),
    "foreign_digit": N_("Tu respuesta tiene una cifra que no existe en {card_base}."),
}
