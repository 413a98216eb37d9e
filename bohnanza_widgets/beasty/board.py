"""The live board: seats, piles, the queue and the hand."""

from __future__ import annotations

from functools import lru_cache
from typing import cast

from htpy import Node, b, div, i, p, section, small, span
from markupsafe import Markup

from ..core.language import Plural, Text, Word
from ..core.markup import icon, press, seat_tag
from ..core.scene import Scene
from .cards import CHAMELEON, FULL_QUEUE, HAND_SIZE, KANGAROO, SEAT_NAMES, Card
from .faces import chip, colour_number, face
from .moves import Move
from .view import View


def board(scene: Scene) -> Node:
    view = cast(View, scene.view)
    seats = div(".bw-seats")[[_seat(scene, view, seat) for seat in view.seats]]
    return div(".bw-board.bw-beasty")[seats, _piles(scene, view), _queue(scene, view), _tray(scene, view)]


def glance(scene: Scene) -> Node:
    view = cast(View, scene.view)
    return div(".bw-board.bw-beasty")[_piles(scene, view), _queue(scene, view)]


def _seat(scene: Scene, view: View, seat: str) -> Node:
    looks = " bw-turn" * (seat == view.to_move) + " bw-mark" * ("scores" in scene.marks)
    looks += " bw-winner" * (scene.ending and not scene.event and seat in view.winners())
    cards = scene.hands.get(seat, view.hand_size(seat))
    score = view.scores()[seat]
    return _seat_panel(
        seat, looks, seat in scene.bots, score, view.rules.scoring, cards, view.deck_size(seat), scene.lang
    )


@lru_cache(maxsize=512)
def _seat_panel(
    seat: str, looks: str, bot: bool, score: int, scoring: str, hand: tuple[Card, ...] | int, deck: int, lang: str
) -> Markup:
    held = hand if isinstance(hand, int) else len(hand)
    cards = [i(".bw-back")] * hand if isinstance(hand, int) else [chip(card, lang, keyed=False) for card in hand]
    scored = Plural("{n} point", "{n} points", score) if scoring == "points" else Text("{n} in the bar", n=score)
    in_hand = Plural("{n} card in hand", "{n} cards in hand", held).say(lang)
    return Markup(
        section(class_=f"bw-seat bw-c{colour_number(seat)}{looks}", data_id=seat)[
            div(".bw-seat-line")[
                seat_tag(colour_number(seat), SEAT_NAMES[seat].say(lang)),
                small[Text("bot").say(lang)] if bot else None,
                b(".bw-score", role="img", aria_label=scored.say(lang), data_name=scored.say(lang))[
                    i(".bw-art.bw-a-bar"), score
                ],
            ],
            div(".bw-seat-line")[
                span(".bw-held", data_zone=f"hand:{seat}", role="group", aria_label=in_hand)[cards],
                small(data_zone=f"deck:{seat}")[Text("deck {count}", count=deck).say(lang)],
            ],
        ]
    )


def _piles(scene: Scene, view: View) -> Node:
    def pile(zone: str, title: Text, cards: tuple[Card, ...]) -> Node:
        chips = [chip(card, scene.lang, look="bw-mark" * (card in scene.marks)) for card in cards]
        classes = ["bw-pile", f"bw-{zone}", "bw-mark" * (zone in scene.marks), "bw-crowded" * (len(cards) > 12)]
        return section(class_=classes)[small[scene.say(title)], div[Markup("").join(chips)]]

    return div(".bw-piles")[pile("bar", Text("In the bar"), view.bar), pile("out", Word("pile", "Out"), view.out)]


def _queue(scene: Scene, view: View) -> Node:
    # On a real table the seal moves the gate and the exit, and the animals stay put. Its own frame shows that.
    swapped = scene.event is not None and scene.event.motion == "swap"
    cards = view.queue[::-1] if swapped else view.queue
    choices = _choices(scene, view)
    slots = []
    for place in range(max(FULL_QUEUE, len(cards))):
        shown = None
        if place < len(cards):
            card = cards[place]
            do, badge = choices.get(place, ("", ""))
            look = "bw-lit" if do else _look(scene, card)
            shown = face(card, view.rules, scene.lang, look, do, badge, f"hand:{card.colour}")
        number = (len(cards) - place if place < len(cards) else "") if swapped else place + 1
        slots.append(div(".bw-slot", data_place=str(number))[shown])
    ends = [
        _end("gate", scene.say(Text("Heaven's Gate")), "gate" in scene.marks),
        _end("exit", scene.say(Text("Exit")), "exit" in scene.marks),
    ]
    classes = ["bw-queue", "bw-mark" * ("queue" in scene.marks)]
    label = scene.say(Text("The queue, from the gate back"))
    return section(class_=classes, role="group", aria_label=label)[ends[swapped], slots, ends[not swapped]]


