"""The hand of the seat at the screen, what it is asked to do, and what pressing each card does."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, cast

from markupsafe import Markup

from ...core.scene import Scene
from ...drawing.markup import parade, press, prompt_row, unknown_card, wrap
from ...text.language import Plural, Text, Word
from ...text.spelling import UNKNOWN
from ..animals.animal import Copying
from ..engine.cards import HAND_SIZE, SEAT_NAMES, SET_ASIDE, Card
from ..engine.moves import Move
from ..engine.view import View
from .aids import outcome
from .faces import face

#: How many of the winners' animals celebrate.
_DANCERS = 7


class Pressable(NamedTuple):
    do: str = ""
    badge: str = ""
    outcome: str = ""


def look_of(scene: Scene, card: Card) -> str:
    if scene.event and card == scene.event.actor:
        return "bw-acting"
    if scene.event and card in scene.event.targets:
        return "bw-target"
    return "bw-mark" * (card in scene.marks)


def _starting(moves: Sequence[Move], words: str) -> list[Move]:
    return [move for move in moves if move == words or move.startswith(words + " ")]


def _step(scene: Scene, view: View, moves: Sequence[Move], words: str, badge: str = "") -> Pressable:
    """For a move that begins with `words`: it is played if nothing is left to choose."""
    matching = _starting(moves, words)
    if len(matching) == 1:
        return Pressable(f"play|{matching[0]}", badge, outcome(view, matching[0]) if scene.aids else "")
    copies = {move.copies for move in matching}
    return Pressable(f"draft|{matching[0].head if len(copies) == 1 else words}", badge)


def _copying(scene: Scene, view: View) -> Copying | None:
    """Set while the player has to choose which species to copy."""
    animal = view.rules.pack.named.get(scene.draft[0])
    return animal.copying if animal else None


def choices(scene: Scene, view: View) -> dict[int, Pressable]:
    """The places in the queue that are lit."""
    if not (scene.live and scene.draft):
        return {}
    moves = _starting(view.legal_moves(), scene.draft[0])
    if copying := _copying(scene, view):
        return {
            place: _step(scene, view, moves, f"{scene.draft[0]} {card.animal.name}", scene.say(copying.badge))
            for place, card in enumerate(view.queue)
            if any(move.copies is card.animal for move in moves)
        }
    return {
        choice.place(view.queue, move.number): _step(scene, view, [move], move, scene.say(choice.badge(move.number)))
        for move in moves
        if (choice := move.acting.choice)
    }


def _prompt(scene: Scene, view: View) -> Text | None:
    if view.to_move is None:
        return None
    name = SEAT_NAMES[view.to_move]
    if scene.recorded:
        return Text("It is {seat}'s turn.", seat=name)
    if not (scene.live and view.legal_moves()):
        return Text("Waiting for {seat}…", seat=name) if scene.zones is None and not scene.event else None
    if view.legal_moves()[0].aside:
        left = view.hand_size(view.to_move) + SET_ASIDE - len(view.rules.pack.animals)
        return Plural(
            "{seat}: pick {n} more card to set aside.", "{seat}: pick {n} cards to set aside.", left, seat=name
        )
    if not scene.draft and view.to_move in view.hidden:
        return Text("{seat}: pick any card that could be in this hand.", seat=name)
    if not scene.draft and UNKNOWN in scene.hands[view.to_move]:
        return Text("{seat}: press the card that was played.", seat=name)
    if not scene.draft:
        return Text("{seat}: pick a card to play.", seat=name)
    acting = view.rules.pack.named[scene.draft[0].split()[-1]]
    asking = acting.copying or acting.choice
    return asking.prompt if asking else Text("Choose for the {animal}:", animal=acting.text)


def _menu(scene: Scene, view: View) -> list[Markup]:
    moves = view.legal_moves() if scene.live and scene.draft else ()
    return [press(move.word, "play", move, "bw-lit") for move in moves if move.word and move.head == scene.draft[0]]


def _celebration(scene: Scene, view: View) -> Markup:
    guests = [card.animal.name for card in view.bar if card.colour in view.winners()]
    return wrap("section", "bw-tray bw-over", prompt_row(view.verdict(), scene.lang), parade(guests[:_DANCERS]))


def tray(scene: Scene, view: View) -> Markup:
    if scene.cover:
        return wrap("section", "bw-tray", scene.cover)
    if view.is_over and scene.ending and not scene.event:
        return _celebration(scene, view)
    moves = view.legal_moves() if scene.live else ()
    cards, held = [], cast(tuple[Card, ...], scene.hands.get(view.seat or "", ()))
    if view.seat in view.hidden and view.hand_size(view.seat):
        held = view.unplayed(view.seat)
    # A hand that is not known is followed, after its "?", by all the cards that it may hold.
    doubt = held.index(UNKNOWN) if UNKNOWN in held and len(held) > len(view.hand()) else len(held)
    for place, card in enumerate(held):
        if card == UNKNOWN:
            cards += [unknown_card(place, scene.live, scene.lang)] * (place != doubt)
            continue
        action, look = Pressable(), look_of(scene, card) + " bw-maybe" * (place > doubt)
        if moves and scene.draft and scene.draft[0].split()[0] == card.animal.name:
            action, look = Pressable("cancel|"), "bw-raised"
        elif moves:
            action = _step(scene, view, moves, "set aside " * moves[0].aside + card.animal.name)
        cards.append(face(card, view.rules, scene.lang, look, action.do, "", f"deck:{card.colour}", action.outcome))
    cancel = scene.live and bool(scene.draft) and press(scene.say(Text("Cancel")), "cancel", data_keys="Escape")
    tell = scene.say(Text("Unknown card: say which it is"))
    naming = doubt < len(held) and not scene.draft and press(UNKNOWN, "name", doubt, aria_label=tell, title=tell)
    asking = prompt_row(_prompt(scene, view), scene.lang, [_menu(scene, view), cancel, naming])
    hand = wrap("div", "bw-hand" + " bw-wide" * (len(cards) > HAND_SIZE) + " bw-mark" * ("hand" in scene.marks), *cards)
    words = (Word("preview", "In!"), Word("pile", "Out"), Text("Tap it again to play."))
    previews = "|".join(map(scene.say, words)) if moves and scene.aids else None
    return wrap("section", "bw-tray", asking, hand, data_preview=previews)
