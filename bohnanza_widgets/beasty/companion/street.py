"""The real queue on the street, with grey cards where no colour was said."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast

from htpy import Node
from markupsafe import Markup

from ...core.events import Event
from ...drawing.markup import intent, prompt_row, wrap
from ...text.language import Text, Word
from ..drawing.faces import colour_number
from ..drawing.street import pile, queue, under_the_skyline
from ..engine.state import State
from .notes import Guest
from .ruling import Ruling, letter_of, name_of


class QueuePlace(NamedTuple):
    """How one place of the queue looks, and what a tap on it sends."""

    look: str = ""
    verb: str = ""
    argument: object = ""
    badge: Text | None = None


def tint(guest: Guest) -> str:
    return f"bw-c{colour_number(guest.colour)}" if guest.colour else "bw-plain"


def _mark(guest: Guest, company: Sequence[Guest]) -> Node:
    return wrap("i", "bw-shape") if guest.colour else wrap("span", "bw-letter", letter_of(guest, company))


def _card(guest: Guest, company: Sequence[Guest], spot: QueuePlace, lang: str) -> Markup:
    animal, name = guest.animal, name_of(guest, company).say(lang)
    inside = [
        wrap("b", "bw-strength", str(animal.strength)),
        _mark(guest, company),
        wrap("i", f"bw-art bw-a-{animal.name}"),
        wrap("span", "bw-name", animal.text.say(lang), aria_hidden="true"),
        spot.badge is not None and wrap("em", "bw-badge", spot.badge.say(lang)),
    ]
    classes, key = f"bw-card {tint(guest)} {spot.look}", f"guest{guest.arrival}"
    if spot.verb:
        spoken = wrap("span", "bw-unseen", name)
        return wrap("button", classes, inside, spoken, type="button", data_key=key, **intent(spot.verb, spot.argument))
    return wrap("div", classes, inside, role="img", data_key=key, aria_label=name)


def _pile(zone: str, title: Text, guests: Sequence[Guest], company: Sequence[Guest], lang: str) -> Markup:
    chips = [
        wrap(
            "span",
            f"bw-chip {tint(guest)} bw-a-{guest.animal.name}",
            _mark(guest, company),
            role="img",
            aria_label=name_of(guest, company).say(lang),
            data_key=f"guest{guest.arrival}",
        )
        for guest in guests
    ]
    return pile(zone, title, chips, lang)


def street(
    guests: Sequence[Guest],
    company: Sequence[Guest],
    spots: Mapping[int, QueuePlace],
    prompt: Text | None,
    lang: str,
    piles: tuple[Sequence[Guest], Sequence[Guest]] | None = None,
    motion: str = "",
) -> Markup:
    """The `piles` are those who got in and those who are out, in this turn."""
    cards = [_card(guest, company, spots.get(place, QueuePlace()), lang) for place, guest in enumerate(guests)]
    bar = piles is not None and _pile("bar", Word("this turn", "Got in"), piles[0], company, lang)
    out = piles is not None and _pile("out", Word("pile", "Out"), piles[1], company, lang)
    scene = under_the_skyline(bar, queue(cards, motion == "swap", lang), out)
    words = prompt_row(prompt, lang)
    return wrap("div", "bw-frame", wrap("div", "bw-board bw-real-street", scene, words), data_motion=motion)


def _after(ruling: Ruling, event: Event, prompt: Text | None, lang: str) -> Markup:
    """With a `prompt` the turn is over, and nobody acts."""
    state = cast(State, event.after)
    guests, piles = ruling.guests(state.queue), (ruling.pile(state.bar), ruling.pile(state.out))
    if prompt:
        return street(guests, ruling.company, {}, prompt, lang, piles)
    looks = dict.fromkeys(ruling.guests(event.targets), "bw-target")
    looks |= dict.fromkeys(ruling.guests([event.actor]), "bw-acting")
    spots = {place: QueuePlace(looks.get(guest, "")) for place, guest in enumerate(guests)}
    return street(guests, ruling.company, spots, None, lang, piles, event.motion or str(event.kind))


def played_out(ruling: Ruling, lang: str) -> list[Markup]:
    first = street(ruling.before.queue, ruling.company, {}, None, lang, ((), ()))
    last = _after(ruling, ruling.events[-1], Text("Tap a sentence to see that moment."), lang)
    return [first, *(_after(ruling, event, None, lang) for event in ruling.events), last]


def sentence(ruling: Ruling, event: Event, lang: str) -> list[Node]:
    return [
        wrap("b", "", name_of(named[0], ruling.company).say(lang)) if (named := ruling.guests([thing])) else words
        for words, thing in event.told_to(()).parts(lang)
    ]
