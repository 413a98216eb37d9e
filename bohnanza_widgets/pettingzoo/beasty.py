"""Beasty Bar's actions and observations."""

from __future__ import annotations

from typing import Any

from ..beasty.engine.cards import FULL_QUEUE
from ..beasty.engine.moves import move_of, set_aside
from ..beasty.engine.view import View
from ..text.errors import InvalidInput
from ..text.language import Text
from .encoding import Encoding, LegalActions, seats_from


class BeastyEncoding(Encoding):
    def __init__(self, first: View) -> None:
        rules, seats = first.rules, len(first.seats)
        animals = rules.pack.animals
        cards = [card for seat in first.seats for card in first.unplayed(seat)]
        longest = cards if "gate-opens" in rules.off else cards[: FULL_QUEUE - 1]
        actions: list[str] = []
        for animal in animals:
            if animal.menu:
                why = Text("The {animal} has choices of its own, so its actions cannot be numbered.", animal=animal)
                raise InvalidInput(why)
            for copies in (None, *(other for other in animals if animal.copying and not other.copying)):
                choice = (copies or animal).choice
                numbers = (0, *(choice.options(longest) if choice else ()))
                actions += [move_of(animal, 0, copies, number, False) for number in numbers]
        if rules.set_aside:
            actions += map(set_aside, first.hand())
        kinds, places = len(animals), len(longest)
        parts = {
            "hand": (kinds,),
            "aside": (kinds,),
            "queue": (places, kinds),
            "owners": (places, seats),
            "arrived": (places,),
            "bar": (seats, kinds),
            "out": (seats, kinds),
            "seats": (seats, 5),
        }
        super().__init__(map(str, actions), parts, max(kinds, sum(animal.points for animal in animals)))

    def legal(self, view: View) -> LegalActions:
        return {self.actions[move]: move for move in view.legal_moves()}

    def fill(self, parts: Any, view: View) -> None:
        seats = seats_from(view)
        # Ranks count from the weakest, so as indices from the end they put the strongest first.
        for part, cards in (parts["hand"], view.hand()), (parts["aside"], view._aside):
            for card in cards:
                part[-card.rank] = 1
        queue, owners = parts["queue"], parts["owners"]
        for place, card in enumerate(view.queue):
            queue[place, -card.rank] = owners[place, seats[card.colour]] = 1
        for order, card in enumerate(view._arrived, 1):
            parts["arrived"][view.queue.index(card)] = order
        for part, cards in (parts["bar"], view.bar), (parts["out"], view.out):
            for card in cards:
                part[seats[card.colour], -card.rank] = 1
        scores, mover, first = view.scores(), view.to_move, view.seats[0]
        parts["seats"] = [
            (scores[seat], view.hand_size(seat), view.deck_size(seat), seat == mover, seat == first) for seat in seats
        ]
