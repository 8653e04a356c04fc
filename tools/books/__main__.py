"""Build the opening books, then measure the coach against every secret and store its figures."""

import json
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

import click
from rich.progress import Progress, TimeElapsedColumn

from sobremesa.games.picas.coach.book import FIGURES, SHELF, figure_name
from sobremesa.games.picas.rules.moves import Level
from sobremesa.games.picas.scoring import MAX_DIGITS
from tools.books.replay import coach, replay


@click.command()
@click.argument("lengths", metavar="[DIGITS]...", nargs=-1, type=click.IntRange(1, MAX_DIGITS))
def main(lengths: tuple[int, ...]) -> None:
    """Rebuild the Picas y Fijas books for some numbers of digits, or for all."""
    try:
        from tools.books.building import build
        from tools.books.plans import PLANS
    except ModuleNotFoundError as error:
        raise click.ClickException(f"{error}. Install it: pip install -e '.[books]'") from error
    columns = (*Progress.get_default_columns()[:3], TimeElapsedColumn())
    with Progress(*columns, refresh_per_second=2) as progress:
        for digits in sorted(set(lengths)) or range(1, MAX_DIGITS + 1):
            for plan in PLANS:
                if plan.digits == digits:
                    book = build(plan, _bar(progress, f"Building {plan.name}"))
                    _replace(plan.name, book.to_bytes())
            for level in Level:
                _measure(progress, digits, level)


def _measure(progress: Progress, digits: int, level: Level) -> None:
    easy = level is Level.EASY
    name = figure_name(digits, level.tries, easy)
    bar = _bar(progress, f"Measuring {name}")
    outcome = replay(coach(digits, easy), digits, easy, level.tries, bar)
    progress.print(f"{name}: {outcome.guesses:,} guesses, {outcome.lost:,} lost")
    stored = SHELF / FIGURES
    figures = (json.loads(stored.read_bytes()) if stored.is_file() else {}) | {
        name: asdict(outcome)
    }
    lines = ",\n".join(f'  "{key}": {json.dumps(figures[key])}' for key in sorted(figures))
    _replace(FIGURES, f"{{\n{lines}\n}}\n".encode())


def _bar(progress: Progress, title: str) -> Callable[[int, int], None]:
    task = progress.add_task(title, total=None)
    return lambda done, total: progress.update(task, completed=done, total=total)


def _replace(name: str, content: bytes) -> None:
    """Write a file on the shelf whole, so that a stopped build leaves the old one."""
    path = Path(str(SHELF / name))
    draft = path.with_suffix(".draft")
    draft.write_bytes(content)
    draft.replace(path)


if __name__ == "__main__":
    main()
