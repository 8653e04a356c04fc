"""What a CARTON log holds. Stored games depend on these names and fields."""

from typing import ClassVar, Literal

from sobremesa.engine.messages import Carried, Data, Event
from sobremesa.games.carton.rules.options import CartonOptions
from sobremesa.games.carton.rules.room import Group, Holders, Room
from sobremesa.games.carton.variant import Prize, Rows


class Configured(Event):
    """The options changed."""

    type: Literal["configured"] = "configured"
    options: CartonOptions


class CardsMade(Event):
    """A new set of cards was filled."""

    type: Literal["cards_made"] = "cards_made"
    cards: tuple[Rows, ...]


class Arranged(Event):
    """The people or the deal changed."""

    type: Literal["arranged"] = "arranged"
    room: Room


class Rearranged(Event):
    """These cards changed hands, and these players entered or left each group of the room."""

    type: Literal["rearranged"] = "rearranged"
    holders: dict[int, int | None]
    toggled: dict[Group, frozenset[int]]


class Wiped(Event):
    """These cards lost their marks, since their player is gone."""

    type: Literal["wiped"] = "wiped"
    cards: tuple[int, ...]


class Printed(Event):
    """These are the cards known to be on paper, and those of them tied to their player."""

    type: Literal["printed"] = "printed"
    cards: frozenset[int]
    by_player: frozenset[int]


class Started(Event):
    """A round began, with its balls in this order. A real drum has no order, and no salt."""

    type: Literal["started"] = "started"
    order: tuple[int, ...]
    salt: str


class Restarted(Event):
    """The table went back to setup."""

    type: Literal["restarted"] = "restarted"


class EveningBegun(Event):
    """This round is an evening's first."""

    type: Literal["evening_begun"] = "evening_begun"


class Earlier(Data):
    """The earlier rounds that left a record, a lesson's report, and a lesson's key."""

    recorded: tuple[int, ...] = ()
    reported: tuple[int, ...] = ()
    keyed: tuple[int, ...] = ()


class Kept(Carried):
    """What a table keeps from round to round, besides its options and cards."""

    room: Room
    handed: Holders
    printed: Printed
    earlier: Earlier
    repeats: int
    voice: str | None
    by_hand: frozenset[int]
    stayed_on: frozenset[int]
    evening_from: int


class Timed(Event):
    """The next ball comes by itself at `next_at`, or not at all if that is None."""

    type: Literal["timed"] = "timed"
    next_at: float | None
    rush: bool = False


class Repeated(Event):
    """The current ball is to be called again."""

    type: Literal["repeated"] = "repeated"


class Checked(Event):
    """This card is on the projector, or none is."""

    type: Literal["checked"] = "checked"
    card: int | None


class NumbersChecked(Event):
    """These numbers of a bought card are on the projector, or none are."""

    type: Literal["numbers_checked"] = "numbers_checked"
    numbers: tuple[int, ...]


class VoiceGiven(Event):
    """This host screen speaks, or none does."""

    type: Literal["voice_given"] = "voice_given"
    screen: str | None


class RoundEvent(Event):
    """Something that happened within a round, and belongs in its record."""


class Drawn(RoundEvent):
    """A ball came out."""

    type: Literal["drawn"] = "drawn"
    ball: int


class Uncalled(RoundEvent):
    """The last ball was taken back, with whatever it had won."""

    type: Literal["uncalled"] = "uncalled"
    ball: int


class Awarded(RoundEvent):
    """These cards got a prize on a claim, or from the host. Some may be `BOUGHT`."""

    urgent: ClassVar[bool] = True

    type: Literal["awarded"] = "awarded"
    prize: Prize
    cards: tuple[int, ...]


class Won(RoundEvent):
    """These cards won a prize on the `nth` ball."""

    type: Literal["won"] = "won"
    prize: Prize
    nth: int
    cards: tuple[int, ...]


class Voided(RoundEvent):
    """A card lost its latest wins, and is out of the round."""

    type: Literal["voided"] = "voided"
    card: int


class Reshuffled(RoundEvent):
    """The balls still to come got a new order, since the record had revealed the old one."""

    type: Literal["reshuffled"] = "reshuffled"
    order: tuple[int, ...]
    salt: str


class HoldersChanged(RoundEvent):
    """Cards came into play or left it: a latecomer, an absence.

    CARTON lists every card's holder. A hall, where hundreds come late, lists those that changed.
    """

    type: Literal["holders_changed"] = "holders_changed"
    holders: Holders | dict[int, int | None]


class PlayerEvent(Event):
    """Something that only one player sees."""

    player: int

    @property
    def audience(self) -> int:
        """Its player alone, so that a mark costs no broadcast."""
        return self.player


class Marked(PlayerEvent):
    """A player marked a number by hand, or rubbed it out."""

    type: Literal["marked"] = "marked"
    card: int
    ball: int
    marked: bool


class FalseClaim(PlayerEvent):
    """A player claimed a prize that their cards lack."""

    type: Literal["false_claim"] = "false_claim"


class MarkingChosen(PlayerEvent):
    """A player chose how their cards are marked."""

    type: Literal["marking_chosen"] = "marking_chosen"
    by_hand: bool


EVENTS = (
    *(Configured, CardsMade, Arranged, Rearranged, Wiped, Printed),
    *(Started, Restarted, EveningBegun, Kept),
    *(Timed, Repeated, Checked, NumbersChecked, VoiceGiven),
    *(Drawn, Uncalled, Won, Awarded, Voided, Reshuffled, HoldersChanged),
    *(Marked, MarkingChosen, FalseClaim),
)
