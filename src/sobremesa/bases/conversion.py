"""The working of a conversion, step by step, by the method that suits its two bases."""

from typing import Literal

from typing_extensions import TypedDict

from sobremesa.bases import spell

BITS_PER_DIGIT = {8: 3, 16: 4}

Step = dict[str, int | str]


class Stage(TypedDict):
    """One method's steps, each with the figures that a pupil would write down for it."""

    method: Literal["places", "division", "expansion", "grouping"]
    base: int
    steps: list[Step]


class Working(TypedDict):
    """A conversion: the number as it was given (`ball`), its `answer`, and the way between them."""

    ball: str
    answer: str
    stages: list[Stage]


def working(number: int, base: int, target: int) -> Working:
    """Convert a number as a pupil would: one stage, or two between octal and hexadecimal."""
    written = spell(number, base)
    if target == 10:
        stages = [_place_values(written, base)]
    elif base == 10:
        stages = [_division(number, target)]
    else:
        stages = [] if base == 2 else [_expansion(written, base)]
        stages += [] if target == 2 else [_grouping(spell(number, 2), target)]
    return {"ball": written, "answer": spell(number, target), "stages": stages}


def _place_values(written: str, base: int) -> Stage:
    steps: list[Step] = []
    for position, digit in enumerate(written, start=1):
        value, place = int(digit, base), base ** (len(written) - position)
        steps.append({"digit": digit, "value": value, "place": place, "product": value * place})
    return {"method": "places", "base": base, "steps": steps}


def _division(number: int, base: int) -> Stage:
    steps: list[Step] = []
    while number:
        quotient, remainder = divmod(number, base)
        digit = spell(remainder, base)
        steps.append(
            {"dividend": number, "quotient": quotient, "remainder": remainder, "digit": digit}
        )
        number = quotient
    return {"method": "division", "base": base, "steps": steps}


def _expansion(written: str, base: int) -> Stage:
    size = BITS_PER_DIGIT[base]
    steps: list[Step] = [
        {"digit": digit, "bits": spell(int(digit, base), 2).zfill(size)} for digit in written
    ]
    return {"method": "expansion", "base": base, "steps": steps}


def _grouping(bits: str, base: int) -> Stage:
    size = BITS_PER_DIGIT[base]
    groups = split("0" * (-len(bits) % size) + bits, size)
    steps: list[Step] = [{"bits": group, "digit": spell(int(group, 2), base)} for group in groups]
    return {"method": "grouping", "base": base, "steps": steps}


def split(bits: str, size: int) -> list[str]:
    """Cut bits into groups, from the left."""
    return [bits[start : start + size] for start in range(0, len(bits), size)]
