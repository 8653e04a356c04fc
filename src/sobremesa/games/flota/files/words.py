"""Words for reading fleet files and for saving workbooks."""

from sobremesa.locale import N_

REFUSALS = {
    "file_missing": N_("No encuentro el archivo «{path}»."),
    "file_not_saved": N_(
        "No he podido guardar «{path}», ni con otro nombre ni en «{fallback}». "
        "Comprueba que hay espacio en el disco y permiso para escribir."
    ),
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
    "fleet_without_ships": N_(
        "El tablero no tiene ningún barco. Escribe una x en cada casilla que ocupen: "
        "no basta con colorearla."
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
