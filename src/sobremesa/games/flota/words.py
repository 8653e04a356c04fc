"""Words for Hundir la Flota."""

from typing import TYPE_CHECKING

from sobremesa.games.flota.board import SECOND
from sobremesa.games.flota.fleet import REGULATION, Fleet
from sobremesa.locale import N_, _, ngettext
from sobremesa.words import name_in

if TYPE_CHECKING:
    from sobremesa.games.flota.rules.views import FlotaView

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
    "battle_called_off": N_("La mesa se cerró antes de empezar la batalla."),
    "not_kept_waiting": N_("Solo puedes hacerlo mientras esperas a que dispare otra persona."),
    "rival_has_time": N_("Antes avisa a tu rival, y espera a que se le acabe el tiempo."),
    "coach_cannot": N_("El entrenador no sabe calcular las probabilidades de esta flota."),
    "nothing_to_undo": N_("Todavía no hay ningún barco que quitar."),
    "fleet_is_complete": N_(
        "La flota está completa: pulsa Intro para aceptarla o D para deshacer."
    ),
    "reveal_only_solo": N_("Solo se puede descubrir la flota en una partida de un jugador."),
    # Fleet files.
    "fleet_file_is_folder": N_("«{path}» es una carpeta. Indica el archivo que tiene la flota."),
    "fleet_file_unreadable": N_(
        "No puedo leer «{path}». Comprueba que es un archivo, que tienes permiso para abrirlo "
        "y que otro programa no lo tiene bloqueado."
    ),
    "fleet_file_empty": N_("El archivo está vacío."),
    "fleet_file_damaged": N_("El archivo está dañado o incompleto. Vuelve a guardarlo."),
    "fleet_file_protected": N_("El archivo tiene contraseña. Guarda una copia sin ella."),
    "fleet_file_unknown_kind": N_(
        "No reconozco este tipo de archivo. Guarda la flota como xls, xlsx, ods, CSV o texto."
    ),
    "fleet_file_frames": N_(
        "Esta página web solo enlaza a las hojas, que están en otra carpeta. "
        "Guarda la flota como xls o xlsx."
    ),
    "fleet_file_too_large": N_(
        "El archivo es demasiado grande: ocupa más de {megabytes} MB. "
        "Copia la flota sola en un archivo nuevo."
    ),
    "fleet_file_unpacks_too_large": N_(
        "El archivo es demasiado grande: descomprimido ocupa más de {megabytes} MB. "
        "Copia la flota sola en un archivo nuevo."
    ),
    "fleet_file_too_full": N_(
        "El archivo tiene demasiadas hojas, celdas o texto para buscar en él una flota. "
        "Copia la flota sola en un archivo nuevo."
    ),
    "fleet_not_found": N_(
        "No encuentro ninguna flota en el archivo. Debe tener un tablero de 10×10 con x (barco) "
        "y b (agua), o una lista de barcos como 1BH3."
    ),
    "fleet_list_garbled": N_(
        "Parece una lista de barcos, pero no entiendo «{text}». Escribe cada barco con fila, "
        "columna, H o V y longitud, en ese orden: por ejemplo, 1BH3."
    ),
    "ship_incomplete": N_(
        "«{text}» es un barco incompleto. Escribe fila, columna, H o V y longitud, "
        "aunque mida 1: por ejemplo, 1CH1."
    ),
    "fleet_without_ships": N_(
        "El tablero no tiene ningún barco. Escribe una x en cada casilla que ocupen: "
        "la b significa agua, y los colores no cuentan."
    ),
    "fleet_position_unknown": N_(
        "La posición del tablero es ambigua: no sé en qué casilla empieza. Escribe b en las "
        "casillas de agua, o pon las letras A a J encima y los números 1 a 10 a la izquierda."
    ),
    "fleet_board_size": N_(
        "Al tablero le faltan o le sobran filas o columnas: debe tener 10 de cada, "
        "y tiene {rows}×{columns} (filas × columnas)."
    ),
    "fleet_row_short": N_(
        "A la fila {row} del tablero le faltan casillas: tiene {found} de 10. "
        "Escribe b en las de agua."
    ),
    "fleet_row_labels": N_(
        "Falta o sobra alguna fila: deben ir de 1 a 10, y en el archivo son {labels}."
    ),
    "fleet_column_labels": N_(
        "Falta o sobra alguna columna: deben ir de A a J, y en el archivo son {labels}."
    ),
    "fleet_labels_swapped": N_(
        "El tablero tiene letras en las filas. Pon los números 1 a 10 en las filas "
        "y las letras A a J en las columnas."
    ),
    "fleet_mark_outside": N_(
        "Hay una marca «{text}» fuera del tablero, junto a la casilla {cell}. "
        "Bórrala, o comprueba que esa fila o columna no se ha desplazado."
    ),
    "fleet_unknown_symbol": N_(
        "La casilla {cell} tiene «{text}», que no es agua (b, 0 o vacía) ni barco (x o 1)."
    ),
    "fleet_unknown_symbol_at": N_(
        "La casilla {cell} (celda {address} de la hoja) tiene «{text}», "
        "que no es agua (b, 0 o vacía) ni barco (x o 1)."
    ),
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

