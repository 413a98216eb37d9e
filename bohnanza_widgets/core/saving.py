"""The one way to save: what cannot be written is kept and tried again, and the user is told until it succeeds."""

from __future__ import annotations

import atexit
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from threading import RLock

from ..text.errors import InvalidInput
from ..text.language import Text
from .files import data_folder

#: How many milliseconds a widget lets pass before it tries again.
RETRY_DELAY = 3000
#: How many seconds the last try, when Python stops, waits for another writer.
_LAST_PATIENCE = 3
_backlog: dict[Keeper, None] = {}


class Saver:
    """Tries a write, and remembers why it failed."""

    def __init__(self) -> None:
        self.cause: Text | str | None = None

    @property
    def failed(self) -> bool:
        return self.cause is not None

    def attempt(self, write: Callable[[], object]) -> bool:
        """Gives whether `write` succeeded."""
        try:
            write()
        except InvalidInput as error:
            self.cause = error.text
        except TimeoutError:
            self.cause = Text("Another program is using the file.")
        except OSError as error:
            self.cause = error.strerror or type(error).__name__
        else:
            self.cause = None
        return not self.failed

    @property
    def notice(self) -> Text | None:
        if self.cause is None:
            return None
        return Text(
            "Your work is not saved yet. Keep this page open, and it will be tried again. ({cause})", cause=self.cause
        )


class Keeper(ABC):
    """Holds some of a user's work, and is in the `backlog` until that is written.

    It need do no more than call `save`. Each of the user's sessions warns of the backlog and tries it again.
    """

    def __init__(self) -> None:
        #: It tells one user of a served class from another.
        self.data_folder = data_folder()
        self.saver = Saver()
        #: Whether it has work that has not been tried yet.
        self.untried = False
        self._writing = RLock()

    @abstractmethod
    def _write(self, patience: float) -> None:
        """Write all that is unsaved. `patience` is how many seconds to wait for another writer."""

    def save(self) -> None:
        self._attempt(0)

    def save_soon(self) -> None:
        """For work that is slow to write: the browser paints first."""
        self.untried, _backlog[self] = True, None

    def withdraw(self) -> None:
        """Another keeper has taken its work over."""
        _backlog.pop(self, None)

    def _attempt(self, patience: float) -> None:
        with self._writing:
            self.untried = False
            if not self.saver.attempt(lambda: self._write(patience)):
                _backlog[self] = None
            elif not self.untried:
                self.withdraw()


def backlog(folder: Path | None = None) -> list[Keeper]:
    """One user's or everyone's, earliest first. It outlives the widgets, so running a cell again loses nothing."""
    return [keeper for keeper in list(_backlog) if folder in (None, keeper.data_folder)]


@atexit.register
def _last_try() -> None:
    for number, keeper in enumerate(backlog()):
        keeper._attempt(0 if number else _LAST_PATIENCE)
