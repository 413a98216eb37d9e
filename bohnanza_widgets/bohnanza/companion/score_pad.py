"""The scores of a real game, with the engine's verdict."""

from __future__ import annotations

from collections.abc import Sequence

from htpy import Node

from ...drawing.markup import text_entry, wrap
from ...text.errors import InvalidInput
from ...text.language import Text, all_of
from ...text.spelling import UNKNOWN
from ..drawing.faces import art
from ..engine.setup import LONGEST_NAME, position
from .notes import FarmNotes


def _usual_name(seat: int, lang: str) -> str:
    return Text("Player {number}", number=seat + 1).say(lang)


def _verdict(notes: FarmNotes, lang: str) -> tuple[Text, Sequence[int]]:
    """With the places of the winners, once they are known."""
    lines = notes.scores[: notes.players]
    if any(line.coins is None for line in lines):
        return Text("Harvest every field. Then enter everyone's coins, in turn order from the player who started."), ()
    names = [line.name or _usual_name(seat, lang) for seat, line in enumerate(lines)]
    if twice := [name for name in names if names.count(name) > 1]:
        return Text("Two players are called {value}. Give each a different name.", value=twice[0]), ()
    players = {
        name: {"coins": line.coins, "hand": [UNKNOWN] * (line.hand or 0) if notes.terms.tie_break == "hand" else []}
        for name, line in zip(names, lines, strict=True)
    }
    try:
        state = position(players, deck=(), phase="over", rules=notes.box)
    except InvalidInput as error:
        return error.text, ()
    tied = [seat for seat, line in enumerate(lines) if line.coins == max(state.scores().values())]
    if len(tied) > 1 and notes.terms.tie_break == "hand" and any(lines[seat].hand is None for seat in tied):
        return Text("{tied} are tied. Enter their cards in hand.", tied=all_of(names[seat] for seat in tied)), ()
    return state.verdict(), [names.index(name) for name in state.winners()]


def score_pad(notes: FarmNotes, edition: int, lang: str) -> Node:
    """A browser keeps what was typed in a box, so the boxes are made afresh for each `edition`."""
    verdict, winners = _verdict(notes, lang)
    columns = {"coins": Text("Coins")} | ({"hand": Text("Cards in hand")} if notes.terms.tie_break == "hand" else {})
    rows = [wrap("div", "", [wrap("small", "", title.say(lang)) for title in (Text("Name"), *columns.values())])]
    for seat, line in enumerate(notes.scores[: notes.players]):
        usual, facts = _usual_name(seat, lang), {"data_id": edition, "data_eager": True, "autocomplete": "off"}
        boxes = [
            text_entry(
                "player", seat, value=line.name, placeholder=usual, aria_label=usual, maxlength=LONGEST_NAME, **facts
            )
        ]
        for verb, title in columns.items():
            count, label = getattr(line, verb), f"{line.name or usual}: {title.say(lang)}"
            shown = "" if count is None else str(count)
            boxes.append(text_entry(verb, seat, value=shown, inputmode="numeric", aria_label=label, **facts))
        rows.append(wrap("div", f"bw-score-line bw-c{seat}" + " bw-won" * (seat in winners), boxes))
    return [wrap("p", "bw-ruling", art("coin"), verdict.say(lang), role="status"), wrap("div", "bw-score-pad", rows)]
