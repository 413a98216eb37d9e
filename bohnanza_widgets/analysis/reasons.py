"""A reason: the move, then what it does that a tempting alternative does not, then the idea's name."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from ..core.games import game_of
from ..core.ideas import Cause, Dilemma, Idea, sightings
from ..core.state import State
from ..text.language import Plural, Text, Word, all_of, sentences
from .knowledge import Knowledge
from .search import Thinking, lead
from .values import Value

#: A move is no worse than another unless it falls short by this much, in its chance or in its margin.
_CLOSE_CHANCE, _CLOSE_MARGIN = 0.02, 0.15
#: Where several moves are fine, one to avoid falls short by so many times as much.
_TO_AVOID = 2
#: Below this chance, a move that is close to the best could be shown as 0%.
_LOST = _CLOSE_CHANCE + 0.005
_DEALS = 60
#: How many worse moves are tried for an idea, and how many equal ones are named.
_MOST_FOILS, _MOST_EQUALS = 3, 2


class Reason(NamedTuple):
    #: What to do.
    verdict: Text
    #: The sentences between that and the idea's name.
    because: tuple[Text, ...] = ()
    #: What playing both moves has shown, if anything; and the idea that it is a case of.
    cause: Cause | None = None
    idea: Idea | None = None
    #: The other moves that it weighs. The cause was tested against the last.
    others: tuple[Value, ...] = ()
    #: How they stand. It comes last, so that the mechanism cannot be taken for theirs.
    aside: tuple[Text, ...] = ()

    @property
    def why(self) -> Text:
        """For where the move has been named already."""
        name = [Text("{idea}.", idea=self.idea.name)] if self.idea else []
        return sentences([*self.because, *name, *self.aside])

    @property
    def words(self) -> Text:
        return sentences([self.verdict, self.why]) if self.because else self.verdict


class _Finding(NamedTuple):
    other: Value
    cause: Cause | None = None
    idea: Idea | None = None


def falls_short(value: Value, best: Value, times: int = 1) -> bool:
    """Whether it is clearly worse; or worse by so many `times` as much as that takes."""
    return best.chance - value.chance >= times * _CLOSE_CHANCE or (
        best.chance >= value.chance and best.margin - value.margin >= times * _CLOSE_MARGIN
    )


def _warns(idea: Idea, dilemma: Dilemma) -> bool:
    return any(seen.cause.warns for seen in sightings([idea], dilemma))


def move_name(state: State, seat: str | None, move: str | None) -> Text:
    if move is None:
        return Word("move", "Wait")
    return game_of(state).move_name(state.read_move(move, seat), seen=True, view=state.view(seat))


class Reasoner:
    """For one position."""

    def __init__(self, known: Knowledge) -> None:
        self._known, self._seat, self._state = known, known.seat, known.deal(0)
        self._game = game_of(self._state)

    @cached_property
    def _deals(self) -> list[State]:
        count = 1 if self._known.whole else _DEALS // (5 if self._game.out_of_turn else 1)
        return [self._known.deal(seed) for seed in range(count)]

    def _name(self, value: Value) -> Text:
        return move_name(self._state, self._seat, value.move)

    def _order(self, value: Value) -> Text:
        if value.move is None:
            return Text("Wait, and let the turn go on.")
        return self._game.strategy.order(self._state.read_move(value.move, self._seat), self._name(value))

    def _dilemma(self, better: Value, worse: Value) -> Dilemma:
        move, other = (value.move and self._state.read_move(value.move, self._seat) for value in (better, worse))
        return Dilemma(self._deals, self._seat, move, other)

    def _find(self, better: Value, foils: Sequence[Value], to_avoid: bool = False) -> Thinking[_Finding]:
        """An idea that speaks for the move against the first foil that has one, or else a plain difference.

        What is wrong with a later foil says nothing of the first, so it counts only when asked what `to_avoid`.
        A principle counts only against a move that the search finds worse.
        """
        for place, foil in enumerate(foils):
            yield place / len(foils)
            ideas = [idea for idea in self._game.ideas() if idea.is_tactic or falls_short(foil, better)]
            seen = sightings(ideas, self._dilemma(better, foil))
            if to_avoid:
                seen.sort(key=lambda one: not one.cause.warns)
            for idea, cause in seen:
                if to_avoid or not (place and cause.warns):
                    return _Finding(foil, cause, idea)
        for place, foil in enumerate(foils):
            yield 1.0
            plain = self._game.strategy.difference(self._dilemma(better, foil))
            if plain and (to_avoid or not (place and plain.warns)):
                return _Finding(foil, plain)
        return _Finding(foils[0], self._proof(better, foils[0]))

    def _proof(self, better: Value, worse: Value) -> Cause | None:
        """An ending that has been worked out is its own cause, and its line shows it."""
        if not (better.exact and worse.exact and better.chance > worse.chance):
            return None
        names = {"move": self._name(better), "other": self._name(worse)}
        if better.chance == 1:
            return Cause(Text("With best play to the end, “{move}” wins, and “{other}” does not.", **names), 1.0)
        return Cause(Text("With best play to the end, “{move}” shares the win, and “{other}” loses.", **names), 1.0)

    def _mechanism(self, better: Value, found: _Finding) -> Text:
        if found.cause:
            return found.cause.words
        names = {"move": self._name(better), "other": self._name(found.other)}
        if better.exact and found.other.exact:
            return Text("With best play to the end, it does better than “{other}”.", other=names["other"])
        return Text("The coach has no simple reason. It looked ahead, and “{move}” did better than “{other}”.", **names)

    def _plain_fact(self, value: Value) -> list[Text]:
        move = value.move and self._state.read_move(value.move, self._seat)
        return [*filter(None, [self._game.strategy.plain_fact(self._state.view(self._seat), move)])]

    def contrast(self, better: Value, worse: Value) -> Thinking[Reason]:
        """Said of the worse move."""
        found = yield from self._find(better, [worse])
        verdict = Text("“{move}” is better.", move=self._name(better)) if better.move else Text("It is better to wait.")
        return Reason(verdict, (self._mechanism(better, found),), found.cause, found.idea, (worse,))

    def _is_same(self, one: Value, other: Value) -> bool:
        state, seat, essence = self._state, self._seat, self._game.strategy.essence
        first, second = (it.move and essence(state, seat, state.read_move(it.move, seat)) for it in (one, other))
        return first == second

    def _rivals(self, best: Value, values: Sequence[Value]) -> list[Value]:
        """What a player would weigh the move against, the most tempting first.

        While trading is open, that is not trading. A move that can wait is only a rival to one of its kind.
        """
        state, seat, strategy = self._state, self._seat, self._game.strategy
        rest = [value for value in values if not self._is_same(value, best)]
        if (closing := self._game.closing(state)) and (idle := [one for one in rest if one.move in (None, closing)]):
            return idle

        def can_wait(value: Value) -> bool:
            return value.move is not None and strategy.can_wait(value.move)

        def scored(value: Value) -> float:
            after = state.play(value.move, seat) if value.move else state
            return lead(list(after.scores().values()), state.seats.index(seat))

        rivals = [value for value in rest if not can_wait(value)] or (rest if can_wait(best) else [])
        own = scored(best)
        return sorted(rivals, key=lambda value: scored(value) <= own)

    def case_for(self, value: Value, values: Sequence[Value]) -> Thinking[Reason]:
        """Why a move that is as good as any is a good one."""
        order, rivals = self._order(value), self._rivals(value, values)
        if not rivals:
            said = self._plain_fact(value)
            if all(self._is_same(one, value) for one in values):
                said.append(Text("It is the only move.") if len(values) == 1 else Text("There is no real choice here."))
            return Reason(order, tuple(said))
        equals = [one for one in rivals if not falls_short(one, value)][: 1 if self._game.out_of_turn else _MOST_EQUALS]
        if equals and value.chance < _LOST:
            return (yield from self._lost_cause(value, equals))
        if equals:
            return (yield from self._close_call(value, equals, rivals))
        found = yield from self._find(value, rivals[:_MOST_FOILS])
        reason = Reason(order, (self._mechanism(value, found),), found.cause, found.idea, (found.other,))
        if found.other.chance == 1:
            less = (Text("“{move}” wins too, but by less.", move=self._name(found.other)),)
            return reason._replace(aside=less) if found.cause else reason._replace(because=less)
        return reason

    def _lost_cause(self, best: Value, equals: Sequence[Value]) -> Thinking[Reason]:
        """Where every move loses, none is called fine."""
        found, lost = (yield from self._slight_edge(best, equals[0])), Text("No move is likely to win from here.")
        if not found.cause:
            return Reason(self._order(best), (*self._plain_fact(best), lost), others=tuple(equals))
        return Reason(self._order(best), (found.cause.words,), found.cause, found.idea, (found.other,), (lost,))

    def _close_call(self, best: Value, equals: Sequence[Value], rivals: Sequence[Value]) -> Thinking[Reason]:
        """Which moves are fine, and which to avoid and why."""
        poor = [one for one in rivals if falls_short(one, best, _TO_AVOID) and one.chance < 1][:_MOST_FOILS]
        found = yield from (self._find(best, poor, to_avoid=True) if poor else self._slight_edge(best, equals[0]))
        if poor and found.idea and found.cause and found.cause.warns:
            # To call a move fine would undo the warning, if the same could be said against it.
            equals = [one for one in equals if not _warns(found.idea, self._dilemma(best, one))]
            if not equals:
                return Reason(self._order(best), (found.cause.words,), found.cause, found.idea, (found.other,))
        names = all_of(Text("“{move}”", move=self._name(one)) for one in equals)
        fine: Text = Plural("{moves} is fine too.", "{moves} are fine too.", len(equals), moves=names)
        if not found.cause:
            return Reason(self._order(best), (*self._plain_fact(best), fine), others=tuple(equals))
        if poor and not found.cause.warns:
            fine = Plural(
                "{moves} is fine too, but not “{other}”.",
                "{moves} are fine too, but not “{other}”.",
                len(equals),
                moves=names,
                other=self._name(found.other),
            )
        elif not poor and found.cause.warns:
            fine, equals = Text("The difference is small."), ()
        elif not poor:
            fine, equals = Text("“{move}” is nearly as good.", move=self._name(found.other)), ()
        because, aside = (
            ((fine, found.cause.words), ()) if poor and found.cause.warns else ((found.cause.words,), (fine,))
        )
        return Reason(self._order(best), because, found.cause, found.idea, (*equals, found.other), aside)

    def _slight_edge(self, best: Value, other: Value) -> Thinking[_Finding]:
        """Close figures can hide a plain difference on the table. It is told if it goes one way only."""
        if best.margin > other.margin and not self._game.strategy.difference(self._dilemma(other, best)):
            return (yield from self._find(best, [other]))
        return _Finding(other)

    def reason(self, value: Value, values: Sequence[Value]) -> Thinking[Reason]:
        """The best move is set against what is tempting, and any other against the best."""
        best = values[0]
        if value is best:
            return (yield from self.case_for(best, values))
        if falls_short(value, best):
            return (yield from self.contrast(best, value))
        if (found := (yield from self._slight_edge(best, value))).cause:
            verdict = Text("“{move}” is a little better.", move=self._name(best))
            return Reason(verdict, (found.cause.words,), found.cause, found.idea, (value,))
        return Reason(Text("It is about as good as “{move}”.", move=self._name(best)), others=(best,))
