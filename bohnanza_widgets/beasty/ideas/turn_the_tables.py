"""Turn the tables."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import Text
from ..animals.seal import SEAL
from .comparison import BROAD, Comparison, comparing
from .idea import QueueIdea, badge
from .words import gate, in_front


def turn_the_tables(both: Comparison) -> Cause | None:
    """The queue is turned round, and that is where the gain comes from."""
    this = both.this
    leading = [] if this.played in this.thrown else this.own(this.bar or this.front)
    if not (deeds := this.done("action", "seal-swaps")) or not leading or this not in both.decided_by("seal-swaps"):
        return None
    cause = both.account(this, deeds, gate(this) or [in_front(this, leading)], (1 + BROAD) / 2 * both.gain)
    return cause._replace(arrows=tuple((card, "gate") for card in this.bar or leading))


TURN_THE_TABLES = QueueIdea(
    id="beasty/turn-the-tables",
    name=Text("Turn the tables"),
    sentence=Text("When your animals are at the back, a seal makes the back the front."),
    picture=badge("turn-the-tables", SEAL, "M7 11h14l-3-3M21 17H7l3 3"),
    is_tactic=True,
    test=comparing(turn_the_tables),
    lesson="beasty/play-well-order",
    foresees=("seal-swaps",),
)
