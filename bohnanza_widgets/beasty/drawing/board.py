"""The live board: seats, piles, the queue and the hand."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from htpy import Node, b, div, i, small
from markupsafe import Markup

from ...core.scene import Scene
from ...drawing.markup import bot_mark, icon, press, seat_tag, unknown_card, unknown_chip, wrap
from ...text.language import Plural, Text, Word
from ...text.spelling import UNKNOWN
from ..animals.animal import Copying
from ..engine.cards import FULL_QUEUE, HAND_SIZE, SEAT_NAMES, SET_ASIDE, Card
from ..engine.moves import Move
from ..engine.rules import Rules
from ..engine.view import View
from .faces import chip, colour_number, face


def board(scene: Scene) -> Node:
    view = cast(View, scene.view)
    scores = view.scores()
    seats = wrap("div", "bw-seats", *(_seat(scene, view, seat, scores[seat]) for seat in view.seats))
    return wrap("div", "bw-board bw-beasty", seats, _piles(scene, view), _queue(scene, view), _tray(scene, view))


def glance(scene: Scene) -> Node:
    view = cast(View, scene.view)
    return wrap("div", "bw-board bw-beasty", _piles(scene, view), _queue(scene, view))


def _seat(scene: Scene, view: View, seat: str, score: int) -> Markup:
    looks = " bw-turn" * (seat == view.to_move) + " bw-mark" * ("scores" in scene.marks)
    looks += " bw-winner" * (scene.ending and not scene.event and seat in view.winners())
    held = view.hand_size(seat)
    # The seat at the screen has its cards below, and twelve would not fit.
    shown = scene.hands.get(seat, ()) if held <= HAND_SIZE and seat != view.seat else ()
    return wrap(
        "section",
        f"bw-seat bw-c{colour_number(seat)}{looks}",
        _name_and_score(seat, seat in scene.bots, score, view.rules.scoring, scene.lang),
        wrap(
            "div", "bw-seat-line", _held(seat, shown, held, scene.lang), _deck(seat, view.deck_size(seat), scene.lang)
        ),
    )


@lru_cache(maxsize=256)
def _name_and_score(seat: str, bot: bool, score: int, scoring: str, lang: str) -> Markup:
    scored = Plural("{n} point", "{n} points", score) if scoring == "points" else Text("{n} in the bar", n=score)
    count = b(".bw-score", role="img", aria_label=scored.say(lang), data_name=scored.say(lang))
    name = seat_tag(colour_number(seat), SEAT_NAMES[seat].say(lang))
    return wrap("div", "bw-seat-line", name, bot and bot_mark(lang), count[i(".bw-art.bw-a-bar"), score])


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


def _piles(scene: Scene, view: View) -> Markup:
    bar = _pile("bar", view.bar, scene.marks, scene.lang, view.rules)
    return wrap("div", "bw-piles", bar, _pile("out", view.out, scene.marks, scene.lang))


@lru_cache(maxsize=64)
def _pile(zone: str, cards: tuple[Card, ...], marks: frozenset[str], lang: str, rules: Rules | None = None) -> Markup:
    """With `rules`, each card shows the number that decides the game: its points, or its strength for a tie."""
    title = Text("In the bar") if zone == "bar" else Word("pile", "Out")
    numbers = {card: card.animal.points if rules.scoring == "points" else card.strength for card in cards if rules}
    chips = [chip(card, lang, look="bw-mark" * (card in marks), number=numbers.get(card)) for card in cards]
    classes = f"bw-pile bw-{zone}" + " bw-mark" * (zone in marks) + " bw-crowded" * (len(cards) > 12)
    return wrap("section", classes, wrap("small", "", title.say(lang)), wrap("div", "", chips))


def _queue(scene: Scene, view: View) -> Markup:
    # On a real table the seal moves the gate and the exit, and the animals stay put. Its own frame shows that.
    swapped = scene.event is not None and scene.event.motion == "swap"
    cards = view.queue[::-1] if swapped else view.queue
    choices = _choices(scene, view)
    slots = []
    for place in range(max(FULL_QUEUE, len(cards))):
        shown = Markup()
        if place < len(cards):
            card = cards[place]
            do, badge = choices.get(place, ("", ""))
            look = "bw-lit" if do else _look(scene, card)
            shown = face(card, view.rules, scene.lang, look, do, badge, f"hand:{card.colour}")
        number = (len(cards) - place if place < len(cards) else "") if swapped else place + 1
        slots.append(wrap("div", "bw-slot", shown, data_place=str(number)))
    ends = [_end(name, name in scene.marks, scene.lang) for name in ("gate", "exit")]
    classes, label = "bw-queue" + " bw-mark" * ("queue" in scene.marks), Text("The queue, from the gate back")
    return wrap("section", classes, ends[swapped], *slots, ends[not swapped], role="group", aria_label=scene.say(label))


@lru_cache(maxsize=32)
def _end(name: str, marked: bool, lang: str) -> Markup:
    title = (Text("Heaven's Gate") if name == "gate" else Text("Exit")).say(lang)
    return Markup(
        div(class_=["bw-end", {"bw-mark": marked}], data_key=name)[i(class_=f"bw-art bw-a-{name}"), small[title]]
    )


def _look(scene: Scene, card: Card) -> str:
    if scene.event and card == scene.event.actor:
        return "bw-acting"
    if scene.event and card in scene.event.targets:
        return "bw-target"
    return "bw-mark" * (card in scene.marks)


def _starting(moves: Sequence[Move], words: str) -> list[Move]:
    return [move for move in moves if move == words or move.startswith(words + " ")]


def _step(moves: Sequence[Move], words: str) -> str:
    """The intent for a move that begins with `words`: play it if nothing is left to choose."""
    matching = _starting(moves, words)
    if len(matching) == 1:
        return f"play|{matching[0]}"
    copies = {move.copies for move in matching}
    return f"draft|{matching[0].head if len(copies) == 1 else words}"


def _copying(scene: Scene, view: View) -> Copying | None:
    """Set while the player has to choose which species to copy."""
    animal = view.rules.pack.named.get(scene.draft[0])
    return animal.copying if animal else None


def _choices(scene: Scene, view: View) -> dict[int, tuple[str, str]]:
    """For each lit place in the queue, its intent and its badge."""
    if not (scene.live and scene.draft):
        return {}
    moves = _starting(view.legal_moves(), scene.draft[0])
    if copying := _copying(scene, view):
        return {
            place: (_step(moves, f"{scene.draft[0]} {card.animal.name}"), scene.say(copying.badge))
            for place, card in enumerate(view.queue)
            if any(move.copies is card.animal for move in moves)
        }
    return {
        choice.place(view.queue, move.number): (f"play|{move}", scene.say(choice.badge(move.number)))
        for move in moves
        if (choice := move.acting.choice)
    }


def _prompt(scene: Scene, view: View) -> Text | None:
    if view.to_move is None:
        return view.verdict() if scene.ending and not scene.event else None
    name = SEAT_NAMES[view.to_move]
    if not (scene.live and view.legal_moves()):
        return Text("{seat}'s turn", seat=name)
    if view.legal_moves()[0].aside:
        left = view.hand_size(view.to_move) + SET_ASIDE - len(view.rules.pack.animals)
        return Plural(
            "{seat}: pick {n} more card to set aside.", "{seat}: pick {n} cards to set aside.", left, seat=name
        )
    if not scene.draft and UNKNOWN in scene.hands[view.to_move]:
        return Text("{seat}: play a card, or click a ? to say which card it is.", seat=name)
    if not scene.draft:
        return Text("{seat}: pick a card to play.", seat=name)
    acting = view.rules.pack.named[scene.draft[0].split()[-1]]
    asking = acting.copying or acting.choice
    return asking.prompt if asking else Text("Choose for the {animal}:", animal=acting.text)


def _menu(scene: Scene, view: View) -> list[Markup]:
    moves = view.legal_moves() if scene.live and scene.draft else ()
    return [press(move.word, "play", move, "bw-lit") for move in moves if move.word and move.head == scene.draft[0]]


def _tray(scene: Scene, view: View) -> Markup:
    if scene.cover:
        return wrap("section", "bw-tray", scene.cover)
    moves = view.legal_moves() if scene.live else ()
    cards = []
    for place, card in enumerate(cast(tuple[Card, ...], scene.hands.get(view.seat or "", ()))):
        if card == UNKNOWN:
            cards.append(unknown_card(place, scene.live, scene.lang))
            continue
        do, look = "", _look(scene, card)
        if moves and scene.draft and scene.draft[0].split()[0] == card.animal.name:
            do, look = "cancel|", "bw-raised"
        elif moves:
            do = _step(moves, "set aside " * moves[0].aside + card.animal.name)
        cards.append(face(card, view.rules, scene.lang, look, do, "", f"deck:{card.colour}"))
    prompt, over = _prompt(scene, view), view.is_over and scene.ending and not scene.event
    cancel = scene.live and bool(scene.draft) and press(scene.say(Text("Cancel")), "cancel", data_keys="Escape")
    asking = wrap(
        "div", "bw-prompt", wrap("p", "", prompt.say(scene.lang) if prompt else ""), _menu(scene, view), cancel
    )
    hand = wrap("div", "bw-hand" + " bw-wide" * (len(cards) > HAND_SIZE) + " bw-mark" * ("hand" in scene.marks), *cards)
    return wrap("section", "bw-tray" + " bw-over" * over, over and icon("crown"), asking, hand)
