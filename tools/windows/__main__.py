"""Pack the bundle as an installer and as a portable zip, in `dist/`."""

import argparse
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from sobremesa import __version__
from tools.windows import licences, pictures
from tools.windows.bundle import BUNDLE, PROGRAM, PYTHON_NAME, assemble
from tools.windows.toolchain import HERE, ROOT, WORK, require_debian, run

INSTALLER = ROOT / f"dist/Sobremesa-{__version__}-setup.exe"
PORTABLE = ROOT / f"dist/Sobremesa-{__version__}-portable.zip"
MAX_INSTALLER_BYTES = 60_000_000


def pack_installer(path: Path, compressor: str) -> None:
    """Write the installer."""
    pictures.draw_panel(WORK / "panel.bmp")
    names = {
        "VERSION": __version__,
        "BUNDLE": BUNDLE,
        "PROGRAM": PROGRAM,
        "PYTHON": f"{PYTHON_NAME}.dll",
        "ICON": WORK / "sobremesa.ico",
        "PANEL": WORK / "panel.bmp",
        "COMPRESSOR": compressor,
        "OUTPUT": path,
    }
    defined = (f"-D{name}={value}" for name, value in names.items())
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defined, HERE / "installer.nsi")


def pack_portable(path: Path) -> None:
    """Write the zip, with the mark that makes `start.py` keep the data beside the program."""
    with ZipFile(path, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(BUNDLE.rglob("*")):
            archive.write(file, file.relative_to(BUNDLE.parent))
        archive.writestr(f"{BUNDLE.name}/{PROGRAM}/portable", "")


def main() -> None:
    """Build both downloads."""
    parser = argparse.ArgumentParser(prog="make windows", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="compress less, to try a change")
    quick = parser.parse_args().quick
    require_debian("nsis", *licences.FROM_DEBIAN.values())
    assemble()
    INSTALLER.parent.mkdir(exist_ok=True)
    pack_portable(PORTABLE)
    pack_installer(INSTALLER, "zlib" if quick else "lzma")
    for path in (INSTALLER, PORTABLE):
        print(f"{path.relative_to(ROOT)}: {path.stat().st_size / 1e6:.1f} MB")
    if INSTALLER.stat().st_size >= MAX_INSTALLER_BYTES and not quick:
        sys.exit(f"The installer must be under {MAX_INSTALLER_BYTES / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
