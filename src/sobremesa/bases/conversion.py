"""The working of a conversion, step by step, by the method that suits its two bases."""

from sobremesa.engine.messages import Json
from sobremesa.games.carton.balls import spell

BITS_PER_DIGIT = {8: 3, 16: 4}


def working(ball: int, base: int, card_base: int) -> Json:
    """Convert a ball as a pupil would: one stage, or two between octal and hexadecimal."""
    written = spell(ball, base)
    if card_base == 10:
        stages = [_place_values(written, base)]
    elif base == 10:
        stages = [_division(ball, card_base)]
    else:
        stages = [] if base == 2 else [_expansion(written, base)]
        stages += [] if card_base == 2 else [_grouping(spell(ball, 2), card_base)]
    return {"ball": written, "answer": spell(ball, card_base), "stages": stages}


def _place_values(written: str, base: int) -> Json:
    steps = []
    for position, digit in enumerate(written, start=1):
        value, place = int(digit, base), base ** (len(written) - position)
        steps.append({"digit": digit, "value": value, "place": place, "product": value * place})
    return {"method": "places", "base": base, "steps": steps}


def _division(number: int, base: int) -> Json:
    steps = []
    while number:
        quotient, remainder = divmod(number, base)
        digit = spell(remainder, base)
        steps.append(
            {"dividend": number, "quotient": quotient, "remainder": remainder, "digit": digit}
        )
        number = quotient
    return {"method": "division", "base": base, "steps": steps}


def _expansion(written: str, base: int) -> Json:
    size = BITS_PER_DIGIT[base]
    steps = [{"digit": digit, "bits": spell(int(digit, base), 2).zfill(size)} for digit in written]
    return {"method": "expansion", "base": base, "steps": steps}


def _grouping(bits: str, base: int) -> Json:
    size = BITS_PER_DIGIT[base]
    groups = split("0" * (-len(bits) % size) + bits, size)
    steps = [{"bits": group, "digit": spell(int(group, 2), base)} for group in groups]
    return {"method": "grouping", "base": base, "steps": steps}


def split(bits: str, size: int) -> list[str]:
    """Cut bits into groups, from the left."""
    return [bits[start : start + size] for start in range(0, len(bits), size)]
