"""A bingo drawn in characters: a card, the winners, the wall of cards, and the balls."""

from bisect import bisect_left
from collections.abc import Iterable

from rich import box
from rich.console import Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from sobremesa.bases import spell
from sobremesa.bases.words import BASE_NAMES
from sobremesa.games.carton.rules.views import CardView, HostView
from sobremesa.games.carton.variant import VARIANTS
from sobremesa.games.carton.words import PRIZES
from sobremesa.locale import _, ngettext
from sobremesa.terminal.screen import Screen
from sobremesa.words import name_in

MARK = "*"
LIT = "bold #ffffff on #af5f00"
_WINNERS_IN_A_ROW = 2
ACROSS = 10
_GAUGE = "▁▂▃▄▅▆▇█"
_STEPS = (0, 1, 2, 5, 10, 18, 28)  # Balls lacking, from the top down: finest near the end.
_FULL = "bold #ffffff on #008700"


def show_card(screen: Screen, view: HostView, number: int, *, dealt: bool = True) -> None:
    """Draw a card; once it is `dealt`, with its holder, and in a round, with what it lacks."""
    screen.show("", card_picture(view, number, dealt=dealt))
    if not view["balls"]:
        return
    on_card = sorted(ball for row in view["cards"][number - 1]["rows"] for ball in row if ball)
    if missing := [
        VARIANTS[view["variant"]].call(ball, view["base"])
        for ball in on_card
        if ball not in view["balls"]
    ]:
        lacks = ngettext("Le falta {count}: {balls}", "Le faltan {count}: {balls}", len(missing))
        whole = (ball.replace(" ", "\xa0") for ball in missing)  # A line never ends inside a ball.
        screen.say(lacks.format(count=len(missing), balls=", ".join(whole)))
    else:
        screen.say(_("Han salido todos sus números."))


def show_winners(screen: Screen, view: HostView) -> None:
    """Announce every winning card, whole and with its player."""
    winners = view["winners"]
    screen.heading(_("Fase 4 · El final"))
    if not winners:
        screen.say(_("Han salido todas las bolas y no ha ganado nadie."))
        return
    numbers = list(dict.fromkeys(win["card"] for win in winners if win["card"]))
    for start in range(0, len(numbers), _WINNERS_IN_A_ROW):
        screen.show_together(
            [card_picture(view, n) for n in numbers[start : start + _WINNERS_IN_A_ROW]]
        )
    if (tied := sum(win["prize"] == winners[-1]["prize"] for win in winners)) > 1:
        screen.say(_("¡Empate! Ganan los {count} cartones.").format(count=tied), "accent")
    for win in winners:
        sentence = _("¡{prize}! Gana {name} con el cartón {card}, en la bola número {nth}.")
        prize, name = _(PRIZES[win["prize"]]), holder(view, win["player"])
        screen.say(
            sentence.format(prize=prize, name=name, card=win["card"], nth=win["nth"]), "accent"
        )


def holder(view: HostView, player: int | None) -> str:
    """Name whoever holds a card."""
    return name_in(view, player) if player else _("En reserva")


def _square(ball: int | None, base: int, *, marked: bool) -> Text:
    """Write a number five columns wide, with a mark that does not depend on colour."""
    if ball is None:
        return Text("   · ", "faint")
    number = f"{spell(ball, base):>3}"
    return Text.assemble(" ", (number + MARK, LIT) if marked else number + " ")


def card_picture(view: HostView, number: int, *, dealt: bool = True) -> Panel:
    """Draw a card with its marks; once it is `dealt`, with its holder."""
    card, base, drawn = view["cards"][number - 1], view["base"], set(view["balls"])
    letters = Text("".join(f"{letter:>4} " for letter in view["layout"]["letters"]), "accent")
    rows = (
        Text.assemble(*(_square(ball, base, marked=ball in drawn) for ball in row))
        for row in card["rows"]
    )
    title = _("Cartón {card} · {base}").format(card=number, base=_(BASE_NAMES[base]))
    if VARIANTS[view["variant"]].ordinary:
        title = _("Cartón {number}").format(number=number)
    return Panel.fit(
        Text("\n").join(filter(None, [letters, *rows])),
        box.ROUNDED,
        title=Text(title, "bold"),
        subtitle=Text(holder(view, card["player"]), "bold") if dealt else None,
    )


