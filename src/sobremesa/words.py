"""Words for tables, seats, records, storage and the server."""

from collections.abc import Mapping
from typing import Any

from sobremesa.locale import N_, _
from sobremesa.refusals import Refusal
from sobremesa.registry import all_games

REFUSALS = {
    # What was sent.
    "unknown_game": N_("Ese juego no existe. Los juegos son: {choices}."),
    "unknown_move": N_("Esa jugada no existe en este juego."),
    "unknown_topic": N_("El entrenador no responde a esa pregunta."),
    "field_missing": N_("Falta el dato «{field}»."),
    "field_unknown": N_("El dato «{field}» no existe."),
    "field_invalid": N_("El dato «{field}» no es válido."),
    "field_too_low": N_("El dato «{field}» debe ser {least} como mínimo."),
    "field_too_high": N_("El dato «{field}» debe ser {most} como máximo."),
    "field_too_long": N_("El dato «{field}» es demasiado largo: el máximo es {most}."),
    "field_choices": N_("El dato «{field}» solo admite estos valores: {choices}."),
    "name_too_long": N_("El nombre es demasiado largo: el máximo es de {most} caracteres."),
    "name_control_characters": N_(
        "El nombre tiene caracteres de control, que no se pueden mostrar."
    ),
    "id_reused": N_("Ese identificador ya se usó para otra jugada."),
    "key_reused": N_("Esa clave ya se usó para otra mesa."),
    # Tables and seats.
    "unknown_table": N_("No hay ninguna mesa con ese código."),
    "unknown_player": N_("En esta mesa no hay un jugador {player}."),
    "table_ended": N_("Esta mesa está cerrada."),
    "table_full": N_("No quedan plazas en esta mesa."),
    "members_only": N_("Esta partida es de un grupo. Se entra con su código: {parent}."),
    "only_watching": N_("En esta partida te toca mirar."),
    "room_locked": N_("La sala está cerrada. Pide a quien la dirige que la abra."),
    "wrong_round": N_("Eso era para otra ronda: ahora se juega la ronda {round}."),
    "nothing_to_strike": N_("El jugador {player} no tiene un resultado que se pueda anular ahora."),
    "bad_token": N_("Este dispositivo ya no tiene plaza en la mesa."),
    "not_seated": N_("Para eso hace falta tener plaza en la mesa."),
    "host_only": N_("Eso solo puede hacerlo quien dirige la mesa."),
    "play_already_begun": N_("La partida ya ha empezado."),
    "not_your_turn": N_("No es tu turno."),
    "game_over": N_("La partida ya ha terminado."),
    "not_finished": N_("La partida todavía no ha terminado."),
    "hint_not_asked": N_("No has pedido ninguna pista para esta jugada."),
    "no_hints_in_duel": N_("No hay pistas cuando se juega contra otras personas."),
    # Races.
    "not_in_this_mode": N_("Esa jugada no existe en este modo de juego."),
    "play_not_begun": N_("La partida todavía no ha empezado."),
    "no_racers": N_("Todavía no ha entrado nadie en la carrera."),
    "not_guessing": N_("Ya no te queda nada por jugar en esta partida."),
    "opener_stays": N_("Quien dirige la carrera no deja la mesa: puede terminarla o cerrarla."),
    "table_closed": N_("Esta mesa se ha cerrado."),
    "nothing_to_review": N_("No tienes jugadas que repasar en esta partida."),
    # The daily challenge.
    "daily_bad_date": N_(
        "«{text}» no es una fecha. Escribe el año, el mes y el día, así: 2026-03-09."
    ),
    "daily_in_future": N_("El reto del {day} aún no ha salido: en este equipo, hoy es {today}."),
    "daily_conflict": N_(
        "El reto del día se juega a solas y es igual para todo el mundo: no admite «{option}»."
    ),
    "daily_not_in_group": N_("El reto del día se juega a solas: un grupo no puede abrirlo."),
    "daily_no_rematch": N_("El reto del día no tiene revancha. Abre otra partida."),
    "not_daily": N_("Esta partida no es un reto del día."),
    # Number bases.
    "bad_answer": N_("Escribe solo el número: hasta {most} cifras, del 0 al 9 y de la A a la F."),
    "nothing_to_revise": N_("Todavía no hay respuestas de las que sacar una ficha de repaso."),
    # Lists of names.
    "list_bad_name": N_("Revisa la línea {line}, «{text}». {reason}"),
    "list_ambiguous": N_(
        "No sé si la línea {line}, «{text}», es una persona o varias. Pon una en cada línea o, "
        "si son columnas, escribe encima sus títulos, como Apellidos y Nombre."
    ),
    "list_open_quote": N_("En la línea {line} se abren unas comillas que no se cierran."),
    "list_too_long": N_("La lista es demasiado larga. Pega solo las columnas de los nombres."),
    # Records.
    "no_record": N_("No hay ninguna partida terminada de la que dar el registro."),
    "record_not_json": N_("El archivo no es un registro de Sobremesa."),
    "record_too_large": N_("El archivo pasa de {megabytes} MB: no es un registro de Sobremesa."),
    "record_format": N_("El registro tiene el formato {found}, que esta versión no conoce."),
    "record_differs": N_("Al repetir la partida, «{where}» no coincide con el registro."),
    "record_fingerprint_differs": N_("Lo que el registro revela no coincide con su huella."),
    "record_other_fingerprint": N_("La huella indicada no es ninguna de las de este registro."),
    # The data folder.
    "disk_full": N_("El disco está lleno y no se puede guardar en {folder}. Libera espacio."),
    "disk_failed": N_("El disco falla o está lleno, y no se puede guardar en {folder}."),
    "store_read_only": N_(
        "No se puede escribir en la carpeta de datos {folder}. "
        "Revisa sus permisos o elige otra con SOBREMESA_DATA."
    ),
    "store_busy": N_("Otro programa tiene ocupada la carpeta de datos {folder}."),
    "store_damaged": N_(
        "La base de datos de {folder} está dañada, y se deja como está. "
        "Restaura una copia de seguridad o elige otra carpeta con SOBREMESA_DATA."
    ),
    "store_gone": N_(
        "Los datos de {folder} se han borrado o movido, y no se puede guardar. "
        "Devuélvelos a su sitio, o cierra Sobremesa y vuelve a abrirlo."
    ),
    "store_newer": N_(
        "Los datos de {folder} son de una versión más reciente. Actualiza Sobremesa para abrirlos."
    ),
    "table_damaged": N_("Los datos de la mesa {table} están dañados, y se dejan como están."),
    "backup_exists": N_("En {folder} ya hay datos de Sobremesa. Elige otra carpeta para la copia."),
    "nothing_to_back_up": N_("En {folder} todavía no hay nada que copiar."),
    "no_backup": N_("En {folder} no hay ninguna copia de seguridad."),
    "not_a_backup": N_(
        "Ese archivo no es una copia de seguridad de Sobremesa: el nombre de una empieza por "
        "«sobremesa» y acaba en «.db». No se ha cambiado nada."
    ),
    "backup_damaged": N_("Esa copia está dañada o incompleta. No se ha cambiado nada."),
    "backup_newer": N_(
        "Esa copia es de una versión más reciente: actualiza Sobremesa. No se ha cambiado nada."
    ),
    "no_file_manager": N_("No he podido abrir la carpeta. Copia su dirección para buscarla."),
    "not_offered": N_("Esa copia ya no está disponible. Vuelve a cargar la página."),
    "restore_in_use": N_("Sobremesa está abierto en otra ventana. Ciérralo antes de restaurar."),
    "name_empty": N_("Escribe el nombre que quieres borrar."),
    # The server.
    "already_serving": N_(
        "Sobremesa ya está abierto con la carpeta de datos {folder}. Entra en {address}"
    ),
    "no_port": N_("No se puede usar el puerto {port}: está ocupado o no está permitido."),
    "no_network": N_("Este equipo no está conectado a ninguna red. Conéctalo a una wifi."),
    "wifi_name": N_("Escribe el nombre de la wifi, que tiene {most} caracteres como mucho."),
    "wifi_password": N_("La contraseña de una wifi tiene entre 8 y 63 caracteres. Revísala."),
    "not_found": N_("Aquí no hay nada."),
    "bad_method": N_("Esta dirección no admite ese método."),
    "foreign_host": N_("Sobremesa no atiende con ese nombre. Entra con la dirección que muestra."),
    "foreign_origin": N_("Otro sitio web no puede manejar Sobremesa."),
    "local_only": N_("Eso solo puede hacerse desde el equipo en el que está abierto Sobremesa."),
    "body_too_large": N_("El envío es demasiado grande: el máximo es de {kilobytes} KB."),
    "too_many_requests": N_("Llegan demasiadas peticiones desde este dispositivo. Espera un poco."),
    "too_many_tables": N_(
        "Se han abierto demasiadas mesas desde este dispositivo. Espera un poco."
    ),
    "too_many_screens": N_("Ya hay demasiadas pantallas mirando. Entrarás cuando quede sitio."),
    "parlour_full": N_("Ahora no caben más dispositivos. Prueba cuando salga alguien."),
    "workers_busy": N_("Hay demasiadas consultas a la vez. Inténtalo de nuevo en un momento."),
    # Files.
    "no_bots": N_("En «{path}» no hay ningún archivo de Python."),
    "too_many_bots": N_("Hay {count} bots, y en un torneo caben {most}."),
    "bot_too_large": N_("«{path}» pasa de {megabytes} MB: no parece un bot."),
    "file_missing": N_("No encuentro el archivo «{path}»."),
    "file_not_saved": N_(
        "No he podido guardar «{path}», ni con otro nombre ni en «{fallback}». "
        "Comprueba que hay espacio en el disco y permiso para escribir."
    ),
    # The terminal.
    "bad_choice": N_("Esa opción no existe. Escribe una de estas: {choices}."),
    "bad_number": N_("Escribe un número entero, de {least} a {most}."),
    "yes_or_no": N_("Responde «s» para decir que sí, o «n» para decir que no."),
    "record_unreadable": N_(
        "No puedo leer «{path}». Comprueba que es un archivo y que tienes permiso para abrirlo."
    ),
    "record_rejected": N_("El registro no supera la comprobación. {reason}"),
}


