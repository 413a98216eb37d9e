"""Changing a sketch of a position, one small step at a time."""

from __future__ import annotations

from ..core.games import game_of
from ..core.sketching import Sketch
from ..core.unknown import build
from ..text.errors import GameError
from ..text.language import Plural, Text, sentences
from ..text.spelling import UNKNOWN

#: A zone, and a place in it.
Spot = tuple[str, int]
_LONGEST_ROW = 200


class Editing:
    def __init__(self, sketch: Sketch) -> None:
        self.sketch, self.sketcher = sketch, game_of(sketch.base).sketcher
        self._tidy()
        #: The stocks that began with all the rest of their cards. Such a stock takes back a card that is removed.
        self._whole = [name for name, zone in self.zones.items() if zone.stock and not self._spare(name)]
        self._refilled: list[str] = []

    def _spare(self, zone: str) -> int:
        return self.sketcher.spare(self.sketch, zone) if zone in self.zones else 0

    def _tidy(self, wanted: str | None = None, into: str = "") -> None:
        """Bring the rows and settings into line, and let a stock give up cards when the box has run out."""
        sketch = self.sketch
        self.settings = self.sketcher.settings(sketch)
        sketch.settings = {
            key: sketch.settings[key] if sketch.settings.get(key) in setting.choices else next(iter(setting.choices))
            for key, setting in self.settings.items()
        }
        self.zones = self.sketcher.zones(sketch)
        sketch.cards = {
            name: [
                card for card in sketch.cards.get(name, []) if card in zone.palette or (card == UNKNOWN and zone.secret)
            ]
            for name, zone in self.zones.items()
        }
        for name in (name for name, zone in self.zones.items() if zone.stock):
            stock = sketch.cards[name]
            for _ in range(-self.sketcher.spare(sketch, name)):
                spares = [card for card in (wanted if name != into else None, UNKNOWN) if card in stock]
                if spares:
                    del stock[max(place for place, card in enumerate(stock) if card == spares[0])]

    def problem(self) -> Text | None:
        try:
            build(self.sketch)
        except GameError as error:
            return error.text
        return None

    def remark(self) -> Text | None:
        """Where removed cards have just gone, and how many are in no row."""
        said: list[Text] = [
            Plural(
                "{where}: {n} removed card went to the bottom.",
                "{where}: {n} removed cards went to the bottom.",
                self._refilled.count(name),
                where=self.zones[name].title,
            )
            for name in dict.fromkeys(self._refilled)
        ]
        if left_out := sum(max(self._spare(name), 0) for name in self._whole):
            said.append(Plural("{n} card is left out of the game.", "{n} cards are left out of the game.", left_out))
        return sentences(said) if said else None

    def next_step(self) -> None:
        self._refilled.clear()

    def accepts(self, zone: str, card: str) -> bool:
        return self.zones[zone].secret if card == UNKNOWN else card in self.zones[zone].palette

    def add(self, zone: str, card: str) -> None:
        if len(self.sketch.cards[zone]) < _LONGEST_ROW:
            palette = self.zones[zone].palette
            self.sketch.cards[zone].append(palette[palette.index(card)] if card in palette else card)
            self._tidy(card, zone)
            if self.sketch.base.dealt and self.problem():
                self._take_from_face_down(card, zone)

    def _take_from_face_down(self, card: str, zone: str) -> None:
        """The card that is wanted may happen to have been dealt to a hand. It leaves an unknown card there."""
        for name, row in self.sketch.cards.items():
            if name != zone and self.zones[name].secret and card in row and card != UNKNOWN:
                dealt, place = row.copy(), row.index(card)
                for stand_in in [UNKNOWN], []:
                    row[place : place + 1] = stand_in
                    if not self.problem():
                        return
                    row[:] = dealt

    def remove(self, spot: Spot) -> None:
        """A card that is added comes out of a stock, so one that is removed from elsewhere goes back under it."""
        before = {name: self._spare(name) for name in self._whole if name != spot[0]}
        card = self.sketch.cards[spot[0]].pop(spot[1])
        for name, spare in before.items():
            if self._spare(name) > max(spare, 0) and (stock := self.sketch.cards[name]):
                stock.append(UNKNOWN if UNKNOWN in stock else card)
                self._refilled.append(name)

    def move(self, spot: Spot, to: Spot) -> Spot:
        """Put a card at another place. Gives where it is now."""
        if not self.accepts(to[0], self.sketch.cards[spot[0]][spot[1]]):
            return spot
        card, row = self.sketch.cards[spot[0]].pop(spot[1]), self.sketch.cards[to[0]]
        place = min(max(to[1], 0), len(row))
        row.insert(place, card)
        return to[0], place

    def forget(self, zone: str, place: int | None = None) -> None:
        """Mark one card as unknown, or a whole zone. A stock also takes all the cards that are not placed."""
        row = self.sketch.cards[zone]
        row[:] = [UNKNOWN if place in (None, index) else card for index, card in enumerate(row)]
        if place is None and self.zones[zone].stock:
            row += [UNKNOWN] * self.sketcher.spare(self.sketch, zone)

    def clear(self, zone: str) -> None:
        while self.sketch.cards[zone]:
            self.remove((zone, 0))

    def set(self, key: str, value: str) -> None:
        self.sketch.settings[key] = value
        self._tidy()
