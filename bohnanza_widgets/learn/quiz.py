"""A question about a position, and what a wrong answer says about the learner's idea of the rules."""

from __future__ import annotations

from contextlib import suppress
from itertools import pairwise, zip_longest
from typing import NamedTuple

from ..core.errors import GameError, InvalidInput
from ..core.events import Event
from ..core.games import game_of
from ..core.language import Text, all_of, sentences
from ..core.spelling import pick
from ..core.state import State
from ..core.tutor import Answer

#: Each with its seat.
Moves = tuple[tuple[str, str | None], ...]


class Diagnosis(NamedTuple):
    #: The mistaken rule that gives the learner's answer, if one does.
    mistake: str | None
    words: Text
    #: The real event at which the learner's idea and the game part.
    event: Event | None


def played_out(state: State, moves: Moves) -> tuple[State, list[Event]]:
    events: list[Event] = []
    for move, seat in moves:
        explanation = state.explain(move, seat)
        state, events = explanation.state, [*events, *explanation.events]
    return state, events


class Quiz:
    """The answer comes from the engine: `ask` names one of the game's questions, put after `moves` are played."""

    def __init__(self, start: State, moves: Moves, ask: str, about: str = "") -> None:
        self._tutor = game_of(start).tutor
        self.start, self.moves, self.about = start, moves, about
        self.ask = pick(Text("a question in this game"), ask, self._tutor.questions)
        self._question = self._tutor.questions[self.ask]
        self.end, self.events = played_out(start, moves)
        self.sheet = self._question(start, self.end, about)
        if not (self.sheet.cards or (self.sheet.options and (self.sheet.many or all(self.sheet.answer)))):
            raise InvalidInput(Text("This question has no answer in this position."))

    def tidy(self, guess: Answer) -> Answer:
        """Only the first row of cards has an order."""
        return tuple(row if self.sheet.rows and not index else tuple(sorted(row)) for index, row in enumerate(guess))

    def is_right(self, guess: Answer) -> bool:
        return self.tidy(guess) == self.tidy(self.sheet.answer)

    def _mistaken(self, mistake: str) -> State:
        return self.start.with_rules(self.start.rules.replace(mistake=mistake))

    def answer_by(self, mistake: str) -> Answer | None:
        """What someone who makes this mistake would say. `None` if they would not allow the moves."""
        with suppress(GameError):
            state = start = self._mistaken(mistake)
            for move, seat in self.moves:
                state = state.play(move, seat)
            return self.tidy(self._question(start, state, self.about).answer)
        return None

    def diagnose(self, guess: Answer) -> Diagnosis:
        """For a wrong guess."""
        for name, mistake in self._tutor.mistakes.items():
            if self.answer_by(name) == self.tidy(guess):
                said = [Text("Your answer fits this idea: “{belief}”", belief=mistake.belief), mistake.truth]
                return Diagnosis(name, sentences(said), self._parting(name))
        event = self._first_missed(guess)
        said = [Text("You may have missed this: {event}", event=event.sentence)] if event else []
        if self.sheet.options and self.sheet.answer[0]:
            said.insert(
                0,
                Text(
                    "The answer is: {answer}.", answer=all_of(self.sheet.options[key] for key in self.sheet.answer[0])
                ),
            )
        return Diagnosis(None, sentences([*said, *filter(None, [self.sheet.why])]), event)

    def _parting(self, mistake: str) -> Event | None:
        """The first real event that someone with this mistake does not expect. Things that are only tried agree."""
        expected = [event for event in played_out(self._mistaken(mistake), self.moves)[1] if not event.blocked]
        blocked = None
        for event in self.events:
            if event.blocked:
                blocked = blocked or event
            elif expected and _same_table(event, expected.pop(0)):
                blocked = None
            else:
                return blocked or event
        return blocked

    def _first_missed(self, guess: Answer) -> Event | None:
        rows = zip(self.tidy(guess), self.tidy(self.sheet.answer), strict=True)
        pairs = [pair for mine, real in rows for pair in zip_longest(mine, real) if pair[0] != pair[1]]
        wrong = {self.about, *(card for pair in pairs for card in pair)}
        # A lesson's little position runs out of cards, which is news only if the question is who wins.
        notable = [
            event for event in self.events if not event.routine and (self.sheet.why or event.rule != "game-ends")
        ]
        if zone := self.sheet.zone:
            notable = [event for event in self.events if any(zone in transfer for transfer in event.transfers)]
        involved = [event for event in notable if wrong.intersection((event.actor, *event.targets))]
        gate = [event for event in self.events if event.kind == "routine"][1:]
        if not zone and any(self.about in row for row in _zones(self.start).values()):
            blocks = [event for event in notable if event.blocked and self.about in event.targets]
            return next(reversed(self._moving({self.about}, notable) or blocks or gate[:1] or involved), None)
        astray = {card for mine, real in zip(guess, self.sheet.answer, strict=True) for card in {*mine} ^ {*real}}
        decisive = self._moving(astray, notable) if self.sheet.rows and not zone else []
        return next(iter(decisive or involved or notable or gate or self.events), None)

    def _moving(self, cards: set[str], among: list[Event]) -> list[Event]:
        """The events that take one of these cards to another zone."""
        tables = [_zones(state) for state in (self.start, *(event.after for event in self.events))]
        places = [{(name, card) for name, row in table.items() for card in cards.intersection(row)} for table in tables]
        steps = zip(self.events, pairwise(places), strict=True)
        return [event for event, (before, after) in steps if before != after and event in among]


def _zones(state: State) -> dict[str, list[str]]:
    return game_of(state).layout.sketch(state).cards


def _same_table(first: Event, second: Event) -> bool:
    sketches = [game_of(event.after).layout.sketch(event.after) for event in (first, second)]
    return (sketches[0].cards, sketches[0].settings) == (sketches[1].cards, sketches[1].settings)
