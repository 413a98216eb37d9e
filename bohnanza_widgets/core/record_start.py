"""The headers of a record, read into the tree that its moves start from."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from ..text.errors import GameError, InvalidInput
from ..text.language import LANGUAGES, Nicknamed, Text
from ..text.spelling import UNKNOWN, fold, is_unknown, listed, mapped, pick, plain, quoted, unknown, whole
from .game import Game
from .games import GAMES, game_named, game_of
from .record_syntax import HeaderLine, Piece, at_line, keyed, split, unescape, unquoted
from .snapshots import check_json_nesting, read_snapshot
from .state import State
from .tree import Tree
from .unknown import Marks, build, masked, unseen_by

_COMMAS = ",，、;；\t"


class BrokenRecord(InvalidInput):
    """`tree` has all that came before the faulty `line`. It is `None` if the fault is in the headers."""

    line = 0
    tree: Tree | None = None


@contextmanager
def reading(line: int, tree: Tree | None = None, names: Mapping[str, str] | None = None) -> Iterator[None]:
    """An error calls the players by the names in `tree`, or by `names` while there is none yet."""
    try:
        yield
    except GameError as error:
        broken = BrokenRecord(at_line(line, Nicknamed(error.text, names or {} if tree is None else tree.names)))
        broken.line, broken.tree = line, tree
        raise broken from None


def read_json(text: str) -> Any:
    check_json_nesting(text, quoted(text))
    for attempt in text, re.sub("[“”„]", '"', text):
        with suppress(ValueError):
            return json.loads(attempt)
    raise InvalidInput(Text("{value} is not valid JSON.", value=quoted(text)))


def read_rules(text: str) -> Any:
    return read_json(text) if text.startswith("{") else unquoted(text)


def read_position(game: Game, text: str) -> tuple[State, Marks]:
    """A snapshot, or only the arguments of the game's `position`, in which "?" is an unknown card."""
    given = mapped("position", read_json(text))
    if "position" not in given:
        state = game.read_position(given)
        if f'"{UNKNOWN}"' not in text:
            return state, {}
        raise InvalidInput(Text('Write unknown cards in lines such as "hand red: lion, ?".'))
    state, marks = read_snapshot(game, given)
    return game.layout.as_dealt(state) if given.get("dealt") else state, marks


def seat_called(tree: Tree, label: str) -> str:
    state, typed = tree.current.state, unescape(unquoted(label))
    with suppress(InvalidInput):
        return state.seat_named(typed)
    seats = {name: seat for seat, name in tree.names.items()}
    # The first word of a name will do, if it is nobody else's.
    meant = [seat for seat in state.seats if fold(tree.names.get(seat, seat)).startswith(f"{fold(typed)} ")]
    if len(meant) == 1 and plain(typed) not in map(plain, seats):
        return meant[0]
    what = Text("a player in this game")
    with suppress(InvalidInput):
        return seats[pick(what, typed, seats)]
    raise unknown(what, typed, [tree.names.get(seat, seat) for seat in state.seats])


def read_zone(tree: Tree, key: str) -> str:
    """As in "queue" or "hand Ann"."""
    kind, *owner = key.split(None, 1)
    layout = game_of(tree.current.state).layout
    zones = layout.zones(layout.sketch(tree.current.state))
    if (zone := fold(kind) + "".join(f":{seat_called(tree, seat)}" for seat in owner)) not in zones:
        parts = (name.partition(":") for name in zones)
        spellings = [f"{part} {tree.names.get(seat, seat)}".strip() for part, _, seat in parts]
        raise unknown(Text("a part of a position"), key, spellings)
    return zone


def read_cards(state: State, zone: str, text: str) -> list[str]:
    """Cards between commas. A number before one repeats it."""
    cards: list[str] = []
    for part in listed(zone, split(re.sub(r"(?i)\sand\s", ",", unquoted(text)), _COMMAS), 400):
        count, name = found.groups() if (found := re.fullmatch(r"(\d{1,2})\s*(\D.*)", part)) else (1, part)
        typed = unquoted(name)
        cards += [UNKNOWN if is_unknown(typed) else game_of(state).recording.card(typed, zone, state)] * int(count)
    return cards


def _game(headers: Sequence[HeaderLine], moves: Sequence[Piece]) -> Game:
    games = {name: game_named(name) for name in GAMES}
    for header in (header for header in headers if header.kind == "game"):
        with reading(header.line):
            typed = unquoted(header.value).rstrip(".。,;")
            for name, game in games.items():
                if plain(typed) in map(plain, (name, *game.recording.names, *map(game.title.say, LANGUAGES))):
                    return game
            raise unknown(Text("one of the games"), typed, [game.title.say() for game in games.values()])
    for move in moves[:1]:
        spelling = _spelling(move)
        for game in games.values():
            if game.recording.recognises(spelling) or game.recording.recognises(spelling.partition(" ")[2]):
                return game
    with reading(moves[0].line if moves else 1):
        raise InvalidInput(Text('Say which game it is, in a first line such as "game: Beasty Bar".'))


