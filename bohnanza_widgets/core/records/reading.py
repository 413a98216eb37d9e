"""A game as text, read into a tree."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from contextvars import copy_context
from itertools import pairwise

from ...text.errors import GameError, InvalidInput
from ...text.language import Text, Verbatim, all_of, nicknamed, sentences
from ...text.spelling import LONGEST_SPELLING, UNKNOWN, fold, quoted, string
from .. import inventions
from ..files import decode
from ..games import game_of
from ..inventions import Invention
from ..state import State
from ..trees import entering
from ..trees.entering import Told
from ..trees.tree import CHANGES, Node, Tree
from ..unknown import masked
from . import syntax
from .start import (
    BrokenRecord,
    read_cards,
    read_position,
    read_rules,
    read_text,
    read_zone,
    reading,
    seat_called,
    start,
)
from .syntax import LONGEST_RECORD, Piece, keyed, split, unescape, unquoted

_TURNS_UP = re.compile(r"(?i)(?:turns?\s+up|turned\s+up|reveals?|revealed)\s*[:：]?")
_NOTES = ("arrow", "chapter", "current", "hand", "deck", "aside", *CHANGES)
#: The pieces that are only words.
_SAID = ("comment", "memo", "remark")


def read_game(text: str, animals: Sequence[Invention] = ()) -> Tree:
    """The tree of a game that was written down. An error names its line, and its `.tree` has the moves before it.

        tree = bw.read_game("players: red Ann, blue Ben\\n zebra; parrot 1 {the zebra is gone}")

    `animals` are the invented ones that the record names.
    """
    text = decode(text, "text", LONGEST_RECORD) if isinstance(text, bytes) else string(text)
    with inventions.given(inventions.read_inventions(animals)):
        try:
            return _read(text)
        except BrokenRecord as error:
            if error.tree and error.tree.current.unknown:
                with suppress(GameError):
                    return _read(copy_context().run(_old_record_spelt_out, text))
            raise


def _read(text: str) -> Tree:
    headers, pieces = read_text(text)
    tree = start(headers, pieces)
    # A move's name calls the players as the screen does.
    with nicknamed({seat: Verbatim(name) for seat, name in tree.names.items()}):
        return _RecordReader(tree).read(pieces)


def _old_record_spelt_out(text: str) -> str:
    """An earlier release took a trade to leave the rest of a hand known, so its records need not name those cards."""
    entering.OLD_COPIES.set(True)
    return _read(text).as_text()


def _note_kind(note: str) -> str:
    """A note that begins with no known word lists the cards that are turned up."""
    word = re.split(r"[\s:：]", note.strip()[:20], maxsplit=1)[0]
    return fold(word) if fold(word) in _NOTES else "turned"


def _say(node: Node, *said: str) -> None:
    node.comment = "\n".join(filter(None, (node.comment, *said)))


class _RecordReader:
    def __init__(self, tree: Tree) -> None:
        self._tree, self._game = tree, game_of(tree.root.state)
        #: For each open bracket, the node to go on from once it closes, and the cards that were named there.
        self._outer: list[tuple[Node, list[Told]]] = []
        self._told: list[Told] = []
        self._current: Node | None = None
        #: The fewest brackets that each node has stood in.
        self._depths: dict[Node, int] = {}
        #: What was said between an opening bracket and its first move. `None` elsewhere.
        self._early: list[str] | None = None

    def read(self, pieces: Sequence[Piece]) -> Tree:
        pieces = [self._as_meant(piece) for piece in pieces]
        turned: dict[int, str] = {}
        last_move = None
        for place, piece in enumerate(pieces):
            if piece.kind == "note" and _note_kind(piece.text) == "turned" and last_move is not None:
                turned[last_move], turned[place], last_move = piece.text, "", None
            elif piece.kind not in _SAID:
                last_move = place if piece.kind == "move" else None
        following = dict(pairwise(place for place, piece in enumerate(pieces) if piece.kind not in _SAID))
        needless, read_to = None, 0
        for place, piece in enumerate(pieces):
            with reading(piece.line, self._tree):
                if place < read_to:
                    pass
                elif piece.kind == "move" and place != needless:
                    after = following.get(place, place)
                    if place not in turned and turned.get(after) and self._forestalls(piece, pieces[after]):
                        turned[place], needless = turned[after], after
                    text, read_to = self._with_brackets(pieces, place)
                    self._moves(text, turned.get(place, ""))
                elif place not in turned:
                    getattr(self, f"_{piece.kind}")(piece.text)
                if place == len(pieces) - 1:
                    self._keep_told()
        self._tree.goto(self._current or self._tree.current)
        return self._tree

    def _as_meant(self, piece: Piece) -> Piece:
        """A player may be called Winner."""
        players = map(fold, (*self._tree.names.values(), *self._tree.root.state.seats))
        if piece.kind in ("remark", "memo") and fold(keyed(piece.text)[0][:LONGEST_SPELLING]) in players:
            return piece._replace(kind="move")
        return piece

    def _with_brackets(self, pieces: Sequence[Piece], start: int) -> tuple[str, int]:
        """A move, and the place of the piece after it. A move's name may hold brackets: "カンガルー（1つとぶ）"."""
        first = pieces[start]
        text, depth = first.text, 0
        for end, piece in enumerate(pieces[start + 1 : start + 8], start + 2):
            depth += (piece.kind == "open") - (piece.kind == "close")
            bracketed = pieces[start + 1].kind == "open" and piece.kind in ("open", "move", "close")
            if not bracketed or depth < 0 or piece.line != first.line:
                break
            text += piece.text if piece.kind == "move" else " "
            with suppress(GameError):
                if not depth and self._game.recording.named(self._tree.current.state, *self._mover(text)):
                    return text, end
            if piece.kind == "close" and end == start + 4 and self._is_move(text):
                raise InvalidInput(
                    Text(
                        'The brackets could hold a choice or another line. Write "{choice}", or name a player in them.',
                        choice=" ".join(text.split()),
                    )
                )
        return first.text, start + 1

    def _is_move(self, text: str) -> bool:
        with suppress(GameError):
            seat, move = self._spelt(text)
            return bool(self._before(move, seat).read_move(move, seat))
        return False

    def _before(self, move: str, seat: str | None) -> State:
        """The current position, with stand-ins that let the move be made."""
        node = self._tree.current
        return entering.enter(node.state, node.unknown, move, seat, self._told).state if node.unknown else node.state

    def _fault(self, bracket: str) -> None:
        raise syntax.unmatched(bracket)

    def _open(self, _: str) -> None:
        node = self._tree.current
        if not node.parent or self._early is not None:
            raise InvalidInput(Text("Round brackets hold another line, and come after the move that it replaces."))
        self._outer.append((node, self._told))
        self._tree.goto(node.parent)
        self._early, self._told = [], []

    def _close(self, _: str) -> None:
        self._keep_told()
        node, told = self._outer.pop()
        self._tree.goto(node)
        self._arrive()
        self._told = told

    def _keep_told(self) -> None:
        """Named cards belong to the next move. Where none follows, they make a position of their own."""
        if self._told:
            known = self._tree.current.knowing(self._told)
            self._tree.change("position", known.state, known.unknown)
            self._arrive()

    def _arrive(self) -> None:
        """A side line may come to a position first. The line that stands in fewer brackets still goes before it."""
        node, depth = self._tree.current, len(self._outer)
        if node.parent and depth < self._depths.get(node, depth + 1):
            self._depths[node] = depth
            node.parent.children.sort(key=self._depths.__getitem__)
        _say(node, *self._early or ())
        self._early, self._told = None, []

    def _comment(self, text: str) -> None:
        if self._early is None:
            _say(self._tree.current, unescape(text))
        else:
            self._early.append(unescape(text))

    def _memo(self, line: str) -> None:
        self._comment(line if self._tree.current is self._tree.root else keyed(line)[1])

    def _remark(self, line: str) -> None:
        _say(self._tree.root, line)

    def _moves(self, text: str, turned: str) -> None:
        moves = [text] if self._game.recording.commas else split(text, ",，、")
        for place, move in enumerate(moves, 1):
            try:
                self._move(move, turned if place == len(moves) else "")
            except InvalidInput as error:
                if self._early is None or self._game.recording.recognises(self._spelt(move)[1]):
                    raise
                why = Text("Round brackets hold another move. A comment goes in curly braces.")
                raise InvalidInput(sentences([error.text, why])) from None

    def _mover(self, text: str) -> tuple[str | None, str]:
        """A name may stand before a move without a colon."""
        label, move = keyed(text)
        if label:
            try:
                return seat_called(self._tree, label), move
            except InvalidInput:
                recording, state = self._game.recording, self._tree.current.state
                if recording.recognises(label) or recording.named(state, None, text[:LONGEST_SPELLING]):
                    return None, text
                if found := syntax.header(text):
                    raise InvalidInput(
                        Text("{value} belongs above the first move.", value=quoted(f"{found.key}:"))
                    ) from None
                raise
        for gap in list(re.finditer(r"\s+(?:[-–—]\s+)?", move))[:3]:
            with suppress(InvalidInput):
                return seat_called(self._tree, move[: gap.start()]), move[gap.end() :]
        return None, move

    def _forestalls(self, piece: Piece, following: Piece) -> bool:
        """Whether a move itself turns up the cards that its player goes on to turn up, as a second planting does."""
        # Any fault is reported when its own move is read.
        with suppress(GameError):
            label, then = self._spelt(following.text)
            if fold(then) == self._game.recording.turning:
                seat, move = self._spelt(piece.text)
                state = self._before(move, seat)
                return bool(entering.turned_up(state, move, seat)) and label in (None, state.play(move, seat).to_move)
        return False

    def _leads_to_turning(self, move: str, seat: str | None) -> bool:
        """Whether a move turns up no cards, and its player can then go on and turn some up."""
        with suppress(GameError):
            state, turning = self._before(move, seat), self._game.recording.turning or ""
            if not entering.turned_up(state, move, seat):
                return bool(entering.turned_up(state.play(move, seat), turning, seat))
        return False

    def _spelt(self, text: str) -> tuple[str | None, str]:
        seat, move = self._mover(text)
        move = re.sub(r"(?i)^play(?:s|ed)?\s+(?:the\s+)?", "", unquoted(re.sub(r"(?<=[^\\])[.。!?！？]+$", "", move)))
        for owner, name in self._tree.names.items():
            move = re.sub(rf"(?i)\b{re.escape(name)}['’]s\b", owner, move) if self._game.recording.holding else move
        if named := self._game.recording.named(self._tree.current.state, seat, move):
            return seat, named
        if addressed := re.fullmatch(r"(?i)(.+? to )(.+)", move):
            return seat, addressed[1] + seat_called(self._tree, addressed[2])
        return seat, unescape(move)

    def _move(self, text: str, note: str) -> None:
        seat, move = self._spelt(text)
        turned = read_cards(self._tree.current.state, "deck", _TURNS_UP.sub("", note))
        if turned and (turning := self._game.recording.turning) and self._leads_to_turning(move, seat):
            self._tree.enter(move, seat, self._told, complete=True)
            self._arrive()
            move = turning
        self._tree.enter(move, seat, self._told, turned, complete=True)
        self._arrive()

    def _note(self, text: str) -> None:
        tree, kind, (key, value) = self._tree, _note_kind(text), keyed(text)
        node = tree.current
        if kind == "current":
            self._current = node
        elif kind == "chapter" and key:
            node.chapter = unescape(value)
        elif kind == "arrow" and key:
            ends = split(re.sub(r"-{1,2}>", ">", value), ">→")
            node.arrows = [*node.arrows, [unescape(unquoted(end)) for end in ends]]
        elif kind in CHANGES and key:
            self._change(kind, unescape(value))
        elif kind != "turned" and key:
            self._tell(read_zone(tree, key), value)
        else:
            raise InvalidInput(
                Text("{value} means nothing here. A comment goes in curly braces.", value=quoted(f"[{text}]"))
            )

    def _change(self, kind: str, value: str) -> None:
        self._keep_told()
        node = self._tree.current
        if kind == "rule" and not value.startswith('{"position"'):
            self._tree.change(kind, node.state.with_rules(read_rules(value)), node.unknown)
        else:
            self._tree.change(kind, *read_position(self._game, value))
        self._arrive()

    def _tell(self, zone: str, value: str) -> None:
        """Cards go to the places that they are listed in. Where a hand has no order, any unknown place will do."""
        node = self._tree.current
        row, cards = masked(*entering.knowing(node.state, node.unknown, self._told)[:2]).cards[zone], []
        listed = read_cards(node.state, zone, value)
        if len(listed) <= len(row) and all(
            UNKNOWN in pair or pair[0] == pair[1] for pair in zip(row, listed, strict=False)
        ):
            cards = [(place, card) for place, card in enumerate(listed) if row[place] == UNKNOWN != card]
        if (self._game.recording.holding and any(card in row for _, card in cards)) or not cards:
            new = list((Counter(card for card in listed if card != UNKNOWN) - Counter(row)).elements())
            free = [place for place, card in enumerate(row) if card == UNKNOWN]
            later = iter(row)
            in_order = all(card in later for card in listed if card != UNKNOWN)
            if len(new) > len(free) or not (self._game.recording.holding or in_order):
                names = [Verbatim(card) if card == UNKNOWN else self._game.sketcher.name(card) for card in row]
                left = all_of(names) if row else Text("nothing")
                raise InvalidInput(Text("These cards do not fit. The moves so far leave: {cards}.", cards=left))
            cards = list(zip(free, new, strict=False))
        self._told += [Told(zone, place, str(card)) for place, card in cards]
        entering.knowing(node.state, node.unknown, self._told)