# Each ends a sentence. `cell` is the coach's, and `own` and `others` are chances at it and `other`.
GROUNDS = {
    "certain": N_("primero van los aciertos seguros"),
    "likelier": N_("ahí es más fácil acertar"),
    "can_wait": N_(
        "el barco tocado puede esperar, y otras tiradas quizá aclaren si sigue por {other}"
    ),
    "single": N_(
        "en {cell} es más fácil dar con un barco de una casilla ({own} frente a {others}), "
        "y esos son los que más cuesta encontrar"
    ),
    "sinks": N_("con {cell} es más fácil hundir un barco ({own} frente a {others})"),
    "crowded": N_(
        "si {other} es agua, cabe esperar más barcos a su lado, "
        "y al hundirlos esa agua se descubre sin gastar una tirada"
    ),
    "long_ships": N_(
        "la ventaja de {other} viene sobre todo de los barcos largos, "
        "y esos son los más fáciles de encontrar"
    ),
    "clears": N_("si hay un barco en {cell}, cabe esperar que hundirlo descarte más casillas"),
    "tells": N_("la respuesta de {cell} es más difícil de prever, así que da más información"),
    "long_run": N_("a la larga, con {cell} cabe esperar una partida un poco más corta"),
    "beside_wreck": N_("estaba pegada a un barco hundido, y los barcos no se tocan"),
    "corner_of_hit": N_("hacía esquina con un barco tocado, y los barcos ni se doblan ni se tocan"),
    "no_room": N_("ahí no cabía ninguno de los barcos que quedaban"),
    "no_fleet": N_("con un barco ahí, el resto de la flota no encajaba"),
}

LUCK = {
    "good": N_(
        "Tuviste suerte. Fallos: {misses}, cuando con esas casillas cabía esperar {expected}."
    ),
    "usual": N_("Suerte normal. Fallos: {misses}, y con esas casillas cabía esperar {expected}."),
    "bad": N_(
        "Mala suerte, o una flota bien escondida. "
        "Fallos: {misses}, cuando con esas casillas cabía esperar {expected}."
    ),
}

# Other languages keep the game's own word, and explain it.
ANSWERS = {"AGUA": N_("AGUA"), "TOCADO": N_("TOCADO"), "HUNDIDO": N_("HUNDIDO")}


def name_of(view: "FlotaView", player: int) -> str:
    """Return what a player is called; the computer goes by its level."""
    if view["level"] and player == SECOND:
        return _(LEVELS[view["level"]])
    return name_in(view, player)


def scores(view: "FlotaView") -> list[tuple[str, int, int]]:
    """List each shooter's name, shots and hits, in the order of their turns."""
    sides = sorted(view["boards"], key=lambda side: side["shooter"])
    return [(name_of(view, side["shooter"]), side["shots"], side["hits"]) for side in sides]


def shots_text(count: int) -> str:
    """Write a number of shots."""
    return ngettext("{count} tirada", "{count} tiradas", count).format(count=count)


def shots_picture(_won: bool, shots: int, hits: int) -> str:
    """Draw the share of hits in ten squares. Their order would map the fleet for a tidy shooter."""
    share = round(100 * hits / shots) if shots else 0
    squares = ("■" * round(share / 10)).ljust(10, "□")
    return _("{squares} {share} % de aciertos").format(squares=squares, share=share)


def differences(fleet: Fleet) -> list[str]:
    """Give a sentence for each length at which a fleet differs from the regulation one."""
    sentence = _("Barcos de longitud {length}: tiene {found} en lugar de {due}.")
    return [
        sentence.format(length=length, found=found, due=due)
        for length in sorted({*REGULATION, *fleet.lengths}, reverse=True)
        if (found := fleet.lengths.count(length)) != (due := REGULATION.count(length))
    ]
