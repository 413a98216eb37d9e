"""What a position cannot be, whether it was typed in or given other rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text.errors import InvalidInput
from ...text.language import Text
from .cards import FULL_QUEUE, HAND_SIZE, SEAT_NAMES, SET_ASIDE

if TYPE_CHECKING:
    from .state import State


def check_playable(state: State) -> State:
    """Refuse a queue or a hand that the state's rules cannot produce."""
    if len(state.queue) >= FULL_QUEUE and "gate-opens" not in state.rules.off:
        raise InvalidInput(
            Text(
                "The queue has {count} animals, but between turns it holds at most 4: the fifth opens the gate.",
                count=len(state.queue),
            )
        )
    for seat in state.seats:
        held, aside = len(state.hand(seat)), len(state.aside(seat))
        choosing = state.rules.set_aside and aside < SET_ASIDE and held + aside == len(state.rules.pack.animals)
        if held > HAND_SIZE and not choosing:
            raise InvalidInput(
                Text(
                    "{seat} holds {count} cards, but a hand has at most 4. The others belong in the deck.",
                    seat=SEAT_NAMES[seat],
                    count=held,
                )
            )
        if aside > SET_ASIDE:
            raise InvalidInput(
                Text("{seat} has set {count} cards aside, but 4 is the most.", seat=SEAT_NAMES[seat], count=aside)
            )
    return state
