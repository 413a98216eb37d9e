"""Beasty Bar in a record, and from a hand that is not known."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from typing import Any

from ...core.recording import Recording, Rows, hold
from ...core.sketching import Sketch
from ...text.errors import IllegalMove, InvalidInput
from ...text.language import Text
from ...text.spelling import UNKNOWN, fold
from .cards import COLOURS, HAND_SIZE, SEAT_NAMES, SET_ASIDE, Card
from .moves import moves_of, set_aside
from .notation import animal_in, colour_in, is_move, read_card, read_colour, sets_aside, spelling_named
from .setup import position
from .state import State
from .view import View

#: The ways to write a colour beside a name: "Ann (red)", "赤（アン）", "red: Ann", "Ann as red" and "red Ann".
_ENTRIES = [
    re.compile(pattern)
    for pattern in (
        r"(?P<colour>[^\s:：=(（]+)\s*[(（](?P<name>.+)[)）]",
        r"(?P<colour>[^\s:：=]+)(?:\s*[:：=]|\s+(?:is|[-–—])(?=\s)|$)\s*(?P<name>.*)",
        r"(?P<name>.+?)\s*[(（](?P<colour>[^(（]+)[)）]",
        r"(?P<name>.+?)(?:\s*[:：=]\s*|\s+(?:is|as|[-–—])\s+)(?P<colour>[^\s:：=]+)",
        r"(?P<colour>[a-z]+)\s+(?P<name>.+)",
    )
]
#: Here the colour may be a part of the name, as in "Red Smith" and "Ann Green".
_DOUBTFUL = [re.compile(r"(?P<colour>\S+)\s+(?P<name>.+)"), re.compile(r"(?P<name>.+)\s(?P<colour>\S+)")]


def _entry(entry: str, patterns: Sequence[re.Pattern[str]]) -> tuple[str, str]:
    for found in filter(None, (pattern.fullmatch(entry) for pattern in patterns)):
        with suppress(InvalidInput):
            surname = found.re is _DOUBTFUL[-1] and found["colour"].istitle()
            return read_colour(found["colour"]), entry if surname else found["name"]
    return "", entry


def _seated(players: Sequence[str]) -> list[tuple[str, str]]:
    """A doubtful colour counts only if every player then has their own. One with none takes the first that is free."""
    entries = [_entry(player, _ENTRIES + _DOUBTFUL) for player in players]
    if len(dict(entries).keys() - {""}) < len(players):
        entries = [_entry(player, _ENTRIES) for player in players]
    free = (colour for colour in COLOURS if colour not in dict(entries))
    return [(colour or next(free, "red"), name) for colour, name in entries]


def _guess_players(moves: Sequence[tuple[str, str]]) -> list[str]:
    """Those who move before the first comes round again, and two at least."""
    players: dict[str, str] = {}
    for label, move in moves:
        player = label or colour_in(move)
        if not player or (fold(player) in players and not sets_aside(move)):
            break
        players.setdefault(fold(player), player)
    return [*players.values(), "", ""][: max(len(players), 2)]


def _opening(state: State, seat: str | None, move: str) -> State:
    """Anyone may start, and a record of the advanced game may leave out the setting aside."""
    arguments: dict[str, Any] = state.arguments() | {"to_move": seat or state.to_move}
    if state.rules.set_aside and move and not sets_aside(move):
        sizes = {"hands": HAND_SIZE, "aside": SET_ASIDE, "decks": len(state.rules.pack.animals) - HAND_SIZE - SET_ASIDE}
        arguments |= {zone: dict.fromkeys(state.seats, [UNKNOWN] * size) for zone, size in sizes.items()}
    return position(**arguments)


def _needs(state: State, sketch: Sketch, move: str, seat: str | None) -> Iterator[Rows]:
    mover, pack = state.to_move, state.rules.pack
    hand = list(sketch.cards.get(f"hand:{mover}", ()))
    mine = seat is None or state.seat_named(seat) == mover
    if mover and mine and move and UNKNOWN in hand and colour_in(move) in ("", mover):
        card = pack.card(mover, animal_in(move, pack))
        if card not in hand:
            if any(card in row for row in sketch.cards.values()):
                raise IllegalMove(
                    Text(
                        "{seat} cannot hold the {card}: it has been played, or lies elsewhere.",
                        seat=SEAT_NAMES[mover],
                        card=card,
                    )
                )
            hold(hand, state.hand(mover), card)
    yield {f"hand:{mover}": hand} if mover else {}


def _card(typed: str, zone: str, state: State) -> Card:
    return read_card(typed, zone.partition(":")[2] or None, state.rules.pack)


def _holding(view: View, cards: Sequence[str]) -> View:
    wide, pack = copy(view), view.rules.pack
    wide._hand = tuple(read_card(card, view.seat, pack) for card in cards)
    if view._moves and view._moves[0].aside:
        wide._moves = tuple(map(set_aside, wide._hand))
    elif view._moves:
        wide._moves = tuple(move for card in wide._hand for move in moves_of(card, view.queue, view.rules.off))
    return wide


RECORDING = Recording(
    names=("beastybar", "beasty-bar"),
    recognises=is_move,
    named=lambda state, seat, name: spelling_named(name, state.rules.pack),
    seated=_seated,
    guess_players=_guess_players,
    opening=_opening,
    card=_card,
    example="1. Ann: zebra\n2. Ben: parrot 1",
    turns_up=False,
    commas=False,
    needs=_needs,
    holding=_holding,
)
