"""The licences of all that the bundle holds, in one file. A part without one stops the build."""

import json
import re
import sys
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path

from tools.windows.toolchain import RUNTIME, debian_licence

FROM_DEBIAN = {"xlwt": "python3-xlwt"}  # Wheels that come without their licence.

_HEADING = "Sobremesa es software libre. Estas son su licencia y las de todo lo que lleva dentro."
_NAMED = re.compile(r"licen[cs]e|copying|notice|\bofl\b", re.IGNORECASE)
_NOT_TEXT = (".py", ".pyc", ".rtf", ".docx")
_IN_PUBLIC_DOMAIN = ("libsqlite",)


def gather(runtime: Path, libraries: Path) -> str:
    """Return the text for these conda packages and these installed wheels."""
    parts = [*_of_wheels(libraries), *_of_conda(runtime), ("NSIS", "", [debian_licence("nsis")])]
    sections = [_HEADING]
    for name, version, paths in sorted(parts, key=lambda p: (p[0] != "sobremesa", p[0].lower())):
        texts = [
            path.read_text("utf-8", "replace").strip()
            for path in sorted(paths)
            if path.is_file() and path.suffix.lower() not in _NOT_TEXT
        ]
        if not (texts or name in _IN_PUBLIC_DOMAIN):
            sys.exit(f"{name} has no licence file to put in the bundle.")
        sections += [f"{'=' * 78}\n{name} {version}\n{'=' * 78}", *(texts or ["Dominio público."])]
    return "\n\n".join(sections) + "\n"


def _of_wheels(libraries: Path) -> Iterator[tuple[str, str, list[Path]]]:
    for wheel in distributions(path=[str(libraries)]):
        paths = [libraries / file for file in wheel.files or () if _NAMED.search(str(file))]
        if wheel.name in FROM_DEBIAN:
            paths.append(debian_licence(FROM_DEBIAN[wheel.name]))
        yield wheel.name, wheel.version, paths


def _of_conda(runtime: Path) -> Iterator[tuple[str, str, list[Path]]]:
    for name in (pin.partition("=")[0] for pin in RUNTIME):
        (record,) = runtime.glob(f"conda-meta/{name}-[0-9]*.json")
        package = json.loads(record.read_bytes())
        folder = Path(package["extracted_package_dir"], "info/licenses")
        yield name, package["version"], list(folder.rglob("*"))
