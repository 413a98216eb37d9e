"""The one way to save: what cannot be written is kept and tried again, and the user is told until it succeeds."""

from __future__ import annotations

from collections.abc import Callable

from ..text.errors import InvalidInput
from ..text.language import Text

#: How many milliseconds a widget lets pass before it tries again.
RETRY_DELAY = 3000


class Saver:
    """Its owner keeps whatever is unsaved, and calls `attempt` with every change, and now and then while `failed`."""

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
