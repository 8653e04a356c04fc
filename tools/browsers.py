"""Install what `make test-browsers` drives: `python -m tools.browsers`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

# What Debian does not package: the driver, and the oldest Firefox that the pages support.
GECKO = Path("build/gecko").absolute()
GECKODRIVER, OLD_FIREFOX = GECKO / "bin/geckodriver", GECKO / "bin/FirefoxApp/firefox"
PACKAGES = [
    "firefox-esr",
    "libdbus-glib-1-2",  # For Firefox 115.
    "webkit2gtk-driver",
    "gstreamer1.0-libav",  # H.264 and AAC, for both browsers.
    "xvfb",
    "xauth",
    "libnss-wrapper",
    "fonts-dejavu-core",
]


def main() -> None:
    """Install what is missing, from Debian and conda-forge, or say how to."""
    if not (shutil.which("apt-get") and (OLD_FIREFOX.exists() or shutil.which("micromamba"))):
        sys.exit("`make test-browsers` needs Debian, and `micromamba` on PATH.")
    if subprocess.run(["dpkg", "--status", *PACKAGES], capture_output=True).returncode:
        apt = [*(["sudo"] if os.geteuid() else []), "apt-get", "-qq"]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "install", "--no-install-recommends", *PACKAGES], check=True)
    if not OLD_FIREFOX.exists():
        create = ["micromamba", "create", "-qy", "--prefix", str(GECKO), "--channel", "conda-forge"]
        subprocess.run([*create, "geckodriver", "firefox=115"], check=True)


if __name__ == "__main__":
    main()
