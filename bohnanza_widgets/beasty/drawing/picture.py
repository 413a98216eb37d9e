"""A position as a still picture."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast
from zlib import crc32

from htpy import Node

from ...core.scene import Scene
from ...drawing import svg, theme
from ...drawing.pointers import Box, pointers
from ...text.language import Text, Word, all_of
from ...text.spelling import UNKNOWN
from ..animals.animal import Animal
from ..engine.cards import FULL_QUEUE, HAND_SIZE, SEAT_NAMES, Card
from ..engine.view import View
from .faces import colour_number
from .style import SCENERY

_STEP = 80
_RECURS = "M12 6a6 6 0 1 1-2-4.5M11-1v4H7"


class _Positions:
    """Where everything goes."""

    def __init__(self, scene: Scene) -> None:
        view = self.view = cast(View, scene.view)
        self.slots = max(FULL_QUEUE, len(view.queue))
        width = self.width = (self.slots + 2) * _STEP + 16
        self.parts = {"gate": Box(12, 18, 72, 92), "exit": Box(width - 84, 18, 72, 92)}
        self.parts["queue"] = Box(92, 14, self.slots * _STEP - 8, 100)
        self.cards = {card: Box(92 + place * _STEP, 14, 72, 100) for place, card in enumerate(view.queue)}
        pointed = {*scene.marks, *(end for arrow in scene.arrows for end in arrow)}
        top, half = 128, width / 2 - 20
        if (scene.piles and (view.bar or view.out)) or pointed & {"bar", "out", *view.bar, *view.out}:
            for zone, left, pile in (("bar", 16, view.bar), ("out", width / 2 + 4, view.out)):
                self.parts[zone], step = Box(left, top, half, 78), min(40, (half - 52) / max(len(pile) - 1, 1))
                self.cards |= {card: Box(left + 8 + n * step, top + 22, 36, 50) for n, card in enumerate(pile)}
            top += 90
        # A colour that is only in the queue needs no row.
        seats = [seat for seat in view.seats if view.hand_size(seat) or view.bar or pointed & {seat, "scores"}]
        #: Each seat's name and facts, and its cards in hand. One that is not seen is `None`.
        self.seats = {seat: Box(16, top + row * 70, 140, 62) for row, seat in enumerate(seats)}
        self.hands: dict[str, list[tuple[Card | None, Box]]] = {}
        for seat, box in self.seats.items():
            held = view.hand_size(seat)
            step = 50 if held <= HAND_SIZE else (width - 232) // held
            cards = cast(Sequence[Card | None], scene.hands.get(seat, [None] * held))
            self.hands[seat] = [(card, Box(172 + n * step, box.y, 44.6, 62)) for n, card in enumerate(cards)]
        self.height = top + 4 + len(seats) * 70


def places(scene: Scene) -> dict[str, list[Box]]:
    plan = _Positions(scene)
    held = {card: box for hand in plan.hands.values() for card, box in hand if card}
    found = {str(mark): [box] for mark, box in (*plan.parts.items(), *plan.cards.items(), *held.items())}
    hand = [box for _, box in plan.hands.get(scene.view.seat or scene.view.to_move or "", ())]
    if hand:
        found["hand"] = [Box(hand[0].x, hand[0].y, hand[-1].x + hand[-1].width - hand[0].x, hand[0].height)]
    return found | {"scores": list(plan.seats.values())} | {seat: [box] for seat, box in plan.seats.items()}


def picture(scene: Scene) -> str:
    plan = _Positions(scene)
    view, width, height = plan.view, plan.width, plan.height
    faces = [*plan.cards, *(card for hand in plan.hands.values() for card, _ in hand if card and card != UNKNOWN)]
    animals = dict.fromkeys(card.animal for card in faces)
    parts: list[Node] = [svg.defs[(svg.g(id=_id(animal))[svg.art(animal.picture)] for animal in animals)]]
    for name, title in (("gate", Text("Heaven's Gate")), ("exit", Text("Exit"))):
        x = int(plan.parts[name].x)
        parts += (
            svg.at(x + 4, 24, svg.art(SCENERY[name])),
            svg.label(x + 36, 104, scene.say(title), "middle", font_size=11),
        )
    empty = svg.rect(width=72, height=100, rx=9, fill="none", stroke="#c9b88f", stroke_dasharray=5)
    parts += [svg.at(92 + place * _STEP, 14, empty) for place in range(len(view.queue), plan.slots)]
    for zone, title, fill in (("bar", Text("In the bar"), "#ffe49a"), ("out", Word("pile", "Out"), "#e9dab7")):
        if box := plan.parts.get(zone):
            ground = svg.rect(width=f"{box.width:g}", height=78, rx=10, fill=fill)
            parts.append(svg.at(box.x, box.y, [ground, svg.label(8, 16, scene.say(title), font_size=12)]))
    parts += [svg.at(box.x, box.y, _card(scene, card), box.width / 72) for card, box in plan.cards.items()]
    parts += [_seat(scene, plan, seat) for seat in plan.seats]
    if view.is_over and view.bar and scene.ending:
        parts.append(svg.label(width // 2, height + 8, scene.say(view.verdict()), "middle", font_size=12))
        height += 24
    parts.append(pointers(places(scene), scene.marks, scene.arrows))
    queue = all_of(view.queue) if view.queue else Word("queue", "empty")
    said = [scene.say(Text("Beasty Bar. The queue, from the gate: {queue}.", queue=queue)), *scene.arrows_in_words()]
    return svg.document(width, height, " ".join(said), parts, scene.caption)


def row_of_cards(scene: Scene, title: str, cards: Sequence[Card]) -> str:
    """A queue alone, behind the gate. The scene's marks are ringed."""
    boxes = {str(card): [Box(84 + place * _STEP, 32, 72, 100)] for place, card in enumerate(cards)}
    animals = dict.fromkeys(card.animal for card in cards)
    parts: list[Node] = [
        svg.defs[(svg.g(id=_id(animal))[svg.art(animal.picture)] for animal in animals)],
        svg.label(12, 21, title, font_weight="bold"),
        svg.at(10, 50, svg.art(SCENERY["gate"])),
        [svg.at(84 + place * _STEP, 32, _card(scene, card)) for place, card in enumerate(cards)],
        pointers(boxes, scene.marks, ()),
    ]
    said = scene.say(all_of(cards) if cards else Word("queue", "empty"))
    return svg.document(88 + FULL_QUEUE * _STEP, 142, f"{title}: {said}", parts)


