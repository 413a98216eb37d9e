"""A game as numbers. All is worked out from one seat's view, so a policy can also play as a bot."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterable, Mapping
from typing import Any, TypeVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

T = TypeVar("T", bound=Hashable)
Observation = dict[str, NDArray[Any]]
#: The engine's move for each legal action. `None` is to pass.
LegalActions = Mapping[int, str | None]


def numbered(items: Iterable[T]) -> dict[T, int]:
    return {item: number for number, item in enumerate(items)}


def seats_from(view: Any) -> dict[str, int]:
    """Each seat's number, counted from the view's own, so that one policy suits every seat."""
    me = view.seats.index(view.seat)
    return numbered(view.seats[me:] + view.seats[:me])


class Encoding(ABC):
    """For one rule set and one number of players. A trained policy depends on the order of the actions and parts."""

    def __init__(self, actions: Iterable[Hashable], parts: Mapping[str, tuple[int, ...]], highest: int) -> None:
        """`parts` has the shape of each part of an observation, and no number in one is above `highest`."""
        self.actions = numbered(actions)
        self._parts = np.dtype([(name, np.float32, shape) for name, shape in parts.items()])
        self._size, self._highest = self._parts.itemsize // np.dtype(np.float32).itemsize, highest

    @abstractmethod
    def legal(self, view: Any) -> LegalActions: ...

    @abstractmethod
    def fill(self, parts: Any, view: Any) -> None:
        """Writes what the view shows into `parts`, which has an array of zeros under each part's name."""

    def observe(self, view: Any, legal: Collection[int]) -> Observation:
        numbers, mask = np.zeros(self._size, np.float32), np.zeros(len(self.actions), np.int8)
        self.fill(numbers.view(self._parts)[0], view)
        mask[list(legal)] = 1
        return {"observation": numbers, "action_mask": mask}

    def observation_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(0, self._highest, (self._size,), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
        )
