"""A real Chromium. A missing one is an error, never a skip: `make test` installs it."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.screens import LAPTOP
from tools.chromium import chromium_on_path

expect.set_options(timeout=30_000)

_FLAGS = [
    "--host-resolver-rules=MAP sobremesa.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
]

# Every page is laid out in fonts as wide as any device has: what fits in these fits anywhere.
_WIDE_FONTS = """
document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync(
  ':root { --sans: "DejaVu Sans", Verdana; --serif: "DejaVu Serif", Verdana; }');
"""


@pytest.fixture(scope="module")
def browser():
    """It ends with each module: while Playwright runs, no other test can start an event loop."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_on_path(), args=_FLAGS)


@pytest.fixture
def device(browser):
    """Give a function that opens an address on a new device, with storage of its own.

    The test fails on any script error, breach of the content policy, or request to elsewhere.
    """
    contexts, faults = [], []

    def note_request(request):
        ours = ("http://sobremesa.test:", "http://127.0.0.1:", "blob:")
        if not request.url.startswith(ours):
            faults.append(f"asked for {request.url}")

    def note_message(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(address, size=LAPTOP, script=None, **options):
        viewport = {"width": size[0], "height": size[1]}
        options = {"reduced_motion": "reduce", "viewport": viewport} | options
        contexts.append(context := browser.new_context(**options))
        context.on("weberror", lambda error: faults.append(error.error.stack or str(error.error)))
        context.on("requestfailed", note_request)  # No other host can be reached.
        context.on("console", note_message)
        if not os.environ.get("SCREENSHOTS"):
            context.add_init_script(_WIDE_FONTS)
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
