"""The live board: the seats, the street and the hand."""

from __future__ import annotations

from functools import lru_cache
from typing import cast

from htpy import Node, b, i
from markupsafe import Markup

from ...core.scene import Scene
from ...drawing.markup import avatar, wrap
from ...text.language import Plural, Text, Word
from ...text.spelling import UNKNOWN
from ..engine.cards import COLOURS, HAND_SIZE, SEAT_NAMES, Card
from ..engine.view import View
from .faces import colour_number, face
from .street import street
from .tray import choices, look_of, tray


def board(scene: Scene) -> Node:
    view = cast(View, scene.view)
    scores = view.scores()
    seats = scene.shows("scores") and wrap("div", "bw-seats", [_seat(scene, view, *item) for item in scores.items()])
    rivals = [seat for seat in view.seats if seats and _lies_open(scene, view, seat)]
    hands = [_counted(scene, view, seat) if seat in view.hidden else _open(scene, view, seat) for seat in rivals]
    across = sum(len(view.rules.pack.animals) if seat in view.hidden else HAND_SIZE for seat in rivals)
    return wrap(
        "div",
        "bw-board bw-beasty",
        seats,
        bool(hands) and wrap("div", "bw-rivals" + " bw-many" * (across > 2 * HAND_SIZE), hands),
        street(scene, view, choices(scene, view)),
        tray(scene, view),
        style=f"--across:{across};--seated:{len(view.seats)}" if hands else None,
    )


def _lies_open(scene: Scene, view: View, seat: str) -> bool:
    """The seat at the screen has its cards below, and twelve that are being set aside would not fit."""
    return seat != view.seat and (seat in view.hidden or 0 < len(scene.hands.get(seat, ())) <= HAND_SIZE)


def _open(scene: Scene, view: View, seat: str) -> Markup:
    cards = [
        wrap("div", "bw-card bw-unknown", UNKNOWN, role="img", aria_label=scene.say(Text("unknown")))
        if card == UNKNOWN
        else face(card, view.rules, scene.lang, look_of(scene, card), came_from=f"deck:{seat}")
        for card in cast(tuple[Card, ...], scene.hands[seat])
    ]
    label = scene.say(Text("{seat}'s hand", seat=SEAT_NAMES[seat]))
    return wrap("div", f"bw-rival bw-c{colour_number(seat)}", cards, role="group", aria_label=label)


def _counted(scene: Scene, view: View, seat: str) -> Markup:
    """All of a hidden seat's animals, with those that it has played crossed off."""
    left, lang = view.unplayed(seat), scene.lang
    cards = [
        face(card, view.rules, lang, look_of(scene, card))
        if card in left
        else wrap(
            "span",
            "bw-played",
            i(class_=f"bw-art bw-a-{card.animal.name}"),
            role="img",
            aria_label=scene.say(Text("The {card} has been played.", card=card)),
        )
        for card in sorted(view.rules.pack.cards[seat].values(), key=lambda card: card.strength)
    ]
    caption = wrap("small", "", scene.say(holding(view, seat)))
    return wrap("div", f"bw-rival bw-counted bw-c{colour_number(seat)}", caption, cards)


def holding(view: View, seat: str) -> Text:
    """What is said over a hidden seat's unplayed animals."""
    held, left, name = view.hand_size(seat), len(view.unplayed(seat)), SEAT_NAMES[seat]
    if not held:
        return Text("{seat} has no cards left.", seat=name)
    if held == left:
        return Text("{seat} must hold what is left. What could hurt?", seat=name)
    return Text("{seat} holds {held} of these {left}. Which could hurt?", seat=name, held=held, left=left)


def glance(scene: Scene) -> Node:
    return wrap("div", "bw-board bw-beasty", street(scene, cast(View, scene.view), {}))


def _seat(scene: Scene, view: View, seat: str, score: int) -> Markup:
    looks = " bw-turn" * (seat == view.to_move) + " bw-mark" * ("scores" in scene.marks)
    looks += " bw-winner" * (scene.ending and not scene.event and seat in view.winners())
    held, colour, bot, lang = view.hand_size(seat), colour_number(seat), seat in scene.bots, scene.lang
    mine, name = seat == view.seat and not (scene.recorded or scene.moves_for_all), SEAT_NAMES[seat]
    return wrap(
        "section",
        f"bw-seat bw-c{colour}{looks}",
        avatar(colour, bot, lang),
        _name_and_score(seat, scene.say(name), bot and bool(name.nickname), mine, score, view.rules.scoring, lang),
        wrap("div", "bw-seat-line", _held(seat, held, lang), _deck(seat, view.deck_size(seat), lang)),
    )


@lru_cache(maxsize=256)
def _name_and_score(seat: str, called: str, robot: bool, mine: bool, score: int, scoring: str, lang: str) -> Markup:
    scored = Plural("{n} point", "{n} points", score) if scoring == "points" else Text("{n} in the bar", n=score)
    count = b(".bw-score", role="img", aria_label=scored.say(lang), data_name=scored.say(lang))
    names = [called] + [COLOURS[seat].say(lang)] * robot
    names += [Word("the viewer's seat", "you").say(lang)] * mine
    name = wrap("span", "bw-tag", names[0], [wrap("small", "", other) for other in names[1:2]])
    return wrap("div", "bw-seat-line", name, count[i(".bw-art.bw-a-bar"), score])


@lru_cache(maxsize=256)
def _held(seat: str, count: int, lang: str) -> Markup:
    cards = [wrap("i", "bw-back")] * count
    label = Plural("{n} card in hand", "{n} cards in hand", count).say(lang)
    return wrap("span", "bw-held", *cards, data_zone=f"hand:{seat}", role="group", aria_label=label)


@lru_cache(maxsize=256)
def _deck(seat: str, count: int, lang: str) -> Markup:
    return wrap("small", "", Text("deck {count}", count=count).say(lang), data_zone=f"deck:{seat}")
