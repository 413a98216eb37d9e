"""One card's turn: who did what to whom, and what that is worth. It reads no hidden card."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ...text.language import Text, Word, all_of
from ..engine.cards import FULL_QUEUE, Card
from ..engine.moves import Move
from ..engine.rules import Rules, effects_of, rules_in
from ..engine.state import State
from ..engine.turn import Effects, Turn

#: How many places the gate lets in.
FRONT = 2
#: What a queuing animal counts for, beside one in the bar. One as strong as a snake is hard to move, and counts for
#: more, above all in front. So does any that waits in the first two places of four.
QUEUING, STRONG, WAITING = 0.15, 0.15, 0.35
_STRONG_FROM = 9
_USUAL_POINTS = 3


def strong(cards: list[Card]) -> list[Card]:
    return [card for card in cards if card.strength >= _STRONG_FROM]


class Deed(NamedTuple):
    """All that one animal did by one rule in one phase."""

    phase: str
    rule: str
    actor: Card
    targets: tuple[Card, ...]
    #: Where the actor then stood, from 0, or `None` if it was out.
    place: int | None
    #: The engine's own message and fields.
    message: str
    fields: dict[str, object]

    @property
    def sentence(self) -> Text:
        named = all_of(Word("card", "the {card}", card=card) for card in self.targets)
        return Text(self.message, actor=self.actor, other=next(iter(self.targets), None), others=named, **self.fields)


@lru_cache(maxsize=256)
def _effects(rules: Rules, without: tuple[str, ...]) -> Effects:
    return effects_of(rules.replace(off=rules.off | (rules_in(rules.pack).keys() & without)))


class Play(Turn):
    """The card need not be in a hand. `without` takes rules, or queuing cards, away."""

    told = True

    def __init__(self, state: State, card: Card, move: Move, without: tuple[str, ...] = ()) -> None:
        queue = [one for one in state.queue if one not in without]
        super().__init__(_effects(state.rules, without), queue, state._arrived)
        self.state, self.seat, self.before = state, card.colour, state.queue
        self.deeds: list[Deed] = []
        #: For each animal that was stopped, the one that stopped it.
        self.stopped: dict[Card, Card] = {}
        self.run(card, move)
        #: How many cards are still to be played, and whether they are enough to open the gate again.
        self.to_come = sum(map(len, state._stocks)) - 1
        self.goes_on = "gate-opens" not in state.rules.off and len(self.queue) + self.to_come >= FULL_QUEUE

    @classmethod
    def of(cls, state: State, move: Move, without: tuple[str, ...] = ()) -> Play:
        return cls(state, state.rules.pack.cards[state.seats[state._turn]][move.rank], move, without)

    def tell(self, rule: str, motion: str, message: str, actor: Card | None, *others: Card, **fields: object) -> None:
        if actor is None or rule in ("gate-opens", "chameleon-copies"):
            return
        if self.deeds and self.deeds[-1][:3] == (self.phase, rule, actor) and not rule.endswith("-acts"):
            others = (*self.deeds.pop().targets, *others)
        place = self.queue.index(actor) if actor in self.queue else None
        self.deeds.append(Deed(self.phase, rule, actor, others, place, message, fields))

    def refuse(self, rule: str, message: str, actor: Card, *others: Card) -> None:
        if rule == "zebra-blocks":
            self.stopped.setdefault(others[0], actor)
        elif rule in ("crocodile-eats", "hippo-pushes"):
            self.stopped.setdefault(actor, others[0])

    def done(self, phase: str, *rules: str) -> list[Deed]:
        """The deeds of a phase: all, or those by these rules."""
        return [deed for deed in self.deeds if deed.phase == phase and (not rules or deed.rule in rules)]

    @property
    def front(self) -> list[Card]:
        return self.queue[:FRONT]

    @property
    def last(self) -> list[Card]:
        """The animal that the gate put out, if it opened."""
        return self.out[-1:] if self.bar else []

    @property
    def thrown(self) -> list[Card]:
        """Those that animals put out."""
        return self.out[:-1] if self.bar else self.out

    @property
    def leaves_four(self) -> bool:
        return self.goes_on and len(self.queue) == FULL_QUEUE - 1

    def own(self, cards: list[Card] | tuple[Card, ...]) -> list[Card]:
        return [card for card in cards if card.colour == self.seat]

    def rivals(self, cards: list[Card] | tuple[Card, ...]) -> list[Card]:
        return [card for card in cards if card.colour != self.seat]

    def count(self, cards: list[Card], seat: str | None = None) -> float:
        """The seat's own count for it, and the others' against it, shared among its rivals."""
        state, total = self.state, 0.0
        for card in cards:
            worth = card.animal.points / _USUAL_POINTS if state.rules.scoring == "points" else 1
            total += worth if card.colour == (seat or self.seat) else -worth / max(1, len(state.seats) - 1)
        return total

    def standing(self, cards: list[Card], seat: str | None = None) -> float:
        """What these count for while they queue: nothing, once the gate cannot open again."""
        return (QUEUING * self.count(cards, seat) + STRONG * self.count(strong(cards), seat)) * self.goes_on

    def worth(self, seat: str | None = None) -> float:
        """Of those who got in, and of those who still may."""
        if self.leaves_four:
            waiting = WAITING * self.count(self.front, seat)
        else:
            waiting = STRONG * self.count(strong(self.front), seat) * self.goes_on
        return self.count(self.bar, seat) + self.standing(self.queue, seat) + waiting

    def unplayed(self, seat: str) -> tuple[Card, ...]:
        """The cards of a colour that nobody has seen played."""
        state, pack = self.state, self.state.rules.pack
        seen = state._bar | state._out | sum(card.bit for card in (*self.before, self.played))
        return pack.pile(pack.colour_bits[seat] & ~seen)

    @property
    def next_seat(self) -> str | None:
        """The rival who plays next, if one does."""
        state = self.state
        later = (index % len(state.seats) for index in range(state._turn + 1, state._turn + len(state.seats)))
        return next((state.seats[index] for index in later if state._stocks[index]), None)
