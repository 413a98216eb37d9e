"""Asking the browser to copy. Only the browser knows whether it could, so it is sent the words for both outcomes."""

from __future__ import annotations

from ..text.language import Text

FOR_A_MESSAGE, FOR_A_CELL = Text("Copied. Paste it into a message."), Text("Copied. Paste it into a cell.")
_BY_HAND = Text("This browser does not let the page copy. Copy it from here:")


def copying(text: str, copied: Text, lang: str) -> dict[str, str]:
    """A message for a panel's outbox."""
    return {"copy": text, "copied": copied.say(lang), "byHand": _BY_HAND.say(lang), "close": Text("Close").say(lang)}
