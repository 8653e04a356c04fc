"""What each viewer sees of a game of Hundir la Flota."""

from typing_extensions import TypedDict

from sobremesa.engine.rules import GameView, Status, TableView, Viewer
from sobremesa.games.flota.board import FIRST, Answer, rival
from sobremesa.games.flota.rules.moves import Level, Mode
from sobremesa.games.flota.rules.state import Flota, Waters


class ShotView(TypedDict):
    """A shot and its answer."""

    player: int
    cell: str
    result: Answer


class Told(TypedDict):
    """What whoever shoots at a fleet knows of it."""

    regulation: bool
    revealed: bool
    shots: int
    hits: int
    afloat: list[int]
    sunk: list[str]
    known_water: list[str]
    chart: list[str]


class BoardView(Told):
    """One fleet under fire. `ships` and `open_chart` are null while the viewer may not see them."""

    owner: int
    shooter: int
    open_chart: list[str] | None
    ships: list[str] | None


class Ending(TypedDict, total=False):
    """How a battle ended, once it has, and who has asked for another."""

    winner: int | None
    surrendered: int | None
    deserted: int | None
    closed_by: int | None
    rematch: list[int]


class FlotaView(GameView, Ending):
    """A battle. `fleet` and `draft` are the viewer's own."""

    mode: Mode
    level: Level | None
    given_fleet: bool
    daily: str | None
    turn: int
    deadline: float | None
    fleet: list[str] | None
    draft: list[str]
    shots: list[ShotView]
    boards: list[BoardView]
    hints: int
    hint_unlocked: bool


def view(state: Flota, table: TableView) -> FlotaView:
    """Show every shot; a ship only to its owner, until it sinks or the game ends."""
    viewer = table["player"]
    own = state.waters.get(viewer) if viewer else None
    ending = Ending()
    if state.status is Status.FINISHED:
        ending = {"winner": state.winner, "surrendered": state.surrendered}
        ending |= {"deserted": state.deserted, "closed_by": state.closed_by}
        ending["rematch"] = sorted(state.rematch)
    return {
        **table,
        **ending,
        "mode": state.options.mode,
        "level": state.options.level if state.options.mode == "bot" else None,
        "given_fleet": state.options.fleet is not None and state.round == 1,
        "daily": state.options.daily,
        "turn": state.turn,
        "deadline": state.deadline,
        "fleet": list(own.fleet.notation) if own else None,
        "draft": list(state.drafts.get(viewer, ())) if viewer and not own else [],
        "shots": shot_rows(state),
        "boards": [_board(state, owner, viewer) for owner in sorted(state.waters)],
        "hints": len(state.hinted_at),
        "hint_unlocked": viewer == FIRST and len(state.shots) in state.hinted_at,
        "fingerprints": [state.waters[owner].fingerprint for owner in sorted(state.waters)],
    }


def shot_rows(state: Flota) -> list[ShotView]:
    """List the shots in the order fired."""
    return [{"player": s.player, "cell": str(s.cell), "result": s.answer} for s in state.shots]


def _board(state: Flota, owner: int, viewer: Viewer) -> BoardView:
    waters = state.waters[owner]
    in_view = state.fought or viewer == owner or (waters.revealed and viewer == rival(owner))
    return board_view(waters, owner, rival(owner), whole=in_view)


def board_view(waters: Waters, owner: int, shooter: int, *, whole: bool) -> BoardView:
    """Show what the answers have told of a fleet and, if `whole`, the rest of it."""
    return {
        "owner": owner,
        "shooter": shooter,
        **waters.once(_told),
        "open_chart": ["".join(row) for row in waters.once(Waters.open_chart)] if whole else None,
        "ships": list(waters.fleet.notation) if whole else None,
    }


def _told(waters: Waters) -> Told:
    return {
        "regulation": waters.fleet.regulation,
        "revealed": waters.revealed,
        "shots": len(waters.answers),
        "hits": len(waters.hits),
        "afloat": list(waters.afloat),
        "sunk": [str(ship) for ship in waters.sunk],
        "known_water": [str(cell) for cell in sorted(waters.known_water)],
        "chart": ["".join(row) for row in waters.shooters_chart()],
    }