@lru_cache(maxsize=32)
def _end(name: str, title: str, marked: bool) -> Markup:
    return Markup(
        div(class_=["bw-end", {"bw-mark": marked}], data_key=name)[i(class_=f"bw-art bw-a-{name}"), small[title]]
    )


def _look(scene: Scene, card: Card) -> str:
    if scene.event and card == scene.event.actor:
        return "bw-acting"
    if scene.event and card in scene.event.targets:
        return "bw-target"
    return "bw-mark" * (card in scene.marks)


def _starting(moves: tuple[Move, ...], words: str) -> list[Move]:
    return [move for move in moves if move == words or move.startswith(words + " ")]


def _step(moves: tuple[Move, ...], words: str) -> str:
    """The intent for a move that begins with `words`: play it if nothing is left to choose."""
    matching = _starting(moves, words)
    if len(matching) == 1:
        return f"play|{matching[0]}"
    copies = {move.copies for move in matching}
    return f"draft|{matching[0].rpartition(' ')[0] if len(copies) == 1 else words}"


def _choices(scene: Scene, view: View) -> dict[int, tuple[str, str]]:
    """For each lit place in the queue, its intent and its badge."""
    if not (scene.live and scene.draft):
        return {}
    moves = view.legal_moves()
    if scene.draft[0] == CHAMELEON.name:
        return {
            place: (_step(moves, f"{CHAMELEON.name} {card.animal.name}"), scene.say(Text("Copy")))
            for place, card in enumerate(view.queue)
            if card.animal is not CHAMELEON
        }
    choices = {}
    for move in _starting(moves, scene.draft[0]):
        if (move.copies or move.animal) is KANGAROO:
            choices[len(view.queue) - move.number] = f"play|{move}", scene.say(Text("Jump {n}", n=move.number))
        else:
            choices[move.number - 1] = f"play|{move}", scene.say(Text("Shoo"))
    return choices


def _prompt(scene: Scene, view: View) -> Text | None:
    if view.to_move is None:
        return view.verdict() if scene.ending and not scene.event else None
    name = SEAT_NAMES[view.to_move]
    if not (scene.live and view.legal_moves()):
        return Text("{seat}'s turn", seat=name)
    if view.legal_moves()[0].aside:
        left = view.hand_size(view.to_move) - 2 * HAND_SIZE
        return Plural(
            "{seat}: pick {n} more card to set aside.", "{seat}: pick {n} cards to set aside.", left, seat=name
        )
    if not scene.draft:
        return Text("{seat}: pick a card to play.", seat=name)
    if scene.draft[0] == CHAMELEON.name:
        return Text("Which animal does the chameleon copy?")
    if scene.draft[0].endswith(KANGAROO.name):
        return Text("How far does it jump? It lands in front of the one you pick.")
    return Text("Which animal is shooed out?")


def _tray(scene: Scene, view: View) -> Node:
    if scene.cover:
        return section(".bw-tray")[scene.cover]
    moves = view.legal_moves() if scene.live else ()
    cards = []
    for card in cast(tuple[Card, ...], scene.hands.get(view.seat or "", ())):
        do, look = "", _look(scene, card)
        if moves and scene.draft and scene.draft[0].startswith(card.animal.name):
            do, look = "cancel|", "bw-raised"
        elif moves:
            do = _step(moves, "set aside " * moves[0].aside + card.animal.name)
        cards.append(face(card, view.rules, scene.lang, look, do, "", f"deck:{card.colour}"))
    prompt, over = _prompt(scene, view), view.is_over and scene.ending and not scene.event
    cancel = scene.live and bool(scene.draft) and press(scene.say(Text("Cancel")), "cancel", data_keys="Escape")
    return section(class_=["bw-tray", {"bw-over": over}])[
        over and icon("crown"),
        div(".bw-prompt")[p[scene.say(prompt) if prompt else None], cancel],
        div(class_=["bw-hand", {"bw-wide": len(cards) > HAND_SIZE, "bw-mark": "hand" in scene.marks}])[cards],
    ]
