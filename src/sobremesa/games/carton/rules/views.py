"""What a player, the projector and the host each see of a CARTON table."""

from collections.abc import Iterable
from typing import Literal

from typing_extensions import TypedDict

from sobremesa.engine.rules import HOST, GameView, TableView, Viewer
from sobremesa.games.carton.cards import BOUGHT, CARDS, Card, bits, write_numbers
from sobremesa.games.carton.rules.options import (
    Announce,
    CartonOptions,
    Deal,
    Drum,
    Medium,
    Screen,
    Stakes,
)
from sobremesa.games.carton.rules.rounds import Win
from sobremesa.games.carton.rules.setup import share
from sobremesa.games.carton.rules.state import Carton
from sobremesa.games.carton.variant import Prize, Rows, Shape

FALSE_CLAIM_BALLS = 3  # For how many balls the desk is told of one.


class Layout(TypedDict):
    """A variant, as a screen needs it: each column's letter, if any, and first and last ball."""

    letters: str
    columns: list[list[int]]


class WinView(TypedDict):
    """A card that won a prize on the `nth` ball. A bought card has no number."""

    card: int | None
    player: int | None
    prize: Prize
    nth: int


class FigureView(TypedDict):
    """The prize that the host drew."""

    name: str
    squares: Shape


class StakesView(TypedDict):
    """A round's prizes, and what the host calls them."""

    prizes: tuple[Prize, ...]
    prize_names: dict[str, str]  # By prize. An enum cannot be a key of the JSON.
    figure: FigureView | None


class CardView(TypedDict):
    """A card, whose it is, and how many balls it `lacks` for the prize in play."""

    id: int
    player: int | None
    rows: Rows
    lacks: int


class OwnCard(CardView):
    """A player's own card, with the marks that they made."""

    marks: list[int]


class JudgedCard(TypedDict):
    """A card with its `shape` nearest to a prize, and the balls `missing` from that."""

    id: int
    rows: Rows
    prize: Prize
    shape: list[int]
    missing: list[int]


class WinningCard(JudgedCard):
    """A winner's card, `fresh` until the next ball. A bought one has no `rows`."""

    fresh: bool


class CheckedCard(JudgedCard):
    """The answer to a shout. A card that can be given the prize is `complete_at` some ball."""

    complete_at: int | None
    player: int | None
    won: bool
    won_before: list[Prize]
    in_play: bool


class CheckedNumbers(TypedDict):
    """What was read out from a bought card, and the fewest numbers `needed` for the prize."""

    numbers: tuple[int, ...]
    missing: list[int]
    prize: Prize
    needed: int


class FalseClaim(TypedDict):
    """A shout with nothing behind it, on the `nth` ball."""

    player: int
    nth: int


class Person(TypedDict):
    """A player number, and who has it."""

    player: int
    cards: int
    phone: bool
    paper: bool
    absent: bool


class Calling(StakesView):
    """The round as it stands. `winning_cards` has a card for each of `winners`.

    The round has a `place` in an evening whose list has so many `rounds`, if any.
    """

    fingerprints: list[str]
    variant: str
    layout: Layout
    base: int
    title: str
    drum: Drum
    announce: Announce
    place: int
    rounds: int
    prize: Prize
    set_code: str
    set_size: int
    per_phone: int
    balls: tuple[int, ...]
    winners: list[WinView]
    winning_cards: list[WinningCard]
    voided: list[WinView]


class CartonView(GameView, Calling):
    """What everyone sees."""


class Hand(TypedDict):
    """All that one phone sees and another does not."""

    cards: list[OwnCard]
    by_hand: bool
    false_claim: bool
    absent: bool


class PlayerView(CartonView, Hand):
    """What a phone sees."""


class RoomView(CartonView):
    """What the projector and any other spectator see."""

    cards: list[CardView]
    in_play: list[int]
    one_away: list[int]
    checked: CheckedCard | None
    checked_numbers: CheckedNumbers | None
    plays_on: tuple[Medium, ...]
    screen: Screen
    contrast: bool
    timer: Literal["off", "auto", "rush"]
    pace: int
    phones: int


class HostView(RoomView):
    """What the host sees."""

    players: int
    ask_players: bool
    deal: Deal
    share: int
    spare: int
    one_more: list[int]
    reserve: int
    waiting: list[int]
    roster: list[Person]
    paper_players: str
    paper_cards: str
    printed: str
    departed: list[int]
    complete: list[int]
    claimable: list[WinView]
    false_claims: list[FalseClaim]
    evening: list[StakesView]
    tonight: list[int]
    voidable: list[int]
    strikable: list[int]
    recorded: list[int]
    voice: str | None
    repeats: int


