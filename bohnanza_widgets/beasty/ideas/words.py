"""What the animals did, in short sentences that are said to one seat."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...text.language import N_, Text, Word, all_of
from ..engine.cards import Card
from .plays import Deed, Play

_ACTIONS = {
    "crocodile-eats": N_("{actor} eats {cards}."),
    "giraffe-passes": N_("{actor} steps over {cards}."),
    "hippo-pushes": N_("{actor} pushes past {cards}."),
    "kangaroo-jumps": N_("{actor} jumps over {cards}."),
    "lion-leads": N_("{actor} marches to the front."),
    "lion-rival": N_("{actor} is queuing already, so {cards} is out."),
    "lion-scares-monkeys": N_("{actor} scares {cards} out."),
    "monkeys-chase": N_("the monkeys chase {cards} out."),
    "monkeys-lead": N_("{actor} swings to the front with {cards}."),
    "parrot-shoos": N_("{actor} shoos {cards} out."),
    "seal-swaps": N_("{actor} turns the queue round."),
    "skunk-stinks": N_("{actor} stinks {cards} out."),
    "snake-sorts": N_("{actor} sorts the strongest to the front."),
}
_AGAIN = {
    "crocodile-eats": N_("{actor} eats again, and gets {cards}."),
    "giraffe-passes": N_("{actor} steps again, over {cards}."),
    "hippo-pushes": N_("{actor} pushes again, past {cards}."),
}
#: More cards of one side than this are counted, and not named.
_MOST_NAMED = 2


def named(card: Card, seat: str) -> Text:
    if card.colour == seat:
        return Word("card", "your {animal}", animal=card.animal.text)
    return Word("card", "the {card}", card=card)


def listed(cards: Iterable[Card], seat: str) -> Text:
    own: list[Text] = []
    rivals: list[Text] = []
    for card in cards:
        (own if card.colour == seat else rivals).append(named(card, seat))
    if len(own) > _MOST_NAMED:
        own = [Text("{count} of your animals", count=len(own))]
    if len(rivals) > _MOST_NAMED:
        rivals = [Text("{count} rival animals", count=len(rivals))]
    return all_of([*own, *rivals])


def told(deed: Deed, seat: str) -> Text:
    """An invented animal, or a lion that stops short of the front, is told in the engine's words."""
    message = (_AGAIN if deed.phase == "recurring" else _ACTIONS).get(deed.rule)
    if message is None or (deed.rule == "lion-leads" and deed.place):
        return deed.sentence
    return Text(message, actor=named(deed.actor, seat), cards=listed(deed.targets, seat))


def retold(play: Play, deeds: Sequence[Deed]) -> list[Text]:
    return [told(deed, play.seat) for deed in deeds]


def in_front(play: Play, cards: Sequence[Card]) -> Text:
    """Of cards in the first two places."""
    if list(cards) == play.queue[:1] == [play.played] and play.done("action", "lion-leads", "monkeys-lead"):
        return Text("It is now next for the gate.")
    if play.queue[0] in cards:
        return Text("That leaves {cards} in front, next for the gate.", cards=listed(cards, play.seat))
    return Text("That leaves {cards} second, and the gate takes two.", cards=listed(cards, play.seat))


def gate(play: Play) -> list[Text]:
    """Nothing, if it stays shut."""
    return [Text("the gate opens for {cards}.", cards=listed(play.bar, play.seat))] if play.bar else []
