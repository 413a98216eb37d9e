"""A position as a still picture, laid out like the live board."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import cast

from htpy import Node

from ...core.scene import Scene
from ...drawing import svg, theme
from ...drawing.pointers import Box, pointers
from ...text.language import Plural, Text
from ..beans.bean import Beans
from ..engine.amounts import amounts
from ..engine.view import View
from .pieces import CARD, PLOT, Pieces
from .scenery import HILLS, SCENERY
from .tray import waiting_for

_WIDTH, _GAP, _PLATE = 600, 8, 32
_WIDE, _NARROW = _WIDTH - 2 * _GAP, (_WIDTH - 3 * _GAP) // 2
#: From one card to the next, and from one line of cards to the next.
_STEP, _LINE = CARD[0] + 2, CARD[1] + 6
_FEW_OFFERS = 2
OWN_PARTS = ("fields", "field 1", "field 2", "field 3", "hand", "waiting", "coins")


def picture(scene: Scene) -> str:
    table = _FarmPicture(scene)
    said = " ".join([scene.say(Text("Bohnanza. {status}", status=table.status)), *scene.arrows_in_words()])
    starts = {f"{tail}>{head}": table.start(tail, head) for tail, head in scene.arrows}
    arrows = [(f"{tail}>{head}", head) for tail, head in scene.arrows]
    drawn: list[Node] = [
        table.pieces.stamps.defs(),
        table.parts,
        pointers(table.places | starts, scene.marks, arrows, weight=0.8),
    ]
    return svg.document(_WIDTH, table.height, said, drawn, scene.caption, theme.GRASS)


def places(scene: Scene) -> dict[str, list[Box]]:
    return _FarmPicture(scene).places


class _FarmPicture:
    """Draws each part from the top down, and notes where it is."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.view = scene, cast(View, scene.view)
        view = self.view
        self.status = view.verdict() if view.is_over and scene.ending else waiting_for(view)
        self.own, self.pieces = view.seat or view.active, Pieces(scene, view.table.terms)
        self.seats = view.seats if scene.shows("players") else (self.own,)
        self.parts: list[Node] = []
        self.places = defaultdict[str, list[Box]](list)
        #: The cards of each row, by the row's mark.
        self.rows = defaultdict[str, list[tuple[str, Box]]](list)
        self.height = self._middle()
        for narrow, run in groupby(self._order(), self._is_narrow):
            seats, width = list(run), _NARROW if narrow else _WIDE
            for first in range(0, len(seats), 1 + narrow):
                row = seats[first : first + 1 + narrow]
                left = (_WIDTH + _GAP - len(row) * (width + _GAP)) // 2
                self.height += _GAP + max(
                    self._farm(seat, left + place * (width + _GAP), self.height, width)
                    for place, seat in enumerate(row)
                )
        self._place_beans()
        for part in OWN_PARTS:
            self.places[part], self.rows[part] = self.places[f"{self.own} {part}"], self.rows[f"{self.own} {part}"]

    def start(self, tail: str, head: str) -> Sequence[Box]:
        """From a row, an arrow starts at the card that it names or that is ringed, or else at the one to plant."""
        cards = self.rows[tail]
        meant = [box for bean, box in cards if bean == head] or [box for bean, box in cards if bean in self.scene.marks]
        for seat in self.view.seats:
            if cards is self.rows[f"{seat} hand"] and {*self.places[head]} & {*self.places[f"{seat} fields"]}:
                meant += [box for _, box in cards[:1]]
        return meant or self.places[tail]

    def _place_beans(self) -> None:
        """An arrow from "soy" starts at its first place and one to it ends at its last: the viewer's card and field."""
        others = [seat for seat in self.seats if seat != self.own]
        for row in "revealed", *(f"{seat} {part}" for seat in (self.own, *others) for part in ("hand", "waiting")):
            for bean, box in self.rows[row]:
                self.places[bean].append(box)
        for seat in *others, self.own:
            for field, box in zip(self.view.fields(seat), self.places[f"{seat} fields"], strict=True):
                if field.bean:
                    self.places[field.bean].append(box)

    def _hand(self, seat: str) -> Beans:
        return cast(Beans, self.scene.hands.get(seat, ()))

    def _order(self) -> Sequence[str]:
        """In turn order. If only one hand is face up, that seat is at the bottom."""
        seats = self.seats
        holding = [index for index, seat in enumerate(seats) if self._hand(seat)]
        first = holding[0] + 1 if len(holding) == 1 else 0
        return seats[first:] + seats[:first]

    def _is_narrow(self, seat: str) -> bool:
        return len(self.view.fields(seat)) < 3 and not self._hand(seat) and not self.view.waiting(seat)

    def _middle(self) -> int:
        """The status, the piles, the turned-up cards and the offers, against the hills. Gives its height."""
        view, say = self.view, self.scene.say
        which = Text("Deck {number} of {passes}", number=view.deck_pass, passes=view.table.terms.passes)
        top = view.table.discard[0].picture if view.discard else None
        piles = (
            ("deck", SCENERY["deck"], view.deck_size(), which),
            ("discard", top, len(view.discard), Text("Discards")),
        )
        for place, (mark, art, count, caption) in enumerate(piles):
            self.parts.append(svg.at(_GAP, 38 + 46 * place, self.pieces.pile(art, count, say(caption))))
            self.places[mark] = [Box(_GAP, 38 + 46 * place, 92, 42)]
        left, bottom = 108, 38
        step = min(_STEP, (200 if view.offers else 420) // max(len(view.revealed), 1))
        width = step * max(len(view.revealed) - 1, 0) + CARD[0] + 12
        self.places["revealed"] = [Box(left, 38, width, 88)]
        if view.revealed or "revealed" in self.scene.marks.union(*self.scene.arrows):
            self.parts.append(svg.rect(x=left, y=38, width=width, height=88, rx=10, fill=theme.PAPER))
            self.parts.append(svg.fitted(left + width // 2, 121, say(Text("Turned up")), width - 4, 11, "middle"))
            if view.revealed:
                self._cards("revealed", view.revealed, left + 6, 42, step, len(view.revealed))
            left += width + _GAP
        for offer in view.offers[: None if self.scene.detailed else _FEW_OFFERS]:
            facts = {"seat": offer.seat, "gives": amounts(offer.gives), "wants": amounts(offer.wants)}
            words = f"{offer.id}. {say(Text('{seat} offers {gives} for {wants}.', **facts))}"
            bubble, width, height = self.pieces.bubble(view.seats.index(offer.seat), words, _WIDTH - _GAP - left)
            self.parts.append(svg.at(left, bottom, bubble))
            self.places["offers"].append(Box(left, bottom, width, height))
            bottom += height + 4
        height = max(bottom + 4, 134)
        self.parts[:0] = [
            svg.rect(y=20, width=_WIDTH, height=height - 30, fill=theme.SKY),
            svg.backdrop(HILLS, _WIDTH, height - 120, 120),
            svg.path(d=f"M0 30V14Q0 0 14 0H{_WIDTH - 14}q14 0 14 14V30z", fill=theme.NIGHT),
            svg.fitted(_WIDTH // 2, 20, say(self.status), _WIDE, 14, "middle", "#fff", font_weight="bold"),
        ]
        return height

    def _cards(self, mark: str, cards: Beans, x: int, y: int, step: int, in_line: int) -> None:
        for place, bean in enumerate(cards):
            left, top = x + place % in_line * step, y + place // in_line * _LINE
            self.parts.append(self.pieces.card(bean, left, top))
            self.rows[mark].append((bean, Box(left, top, *CARD)))
        lines = (len(cards) - 1) // in_line
        self.places[mark] = [Box(x, y, step * (min(len(cards), in_line) - 1) + CARD[0], lines * _LINE + CARD[1])]

    def _farm(self, seat: str, x: int, y: int, width: int) -> int:
        """Gives its height."""
        view, under = self.view, len(self.parts)
        own = view.fields(seat)
        self._plate(seat, x, y)
        for index in range(len(own)):
            left = x + 6 + index * (PLOT[0] + 4)
            self.parts.append(svg.at(left, y + _PLATE, self.pieces.plot(own, index)))
            for mark in f"{seat} field {index + 1}", f"{seat} fields":
                self.places[mark].append(Box(left, y + _PLATE, *PLOT))
        beside = x + 12 + len(own) * (PLOT[0] + 4)
        height = self._rows(seat, beside, y + _PLATE, x + 10, x + width - 4) + 6 - y
        turn = seat == view.active and not view.is_over
        edge = {"stroke": theme.GOLD, "stroke-width": "3"} if turn else {}
        self.parts.insert(under, svg.rect(edge, x=x, y=y, width=width, height=height, rx=14, fill="#f2fae9"))
        return height

    def _plate(self, seat: str, x: int, y: int) -> None:
        view = self.view
        plate = self.pieces.plate(view.seats.index(seat), seat, view.hand_size(seat), view.coins(seat))
        held = Plural("{n} card in hand", "{n} cards in hand", view.hand_size(seat))
        self.parts.append(svg.at(x, y, [svg.title[self.scene.say(held)], plate]))
        self.places[seat], self.places[f"{seat} coins"] = [Box(x + 6, y + 5, 166, 22)], [Box(x + 230, y + 5, 50, 22)]
        self.places[f"{seat} hand"] = [Box(x + 182, y + 5, 40, 22)]
        self.places["players"] += self.places[seat]

    def _rows(self, seat: str, x: int, y: int, left: int, right: int) -> int:
        """The hand and the new beans: each beside the last thing if it fits, or else below. Gives where they end."""
        bottom = y + PLOT[1]
        rows = (
            ("hand", self._hand(seat), Text("Hand, from the front")),
            ("waiting", self.view.waiting(seat), Text("New beans")),
        )
        for part, cards, title in rows:
            if not cards:
                continue
            width = max(len(cards) * _STEP, 130 if part == "hand" else 70)
            if x + width > right:
                x, y = left, bottom + 4
            self.parts.append(svg.fitted(x, y + 13, self.scene.say(title), width, 11, font_weight="bold"))
            self._cards(f"{seat} {part}", cards, x, y + 20, _STEP, (right - x) // _STEP)
            bottom = max(bottom, y + 22 + int(self.places[f"{seat} {part}"][0].height))
            x += width + 12
        return bottom
