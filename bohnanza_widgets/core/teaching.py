"""What a game brings to its lessons: goals, questions, hints, and the mistakes that learners make."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..text.language import Text
from ..text.spelling import fold, pick
from .events import Event
from .ideas import GuidingQuestion, ProvedTurn
from .state import State

#: The cards of each row of a sheet; or, in a single row, the options that were chosen.
Answer = tuple[tuple[str, ...], ...]


class Condition(NamedTuple):
    """One part of a goal in a lesson or a puzzle."""

    wanted: Text
    missed: Text
    holds: Callable[[Any], bool]
    #: Whether it can stop holding, so that it counts only once all the moves are made.
    fragile: bool = False
    #: The card that it is about.
    card: str | None = None
    #: A move that may meet it, and that `legal_moves` does not list.
    move: str | None = None
    #: How it is asked for where it holds from the start, if `wanted` would then be confusing.
    kept: Text | None = None
    #: A rule without whose effect it cannot come true.
    needs: str | None = None


class _Asked(Text):
    __slots__ = ()

    def parts(self, lang: str) -> Iterator[tuple[str, object]]:
        prompt = self.fields["prompt"]
        assert isinstance(prompt, Text)
        yield re.split("(?<=[?？])", prompt.say(lang))[0], None


class AnswerForm(NamedTuple):
    """A question with its answer. It has either `rows` to arrange cards in, or `options` to choose from."""

    prompt: Text
    answer: Answer
    #: Only the first row has an order.
    rows: tuple[Text, ...] = ()
    cards: tuple[str, ...] = ()
    options: Mapping[str, Text] = {}
    #: Whether any number of the options may be chosen.
    many: bool = False
    #: The zone that it is about, if only events that move cards to or from there bear on it.
    zone: str | None = None
    #: What settles it, where no event does.
    why: Text | None = None
    #: What makes it a pointless question. A file that asks it still opens, but `check` says this.
    flaw: Text | None = None
    #: What Python code calls the rows. Without them, it gives only the first, and the other cards go in the second.
    keys: tuple[str, ...] = ()

    @property
    def question(self) -> Text:
        """The prompt up to its question mark. What follows that says how to answer on a screen."""
        return _Asked("", prompt=self.prompt)

    @property
    def printed_prompt(self) -> Text:
        return self.question if self.rows else self.prompt

    @property
    def printed_rows(self) -> list[Text]:
        return [*self.rows[:1], *(Text("{row} (any order)", row=row) for row in self.rows[1:])]


#: From the states before and after the moves, and the card or the seat that the question is about.
Asking = Callable[[Any, Any, str], AnswerForm]


class Mistake(NamedTuple):
    """A rule as some learners misunderstand it. A rule set with this mistake plays that way."""

    belief: Text
    truth: Text
    #: The animal or the topic that it belongs to, if any.
    topic: str | None
    #: The rule that it gets wrong, from `Tutor.rule_names`. `None` if that is whichever effect it misses.
    rule: str | None
    #: The entries of the rule set that it replaces.
    changes: Mapping[str, Any] = {}
    #: For a mistake about the result: who seems to have won, from the last state and the events that led to it.
    judge: Callable[[Any, Sequence[Event]], tuple[str, ...]] | None = None
    #: Whether it is a mistake in this position, and `truth` is true there.
    applies: Callable[[Any], bool] = lambda state: True


@dataclass(frozen=True, kw_only=True)
class Teaching:
    """With none of this, a game still has lessons to read and watch, and puzzles whose goal is to win."""

    #: The kinds of goal, each a function of the value in the file, the position and the learner's seat.
    goals: Mapping[str, Callable[[Any, Any, str], list[Condition]]] = field(default_factory=dict)
    questions: Mapping[str, Asking] = field(default_factory=dict)
    mistakes: Mapping[str, Mistake] = field(default_factory=dict)
    #: What puzzles are about, by the first part of their ids; and the rules that each usually hinges on.
    topics: Mapping[str, Text] = field(default_factory=dict)
    topic_rules: Mapping[str, Sequence[str]] = field(default_factory=dict)
    #: Sets of built-in puzzles in which several topics meet. Nothing is generated for them.
    closing_sets: Mapping[str, Text] = field(default_factory=dict)
    #: Reads a topic as people spell it, if that is freer than its id.
    read_topic: Callable[[Any], str] | None = None
    #: The rules that can be switched off and practised: each by a name for what it does, and as a hint.
    effects: Mapping[str, Text] = field(default_factory=dict)
    reminders: Mapping[str, Text] = field(default_factory=dict)
    #: Rules that a question can teach, though they cannot be switched off.
    other_rules: Mapping[str, Text] = field(default_factory=dict)
    #: The rule that a kind of question tests, if it is always the same one.
    asks_about: Mapping[str, str] = field(default_factory=dict)
    #: The answer to "winner" that names these seats.
    winner_answer: Callable[[Sequence[str]], Answer] = lambda winners: (tuple(winners),)
    #: For a game that is over, who won and why.
    verdict: Callable[[Any], Text] = lambda end: Text("The game is over.")
    #: The same position with one rule switched off.
    without: Callable[[Any, str], State] = lambda state, rule: state.with_rules(state.rules.without(rule))
    #: The switches, and the entries that a mistake may replace, that play from one state to another cannot reach.
    out_of_play: Callable[[Any, Any], Set[str]] = lambda start, end: set()
    #: Where a move leads if these events do not happen.
    play_without: Callable[[Any, str, Sequence[Event]], State] | None = None
    #: The same table with other cards face down.
    other_decks: Callable[[Any], Iterable[State]] = lambda state: ()
    #: Whether a move only makes or removes an offer. It loses nothing, so it is no answer to "Find the best move".
    is_talk: Callable[[Any], bool] = lambda move: False
    #: The seat's own cards that an event throws away, as "your lion". The verdict on a move never leaves them out.
    losses: Callable[[Event, str], Sequence[Text]] = lambda event, seat: ()
    #: Goals that the seat to move in one state has met in another, and may be glad of. The plainest come first.
    aims: Callable[[Any, Any], Iterable[Mapping[str, Any]]] = lambda start, end: ()
    #: The questions that lead to a puzzle's next move, where its idea has none of its own.
    guidance: Callable[[ProvedTurn], Sequence[GuidingQuestion]] | None = None
    #: A puzzle's last hint, from the position and the move.
    what_to_play: Callable[[Any, Any], Text] = lambda start, move: Text("Try: {move}", move=move)

    #: The teaching for a rule set with invented cards, if it is another.
    adapted: Callable[[Teaching, Any], Teaching] = lambda teaching, rules: teaching

    @property
    def rule_names(self) -> Mapping[str, Text]:
        return {**self.effects, **self.other_rules}

    def topic_named(self, name: Any) -> str:
        return self.read_topic(name) if self.read_topic else pick(Text("a topic of this game"), name, self.topics)

    @property
    def ladders(self) -> Mapping[str, Text]:
        """The sets of built-in puzzles."""
        return {**self.topics, **self.closing_sets}

    def ladder_named(self, name: Any) -> str:
        return fold(name) if isinstance(name, str) and fold(name) in self.closing_sets else self.topic_named(name)
