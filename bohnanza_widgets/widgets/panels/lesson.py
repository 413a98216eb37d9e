"""Takes a learner through a lesson's steps."""

from __future__ import annotations

from typing import Any

from htpy import Node, b, button, div, footer, h3, header, nav, p, span

from ...core.events import Event
from ...core.games import game_of
from ...core.language import Text
from ...core.markup import icon, intent, press, rich
from ...core.scene import Scene
from ...core.state import State
from ...learn.plan import Plan, Step
from ..screen import Screen
from .panel import Detour, Panel
from .prose import prose
from .stage import Stage


class LessonPanel(Panel):
    sheets = ("lesson",)

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self.plan = plan
        self.done: set[int] = set()
        self.go(0)

    def go(self, index: int) -> None:
        self.index = min(max(index, 0), len(self.plan.steps) - 1)
        self._state = self.step.start
        self.stage = Stage(self._state)
        self.draft: tuple[str, ...] = ()
        self._events: list[Event] = []
        self._moves: list[tuple[str, str | None]] = []
        self._left = self.step.challenge.moves if self.step.challenge else 0
        #: Whether the step went well. `None` until it has been tried.
        self.success: bool | None = None
        if self.step.kind == "tell":
            self.done.add(self.index)
        self.move_on()

    @property
    def step(self) -> Step:
        return self.plan.steps[self.index]

    @property
    def state(self) -> State:
        return self._state

    def _make(self, move: str, seat: str | None) -> None:
        explanation = self._state.explain(move, seat)
        events = [e for e in explanation.events if self.step.ending or (e.rule != "game-ends" and e.motion != "idle")]
        self.stage.tell(events, seat)
        self._events += events
        self._moves.append((move, seat))
        self._state, self.draft, self._left = explanation.state, (), self._left - 1
        self.move_on()

    def _finish(self, success: bool | None) -> None:
        self.success = success
        if success:
            self.done.add(self.index)

    def on_watch(self, _: str) -> None:
        self.go(self.index)
        for move, seat in self.step.play:
            self._make(move, seat)
        self._finish(True)

    def on_play(self, move: str) -> None:
        challenge = self.step.challenge
        assert challenge
        self._make(move, challenge.seat)
        lost = not challenge.can_succeed(self._state, self._left)
        while challenge.outcome(self._state, self._left) is None and (lost or self._state.to_move != challenge.seat):
            self._make(challenge.best_move(self._state, self._left), self._state.to_move)
        self._finish(challenge.outcome(self._state, self._left))

    def on_draft(self, token: str) -> None:
        self.draft = game_of(self._state).revise(self.draft, token)

    def on_cancel(self, _: str) -> None:
        self.draft = ()

    def on_step(self, index: str) -> None:
        self.go(int(index))

    def detour(self, argument: str) -> Detour:
        return Detour(self.step.start, self._moves, (None, None, True), Text("Back to the lesson"))

    def _scene(self, lang: str) -> Scene:
        step, fresh = self.step, self.success is None
        live = fresh and step.challenge is not None
        details: dict[str, Any] = {
            "live": live,
            "draft": self.draft,
            "marks": step.highlight if fresh else frozenset(),
            "ending": step.ending,
        }
        return Scene.of(self._state, step.start.to_move, open=True, lang=lang, **details)

    def _feedback(self, lang: str) -> Node:
        step = self.step
        if self.success is None:
            return p(".bw-goal")[icon("goal"), span[rich(step.challenge.wanted, lang)]] if step.challenge else None
        after = prose(step.after.say(lang)) if step.after else None
        if step.challenge is None:
            return div(".bw-after")[after]
        if self.success:
            return div(".bw-after.bw-good")[b[icon("tick"), Text("Well done!").say(lang)], after]
        why = step.challenge.why_not(self._state, self._events)
        return div(".bw-after.bw-bad")[b[Text("Not quite.").say(lang)], p[rich(why, lang)]]

    def _buttons(self, lang: str) -> Node:
        step, last = self.step, self.index == len(self.plan.steps) - 1
        waiting = step.kind != "tell" and not self.success
        action = None
        if step.kind == "watch":
            words = (Text("Watch") if waiting else Text("Watch again")).say(lang)
            action = press([icon("play"), words], "watch", kind="bw-primary" * waiting, data_focus=waiting)
        elif self.success is not None:
            again: Node = [icon("undo"), Text("Try again").say(lang)]
            action = press(again, "step", self.index, kind="bw-primary" * waiting, data_focus=waiting)
        onward: Node = press(
            Text("Next").say(lang), "step", self.index + 1, kind="bw-primary" * (not waiting), data_focus=not waiting
        )
        if last:
            complete = len(self.done) == len(self.plan.steps)
            onward = complete and b(".bw-after.bw-complete")[icon("crown"), Text("Lesson complete!").say(lang)]
        back = press(Text("Back").say(lang), "step", self.index - 1, enabled=self.index > 0)
        return footer(".bw-foot")[back, press(Text("What if?").say(lang), "whatif"), span(".bw-gap"), action, onward]

    def _dots(self, lang: str) -> Node:
        total = len(self.plan.steps)
        return nav(".bw-dots", aria_label=self.plan.title.say(lang))[
            (
                button(
                    intent("step", index),
                    class_={"bw-done": index in self.done},
                    aria_current=index == self.index and "step",
                    aria_label=Text("Step {number} of {total}", number=index + 1, total=total).say(lang),
                    tabindex=-1,
                )[index + 1]
                for index in range(total)
            )
        ]

    def draw(self, lang: str) -> Screen:
        above = [
            header(".bw-head")[h3[self.plan.title.say(lang)], span(".bw-gap"), self._dots(lang)],
            div(".bw-teacher", aria_live="polite")[div[prose(self.step.text.say(lang))], div[self._feedback(lang)]],
            self._buttons(lang),
        ]
        return self.stage.screen(self._scene(lang), True, above)

    def picture(self, lang: str) -> str:
        return game_of(self._state).picture(self._scene(lang))
