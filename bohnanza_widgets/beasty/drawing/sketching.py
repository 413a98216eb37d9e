"""A Beasty Bar position as rows of cards."""

from __future__ import annotations

from itertools import permutations
from typing import Any

from htpy import Node

from ...core.sketching import Setting, Sketch, Sketcher, Zone
from ...drawing.markup import wrap
from ...text.language import Text, Word, all_of
from ...text.spelling import UNKNOWN
from ..engine.cards import COLOURS, SEAT_NAMES, Card
from ..engine.moves import Move
from ..engine.notation import read_card
from ..engine.state import State
from ..engine.view import View
from .faces import chip
from .upshot import upshot

#: Every turn order, each from its first colour.
_ORDERS = [
    order
    for size in (2, 3, 4)
    for order in permutations(COLOURS, size)
    if order[0] == min(order, key=list(COLOURS).index)
]
_HELD = {"hand": "hands", "deck": "decks", "aside": "aside"}


def _seats(sketch: Sketch) -> list[str]:
    return sketch.settings["seats"].split()


def _card(card: str) -> Card:
    return card if isinstance(card, Card) else read_card(card)


def sketch(state: State) -> Sketch:
    cards = {"queue": state.queue, "bar": state.bar, "out": state.out}
    for seat in state.seats:
        cards |= {
            f"hand:{seat}": state.hand(seat),
            f"deck:{seat}": state.deck(seat),
            f"aside:{seat}": state.aside(seat),
        }
    settings = {"seats": " ".join(state.seats), "to_move": state.to_move or ""}
    rows: dict[str, list[str]] = {
        zone: [UNKNOWN] * len(held) if zone.partition(":")[2] in state.hidden else list(held)
        for zone, held in cards.items()
    }
    return Sketch(state, rows, settings)


def zones(sketch: Sketch) -> dict[str, Zone]:
    cards = sketch.base.rules.pack.cards
    everyone = tuple(card for seat in _seats(sketch) for card in cards[seat].values())
    zones = {
        "queue": Zone(Text("Queue, from the gate"), everyone),
        "bar": Zone(Text("In the bar"), everyone, ordered=False),
        "out": Zone(Word("pile", "Out"), everyone, ordered=False),
    }
    for seat in _seats(sketch):
        own, name = tuple(cards[seat].values()), SEAT_NAMES[seat]
        zones[f"hand:{seat}"] = Zone(Text("{seat}'s hand", seat=name), own, secret=True)
        zones[f"deck:{seat}"] = Zone(Text("{seat}'s deck", seat=name), own, secret=True, stock=True)
        if sketch.base.rules.set_aside or sketch.cards.get(f"aside:{seat}"):
            zones[f"aside:{seat}"] = Zone(Text("Set aside by {seat}", seat=name), own, secret=True, ordered=False)
    return zones


def settings(sketch: Sketch) -> dict[str, Setting]:
    orders = {" ".join(order): all_of(SEAT_NAMES[seat] for seat in order) for order in (sketch.base.seats, *_ORDERS)}
    movers = {"": Text("the first with a card")} | {seat: SEAT_NAMES[seat] for seat in _seats(sketch)}
    return {"seats": Setting(Text("Players"), orders), "to_move": Setting(Text("To move"), movers)}


def arguments(sketch: Sketch) -> dict[str, Any]:
    old, seats = sketch.base.arguments(), _seats(sketch)
    arguments: dict[str, Any] = {zone: list(map(str, sketch.cards[zone])) for zone in ("queue", "bar", "out")}
    for zone, name in _HELD.items():
        held = {
            seat: [card.removeprefix(f"{seat} ") for card in sketch.cards.get(f"{zone}:{seat}", ())] for seat in seats
        }
        arguments[name] = {seat: cards for seat, cards in held.items() if cards or zone == "hand"}
    arguments |= {"to_move": sketch.settings["to_move"], "seed": old.get("seed"), "rules": old.get("rules")}
    arguments["arrived"] = arguments["queue"] == old.get("queue") and old.get("arrived")
    return {name: value for name, value in arguments.items() if value}


def spare(sketch: Sketch, zone: str) -> int:
    seat = zone.partition(":")[2]
    used = [
        card
        for name, cards in sketch.cards.items()
        for card in cards
        if card.startswith(seat) or (card == UNKNOWN and name.endswith(seat))
    ]
    return len(sketch.base.rules.pack.animals) - len(used)


def as_seen(move: Move) -> str | None:
    return None if move.aside else move


def as_dealt(state: State) -> State:
    setup = state._setup._replace(dealt=True)
    return State(setup, state._stocks, state._turn, state._queue, state._bar, state._out, state._arrived)


def name(card: str) -> Text:
    return _card(card).text


def _chip(card: str, lang: str) -> Node:
    return chip(_card(card), lang, keyed=False)


def miniature(before: View, move: Move, after: View, lang: str) -> Node:
    queue = [wrap("i", "bw-art bw-a-gate"), [chip(card, lang, keyed=False) for card in after.queue]]
    rows = [wrap("span", "bw-mini-row", queue)]
    for title, old, new in (
        (Text("In the bar"), before.bar, after.bar),
        (Word("pile", "Out"), before.out, after.out),
    ):
        if added := [chip(card, lang, keyed=False) for card in new if card not in old]:
            rows.append(wrap("span", "bw-mini-row", wrap("small", "", title.say(lang)), added))
    return rows


SKETCHER = Sketcher(
    sketch=sketch,
    zones=zones,
    settings=settings,
    arguments=arguments,
    spare=spare,
    as_seen=as_seen,
    as_dealt=as_dealt,
    name=name,
    chip=_chip,
    miniature=miniature,
    upshot=upshot,
)
