"""The coach at a table: a hint, or a review, worked out in slices so that the controls stay alive."""

from __future__ import annotations

import time
from collections.abc import Callable, Generator
from typing import Any

from htpy import Node

from ...analysis.coach import CostlyMove, Value, appraise, from_unknown_hand, reason, review, should_wait
from ...core.games import game_of
from ...core.state import View
from ...core.tree import Node as TreeNode
from ...core.unknown import build, masked
from ...drawing.markup import icon, press, rich, wrap
from ...text.errors import InvalidInput
from ...text.language import Plural, Text, sentences

_SLICE = 0.04


def worth(value: Value) -> Text:
    """An exact value as a fact, and an estimate as an estimate."""
    if not value.exact:
        return Text("Wins about {percent}% of the time", percent=round(value.chance * 100))
    if value.chance == 0.5:
        return Text("Sure to share the win")
    if not value.margin:
        return Text("Sure to win the tie-break") if value.chance else Text("Loses the tie-break to best play")
    margin = round(abs(value.margin))
    return (
        Text("Sure to win by {margin}", margin=margin)
        if value.chance
        else Text("Loses by {margin} to best play", margin=margin)
    )


class Coach:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._job: Generator[float, None, Any] | None = None
        self._progress = 0.0
        self._asked: tuple[TreeNode, str] | None = None
        self.values: list[Value] = []
        self.slips: list[CostlyMove] | None = None
        self._unjudged = 0

    @property
    def thinking(self) -> bool:
        return self._job is not None

    def advise(self, node: TreeNode, seat: str, open: bool) -> None:
        """Weigh the moves of `seat`, over the deals that fit what the user knows."""
        if any(node.unknown.get(f"hand:{seat}", ())):
            raise InvalidInput(Text("The coach needs to know this whole hand. Press each ? and say which card it is."))
        self.forget()
        state, self._asked = node.state, (node, seat)
        deal: Callable[[int], Any] = state.view(seat).sample
        known = open and not any(map(any, node.unknown.values()))
        if open:
            sketch = masked(state, node.unknown)
            deal = (lambda seed: state) if known else (lambda seed: build(sketch, seed)[0])
        self._job = appraise(deal, seat, known)

    def look_back(self, nodes: list[TreeNode], open: bool) -> None:
        self.forget()
        self._unjudged = sum(map(from_unknown_hand, nodes))
        self._job = review(nodes, {node.seat for node in nodes if node.seat}, open)

    def look_at(self, node: TreeNode, seats: list[str]) -> None:
        """Review the one move that led to `node`."""
        self.forget()
        self._job = review([node], seats)

    def think(self) -> None:
        job, self._job = self._job, None
        deadline = time.monotonic() + _SLICE
        try:
            while job and time.monotonic() < deadline:
                self._progress = next(job)
            self._job = job
        except StopIteration as done:
            if self._asked:
                self.values = done.value
            else:
                self.slips = done.value

    def draw(self, lang: str) -> Node:
        if self.thinking:
            bar = wrap("progress", "", max=100, value=round(self._progress * 100))
            content: Node = wrap("label", "", Text("The coach is thinking…").say(lang), bar)
        elif self.values and self._asked:
            content = self._hint(*self._asked, lang)
        elif self.slips is not None:
            content = [*(self._slip(slip, lang) for slip in self.slips), self._caveat(lang)]
        else:
            return None
        close = press(icon("close"), "hush", kind="bw-round", aria_label=Text("Close").say(lang))
        return wrap("div", "bw-coach", close, content, role="status")

    def _caveat(self, lang: str) -> Node:
        if self._unjudged:
            said = Plural(
                "{n} move was not judged, because it came from a hand with unknown cards.",
                "{n} moves were not judged, because they came from hands with unknown cards.",
                self._unjudged,
            )
            return wrap("p", "", said.say(lang))
        return not self.slips and Text("The coach found no big mistake. Well played!").say(lang)

    def _hint(self, node: TreeNode, seat: str, lang: str) -> Node:
        best = self.values[0]
        if should_wait(node.state, seat):
            return wrap("p", "", Text("Nothing here helps you just now. Let the turn go on.").say(lang))
        game = game_of(node.state)
        view, after = node.state.view(seat), node.state.play(best.move, seat).view(seat)
        name = game.move_name(best.move, seen=True, view=view)
        outcome = game.layout.miniature(view, node.state.read_move(best.move, seat), after, lang)
        return [
            wrap("p", "", wrap("b", "", Text("Try: {move}", move=name).say(lang))),
            wrap("p", "", rich(reason(node.state, best.move, seat), lang)),
            wrap("div", "bw-mini", outcome),
            wrap("p", "", wrap("small", "", worth(best).say(lang))),
            [wrap("p", "", wrap("small", "", _beside(view, best, other).say(lang))) for other in self.values[1:2]],
            press(Text("Play it").say(lang), "play", best.move),
        ]

    def _slip(self, slip: CostlyMove, lang: str) -> Node:
        node, game, view = slip.node, game_of(slip.node.state), slip.before.view(slip.node.seat)
        cost = (
            Text("With best play, that changes who wins.")
            if slip.exact
            else Text(
                "Out of 100 games like this, the better move would win about {count} more.",
                count=round(slip.cost * 100),
            )
        )
        said = Text(
            "Move {number}, {seat}: {played}. Better: {better}.",
            number=node.depth,
            seat=game.seat_name(node.seat or ""),
            played=game.move_name(node.move, seen=True, view=view),
            better=game.move_name(slip.better, seen=True, view=view),
        )
        what_if = press(Text("What if?").say(lang), "whatif", node.id)
        why = wrap("small", "", sentences([slip.why, cost]).say(lang))
        return wrap("p", "", wrap("b", "", said.say(lang)), " ", why, " ", what_if)


def _beside(view: View, best: Value, other: Value) -> Text:
    name = game_of(view).move_name(other.move, seen=True, view=view)
    if str(worth(other)) == str(worth(best)):
        return Text("Just as good: {move}.", move=name)
    return Text("Next best: {move}. {worth}", move=name, worth=worth(other))