def _id(animal: Animal) -> str:
    """Pictures that are pasted into one page share their ids, so an id must stand for one drawing."""
    return f"art-{crc32(animal.art.encode()):x}"


def _card(scene: Scene, card: Card) -> Node:
    if card == UNKNOWN:
        return [
            svg.rect(width=72, height=100, rx=9, fill=theme.MUTED),
            svg.label(36, 66, card, "middle", theme.PAPER, font_size=44),
        ]
    colour = colour_number(card.colour)
    return [
        svg.rect(width=72, height=100, rx=9, fill=theme.PAPER, stroke=theme.SEAT_LOOKS[colour][0], stroke_width=3),
        svg.at(7, 22, svg.use(href=f"#{_id(card.animal)}"), 0.9),
        svg.label(6, 19, card.strength, font_size=17, font_weight="bold"),
        svg.shape(54, 6, colour),
        card.animal.recurs and svg.at(34, 7, svg.path(d=_RECURS, fill="none", stroke=theme.INK, stroke_width=2), 0.9),
        svg.label(36, 93, scene.say(card.animal.text), "middle", font_size=11),
    ]


def _seat(scene: Scene, plan: _Positions, seat: str) -> Node:
    view, colour = plan.view, colour_number(seat)
    name = Text("{seat}'s turn", seat=SEAT_NAMES[seat]) if seat == view.to_move else SEAT_NAMES[seat]
    facts = Text("score {score}, deck {deck}", score=view.scores()[seat], deck=view.deck_size(seat))
    back = svg.rect(width=72, height=100, rx=9, fill=theme.SEAT_LOOKS[colour][0])
    words = [
        svg.shape(0, 15, colour),
        svg.label(18, 26, scene.say(name), font_weight="bold"),
        svg.label(18, 44, scene.say(facts), fill=theme.MUTED, font_size=12),
    ]
    cards = [svg.at(box.x, box.y, _card(scene, card) if card else back, 0.62) for card, box in plan.hands[seat]]
    return [svg.at(20, plan.seats[seat].y, words), cards]
