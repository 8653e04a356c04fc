"""What every screen must satisfy, checked wherever a browser test reaches a new one."""

import os
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

PHONE, LAPTOP, PROJECTOR = (360, 640), (1366, 768), (1920, 1080)
SIZES = [(320, 568), PHONE, (1024, 600), LAPTOP, PROJECTOR]

_RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def sideways(page):
    """Return by how many pixels the page is wider than its window."""
    return page.evaluate(
        "document.documentElement.scrollWidth - document.documentElement.clientWidth"
    )


def check_screen(page, name):
    """Fail on sideways scrolling at any size, or on anything that axe finds, light or dark.

    With `SCREENSHOTS` naming a folder, it also saves the screen there at every size and scheme.
    """
    original, folder = page.viewport_size, os.environ.get("SCREENSHOTS")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for scheme in ("light", "dark") if folder else ():
            page.emulate_media(color_scheme=scheme)
            page.screenshot(path=Path(folder, f"{name}-{width}-{scheme}.png"), full_page=True)
        assert sideways(page) <= 0, f"{name} scrolls sideways at {width} px"
    # A sticky bar half covers whatever has scrolled under it, so axe is shown the page unscrolled.
    page.set_viewport_size(original)
    tall = min(page.evaluate("document.documentElement.scrollHeight"), 2500)
    page.set_viewport_size(original | {"height": tall})
    page.evaluate("scrollTo(0, 0)")
    for scheme, rules in [("dark", ["color-contrast"]), ("light", _RULES)]:
        page.emulate_media(color_scheme=scheme)
        only = {"type": "tag" if rules is _RULES else "rule", "values": rules}
        axe = Axe(axe_script="null") if page.evaluate("'axe' in window") else Axe()  # Sent once.
        found = axe.run(page, options={"runOnly": only, "resultTypes": ["violations"]})
        assert not found.violations_count, f"{name}, {scheme}:\n{found.generate_report()}"
    page.set_viewport_size(original)
