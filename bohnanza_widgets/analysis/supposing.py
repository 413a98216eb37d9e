"""A position in which a seat holds a given card. It works on a masked sketch, so it cannot know a hidden one."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from ..core.games import game_of
from ..core.sketching import Sketch
from ..text.spelling import UNKNOWN


def _with_promises(sketch: Sketch) -> Sketch:
    """A copy. The cards that a seat has offered are known to be in its hand, and are put at the back."""
    view, cards = sketch.base.view(None), {zone: list(row) for zone, row in sketch.cards.items()}
    for seat in view.seats:
        hand = cards[f"hand:{seat}"]
        owed = Counter(game_of(view).strategy.promised(view, seat)) - Counter(hand)
        places = [place for place, card in enumerate(hand) if card == UNKNOWN]
        for place, card in zip(reversed(places), owed.elements(), strict=False):
            hand[place] = card
    return replace(sketch, cards=cards)


def could_hold(sketch: Sketch, seat: str) -> list[str]:
    """The cards from a deck or from no known place that this hand lacks. There are none if counting tells the hand."""
    sketch = _with_promises(sketch)
    zones, hand = game_of(sketch.base).sketcher.zones(sketch), sketch.cards[f"hand:{seat}"]
    held = Counter(
        card for name, zone in zones.items() if zone.secret and not zone.stock for card in sketch.cards[name]
    )
    free = sketch.base.view(None).unseen() - held
    palette = zones[f"hand:{seat}"].palette
    if not hand or sum(free[card] for card in palette) <= hand.count(UNKNOWN):
        return []
    return [card for card in palette if free[card] and card not in hand]


def holding(sketch: Sketch, seat: str, card: str) -> tuple[Sketch, str]:
    """The card takes the place of the first unknown one in the hand, or else of the first. That one is given too."""
    sketch = _with_promises(sketch)
    zones, hand = game_of(sketch.base).sketcher.zones(sketch), sketch.cards[f"hand:{seat}"]
    place = hand.index(UNKNOWN) if UNKNOWN in hand else 0
    former, hand[place] = hand[place], card
    decks = [sketch.cards[name] for name, zone in zones.items() if zone.stock and card in zone.palette]
    for deck in decks[:1]:
        if card in deck:
            deck[len(deck) - 1 - deck[::-1].index(card)] = former
        elif UNKNOWN in deck:
            deck[len(deck) - 1 - deck[::-1].index(UNKNOWN)] = former
    return sketch, former
