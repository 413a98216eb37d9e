"""The live board: the seats, the street and the hand."""

from __future__ import annotations

from functools import lru_cache
from typing import cast

from htpy import Node, b, i
from markupsafe import Markup

from ...core.scene import Scene
from ...drawing.markup import avatar, unknown_chip, wrap
from ...drawing.robots import ROBOTS
from ...text.language import Plural, Text, Word
from ...text.spelling import UNKNOWN
from ..engine.cards import HAND_SIZE, SEAT_NAMES, Card
from ..engine.view import View
from .faces import chip, colour_number
from .street import street
from .tray import choices, tray


def board(scene: Scene) -> Node:
    view = cast(View, scene.view)
    scores = view.scores()
    seats = scene.shows("scores") and wrap("div", "bw-seats", [_seat(scene, view, *item) for item in scores.items()])
    return wrap("div", "bw-board bw-beasty", seats, street(scene, view, choices(scene, view)), tray(scene, view))


def glance(scene: Scene) -> Node:
    return wrap("div", "bw-board bw-beasty", street(scene, cast(View, scene.view), {}))


def _seat(scene: Scene, view: View, seat: str, score: int) -> Markup:
    looks = " bw-turn" * (seat == view.to_move) + " bw-mark" * ("scores" in scene.marks)
    looks += " bw-winner" * (scene.ending and not scene.event and seat in view.winners())
    held, colour, bot, lang = view.hand_size(seat), colour_number(seat), seat in scene.bots, scene.lang
    # The seat at the screen has its cards below, and twelve would not fit.
    shown = scene.hands.get(seat, ()) if held <= HAND_SIZE and seat != view.seat else ()
    mine = seat == view.seat and not scene.recorded
    return wrap(
        "section",
        f"bw-seat bw-c{colour}{looks}",
        avatar(colour, bot, lang),
        _name_and_score(seat, scene.say(SEAT_NAMES[seat]), bot, mine, score, view.rules.scoring, lang),
        wrap("div", "bw-seat-line", _held(seat, shown, held, lang), _deck(seat, view.deck_size(seat), lang)),
    )


@lru_cache(maxsize=256)
def _name_and_score(seat: str, called: str, bot: bool, mine: bool, score: int, scoring: str, lang: str) -> Markup:
    scored = Plural("{n} point", "{n} points", score) if scoring == "points" else Text("{n} in the bar", n=score)
    count = b(".bw-score", role="img", aria_label=scored.say(lang), data_name=scored.say(lang))
    names = [ROBOTS[colour_number(seat)].name.say(lang)] * bot + [called]
    names += [Word("the viewer's seat", "you").say(lang)] * mine
    name = wrap("span", "bw-tag", names[0], [wrap("small", "", other) for other in names[1:2]])
    return wrap("div", "bw-seat-line", name, count[i(".bw-art.bw-a-bar"), score])


@lru_cache(maxsize=256)
def _held(seat: str, shown: tuple[Card, ...], count: int, lang: str) -> Markup:
    cards = [unknown_chip(lang) if card == UNKNOWN else chip(card, lang, keyed=False) for card in shown] or [
        wrap("i", "bw-back")
    ] * count
    label = Plural("{n} card in hand", "{n} cards in hand", count).say(lang)
    return wrap("span", "bw-held", *cards, data_zone=f"hand:{seat}", role="group", aria_label=label)


@lru_cache(maxsize=256)
def _deck(seat: str, count: int, lang: str) -> Markup:
    return wrap("small", "", Text("deck {count}", count=count).say(lang), data_zone=f"deck:{seat}")
