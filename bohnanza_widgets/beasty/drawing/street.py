"""The street, in the real table's order: the bar, the gate, the queue, the exit, and those left outside."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import cast

from htpy import Node
from markupsafe import Markup

from ...core.scene import Scene
from ...drawing.markup import icon, wrap
from ...text.language import N_, Text, Word, all_of
from ..engine.cards import FULL_QUEUE, Card
from ..engine.rules import Rules
from ..engine.view import View
from .aids import Forecast, forecasts, shielded
from .faces import chip, face
from .staging import going
from .tray import Pressable, look_of

_FORECASTS = {
    "eats": (Word("forecast", "will eat"), N_("Unless the next card changes the queue, it will eat {others}.")),
    "passes": (Word("forecast", "will pass"), N_("Unless the next card changes the queue, it will pass {others}.")),
    "stopped": (Word("forecast", "held by"), N_("Unless the next card changes the queue, {others} will hold it back.")),
    "rests": (Word("forecast", "waits"), N_("Unless the next card changes the queue, it will have nothing to do.")),
}
_SHIELD = Text("No hippo or crocodile from behind the zebra can reach these animals.")


def street(scene: Scene, view: View, choices: Mapping[int, Pressable]) -> Markup:
    event, leaving = scene.event, frozenset[str]()
    # Those who are thrown out stay for one more frame, so that the arrow has someone to point at.
    if event and scene.earlier and event.phase != "gate" and event.targets and event.targets[0] in view.out:
        leaving, view = frozenset(event.targets), cast(View, scene.earlier)
    bar = _pile("bar", view.bar, scene.marks, scene.lang, view.rules)
    out = _pile("out", view.out, scene.marks, scene.lang)
    return under_the_skyline(bar, _queue(scene, view, choices, leaving), out)


def under_the_skyline(*parts: Node) -> Markup:
    return wrap("div", "bw-street", wrap("i", "bw-backdrop bw-a-skyline"), *parts)


def pile(zone: str, title: Text, chips: Node, lang: str, look: str = "") -> Markup:
    return wrap("section", f"bw-pile bw-{zone}{look}", wrap("b", "", title.say(lang)), wrap("div", "", chips))


def queue(places: Sequence[Node], swapped: bool, lang: str, marks: Collection[str] = ()) -> Markup:
    """`places` has what stands at each, from the gate back.

    On a real table the seal moves the gate and the exit, and the animals stay put. Its frame is `swapped`.
    """
    taken = [(str(number), shown) for number, shown in enumerate(places, 1)]
    free = [("" if swapped else str(number), None) for number in range(len(places) + 1, FULL_QUEUE + 1)]
    row = [*(reversed(taken) if swapped else taken), *free]
    slots = [wrap("div", "bw-slot", shown, data_place=number) for number, shown in row]
    ends = [_end(name, name in marks, lang) for name in ("gate", "exit")]
    classes, label = "bw-queue" + " bw-mark" * ("queue" in marks), Text("The queue, from the gate back")
    return wrap("section", classes, ends[swapped], *slots, ends[not swapped], role="group", aria_label=label.say(lang))


@lru_cache(maxsize=64)
def _pile(zone: str, cards: tuple[Card, ...], marks: frozenset[str], lang: str, rules: Rules | None = None) -> Markup:
    """With `rules`, each card shows the number that decides the game: its points, or its strength for a tie."""
    title = Text("In the bar") if zone == "bar" else Word("pile", "Out")
    numbers = {card: card.animal.points if rules.scoring == "points" else card.strength for card in cards if rules}
    chips = [chip(card, lang, look="bw-mark" * (card in marks), number=numbers.get(card)) for card in cards]
    # The pile of those who are out is the narrower. If it grows too tall, it pushes the hand off the stage.
    crowd = " bw-full" * (len(cards) > (6 if zone == "bar" else 4)) + " bw-crowded" * (len(cards) > 8)
    if zone == "bar" and not cards:
        chips = [wrap("i", "bw-art bw-a-bar")]
    return pile(zone, title, chips, lang, crowd + " bw-mark" * (zone in marks))


def _queue(scene: Scene, view: View, choices: Mapping[int, Pressable], leaving: frozenset[str]) -> Markup:
    event, lang, cards = scene.event, scene.lang, view.queue
    swapped = event is not None and event.motion == "swap"
    ahead = forecasts(cards, view.rules) if scene.aids and not event and not (view.is_over and scene.ending) else {}
    safe = shielded(cards, view.rules) if scene.aids and not swapped else 0
    places = []
    for place, card in enumerate(cards):
        do, badge, outcome = choices.get(place, Pressable())
        look = "bw-lit" if do else "bw-leaving" if card in leaving else look_of(scene, card)
        shown: list[Node] = [_awning(lang) if place < safe else None]
        shown.append(face(card, view.rules, lang, look, do, badge, f"hand:{card.colour}", outcome))
        shown.append(_forecast(ahead.get(card), lang))
        if event and going(event) is card:
            shown.append(wrap("i", "bw-marker", icon("recurs"), data_key="marker", data_from="gate"))
        places.append(shown)
    return queue(places, swapped, lang, scene.marks)


@lru_cache(maxsize=8)
def _awning(lang: str) -> Markup:
    name, why = Text("The zebra's shield").say(lang), _SHIELD.say(lang)
    return wrap("i", "bw-awning", role="img", aria_label=name, data_name=name, data_tip=why)


@lru_cache(maxsize=256)
def _forecast(forecast: Forecast | None, lang: str) -> Markup | None:
    if forecast is None:
        return None
    word, message = _FORECASTS[forecast.what]
    said = Text(message, others=all_of(Word("card", "the {card}", card=card) for card in forecast.others)).say(lang)
    pictures = [wrap("i", f"bw-art bw-a-{card.animal.name}") for card in forecast.others]
    facts = {"role": "img", "aria_label": said, "data_name": "", "data_tip": said}
    return wrap("span", f"bw-forecast bw-{forecast.what}", wrap("span", "", word.say(lang)), pictures, **facts)


@lru_cache(maxsize=32)
def _end(name: str, marked: bool, lang: str) -> Markup:
    title = (Text("Heaven's Gate") if name == "gate" else Text("Exit")).say(lang)
    inside = wrap("i", f"bw-art bw-a-{name}"), wrap("small", "", title)
    return wrap("div", "bw-end" + " bw-mark" * marked, inside, data_key=name, data_zone=name)
