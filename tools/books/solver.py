"""A beam search for a cheap strategy, with branch and bound and a memo by set of secrets."""

from dataclasses import dataclass

import numpy as np

from sobremesa.games.picas.coach.codes import all_codes, keys_of
from sobremesa.games.picas.coach.costs import LOST, NO_BOUND, estimates, least_parts
from tools.books.shortlists import in_blocks, shortlist
from tools.books.splitting import UNSETTLED, Packed, pack, set_hash, settle, split


@dataclass(frozen=True, eq=False)
class Effort:
    """How hard to search.

    Attributes:
        pool: How many guesses are rated in each position, besides the secrets themselves.
        widths: Rows of (size, listed, kept), the first to fit applying: in a set of up to `size`
            secrets, the `listed` best-rated guesses are played out by the scout, and the `kept`
            best of them are searched with this effort.
        scout: A cheaper effort; needed only where fewer guesses are kept than listed.
        rescue: Look only for strategies that lose fewer secrets, whatever their guesses. This
            leaves alone every position that loses none, so it can afford to be wide.
    """

    pool: int
    widths: tuple[tuple[float, int, int], ...]
    scout: "Effort | None" = None
    rescue: bool = False

    def to_beat(self, cost: int) -> int:
        """What a strategy must cost less than, to improve on one of this cost."""
        return cost - cost % LOST if self.rescue else cost


class Solver:
    """Finds strategies for one length of code and kind of clue, remembering the best so far."""

    def __init__(self, digits: int, easy: bool, *, for_wins: bool) -> None:
        codes = all_codes(digits)
        self.digits, self.easy = digits, easy
        self.secrets = pack(codes)
        self._for_wins = for_wins
        self._keys = np.unique(keys_of(codes, codes.text(0), easy)).astype(np.int64)
        self._rules = (digits, easy, len(self._keys) - 1)
        self._pool = np.random.RandomState(0).permutation(self.secrets)  # A frozen generator.
        self._blocks = in_blocks(self._pool, digits)
        self._two_tries = Effort(len(codes), ((len(codes), 1, 1),))
        self._best: dict[tuple[int, int], tuple[int, int]] = {}
        self._searched_below: dict[tuple[int, int, Effort], int] = {}

    def choose(self, secrets: Packed, tries: int, efforts: tuple[Effort, ...]) -> int:
        """The best guess these efforts find, each building on those before; exact for two tries."""
        _, guess = settle(secrets, tries, *self._rules)
        if guess == UNSETTLED:
            for effort in (self._two_tries,) if tries == 2 else efforts:
                self._cost(secrets, tries, effort, NO_BOUND)
            _, guess = self._best[set_hash(secrets), tries]
        return guess

    def _cost(self, secrets: Packed, tries: int, effort: Effort, bound: int) -> int:
        """The cost of the best strategy known, after looking for one that costs under `bound`."""
        name = (set_hash(secrets), tries)
        best, incumbent = self._best.get(name, (NO_BOUND, UNSETTLED))
        bound = min(bound, effort.to_beat(best))
        if self._searched_below.get((*name, effort), 0) >= bound:
            return best
        guesses = self._guesses(secrets, tries, effort, bound)
        if incumbent != UNSETTLED and incumbent not in guesses:
            guesses.append(incumbent)
        for guess in guesses:
            if not bound:
                break
            cost = self._cost_of(guess, secrets, tries, effort, bound)
            if cost < bound:
                best, bound = cost, effort.to_beat(cost)
                self._best[name] = (cost, guess)
        self._searched_below[*name, effort] = bound
        return best

    def _cost_of(self, guess: int, secrets: Packed, tries: int, effort: Effort, bound: int) -> int:
        """The cost of opening with a guess, or some number from `bound` up if it is no cheaper."""
        cost, ordered, unsettled = split(secrets, guess, tries, *self._rules)
        for start, end, floor in sorted(unsettled, key=lambda part: part[0] - part[1]):
            if cost >= bound:
                break
            cost -= floor
            cost += self._cost(ordered[start:end], tries - 1, effort, bound - cost)
        return cost

    def _guesses(self, secrets: Packed, tries: int, effort: Effort, bound: int) -> list[int]:
        """The guesses worth searching, the most promising first."""
        size = len(secrets)
        listed, kept = next(row[1:] for row in effort.widths if size <= row[0])
        if tries == 2:  # The rating is exact.
            listed = kept = 1
        horizon = tries - 1 if self._for_wins or tries <= 2 else None
        guesses: list[int] = shortlist(
            secrets,
            self._pool[: effort.pool],
            self._blocks[: -(-effort.pool // self._blocks.shape[2])],
            self._keys,
            self.easy,
            estimates(self.digits, self.easy, horizon, len(self.secrets)),
            least_parts(size, tries, bound),
            listed,
        ).tolist()
        if effort.scout is None or len(guesses) <= kept:
            return guesses
        scouted: list[tuple[int, int, int]] = []
        for rank, guess in enumerate(guesses):
            to_beat = scouted[-1][0] if len(scouted) == kept else NO_BOUND
            cost = self._cost_of(guess, secrets, tries, effort.scout, to_beat)
            scouted = sorted([*scouted, (cost, rank, guess)])[:kept]
        return [guess for *_, guess in scouted]
