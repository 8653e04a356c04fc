"""The folder that both downloads hold: Python, the libraries, the launchers and the licences."""

import os
import re
import shutil
import sys
from importlib.metadata import distributions
from pathlib import Path
from zipfile import ZipFile

from sobremesa import __version__
from sobremesa.locale import LANGUAGES
from tools.windows import licences, pictures
from tools.windows.toolchain import HERE, PYTHON, ROOT, RUNTIME, WORK, run, tool, windows_packages

BUNDLE = WORK / "Sobremesa"
PROGRAM = "sobremesa-programa"
PYTHON_NAME = "python" + "".join(PYTHON.split(".")[:2])

_LAUNCHERS = {
    "browser": BUNDLE / "Sobremesa.exe",
    "menu": BUNDLE / "Sobremesa-terminal.exe",
    "command": BUNDLE / PROGRAM / "bin/sobremesa.exe",  # Alone, since its folder goes on PATH.
}
# The standard library is whole but for Tk, its own tests, and what installs packages.
_NOT_STANDARD = ("tkinter", "turtle*", "idlelib", "test", "ensurepip", "venv", "site-packages")
_NOT_EXTENSIONS = ("_tkinter.pyd", "*_test*", "xx*", "*.ico")
_NEVER_RUN = ("bin", ".lock", "numpy/**/tests", "**/*.pyi", "**/*.pyx", "**/*.lib", "**/*.h")
_PART_OF_WINDOWS = re.compile(
    r"(api-ms-win-.*|advapi32|bcrypt|bcryptprimitives|cabinet|crypt32|gdi32|iphlpapi|kernel32|msi"
    r"|ntdll|ole32|oleaut32|pdh|powrprof|propsys|psapi|rpcrt4|shell32|shlwapi|user32|version|winmm"
    r"|ws2_32)\.dll"
)


def assemble() -> None:
    """Make `BUNDLE` afresh."""
    shutil.rmtree(BUNDLE, ignore_errors=True)
    runtime, program = windows_packages("python", RUNTIME), BUNDLE / PROGRAM
    libraries = program / "Lib"
    _add_python(runtime, program)
    _add_libraries(libraries)
    _add_dlls(runtime, program)
    for script in ("start.py", "user_path.py"):
        shutil.copy(HERE / script, program)
    _add_launchers()
    (BUNDLE / "Licencias de Sobremesa.txt").write_text(
        licences.gather(runtime, libraries), encoding="utf-8-sig", newline="\r\n"
    )


def _add_python(runtime: Path, program: Path) -> None:
    """The standard library goes in a zip: a USB stick is slow with small files."""
    shutil.copytree(runtime / "DLLs", program, ignore=shutil.ignore_patterns(*_NOT_EXTENSIONS))
    for name in ("python.exe", "pythonw.exe"):
        shutil.copy(runtime / name, program)
    standard = WORK / "standard"
    shutil.rmtree(standard, ignore_errors=True)
    left_out = shutil.ignore_patterns(*_NOT_STANDARD, "lib2to3", "__pycache__")
    shutil.copytree(runtime / "Lib", standard, ignore=left_out)
    _compile(standard, "-b")
    with ZipFile(program / f"{PYTHON_NAME}.zip", "w") as archive:
        for path in sorted(standard.rglob("*.pyc")):
            archive.write(path, path.relative_to(standard))
    # With this file, Python heeds no other installation, registry key or PYTHONPATH.
    (program / f"{PYTHON_NAME}._pth").write_text(f"{PYTHON_NAME}.zip\n.\nLib\nimport site\n")


def _add_libraries(libraries: Path) -> None:
    pins = ROOT / "constraints.txt"
    run(
        *(tool("uv"), "pip", "install", "--quiet", "--link-mode=copy", "--only-binary=:all:"),
        *("--python", tool("python"), "--python-platform=x86_64-pc-windows-msvc"),
        *("--constraints", pins, "--target", libraries, _wheel()),
    )
    pinned = {_normal(line) for line in pins.read_text().splitlines()}
    bundled = {_normal(f"{d.name}=={d.version}") for d in distributions(path=[str(libraries)])}
    if loose := bundled - pinned - {_normal(f"sobremesa=={__version__}")}:
        sys.exit(f"Pin these in constraints.txt: {', '.join(sorted(loose))}")
    unused = [path for pattern in _NEVER_RUN for path in libraries.glob(pattern)]
    unused += libraries.glob("*.dist-info/direct_url.json")  # It names the builder's folder.
    unused += (
        path
        for path in libraries.glob("babel/locale-data/*.dat")
        if path.stem.partition("_")[0] not in ("root", *LANGUAGES)
    )
    for path in unused:
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
    _compile(libraries)


def _wheel() -> Path:
    run(tool("uv"), "build", "--quiet", "--wheel", "--python", tool("python"), "--out-dir", WORK)
    return WORK / f"sobremesa-{__version__}-py3-none-any.whl"


def _normal(pin: str) -> str:
    return pin.lower().replace("_", "-")


def _compile(folder: Path, *options: str) -> None:
    """Compile now, or the first start would. Dates are no guide: a zip rounds them."""
    mode = "--invalidation-mode=unchecked-hash"
    run(tool("python"), "-m", "compileall", "-q", mode, "-s", folder, *options, folder)


def _add_dlls(runtime: Path, program: Path) -> None:
    """Copy each DLL that the bundle needs and Windows lacks. Wine would hide a missing one."""
    binaries = [path for path in program.rglob("*") if path.suffix in (".exe", ".dll", ".pyd")]
    present = {path.name.lower() for path in binaries}
    on_offer = {path.name.lower(): path for path in runtime.rglob("*.dll")}
    for binary in binaries:  # It grows.
        headers = run(tool("x86_64-w64-mingw32-objdump"), "-p", binary)
        for name in re.findall(r"dll name: (\S+)", headers.lower()):
            if name in present or _PART_OF_WINDOWS.fullmatch(name):
                continue
            if name not in on_offer:
                sys.exit(f"{binary.name} needs {name}, which no pinned package has.")
            binaries.append(Path(shutil.copy(on_offer[name], program)))
            present.add(name)


def _add_launchers() -> None:
    pictures.draw_icon(WORK / "sobremesa.ico")
    (WORK / "version.h").write_text(
        f'#define VERSION "{__version__}"\n#define NUMBERS {__version__.replace(".", ",")},0\n'
    )
    resources = WORK / "launcher.o"
    run(tool("x86_64-w64-mingw32-windres"), "-I", WORK, "-I", HERE, HERE / "launcher.rc", resources)
    for mode, path in _LAUNCHERS.items():
        path.parent.mkdir(exist_ok=True)
        program = os.path.relpath(BUNDLE / PROGRAM, path.parent)
        run(
            *(tool("x86_64-w64-mingw32-gcc"), HERE / "launcher.c", resources),
            "-mwindows" if mode == "browser" else "-mconsole",
            *(f'-DMODE=L"{mode}"', f'-DPROGRAM=L"{program}"', f'-DPYTHON=L"{PYTHON_NAME}.dll"'),
            *("-Wall", "-Werror", "-s", "-nostdlib", "-Wl,--entry=start,--no-insert-timestamp"),
            "-Wl,--stack=4000000",  # As much as python.exe has, which its recursion limits assume.
            *("-lkernel32", "-lshell32", "-lshlwapi", "-luser32", "-o", path),
        )
