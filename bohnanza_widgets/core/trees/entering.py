"""A move from a position with unknown cards. The stand-ins are dealt again until they fit what the move shows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import replace
from typing import NamedTuple

from ...text.errors import GameError, IllegalMove, InvalidInput
from ...text.language import Text, all_of
from ...text.spelling import UNKNOWN
from ..events import SHUFFLED, Event
from ..games import game_of
from ..sketching import Sketch
from ..state import State
from ..unknown import Marks, build, masked

#: Whether a hand gives the copy that it is known to hold, although an unknown card ahead of that may be another.
OLD_COPIES = ContextVar("old_copies", default=False)


class Told(NamedTuple):
    """A face-down card that has been named, and its place (from 0) in a zone."""

    zone: str
    place: int
    card: str


class Entered(NamedTuple):
    """A position from which a move can be made."""

    state: State
    unknown: Marks
    #: The zone and the place of the first card that the move shows and nobody has named. A stand-in is there.
    missing: tuple[str, int] | None = None


def _shown(events: Iterable[Event]) -> Iterator[Told]:
    """The cards that everyone sees move, each with the place that it had at first, or `SHUFFLED`."""
    gone: dict[str, list[int]] = {}
    shuffled: set[str] = set()
    for source, place, target, card in (transfer for event in events for transfer in event.transfers):
        if place == SHUFFLED:
            shuffled.add(target)
            continue
        was = place
        for earlier in sorted(gone.setdefault(source, [])):
            was += earlier <= was
        gone[source].append(was)
        if card:
            yield Told(source, SHUFFLED if source in shuffled else was, card)


def is_deck(zone: str) -> bool:
    return zone.partition(":")[0] == "deck"


def turned_up(state: State, move: str, seat: str | None) -> list[str]:
    """The cards that a move turns up from a deck."""
    return [str(shown.card) for shown in _shown(state.explain(move, seat).events) if is_deck(shown.zone)]


def check_turned(state: State, move: str, seat: str | None, turned: Sequence[str]) -> None:
    if turned and sorted(really := turned_up(state, move, seat)) != sorted(turned):
        raise _other_cards(state, really)


def unlisted(state: State, move: str, seat: str | None, turned: Sequence[str]) -> InvalidInput:
    """The error for a move that turns up more cards than were listed. Stand-ins fill up its example."""
    cards = turned_up(state, move, seat)
    line = f"{move} [turns up {', '.join(cards)}]"
    if turned:
        said = Text(
            'Too few cards are listed. This move turns up {count}, as in "{line}".', count=len(cards), line=line
        )
        return InvalidInput(said)
    return InvalidInput(Text('This move turns up cards. Say which, as in "{line}".', line=line))


def _other_cards(state: State, really: Sequence[str]) -> InvalidInput:
    if not really:
        return InvalidInput(Text("This move turns up no card."))
    return InvalidInput(Text("This move turns up {cards}.", cards=all_of(map(game_of(state).sketcher.name, really))))


def _fitted(state: State, sketch: Sketch) -> State:
    sketcher = game_of(state).sketcher
    dealt = sketcher.sketch(state).cards
    if all(card in (UNKNOWN, dealt[zone][at]) for zone, row in sketch.cards.items() for at, card in enumerate(row)):
        return state
    return sketcher.as_dealt(build(sketch)[0])


def _marked(marks: Marks, places: Iterable[tuple[str, int]], unknown: bool) -> Marks:
    chosen = set(places)
    return {
        zone: tuple(unknown if (zone, place) in chosen else flag for place, flag in enumerate(flags))
        for zone, flags in marks.items()
    }


def _known(marks: Marks, told: Iterable[Told]) -> Marks:
    return _marked(marks, (one[:2] for one in told), False)


def _with_told(state: State, marks: Marks, told: Sequence[Told]) -> Sketch:
    sketch = masked(state, marks)
    for zone, place, card in told:
        if place < 0 or sketch.cards.get(zone, [])[place : place + 1] != [UNKNOWN]:
            raise InvalidInput(Text("There is no unknown card there."))
        sketch.cards[zone][place] = card
    return sketch


def _first_possible(state: State, sketch: Sketch, move: str, seat: str | None) -> tuple[State, Sketch]:
    *hoped, last = (
        replace(sketch, cards=sketch.cards | rows) for rows in game_of(state).recording.needs(state, sketch, move, seat)
    )
    for filled in hoped:
        with suppress(GameError):
            return _fitted(state, filled), filled
    return _fitted(state, last), last


def _fronts(state: State, sketch: Sketch, move: str, seat: str | None) -> Iterator[tuple[State, Sequence[Event]]]:
    """If the mover's front card is unknown: the move, explained with each card there that allows it."""
    zone = f"hand:{state.to_move}"
    if (hand := sketch.cards.get(zone, []))[:1] == [UNKNOWN]:
        for card in game_of(state).sketcher.zones(sketch)[zone].palette:
            with suppress(GameError):
                other = _fitted(state, replace(sketch, cards=sketch.cards | {zone: [card, *hand[1:]]}))
                yield other, other.explain(move, seat).events


