"""A pupil's answers, summed up: how each direction went, and which slips were made.

A `Sheet` is part of the stored format. Sheets add up, so a term or a class is read as a day is.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from operator import itemgetter
from random import Random
from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from sobremesa.bases.exercises import Conversion, Direction, draw, level_of
from sobremesa.bases.slips import Slip, find_slip

Kind = Literal["lesson", "practice"]

SMALLEST_POOL = 3  # Among fewer pupils than this, pooled answers would say whose each is.
LISTED = 3  # How many directions, and how many slips, a diagnosis names.
_TURNS = (0, 1, 0, 2, 0, 1)  # Whose turn it is on a worksheet: the weakest direction has half.

_way, _right, _asked = itemgetter("from_base", "to_base"), itemgetter("right"), itemgetter("asked")


class Way(TypedDict):
    """A direction."""

    from_base: int
    to_base: int


class Skill(Way):
    """How many questions were `asked` in a direction, and how many were answered `right`."""

    right: int
    asked: int


class Example(Way):
    """A question's `text` and a wrong `answer` to it, which stand for a `count` of mistakes."""

    text: str
    answer: str
    solution: str
    slip: Slip | None
    count: int


class Sheet(TypedDict):
    """One pupil's work in one round. It has the last example of each slip in each direction.

    Practice also notes the `level` reached, and the `progress` from which to go on another day.
    """

    kind: Kind
    skills: list[Skill]
    mistakes: list[Example]
    level: NotRequired[int]
    progress: NotRequired[dict[str, Any]]


class Weakness(Skill):
    """A direction that was failed, with an `example` unless every failure was a silence."""

    example: Example | None


class Diagnosis(TypedDict):
    """The directions that go worst, and the commonest slips."""

    weakest: list[Weakness]
    slips: list[Example]


def example(asked: Conversion, answer: str, count: int = 1) -> Example:
    """Describe a wrong answer."""
    return {
        "from_base": asked.base,
        "to_base": asked.target,
        "text": asked.text,
        "answer": answer,
        "solution": asked.solution,
        "slip": find_slip(answer, *asked),
        "count": count,
    }


def sheet(kind: Kind, answers: Iterable[tuple[Conversion, str | None]]) -> Sheet:
    """Sum up some questions, each with its tidied answer or with none."""
    asked, right = Counter[Direction](), Counter[Direction]()
    mistakes: dict[tuple[Direction, Slip | None], Example] = {}
    for question, answer in answers:
        asked[question.direction] += 1
        if answer == question.solution:
            right[question.direction] += 1
        elif answer:
            made = example(question, answer)
            if earlier := mistakes.get(key := (question.direction, made["slip"])):
                made["count"] += earlier["count"]
            mistakes[key] = made
    skills = [Skill(from_base=a, to_base=b, right=right[a, b], asked=asked[a, b]) for a, b in asked]
    return {"kind": kind, "skills": skills, "mistakes": list(mistakes.values())}


def totals(sheets: Iterable[Sheet]) -> tuple[int, int]:
    """Count the right answers, and the questions."""
    skills = [skill for each in sheets for skill in each["skills"]]
    return sum(map(_right, skills)), sum(map(_asked, skills))


def diagnose(sheets: Sequence[Sheet]) -> Diagnosis:
    """Find what goes worst in some sheets, oldest first. The examples are the latest."""
    by_way: dict[Direction, Example] = {}
    by_slip: dict[Slip, Example] = {}
    counts = Counter[Slip]()
    for made in (made for each in sheets for made in each["mistakes"]):
        way, slip = _way(made), made["slip"]
        if slip or way not in by_way or not by_way[way]["slip"]:  # A named slip teaches more.
            by_way[way] = made
        if slip:
            by_slip[slip] = made
            counts[slip] += made["count"]
    failed = [skill for skill in _ranked(sheets) if skill["right"] < skill["asked"]]
    return {
        "weakest": [{**skill, "example": by_way.get(_way(skill))} for skill in failed[:LISTED]],
        "slips": [{**by_slip[slip], "count": count} for slip, count in counts.most_common(LISTED)],
    }


def revision(sheets: Sequence[Sheet], size: int, chance: Random) -> list[Conversion]:
    """Set exercises in the weakest directions, as large as the numbers that were failed there."""
    ranked = _ranked(sheets)
    ways = [_way(skill) for skill in ranked if skill["right"] < skill["asked"]]
    ways = ways or list(map(_way, ranked))
    mistakes = [made for each in sheets for made in each["mistakes"]]
    chosen: list[Conversion] = []
    for nth in range(size):
        way = ways[_TURNS[nth % len(_TURNS)] % len(ways)]
        failed = [int(made["text"], way[0]) for made in mistakes if _way(made) == way]
        level = level_of(chance.choice(failed)) if failed else 2
        if (exercise := draw(chance, way, level, chosen)) in chosen:  # A nibble has few numbers.
            exercise = draw(chance, way, level + 1, chosen)
        chosen.append(exercise)
    return sorted(chosen, key=lambda each: (ways.index(each.direction), level_of(each.number)))


def _ranked(sheets: Iterable[Sheet]) -> list[Skill]:
    """Add up each direction, the weakest first.

    Each is ranked with one more right and one more wrong, so that 2 of 20 is worse than 0 of 1.
    """
    by_way: dict[Direction, list[Skill]] = defaultdict(list)
    for each in sheets:
        for skill in each["skills"]:
            by_way[_way(skill)].append(skill)
    asked = {way: sum(map(_asked, skills)) for way, skills in by_way.items()}
    right = {way: sum(map(_right, skills)) for way, skills in by_way.items()}
    ways = sorted(asked, key=lambda way: ((right[way] + 1) / (asked[way] + 2), -asked[way], way))
    return [Skill(from_base=a, to_base=b, right=right[a, b], asked=asked[a, b]) for a, b in ways]
