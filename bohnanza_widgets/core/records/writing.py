"""A tree as text that a person can read, and from which `read_game` makes the same tree."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from ...text.errors import GameError, InvalidInput
from ...text.language import Text
from ...text.spelling import UNKNOWN
from .. import inventions
from ..games import game_of
from ..trees import entering
from ..trees.snapshots import snapshot
from ..trees.tree import Node, Tree, read_comment
from ..trees.turn_ends import ends_turn
from ..unknown import masked
from . import syntax
from .start import read_text, start
from .syntax import PUNCTUATION, escape

_BRACKETS = "[]［］【】"


def write(tree: Tree) -> str:
    try:
        moves = _RecordWriter(tree).moves()
        pieces = read_text(f"game:\n{moves}")[1]
    except InvalidInput as error:
        raise InvalidInput(
            Text("This tree is too large for a record. Save it as a study. {why}", why=error.text)
        ) from None
    root, game = tree.root, game_of(tree.root.state)
    seats = [_player(seat, tree.names.get(seat, "")) for seat in root.state.seats]
    head = [f"game: {game.title.say()}"] + [f"title: {escape(tree.title, _quotes(tree.title))}"] * bool(tree.title)
    head += [f"players: {', '.join(seats)}"] * bool(seats)
    for lines in _openings(root):
        with suppress(GameError), inventions.given(root.state.rules.inventions):
            again = start(read_text("\n".join(head + lines))[0], pieces).root
            if (again.state, again.unknown, again.state.dealt) == (root.state, root.unknown, root.state.dealt):
                break
    return "\n".join([*head, *lines, "", moves]).rstrip("\n") + "\n"


def _quotes(text: str) -> str:
    """A text in quotation marks would lose them."""
    return text[0] if syntax.unquoted(text) != text else ""


def _word(name: str) -> str:
    """A name, safe from being taken for a number, a margin, punctuation or the "and" of a list."""
    spelt = escape(name, PUNCTUATION + "&.．。!?！？•・･/／＃*`")
    spelt = re.sub(
        r"(?i)\s(?=(?:and|vs|v|to|is|plays|played|[-–—])\s)|(?<=^[A-G])\s", lambda found: "\\" + found[0], spelt
    )
    return re.sub(r"^(?:\d|-|is\b)", lambda found: f"\\u{ord(found[0][0]):04x}{found[0][1:]}", spelt)


def _player(seat: str, name: str) -> str:
    if not name:
        return _word(seat)
    return (
        f"{seat} {_word(name)}"
        if re.fullmatch("[A-G]|red|blue|green|yellow", seat)
        else f"{_word(seat)} = {_word(name)}"
    )


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False)


def _whole(node: Node) -> str:
    return _json(snapshot(node.state, node.unknown) | ({"dealt": True} if node.state.dealt else {}))


def _rules(node: Node) -> str:
    spec = node.state.rules.spec()
    return spec if isinstance(spec, str) else _json(spec)


def _row(zone: str, cards: list[str]) -> str:
    kind, _, seat = zone.partition(":")
    while cards and cards[-1] == UNKNOWN:
        cards = cards[:-1]
    return f"{kind} {_word(seat)}".rstrip() + ": " + ", ".join(card.removeprefix(f"{seat} ") for card in cards)


def _openings(root: Node) -> Iterator[list[str]]:
    """Ways to write the first position, the plainest first. The last is always right."""
    rules = [f"rules: {_rules(root)}"] * (root.state.rules != type(root.state.rules)())
    rows = [
        _row(zone, cards) for zone, cards in masked(root.state, root.unknown).cards.items() if set(cards) - {UNKNOWN}
    ]
    yield rules + rows + ["dealt: yes"] * (root.state.dealt and not root.unknown)
    yield [f"position: {_whole(root)}"]


def _note(key: str, value: str) -> str:
    return f"[{key}: {value}]"


class _RecordWriter:
    def __init__(self, tree: Tree) -> None:
        self._tree, self._game = tree, game_of(tree.root.state)
        self._end = (tree.root.onward() or [tree.root])[-1]

    def moves(self) -> str:
        """The main line has a row for each move, and the other lines stand in brackets after it."""
        parts = [" ".join(self._remarks(self._tree.root))]
        # A text; or a node, the number of its turn, whether it is in brackets, and whether it is first.
        stack: list[str | tuple[Node, int, bool, bool]] = [
            (child, 1, False, True) for child in self._tree.root.children[:1]
        ]
        while stack:
            if isinstance(entry := stack.pop(), str):
                parts.append(entry)
                continue
            node, number, inside, first = entry
            assert node.parent
            following = number + ends_turn(node)
            parts.append(
                ("; " if inside else "\n") * first + " ".join([*self._step(node, number), *self._remarks(node)])
            )
            stack += [(child, following, inside, True) for child in node.children[:1]]
            for other in reversed(node.parent.children[1:] if first else ()):
                stack += [")", (other, number, True, False), " ("]
        return "".join(parts).lstrip("\n")

    def _step(self, node: Node, number: int) -> Iterator[str]:
        assert node.parent
        if not (node.move and node.seat):
            yield _note(node.kind, self._change(node, node.parent))
            return
        for zone in dict.fromkeys(one.zone for one in node.told):
            row = masked(node.parent.state, node.parent.unknown).cards[zone]
            for one in node.told:
                if one.zone == zone:
                    row[one.place] = one.card
            yield f"[{_row(zone, row)}]"
        move, to, seat = self._game.recording.spell(node.before, node.move).partition(" to ")
        move = escape(move, PUNCTUATION.replace(",", "") + ",.!?" * (not self._game.recording.commas))
        yield f"{number}. {self._called(node.seat)}: {move}{to}{seat and self._called(seat)}"
        if self._game.recording.turns_up and (turned := entering.turned_up(node.before, node.move, node.seat)):
            yield f"[turns up {', '.join(turned)}]"

    def _called(self, seat: str) -> str:
        return _word(self._tree.names.get(seat, seat))

    def _change(self, node: Node, parent: Node) -> str:
        text = _whole(node)
        with suppress(GameError):
            if node.kind == "rule" and (parent.state.with_rules(node.state.rules), parent.unknown) == (
                node.state,
                node.unknown,
            ):
                text = _rules(node)
        plain = not set("".join(node.state.seats)) & set(_BRACKETS)
        return escape(text, "" if plain else _BRACKETS)

    def _remarks(self, node: Node) -> Iterator[str]:
        if node.chapter:
            yield _note("chapter", escape(node.chapter, _BRACKETS))
        for tail, head in node.arrows:
            yield _note("arrow", f"{escape(tail, PUNCTUATION)} > {escape(head, PUNCTUATION)}")
        if node is self._tree.current and node is not self._end:
            yield "[current]"
        if node.comment:
            yield "{" + escape(read_comment(node.comment), "{}｛｝", lines=True) + "}"
