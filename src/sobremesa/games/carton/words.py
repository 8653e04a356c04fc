"""Words for CARTON numérico."""

from sobremesa.locale import N_

REFUSALS = {
    "bad_range": N_("No entiendo «{text}». Escribe números o tramos, por ejemplo 1-60, 72."),
    "range_outside": N_("«{text}» no es válido: los números van de 1 a 100, de menor a mayor."),
    "bad_programme": N_("Cada premio se juega una sola vez, y el cartón lleno va al final."),
    "round_not_started": N_("La ronda todavía no ha empezado."),
    "round_started": N_("La ronda ya ha empezado."),
    "round_over": N_("La ronda ya ha terminado."),
    "wrong_round": N_("Eso era para otra ronda: ahora se juega la ronda {round}."),
    "not_next_ball": N_("Esa bola no toca ahora: la siguiente es la número {next} del sorteo."),
    "only_in_setup": N_("Eso solo se puede cambiar antes de empezar una ronda."),
    "nothing_to_void": N_("El cartón {card} no está entre los ganadores del último premio."),
    "winner_stays": N_(
        "El jugador {player} tiene un premio en esta ronda. Márcalo ausente y quítalo después."
    ),
    "record_bad_shuffle": N_(
        "Las bolas se barajan de nuevo sin que se haya anulado el último premio."
    ),
    "room_locked": N_("La sala está cerrada. Pide a quien la dirige que la abra."),
    "players_on_phones": N_("Estos jugadores ya juegan la ronda con el móvil: {players}."),
    "cards_on_phones": N_("Estos cartones ya juegan la ronda en un móvil: {cards}."),
    "only_in_arrival_deal": N_("Los cartones entregados solo se anotan al repartir según llegan."),
    "not_in_arrival_deal": N_("Al repartir según llegan se anotan los cartones entregados."),
    "players_only": N_("Solo un jugador puede marcar sus cartones."),
    "not_your_card": N_("El cartón {card} no es tuyo."),
    "not_on_card": N_("Ese número no está en el cartón {card}."),
    "no_cards_chosen": N_("No hay ningún cartón en esa selección."),
    "paper_cards_change": N_("Hay cartones impresos, y con cartones nuevos dejarán de valer."),
    "paper_base_changes": N_(
        "Hay cartones impresos en otra base: sus números no coincidirán con los que se canten."
    ),
    "paper_players_change": N_(
        "Hay cartones impresos que ya son de alguien, y con este cambio dejarán de ser correctos."
    ),
    "record_bad_card": N_("El cartón {card} está mal formado o repetido."),
    "record_bad_order": N_("El orden del sorteo no tiene las 95 bolas, una vez cada una."),
}

BASES = {2: N_("binario"), 8: N_("octal"), 10: N_("decimal"), 16: N_("hexadecimal")}

PRIZES = {
    "line": N_("Línea"),
    "corners": N_("Cuatro esquinas"),
    "row": N_("Fila"),
    "column": N_("Columna"),
    "diagonal": N_("Diagonal"),
    "x": N_("Aspa"),
    "frame": N_("Marco"),
    "full": N_("Cartón lleno"),
}

INCIDENTS = {
    "voided": N_("Tras la bola {after} se anuló el cartón {card}."),
    "reshuffled": N_(
        "Tras la bola {after} se barajaron de nuevo las que quedaban, con otra huella."
    ),
    "holders_changed": N_("Tras la bola {after} entraron o salieron cartones del juego."),
}
