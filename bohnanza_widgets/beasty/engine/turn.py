"""What a turn does to the queue: the action, the recurring effects and the gate."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ...text.language import N_
from ..animals.animal import Animal, Effect
from .cards import FULL_QUEUE, Card
from .moves import Move

Effects = Mapping[str, Effect]


class Turn:
    """The queue while a turn works on it. This one keeps quiet; `story.ToldTurn` records events."""

    __slots__ = ("acting", "arrived", "bar", "effects", "move", "out", "phase", "played", "queue")
    #: Whether anyone is listening.
    told = False

    def __init__(self, effects: Effects, queue: Sequence[Card], arrived: Sequence[Card] = ()) -> None:
        self.effects = effects
        self.queue = list(queue)
        #: See `Variant.by_arrival`. The earliest comes first.
        self.arrived = arrived
        self.bar: list[Card] = []
        self.out: list[Card] = []

    def run(self, card: Card, move: Move) -> None:
        self.played, self.move = card, move
        self.phase = "play"
        self.queue.append(card)
        self.mention("play-card", N_("The {actor} joins the back of the queue."), card)
        self.phase = "action"
        self.act(card, card.animal)
        self.effects["after-action"](self)

    def act(self, card: Card, species: Animal) -> None:
        """Let `card` perform the action of `species`, with the strength of that species."""
        self.acting = species
        self.effects[species.name](self, card)

    def apply(self, rule: str, *arguments: object) -> Any:
        """Run one rule. One that is switched off does nothing, and gives `None`."""
        effect = self.effects.get(rule)
        return effect(self, *arguments) if effect else None

    def tell(self, rule: str, motion: str, message: str, actor: Card | None, *others: Card, **fields: object) -> None:
        """Note an effect, after the queue has changed. `message` can name {actor}, {other} and {others}."""

    def refuse(self, rule: str, message: str, actor: Card, *others: Card) -> None:
        """Note something that was tried, and did not happen."""

    def mention(self, rule: str, message: str, actor: Card | None, **fields: object) -> None:
        """Note a routine part of the turn."""

    def same_team(self, one: Card, other: Card) -> bool:
        """For the telling alone: no rule depends on a colour."""
        return one.colour == other.colour

    def ahead_of(self, card: Card) -> Card | None:
        place = self.queue.index(card)
        return self.queue[place - 1] if place else None

    def all(self, *names: str) -> list[Card]:
        return [card for card in self.queue if card.animal.name in names]

    def put(self, card: Card, place: int) -> None:
        self.queue.remove(card)
        self.queue.insert(place, card)

    def throw_out(self, *cards: Card) -> None:
        for card in cards:
            self.queue.remove(card)
        self.out += cards


def after_action(turn: Turn) -> None:
    """First the recurring effects, then the gate."""
    turn.phase = "recurring"
    turn.apply("recurring-order")
    turn.phase = "gate"
    turn.apply("gate-opens")


def recurring_order(turn: Turn) -> None:
    """The recurring animals act once each, from the gate back. One that was eaten does not."""
    for card in [card for card in turn.queue if card.animal.recurs]:
        if card in turn.queue:
            turn.apply(card.animal.recurring_rule, card)


def gate(turn: Turn) -> None:
    """With five in the queue, the first two enter the bar and the last is out."""
    if len(turn.queue) != FULL_QUEUE:
        message = N_("The gate stays shut: it opens for 5 animals, and the queue has {count}.")
        turn.mention("gate-opens", message, None, count=len(turn.queue))
        return
    first, second, *turn.queue = turn.queue
    turn.bar += first, second
    message = N_("Five animals are queuing, so the gate opens! The {actor} and the {other} enter the bar.")
    turn.tell("gate-opens", "enter", message, first, second)
    last = turn.queue[-1]
    turn.throw_out(last)
    turn.tell("gate-opens", "out", N_("The {actor} is last in the queue, so it is out."), last)
