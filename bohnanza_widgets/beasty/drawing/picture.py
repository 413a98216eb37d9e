"""A position as a still picture."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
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
from .board import holding
from .faces import colour_number
from .reference import sign_of
from .scenery import SCENERY, SKYLINE

_STEP, _KERB = 80, 150
_RECURS = "M12 6a6 6 0 1 1-2-4.5M11-1v4H7"


class _Positions:
    """Where everything goes. With no pile to show, the bar and those outside are only a wall and a sign."""

    def __init__(self, scene: Scene) -> None:
        view = self.view = cast(View, scene.view)
        self.slots = max(FULL_QUEUE, len(view.queue))
        pointed = {*scene.marks, *(end for arrow in scene.arrows for end in arrow)}
        # An exercise names them instead, which is lighter, and can be read on paper.
        self.piles = bool((scene.detailed and scene.zones is None) or pointed & {"bar", "out", *view.bar, *view.out})
        gate, length = 104, self.slots * _STEP
        width = self.width = gate + 64 + length + 136
        self.parts = {
            "bar": Box(8, 24, 92, _KERB - 24),
            "gate": Box(gate, _KERB - 64, 60, 64),
            "queue": Box(gate + 64, _KERB - 100, length - 8, 100),
            "exit": Box(width - 140, _KERB - 52, 52, 52),
            "out": Box(width - 86, 44, 78, _KERB - 44),
        }
        self.cards = {card: Box(gate + 64 + n * _STEP, _KERB - 100, 72, 100) for n, card in enumerate(view.queue)}
        #: Those in the bar and those outside, which are drawn small.
        self.tokens: dict[Card, Box] = {}
        for zone, pile in (("bar", view.bar), ("out", view.out)) if self.piles else ():
            x, y, wide, high = self.parts[zone]
            across = next(n for n in count(2) if n * int((high - 34) / ((wide - 12) / n)) >= len(pile))
            side = (wide - 12) / across
            for n, card in enumerate(pile):
                self.tokens[card] = Box(x + 6 + n % across * side, y + 28 + n // across * side, side - 2, side - 2)
        top = _KERB + 36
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
    found = {
        str(mark): [box]
        for mark, box in (*plan.parts.items(), *plan.cards.items(), *plan.tokens.items(), *held.items())
    }
    hand = [box for _, box in plan.hands.get(scene.view.seat or scene.view.to_move or "", ())]
    if hand:
        found["hand"] = [Box(hand[0].x, hand[0].y, hand[-1].x + hand[-1].width - hand[0].x, hand[0].height)]
    return found | {"scores": list(plan.seats.values())} | {seat: [box] for seat, box in plan.seats.items()}


def picture(scene: Scene) -> str:
    plan = _Positions(scene)
    view, width, height = plan.view, plan.width, plan.height
    held = [card for hand in plan.hands.values() for card, _ in hand if card and card != UNKNOWN]
    parts: list[Node] = [_drawings([*plan.cards, *plan.tokens, *held]), _street(width, _KERB), _places(scene, plan)]
    parts += [svg.at(box.x, box.y, _card(scene, card)) for card, box in plan.cards.items()]
    parts += [svg.at(box.x, box.y, _token(card), box.width / 64) for card, box in plan.tokens.items()]
    parts += [_seat(scene, plan, seat) for seat in plan.seats]
    for title, pile in (Text("In the bar"), view.bar), (Word("pile", "Out"), view.out):
        if pile and scene.detailed and not plan.piles:
            for line in svg.wrapped(scene.say(Text("{row}: {cards}", row=title, cards=all_of(pile))), width // 8):
                parts.append(svg.fitted(20, height + 6, line, width - 40, 13))
                height += 20
    if view.is_over and view.bar and scene.ending:
        parts.append(svg.label(width // 2, height + 8, scene.say(view.verdict()), "middle", font_size=12))
        height += 24
    parts.append(pointers(places(scene), scene.marks, scene.arrows))
    queue = all_of(view.queue) if view.queue else Word("queue", "empty")
    said = [scene.say(Text("Beasty Bar. The queue, from the gate: {queue}.", queue=queue)), *scene.arrows_in_words()]
    return svg.document(width, height, " ".join(said), parts, scene.caption, theme.ROAD, theme.MOONLIGHT)


def row_of_cards(scene: Scene, title: str, cards: Sequence[Card]) -> str:
    """A queue alone, behind the gate. The scene's marks are ringed."""
    boxes = {str(card): [Box(84 + place * _STEP, 32, 72, 100)] for place, card in enumerate(cards)}
    parts: list[Node] = [
        _drawings(cards),
        _street(88 + FULL_QUEUE * _STEP, 132),
        svg.label(12, 21, title, font_weight="bold"),
        svg.at(10, 68, svg.art(SCENERY["gate"])),
        [svg.at(84 + place * _STEP, 32, _card(scene, card)) for place, card in enumerate(cards)],
        pointers(boxes, scene.marks, ()),
    ]
    said = scene.say(all_of(cards) if cards else Word("queue", "empty"))
    return svg.document(88 + FULL_QUEUE * _STEP, 160, f"{title}: {said}", parts, "", theme.ROAD, theme.MOONLIGHT)


def _street(width: int, kerb: int) -> Node:
    return [
        svg.path(d=f"M0 {kerb}V14q0-14 14-14H{width - 14}q14 0 14 14V{kerb}z", fill=theme.DUSK),
        svg.backdrop(SKYLINE, width, kerb - 120, 120),
        svg.rect(y=kerb, width=width, height=22, fill=theme.PAVEMENT),
    ]


