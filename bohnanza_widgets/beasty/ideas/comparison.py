"""Two moves side by side: what an idea's test is given."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from ...core.ideas import Cause, Dilemma
from ...text.language import Sentence, Text, sentences
from ..engine.cards import Card
from ..engine.moves import Move
from ..engine.state import State
from .endings import Ending, ending
from .plays import Deed, Play
from .replies import Reply, replies
from .words import listed, retold

#: A gain of less of an animal than this is no cause.
SLIGHT = 0.1
#: In English. Past this, an account keeps only the deeds that it turns on.
_MOST_WORDS = 25
#: An idea that fits many turns weighs this much of its gain, so that one that says more is told first.
BROAD = 0.9


class Threat(NamedTuple):
    """One card, played in reply to the better move and to the other."""

    milder: Play
    worse: Play
    #: The harm between them, times its chance.
    weight: float


class Comparison:
    """`this` is the turn of the better move, and `that` of the other."""

    def __init__(self, state: State, move: Move, other: Move, hands_known: bool) -> None:
        self.state, self.hands_known = state, hands_known
        self.this, self.that = Play.of(state, move), Play.of(state, other)
        self.seat = self.this.seat
        #: How much better the move does in its own turn.
        self.gain = self.this.worth() - self.that.worth()

    def turns_on(self, *things: str) -> bool:
        """The counterfactual: without these rules or cards, at least half of the gain goes."""
        if self.gain < SLIGHT:
            return False
        this, that = (Play.of(self.state, play.move, things) for play in (self.this, self.that))
        return this.worth() - that.worth() <= self.gain / 2 + 1e-9

    def decided_by(self, *rules: str) -> Iterator[Play]:
        """If the gain turns on these rules: the better turn if they help it, and the other if they harm it."""
        if self.turns_on(*rules):
            for play, sign in (self.this, 1), (self.that, -1):
                if sign * (play.worth() - Play.of(self.state, play.move, rules).worth()) >= SLIGHT:
                    yield play

    @cached_property
    def replies(self) -> tuple[list[Reply], list[Reply]]:
        return replies(self.this, self.hands_known), replies(self.that, self.hands_known)

    @cached_property
    def gain_from_reply(self) -> float:
        """How much better the move should fare in the next player's turn."""
        this, that = (sum(reply.chance * reply.change for reply in side) for side in self.replies)
        return this - that

    @cached_property
    def threats(self) -> list[Threat]:
        """The next player's cards that do more harm after the other move. The weightiest first."""
        to_this = {reply.play.played: reply for reply in self.replies[0]}
        found = [
            Threat(twin.play, reply.play, reply.chance * (twin.change - reply.change))
            for reply in self.replies[1]
            if reply.chance and (twin := to_this.get(reply.play.played)) and twin.change - reply.change >= SLIGHT
        ]
        return sorted(found, key=lambda threat: -threat.weight)

    @cached_property
    def endings(self) -> tuple[Ending, Ending] | None:
        this, that = (ending(play) if self.hands_known else None for play in (self.this, self.that))
        return (this, that) if this and that else None

    def cause(self, play: Play, said: Sequence[Text], weight: float, cards: Sequence[Card], to: str = "gate") -> Cause:
        """Words about one of the two moves, which name the other themselves. Arrows lead from the cards `to` a mark."""
        words = sentences(map(Sentence, said))
        shown = [card for card in dict.fromkeys(cards) if card in (*play.before, self.this.played, self.that.played)]
        arrows = tuple((card, to) for card in shown) or (("queue", to),)
        return Cause(words, weight, tuple(shown), arrows, warns=play is self.that)

    def account(self, play: Play, deeds: Sequence[Deed], result: Sequence[Text], weight: float | None = None) -> Cause:
        """What these deeds do in a turn, and its result. If there is room, others that bear on that are told too."""
        telling = [
            deed
            for deed in play.deeds
            if deed in deeds or deed.phase == "action" or deed.actor in play.bar or set(deed.targets) & set(play.thrown)
        ]
        in_full = [*retold(play, telling), *result]
        if len(str(sentences(in_full)).split()) <= _MOST_WORDS - 2 * (play is self.that):
            return self.turn(play, in_full, deeds, weight)
        return self.turn(play, [*retold(play, deeds), *result], deeds, weight)

    def turn(self, play: Play, said: Sequence[Text], deeds: Sequence[Deed], weight: float | None = None) -> Cause:
        """Words about a turn, with arrows for its deeds and for those who get in."""
        if play is self.that:
            said = [Text("With “{other}”, {event}", other=play.move.text, event=said[0]), *said[1:]]
        cards = [card for deed in deeds for card in (deed.actor, *deed.targets)] or [play.played]
        cause = self.cause(play, said, self.gain if weight is None else weight, [*cards, *play.bar])
        arrows = [(deed.actor, deed.targets[-1] if deed.targets else _heading(deed)) for deed in deeds]
        arrows += [(card, "gate") for card in play.bar]
        return cause._replace(arrows=tuple(dict.fromkeys(arrows or [(play.played, "queue")])))


def _heading(deed: Deed) -> str:
    return "gate" if deed.place == 0 and deed.rule != "seal-swaps" else "queue"


_comparison = lru_cache(maxsize=4)(Comparison)


def _with_its_cost(both: Comparison, cause: Cause) -> Cause:
    """Adds the seat's own animals that the better move throws out, unless the words have told of that deed."""
    this, said = both.this, "" if cause.warns else str(cause.words)
    # In mid-sentence, cards are those to which a deed is done.
    untold = [deed for deed in this.deeds if f" {listed(deed.targets, both.seat)}" not in said]
    last_deeds = {card: deed for deed in this.deeds for card in deed.targets}
    lost = [card for card in this.own(this.thrown) if last_deeds.get(card) in untold]
    if not lost or (cause.warns and set(lost) <= set(both.that.out)):
        return cause
    cost = Text("“{move}” does cost you {cards}.", move=this.move.text, cards=listed(lost, both.seat))
    if not cause.warns:
        cost = Text("It costs you {cards}.", cards=listed(lost, both.seat))
    return cause._replace(words=sentences([cause.words, cost]))


def comparing(test: Callable[[Comparison], Cause | None]) -> Callable[[Dilemma], Cause | None]:
    """The ideas' tests share one comparison. Setting a card aside has no turn to compare."""

    def tested(dilemma: Dilemma) -> Cause | None:
        deals, _, move, other = dilemma
        if move.aside or len(deals[0].seats) < 2:
            return None
        both = _comparison(deals[0], move, other, len(deals) == 1)
        return (cause := test(both)) and _with_its_cost(both, cause)

    return tested
