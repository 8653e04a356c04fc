"""Somebody at a Firefox or a WebKit, driven through Selenium."""

import os
from pathlib import Path

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

# The page was redrawn, or the shield against double taps is still up.
_PASSING = [
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
]
_SHOWN = """
const [selector, text] = arguments;
const within = document.querySelector("dialog[open]") ?? document;
return [...within.querySelectorAll(selector)].filter((each) => {
  const { width, height } = each.getBoundingClientRect();
  return width && height && !each.disabled && (each.innerText ?? "").includes(text);
});
"""
# Errors are kept in the tab's storage, to outlive the page. The page itself reports earlier ones.
_WATCH = """
if (window.watched) return;
window.watched = true;
const note = (fault) => { sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\\n`; };
addEventListener("error", ({ error }) => error && note(error));
addEventListener("unhandledrejection", (event) => event.defaultPrevented || note(event.reason));
addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
"""
_SETTLE = """
for (const each of document.getAnimations()) {
  if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
}
"""
_PAINTED = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
_FAULTS = """
const told = [...document.querySelectorAll(".trouble-starting:not([hidden])")];
return (sessionStorage.faults ?? "") + told.map((each) => each.textContent).join();
"""


class Visitor:
    def __init__(self, driver, engine):
        self.driver, self.engine = driver, engine

    def until(self, condition, what):
        """Return the condition's first true value, or fail saying what was awaited."""
        wait = WebDriverWait(self.driver, 30, poll_frequency=0.1, ignored_exceptions=_PASSING)
        try:
            return wait.until(lambda _driver: condition())
        except TimeoutException:
            shown = self.run("return document.body.innerText")
            raise AssertionError(f"never saw {what} in {shown!r}") from None

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def reaches(self, address):
        """Go to one of the parlour's pages, and say whether it came."""
        self.driver.get(address)
        return "Sobremesa" in self.driver.title

    def shown(self, selector, text=""):
        """List what matches, has that text and takes up room: in the open dialog, if any."""
        self.run(_WATCH)
        return self.run(_SHOWN, selector, text)

    def sees(self, selector, text=""):
        return self.until(lambda: self.shown(selector, text), f"{selector} with {text!r}")[0]

    def tap(self, selector, text=""):
        def tapped():
            found = self.shown(f"html:not(.tapped) :is({selector})", text)
            return found and not found[0].click()

        self.until(tapped, f"{selector} with {text!r} take a tap")

    def press(self, text):
        self.tap("button, a", text)

    def fill(self, selector, text):
        self.sees(selector).send_keys(text)

    def join(self, address, name, action="Entrar"):
        self.driver.get(address)
        self.fill("#doorway #name", name)
        self.press(action)

    @property
    def seat(self):
        """This browser's newest seat, with its `code` and `token`."""
        newest = "return JSON.parse(localStorage['sobremesa.seats'] ?? '[]')[0]"
        return self.until(lambda: self.run(newest), "a seat")

    def stays_awake(self):
        """Wait for the film that keeps the screen on to play."""
        film = self.driver.find_element(By.TAG_NAME, "video")
        self.until(lambda: film.get_property("currentTime") > 0, "the film play")

    def check_screen(self, name):
        """Fail on a script's error or sideways scrolling. Save the screen in `SCREENSHOTS`."""
        self.run(_SETTLE)
        if folder := os.environ.get("SCREENSHOTS"):
            self.driver.execute_async_script(_PAINTED)
            self.driver.save_screenshot(Path(folder, f"{name}-{self.engine}.png"))
        assert not (faults := self.run(_FAULTS)), faults
        page = self.driver.find_element(By.TAG_NAME, "html")
        assert page.get_property("scrollWidth") <= page.get_property("clientWidth"), name
