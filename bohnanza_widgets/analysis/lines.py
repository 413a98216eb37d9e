"""Setting lines and positions side by side: how two differ, and where a replayed line parts from the old one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from ..core.games import game_of
from ..core.sketching import Sketch, Sketcher
from ..core.state import State
from ..core.trees.entering import turned_up
from ..core.trees.tree import Node, Tree
from ..core.unknown import first_exposed
from ..text.errors import GameError
from ..text.language import Text, Word, all_of, sentences
from ..text.spelling import UNKNOWN

NOT_KNOWN = Text("It needs a card that is not known here.")


class Differences(NamedTuple):
    words: list[Text]
    #: The cards and the zones that differ.
    marks: frozenset[str]


def _cards(sketcher: Sketcher, cards: Counter[str]) -> Text:
    names = [(sketcher.name(card), count) for card, count in cards.items()]
    return all_of(
        name if count == 1 else Word("cards", "{count} × {card}", count=count, card=name) for name, count in names
    )


def differences(first: Sketch, second: Sketch) -> Differences:
    """In words that call them A and B. Mask a sketch's hidden cards first."""
    game = game_of(first.base)
    sketcher, words, marks = game.sketcher, [], set()
    for name, zone in (sketcher.zones(second) | sketcher.zones(first)).items():
        a, b = first.cards.get(name, []), second.cards.get(name, [])
        only = Counter(a) - Counter(b), Counter(b) - Counter(a)
        if UNKNOWN in only[0] + only[1] or (zone.stock and (only[0] + only[1]).total() > 4):
            if len(a) == len(b):
                continue
            said = [Text("{first} cards in A, and {second} in B.", first=len(a), second=len(b))]
        elif any(only):
            said = [
                Text("Only {side} has {cards}.", side=side, cards=_cards(sketcher, cards))
                for side, cards in zip("AB", only, strict=True)
                if cards
            ]
            shared = [[card for card in row if card not in only[0] + only[1]] for row in (a, b)]
            if zone.ordered and not zone.secret and shared[0] != shared[1]:
                said.append(Text("The others stand in another order."))
        elif a != b and zone.ordered:
            said = [Text("The same cards, in another order.")]
        else:
            continue
        words.append(Text("{where}: {problem}", where=zone.title, problem=sentences(said)))
        moved = [card for pair in zip(a, b, strict=False) if zone.ordered and pair[0] != pair[1] for card in pair]
        marks |= {*only[0], *only[1], *moved, f"zone {name}"}
    for key, setting in sketcher.settings(first).items():
        if (a_value := first.settings[key]) != (b_value := second.settings.get(key, a_value)):
            shown = setting.choices[a_value], sketcher.settings(second)[key].choices[b_value]
            words.append(
                Text("{what}: {first} in A, {second} in B.", what=setting.title, first=shown[0], second=shown[1])
            )
    if first.base.rules != second.base.rules:
        words.append(Text("The rules differ."))
    return Differences(words or [Text("Nothing that can be seen differs.")], frozenset(marks))


def old_line(node: Node) -> list[Node]:
    """The moves that followed before `node` branched off. If `node` is a move, it stands for the first of them."""
    while node.kind != "move" and node.parent and node.parent.kind != "move" and len(node.parent.children) == 1:
        node = node.parent
    siblings = [child for child in node.parent.children if child is not node] if node.parent else []
    old = next((child for child in siblings if child.kind in ("move", "card")), None)
    moves = [step for step in (old, *old.onward()) if step.move] if old else []
    if not old and node.move and node.parent and node.parent.kind == "shuffle":
        moves = old_line(node.parent)
    return moves[1:] if node.move else moves


class Replay(NamedTuple):
    #: Each old node that could be played again, with its new twin.
    pairs: list[tuple[Node, Node]]
    #: The first pair whose face-up cards or scores differ.
    parting: tuple[Node, Node] | None
    #: The old node whose move could not be played, and why not.
    stop: tuple[Node, Text] | None


def _face_up(state: State) -> object:
    sketcher = game_of(state).sketcher
    sketch = sketcher.sketch(state)
    return [sketch.cards[name] for name, zone in sketcher.zones(sketch).items() if not zone.secret], state.scores()


def _face_down(state: State) -> object:
    sketcher = game_of(state).sketcher
    sketch = sketcher.sketch(state)
    return [sketch.cards[name] for name, zone in sketcher.zones(sketch).items() if zone.secret]


def draws_as_before(state: State, old: Node) -> bool:
    """Whether the old node's move, made in `state`, would turn up no card that it did not turn up then."""
    assert old.parent and old.move
    if _face_down(state) != _face_down(old.parent.state):
        return False
    try:
        return _face_down(state.play(old.move, old.seat)) == _face_down(old.state)
    except GameError:
        return True


def _check_known(node: Node, move: str, seat: str | None) -> None:
    """Whether a stand-in allows a move means nothing, and the reason why not would name it."""
    try:
        events = node.state.explain(move, seat).events
    except GameError:
        if any(node.unknown.get(f"hand:{seat}", ())):
            raise GameError(NOT_KNOWN) from None
        raise
    if first_exposed(node.unknown, events):
        raise GameError(NOT_KNOWN)


def _enter_again(tree: Tree, old: Node) -> Node:
    """A move that named its cards names them again."""
    assert old.move
    move = game_of(old.state).recording.spell(old.before, old.move)
    marks = tree.current.unknown
    told = [one for one in old.told if marks.get(one.zone, ())[one.place : one.place + 1] == (True,)]
    return tree.enter(move, old.seat, told, turned_up(old.before, old.move, old.seat), complete=True)


def replay(tree: Tree, again: Callable[[Node], str]) -> Replay:
    """Play the old line from the current node, as far as it stays legal. `again` gives the move for an old node."""
    pairs, stop = [], None
    for old in old_line(tree.current):
        try:
            move = again(old)
            if old.before_unknown and tree.current.unknown:
                pairs.append((old, _enter_again(tree, old)))
                continue
            if tree.current.unknown:
                _check_known(tree.current, move, old.seat)
            pairs.append((old, tree.play(move, old.seat)))
        except GameError as error:
            stop = old, error.text
            break
    return Replay(
        pairs, next((pair for pair in pairs if _face_up(pair[0].state) != _face_up(pair[1].state)), None), stop
    )
