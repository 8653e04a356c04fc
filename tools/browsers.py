"""Install what `make test-browsers` drives: `python -m tools.browsers`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

GECKODRIVER = Path("build/gecko/bin/geckodriver").absolute()  # Debian does not package it.
PACKAGES = [
    "firefox-esr",
    "webkit2gtk-driver",
    "gstreamer1.0-libav",  # H.264 and AAC, for both browsers.
    "xvfb",
    "xauth",
    "libnss-wrapper",
    "fonts-dejavu-core",
]


def main() -> None:
    """Install what is missing, from Debian and conda-forge, or say how to."""
    if not (shutil.which("apt-get") and (GECKODRIVER.exists() or shutil.which("micromamba"))):
        sys.exit("`make test-browsers` needs Debian, and `micromamba` on PATH to get geckodriver.")
    if subprocess.run(["dpkg", "--status", *PACKAGES], capture_output=True).returncode:
        apt = [*(["sudo"] if os.geteuid() else []), "apt-get", "-qq"]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "install", "--no-install-recommends", *PACKAGES], check=True)
    if not GECKODRIVER.exists():
        where = ["--prefix", GECKODRIVER.parents[1], "--channel", "conda-forge"]
        subprocess.run(["micromamba", "create", "-qy", *where, "geckodriver"], check=True)


if __name__ == "__main__":
    main()
