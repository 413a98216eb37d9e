"""The ends of a node's arrows: which of them the user may see, and what they are called."""

from __future__ import annotations

from contextlib import suppress

from ..core.games import game_of
from ..core.pointing import Arrow
from ..core.scene import Scene
from ..core.state import Public
from ..core.trees.tree import Node
from ..text.errors import GameError
from ..text.language import Text, Verbatim, Word

_PARTS = {
    "bar": Word("card", "Bar"),
    "coins": Text("Coins"),
    "deck": Text("Deck"),
    "discard": Text("Discards"),
    "exit": Text("Exit"),
    "fields": Text("Fields"),
    "gate": Text("Heaven's Gate"),
    "hand": Text("Hand"),
    "offers": Text("Offers"),
    "out": Word("pile", "Out"),
    "players": Text("Players"),
    "queue": Word("table", "The queue"),
    "revealed": Text("Turned up"),
    "scores": Text("Scores"),
    "waiting": Text("New beans"),
    **{f"field {number}": Text("Field {number}", number=number) for number in (1, 2, 3)},
}


def mark_name(mark: str, state: Public) -> Text:
    game = game_of(state)
    if mark in state.seats:
        return game.seat_name(mark)
    if mark in _PARTS:
        return _PARTS[mark]
    for seat in state.seats:
        if part := _PARTS.get(mark.removeprefix(f"{seat} ")):
            return Text("{where}: {problem}", where=game.seat_name(seat), problem=part)
    with suppress(GameError, KeyError):
        return game.sketcher.name(mark)
    return Verbatim(mark)


def shown_arrows(node: Node, scene: Scene, sees_all: bool) -> tuple[Arrow, ...]:
    """An arrow that was drawn with all hands showing may name a card that is hidden now."""
    if sees_all or not node.arrows:
        return node.arrows
    places = game_of(node.state).pointing.places(scene)
    return tuple(arrow for arrow in node.arrows if all(places.get(end) for end in arrow))
