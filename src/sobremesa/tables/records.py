"""Game records: the envelope around a finished round, and checking one."""

import json
from functools import partial

from typing_extensions import TypedDict

from sobremesa.engine.messages import Json
from sobremesa.locale import _
from sobremesa.refusals import Illegal, Malformed, Refusal, TooLarge, excerpt
from sobremesa.registry import find_game
from sobremesa.store import history, ledger
from sobremesa.tables.services import Services
from sobremesa.tables.snapshot import Snapshot
from sobremesa.tables.table import round_state
from sobremesa.words import explain

FORMAT = 1
MAX_RECORD_BYTES = 4 * 2**20

_ENVELOPE = ("format", "game", "table", "finished_at", "names")  # Nothing proves the last three.


class Record(TypedDict):
    """A finished round with its secrets revealed. Its other fields are the game's own."""

    format: int
    game: str
    table: str
    finished_at: float | None
    names: dict[str, str]
    round: int
    fingerprints: list[str]


async def record(services: Services, snapshot: Snapshot, number: int | None = None) -> Json:
    """Return a finished round's record, with the names as they were when it ended."""
    code, rules = snapshot.row.code, snapshot.rules
    if number is None and not rules.results(snapshot.state):
        number = await services.read(partial(ledger.last_finished_round, code=code))
    state = snapshot.state if number is None else await round_state(services, snapshot, number)
    played = rules.finished_record(state)
    lines = await services.read(partial(history.lines, code=code, round=played["round"]))
    shared: Record = {
        "format": FORMAT,
        "game": snapshot.game.name,
        "table": code,
        "finished_at": max((line.at for line in lines), default=None),
        "names": {str(line.player): line.name for line in lines if line.name},
        "round": played["round"],
        "fingerprints": played["fingerprints"],
    }
    return {**shared, **played}


def verify(data: bytes, fingerprint: str | None = None) -> Json:
    """Play a record again, and return it if it holds and has the fingerprint; else refuse it."""
    claimed = _read(data)
    played = {key: value for key, value in claimed.items() if key not in _ENVELOPE}
    replayed = json.loads(json.dumps(find_game(claimed.get("game")).rules.replay(played)))
    if where := _first_difference(played, replayed, ""):
        if where.startswith("fingerprints"):
            raise Illegal("record_fingerprint_differs")
        raise Illegal("record_differs", where=excerpt(where, 80))
    if (
        fingerprint is not None
        and "".join(fingerprint.lower().split()) not in played["fingerprints"]
    ):
        raise Illegal("record_other_fingerprint")
    return claimed


def verdict(data: bytes, fingerprint: str | None) -> list[str]:
    """Say in sentences that a record holds, and what that proves; or refuse it with the reason."""
    try:
        checked = verify(data, fingerprint)
    except Refusal as refusal:
        raise Illegal("record_rejected", reason=explain(refusal)) from refusal
    game = find_game(checked["game"])
    holds = _("El registro de {game} es coherente: al repetir la partida, todo coincide.")
    lines = [
        holds.format(game=_(game.title)),
        *(_("Huella: {fingerprint}").format(fingerprint=each) for each in checked["fingerprints"]),
        *game.history.remarks(checked),
    ]
    if fingerprint is not None:
        return [*lines, _("La huella que has indicado es de este registro.")]
    advice = _("Para saber que es tu partida, compara una huella con la que viste al jugar.")
    return [*lines, advice] if checked["fingerprints"] else lines


def _read(data: bytes) -> Json:
    if len(data) > MAX_RECORD_BYTES:
        raise TooLarge("record_too_large", megabytes=MAX_RECORD_BYTES // 2**20)
    try:
        claimed = json.loads(data)
        json.dumps(claimed, indent=0)  # Nested too deeply to compare, it is refused here.
    except (ValueError, RecursionError):
        raise Malformed("record_not_json") from None
    if not isinstance(claimed, dict) or type(claimed.get("format")) is not int:
        raise Malformed("record_not_json")
    if claimed["format"] != FORMAT:
        raise Malformed("record_format", found=claimed["format"])
    return claimed


def _first_difference(claimed: object, true: object, path: str) -> str | None:
    """Return the path, such as `shots[3].result`, of what the replay contradicts first."""
    if isinstance(claimed, dict) and isinstance(true, dict):
        for key in true | claimed:
            inner = f"{path}.{key}" if path else key
            if key not in claimed or key not in true:
                return inner or "?"
            if found := _first_difference(claimed[key], true[key], inner):
                return found
        return None
    if isinstance(claimed, list) and isinstance(true, list):
        for index, pair in enumerate(zip(claimed, true, strict=False)):
            if found := _first_difference(*pair, f"{path}[{index}]"):
                return found
        return None if len(claimed) == len(true) else path
    return None if type(claimed) is type(true) and claimed == true else path
