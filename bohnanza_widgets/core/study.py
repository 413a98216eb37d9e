"""Studies: a whole tree as a JSON file."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

from ..text.errors import InvalidInput
from ..text.language import Text
from ..text.spelling import fold, listed, mapped, pick, quoted, string, whole
from . import inventions
from .files import check_format, decode, read_bytes, read_path, write_atomically
from .game import Game
from .games import game_named, game_of
from .inventions import Invention
from .old_moves import as_stored
from .problems import Problems
from .records import start
from .records.reading import read_game
from .state import State
from .trees.entering import Told, turned_up
from .trees.snapshots import check_json_nesting, read_snapshot, snapshot
from .trees.tree import CHANGES, Node, Tree, read_state

KIND, FORMAT = "bohnanza-widgets study", 3
LARGEST_FILE, MOST_NODES = 20_000_000, 100_000
_OPENING = json.dumps({"kind": KIND})
_KEYS = ("id", "parent", "seat", "move", "change", "position", "seats", "unknown", "comment")
_KEYS_SINCE_3 = ("told", "turned", "chapter", "arrows")
_JSON = re.compile(r'\s*+(?:\{\s*+(?:"[^"]*+"\s*+:|"[^"]*+"?$|$)|\[(?![a-z]))')


def dumps(tree: Tree) -> bytes:
    """One node a line, parents first. A move is stored as its spelling, and anything else as a whole position."""
    ids = {node: number for number, node in enumerate(tree.root.subtree())}
    head = {"kind": KIND, "format": FORMAT, "game": tree.root.state.game, "current": ids[tree.current]}
    head |= _filled({"title": tree.title, "names": dict(tree.names)})
    lines = ",\n".join(json.dumps(_entry(node, ids), ensure_ascii=False) for node in ids)
    return f'{json.dumps(head)[:-1]}, "nodes": [\n{lines}\n]}}\n'.encode(errors="replace")


def _filled(parts: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in parts.items() if value}


def _entry(node: Node, ids: dict[Node, int]) -> dict[str, Any]:
    entry: dict[str, Any] = {"id": ids[node]}
    if node.parent:
        entry["parent"] = ids[node.parent]
    if node.move:
        entry |= {"seat": node.seat, "move": str(node.move)}
        if node.before_unknown:
            entry["move"] = game_of(node.state).recording.spell(node.before, node.move)
            named = {"told": [(zone, place + 1, card) for zone, place, card in node.told]}
            entry |= _filled(named | {"turned": turned_up(node.before, node.move, node.seat)})
    else:
        entry |= ({"change": node.kind} if node.parent else {}) | snapshot(node.state, node.unknown)
    entry |= _filled({"chapter": node.chapter, "arrows": node.arrows})
    return entry | ({"comment": str(node.comment)} if node.comment else {})


def loads(data: bytes, name: str, limit: int = LARGEST_FILE) -> Tree:
    tree = read(data, name, limit, Problems())
    assert tree is not None
    return tree


def is_record(text: str) -> bool:
    """Whether a file holds a game as text, and not JSON or something else."""
    if _JSON.match(text) or text.lstrip().startswith("[["):
        return False
    try:
        return start.is_record(*start.read_text(text[:20_000]))
    except InvalidInput:
        return bool(re.match(r"(?i)\s*(game|players)\s*:", text))


def read(data: bytes, name: str, limit: int, problems: Problems) -> Tree | None:
    text = decode(data, name, limit)
    if is_record(text):
        try:
            return read_game(text)
        except InvalidInput as error:
            error.text = Text("{where}: {problem}", where=name, problem=error.text)
            error.args = (error.text.say(),)
            raise
    check_json_nesting(text, name)
    try:
        study = json.loads(text)
    except ValueError as error:
        if KIND not in text[:2000] and not _OPENING.startswith(text.strip()):
            raise _foreign(name) from None
        if not text.rstrip().endswith("]}") and text.count("{") > text.count("}"):
            raise InvalidInput(Text("{file} is truncated: it stops before its end.", file=name)) from None
        raise InvalidInput(Text("{file} is not valid JSON: {cause}.", file=name, cause=error)) from None
    if not isinstance(study, dict) or study.get("kind") != KIND:
        raise _foreign(name)
    check_format(study, name, FORMAT)
    with problems.at(name).noting():
        game, entries = game_named(study.get("game")), listed("nodes", study.get("nodes"), MOST_NODES)
        tree = _tree(game, entries, study.get("current", 0), study["format"], problems.at(name))
        if tree is not None:
            tree.title, tree.names = study.get("title", ""), study.get("names", {})
        return tree
    return None


def _foreign(name: str) -> InvalidInput:
    return InvalidInput(Text("{file} is not a study saved by bohnanza-widgets.", file=name))


def _tree(game: Game, entries: Any, current: object, version: int, problems: Problems) -> Tree | None:
    """Whatever follows from a faulty node is passed over, since it cannot be judged."""
    if not entries:
        raise InvalidInput(Text("{key} is missing.", key='"nodes"'))
    tree: Tree | None = None
    nodes: dict[int, Node] = {}
    lost: set[int] = set()
    # A move that is listed twice is one node, with both comments.
    comments: dict[Node, list[str]] = defaultdict(list)
    for number, given in enumerate(entries):
        links = given if isinstance(given, dict) else {}
        if not _among(links.get("parent"), lost):
            with problems.at(Text("node {number}", number=number)).noting():
                tree = _add(tree, game, given, version, nodes, comments)
        if (id := links["id"] if type(links.get("id")) is int else number) not in nodes:
            lost.add(id)
        if tree is None:
            return None
    for node, said in comments.items():
        node.keep_comment("\n".join(said))
    if tree is not None and not _among(current, lost):
        tree.goto(_earlier("current", current, nodes))
    return tree


def _among(id: object, ids: set[int]) -> bool:
    return type(id) is int and id in ids


def _add(
    tree: Tree | None, game: Game, given: object, version: int, nodes: dict[int, Node], comments: dict[Node, list[str]]
) -> Tree:
    entry = {
        pick(Text("a part of a node"), key, _KEYS + _KEYS_SINCE_3): value
        for key, value in mapped("node", given).items()
    }
    if tree is None:
        state, unknown = read_snapshot(game, entry)
        tree = Tree(state)
        tree.root.unknown = unknown
    else:
        tree.goto(_earlier("parent", entry.get("parent"), nodes))
        _extend(tree, game, entry, version)
    id = whole("id", entry.get("id"), 0, 10**9)
    if nodes.setdefault(id, tree.current) is not tree.current:
        raise InvalidInput(Text("The id {id} is used twice.", id=id))
    comment = string(entry.get("comment", ""))
    if "chapter" in entry:
        tree.current.chapter = entry["chapter"]
    if "arrows" in entry:
        tree.current.arrows = entry["arrows"]
    if comment:
        comments[tree.current].append(comment)
    return tree


def _earlier(key: str, id: object, nodes: dict[int, Node]) -> Node:
    if type(id) is not int or id not in nodes:
        raise InvalidInput(Text("{key} must be the id of an earlier node, not {value}.", key=key, value=quoted(id)))
    return nodes[id]


def _extend(tree: Tree, game: Game, entry: dict[str, Any], version: int) -> None:
    if "change" in entry:
        tree.change(pick(Text("a kind of change"), entry["change"], CHANGES), *read_snapshot(game, entry))
    elif "move" in entry:
        state = tree.current.state
        turned = [game.recording.card(fold(card), "deck", state) for card in listed("turned", entry.get("turned"))]
        told = [read_told(game, tree.current, one) for one in listed("told", entry.get("told"))]
        node = tree.enter(entry["move"], entry.get("seat"), told, turned)
        if version == 1:
            _follow_old_study(tree, node)
    else:
        raise InvalidInput(Text("{key} is missing.", key='"move"'))


def read_told(game: Game, node: Node, given: object) -> Told:
    zone, place, card, *_ = (*listed("told", given, 3), None, None, None)
    zone = pick(Text("a face-down part of this position"), zone, node.unknown)
    return Told(zone, whole(zone, place, 1, 400) - 1, str(game.recording.card(fold(card), zone, node.state)))


def _follow_old_study(tree: Tree, node: Node) -> None:
    """Where the first release played a move wrongly, its position follows the move's, and the line goes on from it."""
    assert node.parent and node.move
    if saved := as_stored(node.parent.state, node.move, node.seat):
        if node.children:
            tree.goto(node.children[0])
        else:
            tree.change("ruling", saved, node.unknown)


def save(state_or_tree: State | Tree, path: str | PathLike[str]) -> None:
    """Write a state, or a whole tree with its comments and changes, as JSON."""
    tree = state_or_tree if isinstance(state_or_tree, Tree) else Tree(read_state(state_or_tree))
    content = dumps(tree)
    if len(tree) > MOST_NODES or len(content) > LARGEST_FILE:
        raise InvalidInput(
            Text(
                "This study could not be opened again: the limits are {nodes} positions and {size} MB.",
                nodes=MOST_NODES,
                size=LARGEST_FILE // 10**6,
            )
        )
    write_atomically(read_path(path), content)


def load(path: str | PathLike[str], animals: Sequence[Invention] = ()) -> Tree:
    """Read a study, or a game as text. A saved state comes back as a tree of one node.

    `animals` are the invented ones that it names.
    """
    file = read_path(path)
    with inventions.given(inventions.read_inventions(animals)):
        return loads(read_bytes(file, LARGEST_FILE), file.name)
