"""The one question that a CARTON host can ask: how long will this round take?"""

from dataclasses import asdict
from functools import partial

from sobremesa.engine.messages import Json
from sobremesa.engine.rules import HOST, Job, Viewer
from sobremesa.games.carton.prizes import Prize
from sobremesa.games.carton.rules.state import Carton
from sobremesa.refusals import Forbidden, Missing


def consult(state: Carton, viewer: Viewer, topic: str) -> Job:
    """Return the work behind `forecast`: balls, minutes and ties for the cards in play."""
    if topic != "forecast":
        raise Missing("unknown_topic")
    if viewer != HOST:
        raise Forbidden("host_only")
    cards = sum(player is not None for player in state.room.in_play)
    return partial(_forecast, state.options.prizes, cards, state.options.pace)


def _forecast(prizes: tuple[Prize, ...], cards: int, pace: int) -> Json:
    from sobremesa.games.carton.coach import forecast

    rows = forecast(prizes, cards) if cards else ()
    return {"cards": cards, "prizes": [asdict(r) | {"minutes": r.balls * pace / 60} for r in rows]}
