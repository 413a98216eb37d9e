"""Proposes close finishes, for questions about who wins."""

from __future__ import annotations

from ...core.exercises import QuestionDraft, SeededRandom
from ...text.language import Text
from ..animals.zebra import ZEBRA
from ..engine.rules import Rules
from ..engine.setup import position


def last_card(rng: SeededRandom, rules: Rules) -> QuestionDraft:
    """Green has only a zebra left, and both players have a few animals in the bar."""
    own = rules.pack.cards
    cards = {seat: rng.mixed(c for c in own[seat].values() if c.animal is not ZEBRA) for seat in ("green", "red")}
    bar = [cards[seat].pop() for seat in cards for _ in range(rng.between(2, 3))]
    calm = [card for held in cards.values() for card in held if not card.animal.recurs]
    queue = rng.mixed(calm)[: rng.pick((1, 2, 4))]
    start = position(queue=queue, hands={"green": [ZEBRA.name], "red": []}, bar=bar, rules=rules)
    said = Text("Green plays the last card of the game, the zebra.")
    return QuestionDraft(start, said, start.legal_moves(), "winner")
