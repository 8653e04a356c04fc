"""How a lesson went: a sheet for each pupil, and the summary that the whole class may see."""

from collections import Counter

from typing_extensions import TypedDict

from sobremesa.bases import sheets
from sobremesa.bases.exercises import Conversion
from sobremesa.bases.slips import Slip
from sobremesa.engine.rules import Status
from sobremesa.games.carton.rules.lesson import reports
from sobremesa.games.carton.rules.lesson.state import LessonRound
from sobremesa.games.carton.rules.state import Carton

PLACES = 3


class Honour(TypedDict):
    """One of those with the most right answers. Those who tie share a `place`."""

    player: int
    place: int


class ClassFigures(TypedDict):
    """The class's answers, its `hardest` ball if any was failed, and its commonest `slip`."""

    right: int
    asked: int
    hardest: int | None
    slip: Slip | None


class Summary(TypedDict):
    """A finished lesson. It has no `figures` if they would say how somebody in particular did."""

    honours: list[Honour]
    figures: ClassFigures | None


def sheet(state: Carton, player: int) -> sheets.Sheet | None:
    """Sum up the revealed balls that count for a pupil, unless they have answered none of them."""
    if not isinstance(play := state.play, LessonRound):
        return None
    answers = [
        (Conversion(question.ball, play.base, play.lesson.card_base), question.answers.get(player))
        for question in reports.questions_of(play, player).values()
    ]
    return sheets.sheet("lesson", answers) if any(text for _asked, text in answers) else None


def class_sheets(state: Carton) -> list[sheets.Sheet]:
    """List the sheets of the current round."""
    return list(_by_pupil(state).values())


def summarize(state: Carton) -> Summary | None:
    """Sum up a finished lesson in which somebody answered."""
    play = state.play
    if not (isinstance(play, LessonRound) and play.status is Status.FINISHED):
        return None
    if not (work := _by_pupil(state)):
        return None
    right = {player: sheets.totals([own])[0] for player, own in work.items()}
    places = {
        player: 1 + sum(other > own for other in right.values()) for player, own in right.items()
    }
    honours = [
        Honour(player=player, place=place)
        for player, place in sorted(places.items(), key=lambda item: item[1])
        if place <= PLACES and 2 * right[player] >= len(play.balls) and player not in play.left
    ]
    enough = len(work) >= sheets.SMALLEST_POOL
    return {"honours": honours, "figures": _figures(play, list(work.values())) if enough else None}


def points(state: Carton) -> Counter[int]:
    """Give accuracy what a race gives its podium: 3, 2 and 1."""
    summary = state.once(summarize)
    honours = summary["honours"] if summary else ()
    return Counter({each["player"]: PLACES + 1 - each["place"] for each in honours})


def _by_pupil(state: Carton) -> dict[int, sheets.Sheet]:
    pupils = state.play.pupils if isinstance(state.play, LessonRound) else ()
    return {player: own for player in pupils if (own := sheet(state, player))}


def _figures(play: LessonRound, work: list[sheets.Sheet]) -> ClassFigures:
    balls, slips = reports.report(play)["hardest"], sheets.diagnose(work)["slips"]
    return {
        "right": sum(ball["right"] for ball in balls),
        "asked": sum(ball[grade] for ball in balls for grade in reports.GRADES),
        "hardest": next((ball["ball"] for ball in balls if ball["wrong"]), None),
        "slip": slips[0]["slip"] if slips else None,
    }
