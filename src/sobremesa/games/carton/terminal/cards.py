"""Drawing CARTON's cards whole: any one by its number, and the winners."""

from rich import box
from rich.panel import Panel
from rich.text import Text

from sobremesa.engine.messages import Json
from sobremesa.games.carton.balls import LETTERS, call, spell
from sobremesa.games.carton.words import BASES, PRIZES
from sobremesa.locale import _, ngettext
from sobremesa.terminal.screen import Screen
from sobremesa.words.parlour import name_in

MARK = "*"
LIT = "bold #ffffff on #af5f00"
_WINNERS_IN_A_ROW = 2


def show_card(screen: Screen, view: Json, number: int, *, dealt: bool = True) -> None:
    """Draw a card; once it is `dealt`, with its holder, and in a round, with what it lacks."""
    screen.show("", _card(view, number, dealt=dealt))
    if not view["balls"]:
        return
    on_card = sorted(ball for row in view["cards"][number - 1]["rows"] for ball in row)
    if missing := [call(ball, view["base"]) for ball in on_card if ball not in view["balls"]]:
        lacks = ngettext("Le falta {count}: {balls}", "Le faltan {count}: {balls}", len(missing))
        whole = (ball.replace(" ", "\xa0") for ball in missing)  # A line never ends inside a ball.
        screen.say(lacks.format(count=len(missing), balls=", ".join(whole)))
    else:
        screen.say(_("Han salido todos sus números."))


def show_winners(screen: Screen, view: Json) -> None:
    """Announce every winning card, whole and with its player."""
    winners = view["winners"]
    screen.heading(_("Fase 4 · El final"))
    if not winners:
        screen.say(_("Han salido todas las bolas y no ha ganado nadie."))
        return
    numbers = list(dict.fromkeys(win["card"] for win in winners))
    for start in range(0, len(numbers), _WINNERS_IN_A_ROW):
        screen.show_together([_card(view, n) for n in numbers[start : start + _WINNERS_IN_A_ROW]])
    if (tied := sum(win["prize"] == winners[-1]["prize"] for win in winners)) > 1:
        screen.say(_("¡Empate! Ganan los {count} cartones.").format(count=tied), "accent")
    for win in winners:
        sentence = _("¡{prize}! Gana {name} con el cartón {card}, en la bola número {nth}.")
        prize, name = _(PRIZES[win["prize"]]), holder(view, win["player"])
        screen.say(
            sentence.format(prize=prize, name=name, card=win["card"], nth=win["nth"]), "accent"
        )


def holder(view: Json, player: int | None) -> str:
    """Name whoever holds a card."""
    return name_in(view, player) if player else _("En reserva")


def _square(ball: int, base: int, *, marked: bool) -> Text:
    """Write a number five columns wide, with a mark that does not depend on colour."""
    number = f"{spell(ball, base):>3}"
    return Text.assemble(" ", (number + MARK, LIT) if marked else number + " ")


def _card(view: Json, number: int, *, dealt: bool = True) -> Panel:
    card, base, drawn = view["cards"][number - 1], view["base"], set(view["balls"])
    letters = Text("".join(f"{letter:>4} " for letter in LETTERS), "accent")
    rows = (
        Text.assemble(*(_square(ball, base, marked=ball in drawn) for ball in row))
        for row in card["rows"]
    )
    title = _("Cartón {card} · {base}").format(card=number, base=_(BASES[base]))
    return Panel.fit(
        Text("\n").join([letters, *rows]),
        box.ROUNDED,
        title=Text(title, "bold"),
        subtitle=Text(holder(view, card["player"]), "bold") if dealt else None,
    )
