"""The ways on when the game waits for a seat that nobody at this screen can move for."""

from __future__ import annotations

from collections.abc import Callable

from htpy import Node

from .....analysis.driver import Driver
from .....analysis.playing_on import USUAL_BOT, played_on
from .....analysis.sight import has_first_deal
from .....core import unknown
from .....core.shuffle import read_seed
from .....core.trees.tree import Node as TreeNode
from .....core.trees.turn_ends import ends_turn
from .....drawing.markup import press, wrap
from .....text.language import Text
from .change import ChangeTool
from .tool import Tool


class HiddenSeatTool(Tool):
    def on_bot_turn(self) -> None:
        self._let_bots_play(ends_turn)

    def on_my_turn(self) -> None:
        self._let_bots_play(lambda node: False)

    def _let_bots_play(self, enough: Callable[[TreeNode], bool]) -> None:
        """Until the user is wanted, at the most. A bot's moves tell of its hand, so it never gets the real one."""
        explorer = self.explorer
        explorer.deal_afresh()
        if has_first_deal(self.here) and not self.sight.sees_all(self.here):
            explorer.tool(ChangeTool).on_shuffle()
        start, played = self.here.state, []
        bots = {seat: explorer.driver.bots.get(seat, USUAL_BOT) for seat in start.seats if seat != explorer.seat}
        for step in played_on(start, Driver(start, bots)):
            if step.before.to_move == explorer.seat:
                break
            played.append(self.tree.play(step.move, step.seat))
            if enough(played[-1]):
                break
        explorer.show_current()
        explorer.stage.clear(start)
        for node in played:
            explorer.stage.tell(node.before.explain(node.move or "", node.seat).events, node.seat)

    def on_enter(self) -> None:
        """Go on as at a real table: every card that was hidden is unknown until it is named."""
        self.explorer.branch("position", *unknown.build(self.sight.sketch(self.tree.current), read_seed(None)))

    def beside(self, lang: str) -> Node:
        explorer, state = self.explorer, self.here.state
        if not state.to_move or explorer.seat in (None, state.to_move) or state.to_move in explorer.driver.bots:
            return None
        seat = self.game.seat_name(state.to_move)
        return wrap(
            "div",
            "bw-foot bw-for-hidden",
            press(Text("Let a bot play it").say(lang), "bot_turn", kind="bw-primary", data_focus=True),
            len(state.seats) > 2 and press(Text("Play on to my turn").say(lang), "my_turn"),
            not explorer.open and press(Text("Say what {seat} played", seat=seat).say(lang), "enter"),
            role="group",
            aria_label=self.waiting_for(state.to_move).say(lang),
        )
