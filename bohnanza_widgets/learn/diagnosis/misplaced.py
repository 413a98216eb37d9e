"""For a guess that no cause explains: a card that is in the wrong place, and the event that put it where it is."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import TYPE_CHECKING

from ...core.events import Event
from ...core.games import game_of
from ...core.teaching import Answer
from ...text.language import Text

if TYPE_CHECKING:
    from .quiz import Quiz

Zones = Mapping[str, list[str]]


def misplaced(quiz: Quiz, guess: Answer) -> tuple[list[Text], Event | None]:
    """What to say first, and the event to tell after it."""
    form = quiz.form
    if not form.rows:
        return [], _settling(quiz)
    for title, mine, real in reversed(list(zip(form.rows, guess, form.answer, strict=True))):
        for card in Counter(real) - Counter(mine):
            said = Text("The {card} belongs under “{row}”.", card=card, row=title)
            if form.cards.count(card) > 1:
                said = Text("One more {card} belongs under “{row}”.", card=card, row=title)
            if (event := _last_moving(quiz, card)) or form.why:
                return [said], event
            return [said, Text("Nothing takes it from there.")], _last_blocked(quiz, card)
    place = next(place for place, card in enumerate(form.answer[0]) if guess[0][place : place + 1] != (card,))
    return _out_of_order(quiz, form.answer[0][place], guess[0][place], place)


def _out_of_order(quiz: Quiz, card: str, other: str, place: int) -> tuple[list[Text], Event | None]:
    if max(map(quiz.form.cards.count, (card, other))) > 1:
        return [Text("Place {number} is the {card}.", number=place + 1, card=card)], None

    def ahead(zones: Zones) -> bool | None:
        row = next((row for row in zones.values() if card in row and other in row), None)
        return None if row is None else row.index(card) < row.index(other)

    said = [Text("The {card} ends up ahead of the {other}.", card=card, other=other)]
    if (event := _last_change(quiz, ahead)) or quiz.form.why:
        return said, event
    return [*said, Text("Nothing changes their order.")], _last_blocked(quiz, card, other)


def _last_blocked(quiz: Quiz, *cards: str) -> Event | None:
    """What was tried in vain is the reason that a card stays."""
    blocked = (event for event in reversed(quiz.events) if event.blocked)
    return next((event for event in blocked if {event.actor, *event.targets}.issuperset(cards)), None)


def taking_away(quiz: Quiz) -> Event | None:
    """For a question about one card, the effect that takes it to where it ends."""
    moving = _last_moving(quiz, quiz.about)
    return None if moving is None or moving.routine else moving


def _settling(quiz: Quiz) -> Event | None:
    """For a choice: what happens to its card, or else what the question is meant to teach."""
    zones = game_of(quiz.end).sketcher.sketch(quiz.end).cards
    if any(quiz.about in row for row in zones.values()):
        passing = (event for event in reversed(quiz.events) if event.routine and not event.actor)
        return taking_away(quiz) or next(passing, None)
    return next((event for event in quiz.events if event.rule == quiz.teaches and not event.routine), None)


def _last_moving(quiz: Quiz, card: str) -> Event | None:
    return _last_change(quiz, lambda zones: {name: row.count(card) for name, row in zones.items() if card in row})


def _last_change(quiz: Quiz, fact: Callable[[Zones], object]) -> Event | None:
    sketch, only = game_of(quiz.start).sketcher.sketch, quiz.form.zone
    tables = [sketch(state).cards for state in (quiz.start, *(event.after for event in quiz.events))]
    facts = [fact({only: zones.get(only, [])} if only else zones) for zones in tables]
    changes = [event for event, (before, after) in zip(quiz.events, pairwise(facts), strict=True) if before != after]
    return changes[-1] if changes else None
