"""Words for answers typed at a prompt, and for the command line."""

from sobremesa.locale import N_

REFUSALS = {
    "bad_choice": N_("Esa opción no existe. Escribe una de estas: {choices}."),
    "bad_number": N_("Escribe un número entero, de {least} a {most}."),
    "yes_or_no": N_("Responde «s» para decir que sí, o «n» para decir que no."),
    "bad_cross_out": N_("Después de la T, escribe las cifras que quieres tachar: T 47."),
    "nothing_to_undo": N_("Todavía no hay ningún barco que quitar."),
    "fleet_is_complete": N_(
        "La flota está completa: pulsa Intro para aceptarla o D para deshacer."
    ),
    "reveal_only_solo": N_("Solo se puede descubrir la flota en una partida de un jugador."),
    "record_unreadable": N_(
        "No puedo leer «{path}». Comprueba que es un archivo y que tienes permiso para abrirlo."
    ),
    "record_rejected": N_("El registro no supera la comprobación. {reason}"),
}
