"""The board with its story: plays out events frame by frame."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import count
from typing import Any

from htpy import Node, li, ol
from markupsafe import Markup

from ...core.events import Event
from ...core.games import game_of
from ...core.scene import Scene
from ...core.state import State
from ...core.unknown import Marks
from ...core.unknown import follow as follow_marks
from ...drawing.markup import group, rich, wrap
from ...text.language import Text
from ..screen import SLOT, Screen
from . import playback
from .pointers import pointers

#: How many events the story keeps. It bounds the size of a message.
LONGEST_STORY = 24
CUES = count(1)
#: What the frames of a story take from the present scene.
_LASTING = ("lang", "bots", "ending", "aids", "zones", "moves_for_all")


class Stage:
    def __init__(self, state: State) -> None:
        self.clear(state)

    def clear(self, state: State, unknown: Marks | None = None) -> None:
        """Show `state` with no story."""
        self._before = state
        #: The unknown cards at the start, and after each event.
        self._unknown: dict[Event | None, Marks] = {None: unknown or {}}
        #: Each event with the seat whose move caused it.
        self._beats: list[tuple[Event, str | None]] = []
        self._drawn: dict[tuple[object, ...], tuple[str, Markup]] = {}
        self._cue, self._start, self._shown = next(CUES), 0, True

    def tell(self, events: Iterable[Event], seat: str | None, animate: bool = True) -> None:
        """Add a move's events to the story."""
        if self._shown:
            self._start = len(self._beats) + 1
        for event in game_of(self._before).staging.beats(list(events)):
            self._unknown[event] = follow_marks(self._unknown[self._beats[-1][0] if self._beats else None], event)
            self._beats.append((event, seat))
        if (surplus := len(self._beats) - LONGEST_STORY) > 0:
            self._before = self._beats[surplus - 1][0].after
            self._unknown[None] = self._unknown[self._beats[surplus - 1][0]]
            for event, _ in self._beats[:surplus]:
                del self._unknown[event]
            self._beats = self._beats[surplus:]
            self._start = max(self._start - surplus, 1)
        if not animate:
            self._start = len(self._beats) + 1
        self._cue, self._shown = next(CUES), False

    def frame_of(self, event: Event | None) -> int:
        """The frame that shows an event like this one, or 0."""
        told = [str(beat) for beat, _ in self._beats]
        return told.index(str(event)) + 1 if str(event) in told else 0

    def screen(self, now: Scene, open: bool, above: Node = None, below: Node = None, beside: Node = None) -> Screen:
        """Every frame is drawn for the eyes of `now`, so stepping back never shows another seat's hand.

        Where the user moves for all, each is drawn for the seat that was moving instead.
        """
        self._shown, lang = True, now.lang
        past = [(None, self._beats[0][1]), *self._beats] if self._beats else []
        keys = [
            (event, mover if now.moves_for_all and now.view.seat else now.view.seat, open, lang, now.aids)
            for event, mover in past
        ]
        tables = [self._before, self._before, *(event.after for event, _ in self._beats)]
        self._drawn = {
            key: self._drawn.get(key) or self._beat(now, earlier, *key[:3])
            for key, earlier in zip(keys, tables, strict=False)
        }
        frames = [*(self._drawn[key][0] for key in keys), _frame(now)]
        lines = [wrap("li", "", self._drawn[key][1], data_at=str(at)) for at, key in enumerate(keys) if at]
        story = wrap("ol", "bw-story", lines, tabindex=0, aria_label=now.say(Text("What happened")))
        side = wrap("div", "bw-side", beside, bool(lines) and wrap("div", "bw-tale", playback.stepping(lang), story))
        shell = group(above, wrap("div", "bw-main", wrap("div", "bw-stage", SLOT), side), below)
        tools = bool(lines) and playback.transport(lang)
        return Screen(shell, frames, self._cue, self._start, tools=tools, menu=playback.settings(lang))

    def _beat(
        self, now: Scene, earlier: State, event: Event | None, viewer: str | None, open: bool
    ) -> tuple[str, Markup]:
        details: dict[str, Any] = {name: getattr(now, name) for name in _LASTING}
        scene = Scene.of(event.after if event else self._before, viewer, open, self._unknown[event], **details)
        if event is None:
            return _frame(scene), Markup()
        sentence = rich(event.told_to(() if self._unknown[event] else scene.hands), now.lang, event.actor)
        arrows = game_of(earlier).staging.arrows(event)
        return _frame(replace(scene, event=event, earlier=earlier.view(None), arrows=arrows)), wrap(
            "span", "", sentence
        )


def _frame(scene: Scene) -> str:
    game = game_of(scene.view)
    phase = scene.event.phase if scene.event else game.phase(scene.view)
    phases = tuple(game.phases(scene.view).items())
    strip = scene.shows("phases") and _strip(phases, phase, "phases" in scene.marks, scene.lang)
    motion = (scene.event.motion or str(scene.event.kind)) if scene.event else ""
    caption = bool(scene.caption) and wrap("p", "bw-peeked", wrap("span", "", scene.caption), role="status")
    return wrap("div", "bw-frame", strip, game.board(scene), pointers(scene), caption, data_motion=motion)


@lru_cache(maxsize=128)
def _strip(phases: tuple[tuple[str, Text], ...], phase: str | None, marked: bool, lang: str) -> Markup:
    steps = [li(aria_current=name == phase and "step")[title.say(lang)] for name, title in phases]
    return Markup(
        ol(class_=["bw-phases", {"bw-mark": marked}], aria_label=Text("The parts of a turn").say(lang))[steps]
    )