# Whoever reads these in a browser may never have seen a terminal.
_IN_BROWSER = {
    "store_read_only": N_(
        "No se puede escribir en la carpeta de datos {folder}. "
        "Revisa sus permisos, y que el disco no esté protegido contra escritura."
    ),
    "store_damaged": N_(
        "La base de datos de {folder} está dañada, y se deja como está. "
        "Restaura una copia en Ajustes, desde la portada del equipo de Sobremesa."
    ),
}

BACKUP_KINDS = {
    "daily": N_("copia diaria"),
    "offered": N_("copia de unos datos que desaparecieron"),
    "declined": N_("copia que no quisiste recuperar"),
    "replaced": N_("datos apartados al restaurar"),
}

STATUSES = {
    "setup": N_("En preparación"),
    "playing": N_("En juego"),
    "finished": N_("Terminada"),
    "ended": N_("Cerrada"),
}

MODES = {
    "solo": N_("Un jugador"),
    "duel": N_("Dos jugadores"),
    "bot": N_("Contra la máquina"),
    "race": N_("Carrera"),
    "daily": N_("Reto del día"),
}

OUTCOMES = {
    "won": N_("Ganada"),
    "lost": N_("Perdida"),
    "drawn": N_("Empatada"),
    "timed_out": N_("Sin tiempo"),
    "surrendered": N_("Abandonada"),
    "struck": N_("Anulada"),
}

