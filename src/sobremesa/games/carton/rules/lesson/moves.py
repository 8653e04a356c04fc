"""The moves that a lesson adds to CARTON's."""

from typing import Annotated, Literal

from pydantic import Field

from sobremesa.games.carton.rules.lesson.options import Base, Limit, PrizeBy
from sobremesa.games.carton.rules.moves import RoomMove, RoundMove


class Teach(RoomMove):
    """Between rounds, make the table a lesson, or change the terms given."""

    type: Literal["lesson"] = "lesson"
    base: Base | None = None
    card_base: Base | None = None
    by_hand: bool | None = None
    prize_by: PrizeBy | None = None
    letter: bool | None = None
    limit: Limit | None = None


class PlayBingo(RoomMove):
    """Between rounds, make a lesson plain CARTON again."""

    type: Literal["bingo"] = "bingo"


class AboutBall(RoundMove):
    """A move about the open ball. If it names the ball, it is never taken to mean a later one."""

    nth: int | None = None


class Answer(AboutBall):
    """A pupil's conversion of the open ball. The last one sent is the one graded."""

    type: Literal["answer"] = "answer"
    text: Annotated[str, Field(max_length=64)]


class Reveal(AboutBall):
    """Show the open ball's conversion, grade its answers, and judge the cards."""

    type: Literal["reveal"] = "reveal"


class End(RoundMove):
    """End the lesson here, revealing the open ball if there is one."""

    type: Literal["end"] = "end"


MOVES = (Teach, PlayBingo, Answer, Reveal, End)
