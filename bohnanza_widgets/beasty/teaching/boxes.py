"""The box as a learner meets it: how to lay it out, and a short game with it."""

from __future__ import annotations

from ...core.game import Boxes
from ...text.language import Text
from ..drawing.real_table import real_table
from ..engine.cards import COLOURS
from ..engine.setup import position
from ..engine.state import State
from .exercises import LEARNER

_AIM = Text("When five animals queue, the first two get into the bar. Get the most of yours in!")


def laying_out(box: str, players: int) -> list[Text]:
    return [
        Text("Each of the {players} players takes the 12 animals of one colour.", players=players),
        Text("Shuffle your own animals. Take 4 in hand, and keep 8 face down as your deck."),
        Text("Lay out a row: the Beasty Bar card, Heaven's Gate, room for five animals, and the exit card."),
        Text("Animals that get in go face down on the bar card. Those that are out go face down beyond the exit."),
        Text("The player with the wildest clothes starts. Play goes clockwise."),
    ]


def seats_for(players: int) -> list[str]:
    return [LEARNER, *(colour for colour in COLOURS if colour != LEARNER)][:players]


def short_game(box: str, players: int, seed: int) -> State:
    seats = seats_for(players)
    decks = dict.fromkeys(seats, ["?"] * (4 - players))
    return position(hands=dict.fromkeys(seats, ["?"] * 4), decks=decks, seed=seed, rules=box)


THE_BOXES = Boxes({"standard": (Text("Beasty Bar"), (2, 3, 4))}, laying_out, short_game, real_table, _AIM, seats_for)
