"""What a pupil, the projector and the teacher see of a lesson, on top of the plain views."""

from sobremesa.bases.conversion import working
from sobremesa.engine.messages import Json
from sobremesa.engine.rules import HOST, Status, Viewer
from sobremesa.games.carton.prizes import Prize
from sobremesa.games.carton.rules import views as plain
from sobremesa.games.carton.rules.lesson import reports
from sobremesa.games.carton.rules.lesson.options import lesson_of
from sobremesa.games.carton.rules.lesson.records import fingerprints
from sobremesa.games.carton.rules.lesson.rounds import LessonRound
from sobremesa.games.carton.rules.lesson.state import lessons
from sobremesa.games.carton.rules.state import Carton


def view(state: Carton, viewer: Viewer) -> Json:
    """Add the lesson to the plain view, which knows nothing of the open ball."""
    seen, lesson = plain.view(state, viewer), lesson_of(state.options)
    if lesson is None:
        return seen
    play = state.play if isinstance(state.play, LessonRound) else None
    seen |= {"lesson": {"base": state.options.base, **lesson.model_dump()}}
    seen |= _for_everyone(play, seen) if play else {"revealed": 0, "working": None}
    if viewer not in (None, HOST):
        seen |= {"by_hand": lesson.by_hand, "answer": None, "verdict": None, "score": None}
        return seen | _for_pupil(play, state.prize, viewer, seen) if play else seen
    if play and lesson.prize_by == "marks":
        seen |= _by_marks(play, seen)
    return seen | _for_teacher(state, play) if viewer == HOST else seen


def _for_everyone(play: LessonRound, seen: Json) -> Json:
    shown = play.balls and not play.open
    winning = zip(seen["winning_cards"], play.winners, strict=True)
    return {
        "balls": [question.ball for question in play.questions],
        "revealed": len(play.balls),
        "working": working(play.balls[-1], play.base, play.lesson.card_base) if shown else None,
        "winning_cards": [card | {"shape": play.shape(win)} for card, win in winning],
        "fingerprints": fingerprints(play),
    }


def _for_pupil(play: LessonRound, prize: Prize, player: int, seen: Json) -> Json:
    def own(shown: Json) -> Json:
        card = play.cards[shown["id"] - 1]
        counted = play.counted(card)
        automatic = sorted(ball for ball in card.numbers if counted >> ball & 1)
        marks = shown["marks"] if play.lesson.by_hand else automatic
        return shown | {"marks": marks, "lacks": card.lacks(prize, counted)}

    question = play.open or reports.questions_of(play, player).get(len(play.balls))
    text, verdict = question.answers.get(player) if question else None, None
    if question and not play.open:
        grade, slip = reports.grade(play, question, player), reports.slip(play, question, text)
        verdict = {"grade": grade, "slip": slip}
    return {
        "cards": [own(card) for card in seen["cards"]],
        "answer": text,
        "verdict": verdict,
        "score": reports.score(play, player),
    }


def _by_marks(play: LessonRound, seen: Json) -> Json:
    """Measure by a card's own right marks who is near the prize, and the card being checked."""
    prize, checked = play.prize, seen["checked"]
    near = [c.id for c in play.contenders if prize and c.lacks(prize, play.counted(c)) == 1]
    if checked:
        card = play.cards[checked["id"] - 1]
        counted = play.counted(card)
        shape = card.nearest(checked["prize"], counted)
        checked |= {"shape": shape, "missing": [ball for ball in shape if not counted >> ball & 1]}
    return {"one_away": near, "checked": checked}


def _for_teacher(state: Carton, play: LessonRound | None) -> Json:
    question = play.questions[-1] if play and play.questions else None
    seen = {
        "asked": len(question.asked) if question else 0,
        "answered": len(question.answers) if question else 0,
        "tally": reports.tally(play, len(play.balls)) if play and play.balls else None,
        "reported": [each.round for each in lessons(state) if each.status is Status.FINISHED],
    }
    return seen | reports.report(play) if play and play.status is Status.FINISHED else seen
