"""What a diagnosis and a worksheet make of some answers."""

from collections import Counter
from random import Random

from sobremesa.bases.exercises import Conversion
from sobremesa.bases.sheets import diagnose, revision, sheet

BYTE = [(Conversion(200, 10, 2), "11001000")] * 2 + [(Conversion(200, 10, 2), "10011")] * 18
STRAY = [(Conversion(9, 8, 10), "11")]
SILENCE = [(Conversion(40, 16, 10), "40"), (Conversion(40, 16, 10), None)]
MASTERED = [(Conversion(5, 2, 10), "5")]
WORK = [sheet("practice", STRAY + BYTE + MASTERED), sheet("lesson", SILENCE)]


def test_a_habit_ranks_before_a_stray_mistake_and_a_silence_has_no_example():
    found = diagnose(WORK)
    weakest = [(w["from_base"], w["right"], w["asked"], w["example"]) for w in found["weakest"]]
    assert [(*figures, example and example["answer"]) for *figures, example in weakest] == [
        (10, 2, 20, "10011"),
        (8, 0, 1, "11"),
        (16, 1, 2, None),
    ]
    slips = [(each["slip"], each["count"]) for each in found["slips"]]
    assert slips == [("reversed", 18), ("read_as_decimal", 1)]


def test_a_worksheet_gives_the_weakest_direction_half_and_repeats_nothing():
    for seed in range(20):
        exercises = revision(WORK, 12, Random(seed))
        assert Counter(e.direction for e in exercises) == {(10, 2): 6, (8, 10): 4, (16, 10): 2}
        assert len(set(exercises)) == 12
        assert all(64 <= each.number <= 255 for each in exercises[:6])
