"""Beasty Bar on paper: its rules on one page, and the queue of a question."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from ...core.scene import Scene
from ...drawing.printing import Diagram, Face, Strip, Summary
from ...text.language import Text, Word
from ..animals import ANIMALS
from ..animals.animal import Animal
from ..engine.cards import COLOURS, SEAT_NAMES, Card
from ..engine.notation import read_card
from ..engine.rules import Rules
from ..engine.view import View
from .reference import rule_of
from .scenery import SCENERY

_SETTING_UP = (
    Text("Each of 2 to 4 players shuffles the 12 animals of one colour, and takes 4 in hand."),
    Text("Lay out a row: the Beasty Bar card, Heaven's Gate, room for five animals, and the exit card."),
)
_TURN = (
    Text("Play a card to the back of the queue."),
    Text("Do its action. An action that can be done must be done."),
    Text(
        "Each hippo, crocodile and giraffe gets one chance to act, in order from the gate, whoever owns it. "
        "A giraffe that was just played does not."
    ),
    Text("If five animals are queuing now, the first two enter the bar and the last is out."),
    Text("Draw a card, if your deck has any."),
)
_END = (
    Text("When every hand is empty, most animals in the bar wins. Those still queuing score nothing."),
    Text("A tie goes to the lower sum of strengths in the bar, and a further tie is shared."),
)


def summary() -> Summary:
    faces = [_animal(animal)._replace(note=rule_of(animal, Rules())) for animal in ANIMALS]
    sections = [(Text("Setting up"), _SETTING_UP), (Text("A turn"), _TURN), (Text("The end"), _END)]
    return Summary(sections, Strip(Text("The animals, strongest first"), faces))


def diagram(scene: Scene, cards: Sequence[str]) -> Diagram:
    queue = cast(View, scene.view).queue
    gate, way_out = Face(SCENERY["gate"], Text("Heaven's Gate")), Face(SCENERY["exit"], Text("Exit"))
    line = [gate._replace(fixed=True), *map(_card, queue), way_out._replace(fixed=True)]
    played = [_card(read_card(card, None, cast(View, scene.view).rules.pack)) for card in cards if card not in queue]
    return Diagram([Strip(Text("Queue, from the gate"), line), Strip(Word("card", "Played"), played)])


def _animal(animal: Animal) -> Face:
    return Face(animal.picture, animal.text, str(animal.strength))


def _card(card: Card) -> Face:
    return _animal(card.animal)._replace(owner=(list(COLOURS).index(card.colour), SEAT_NAMES[card.colour]), card=card)
