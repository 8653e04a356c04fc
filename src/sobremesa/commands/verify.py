"""`sobremesa verify`: checking a game's record."""

from pathlib import Path

import click

from sobremesa.games.carton.words import INCIDENTS
from sobremesa.locale import N_, _
from sobremesa.refusals import Illegal, Malformed, Missing, Refusal
from sobremesa.terminal.usage import Command
from sobremesa.words import explain
from sobremesa.words.parlour import TITLES


@click.command(
    cls=Command,
    short_help=N_("Comprueba el registro de una partida."),
    help=N_(
        "Repite la partida de un registro y comprueba sus huellas, sus respuestas y sus "
        "ganadores. Si algo no coincide, dice qué y termina con el código 1."
    ),
    examples={
        "sobremesa verify ronda.json": N_("Comprueba que el registro es coherente."),
        "sobremesa verify ronda.json --fingerprint 3f9a…": N_(
            "Comprueba además que es la partida cuya huella anotaste."
        ),
    },
)
@click.argument("file", metavar=N_("ARCHIVO"))
@click.option(
    "--fingerprint", metavar=N_("HUELLA"), help=N_("Una huella entera, vista durante la partida.")
)
def verify(file: str, fingerprint: str | None) -> None:
    """Say that a record holds, or refuse it with the reason."""
    from sobremesa.tables import records
    from sobremesa.terminal.screen import Screen

    data = _read(file, records.MAX_RECORD_BYTES + 1)
    try:
        record = records.verify(data, fingerprint)
    except Refusal as refusal:
        raise Illegal("record_rejected", reason=explain(refusal)) from refusal
    screen = Screen()
    holds = _("El registro de {game} es coherente: al repetir la partida, todo coincide.")
    screen.say(holds.format(game=TITLES[record["game"]]), "accent")
    for each in record["fingerprints"]:
        screen.say(_("Huella: {fingerprint}").format(fingerprint=each))
    for incident in record.get("incidents", ()):  # The host's word, which no fingerprint covers.
        screen.say(_(INCIDENTS[incident["event"]["type"]]).format(**incident, **incident["event"]))
    if fingerprint is None:
        screen.say(_("Para saber que es tu partida, compara una huella con la que viste al jugar."))
    else:
        screen.say(_("La huella que has indicado es de este registro."))


def _read(file: str, most: int) -> bytes:
    try:
        with Path(file).open("rb") as source:
            return source.read(most)
    except FileNotFoundError:
        raise Missing("file_missing", path=file) from None
    except OSError:
        raise Malformed("record_unreadable", path=file) from None
