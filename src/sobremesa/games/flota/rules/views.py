"""What each viewer sees of a game of Hundir la Flota."""

from sobremesa.engine.messages import Json
from sobremesa.engine.rules import Status, Viewer
from sobremesa.games.flota.rules.state import FIRST, Flota, rival


def view(state: Flota, viewer: Viewer) -> Json:
    """Show every shot; a ship only to its owner, until it sinks or the game ends."""
    own = state.waters.get(viewer) if viewer else None
    seen: Json = {
        "mode": state.options.mode,
        "level": state.options.level if state.options.mode == "bot" else None,
        "waiting_for_player": len(state.people) > 1 and not state.joined,
        "turn": state.turn,
        "fleet": list(own.fleet.notation) if own else None,
        "draft": list(state.drafts.get(viewer, ())) if viewer and not own else [],
        "shots": shot_rows(state),
        "boards": [_board(state, owner, viewer) for owner in sorted(state.waters)],
        "hints": len(state.hinted_at),
        "hint_unlocked": viewer == FIRST and len(state.shots) in state.hinted_at,
        "fingerprints": [state.waters[owner].fingerprint for owner in sorted(state.waters)],
    }
    if state.status is Status.FINISHED:
        seen |= {
            "winner": state.winner,
            "surrendered": state.surrendered,
            "rematch": sorted(state.rematch),
        }
    return seen


def shot_rows(state: Flota) -> list[Json]:
    """List the shots in the order fired."""
    return [{"player": s.player, "cell": str(s.cell), "result": s.answer} for s in state.shots]


def _board(state: Flota, owner: int, viewer: Viewer) -> Json:
    waters = state.waters[owner]
    in_view = (
        state.status is Status.FINISHED
        or viewer == owner
        or (waters.revealed and viewer == rival(owner))
    )
    return {
        "owner": owner,
        "shooter": rival(owner),
        "regulation": waters.fleet.regulation,
        "revealed": waters.revealed,
        "shots": len(waters.answers),
        "hits": len(waters.hits),
        "afloat": list(waters.afloat),
        "sunk": [str(ship) for ship in waters.sunk],
        "known_water": [str(cell) for cell in sorted(waters.known_water)],
        "chart": ["".join(row) for row in waters.shooters_chart()],
        "open_chart": ["".join(row) for row in waters.open_chart()] if in_view else None,
        "ships": list(waters.fleet.notation) if in_view else None,
    }
