"""The headers of a record, read into the tree that its moves start from."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from ...text.errors import GameError, InvalidInput
from ...text.language import LANGUAGES, Nicknamed, Text
from ...text.spelling import (
    UNKNOWN,
    bare,
    fold,
    is_unknown,
    listed,
    mapped,
    pick,
    plain,
    quoted,
    read_name,
    unknown,
    whole,
)
from ..game import Game
from ..games import GAMES, game_named, game_of
from ..state import State
from ..trees.snapshots import check_json_nesting, read_snapshot
from ..trees.tree import LONGEST_NAME, Tree
from ..unknown import Marks, build, masked, unseen_by
from . import syntax
from .syntax import HeaderLine, LineKind, Piece, at_line, first_move, labelled, split, unescape, unquoted

_COMMAS = ",，、;；\t"
#: Room for a seat and a name, with escapes.
_LONGEST_ENTRY = 390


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
    return game.sketcher.as_dealt(state) if given.get("dealt") else state, marks


def _within_limit(name: str) -> str:
    """One that is far too long is refused as a name, before any other limit can be met."""
    return read_name(name, LONGEST_NAME) if len(name) > _LONGEST_ENTRY else name


def seat_called(tree: Tree, label: str) -> str:
    state, typed = tree.current.state, unescape(_within_limit(unquoted(label)))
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
    sketcher = game_of(tree.current.state).sketcher
    zones = sketcher.zones(sketcher.sketch(tree.current.state))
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


def _game_called(typed: str) -> Game | None:
    name = bare(typed[:100])
    for id in GAMES:
        game = game_named(id)
        if name in map(bare, (id, *game.recording.names, *map(game.title.say, LANGUAGES))):
            return game
    return None


def _game_with(*spellings: str) -> Game | None:
    """The game that has the first of these that is a move."""
    games = list(map(game_named, GAMES))
    return next((game for spelling in spellings for game in games if game.recording.recognises(spelling)), None)


def _kind_of(line: str) -> LineKind:
    if _game_called(line):
        return "game"
    return "move" if _game_with(labelled(first_move(line))[1].rstrip(".。!")) else "words"


def read_text(text: str) -> tuple[list[HeaderLine], list[Piece]]:
    return syntax.read(text, _kind_of)


def _game(headers: Sequence[HeaderLine], moves: Sequence[Piece]) -> Game:
    for header in (header for header in headers if header.kind == "game"):
        with reading(header.line):
            if game := _game_called(header.value):
                return game
            titles = [game_named(name).title.say() for name in GAMES]
            raise unknown(Text("one of the games"), unquoted(header.value), titles)
    # The first move may be the one with the slip in it.
    for move in moves[:3]:
        spelling = labelled(move.text)[1]
        if game := _game_with(spelling, *re.findall(r"\w+", spelling)[:3]):
            return game
    with reading(moves[0].line if moves else 1):
        raise InvalidInput(Text('Say which game it is, in a first line such as "game: Beasty Bar".'))


def _made_by(game: Game, move: Piece) -> tuple[str, str]:
    """A move's player, if it names one, and its spelling. In "parrot: zebra", the parrot is no player."""
    label, spelling = labelled(move.text)
    if syntax.header(move.text) or game.recording.recognises(_within_limit(label)):
        return "", f"{label} {spelling}"
    return label, spelling


def main_moves(pieces: Sequence[Piece]) -> list[Piece]:
    moves, depth = [], 0
    for piece in pieces:
        depth += (piece.kind == "open") - (piece.kind == "close")
        if piece.kind == "move" and not depth:
            moves.append(piece)
    return moves


def is_record(headers: Sequence[HeaderLine], pieces: Sequence[Piece]) -> bool:
    with suppress(InvalidInput):
        return any(header.kind in ("game", "players") for header in headers) or bool(_game([], main_moves(pieces)[:1]))
    return False


def _seated(game: Game, header: HeaderLine | None, moves: Sequence[Piece]) -> list[tuple[str, str]]:
    if not header:
        players = game.recording.guess_players([_made_by(game, move) for move in moves])
        if not players:
            raise InvalidInput(Text('Say who plays, in turn order, in a line such as "players: Ann, Ben, Cy".'))
    elif re.fullmatch(r"\d", header.value):
        players = [""] * int(header.value)
    else:
        value = re.sub(r"(?i)(?<!\\)\s(?:and|&|vs\.?|v)\s", ",", unquoted(header.value))
        # A dot also joins the parts of one name, as in "ジョン・スミス".
        players = split(value, _COMMAS if len(split(value, _COMMAS)) > 1 else _COMMAS + "・･/／")
    whole("players", len(players), 1, 7)
    seated = game.recording.seated([_within_limit(unquoted(player)) for player in players])
    return [(unescape(seat), unescape(unquoted(name))) for seat, name in seated]


def _place_cards(tree: Tree, rows: Sequence[HeaderLine]) -> tuple[State, Marks]:
    """A deck takes all the cards that are not placed. Before the first move, a hand has its usual size."""
    state, sketcher = tree.root.state, game_of(tree.root.state).sketcher
    sketch = masked(state, tree.root.unknown)
    zones, given = sketcher.zones(sketch), {}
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
        sketch.cards[zone] += [UNKNOWN] * sketcher.spare(sketch, zone)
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
        if header.kind not in ("cards", "title") and header.value != last[header.kind].value:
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
                first, (label, spelling) = None, labelled(moves[0].text) if moves else ("", "")
                with suppress(InvalidInput):
                    first = seat_called(_planted(state, {}, names), label)
                state = game.recording.opening(state, first, spelling)
                state, marks = build(masked(state, unseen_by(state, None, {})), 0)
    with reading(line("players")):
        tree = _planted(state, marks, names)
    if rows := [header for header in headers if header.kind == "cards"]:
        tree = _planted(*_place_cards(tree, rows), names)
    if "dealt" in last and fold(last["dealt"].value) != "no":
        tree.root.state = game.sketcher.as_dealt(tree.root.state)
    with reading(line("title"), tree):
        tree.title = unescape(unquoted(last["title"].value)) if "title" in last else ""
    return tree
