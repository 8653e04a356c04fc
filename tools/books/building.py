"""Turning the solver's choices into a book."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from sobremesa.games.picas.coach.book import NEVER, NODE, Book, opening_marks
from sobremesa.games.picas.coach.codes import marks_of
from sobremesa.games.picas.coach.costs import LOST
from tools.books.plans import Plan
from tools.books.solver import Solver
from tools.books.splitting import INDEX_SHIFT, Packed, partition


@dataclass(frozen=True, slots=True)
class _Tree:
    """A strategy. Positions where any secret is as good a guess as another are left out."""

    guess: int
    cost: int
    needs: int
    proved: bool
    children: dict[int, "_Tree"]


def build(plan: Plan, report: Callable[[int, int], None]) -> Book:
    """Work out a book, calling `report` with how many of how many secrets are dealt with."""
    solver = Solver(plan.digits, plan.easy, for_wins=plan.for_wins)
    opening = int(solver.secrets[0])  # Every other opening mirrors it.
    parts = dict(_parts(solver, solver.secrets, opening))
    if plan.easy:
        parts = {key: part for key, part in parts.items() if _is_held(key, plan.digits)}
    done, total = 0, sum(map(len, parts.values()))

    def grow(secrets: Packed, tries: int) -> _Tree:
        nonlocal done
        guess = solver.choose(secrets, tries, plan.efforts)
        tree = branch(guess, len(secrets), dict(_parts(solver, secrets, guess)), tries)
        done += guess in secrets
        report(done, total)
        return tree

    def branch(guess: int, size: int, parts: dict[int, Packed], tries: int) -> _Tree:
        nonlocal done
        cost, needs, children = size, 1, {}
        for key, part in parts.items():
            if tries == 2 and len(part) > 1:
                part_cost, part_needs = len(part) + (len(part) - 1) * LOST, NEVER
            elif len(part) <= 2:
                part_cost, part_needs = 2 * len(part) - 1, len(part)
            else:
                children[key] = grow(part, tries - 1)
                part_cost, part_needs = children[key].cost, children[key].needs
            done += 0 if key in children else len(part)
            cost, needs = cost + part_cost, min(max(needs, part_needs + 1), NEVER)
        return _Tree(guess, cost, needs, tries == 2 or cost <= 2 * size, children)

    root = branch(opening, len(solver.secrets), parts, plan.tries)
    report(done, total)
    nodes = np.array(list(_breadth_first(replace(root, proved=False))), NODE)
    nodes["proved"] |= root.cost == plan.least_total
    return Book(plan.tries, nodes)


def _parts(solver: Solver, secrets: Packed, guess: int) -> Iterator[tuple[int, Packed]]:
    """The secrets that a guess does not find, by clue."""
    ordered, starts = partition(secrets, guess, solver.digits, solver.easy)
    for key in np.flatnonzero(np.diff(starts[:-1])).tolist():
        yield key, ordered[starts[key] : starts[key + 1]]


def _is_held(key: int, digits: int) -> bool:
    marks = marks_of(key, digits)
    return marks == opening_marks(marks)


def _breadth_first(root: _Tree) -> Iterator[tuple[int, int, int, int, bool]]:
    queue = [(0, root)]
    for key, tree in queue:
        yield key, tree.guess >> INDEX_SHIFT, len(tree.children), tree.needs, tree.proved
        queue.extend(tree.children.items())
