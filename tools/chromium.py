"""Find a Chromium for the browser tests, or install one: `python -m tools.chromium`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

SHELL = "chromium-headless-shell"  # It draws no window around each page, and so costs far less.
NAMES = (SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
WIDE_FONT = Path("/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf")  # The layout tests use it.


def chromium_on_path() -> str | None:
    """Return the Chromium on PATH. With None, Playwright uses its own."""
    return next(filter(None, map(shutil.which, NAMES)), None)


def _playwright_has_one() -> bool:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def _succeeds(*command: str) -> bool:
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, env=quiet, check=False).returncode == 0


def main() -> None:
    """Make sure that there is a Chromium: Debian's when root, else Playwright's."""
    root = hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")
    if root and not (shutil.which(SHELL) and WIDE_FONT.exists()):
        _succeeds("apt-get", "update", "-qq")
        _succeeds(
            "apt-get",
            "install",
            "-y",
            "-qq",
            "--no-install-recommends",
            SHELL,
            "fonts-liberation",
            "fonts-dejavu-core",
        )
    found = chromium_on_path() or _playwright_has_one()
    if not found and not _succeeds(sys.executable, "-m", "playwright", "install", "chromium"):
        sys.exit(
            "The browser tests need Chromium, and it could not be installed.\n"
            "Install it (on Debian: sudo apt-get install chromium), so that `chromium` or "
            "`google-chrome` is on PATH, and run `make test` again."
        )


if __name__ == "__main__":
    main()
