"""A bot's faults, in words for somebody who is learning to program."""

from sobremesa.locale import N_, _, ngettext
from sobremesa.tournament.arena import MOST_MOVES, Entrant, Fault
from sobremesa.tournament.refereeing import PATIENCE, Terms
from sobremesa.words import explain

TOLD = 6  # Faults of one bot.
_TURNS_SHOWN = 3

_KINDS = {
    "syntax": N_(
        "Python no entiende lo que hay escrito ({detail}). Mira si faltan dos puntos, un "
        "paréntesis o unas comillas, ahí o en la línea anterior."
    ),
    "indentation": N_(
        "La sangría no cuadra ({detail}). Las líneas de un mismo bloque empiezan con los "
        "mismos espacios."
    ),
    "no_function": N_("No tiene ninguna función que se llame jugar."),
    "signature": N_("La función jugar tiene que empezar así: {signature}"),
    "error": N_("Python se ha parado con un error ({detail}). {advice}"),
    "nothing": N_("La función termina sin devolver una jugada. ¿Falta un return?"),
    "not_text": N_(
        "Devuelve {detail}, que no es un texto. La jugada va entre comillas, o con str()."
    ),
    "illegal": N_("Devuelve «{detail}», que no es una jugada válida. {advice}"),
    "repeated": N_(
        "Repite {detail}, que ya había jugado. Mira antes si está en la lista que recibe."
    ),
    "endless": N_("Ha hecho {most} jugadas sin terminar la partida."),
    "time": N_(
        "Se le ha acabado el tiempo, que son {seconds} s por partida. ¿Hay un bucle que no termina?"
    ),
    "retired": N_(
        "Se ha quedado sin tiempo en {patience} partidas seguidas, y no juega las demás."
    ),
    "printing": N_(
        "Escribe en la pantalla. No le cuesta la partida, pero en el torneo nadie lo ve: "
        "la jugada se entrega con return."
    ),
    "input": N_(
        "Pide algo por el teclado, y en el torneo no hay nadie para contestar. Quita el input()."
    ),
    "exit": N_("Cierra el programa. Para terminar una jugada se usa return, no exit()."),
    "died": N_("Su programa se ha cerrado de golpe, sin devolver una jugada."),
}
_ADVICE = {
    "NameError": N_("Usa un nombre que no existe: revisa cómo está escrito, o si falta un import."),
    "UnboundLocalError": N_("Usa una variable antes de darle un valor."),
    "IndexError": N_(
        "Pide un elemento que la lista no tiene. En la primera jugada, la lista está vacía."
    ),
    "KeyError": N_("Busca una clave que el diccionario no tiene."),
    "TypeError": N_("Mezcla cosas de distinto tipo, como un texto y un número."),
    "ValueError": N_("Da a una función un valor que no le sirve."),
    "AttributeError": N_("Lo que va tras el punto no existe para ese valor."),
    "ZeroDivisionError": N_("Divide entre cero."),
    "RecursionError": N_("Una función se llama a sí misma sin parar."),
    "ModuleNotFoundError": N_("Importa un módulo que no está instalado."),
}


def sentences(bot: Entrant, terms: Terms, template: str) -> list[str]:
    """Say where each of a bot's faults is, what it is, and in which position it happened."""
    signature = [line for line in template.splitlines() if line.startswith("def ")][-1]
    facts = {
        "signature": signature,
        "seconds": terms.seconds,
        "most": MOST_MOVES,
        "patience": PATIENCE,
    }
    return [
        " ".join([_place(bot, fault), _what(fault, facts).strip(), *_when(fault)])
        for fault in bot.faults[:TOLD]
    ]


def _place(bot: Entrant, fault: Fault) -> str:
    place = (
        _("{file}, línea {line}, columna {column}:") if fault.column else _("{file}, línea {line}:")
    )
    file = f"{bot.name}.py"
    return (
        place.format(file=file, line=fault.line, column=fault.column) if fault.line else f"{file}:"
    )


def _what(fault: Fault, facts: dict[str, object]) -> str:
    error = fault.detail.partition(":")[0]
    advice = (
        explain(fault.refusal) if fault.refusal else _(_ADVICE[error]) if error in _ADVICE else ""
    )
    return _(_KINDS[fault.kind]).format(**facts, detail=fault.detail, advice=advice)


def _when(fault: Fault) -> list[str]:
    if not fault.game or fault.kind == "signature":
        return []
    told = [
        *(["…"] if len(fault.history) > _TURNS_SHOWN else []),
        *map(repr, fault.history[-_TURNS_SHOWN:]),
    ]
    position = _("Fue en la partida {game}, jugada {move}, tras recibir [{history}].").format(
        game=fault.game, move=len(fault.history) + 1, history=", ".join(told)
    )
    count = ngettext("Le pasó en {count} partida.", "Le pasó en {count} partidas.", fault.games)
    often = count.format(count=fault.games)
    if fault.kind in ("printing", "endless"):
        return [often]
    return [position, often] if fault.games > 1 else [position]
