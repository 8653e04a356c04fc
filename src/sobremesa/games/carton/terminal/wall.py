"""A round at a glance: the 10×10 wall of cards, the log by ball, and every ball drawn."""

from bisect import bisect_left
from collections.abc import Iterable

from rich.console import Group
from rich.table import Table
from rich.text import Text

from sobremesa.engine.messages import Json
from sobremesa.games.carton.balls import BALLS, COLUMNS, LETTERS, call, spell
from sobremesa.games.carton.terminal.cards import LIT, MARK
from sobremesa.games.carton.words import BASES
from sobremesa.locale import _, ngettext
from sobremesa.terminal.screen import Screen

SIDE = 10
_GAUGE = "▁▂▃▄▅▆▇█"
_STEPS = (0, 1, 2, 5, 10, 18, 28)  # Balls lacking, from the top down: finest near the end.
_FULL = "bold #ffffff on #008700"


def round_picture(screen: Screen, view: Json) -> Group:
    """Draw the round as it stands. With a line of keys and a prompt, it fits 24 rows."""
    title = _("Fase 3 · Ronda {round} · Base: {base}")
    middle = Table.grid(padding=(0, 2))
    middle.add_row(_wall(view), _log(view))
    key = _("{mark} tiene la última bola   {gauge} se va llenando").format(mark=MARK, gauge=_GAUGE)
    if len(view["in_play"]) < len(view["cards"]):
        key += "   " + _("- en reserva")
    return Group(
        screen.rule(title.format(round=view["round"], base=_(BASES[view["base"]]))),
        _latest(view),
        middle,
        Text(key, "faint"),
        drawn_balls(view),
    )


def drawn_balls(view: Json) -> Text:
    """Draw the board of 95 balls, a row for each letter, with a dot for those still to come."""
    drawn, widest = set(view["balls"]), max(map(len, COLUMNS))
    rows = []
    for letter, column in zip(LETTERS, COLUMNS, strict=True):
        row = Text.assemble((f" {letter} ", "accent"), "|", "    " * (widest - len(column)))
        for ball in column:
            if ball not in drawn:
                row.append("   ·", "faint")
            else:
                style = LIT if ball == view["balls"][-1] else "bold"
                row.append(" ").append(f"{spell(ball, view['base']):>3}", style)
        rows.append(row)
    return Text("\n").join(rows)


def show_log(screen: Screen, view: Json, places: Iterable[int]) -> None:
    """Say which cards hold the balls drawn at these places, counted from 1."""
    for nth in places:
        ball = view["balls"][nth - 1]
        cards = _holding(view, ball)
        sentence = ngettext(
            "Bola {nth}: {ball}. Está en {count} cartón: {cards}",
            "Bola {nth}: {ball}. Está en {count} cartones: {cards}",
            len(cards),
        )
        called, listed = call(ball, view["base"]), ", ".join(map(str, cards))
        screen.say(sentence.format(nth=nth, ball=called, count=len(cards), cards=listed))


def _holding(view: Json, ball: int) -> list[int]:
    """List the cards in play that have a ball."""
    cards = (view["cards"][number - 1] for number in view["in_play"])
    return [card["id"] for card in cards if any(ball in row for row in card["rows"])]


def _latest(view: Json) -> Text:
    if not view["balls"]:
        return Text(_("El bombo está listo: todavía no ha salido ninguna bola."))
    place = _("Bola {nth} de {total}:").format(nth=len(view["balls"]), total=len(BALLS))
    line = Text.assemble(place, " ", (f"  {call(view['balls'][-1], view['base'])}  ", LIT))
    if view["one_away"]:
        near = _("A una bola: {cards}").format(cards=", ".join(map(str, view["one_away"])))
        line.append("   ").append(near, "warning")
    return line


def _wall(view: Json) -> Text:
    lit = set(_holding(view, view["balls"][-1])) if view["balls"] else set()

    def tile(card: Json) -> Text:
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
    rows = (Text.assemble(*tiles[start : start + SIDE]) for start in range(0, len(tiles), SIDE))
    return Text("\n", no_wrap=True).join(rows)


def _log(view: Json) -> Text:
    """List the latest balls, newest first, with how many cards hold each."""
    lines = [Text(_("Bola").ljust(9) + _("Cartones").rjust(9), "accent")]
    for nth, ball in list(enumerate(view["balls"], 1))[:-SIDE:-1]:
        line = f"{nth:>2}  {call(ball, view['base']):<8}{len(_holding(view, ball)):>6}"
        lines.append(Text(line, "bold" if nth == len(view["balls"]) else ""))
    return Text("\n", no_wrap=True).join(lines)
