"""Saying in a few sentences what a move does, from its events."""

from __future__ import annotations

import re
from itertools import pairwise, takewhile
from operator import itemgetter

from ..core.events import Event
from ..core.games import game_of
from ..core.state import State
from ..text.language import Text, sentences
from .search import lead

_MOST_SENTENCES = 3


def reason(state: State, move: str, seat: str) -> Text:
    """The events that matter most, in order. Nothing is told from the first card that leaves a deck onwards."""
    events = state.explain(move, seat).events
    notable = [event for event in takewhile(_is_foreseen, events) if not event.routine]
    scores = [state.scores(), *(event.after.scores() for event in events)]
    scoring = [event for place, event in enumerate(events) if scores[place] != scores[place + 1]]
    told, room = list[Event](), _MOST_SENTENCES
    for event in sorted(notable, key=lambda event: (event not in scoring, *_dullness(event))):
        length = _length(event.sentence)
        if length <= room and not (told and told[-1].blocked and event.blocked):
            told.append(event)
            room -= length
    return sentences(event.sentence for event in events if event in told) if told else events[0].sentence


def contrast(state: State, played: str, better: str, seat: str) -> Text:
    """What the better move gains for the seat, and what the played one loses. Whatever both do is left out."""
    gains, losses = _effects(state, better, seat), _effects(state, played, seat)
    good = [(gain, event) for words, (gain, event) in gains.items() if gain > 0 and words not in losses]
    bad = [(-gain, event) for words, (gain, event) in losses.items() if gain < 0 and words not in gains]
    said = []
    if good:
        said.append(Text("With that: {event}", event=max(good, key=itemgetter(0))[1].sentence))
    if bad:
        said.append(Text("With the move that was played: {event}", event=max(bad, key=itemgetter(0))[1].sentence))
    return sentences(said) if said else Text("The difference shows in the turns that follow.")


def _effects(state: State, move: str, seat: str) -> dict[str, tuple[float, Event]]:
    """By its words, each notable event, with how much it adds to the lead of the seat."""
    standing, index = game_of(state).strategy.standing, state.seats.index(seat)
    events = list(takewhile(_is_foreseen, state.explain(move, seat).events))
    leads = [lead(standing(table), index) for table in (state, *(event.after for event in events))]
    steps = zip(events, pairwise(leads), strict=True)
    return {str(event): (after - before, event) for event, (before, after) in steps if not event.routine}


def _is_foreseen(event: Event) -> bool:
    return not event.secret and not any(transfer.source.startswith("deck") for transfer in event.transfers)


def _dullness(event: Event) -> tuple[bool, ...]:
    return event.actor is None, event.blocked, not event.targets


def _length(text: Text) -> int:
    return len(re.findall(r"[.!?](?: |$)", text.say()))