VERDICTS = {
    "best": N_("La mejor"),
    "good": N_("Buena"),
    "doubtful": N_("Dudosa"),
    "wasted": N_("Desperdiciada"),
}


def explain(refusal: Refusal, *, in_browser: bool = False) -> str:
    """Return the sentence for a refusal, the parlour's or a game's, in the current language."""
    known = (REFUSALS, *(game.refusals for game in all_games()))
    sentence = next(each[refusal.code] for each in known if refusal.code in each)
    if in_browser:
        sentence = _IN_BROWSER.get(refusal.code, sentence)
    elif refusal.code == "store_damaged" and "backup" in refusal.details:
        sentence = N_(
            "La base de datos de {folder} está dañada, y se deja como está. Hay una copia de "
            'seguridad. Para restaurarla, cierra Sobremesa y escribe: sobremesa restore "{backup}"'
        )
    return _(sentence).format(**refusal.details)


def player_name(player: int, name: str | None) -> str:
    """Return a player's name, or `Jugador 3` for one who has none."""
    return name or _("Jugador {number}").format(number=player)


def name_and_number(view: Mapping[str, Any], player: int) -> str:
    """Return `Ana · Jugador 3`, for paper: a name may be repeated, or beyond the font."""
    return " · ".join(filter(None, [view["names"].get(str(player)), player_name(player, None)]))


def name_in(view: Mapping[str, Any], player: int) -> str:
    """Return what a view, or a record, calls a player: `Ana (3)` where there are two of them."""
    name = player_name(player, view["names"].get(str(player)))
    return f"{name} ({player})" if player in view.get("namesakes", ()) else name
