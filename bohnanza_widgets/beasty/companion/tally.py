"""Who is in the bar, and who would win."""

from __future__ import annotations

from htpy import Node

from ...drawing.keypad import key
from ...drawing.markup import icon, press, seat_tag, wrap
from ...text.language import Plural, Text, sentences
from ..drawing.faces import colour_number
from ..engine.cards import COLOURS, SEAT_NAMES, STANDARD
from ..engine.setup import position
from ..engine.state import State
from .notes import Guest, StreetNotes


def _ended(notes: StreetNotes) -> State:
    cards = [guest.card for guest in notes.bar if guest.card]
    return position(hands=dict.fromkeys(COLOURS, ()), bar=cards, rules=notes.rules)


def _verdict(notes: StreetNotes) -> Text:
    if unowned := sum(not guest.colour for guest in notes.bar):
        return Plural(
            "{n} animal in the bar has no colour yet, so no winner is known. Choose its colour, then tap it.",
            "{n} animals in the bar have no colour yet, so no winner is known. Choose a colour, then tap its animals.",
            unowned,
        )
    if not notes.bar:
        return Text("No animal is in this tally yet.")
    return sentences([Text("If the game ends with just these animals in the bar:"), _ended(notes).verdict()])


def _seat(state: State, colour: str, chosen: bool, complete: bool, lang: str) -> Node:
    score, strength = state.scores()[colour], sum(card.strength for card in state.bar if card.colour == colour)
    points = state.rules.scoring == "points"
    note = Plural("{n} point", "{n} points", score) if points else Text("strength {sum}", sum=strength)
    count = sum(card.colour == colour for card in state.bar)
    label = [
        seat_tag(colour_number(colour), SEAT_NAMES[colour].say(lang)),
        wrap("b", "", str(count) if complete else f"{count}+?"),
    ]
    label.append(wrap("small", "", note.say(lang) + "+?" * (not complete)))
    return press(label, "owner", colour, f"bw-c{colour_number(colour)}", aria_pressed=str(chosen).lower())


def tally(notes: StreetNotes, colour: str, lang: str) -> Node:
    state, inside = _ended(notes), {guest._replace(arrival=0) for guest in notes.bar}
    keys, complete = [], all(guest.colour for guest in notes.bar)
    for animal in STANDARD.animals:
        own, unowned = Guest(animal, colour) in inside, Guest(animal) in inside
        look = f"bw-c{colour_number(colour)}" + " bw-unowned" * (unowned and not own)
        corner = icon("tick") if own else "?" if unowned else None
        keys.append(
            key(animal.name, animal.text.say(lang), "tally", animal.name, corner, look, aria_pressed=str(own).lower())
        )
    ask = Text("{seat}: tap an animal to add it or take it out.", seat=SEAT_NAMES[colour])
    return [
        wrap("p", "bw-ruling", wrap("i", "bw-art bw-a-bar"), _verdict(notes).say(lang), role="status"),
        wrap("div", "bw-even bw-totals", [_seat(state, seat, seat == colour, complete, lang) for seat in COLOURS]),
        wrap("p", "bw-cue", ask.say(lang)),
        wrap("div", "bw-pad bw-night", keys),
    ]