def _places(scene: Scene, plan: _Positions) -> Node:
    """The bar, the gate, the empty places, the exit, and the corner outside."""
    bar, out, view = plan.parts["bar"], plan.parts["out"], plan.view
    parts: list[Node] = [
        svg.at(
            bar.x,
            bar.y,
            [
                svg.rect(width=92, height=f"{bar.height:g}", rx=6, fill=theme.BRICK),
                svg.rect(x=4, y=25, width=84, height=f"{bar.height - 30:g}", rx=5, fill=theme.LAMPLIGHT),
                svg.label(46, 17, scene.say(Text("In the bar")), "middle", "#fff", font_weight="bold"),
                None if plan.tokens.keys() & set(view.bar) else svg.at(20, 46, svg.art(SCENERY["bar"]), 0.8),
            ],
        ),
        svg.at(
            out.x,
            out.y,
            [
                svg.rect(width=78, height=f"{out.height:g}", rx=6, fill=theme.NIGHT, opacity="0.6"),
                svg.label(39, 19, scene.say(Word("pile", "Out")), "middle", font_weight="bold"),
            ],
        ),
    ]
    for name, title in (("gate", Text("Heaven's Gate")), ("exit", Text("Exit"))):
        box = plan.parts[name]
        parts.append(svg.at(box.x, box.y + 2, svg.art(SCENERY[name]), box.height / 64))
        # Arrows come from below, so the name stands above.
        for row, word in enumerate(reversed(scene.say(title).split())):
            parts.append(svg.label(int(box.centre[0]), int(box.y) - 2 - 12 * row, word, "middle", "#fff", font_size=11))
    empty = svg.rect(width=72, height=100, rx=9, fill="none", stroke=theme.MOONLIGHT, stroke_dasharray=5, opacity="0.4")
    queue = plan.parts["queue"]
    return parts + [svg.at(queue.x + place * _STEP, queue.y, empty) for place in range(len(view.queue), plan.slots)]


def _drawings(cards: Sequence[Card]) -> Node:
    animals = dict.fromkeys(card.animal for card in cards)
    return svg.defs[(svg.g(id=_id(animal))[svg.art(animal.picture)] for animal in animals)]


def _token(card: Card) -> Node:
    colour = colour_number(card.colour)
    return [
        svg.rect(width=64, height=64, rx=14, fill=theme.PAPER, stroke=theme.SEAT_LOOKS[colour][0], stroke_width=5),
        svg.at(4, 4, svg.use(href=f"#{_id(card.animal)}"), 0.88),
        svg.at(44, -2, svg.shape(0, 0, colour), 1.8),
    ]


def _id(animal: Animal) -> str:
    """Pictures that are pasted into one page share their ids, so an id must stand for one drawing."""
    return f"art-{crc32(animal.art.encode()):x}"


def _card(scene: Scene, card: Card) -> Node:
    if card == UNKNOWN:
        return [
            svg.rect(width=72, height=100, rx=9, fill=theme.MUTED),
            svg.label(36, 66, card, "middle", theme.PAPER, font_size=44),
        ]
    colour, sign = colour_number(card.colour), sign_of(card.animal, cast(View, scene.view).rules)
    return [
        svg.rect(width=72, height=100, rx=9, fill=theme.PAPER, stroke=theme.SEAT_LOOKS[colour][0], stroke_width=3),
        svg.at(12, 20, svg.use(href=f"#{_id(card.animal)}"), 0.75),
        sign and svg.at(14, 69, svg.art(sign), 0.9),
        svg.label(6, 19, card.strength, None, theme.INK, font_size=17, font_weight="bold"),
        svg.shape(54, 6, colour),
        card.animal.recurs and svg.at(34, 7, svg.path(d=_RECURS, fill="none", stroke=theme.INK, stroke_width=2), 0.9),
        svg.label(36, 95, scene.say(card.animal.text), "middle", theme.INK, font_size=11),
    ]


def _seat(scene: Scene, plan: _Positions, seat: str) -> Node:
    view, colour = plan.view, colour_number(seat)
    name = Text("{seat}'s turn", seat=SEAT_NAMES[seat]) if seat == view.to_move else SEAT_NAMES[seat]
    facts = Text("score {score}, deck {deck}", score=view.scores()[seat], deck=view.deck_size(seat))
    back = svg.rect(width=72, height=100, rx=9, fill=theme.SEAT_LOOKS[colour][0])
    words = [
        svg.shape(0, 15, colour),
        svg.label(18, 26, scene.say(name), font_weight="bold"),
        svg.label(18, 44, scene.say(facts), font_size=12),
    ]
    cards = [svg.at(box.x, box.y, _card(scene, card) if card else back, 0.62) for card, box in plan.hands[seat]]
    return [svg.at(20, plan.seats[seat].y, words), cards, seat in view.hidden and _unplayed(scene, plan, seat)]


def _unplayed(scene: Scene, plan: _Positions, seat: str) -> Node:
    """Beside a hidden hand, the animals that it may hold."""
    if not plan.hands[seat]:
        return None
    last, left = plan.hands[seat][-1][1], sorted(plan.view.unplayed(seat), key=lambda card: card.strength)
    room = plan.width - int(last.x) - 68
    names = svg.wrapped(scene.say(all_of(card.animal.text for card in left)), max(room // 7, 10))
    return [
        svg.fitted(int(last.x) + 56, int(last.y) + 12 + 15 * row, line, room, 12)
        for row, line in enumerate([scene.say(holding(plan.view, seat)), *names])
    ]