def _spelling(move: Piece) -> str:
    return unquoted(keyed(move.text)[1])


def main_moves(pieces: Sequence[Piece]) -> list[Piece]:
    moves, depth = [], 0
    for piece in pieces:
        depth += (piece.kind == "open") - (piece.kind == "close")
        if piece.kind == "move" and not depth:
            moves.append(piece)
    return moves


def is_record(headers: Sequence[HeaderLine], pieces: Sequence[Piece]) -> bool:
    with suppress(InvalidInput):
        return any(header.kind in ("game", "players") for header in headers) or bool(_game([], main_moves(pieces)))
    return False


def _seated(game: Game, header: HeaderLine | None, moves: Sequence[Piece]) -> list[tuple[str, str]]:
    if not header:
        players = game.recording.guess_players([(unquoted(keyed(move.text)[0]), _spelling(move)) for move in moves])
        if not players:
            raise InvalidInput(Text('Say who plays, in turn order, in a line such as "players: Ann, Ben, Cy".'))
    elif re.fullmatch(r"\d", header.value):
        players = [""] * int(header.value)
    else:
        value = re.sub(r"(?i)(?<!\\)\s(?:and|&|vs\.?|v)\s", ",", unquoted(header.value[:4000]))
        players = [unquoted(player[:300]) for player in split(value, _COMMAS)]
    whole("players", len(players), 1, 7)
    return [(unescape(seat), unescape(unquoted(name))) for seat, name in game.recording.seated(players)]


def _place_cards(tree: Tree, rows: Sequence[HeaderLine]) -> tuple[State, Marks]:
    """A deck takes all the cards that are not placed. Before the first move, a hand has its usual size."""
    state, layout = tree.root.state, game_of(tree.root.state).layout
    sketch = masked(state, tree.root.unknown)
    zones, given = layout.zones(sketch), {}
    for row in rows:
        with reading(row.line, names=tree.names):
            zone = read_zone(tree, row.key)
            given[zone] = read_cards(state, zone, row.value)
    fresh = all(zones[zone].secret for zone in given)
    for zone, kind in zones.items():
        if kind.stock or zone in given:
            short = len(sketch.cards[zone]) - len(given.get(zone, ())) if fresh and not kind.stock else 0
            sketch.cards[zone] = given.get(zone, []) + [UNKNOWN] * short
    for zone in (zone for zone, kind in zones.items() if kind.stock):
        sketch.cards[zone] += [UNKNOWN] * layout.spare(sketch, zone)
    with reading(rows[-1].line, names=tree.names):
        return build(sketch, 0)


def _planted(state: State, marks: Marks, names: dict[str, str]) -> Tree:
    tree = Tree(state)
    tree.root.unknown, tree.names = marks, names
    return tree


def start(headers: Sequence[HeaderLine], pieces: Sequence[Piece]) -> Tree:
    moves, last = main_moves(pieces), {header.kind: header for header in headers}
    game = _game(headers, moves)
    if not game.recording.commas:
        moves = [move._replace(text=part) for move in moves[:50] for part in split(move.text, ",，、")]

    def line(kind: str) -> int:
        return last[kind].line if kind in last else moves[0].line if moves else 1

    for header in headers:
        if header.kind not in ("remark", "cards", "title") and header.value != last[header.kind].value:
            with reading(line(header.kind)):
                raise InvalidInput(Text("{value} is given twice. A record holds one game.", value=quoted(header.key)))
    with reading(line("players")):
        seated = [] if "position" in last and "players" not in last else _seated(game, last.get("players"), moves)
    names = {seat: name for seat, name in seated if name}
    if "position" in last:
        with reading(line("position"), names=names):
            state, marks = read_position(game, last["position"].value)
    else:
        with reading(line("rules")):
            rules = game.new_game(seed=0).rules.read(read_rules(last["rules"].value)) if "rules" in last else None
        with reading(line("seed")):
            seed = read_json(fold(last["seed"].value)) if "seed" in last else 0
        with reading(line("players")):
            state, marks = game.new_game([seat for seat, _ in seated], seed, **{"rules": rules} if rules else {}), {}
            if "seed" not in last:
                first = None
                with suppress(InvalidInput):
                    first = seat_called(_planted(state, {}, names), keyed(moves[0].text)[0]) if moves else None
                state = game.recording.opening(state, first, _spelling(moves[0]) if moves else "")
                state, marks = build(masked(state, unseen_by(state, None, {})), 0)
    with reading(line("players")):
        tree = _planted(state, marks, names)
    if rows := [header for header in headers if header.kind == "cards"]:
        tree = _planted(*_place_cards(tree, rows), names)
    if "dealt" in last and fold(last["dealt"].value) != "no":
        tree.root.state = game.layout.as_dealt(tree.root.state)
    with reading(line("title"), tree):
        tree.title = unescape(unquoted(last["title"].value)) if "title" in last else ""
    tree.root.comment = "\n".join(f"{one.key}: {one.value}" for one in headers if one.kind == "remark")
    return tree
