"""Showing a turn so that its causes can be seen: whose go it is, and who acts on whom."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import cast

from ...core.events import Event, Kind
from ...core.game import Staging
from ...core.pointing import Arrow
from ...text.language import Text
from ..engine.cards import COLOURS, STANDARD, Card
from ..engine.rules import effects_of
from ..engine.state import State
from .scenery import SKYLINE


def going(event: Event) -> Card | None:
    """The animal whose recurring effect this is. When a shield stops it, the event's actor is the shield."""
    if event.phase != "recurring" or not isinstance(event.actor, Card):
        return None
    return cast(Card, event.targets[0]) if event.rule == event.actor.animal.shield else event.actor


def _resting(card: Card, state: State) -> Event:
    said = Text("The {actor} is at the front already.", actor=card)
    if state.queue[0] is not card:
        said = Text("The {actor} stays where it is.", actor=card)
    return Event("recurring", card.animal.recurring_rule, card, said, state, kind=Kind.IDLE)


def _with_every_go(events: Sequence[Event]) -> list[Event]:
    """The engine says nothing of an animal that has nothing to do, but the marker stops at each."""
    beats = [event for event in events if event.phase in ("play", "action")]
    rest = list(events[len(beats) :])
    if not beats or beats[0].rule != "play-card":
        return list(events)
    state = cast(State, beats[-1].after)
    for card in [card for card in state.queue if card.animal.recurring_rule in effects_of(state.rules)]:
        before = len(beats)
        while rest and going(rest[0]) is card:
            beats.append(rest.pop(0))
        state = cast(State, beats[-1].after)
        if len(beats) == before and card in state.queue and len(state.queue) > 1:
            beats.append(_resting(card, state))
    return beats + rest


def _arrows(event: Event) -> tuple[Arrow, ...]:
    acting = event.actor and event.phase in ("action", "recurring")
    return tuple((str(event.actor), target) for target in event.targets if acting)


def _zones(state: State, pointed: Collection[str], ending: bool) -> frozenset[str]:
    """The seats matter once someone else holds a card, there is a deck, or the score counts."""
    others = any(state.deck(seat) or (seat != state.to_move and state.hand(seat)) for seat in state.seats)
    return frozenset(["scores"] * bool(others or ending or {"scores", *COLOURS} & set(pointed)))


_MASCOTS = [STANDARD.named[name].picture for name in ("crocodile", "lion", "hippo", "monkey", "parrot")]
STAGING = Staging(_with_every_go, _arrows, _zones, _MASCOTS, SKYLINE.name)
