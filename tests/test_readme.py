"""The README's examples run, and the docs' links lead somewhere."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text(encoding="utf-8")
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(kind):
    return re.findall(rf"```{kind}\n(.*?)```", README, re.DOTALL)


def test_the_python_examples():
    examples = doctest.DocTestParser().get_doctest("".join(blocks("pycon")), {}, "README", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 3) == (0, True)


def test_the_command_line_examples(tmp_path):
    shutil.copy(ROOT / "flota.xls", tmp_path)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    _before, *examples = re.split(r"^\$ ", "".join(blocks("console")), flags=re.MULTILINE)
    assert examples
    for command, _newline, shown in (example.partition("\n") for example in examples):
        ran = subprocess.run(
            command,
            shell=True,
            cwd=tmp_path,
            env=os.environ | {"PATH": path},
            capture_output=True,
            check=True,
        )
        assert doctest.OutputChecker().check_output(shown, ran.stdout.decode(), doctest.ELLIPSIS), (
            command
        )


def test_the_make_targets_that_it_names_exist():
    for target in set(re.findall(r"\bmake ([a-z]+)\b(?=`| +#|$)", README, re.MULTILINE)):
        subprocess.run(["make", "--dry-run", target], cwd=ROOT, capture_output=True, check=True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]
