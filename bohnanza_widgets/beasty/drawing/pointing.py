"""What can be pointed at on a Beasty Bar board, and where it is."""

from __future__ import annotations

from ...core.pointing import Pointing
from ...core.scene import Scene
from ...text.errors import InvalidInput
from ...text.language import Text, Word
from ...text.spelling import pick
from ..engine.cards import COLOURS, SEAT_NAMES
from ..engine.notation import read_card
from ..engine.public import Public
from .faces import colour_number
from .picture import places

_PARTS = {
    "bar": ".bw-bar",
    "exit": '[data-key="exit"]',
    "gate": '[data-key="gate"]',
    "hand": ".bw-hand",
    "out": ".bw-out",
    "phases": ".bw-phases",
    "queue": ".bw-queue",
    "scores": ".bw-seat",
    **{colour: f".bw-seat.bw-c{colour_number(colour)}" for colour in COLOURS},
}
_NAMES = {
    "bar": Word("card", "Bar"),
    "exit": Text("Exit"),
    "gate": Text("Heaven's Gate"),
    "hand": Text("Hand"),
    "out": Word("pile", "Out"),
    "phases": Text("Phase"),
    "queue": Word("table", "The queue"),
    "scores": Text("Scores"),
    **SEAT_NAMES,
}


def _read(mark: str, state: Public) -> str:
    try:
        return read_card(mark, None, state.rules.pack)
    except InvalidInput:
        if " " in mark or mark in state.rules.pack.named:
            raise
    return pick(Text("a card or a part of the board"), mark, _PARTS)


def _selectors(mark: str, scene: Scene) -> list[str]:
    colour, _, animal = mark.partition(" ")
    if colour in COLOURS and animal:
        return [f'[data-key="{mark}"]', f".bw-chip.bw-c{colour_number(colour)}.bw-a-{animal}"]
    return [_PARTS[mark]] if mark in _PARTS else []


def _in_glance(mark: str, view: Public) -> bool:
    return mark in ("bar", "exit", "gate", "out", "queue", *view.queue, *view.bar, *view.out)


def _name(mark: str, view: Public) -> Text | str:
    cards = (card for cards in view.rules.pack.cards.values() for card in cards.values())
    return _NAMES.get(mark) or next((card for card in cards if card == mark), mark)


POINTING = Pointing(_read, _selectors, places, _in_glance, _name)
