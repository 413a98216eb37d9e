"""A made-up player's fields, from which the tables of puzzles and predictions are laid out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ...core.exercises import SeededRandom
from ..beans import BEANS
from ..engine.rules import Rules, terms_of
from ..engine.setup import position
from ..engine.state import State

LEARNER, NEIGHBOUR, THIRD = "A", "B", "C"
#: The beans with enough cards for any table that is made here.
KINDS = ("black-eyed", "soy", "green", "stink", "chili", "blue")
TERMS = terms_of(Rules(), 3)


class LearnersFarm:
    """The learner's fields. The first of `kinds` grow in them, and the rest do not."""

    def __init__(self, rng: SeededRandom, fields: int = 2, least: int = 1) -> None:
        self.rng, self.kinds = rng, rng.mixed(KINDS)
        self.counts = [rng.between(least, 5) for _ in range(fields)]
        #: The numbers of the fields on the table, which need not be in the order of `kinds`.
        self.places = rng.mixed(range(1, fields + 1))

    def beans(self, count: int) -> list[str]:
        return [self.rng.pick(self.kinds[: len(self.counts) + 2]) for _ in range(count)]

    def pays(self, index: int, more: int = 0) -> int:
        return TERMS.pays(BEANS[self.kinds[index]], self.counts[index] + more)

    def ripen(self, index: int) -> None:
        """Leave a field one bean short of a better price."""
        self.counts[index] = self.rng.pick(TERMS.kinds[BEANS[self.kinds[index]]].prices[:2]) - 1

    def field(self, index: int, more: int = 0) -> str:
        return f"{self.counts[index] + more} {self.kinds[index]}"

    def table(self, mine: Mapping[str, Any], theirs: Mapping[str, Any] | None = None, **more: Any) -> State:
        fields = [self.field(index) for index in sorted(range(len(self.counts)), key=self.places.__getitem__)]
        players = {LEARNER: {"fields": fields, **mine}, NEIGHBOUR: theirs or {}, THIRD: {}}
        return position(players, **{"deck": ["?"] * 20, **more})

    def receiving(self, waiting: Sequence[str], coins: int = 0, **more: Any) -> State:
        mine = {"waiting": self.rng.mixed(waiting), "hand": self.beans(2), "coins": coins}
        return self.table(mine, phase="plant-received", **more)

    def trading(self, count: int, extra: Sequence[str] = (), coins: int = 0, **more: Any) -> State:
        """So many offers, all for the same card, so that only one can be taken."""
        hand, offered = self.kinds[-2:], self.rng.mixed(self.kinds[:count])
        gives = [", ".join(f"1 {kind}" for kind in (bean, *extra)) for bean in offered]
        offers = [{"seat": NEIGHBOUR, "move": f"offer {beans} for 1 {hand[0]}"} for beans in gives]
        theirs = {"hand": [*offered, *extra]}
        return self.table({"hand": hand, "coins": coins}, theirs, phase="trade", offers=offers, **more)


def changed(state: State, **changes: Any) -> State:
    return position(**{**state.arguments(), **changes})
