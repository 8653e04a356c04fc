"""Somebody at a page of Picas y Fijas."""

import re

from playwright.sync_api import expect

from tests.support.screens import double_tap, resize

_IN_VIEW = """(element) => {
  const box = element.getBoundingClientRect();
  return box.top >= 0 && box.bottom <= innerHeight;
}"""
_PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""


class Player:
    def __init__(self, server, page):
        self.server, self.page = server, page
        self.dialog = page.get_by_role("dialog")
        self.entry = page.locator("#entry")
        self.rows = page.locator("#history tbody tr")
        self.headline = page.locator("#headline")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def double_tap(self, name, shows):
        """Tap a button twice: before and after the text that it brings up."""
        body = self.page.locator("body")
        double_tap(
            self.button(name), lambda: expect(body).to_contain_text(shows, use_inner_text=True)
        )

    def paste(self, text):
        self.page.evaluate(_PASTE, text)

    def tab(self, name):
        return self.page.get_by_role("tab", name=name)

    def expect_tab(self, name):
        """Check that a tab is the current one, and that only it and Acerca de are enabled."""
        expect(self.page.get_by_role("tabpanel")).to_have_accessible_name(name)
        expect(self.page.get_by_role("tab", selected=True)).to_have_text(name)
        enabled = self.page.get_by_role("tab", disabled=False).all_inner_texts()
        assert set(enabled) == {name, "Acerca de"}

    def choose(self, digits=None, level=None, name=None, seconds=None):
        """Go through Opciones."""
        self.press("Opciones")
        if digits:
            self.page.get_by_role("radio", name=str(digits), exact=True).check()
        if level:
            self.page.get_by_role("radio", name=level).check()
        if name:
            self.page.get_by_label("Tu nombre").fill(name)
        if seconds:
            self.page.get_by_label("Límite de tiempo").check()
            self.page.get_by_label("segundos").fill(str(seconds))
        self.press("VOLVER A INICIO")

    def start(self):
        """Press Jugar on Inicio, and return the secret."""
        self.press("Jugar")
        self.expect_tab("Juego")
        return self.secret()

    def open_mode(self, title, name):
        self.page.get_by_role("button", name=re.compile(f"^{title}")).click()
        self.dialog.get_by_label("Tu nombre").fill(name)
        self.press("Empezar")
        expect(self.headline).to_be_visible()

    def join(self, name):
        self.page.get_by_label("Tu nombre").fill(name)
        self.press("Entrar")
        expect(self.headline).to_be_visible()

    @property
    def code(self):
        """The code of this browser's newest table."""
        return self.page.evaluate("JSON.parse(localStorage['sobremesa.seats'])[0].code")

    def secret(self, player=1):
        fixed = self.server.events(self.code, "secret_fixed")
        return [event["secret"] for event in fixed if event["player"] == player][-1]

    def send(self, code):
        """Type a code and press Enter."""
        expect(self.entry).to_be_visible()
        self.page.keyboard.type(f"{code}\n")

    def guess(self, code):
        """Play a guess, and wait for its row."""
        played = self.rows.count()
        self.send(code)
        expect(self.rows).to_have_count(played + 1)

    def expect_row(self, index, *cells):
        expect(self.rows.nth(index).locator("th, td")).to_have_text([str(c) for c in cells])

    def expect_in_view(self, locator, sizes=((360, 640), (1024, 600))):
        """Check that something needs no scrolling on a phone or on a small laptop."""
        original = self.page.viewport_size
        for width, height in sizes:
            resize(self.page, width, height)
            self.page.evaluate("scrollTo(0, 0)")
            assert locator.evaluate(_IN_VIEW), f"it is out of view at {width}×{height}"
        resize(self.page, **original)


def misses(secret):
    """Return nine different wrong guesses."""
    return ["".join(str((int(digit) + step) % 10) for digit in secret) for step in range(1, 10)]


def swapped(secret):
    """Return a guess whose first two digits are picas, and the rest fijas."""
    return secret[1] + secret[0] + secret[2:]
