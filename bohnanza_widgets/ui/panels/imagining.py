"""The line that the coach expects, played out on the board in place of the game."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from htpy import Node

from ...analysis.expected_line import ExpectedLine
from ...core.ideas import Cause
from ...core.scene import Scene
from ...core.state import State
from ...core.unknown import Marks, follow, unseen_by
from ...drawing.markup import wrap
from ...text.language import Text
from ..screen import Screen
from .panel import main_button
from .stage import Stage

#: The parts of a board that is only there to be looked at.
ZONES = frozenset(("scores", "players", "deck", "phases"))


class Imagining:
    """The line's deal is the coach's guess, so whatever the seat would draw shows as a ?."""

    def __init__(self, line: ExpectedLine, seat: str) -> None:
        state, self._seat = line.start, seat
        self._guessed = state.dealt
        own = {f"hand:{seat}": (False,) * len(state.hand(seat))}
        self._unknown: Marks = unseen_by(state, seat, own) if self._guessed else {}
        self._stage = Stage(state)
        self._stage.clear(state, self._unknown)
        for move, mover in line.moves:
            explanation = state.explain(move, mover)
            self._stage.tell(explanation.events, mover)
            for event in explanation.events:
                self._unknown = follow(self._unknown, event)
            state = explanation.state
        self._end = state

    def _scene(self, lang: str, bots: object) -> Scene:
        return Scene.of(self._end, self._seat, False, self._unknown, lang=lang, ending=False, zones=ZONES, bots=bots)

    def screen(self, lang: str, above: Node, bots: object) -> Screen:
        said = (
            Text("This is how it could go. The others' cards are only guesses.")
            if self._guessed
            else Text("This is how it could go.")
        )
        screen = self._stage.screen(self._scene(lang, bots), False, above)
        return screen._replace(reply=wrap("p", "bw-coach", said.say(lang)), main=_way_back(lang))


class Revisiting(Imagining):
    """The position before a reviewed move, with the cause drawn on it and the coach's `words` beside it."""

    def __init__(self, start: State, seat: str, cause: Cause, words: Callable[[str], Node]) -> None:
        super().__init__(ExpectedLine(start, ()), seat)
        self._cause, self._words = cause, words

    def screen(self, lang: str, above: Node, bots: object) -> Screen:
        scene = replace(self._scene(lang, bots), marks=frozenset(self._cause.cards), arrows=self._cause.arrows)
        return self._stage.screen(scene, False, above, beside=self._words(lang))._replace(main=_way_back(lang))


def _way_back(lang: str) -> Node:
    return main_button(Text("Back to the game"), lang, "imagine")
