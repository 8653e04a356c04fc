"""Words for CARTON numérico and its lessons."""

from sobremesa import words
from sobremesa.games.carton.variant import Variant
from sobremesa.locale import N_

REFUSALS = {
    "bad_range": N_("No entiendo «{text}». Escribe números o tramos, por ejemplo 1-60, 72."),
    "range_outside": N_("«{text}» no es válido: los números van de 1 a {most}, de menor a mayor."),
    "bad_programme": N_("Cada premio se juega una sola vez, y el cartón lleno va al final."),
    "round_not_started": N_("La ronda todavía no ha empezado."),
    "round_started": N_("La ronda ya ha empezado."),
    "round_over": N_("La ronda ya ha terminado."),
    "not_next_ball": N_("Esa bola no toca ahora: la siguiente es la número {next} del sorteo."),
    "strip_cut_short": N_("Los cartones de 90 van en tiras de seis: pide {fewer} o {more}."),
    "no_strip_on_offer": N_("En esta mesa no se pueden cambiar los cartones por una tira."),
    "no_strip_left": N_("No queda ninguna tira entera libre. Sigues con tus cartones."),
    "strip_too_late": N_("Ya han salido bolas. Podrás cambiar de cartones en la próxima ronda."),
    "figure_empty": N_("La figura necesita al menos una casilla, además de la del centro."),
    "real_drum": N_("En esta ronda las bolas salen de un bombo de verdad: anota cada una."),
    "program_drum": N_("En esta ronda las bolas las saca el programa."),
    "drum_empty": N_("Ya han salido todas las bolas."),
    "no_such_ball": N_("Esa bola no existe: van del 1 al {most}."),
    "ball_already_out": N_("Esa bola ya ha salido: fue la {nth}.ª de la ronda."),
    "not_a_ball": N_("No entiendo «{text}». Escribe solo números, por ejemplo 7 22 41."),
    "one_ball_at_a_time": N_("Anota las bolas de una en una."),
    "not_a_bingo": N_("Esa mesa no es de un bingo de 90 ni de 75 bolas."),
    "not_last_ball": N_("Solo se puede retirar la última bola."),
    "number_repeated": N_("El {number} está repetido."),
    "prize_not_in_play": N_("Ese premio no se juega ahora."),
    "nobody_to_award": N_("Falta decir para quién es el premio."),
    "card_cannot_claim": N_("El cartón {card} no tiene ese premio, o no está en juego."),
    "too_many_winners": N_("En una ronda pueden ganar hasta {most} cartones comprados."),
    "only_in_setup": N_("Eso solo se puede cambiar antes de empezar una ronda."),
    "nothing_to_void": N_("El cartón {card} no está entre los ganadores del último premio."),
    "winner_stays": N_(
        "El jugador {player} tiene un premio en esta ronda. Márcalo ausente y quítalo después."
    ),
    "record_bad_shuffle": N_(
        "Las bolas se barajan de nuevo sin que se haya anulado el último premio."
    ),
    "players_on_phones": N_("Estos jugadores ya juegan la ronda con el móvil: {players}."),
    "cards_on_phones": N_("Estos cartones ya juegan la ronda en un móvil: {cards}."),
    "only_in_arrival_deal": N_("Los cartones entregados solo se anotan al repartir según llegan."),
    "not_in_arrival_deal": N_("Al repartir según llegan se anotan los cartones entregados."),
    "players_only": N_("Solo un jugador puede marcar sus cartones."),
    "not_your_card": N_("El cartón {card} no es tuyo."),
    "not_on_card": N_("Ese número no está en el cartón {card}."),
    "no_summary": N_("Todavía no hay resumen: en esta velada no ha terminado ninguna ronda."),
    "no_cards_chosen": N_("No hay ningún cartón en esa selección."),
    "paper_cards_change": N_("Hay cartones impresos, y con cartones nuevos dejarán de valer."),
    "paper_base_changes": N_(
        "Hay cartones impresos en otra base: sus números no coincidirán con los que se canten."
    ),
    "paper_players_change": N_(
        "Hay cartones impresos que ya son de alguien, y con este cambio dejarán de ser correctos."
    ),
    "record_bad_card": N_("El cartón {card} está mal formado o repetido."),
    "record_bad_order": N_("El orden del sorteo no tiene las {count} bolas, una vez cada una."),
    # Lessons.
    "same_base": N_("En una clase, las bolas y los cartones van en bases distintas."),
    "only_in_lesson": N_("Esa jugada es de una clase, y esta mesa juega al bingo."),
    "not_in_lesson": N_("Eso es del bingo, y en una clase no se puede."),
    "lesson_not_timed": N_("En una clase las bolas se sacan de una en una, sin sorteo automático."),
    "teacher_chooses_marking": N_("En una clase, quien la dirige elige cómo se marca."),
    "pupils_only": N_("Solo un alumno puede responder."),
    "ball_not_called": N_("Esa bola todavía no ha salido."),
    "ball_revealed": N_("La solución de esa bola ya se ha mostrado."),
    "marks_automatic": N_("En esta clase los cartones se marcan solos."),
    "mark_too_early": N_("Ese número no ha salido. Espera a la próxima bola."),
    "mark_too_late": N_("En esta clase solo valen las marcas hechas antes de ver la solución."),
    "no_key": N_("La ronda {round} no ha sido una clase, así que no tiene soluciones."),
    "no_report": N_("Todavía no hay informe: estará listo cuando termine la clase."),
}


PRIZES = {
    "line": N_("Línea"),
    "corners": N_("Cuatro esquinas"),
    "row": N_("Fila"),
    "column": N_("Columna"),
    "diagonal": N_("Diagonal"),
    "two_lines": N_("Dos líneas"),
    "x": N_("Aspa"),
    "l": N_("La ele"),
    "t": N_("La te"),
    "u": N_("La u"),
    "h": N_("La hache"),
    "figure": N_("Figura"),
    "frame": N_("Marco"),
    "full": N_("Cartón lleno"),
}

_BINGO = N_("Bingo")


def prize_titles(variant: Variant) -> dict[str, str]:
    """Name a variant's prizes, untranslated. In a hall, the full card is the bingo."""
    titles = {str(prize): PRIZES[prize] for prize in variant.shapes}
    return titles | {"full": _BINGO} if variant.ordinary else titles


INCIDENTS = {
    "uncalled": N_("La bola {after}.ª se anotó como {ball}, y se retiró."),
    "awarded": N_("Tras la bola {after} se dio el premio «{prize}»: {cards}."),
    "awarded_bought": N_(
        "Tras la bola {after} se dio el premio «{prize}»: {cards}. Los números de un cartón "
        "comprado no constan: vale la palabra de quien dirigía."
    ),
    "voided_bought": N_("Tras la bola {after} se anuló el premio de un cartón comprado."),
    "voided": N_("Tras la bola {after} se anuló el cartón {card}."),
    "reshuffled": N_(
        "Tras la bola {after} se barajaron de nuevo las que quedaban, con otra huella."
    ),
    "holders_changed": N_("Tras la bola {after} entraron o salieron cartones del juego."),
    "holders_changed_often": N_("Tras las bolas {after} entraron o salieron cartones del juego."),
}


OUTCOMES = words.OUTCOMES | {"hosted": N_("Ronda terminada"), "voided": N_("Premio anulado")}
GRADES = {
    "right": N_("notas::Aciertos"),
    "wrong": N_("notas::Fallos"),
    "missed": N_("Sin responder"),
}
