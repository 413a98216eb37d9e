"""What a learner does on one step. This plainest kind is only read."""

from __future__ import annotations

from typing import Any

from htpy import Node

from ....core.events import Event, Kind
from ....core.games import game_of
from ....core.scene import Scene
from ....core.state import State
from ....drawing.markup import icon, press, wrap
from ....learn.quiz import Moves
from ....learn.taking import Run
from ....text.language import Text, sentences
from ...screen import Screen
from ..panel import Detour, Panel
from ..stage import Stage
from .prose import prose


def verdict(look: str, title: Text | None, words: Node, lang: str) -> Node:
    """Feedback, which stays out of sight until the move has played out."""
    heading = title is not None and wrap("b", "", icon("tick") if look == "bw-good" else None, title.say(lang))
    return wrap("div", f"bw-after {look}", heading, words)


class Activity(Panel):
    def __init__(self, run: Run) -> None:
        super().__init__()
        self.run, self.step = run, run.step
        step, self.game = run.step, game_of(run.step.start)
        self._state, self.stage = step.start, Stage(step.start)
        self.moves: Moves = ()
        #: Whether the learner can go on with a clear conscience.
        self.done = step.done_when_seen

    @property
    def state(self) -> State:
        return self._state

    @property
    def at_stake(self) -> bool:
        """Whether leaving the step would throw away more than a moment's work."""
        return False

    def show(self, start: State, moves: Moves) -> None:
        """Play moves out on the stage."""
        self.stage.clear(start)
        self._state = start
        for move, seat in moves:
            explanation = self._state.explain(move, seat)
            self.stage.tell(filter(self._worth_telling, explanation.events), seat)
            self._state = explanation.state
        self.move_on()

    def _worth_telling(self, event: Event) -> bool:
        return self.step.ending or (event.rule != "game-ends" and event.kind is not Kind.IDLE)

    def succeed(self) -> None:
        self.done = True
        self.run.succeeded()

    def detour(self, argument: str) -> Detour:
        return Detour(self.step.start, self.moves, (None, None, True), Text("Back to the lesson"))

    @property
    def viewer(self) -> str | None:
        start = self.step.start
        return start.seats[0] if self.game.out_of_turn else start.to_move

    def scene(self, lang: str, **details: Any) -> Scene:
        return Scene.of(self._state, self.viewer, True, lang=lang, ending=self.step.ending, **self._pointers, **details)

    @property
    def _pointers(self) -> dict[str, Any]:
        return {} if self.moves else {"marks": self.step.highlight, "arrows": self.step.arrows}

    def praise(self, words: Text) -> Text:
        return sentences([words, *filter(None, [self.step.after])])

    def after(self, lang: str) -> Node:
        return prose(self.step.after.say(lang)) if self.step.after else None

    def feedback(self, lang: str) -> Node:
        return verdict("", None, self.after(lang), lang) if self.done and self.step.after else None

    def nudge(self, lang: str) -> Node:
        """What must not be missed, said again under a board that is too tall to be seen whole."""
        return None

    def buttons(self, lang: str) -> Node:
        return None

    def draw(self, lang: str) -> Screen:
        return self.stage.screen(self.scene(lang), True)

    def picture(self, lang: str) -> str:
        return self.game.picture(
            Scene.of(self._state, self.viewer, open=False, lang=lang, aids=self.step.quiz is None, **self._pointers)
        )


class Watching(Activity):
    def on_watch(self, _: str) -> None:
        self.moves = self.step.play
        self.show(self.step.start, self.moves)
        self.succeed()

    def buttons(self, lang: str) -> Node:
        words = (Text("Watch again") if self.done else Text("Watch")).say(lang)
        return press([icon("play"), words], "watch", kind="bw-primary" * (not self.done), data_focus=not self.done)