def round_picture(screen: Screen, view: HostView) -> Group:
    """Draw the round as it stands. With a line of keys and a prompt, it fits 24 rows."""
    title = _("Fase 3 · Ronda {round} · Base: {base}")
    latest = latest_ball(view, len(view["balls"]))
    if view["balls"] and view["one_away"]:
        near = _("A una bola: {cards}").format(cards=", ".join(map(str, view["one_away"])))
        latest.append("   ").append(near, "warning")
    middle = Table.grid(padding=(0, 2))
    middle.add_row(_wall(view), _log(view))
    key = _("{mark} tiene la última bola   {gauge} se va llenando").format(mark=MARK, gauge=_GAUGE)
    if len(view["in_play"]) < len(view["cards"]):
        key += "   " + _("- en reserva")
    return Group(
        screen.rule(title.format(round=view["round"], base=_(BASE_NAMES[view["base"]]))),
        latest,
        middle,
        Text(key, "faint"),
        drawn_balls(view),
    )


def drawn_balls(view: HostView) -> Text:
    """Draw the board of every ball, a row for each letter or ten, with a dot for those to come."""
    variant = VARIANTS[view["variant"]]
    tens = [variant.balls[start : start + 10] for start in range(0, len(variant.balls), 10)]
    groups = variant.columns if variant.letters else tens
    drawn, widest = set(view["balls"]), max(map(len, groups))
    rows = []
    for column in groups:
        letter = variant.letter(column[0])
        row = Text.assemble((f" {letter:1} ", "accent"), "|", "    " * (widest - len(column)))
        for ball in column:
            if ball not in drawn:
                row.append("   ·", "faint")
            else:
                style = LIT if ball == view["balls"][-1] else "bold"
                row.append(" ").append(f"{spell(ball, view['base']):>3}", style)
        rows.append(row)
    return Text("\n").join(rows)


def show_log(screen: Screen, view: HostView, places: Iterable[int]) -> None:
    """Say which cards hold the balls drawn at these places, counted from 1."""
    for nth in places:
        ball = view["balls"][nth - 1]
        cards = _holding(view, ball)
        sentence = ngettext(
            "Bola {nth}: {ball}. Está en {count} cartón: {cards}",
            "Bola {nth}: {ball}. Está en {count} cartones: {cards}",
            len(cards),
        )
        called, listed = _call(view, ball), ", ".join(map(str, cards))
        screen.say(sentence.format(nth=nth, ball=called, count=len(cards), cards=listed))


def _call(view: HostView, ball: int) -> str:
    return VARIANTS[view["variant"]].call(ball, view["base"])


def _holding(view: HostView, ball: int) -> list[int]:
    """List the cards in play that have a ball."""
    cards = (view["cards"][number - 1] for number in view["in_play"])
    return [card["id"] for card in cards if any(ball in row for row in card["rows"])]


def latest_ball(view: HostView, nth: int) -> Text:
    """Call the `nth` ball, or say with 0 that none has come out."""
    if not nth:
        return Text(_("El bombo está listo: todavía no ha salido ninguna bola."))
    place = _("Bola {nth} de {total}:").format(nth=nth, total=len(VARIANTS[view["variant"]].balls))
    return Text.assemble(place, " ", (f"  {_call(view, view['balls'][nth - 1])}  ", LIT))


def _wall(view: HostView) -> Text:
    lit = set(_holding(view, view["balls"][-1])) if view["balls"] else set()

    def tile(card: CardView) -> Text:
        number = card["id"]
        if number not in view["in_play"]:
            return Text(f"{number:>4}- ", "faint")
        gauge = _GAUGE[-1 - bisect_left(_STEPS, card["lacks"])]
        if number in lit:
            return Text.assemble(
                (f"{MARK + str(number):>4}{gauge}", LIT if card["lacks"] else _FULL), " "
            )
        return Text.assemble(f"{number:>4}", (gauge, "accent"), " ")

    tiles = [tile(card) for card in view["cards"]]
    rows = (Text.assemble(*tiles[start : start + ACROSS]) for start in range(0, len(tiles), ACROSS))
    return Text("\n", no_wrap=True).join(rows)


def _log(view: HostView) -> Text:
    """List the latest balls, newest first, with how many cards hold each."""
    lines = [Text(_("Bola").ljust(9) + _("Cartones").rjust(9), "accent")]
    for nth, ball in list(enumerate(view["balls"], 1))[:-ACROSS:-1]:
        line = f"{nth:>2}  {_call(view, ball):<8}{len(_holding(view, ball)):>6}"
        lines.append(Text(line, "bold" if nth == len(view["balls"]) else ""))
    return Text("\n", no_wrap=True).join(lines)
