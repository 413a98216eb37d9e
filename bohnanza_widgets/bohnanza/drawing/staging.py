"""Which parts of the table a lesson's step has a use for, and who celebrates."""

from __future__ import annotations

from collections.abc import Collection

from ...core.game import Staging
from ..beans import bean_named
from ..engine.state import State
from .scenery import HILLS

#: A deck of fewer cards than this was written for the step, or is about to run out.
_SHORT_DECK = 20


def _zones(state: State, pointed: Collection[str], ending: bool) -> frozenset[str]:
    others = state.seats[1:]
    piles = ending or len(state.deck) < _SHORT_DECK or state.deck_pass > 1 or {"deck", "discard"} & set(pointed)
    busy = any(
        state.hand(seat) or state.waiting(seat) or state.coins(seat) or any(field.bean for field in state.fields(seat))
        for seat in others
    )
    named = any(mark == "players" or mark.startswith(others) for mark in pointed)
    players = ending or busy or named or state.active in others or state.offers
    return frozenset(zone for zone, needed in (("deck", piles), ("players", players)) if needed) | set(pointed)


_MASCOTS = [bean_named(name).picture for name in ("chili", "blue", "stink", "green", "soy")]
STAGING = Staging(zones=_zones, mascots=_MASCOTS, backdrop=HILLS.name)
