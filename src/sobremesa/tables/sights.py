"""A view as it is followed live, and the patch that takes one to the next."""

from dataclasses import dataclass, field
from itertools import compress, count, repeat
from operator import ne
from typing import Any, cast

from sobremesa.engine.messages import Json
from sobremesa.engine.rules import GameView


@dataclass(slots=True)
class Sight:
    """A view in two parts, so that what a hall has in `common` is compared once for all of it.

    Attributes:
        own: The viewer's own fields; none if the view is not split.
        patches: Those that lead to `common`, by the `seq` that they start from. Shared too.
    """

    common: GameView
    own: Json = field(default_factory=dict)
    patches: dict[int, Json] = field(default_factory=dict)

    @property
    def view(self) -> GameView:
        """The whole view."""
        return cast(GameView, {**self.common, **self.own})

    def since(self, last: "Sight") -> Any:
        """Return the patch from an earlier view to this one. It is shared: read it only."""
        if not (self.own and last.own):
            return patch(last.view, self.view)
        if (seq := last.common["seq"]) not in self.patches:
            self.patches[seq] = patch(last.common, self.common)
        change = self.patches[seq]
        return change if self.own == last.own else change | patch(last.own, self.own)


def patch(old: Any, new: Any) -> Any:
    """Say how JSON changed: `[new]` replaces it, and an object patches each part that did."""
    kind = type(new)
    change: Json = {}
    if kind is not type(old):
        return [new]
    if kind is dict and old.keys() <= new.keys():
        for key in compress(new, map(ne, map(old.get, new, repeat(...)), new.values())):
            change[key] = patch(old.get(key), new[key])
    elif kind in (list, tuple) and (kept := len(old)) <= len(new):
        if old != new[:kept]:
            for at in compress(count(), map(ne, old, new)):
                change[str(at)] = patch(old[at], new[at])
        for at in range(kept, len(new)):
            change[str(at)] = [new[at]]
    else:
        return [new]
    return change
