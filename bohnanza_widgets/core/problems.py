"""What is wrong with a file. One reader serves both for opening it and for checking all of it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from .errors import GameError, InvalidInput
from .language import Text


@dataclass(frozen=True)
class Problems:
    """Raises the first problem, unless it is `patient`: then it collects them all in `found`."""

    patient: bool = False
    found: list[Text] = field(default_factory=list)
    places: tuple[Text | str, ...] = ()

    def at(self, where: Text | str) -> Problems:
        return replace(self, places=(*self.places, where))

    def add(self, problem: Text) -> None:
        for where in reversed(self.places):
            problem = Text("{where}: {problem}", where=where, problem=problem)
        self.found.append(problem)
        if not self.patient:
            raise InvalidInput(problem) from None

    @contextmanager
    def noting(self) -> Iterator[None]:
        """An error ends the block, and becomes a problem at this place."""
        try:
            yield
        except GameError as error:
            if self.found and not self.patient:
                raise
            self.add(error.text)
