"""Saying in a few sentences what a move does, from its events."""

from __future__ import annotations

import re
from itertools import takewhile

from ..core.events import Event
from ..core.language import Text, sentences
from ..core.state import State

_MOST_SENTENCES = 3


def reason(state: State, move: str, seat: str) -> Text:
    """The events that matter most, in order. Nothing is told from the first card that leaves a deck onwards."""
    events = state.explain(move, seat).events
    notable = [event for event in takewhile(_is_foreseen, events) if event.motion not in ("quiet", "idle")]
    scores = [state.scores(), *(event.after.scores() for event in events)]
    scoring = [event for place, event in enumerate(events) if scores[place] != scores[place + 1]]
    told, room = list[Event](), _MOST_SENTENCES
    for event in sorted(notable, key=lambda event: (event not in scoring, *_dullness(event))):
        length = _length(event.sentence)
        if length <= room and not (told and told[-1].motion == event.motion == "block"):
            told.append(event)
            room -= length
    return sentences(event.sentence for event in events if event in told) if told else events[0].sentence


def _is_foreseen(event: Event) -> bool:
    return not event.secret and not any(transfer.source.startswith("deck") for transfer in event.transfers)


def _dullness(event: Event) -> tuple[bool, ...]:
    return event.actor is None, event.motion == "block", not event.targets


def _length(text: Text) -> int:
    return len(re.findall(r"[.!?](?: |$)", text.say()))
