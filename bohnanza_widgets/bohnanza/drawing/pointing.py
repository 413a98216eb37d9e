"""What can be pointed at on a Bohnanza board, and where it is.

A part that each seat has, such as "field 2", is that of the seat at the screen.
"B field 2" is B's, and "B" is the seat itself. A puzzle's questions also point at "offer 1" and "hand card 2".
"""

from __future__ import annotations

import re
from contextlib import suppress

from ...core.pointing import Pointing
from ...core.scene import Scene
from ...text.errors import InvalidInput
from ...text.language import Name, Text, Word
from ...text.spelling import fold, pick
from ..beans import BEANS
from ..engine.notation import read_bean
from ..engine.public import Public
from .picture import OWN_PARTS, places

_SHARED = {
    "deck": '[data-zone="deck"]',
    "discard": '[data-zone="discard"]',
    "offers": ".bw-offers",
    "phases": ".bw-phases",
    "players": ".bw-seat",
    "revealed": '[data-zone="revealed"]',
}
_NAMES = {
    "deck": Text("Deck"),
    "discard": Text("Discards"),
    "offers": Text("Offers"),
    "phases": Text("Phase"),
    "players": Text("Players"),
    "revealed": Text("Turned up"),
    "fields": Text("Fields"),
    **{f"field {number}": Text("Field {number}", number=number) for number in (1, 2, 3)},
    "hand": Text("Hand"),
    "waiting": Word("part of the board", "Beans to plant"),
    "coins": Text("Coins"),
}


def _read(mark: str, state: Public) -> str:
    with suppress(InvalidInput):
        return read_bean(mark, state.rules.new_beans)
    own = [f"{seat} {part}".rstrip() for seat in state.seats for part in ("", *OWN_PARTS)]
    if found := next((one for one in (*_SHARED, *OWN_PARTS, *own) if fold(one) == mark.replace("'s ", " ")), None):
        return found
    known = (*BEANS, *state.rules.new_beans, *_SHARED, *OWN_PARTS, *own[:3])
    return pick(Text("a bean or a part of the board"), mark, known)


def _selectors(mark: str, scene: Scene) -> list[str]:
    """No selector holds a seat's name, which can be any text."""
    view = scene.view
    if mark in _SHARED:
        return [_SHARED[mark]]
    for index, seat in enumerate(view.seats):
        for part in ("", *OWN_PARTS):
            if mark == f"{seat} {part}".rstrip() or (mark == part and seat == (view.seat or view.to_move)):
                zone = f' [data-zone^="{"field" if part == "fields" else part.replace(" ", "")}"]' if part else ""
                return [f".bw-tray{zone}"] * bool(part and seat == view.seat) + [f".bw-seat.bw-c{index}{zone}"]
    if offer := re.fullmatch(r"offer (\d+)", mark):
        return [f'.bw-offer[data-id="{offer[1]}"]']
    if card := re.fullmatch(r"(hand|waiting|revealed) card (\d+)", mark):
        return [f".bw-{card[1]}-row > :nth-child({card[2]})"]
    return [f".bw-card.bw-b-{mark},.bw-growth.bw-b-{mark},.bw-chip.bw-b-{mark},.bw-patch:has(.bw-a-{mark})"] * (
        " " not in mark
    )


def _in_glance(mark: str, view: Public) -> bool:
    growing = {field.bean for seat in view.seats for field in view._table.fields[view.seats.index(seat)]}
    parts = [part for part in OWN_PARTS if part not in ("hand", "waiting")]
    return mark in (
        "players",
        *growing,
        *parts,
        *(f"{seat} {part}".rstrip() for seat in view.seats for part in ("", *parts)),
    )


def _name(mark: str, view: Public) -> Text | str:
    for seat in view.seats:
        if mark == seat:
            return Name(seat).text
        if mark.startswith(f"{seat} ") and (part := mark.removeprefix(f"{seat} ")) in OWN_PARTS:
            return Text("{title} ({name})", title=_NAMES[part], name=Name(seat).text)
    return _NAMES.get(mark, mark)


POINTING = Pointing(_read, _selectors, places, _in_glance, _name)
