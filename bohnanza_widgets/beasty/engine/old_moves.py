"""The turn as the first release played it. It serves only to open games and mark answers that were stored then.

That release let a new giraffe recur in its own turn, unless it was the last giraffe to have passed someone.
"""

from __future__ import annotations

from ...core.rules import Misreading
from ..animals.giraffe import GIRAFFE
from .turn import Turn


def _recurring_order(turn: Turn) -> None:
    new = turn.played
    resting = new.animal is GIRAFFE and turn.queue[-1] is not new and "giraffe-once" in turn.effects
    for card in [card for card in turn.queue if card.animal.recurs]:
        if card in turn.queue and card.animal.recurring_rule in turn.effects and not (resting and card is new):
            before = list(turn.queue)
            turn.act(card, card.animal)
            resting = resting and (card.animal is not GIRAFFE or turn.queue == before)


FIRST_RELEASE = Misreading("first-release", {"recurring-order": _recurring_order})
