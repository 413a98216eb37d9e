"""Which ways of getting the rules wrong lead to a guess. Each is played out, and counts only if it gives that guess."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest
from typing import TYPE_CHECKING, NamedTuple

from ...core.events import Event, Kind
from ...core.games import game_of, teaching_of
from ...core.teaching import Answer

if TYPE_CHECKING:
    from .quiz import Quiz

#: How many moves may be played in search of a pair of causes. A question of one move needs fewer.
_PAIR_BUDGET = 800


class Lapse(NamedTuple):
    """One of three: a catalogued mistake, a rule that is forgotten, or one event that is overlooked."""

    mistake: str | None = None
    off: str | None = None
    left_out: Event | None = None


class Finding(NamedTuple):
    cause: Lapse
    #: The rule that it gets wrong, if that has a name.
    rule: str | None
    #: The real event at which it and the game part.
    event: Event | None
    #: How many of the cards or seats that really act would do so more or less often. It is at least 1.
    breadth: int


def _effects(events: list[Event]) -> list[Event]:
    return [event for event in events if event.kind is Kind.EFFECT]


class Causes:
    """Everything that could go wrong with one question. The answers are worked out once, however many guess."""

    def __init__(self, quiz: Quiz) -> None:
        self._quiz, self._game, self._teaching = quiz, game_of(quiz.start), teaching_of(quiz.start)
        rules = quiz.start.rules
        causes = [
            *(Lapse(mistake=name) for name in quiz.mistakes),
            *(Lapse(off=rule) for rule in rules.switches if rule not in rules.off),
            *(Lapse(left_out=event) for event in _effects(quiz.events) if event.actor),
        ]
        #: How many moves have been played for all this.
        self.cost = 0
        self._singles = [(cause, self._imagine([cause])) for cause in causes]
        self._fitting: dict[Answer, list[Finding]] = {}
        self._pairs: dict[Answer | None, tuple[Lapse, Lapse]] = {}
        self._pairs_tried = 0

    def _imagine(self, causes: Sequence[Lapse]) -> Answer | None:
        self.cost += len(self._quiz.moves)
        # Such a pair is only its first cause again.
        return None if any(map(self._quiz.is_out_of_play, causes[1:])) else self._quiz.imagine(causes)

    def fitting(self, guess: Answer) -> list[Finding]:
        """Mistakes first, then rules, then events. One that holds a narrower one that fits too is left out."""
        if guess not in self._fitting:
            found = [self._finding(cause) for cause, answer in self._singles if answer == guess]
            forgotten = {one.cause.off for one in found if one.cause.off}
            self._fitting[guess] = [one for one in found if self._part_of(one) not in forgotten]
        return self._fitting[guess]

    def _part_of(self, finding: Finding) -> str | None:
        """The rule whose effect it misses, if the cause reaches beyond that rule.

        A crocodile that never eats does not eat again either, and nor does it if no animal acts again.
        """
        cause, missed = finding.cause, finding.event.rule if finding.event else None
        if cause.mistake:
            return None if self._teaching.mistakes[cause.mistake].rule else missed
        return missed if cause.off and cause.off != missed else None

    def fitting_pair(self, guess: Answer) -> list[Finding]:
        """Two causes that give the guess together, or none."""
        most = _PAIR_BUDGET // max(len(self._quiz.moves), 1)
        for place, pair in islice(enumerate(self._possible_pairs()), self._pairs_tried, most):
            if guess in self._pairs:
                break
            self._pairs.setdefault(self._imagine(pair), pair)
            self._pairs_tried = place + 1
        return [self._finding(cause) for cause in self._pairs.get(guess, ())]

    def _possible_pairs(self) -> Iterator[tuple[Lapse, Lapse]]:
        """One must matter alone. The other may matter only because of it, which is tried last."""
        wrong = [cause for cause, answer in self._singles if answer and not self._quiz.is_right(answer)]
        idle = [cause for cause, answer in self._singles if answer and self._quiz.is_right(answer)]
        # Best is what claims least about the learner, and has an event to show.
        shown = {None, *(event.rule for event in self._quiz.events)}
        wrong.sort(key=lambda cause: (cause.off not in shown, bool(cause.mistake)))
        pairs = [(first, second) for index, second in enumerate(wrong) for first in wrong[:index]]
        pairs += [(first, second) for second in idle if not second.mistake for first in wrong]
        return (pair for pair in pairs if not (pair[0].mistake and pair[1].mistake))

    def _finding(self, cause: Lapse) -> Finding:
        teaching, rule, event = self._teaching, cause.off, cause.left_out
        imagined = self._quiz.events if event else self._quiz.events_by(cause)
        if cause.mistake:
            rule, event = teaching.mistakes[cause.mistake].rule, self._parting(cause.mistake, imagined)
        elif cause.off:
            event = self._forgotten(cause.off, imagined)
        if rule is None and event and event.rule in teaching.rule_names:
            rule = event.rule
        return Finding(cause, rule, event, self._breadth(imagined))

    def _breadth(self, imagined: list[Event]) -> int:
        """A rule that takes effect as often as it really does is no part of it, whichever cards it then meets."""
        real = _effects(self._quiz.events)
        happens, expected = (Counter(event.rule for event in events) for events in (real, _effects(imagined)))
        return len({event.actor for event in real if happens[event.rule] != expected[event.rule]}) or 1

    def _forgotten(self, rule: str, imagined: list[Event]) -> Event | None:
        """What someone who forgets this rule misses. A block counts only if, without the rule, it would give way."""
        real = _effects(self._quiz.events)
        if own := [event for event in real if event.rule == rule]:
            return next((event for event in own if self._quiz.about in (event.actor, *event.targets)), own[0])
        parting = (pair for pair in zip_longest(real, _effects(imagined)) if str(pair[0]) != str(pair[1]))
        happened, expected = next(parting, (None, None))
        blocks = (event for event in self._quiz.events if event.blocked and event.rule == rule)
        return next((it for it in blocks if expected and expected.actor in (it.actor, *it.targets)), happened)

    def _parting(self, name: str, imagined: list[Event]) -> Event | None:
        """The real event that shows this mistake to be one, at the point where the two games first differ."""
        mistake, events = self._teaching.mistakes[name], self._quiz.events
        if mistake.judge:
            return next((event for event in events if event.rule == mistake.rule), None)
        expected = [event for event in imagined if not event.blocked]
        agreed, blocks, differing = None, [], None
        for event in events:
            if event.blocked:
                blocks.append(event)
            elif expected and self._same_table(event, expected[0]):
                agreed, blocks, expected = None if event.routine else event, [], expected[1:]
            else:
                differing = event
                break
        mover = expected[0].actor if expected else None
        near = [*(block for block in blocks if mover in (block.actor, *block.targets)), differing, agreed]
        related = self._teaching.topic_rules.get(mistake.topic or "", ())
        another = mistake.rule not in related and mistake.rule in (None, *self._teaching.effects)
        own = (mistake.rule,) if another else (mistake.rule, *related)
        otherwise = differing if differing and not differing.routine else None
        return next((event for event in near if event and event.rule in own), otherwise)

    def _same_table(self, first: Event, second: Event) -> bool:
        one, other = (self._game.sketcher.sketch(event.after) for event in (first, second))
        return (one.cards, one.settings) == (other.cards, other.settings)
