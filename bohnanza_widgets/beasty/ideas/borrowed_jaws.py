"""Borrowed jaws."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import Text
from ..animals.crocodile import CROCODILE
from .comparison import Comparison, comparing
from .idea import QueueIdea, badge


def borrowed_jaws(both: Comparison) -> Cause | None:
    """Rivals that stood behind a crocodile are put ahead of it, and it eats them."""
    this = both.this
    for deed in this.done("recurring", "crocodile-eats"):
        behind = this.before[this.before.index(deed.actor) + 1 :] if deed.actor in this.before else ()
        if set(this.rivals(deed.targets)) & set(behind) and this in both.decided_by("crocodile-recurs"):
            return both.account(this, [*this.done("action"), deed], [])
    return None


BORROWED_JAWS = QueueIdea(
    id="beasty/borrowed-jaws",
    name=Text("Borrowed jaws"),
    sentence=Text("Put rivals in front of a crocodile, whoever owns it, and it eats them for you."),
    picture=badge("borrowed-jaws", CROCODILE, "M21 7 7 14l14 7M17 9v3m0 7v-3"),
    is_tactic=True,
    test=comparing(borrowed_jaws),
    lesson="beasty/play-well-eaters",
    foresees=("crocodile-recurs",),
)