def _explained(state: State, sketch: Sketch, move: str, seat: str | None) -> tuple[State, Sequence[Event]]:
    """A move is not refused for a stand-in at the front of the mover's hand, if another card there would allow it."""
    try:
        return state, state.explain(move, seat).events
    except IllegalMove:
        if allowed := next(_fronts(state, sketch, move, seat), None):
            return allowed
        raise


def knowing(state: State, marks: Marks, told: Sequence[Told]) -> Entered:
    """The position once some of its unknown cards have been named."""
    return Entered(_first_possible(state, _with_told(state, marks, told), "", None)[0], _known(marks, told))


def enter(
    state: State, marks: Marks, move: str, seat: str | None, told: Sequence[Told] = (), turned: Sequence[str] = ()
) -> Entered:
    """`told` are named first, and `turned` are the cards that the move turns up from a deck, if they are known."""
    recording, given = game_of(state).recording, _with_told(state, marks, told)
    unsettled = set(recording.unsettled(state, given, move, seat))
    marks = _marked(_known(marks, told), () if OLD_COPIES.get() else unsettled, True)
    before, sketch = _first_possible(state, given, move, seat)
    before, events = _explained(before, sketch, move, seat)
    shown = [one for one in _shown(events) if one.zone in marks]
    unknown = [one for one in shown if one.place == SHUFFLED or sketch.cards[one.zone][one.place] == UNKNOWN]
    drawn = [one for one in shown if is_deck(one.zone)]
    if turned and not drawn:
        raise _other_cards(state, ())
    if len(turned) > len(drawn):
        raise InvalidInput(Text("This move turns up fewer cards than that: {count}.", count=len(drawn)))

    def is_plain(one: Told) -> bool:
        """A copy of a known card needs no naming if the move asks for that kind, or allows no other."""
        return one.card in sketch.cards[one.zone] and (
            one[:2] in unsettled or len(list(_fronts(before, sketch, move, seat))) == 1
        )

    unnamed = [one for one in unknown if one not in drawn and not is_plain(one)]
    unnamed += [one for one in drawn[len(turned) :] if one in unknown]
    for one, card in zip(drawn, turned, strict=False):
        if one not in unknown and one.card != card:
            raise _other_cards(state, [other.card for other in drawn if other not in unknown])
        if one.place != SHUFFLED:
            sketch.cards[one.zone][one.place] = card
    if turned:
        before = _fitted(state, sketch)
        if any(one.place == SHUFFLED for one in drawn[: len(turned)]):
            before = recording.reshuffled(before, move, seat, turned)
    return Entered(before, _known(marks, shown), unnamed[0][:2] if unnamed else None)