def view(state: Carton, table: TableView) -> CartonView:
    """Show the balls drawn and the winners to all, and never the balls to come."""
    if player := table["player"]:
        return for_player(state, table, player)
    return for_host(state, table) if player == HOST else for_room(state, table)


def named(state: Carton, viewer: Viewer) -> set[int] | None:
    """Send a phone only its own name and the winners', so that a join is no broadcast."""
    if viewer is None or viewer == HOST:
        return None
    return {viewer, *state.once(_winning_players)}


def _winning_players(state: Carton) -> list[int]:
    return [win.player for win in state.play.winners if win.player] if state.play else []


def win_rows(wins: Iterable[Win]) -> list[WinView]:
    """List wins as the view and the record give them."""
    return [
        {
            "card": None if w.card in BOUGHT else w.card,
            "player": w.player,
            "prize": w.prize,
            "nth": w.nth,
        }
        for w in wins
    ]


def _stakes(stakes: Stakes | CartonOptions) -> StakesView:
    figure = stakes.figure
    return {
        "prizes": stakes.prizes,
        "prize_names": {prize.value: name for prize, name in stakes.prize_names.items()},
        "figure": {"name": figure.name, "squares": figure.squares} if figure else None,
    }


def _for_everyone(state: Carton) -> Calling:
    play, variant = state.play, state.options.geometry
    winners, nth = (play.winners, len(play.balls)) if play else ((), 0)
    return {
        "variant": variant.name,
        "layout": {"letters": variant.letters, "columns": [[c[0], c[-1]] for c in variant.columns]},
        "base": state.options.base,
        "title": state.options.title,
        "drum": state.options.drum,
        "announce": state.options.announce,
        "place": state.place,
        "rounds": len(state.options.evening),
        **_stakes(state.options),
        "prize": state.prize,
        "set_code": state.set_code,
        "set_size": state.options.set_size,
        "per_phone": state.options.per_phone,
        "balls": play.balls if play else (),
        "winners": win_rows(winners),
        "winning_cards": [{**_winning(state, win), "fresh": win.awarded == nth} for win in winners],
        "voided": win_rows(play.voided if play else ()),
        "fingerprints": list(play.fingerprints) if play else [],
    }


def for_player(state: Carton, table: TableView, player: int) -> PlayerView:
    """Show a player their own cards."""
    return {**table, **state.once(_for_everyone), **hand(state, player)}


def hand(state: Carton, player: int) -> Hand:
    """Give a player's own part of their view. A ball asks this for each phone of a hall."""
    drawn, nth = (state.play.drawn, len(state.play.balls)) if state.play else (0, 0)
    cards: list[OwnCard] = []
    for number in state.hands.get(player, ()):
        card, marks = state.cards[number - 1], sorted(state.marks.get(number, ()))
        lacks = card.lacks(state.prize, drawn)
        cards.append(
            {"id": number, "player": player, "rows": card.rows, "lacks": lacks, "marks": marks}
        )
    return {
        "cards": cards,
        "by_hand": player in state.by_hand,
        "false_claim": state.false_claims.get(player) == nth,
        "absent": player in state.room.absent,
    }


def for_room(state: Carton, table: TableView) -> RoomView:
    """Show the host every card; and the room too, unless that would spoil a shout."""
    checked, options = state.checked, state.options
    wall = options.announce == "at_once" and not options.geometry.ordinary
    cards, one_away = state.once(_wall) if wall or table["player"] == HOST else ([], [])
    return {
        **table,
        **state.once(_for_everyone),
        "cards": cards,
        "in_play": state.once(_in_play),
        "one_away": one_away,
        "checked": _checked(state, state.cards[checked - 1]) if checked else None,
        "checked_numbers": _checked_numbers(state),
        "plays_on": options.plays_on,
        "screen": options.screen if wall else "board",
        "contrast": options.contrast,
        "timer": "off" if state.timer.next_at is None else "rush" if state.timer.rush else "auto",
        "pace": state.options.pace,
        "phones": len(state.room.phones),
    }


