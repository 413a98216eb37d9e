"""What a game supplies so that it can be written down, and entered with cards that nobody has seen yet."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from ..text.errors import InvalidInput
from ..text.language import Text
from ..text.spelling import UNKNOWN
from .sketching import Sketch
from .state import State

#: The cards of face-down zones, with "?" for those that are unknown.
Rows = dict[str, list[str]]


def _as_named(players: Sequence[str]) -> list[tuple[str, str]]:
    return [(player, "") for player in players]


def _no_reshuffle(state: State, move: str, seat: str | None, cards: Sequence[str]) -> State:
    raise InvalidInput(Text("Those cards are not in the deck."))


class Recording(NamedTuple):
    #: The game's other names, folded.
    names: tuple[str, ...] = ()
    #: Whether a spelling looks like one of this game's moves.
    recognises: Callable[[str], bool] = lambda move: False
    #: For a state, a seat and some words: the spelling of the move that the screen calls so, if there is one.
    named: Callable[[Any, str | None, str], str | None] = lambda state, seat, name: None
    #: Each seat and its player's name, from the entries of a "players" line.
    seated: Callable[[Sequence[str]], list[tuple[str, str]]] = _as_named
    #: Those entries, from each move's label and spelling. Empty if the moves do not tell.
    guess_players: Callable[[Sequence[tuple[str, str]]], list[str]] = lambda moves: []
    #: A fresh deal made ready for a record's first move, given that move's seat and spelling.
    opening: Callable[[Any, str | None, str], State] = lambda state, seat, move: state
    #: A card as it was typed, for a zone of a state.
    card: Callable[[str, str, Any], str] = lambda typed, zone, state: typed
    #: The first lines of a record, to show in an empty box.
    example: str = ""
    #: The move that turns up cards by choice. People also write it after a move that has turned them up already.
    turning: str | None = None
    #: Whether any move turns up cards from a deck.
    turns_up: bool = True
    #: Whether a move's own spelling may hold a comma.
    commas: bool = True
    #: A legal move from a state, spelt so that it names the cards that it takes from a hand.
    spell: Callable[[Any, Any], str] = lambda state, move: str(move)
    #: For a state, its sketch with unknown cards, a spelling and a seat: ways to fill in the hands so that the move
    #: can be made. The first that is possible is taken.
    needs: Callable[[Any, Sketch, str, str | None], Iterable[Rows]] = lambda state, sketch, move, seat: [{}]
    #: For the same: the zones and places whose cards may or may not move up, since an unknown one may be what is given.
    unsettled: Callable[[Any, Sketch, str, str | None], Iterable[tuple[str, int]]] = lambda *_: ()
    #: The same state, but for a shuffle by which the move turns up these cards.
    reshuffled: Callable[[Any, str, str | None, Sequence[str]], State] = _no_reshuffle
    #: If a hand has no order: a view in which its seat may play any of these cards.
    holding: Callable[[Any, Sequence[str]], Any] | None = None


def hold(row: list[str], stand_ins: Sequence[str], card: str) -> bool:
    """Put a card in an unknown place of a row, if there is one: where it stands in already, or else the first."""
    free = [place for place, held in enumerate(row) if held == UNKNOWN]
    if free:
        row[next((place for place in free if stand_ins[place] == card), free[0])] = card
    return bool(free)
