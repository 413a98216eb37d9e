"""The errors that users see. Each keeps its `Text`, so that a widget can show it in the reader's language."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from .language import Text, Verbatim


class GameError(ValueError):
    def __init__(self, text: Text | str, misspelt: object = None) -> None:
        self.text = Verbatim(text) if isinstance(text, str) else text
        #: The word that could not be read, if that is the fault. A reader can leave it out and look for more.
        self.misspelt = misspelt if isinstance(misspelt, str) else None
        super().__init__(self.text.say())


class IllegalMove(GameError):
    """A move that the rules forbid."""


class InvalidInput(GameError):
    """Input that cannot be understood, or a position that cannot exist."""


class AmbiguousMove(IllegalMove, InvalidInput):
    """A spelling that leaves out a choice: it is unclear, and the rules do not allow the move without it."""


class TooLarge(GameError):
    """A question that would take more work than its stated budget."""


class FaultyCode(InvalidInput):
    """A function of the user's own, such as an invented animal's action, went wrong."""

    def _render_traceback_(self) -> list[str]:
        """For IPython. The message names the user's line, and our own frames would bury it."""
        return [f"{type(self).__name__}: {self}"]


@contextmanager
def located(where: Text | str) -> Iterator[None]:
    """Put the place in a file in front of any error."""
    try:
        yield
    except GameError as error:
        raise InvalidInput(Text("{where}: {problem}", where=where, problem=error.text)) from None
