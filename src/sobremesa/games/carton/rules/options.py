"""The options of a table, and which of them go together."""

from typing import Annotated, Any, Literal

from pydantic import Field

from sobremesa.engine.messages import Data
from sobremesa.games.carton.cards import CARDS, MOST_CARDS
from sobremesa.games.carton.variant import VARIANTS, FreeCentre, Prize, Variant, with_figure
from sobremesa.refusals import Malformed

PLAYERS = 100  # Of CARTON, on phones and on paper together.
PHONES = 600  # Of an ordinary bingo, besides a player for each paper card.
MOST_ROUNDS = 40

Base = Literal[8, 10, 16]
Deal = Literal["all", "equal", "arrival"]
Drum = Literal["program", "real"]
Announce = Literal["at_once", "on_claim"]
Screen = Literal["wall", "board"]
Medium = Literal["paper", "phones", "bought"]
Media = Annotated[tuple[Medium, ...], Field(min_length=1, max_length=3)]
Players = Annotated[int, Field(ge=1, le=PLAYERS)]
SetSize = Annotated[int, Field(ge=0, le=MOST_CARDS)]
PerPhone = Annotated[int, Field(ge=1, le=20)]
Pace = Annotated[int, Field(ge=3, le=30)]
Programme = Annotated[tuple[Prize, ...], Field(min_length=1, max_length=len(Prize))]
Label = Annotated[str, Field(max_length=60, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")]
_Place = Annotated[int, Field(ge=0, le=4)]


class Figure(Data):
    """A prize that the host drew on the 75-ball card: its name, and squares as (row, column)."""

    name: Label = ""
    squares: Annotated[tuple[tuple[_Place, _Place], ...], Field(max_length=25)]


class Stakes(Data):
    """What one round of an evening is played for."""

    prizes: Programme
    prize_names: dict[Prize, Label] = Field(default_factory=dict)
    figure: Figure | None = None


Evening = Annotated[tuple[Stakes, ...], Field(max_length=MOST_ROUNDS)]


class Terms(Data):
    """How a round differs from plain CARTON. A record has these only if one of them does."""

    variant: Literal["carton", "90", "75"] = "carton"
    drum: Drum = "program"
    announce: Announce = "at_once"
    title: Label = ""
    prize_names: dict[Prize, Label] = Field(default_factory=dict)
    figure: Figure | None = None

    @property
    def geometry(self) -> Variant:
        """The variant played, with the host's figure."""
        variant = VARIANTS[self.variant]
        return with_figure(variant, self.figure.squares) if self.figure else variant

    @property
    def terms(self) -> "Terms":
        """These fields alone."""
        return Terms(**{name: getattr(self, name) for name in Terms.model_fields})


def _default(*, carton: object, ordinary: object) -> Any:
    return Field(default_factory=lambda got: carton if got.get("variant") == "carton" else ordinary)


class CartonOptions(Terms):
    """How a table plays. `per_phone` is for the `arrival` deal; `pace` is seconds a ball.

    With `ask_players`, nobody has said yet how many play, and `players` only stands in.
    `plays_on`, `screen` and `contrast` are for the pages, and change no rule.
    """

    announce: Announce = _default(carton="at_once", ordinary="on_claim")
    set_size: SetSize = _default(carton=len(CARDS), ordinary=120)
    base: Base = 10
    players: Players = 20
    deal: Deal = _default(carton="all", ordinary="arrival")
    per_phone: PerPhone = 1
    prizes: Programme = _default(carton=(Prize.FULL,), ordinary=(Prize.LINE, Prize.FULL))
    pace: Pace = 6
    ask_players: bool = False
    evening: Evening = ()
    plays_on: Media = _default(carton=("paper", "phones"), ordinary=("paper", "phones", "bought"))
    screen: Screen = "wall"
    contrast: bool = False

    @property
    def card_base(self) -> int:
        """The base in which the cards are written."""
        return self.base

    @property
    def last_player(self) -> int:
        """The highest player number."""
        return PHONES + MOST_CARDS if self.geometry.ordinary else PLAYERS

    def check(self) -> None:
        """Refuse options that do not go with the variant."""
        variant = self.geometry
        only = {"base": 10, "deal": "arrival"} if variant.ordinary else {"set_size": len(CARDS)}
        for field, value in only.items():
            if getattr(self, field) != value:
                raise Malformed("field_choices", field=field, choices=repr(value))
        if short := self.set_size % variant.strip:
            fewer = self.set_size - short
            raise Malformed("strip_cut_short", fewer=fewer, more=fewer + variant.strip)
        check_programme(variant, self.prizes, self.figure)
        for stakes in self.evening:
            check_programme(variant, stakes.prizes, stakes.figure)


def check_programme(variant: Variant, prizes: tuple[Prize, ...], figure: Figure | None) -> None:
    """Refuse a prize that the variant lacks, or that leaves nothing to play for."""
    if not set(prizes) <= variant.shapes.keys() or (figure and Prize.FIGURE not in variant.shapes):
        choices = ", ".join(f"'{prize}'" for prize in variant.shapes)
        raise Malformed("field_choices", field="prizes", choices=choices)
    if len(set(prizes)) < len(prizes) or Prize.FULL in prizes[:-1]:
        raise Malformed("bad_programme")
    drawn = set(figure.squares if figure else ()) - {FreeCentre.CENTRE}
    if (figure or Prize.FIGURE in prizes) and not drawn:
        raise Malformed("figure_empty")