def for_host(state: Carton, table: TableView) -> HostView:
    """Show the room, and all that it takes to run it."""
    room, options, play = state.room, state.options, state.play
    claimable, latest = (play.claimable, play.latest_wins) if play else ([], [])
    roster, least = state.once(_roster), share(options)
    return {
        **for_room(state, table),
        "players": options.players,
        "ask_players": options.ask_players and options.deal != "arrival",
        "deal": options.deal,
        "share": least,
        "spare": len(CARDS) % options.players,
        "one_more": [person["player"] for person in roster if person["cards"] > least],
        "reserve": len(state.hands.get(None, ())),
        "waiting": [person["player"] for person in roster if not person["cards"]],
        "roster": roster,
        "paper_players": write_numbers(room.paper),
        "paper_cards": write_numbers(c for p in room.paper for c in state.hands.get(p, ())),
        "printed": write_numbers(state.printed.cards),
        "departed": sorted(room.departed),
        "complete": [win.card for win in claimable if play and win.prize == play.prize],
        "claimable": win_rows(claimable),
        "false_claims": [
            {"player": player, "nth": nth}
            for player, nth in state.false_claims.items()
            if play and nth > len(play.balls) - FALSE_CLAIM_BALLS
        ],
        "evening": list(map(_stakes, options.evening)),
        "tonight": state.tonight,
        "voidable": sorted({win.card for win in latest if win.card not in BOUGHT}),
        "strikable": sorted({win.player for win in latest if win.player}),
        "recorded": list(state.recorded),
        "voice": state.voice,
        "repeats": state.repeats,
    }


def _wall(state: Carton) -> tuple[list[CardView], list[int]]:
    """List every card, and the numbers of those that are one ball from the prize."""
    play, prize, drawn = state.play, state.prize, state.play.drawn if state.play else 0
    cards: list[CardView] = [
        {"id": card.id, "player": player, "rows": card.rows, "lacks": card.lacks(prize, drawn)}
        for card, player in zip(state.cards, state.room.holders, strict=True)
    ]
    contenders = play.contenders if play and play.prize else []
    return cards, [card.id for card in contenders if cards[card.id - 1]["lacks"] == 1]


def _in_play(state: Carton) -> list[int]:
    return [card for card, player in enumerate(state.room.in_play, 1) if player]


def _roster(state: Carton) -> list[Person]:
    room = state.room
    return [
        {
            "player": player,
            "cards": len(state.hands.get(player, ())),
            "phone": player in room.phones,
            "paper": player in room.paper,
            "absent": player in room.absent,
        }
        for player in sorted(room.people | room.dealt)
    ]


def _against(state: Carton, card: Card, prize: Prize, nth: int | None) -> JudgedCard:
    """Show a card whole, with the `shape` nearest to a prize, as of the `nth` ball or of now."""
    balls = state.play.balls[:nth] if state.play else ()
    shape = card.nearest(prize, bits(balls))
    missing = [ball for ball in shape if ball not in balls]
    return {"id": card.id, "rows": card.rows, "prize": prize, "shape": shape, "missing": missing}


def _winning(state: Carton, win: Win) -> JudgedCard:
    if win.card in BOUGHT:
        return {"id": win.card, "rows": (), "prize": win.prize, "shape": [], "missing": []}
    return _against(state, state.cards[win.card - 1], win.prize, win.nth)


def _checked_numbers(state: Carton) -> CheckedNumbers | None:
    play, numbers = state.play, state.checked_numbers
    if not (play and numbers):
        return None
    prize, missing = play.shareable or state.prize, [n for n in numbers if n not in play.balls]
    needed = state.options.geometry.fewest(prize)
    return {"numbers": numbers, "missing": missing, "prize": prize, "needed": needed}


def _checked(state: Carton, card: Card) -> CheckedCard:
    """Answer a shout: about the prize just won if this ball gave one, else the one in play."""
    play = state.play
    winners, fresh = (play.winners, play.fresh_wins) if play else ((), [])
    own = [win for win in fresh if win.card == card.id]
    due = [win for win in play.claimable if win.card == card.id][:1] if play else []
    prize = (due or own or fresh)[-1].prize if due or fresh else state.prize
    in_play = card in play.contenders if play else bool(state.room.in_play[card.id - 1])
    return {
        **_against(state, card, prize, (due or own)[-1].nth if due or own else None),
        "complete_at": due[0].nth if due else None,
        "player": state.room.holders[card.id - 1],
        "won": bool(own) and not due,
        "won_before": [win.prize for win in winners if win.card == card.id and win not in own],
        "in_play": in_play,
    }
