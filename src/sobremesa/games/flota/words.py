"""Words for Hundir la Flota."""

from sobremesa.locale import N_

REFUSALS = {
    "bad_cell": N_("«{text}» no es una casilla. Escribe la fila y la columna, por ejemplo 7C."),
    "row_first": N_("Primero va la fila y después la columna: escribe {cell}."),
    "cell_off_board": N_(
        "«{text}» queda fuera del tablero: las filas van de 1 a 10 y las columnas, de A a J."
    ),
    "bad_ship": N_(
        "«{text}» no es un barco. Escribe fila, columna, H o V y longitud, por ejemplo 1BH3."
    ),
    "ship_length": N_("«{text}» no es válido: los barcos miden de 1 a 5 casillas."),
    "ship_off_board": N_("El barco {ship} se sale del tablero."),
    "ships_overlap": N_("Los barcos {ship} y {other} se cruzan en {cell}."),
    "ships_touch": N_(
        "Los barcos {ship} y {other} se tocan en {cell} y {other_cell}: "
        "no pueden tocarse ni por una esquina."
    ),
    "ship_bends": N_(
        "Las casillas {cells} no forman una línea recta: "
        "hay un barco doblado o dos barcos que se tocan."
    ),
    "ship_too_long": N_("Las casillas {cells} forman un barco de {length}, y el máximo es 5."),
    "ship_exceeds_fleet": N_("El barco {ship} sobra: ya están todos los de longitud {length}."),
    "rest_cannot_fit": N_("Los barcos que faltan ya no caben en el tablero."),
    "fleet_incomplete": N_("A la flota le faltan barcos de estas longitudes: {lengths}."),
    "fleet_empty": N_("La flota no tiene ningún barco."),
    "fleet_only_solo": N_("Solo se puede dar la flota enemiga en una partida de un jugador."),
    "nothing_to_place": N_("En una partida de un jugador no colocas barcos: solo disparas."),
    "already_placed": N_("Tu flota ya está colocada."),
    "fleets_not_placed": N_("La partida empieza cuando estén colocadas las dos flotas."),
    "already_shot": N_("Ya has disparado a {cell}. Elige otra casilla."),
    "coach_cannot": N_("El entrenador no sabe calcular las probabilidades de esta flota."),
}

LEVELS = {"easy": N_("Grumete"), "normal": N_("Capitán"), "hard": N_("Almirante")}

MANNERS = {
    "easy": N_("tira al azar y remata lo que toca"),
    "normal": N_("busca donde caben más barcos"),
    "hard": N_("calcula las probabilidades y esconde bien su flota"),
}

SHIPS = {
    5: N_("Portaaviones"),
    4: N_("Acorazado"),
    3: N_("Submarino"),
    2: N_("Patrullera"),
    1: N_("Lancha"),
}

MARKS = {
    "hints": N_("con pistas"),
    "revealed": N_("flota a la vista"),
    "irregular": N_("flota no reglamentaria"),
}

# Other languages keep the game's own word, and explain it.
ANSWERS = {"AGUA": N_("AGUA"), "TOCADO": N_("TOCADO"), "HUNDIDO": N_("HUNDIDO")}
