"""The live board: the players, the deck, the offers and the tray."""

from __future__ import annotations

from functools import lru_cache
from typing import cast

from htpy import Node
from markupsafe import Markup

from ...core.scene import Scene
from ...drawing.markup import avatar, wrap
from ...text.language import Name, Plural, Text, Word
from ...text.persons import PERSONS
from ..beans.bean import Bean, Beans
from ..engine.amounts import money
from ..engine.view import View
from . import draft, market
from .faces import art, chips, flights
from .glance import across, crop
from .plots import small_plots
from .tray import Tray

_BACKDROP = wrap("i", "bw-backdrop bw-a-hills")


def board(scene: Scene) -> Node:
    view = cast(View, scene.view).knowing(scene.hands.get(scene.view.seat or "", ()))
    tray, table = Tray(scene, view, draft.read(scene.draft, view)), view.table
    # The seat at the screen has its place beside its fields, unless something covers those.
    over = view.is_over and scene.ending and not scene.event
    own = None if over or scene.cover else view.me
    others = [index for index in range(len(view.seats)) if index != own]
    seats = scene.shows("players") and wrap("div", "bw-seats", [_seat(scene, view, index) for index in others])
    top = table.discard[0] if table.discard else None
    counts = len(table.deck), table.deck_pass, table.terms.passes, len(table.discard)
    piles = scene.shows("deck") and _piles(*counts, top, scene.marks & {"deck", "discard"}, scene.lang)
    revealed = bool(view.revealed or "revealed" in scene.marks) and tray.row(
        "revealed", view.revealed, Text("Turned up")
    )
    middle = wrap("div", "bw-middle", revealed, table.terms.allows("offer") and market.offer_board(scene, view))
    me = own is not None and wrap("section", _looks(scene, view, own) + " bw-me", _plate(scene, view, own))
    sizes = {"revealed": len(view.revealed)}
    if view.seat:
        sizes |= {f"hand:{view.seat}": len(view.hand()), f"waiting:{view.seat}": len(view.waiting(view.seat))}
    sheet = market.sheet(scene, view, tray.draft)
    return wrap(
        "div",
        "bw-board bw-bohnanza",
        _BACKDROP,
        seats,
        piles,
        middle,
        me,
        tray.draw(),
        sheet,
        flights(scene.event, sizes),
    )


def glance(scene: Scene) -> Node:
    view = cast(View, scene.view)
    own, farms = [view.fields(seat) for seat in view.seats], []
    for index, seat in enumerate(view.seats):
        zones = [f"field{number + 1}:{seat}" for number in range(len(own[index]))]
        plots = [
            wrap(
                "section",
                "bw-plot" + " bw-mark" * (f"zone {zone}" in scene.marks),
                crop(view.table.terms, own[index], number, scene.lang),
                data_zone=zone,
            )
            for number, zone in enumerate(zones)
        ]
        land = wrap("div", "bw-plots " + ("bw-three-fields" if len(plots) == 3 else "bw-two-fields"), plots)
        farms.append(wrap("section", _looks(scene, view, index), _plate(scene, view, index), land))
    looks = "bw-board bw-farms" + " bw-many-farms" * (len(farms) > 3)
    return wrap("div", looks, _BACKDROP, farms, style=f"--across:{across(len(farms))}")


def _looks(scene: Scene, view: View, index: int) -> str:
    seat = view.seats[index]
    looks = f"bw-seat bw-c{index}" + " bw-turn" * (seat == view.active and not view.is_over)
    looks += " bw-winner" * (scene.ending and not scene.event and seat in view.winners())
    return looks + " bw-mark" * ("players" in scene.marks)


def _seat(scene: Scene, view: View, index: int) -> Markup:
    seat, table = view.seats[index], view.table
    shown = cast(Beans, scene.hands.get(seat, ())) if seat != view.seat else ()
    return wrap(
        "section",
        _looks(scene, view, index),
        _plate(scene, view, index),
        small_plots(table.terms, table.fields[index], seat, scene.aids, scene.lang),
        _held(seat, shown, len(table.hands[index]), table.waiting[index], scene.lang),
    )


def _plate(scene: Scene, view: View, index: int) -> Markup:
    seat = view.seats[index]
    name, coins = scene.say(Name(seat).text), len(view.table.coins[index])
    mine = seat == view.seat and not scene.recorded
    return _name_and_coins(index, seat, name, seat in scene.bots, mine, coins, scene.lang)


@lru_cache(maxsize=256)
def _name_and_coins(colour: int, seat: str, name: str, bot: bool, mine: bool, coins: int, lang: str) -> Markup:
    purse = wrap(
        "b",
        "bw-score",
        art("coin"),
        str(coins),
        data_zone=f"coins:{seat}",
        role="img",
        aria_label=money(coins).say(lang),
    )
    # Python still calls a seat by its letter.
    aside = (
        seat if name != seat else mine and seat.lower() not in PERSONS and Word("the viewer's seat", "you").say(lang)
    )
    tag = wrap("span", "bw-tag", name, aside and wrap("small", "", aside))
    return wrap("div", "bw-plate", avatar(colour, bot, lang), tag, purse)


@lru_cache(maxsize=256)
def _held(seat: str, shown: Beans, count: int, waiting: Beans, lang: str) -> Markup:
    size = Plural("{n} card in hand", "{n} cards in hand", count).say(lang)
    cards: Node = chips(shown, lang) or [wrap("i", "bw-back"), str(count)]
    hand = wrap("span", "bw-held", cards, data_zone=f"hand:{seat}", role="group", aria_label=size)
    name = Text("New beans").say(lang)
    received = wrap(
        "span", "bw-held bw-got", chips(waiting, lang), data_zone=f"waiting:{seat}", role="group", aria_label=name
    )
    return wrap(
        "div",
        "bw-seat-line",
        hand,
        wrap("span", "bw-gap"),
        received,
    )


@lru_cache(maxsize=256)
def _piles(
    deck: int, number: int, passes: int, discards: int, top: Bean | None, marks: frozenset[str], lang: str
) -> Markup:
    def pile(zone: str, picture: str | None, count: int, caption: Text) -> Markup:
        drawn = wrap("span", "bw-heap", art(picture) if picture else None, wrap("b", "", str(count)), data_zone=zone)
        return wrap("div", "bw-mark" * (zone in marks), drawn, wrap("small", "", caption.say(lang)))

    which = Text("Deck {number} of {passes}", number=number, passes=passes)
    return wrap("div", "bw-heaps", pile("deck", "deck", deck, which), pile("discard", top, discards, Text("Discards")))
