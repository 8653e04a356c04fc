"""A round in sentences, for paper and the terminal: its game, prizes, winners and incidents."""

from collections.abc import Iterator, Mapping
from typing import Any

from sobremesa.engine.messages import Json
from sobremesa.games.carton.cards import BOUGHT, write_numbers
from sobremesa.games.carton.game import GAME
from sobremesa.games.carton.variant import CARTON, VARIANTS, Variant
from sobremesa.games.carton.words import INCIDENTS, prize_titles
from sobremesa.locale import _
from sobremesa.words import name_and_number

Told = Mapping[str, Any]  # A view or a record. Plain CARTON's record has none of the `Terms`.


def variant_of(told: Told) -> Variant:
    """Return the variant played."""
    return VARIANTS[told.get("variant", CARTON.name)]


def game_title(variant: Variant) -> str:
    """Name a variant."""
    if not variant.ordinary:
        return GAME.title
    return _("Bingo de {count} bolas").format(count=len(variant.balls))


def prize_title(told: Told, prize: str) -> str:
    """Name a prize, with what the host calls it: `Línea (un jamón)`."""
    drawn = told["figure"]["name"] if prize == "figure" else ""
    title = drawn or _(prize_titles(variant_of(told))[prize])
    name = told.get("prize_names", {}).get(prize)
    return f"{title} ({name})" if name else title


def holder_name(told: Told, player: int | None) -> str | None:
    """Say who has a card. In a hall a player's number means nothing, so only a name will do."""
    if player is None or player in BOUGHT or variant_of(told).ordinary:
        return told["names"].get(str(player)) or None
    return name_and_number(told, player)


def winner(told: Told, win: Told) -> str:
    """Say which card won, and whose it is if that is known."""
    card, name = _card(win["card"]), holder_name(told, win["player"])
    return _("{card}, de {name}").format(card=card, name=name) if name else card


def _card(number: int | None) -> str:
    if number is None or number in BOUGHT:
        return _("cartón comprado")
    return _("cartón {number}").format(number=number)


def real_drum() -> str:
    """Say what a real drum means for a record."""
    return _("Las bolas salieron de un bombo de verdad, así que ninguna huella cubre su orden.")


def incident(record: Json, after: int, event: Json) -> str:
    """Tell one of a record's incidents."""
    kind, details = event["type"], {}
    match event:
        case {"ball": ball}:
            details = {"ball": variant_of(record).call(ball, record["base"])}
        case {"card": card} if card in BOUGHT:
            kind = "voided_bought"
        case {"prize": prize, "cards": cards}:
            kind = "awarded_bought" if any(card in BOUGHT for card in cards) else kind
            details = {"prize": prize_title(record, prize), "cards": ", ".join(map(_card, cards))}
    return _(INCIDENTS[kind]).format(after=after, **event | details)


def remarks(record: Json) -> Iterator[str]:
    """Tell what rests on the host's word, which no fingerprint covers."""
    if (variant := variant_of(record)).ordinary:
        yield f"{game_title(variant)}."
    if record.get("drum") == "real":
        yield real_drum()
    changes = set()  # A hall has hundreds of latecomers, and they share a sentence.
    for each in record["incidents"]:
        if each["event"]["type"] == "holders_changed":
            changes.add(each["after"])
        else:
            yield incident(record, **each)
    if changes:
        sentence = INCIDENTS["holders_changed" if len(changes) == 1 else "holders_changed_often"]
        yield _(sentence).format(after=write_numbers(changes))
