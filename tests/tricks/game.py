from dataclasses import replace

from bohnanza_widgets.core.game import Game
from bohnanza_widgets.core.sketching import Sketch, Sketcher, Zone
from bohnanza_widgets.core.teaching import Teaching
from bohnanza_widgets.drawing import svg
from bohnanza_widgets.drawing.markup import press, unknown_card, wrap
from bohnanza_widgets.text.language import Text, Verbatim
from bohnanza_widgets.text.spelling import UNKNOWN

from . import engine
from .engine import CARDS, SEATS


def sketch(state):
    hands = {f"hand:{seat}": list(state.hand(seat)) for seat in SEATS}
    return Sketch(state, hands | {"led": list(state.led)}, {})


def arguments(sketch):
    hands = {seat: sketch.cards[f"hand:{seat}"] for seat in SEATS}
    return sketch.base.arguments() | {"hands": hands, "led": sketch.cards["led"]}


def board(scene):
    live = scene.live and bool(scene.view.legal_moves())
    hand = [
        unknown_card(place, live, scene.lang) if card == UNKNOWN else press(card, "play", card, enabled=live)
        for place, card in enumerate(scene.hands.get(scene.view.seat, ()))
    ]
    table = wrap("p", "", f"Led: {' '.join(scene.view.led)}. Tricks: {scene.view.scores()}")
    return wrap("div", "bw-board", table, scene.cover or wrap("div", "bw-hand", hand))


GAME = Game(
    title=Text("Tricks"),
    new_game=engine.new_game,
    position=engine.position,
    phases=lambda view: {"play": Text("Play"), "take": Text("Take")},
    phase=lambda view: None if view.is_over else "play",
    board=board,
    picture=lambda scene: svg.document(320, 40, "Tricks", svg.label(10, 25, scene.view.scores())),
    style=lambda rules: ".bw-chip{color:#000;text-align:center}",
    reference=lambda view, lang: wrap("p", "", "The higher number takes the trick, but a 1 beats a 9."),
    reference_title=Text("Cards"),
    sketcher=Sketcher(
        sketch=sketch,
        zones=lambda sketch: {zone: Zone(Verbatim(zone), CARDS, secret=zone != "led") for zone in sketch.cards},
        arguments=arguments,
        as_dealt=lambda state: replace(state, dealt=True),
        name=Verbatim,
        chip=lambda card, lang: wrap("span", "bw-chip", card),
        miniature=lambda before, move, after, lang: wrap("small", "", str(after.scores())),
    ),
    teaching=Teaching(effects={"upset": Text("The upset")}, reminders={"upset": Text("A 1 beats a 9.")}),
)
