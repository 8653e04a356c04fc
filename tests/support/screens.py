"""What every screen must satisfy, checked wherever a browser test reaches a new one."""

import os
import re
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE, LAPTOP, PROJECTOR = (360, 640), (1366, 768), (1920, 1080)
SIZES = [(320, 568), PHONE, (1024, 600), LAPTOP, PROJECTOR]

_PRESSES = files("sobremesa.web").joinpath("static/shared/presses.js")
_RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


_SETTLE = re.search(r"SETTLE_MS = (\d+)", _PRESSES.read_text(encoding="utf-8"))[1]
# The pause after a press lasts until the test ends it, so that a slow machine cannot outlast it.
_HOLD = f"""() => {{
  const wait = setTimeout;
  const held = [];
  window.setTimeout = (then, ms) => (ms === {_SETTLE} ? -held.push(then) : wait(then, ms));
  window.release = () => {{ window.setTimeout = wait; for (const then of held) then(); }};
}}"""
# Press each control with its own listeners muted, and list those that a second tap would reach.
_UNSHIELDED = """() => {
  const mute = (event) => { event.preventDefault(); event.stopPropagation(); };
  const within = document.querySelector("dialog[open]") ?? document;
  const found = [];
  addEventListener("click", mute, true);
  for (const control of within.querySelectorAll("button:enabled, a, summary, [role=gridcell]")) {
    const { x, y, width, height } = control.getBoundingClientRect();
    const [clientX, clientY] = [x + width / 2, y + height / 2];
    if (!width || control.closest("[data-repeat]")) continue;
    const tap = { clientX, clientY, detail: 1, cancelable: true };
    control.dispatchEvent(new MouseEvent("click", tap));
    const second = document.elementFromPoint(clientX + 4, clientY + 4);
    if (second && !second.matches("body, dialog")) found.push(control.outerHTML);
  }
  removeEventListener("click", mute, true);
  document.documentElement.classList.remove("tapped");
  sessionStorage.removeItem("sobremesa.tap");
  return found;
}"""
# Observers are told oldest first, so this one hears after the page's own.
_RESIZED = """() => new Promise((done) => {
  const observer = new ResizeObserver(() => done(observer.disconnect()));
  observer.observe(document.documentElement);
})"""


@contextmanager
def impatiently(page):
    """Let whatever is pressed inside the block come right after the press before it."""
    expect(page.locator("html")).not_to_have_class(re.compile("tapped"))
    page.evaluate(_HOLD)
    yield
    page.evaluate("window.release?.()")


def double_tap(control, then=lambda: None):
    """Tap a control, wait with `then` for what that brings up, and tap the same spot again."""
    page = control.page
    control.click(trial=True)
    box = control.bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    with impatiently(page):
        page.mouse.click(*spot)
        then()
        page.mouse.click(*spot)


def press_key(page, key):
    """Press Enter or the space bar on purpose: once the pause after the last press has passed."""
    page.evaluate(f"new Promise((done) => setTimeout(done, {_SETTLE}))")
    page.keyboard.press(key)


def resize(page, width, height):
    """Resize the window, and wait for the scripts that scale the page to it."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(_RESIZED)


def sideways(page):
    """Return by how many pixels the page is wider than its window."""
    return page.evaluate(
        "document.documentElement.scrollWidth - document.documentElement.clientWidth"
    )


def check_screen(page, name):
    """Fail on sideways scrolling, a control that a double tap gets past, or what axe finds.

    With `SCREENSHOTS` naming a folder, it also saves the screen there at every size and scheme.
    """
    original, folder = page.viewport_size, os.environ.get("SCREENSHOTS")
    for width, height in SIZES:
        resize(page, width, height)
        for scheme in ("light", "dark") if folder else ():
            page.emulate_media(color_scheme=scheme)
            page.screenshot(path=Path(folder, f"{name}-{width}-{scheme}.png"), full_page=True)
        assert sideways(page) <= 0, f"{name} scrolls sideways at {width} px"
    # A sticky bar half covers whatever has scrolled under it, so axe is shown the page unscrolled.
    resize(page, **original)
    tall = min(page.evaluate("document.documentElement.scrollHeight"), 2500)
    resize(page, original["width"], tall)
    page.evaluate("scrollTo(0, 0)")
    if not page.url.startswith("file:"):  # A saved page makes no moves.
        assert page.evaluate(_UNSHIELDED) == [], name
    for scheme, rules in [("dark", ["color-contrast"]), ("light", _RULES)]:
        page.emulate_media(color_scheme=scheme)
        only = {"type": "tag" if rules is _RULES else "rule", "values": rules}
        axe = Axe(axe_script="null") if page.evaluate("'axe' in window") else Axe()  # Sent once.
        found = axe.run(page, options={"runOnly": only, "resultTypes": ["violations"]})
        assert not found.violations_count, f"{name}, {scheme}:\n{found.generate_report()}"
    resize(page, **original)
