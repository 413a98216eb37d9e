"""How often would it have worked? The user's last move is played on many deals of the cards that were unseen."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from htpy import Node

from .....analysis.knowledge import Knowledge, knowledge_of
from .....analysis.playing_on import Rehearsal
from .....core.games import game_of
from .....core.state import State
from .....core.trees.tree import Node as TreeNode
from .....drawing.markup import press, wrap
from .....text.language import Text
from ....forethought import Thought
from ..labels import label
from .tool import Tool


class _Rehearsed(NamedTuple):
    node: TreeNode
    trial: Rehearsal
    thought: Thought
    #: The deals that have been opened as branches.
    opened: set[TreeNode]


@lru_cache(maxsize=16)
def _was_chosen(state: State, seat: str, move: str) -> bool:
    """Whether the seat could have come to another end. A move that can wait is no way out of one that is due."""
    game, legal = game_of(state), state.legal_moves(seat)
    if game.is_offer(move) or seat != state.to_move:
        return True
    strategy = game.strategy
    due = [other for other in legal if not strategy.can_wait(other)] or legal
    distinct = {strategy.essence(state, seat, other): other for other in (*due, move)}.values()
    return len(distinct) > 1 and len({strategy.outcome(state, other, seat) for other in distinct}) > 1


class HowOftenTool(Tool):
    tab, title, styles = "moves", Text("Try"), ("trying",)
    _asked: _Rehearsed | None = None

    def reset(self) -> None:
        self._asked = None

    def _knowledge(self, node: TreeNode) -> Knowledge:
        return knowledge_of(node.before, node.seat or "", self.sight.sees_all(node), node.before_unknown)

    def _subject(self) -> TreeNode | None:
        """The last move whose hand the user sees. Within one of its outcomes, it is still the move that was tried."""
        asked, sight, last = self._asked, self.sight, None
        node: TreeNode | None = self.tree.current
        while node and node.move:
            if not last and sight.sees_mover(node) and sight.seat in (None, node.seat):
                last = node
            if last and not (asked and asked.opened):
                break
            node = node.parent
        if asked and node in asked.opened and asked.node in self.tree and sight.sees_mover(asked.node):
            return asked.node
        if not last or last.seat in last.before.hidden or any(last.before_unknown.get(f"hand:{last.seat}", ())):
            return None
        gamble = self.game.sketcher.as_seen(last.move) and not self._knowledge(last).whole
        return last if gamble and _was_chosen(last.before, last.seat or "", last.move) else None

    def on_how_often(self) -> None:
        node = self._subject()
        assert node and node.move
        trial = Rehearsal(self._knowledge(node), node.move)
        self._asked = _Rehearsed(node, trial, Thought(trial.run()), set())

    def thinking(self) -> bool:
        asked = self._asked
        return self.is_open and asked is not None and asked.thought.under_way and asked.node is self._subject()

    def think(self) -> bool:
        assert self._asked
        return self._asked.thought.go_on()

    def on_upshot(self, number: str) -> None:
        assert self._asked and self._asked.node.parent
        parent = self._asked.node.parent
        line, tree = self._asked.trial.kinds[int(number)].example, self.tree
        tree.goto(parent)
        deal = next((node for node in parent.children if node.kind == "shuffle" and node.state == line[0].before), None)
        self._asked.opened.add(tree.goto(deal) if deal else tree.change("shuffle", line[0].before, {}))
        for step in line:
            tree.play(step.move, step.seat)
        self.explorer.show_current()

    def sheet(self, lang: str) -> Node:
        if not (node := self._subject()):
            return None
        question = Text("How often would “{move}” have worked?", move=label(node, self.sight)).say(lang)
        if not (self._asked and self._asked.node is node):
            return press(question, "how_often", kind="bw-how-often")
        trial = self._asked.trial
        # A bot's moves for this seat come from its real hand, and all who share the tree would read them in the list.
        opens = self.explorer.judge.sight().sees_mover(node) or not trial.moves_again
        rows = []
        for number, kind in sorted(enumerate(trial.kinds), key=lambda pair: -pair[1].count):
            share = round(100 * kind.count / trial.done)
            words = [wrap("b", "", f"{share}%"), " ", wrap("span", "", kind.words.say(lang))]
            row = press(words, "upshot", number, enabled=opens, style=f"--share:{share}%")
            rows.append(wrap("li", "", row, data_id=str(number)))
        basis = (
            Text("Deals: {count}. Bots answered the offer.", count=trial.done)
            if self.game.is_offer(node.move)
            else Text(
                "Deals: {count}. Bots played on to the next turn of {seat}.",
                count=trial.done,
                seat=self.game.seat_name(node.seat or ""),
            )
        )
        bar = trial.done < trial.deals and wrap("progress", "", max=trial.deals, value=trial.done, aria_label=question)
        return [
            wrap("div", "bw-trying", wrap("h4", "", question), bar),
            wrap("ol", "bw-upshots", rows),
            wrap("small", "", basis.say(lang), opens and [" ", Text("Press an outcome to see it.").say(lang)]),
        ]
