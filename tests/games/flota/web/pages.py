"""Driving Hundir la Flota's pages."""

import json
import re
from importlib.resources import files

from playwright.sync_api import expect

from sobremesa.games.flota.board import SIZE, Cell

ANSWERED = ":is([data-mark=AGUA], [data-mark=TOCADO], [data-mark=HUNDIDO])"

_PACING = (
    files("sobremesa.games.flota.web").joinpath("static/pacing.js").read_text(encoding="utf-8")
)
_PAUSE = re.search(r"PAUSE_MS = (\d+)", _PACING)[1]

# Each pause between shots ends at once, or is held until the test calls `goOn()`.
HURRY = f"""
const wait = setTimeout;
window.setTimeout = (then, ms) => wait(then, ms === {_PAUSE} ? 0 : ms);
"""
HOLD = f"""
const wait = setTimeout;
window.setTimeout = (then, ms) => (ms === {_PAUSE} ? ((window.goOn = then), -1) : wait(then, ms));
"""
LONG_NAMES = [f"Ana María de los Ángeles Fernández-Villaverde y {end}" for end in ("Gil", "Paz")]

_CUT_OFF = """(root) => [...root.querySelectorAll("*")].filter((box) =>
  box.checkVisibility() && box.clientWidth > 1 && box.innerText?.trim() && !box.closest(".board")
  && getComputedStyle(box).overflowX !== "visible"
  && (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)
).map((box) => box.innerText)"""


def cut_off(page, within):
    """List the texts inside an element that are clipped, or have to be scrolled to."""
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    return page.locator(within).evaluate(_CUT_OFF)


def seated(seat, player=1):
    """Give a script with which a new device holds a seat that the test has taken by the API."""
    held = [{"game": "flota", "code": seat.code, "player": player, "token": seat.token}]
    text = json.dumps(json.dumps(held))
    return f"if (location.host) localStorage.setItem('sobremesa.seats', {text});"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def code_of(page):
    """Wait for a table's page, and return its code."""
    expect(page.locator("main.table")).to_be_attached()
    return page.url.rpartition("/")[2]


def hidden_fleet(server, code, owner=2):
    return [e["ships"] for e in server.events(code, "placed") if e["player"] == owner][-1]


def cell(page, name, owner=None):
    """Find a cell of one player's fleet in the battle; with no owner, in the dock."""
    board = f"[data-owner='{owner}']" if owner else "#dock"
    return page.locator(f"{board} [data-cell='{name}']")


def ships(page, within, look=None):
    """List the ships drawn inside an element, but for the one that follows the mouse."""
    which = f"[data-look='{look}']" if look else ":not([data-look='ghost'])"
    drawn = page.locator(f"{within} .fleet .ship{which}")
    return sorted(drawn.evaluate_all("all => all.map((ship) => ship.dataset.ship)"))


def shoot(page, owner, *cells):
    """Wait for the turn, then click cells of a fleet, each once the one before has its answer."""
    grid = page.locator(f"[data-owner='{owner}'].under-fire [role=grid]")
    grid.scroll_into_view_if_needed()
    box = grid.bounding_box()  # Clicking by position costs a fraction of clicking an element.
    side = box["width"] / SIZE
    for at in map(Cell.parse, cells):
        page.mouse.click(box["x"] + (at.column + 0.5) * side, box["y"] + (at.row + 0.5) * side)
        expect(
            page.locator(f"[data-owner='{owner}'] [data-cell='{at}']{ANSWERED}")
        ).to_be_attached()


def place_at_random(page):
    press(page, "Al azar")
    expect(page.locator("#dock-message")).to_contain_text("Flota completa")
    fleet = ships(page, "#dock")
    press(page, "¡A jugar!")
    return fleet
