"""What is wrong with a file. One reader serves both for opening it and for checking all of it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from ..text.errors import GameError, InvalidInput, TooLarge
from ..text.language import Text

MOST_PROBLEMS = 100


@dataclass(frozen=True)
class Problems:
    """Raises the first problem, unless it is `patient`: then it collects them in `found`.

    One problem too many ends the collecting, with `TooLarge`.
    """

    patient: bool = False
    found: list[Text] = field(default_factory=list)
    places: tuple[Text | str, ...] = ()

    def at(self, where: Text | str) -> Problems:
        return replace(self, places=(*self.places, where))

    def add(self, problem: Text) -> None:
        if len(self.found) >= MOST_PROBLEMS:
            raise TooLarge(Text("There are more problems. Mend these first, and check again."))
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
