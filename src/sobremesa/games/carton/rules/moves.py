"""The moves that can be made at a table."""

from typing import Annotated, Literal

from pydantic import Field

from sobremesa.engine import messages
from sobremesa.engine.messages import Leave, Move
from sobremesa.games.carton.cards import BOUGHT, MOST_CARDS
from sobremesa.games.carton.rules import options
from sobremesa.games.carton.variant import CARTON, Prize

Number = Annotated[int, Field(ge=1)]  # Of a card or a player. The highest depends on the table.
Ball = Annotated[int, Field(ge=CARTON.balls.start, le=CARTON.balls[-1])]
Ranges = Annotated[str, Field(max_length=6000)]  # Such as "1-60, 72".


class RoomMove(Move):
    """A host's move about cards and people. If it makes printed paper wrong, it needs `confirm`."""

    confirm: bool = False


class RoundMove(Move):
    """A move about one round. If it names the round, a late copy never touches the next."""

    round: int | None = None


class Configure(RoomMove):
    """Change some options between rounds. A change to the deal deals again."""

    type: Literal["configure"] = "configure"
    base: options.Base | None = None
    players: options.Players | None = None
    deal: options.Deal | None = None
    per_phone: options.PerPhone | None = None
    prizes: options.Programme | None = None
    pace: options.Pace | None = None
    set_size: options.SetSize | None = None
    drum: options.Drum | None = None
    announce: options.Announce | None = None
    title: options.Label | None = None
    prize_names: dict[Prize, options.Label] | None = None
    figure: options.Figure | None = None
    evening: options.Evening | None = None
    plays_on: options.Media | None = None
    screen: options.Screen | None = None
    contrast: bool | None = None


class Restart(RoomMove, RoundMove):
    """Go back to setup, keeping the cards and the deal, only the cards, or nothing."""

    type: Literal["restart"] = "restart"
    keep: Literal["deal", "cards", "nothing"] = "deal"


class NewEvening(RoomMove, RoundMove):
    """Go back to setup, and to the first round of the evening's list, with the same cards."""

    type: Literal["new_evening"] = "new_evening"


class Gather(RoomMove):
    """Deal again among those who have a seat, on a phone or on paper, and nobody else."""

    type: Literal["gather"] = "gather"


class ListNames(RoomMove):
    """Name the paper players, in order; more names than paper players make new ones."""

    type: Literal["names"] = "names"
    names: Annotated[tuple[str, ...], Field(max_length=MOST_CARDS)]


class MarkPaper(RoomMove):
    """Say which player numbers play on paper, so that no phone takes their cards."""

    type: Literal["paper"] = "paper"
    players: Ranges


class HandOut(RoomMove):
    """Say which paper cards have been handed out, in the `arrival` deal."""

    type: Literal["hand_out"] = "hand_out"
    cards: Ranges


class Rename(RoomMove, messages.Rename):
    """Correct a player's name, or give their seat to another."""

    type: Literal["rename"] = "rename"
    player: Number


class Remove(RoomMove, messages.Remove):
    """Send players away; their cards cannot win until somebody else takes them."""

    type: Literal["remove"] = "remove"
    player: Number | None = None


class MarkAbsent(RoomMove):
    """Mark players absent, so that they cannot win, or present again."""

    type: Literal["absent"] = "absent"
    players: Annotated[tuple[Number, ...], Field(max_length=BOUGHT.start)]
    absent: bool = True


class Lock(RoomMove, messages.Lock):
    """Close the room to newcomers, or open it again."""

    type: Literal["lock"] = "lock"


class Print(RoomMove):
    """Note that cards went to paper; `by_player` if the paper says, or implies, whose they are."""

    type: Literal["print"] = "print"
    cards: Ranges
    by_player: bool = False


class Start(Move):
    """Begin the round. It fixes the order of the balls, and draws none."""

    type: Literal["start"] = "start"


class Draw(RoundMove):
    """Draw the `nth` ball. Naming it makes a double click, or a late request, draw nothing more."""

    type: Literal["draw"] = "draw"
    nth: int


class Call(RoundMove):
    """With a real drum: this is the `nth` ball."""

    type: Literal["call"] = "call"
    ball: int
    nth: int


class Uncall(RoundMove):
    """With a real drum: take the `nth` ball back, if it is the last, with whatever it won."""

    type: Literal["uncall"] = "uncall"
    nth: int


class Auto(RoundMove):
    """Draw a ball every `pace` seconds, until a prize or a pause."""

    type: Literal["auto"] = "auto"
    pace: options.Pace | None = None


class Rush(RoundMove):
    """Draw the rest of the round in a few seconds."""

    type: Literal["rush"] = "rush"


class Pause(Move):
    """Stop a timed draw."""

    type: Literal["pause"] = "pause"


class Repeat(Move):
    """Have the current ball called again."""

    type: Literal["repeat"] = "repeat"


class Check(Move):
    """Put a card on the projector with what it lacks, or take it away."""

    type: Literal["check"] = "check"
    card: Number | None


class CheckNumbers(RoundMove):
    """Put the numbers read out from a bought card on the projector; none takes them away."""

    type: Literal["check_numbers"] = "check_numbers"
    numbers: Annotated[tuple[int, ...], Field(max_length=len(CARTON.balls))]


class Award(RoundMove):
    """Give the prize in play, or share out the `prize` just given, to cards and to bought cards.

    Each of `names`, which may be empty, is the holder of a bought card.
    """

    type: Literal["award"] = "award"
    cards: Annotated[tuple[Number, ...], Field(max_length=MOST_CARDS)] = ()
    names: Annotated[tuple[str, ...], Field(max_length=len(BOUGHT))] = ()
    prize: Prize | None = None


class Void(RoundMove):
    """Strike out a card whose latest win nobody claims, and play on if that leaves the prize."""

    type: Literal["void"] = "void"
    card: Number


class Strike(RoundMove, messages.Strike):
    """Void a player's cards for as long as one of them is among the latest winners."""

    type: Literal["strike"] = "strike"


class GiveVoice(Move):
    """Choose the one host screen that speaks, by an id that the screen makes up, or none."""

    type: Literal["voice"] = "voice"
    screen: Annotated[str, Field(max_length=64)] | None


class PlayerMove(Move):
    """A move that a player makes on their own cards."""


class Claim(PlayerMove, RoundMove):
    """Shout. A card that is complete gets the prize, whatever its marks."""

    type: Literal["claim"] = "claim"


class Mark(PlayerMove, RoundMove):
    """Mark a number on a card by hand, or rub the mark out."""

    type: Literal["mark"] = "mark"
    card: Number
    ball: Ball
    marked: bool = True


class ChooseMarking(PlayerMove):
    """Choose between marking by hand and automatic marks."""

    type: Literal["marking"] = "marking"
    by_hand: bool


class TakeStrip(PlayerMove):
    """Change one's cards for a `whole` strip, or go back to a phone's share of it."""

    type: Literal["strip"] = "strip"
    whole: bool = True


MOVES = (
    *(Configure, Restart, ListNames, MarkPaper, HandOut, Rename, Remove, MarkAbsent, Lock, Print),
    *(Gather, Start, Draw, Auto, Rush, Pause, Repeat, Check, Void, Strike, GiveVoice),
    *(NewEvening, Call, Uncall, CheckNumbers, Award),
    *(Mark, ChooseMarking, TakeStrip, Claim, Leave),
)
