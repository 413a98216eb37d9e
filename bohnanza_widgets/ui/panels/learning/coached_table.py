"""A table at which the coach stops the game after a big mistake."""

from __future__ import annotations

from typing import Any

from htpy import Node

from ....analysis.coach import CostlyMove
from ....analysis.reasons import move_name
from ....core.scene import Scene
from ....core.trees.tree import Tree
from ....drawing.markup import wrap
from ....text.language import Text
from ...screen import Screen
from .. import playback
from ..coach import Coach, idea_button, mechanism
from ..imagining import ZONES
from ..table import TablePanel
from .activity import verdict

#: How much of the chance to win a move must give away for the coach to stop the game.
_COSTLY = 0.12


class CoachedTable(TablePanel):
    """After each of the learner's moves the bots wait while the coach looks at it."""

    def __init__(self, tree: Tree) -> None:
        self._checker = Coach()
        self.slip: CostlyMove | None = None
        learner, *bots = tree.root.state.seats
        super().__init__(tree, learner, dict.fromkeys(bots, "easy"), False)
        self.narrate(tree.current)

    def on_play(self, move: str) -> None:
        super().on_play(move)
        self.slip = None
        self._checker.look_at(self.tree.current, [self.state.seats[0]])

    def show_current(self) -> None:
        super().show_current()
        self.slip = None
        self._checker.forget()

    def on_carry_on(self, _: str) -> None:
        self.slip = None

    def wants_tick(self) -> bool:
        return super().wants_tick() and not self._checker.thinking and not self.slip

    def wants_work(self) -> bool:
        return super().wants_work() or self._checker.thinking

    def work(self) -> bool:
        if not self._checker.thinking:
            return super().work()
        self._checker.think()
        slips = self._checker.debrief.slips if self._checker.debrief else ()
        self.slip = next((slip for slip in slips if slip.cost >= _COSTLY), None)
        return not self._checker.thinking

    def scene(self, lang: str) -> Scene:
        """While the game is stopped, the board goes back to before the move, and shows the cause."""
        if not (self.slip and (cause := self.slip.reason.cause)):
            return super().scene(lang)
        pointed: dict[str, Any] = {"marks": frozenset(cause.cards), "arrows": cause.arrows, "zones": ZONES}
        return Scene.of(
            self.slip.before, self.viewer, False, lang=lang, bots=self.driver.bots, aids=self.aids, **pointed
        )

    def draw(self, lang: str) -> Screen:
        screen = self.screen(lang, None)
        if self._checker.thinking:
            return screen.adding(wrap("small", "bw-thinking", Text("The coach is thinking…").say(lang)))
        return screen._replace(tools=playback.transport(lang)) if self.slip else screen

    def warning(self, lang: str) -> Node:
        slip = self.slip
        assert slip
        idea = slip.reason.idea
        better = Text("Better: {move}.", move=move_name(slip.before, slip.node.seat, slip.better))
        words = [better.say(lang), " ", mechanism(slip.reason, lang), " ", idea is not None and idea_button(idea, lang)]
        return verdict("bw-bad", Text("Wait! That move may lose you the game."), words, lang)
