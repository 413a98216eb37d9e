"""Cards that the user does not know.

A state always holds real cards. Beside it, marks say which of them are only stand-ins, and the marks follow the
cards from move to move by the transfers in the events.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from ..text.spelling import UNKNOWN
from .events import SHUFFLED, Event
from .games import game_of
from .sketching import Sketch
from .state import State

#: For each face-down zone, whether each card is unknown. Empty when every card is known.
Marks = Mapping[str, tuple[bool, ...]]


def masked(state: State, marks: Marks) -> Sketch:
    sketch = game_of(state).sketcher.sketch(state)
    for zone, flags in marks.items():
        sketch.cards[zone] = list(mask(sketch.cards.get(zone, ()), flags))
    return sketch


def mask(cards: Iterable[str], flags: tuple[bool, ...]) -> tuple[str, ...]:
    return tuple(UNKNOWN if flags[place : place + 1] == (True,) else card for place, card in enumerate(cards))


def unseen_by(state: State, seat: str | None, marks: Marks) -> Marks:
    """`marks`, and every other card that `seat` cannot see."""
    sketcher = game_of(state).sketcher
    sketch = sketcher.sketch(state)
    secret = [zone for zone, kind in sketcher.zones(sketch).items() if kind.secret]
    own = f"hand:{seat}"
    return {zone: marks.get(own, ()) if zone == own else (True,) * len(sketch.cards[zone]) for zone in secret}


def build(sketch: Sketch, seed: int | None = None) -> tuple[State, Marks]:
    """The state that a sketch describes, with stand-ins dealt by `seed`, and their marks."""
    game = game_of(sketch.base)
    state = game.position(**game.sketcher.arguments(sketch) | ({} if seed is None else {"seed": seed}))
    zones = [zone for zone, kind in game.sketcher.zones(sketch).items() if kind.secret]
    marks = {zone: tuple(card == UNKNOWN for card in sketch.cards.get(zone, ())) for zone in zones}
    if not any(map(any, marks.values())):
        return state, {}
    # A position may go on by itself, and turn up cards from the top of a deck.
    now = game.sketcher.sketch(state).cards
    marks = {zone: flags[max(len(flags) - len(now[zone]), 0) :] for zone, flags in marks.items()}
    return game.sketcher.as_dealt(state), marks


def follow(marks: Marks, event: Event) -> Marks:
    if not marks or not event.transfers:
        return _resized(marks, event.after) if marks and event.secret else marks
    flags = {zone: list(held) for zone, held in marks.items()}
    for source, place, target, _ in event.transfers:
        if place == SHUFFLED:
            flags[target] = [True] * len(game_of(event.after).sketcher.sketch(event.after).cards[target])
            continue
        unknown = place < len(flags.get(source, ())) and flags[source].pop(place)
        if target in flags:
            flags[target].append(unknown)
    return {zone: tuple(held) for zone, held in flags.items()}


def _resized(marks: Marks, after: State) -> Marks:
    """Cards have moved face down, with no transfer to follow. A zone that changed is unknown if any of them was."""
    cards = game_of(after).sketcher.sketch(after).cards
    changed = [zone for zone, flags in marks.items() if len(flags) != len(cards[zone])]
    unknown = any(any(marks[zone]) for zone in changed)
    return {**marks, **{zone: (unknown,) * len(cards[zone]) for zone in changed}}


def first_exposed(marks: Marks, events: Iterable[Event]) -> tuple[str, int] | None:
    """The zone and the place of the first unknown card that these events would turn face up."""
    places = {zone: list(range(len(flags))) for zone, flags in marks.items()}
    for source, place, target, card in (transfer for event in events for transfer in event.transfers):
        if place == SHUFFLED:
            places[target] = []
        elif place < len(places.get(source, ())):
            was = places[source].pop(place)
            if card and marks[source][was]:
                return source, was
    return None


def named(state: State, marks: Marks, zone: str, place: int, card: str) -> tuple[State, Marks]:
    """The same position, with one unknown card now known."""
    sketch = masked(state, marks)
    sketch.cards[zone][place] = card
    return build(sketch)
