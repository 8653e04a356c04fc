"""Tells what a cell of a pasted list is: a column's title, the list's title, data, or a name."""

import re
import unicodedata
from collections.abc import Sequence

MARKER = re.compile(
    r"^(?:[-–—*+>] ?(?:\[[ x]\] ?)?(?=[^\W\d_]|[\"“«'0-9])"
    r"|[•·‣⁃∙▪▫■□●○◦►➢➤✓✔✅☐☑\uf0a7\uf0b7]\ufe0f? ?"
    r"|(?:[0-9]\ufe0f?\u20e3|🔟) ?"
    r"|[(#]?[0-9]{1,4}(?: ?[-–—.):ºª°]{1,3} ?| )(?![0-9])|[a-z]\) ?)+"
)
"""The number or bullet before a name."""

CONTACT = re.compile(
    r"[<(\[]?(?:(?<![\w.+-])(?:mailto:)?[\w.+-]{1,64}@[\w-]{1,64}\.[\w.-]{1,64}|https?://\S+"
    r"|\+?\b[A-Z]{0,3}[0-9](?:[ ./-]?[0-9]){4,20}(?:-?[A-Z])?\b"
    r"|\b[0-9]{1,2}[.,][0-9]{1,2}\b)[>)\]]?"
)
"""A mail address, telephone, identity number, date or grade beside a name."""

COURSE = re.compile(
    r"\b[1-6] ?\.?[ºª°o] ?(?:de )?(?:[a-f]|eso|primaria|secundaria|bach\w*|grado)\b", re.IGNORECASE
)
"""A school year, wherever it stands in a line: `Matemáticas, 1.º de ESO`."""

_GIVEN = {"nombre", "nombres", "name", "names", "firstname", "forename", "nom", "nome", "izena"}
_FAMILY = set(
    "apellido apellidos ap paterno materno surname surnames lastname "  # noqa: SIM905
    "cognom cognoms llinatges apelido apelidos abizena abizenak".split()
)
_PERSON = re.compile(
    r"alumn(?:[oae]s?|ado)|estudiantes?|jugador(?:a|es|as)?|participantes?|personas?"
    r"|students?|pupils?|players?|participants?"
)
_WHOLE = {"completo", "completos", "full"}
_JOINING = _WHOLE | set(
    "y e i and de del la el los a as s primer primero segundo er o do "  # noqa: SIM905
    "first last middle given family".split()
)
_OTHER = set(
    "n no num nro numero number orden id dni nie nia nif rut curp matricula codigo correo "  # noqa: SIM905
    "electronico email mail address direccion telefono phone grupo group curso clase class "
    "edad age fecha date nacimiento nota grade sexo marca temporal timestamp".split()
)
_DOUBTFUL = {"n", "no", "marca"}  # Alone, they may be an initial, an answer and a surname.
_TITLE = re.compile(
    r"(?:list(?:a|ado)?|relacion|clase|curso|grupo|aula|grado|seccion|colegio|escuela|instituto"
    r"|ies|ceip|tutora?|tutoria|alumn[oa]s|alumnado|estudiantes|asistencia|total|pagina"
    r"|profesora?|docente|asignatura|teacher|class|roster|year|grade|students|pupils)\b[^,]*$"
    r"|(?:nin|chic)[oa]s$|(?:boy|girl)s$|[0-9]+ (?:alumn[oa]s|estudiantes|students|pupils)\b"
    r"|(?:\w+,? )?[0-9]{1,2} de (?:ene|feb|mar|abr|may|jun|jul|ago|sep|oct|nov|dic)[a-z]+"
    r"(?: del? [0-9]{4})?$"
    r"|#(?:[¡¿]?[a-z/0]+[!?]|n/[ad])$"  # A spreadsheet's formula that failed.
    r"|(?:[1-6] ?\.?[o°a]?|primero|segundo|tercero|cuarto|quinto|sexto) ?(?:de )?"
    r"(?:[a-f]$|eso\b|primaria|secundaria|bach|grado|curso)"
    r"|.*\b20[0-9]{2} ?[-/] ?(?:20)?[0-9]{2}$|# "
)
_ANSWERS = set(
    "si no yes true false hombre mujer presente ausente activo "  # noqa: SIM905
    "suspenso insuficiente suficiente aprobado bien notable sobresaliente apto".split()
)
_QUOTES = ('""', "''", "“”", "‘’", "«»", "**")


def _folded(text: str) -> str:
    """Drop case and accents."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(each for each in letters if not unicodedata.combining(each))


def _words(text: str) -> set[str]:
    words = set(re.findall(r"[^\W\d_]+|[0-9]+", _folded(text.replace("#¿NOMBRE?", ""))))
    return words - {"1", "2"} if words & _FAMILY else words  # «Apellido 2», but not «Jugador 2».


def _titles_names(words: set[str]) -> bool:
    naming = {word for word in words if word in _GIVEN | _FAMILY or _PERSON.fullmatch(word)}
    return bool(naming) and words <= naming | _JOINING


def name_columns(heading: Sequence[str]) -> list[int]:
    """List the columns whose titles say that they hold a person's name, or a part of it."""
    named = {n: words for n, cell in enumerate(heading) if _titles_names(words := _words(cell))}
    whole = [n for n, words in named.items() if words & _WHOLE]
    parts = [n for n, words in named.items() if words & (_GIVEN | _FAMILY)]
    return whole or (parts if any(named[n] & _GIVEN for n in parts) else list(named))


def is_heading(cells: Sequence[str]) -> bool:
    """Say whether a row holds the columns' titles."""
    titles = [_words(cell) for cell in cells if cell.strip()]
    if len(titles) == 1:  # They may be in one cell, with only spaces between them.
        return _titles_names(titles[0] - _OTHER)
    others = [words for words in titles if words & _OTHER - _DOUBTFUL and words <= _OTHER | {"e"}]
    if any(CONTACT.search(cell) or cell.strip().isdecimal() for cell in cells):
        return False
    return bool(others or name_columns(cells))


def is_title(text: str) -> bool:
    """Say whether a line speaks of the list: `5.º B`, `Lista de clase`, `Tutora: Marta`."""
    text = unwrapped(text)
    return bool(_TITLE.match(_folded(text))) or ":" in CONTACT.sub("", MARKER.sub("", text))


def is_data(cell: str) -> bool:
    """Say whether a cell is something known about a person: a number, an address, a group."""
    rest = CONTACT.sub("", cell).strip()
    code = (any(map(str.isdecimal, rest)) and " " not in rest) or (len(rest) == 1 and rest < "~")
    known = _folded(rest) in _ANSWERS or _PERSON.fullmatch(_folded(rest))
    group = is_title(rest) and re.search(r"[0-9]| .$", rest)
    return bool(cell and (not shows(rest) or code or known or group))


def shows(text: str) -> bool:
    """Say whether there is anything in a text to call somebody by."""
    return any(each.isalpha() or each >= "\U0001f000" for each in text)


def unwrapped(text: str) -> str:
    """Take off the quotes around a name, and the punctuation that parted it from the next."""
    text = text.strip(" ,;|").rstrip(" -–—").lstrip()
    if len(text) > 2 and text[0] + text[-1] in _QUOTES and text[0] not in text[2:-2]:
        return text.strip(text[0] + text[-1] + " ")
    return text
