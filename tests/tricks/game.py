from dataclasses import replace
from typing import ClassVar

from bohnanza_widgets.core import game, inventor, layout
from bohnanza_widgets.drawing import svg
from bohnanza_widgets.drawing.markup import press, unknown_card, wrap
from bohnanza_widgets.text.language import Text, Verbatim
from bohnanza_widgets.text.spelling import UNKNOWN
from tests.tricks import engine
from tests.tricks.engine import CARDS, SEATS


class Layout(layout.Layout):
    def sketch(self, state):
        hands = {f"hand:{seat}": list(state.hand(seat)) for seat in SEATS}
        return layout.Sketch(state, hands | {"led": list(state.led)}, {})

    def zones(self, sketch):
        return {zone: layout.Zone(Verbatim(zone), CARDS, secret=zone != "led") for zone in sketch.cards}

    def arguments(self, sketch):
        hands = {seat: sketch.cards[f"hand:{seat}"] for seat in SEATS}
        return sketch.base.arguments() | {"hands": hands, "led": sketch.cards["led"]}

    def as_dealt(self, state):
        return replace(state, dealt=True)

    def name(self, card):
        return Verbatim(card)

    def chip(self, card, lang):
        return wrap("span", "bw-chip", card)

    def miniature(self, before, move, after, lang):
        return wrap("small", "", str(after.scores()))


class Inventor(inventor.Inventor):
    reminders: ClassVar = {"upset": Text("A 1 beats a 9.")}

    def where_to_look(self, start, rule, events):
        return Text("Look for the 1 and the 9.")

    def what_to_play(self, start, move):
        return Text("Play the {card}.", card=move)


class Tricks(game.Game):
    title, reference_title, layout, inventor = Text("Tricks"), Text("Cards"), Layout(), Inventor()
    new_game, position = staticmethod(engine.new_game), staticmethod(engine.position)

    def phases(self, view):
        return {"play": Text("Play"), "take": Text("Take")}

    def reference(self, view, lang):
        return wrap("p", "", Text("The higher number takes the trick, but a 1 beats a 9.").say(lang))

    def glance(self, scene):
        return wrap("p", "", f"Led: {' '.join(scene.view.led)}. Tricks: {scene.view.scores()}")

    def board(self, scene):
        live = scene.live and bool(scene.view.legal_moves())
        hand = [
            unknown_card(place, live, scene.lang) if card == UNKNOWN else press(card, "play", card, enabled=live)
            for place, card in enumerate(scene.hands.get(scene.view.seat, ()))
        ]
        return wrap("div", "bw-board", self.glance(scene), scene.cover or wrap("div", "bw-hand", hand))

    def picture(self, scene):
        return svg.document(320, 40, "Tricks", svg.label(10, 25, scene.view.scores()))

    def style(self):
        return ".bw-chip{color:#000;text-align:center}"


GAME = Tricks()
