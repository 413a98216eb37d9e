"""The coach at a table: a hint, or a review, worked out in slices so that the controls stay alive."""

from __future__ import annotations

from collections.abc import Generator
from typing import Any

from htpy import Node

from ...analysis.coach import CostlyMove, Hint, hint, is_judged, review
from ...analysis.knowledge import is_certain, knowledge_of
from ...analysis.reasons import move_name
from ...analysis.values import Value
from ...core.games import game_of
from ...core.trees.tree import Node as TreeNode
from ...drawing.markup import icon, press, rich, wrap
from ...text.errors import InvalidInput
from ...text.language import Plural, Text
from ..slices import one_slice
from .imagining import Imagining


def worth(value: Value) -> Text:
    """An exact value as a fact, and an estimate as an estimate."""
    if not value.exact:
        return Text("Wins about {percent}% of the time", percent=round(value.chance * 100))
    if value.chance == 0.5:
        return Text("Sure to share the win")
    if not value.exact_margin:
        return Text("Sure to win") if value.chance else Text("Cannot win")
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
        self._hint: Hint | None = None
        self.slips: list[CostlyMove] | None = None
        self._unjudged = 0
        #: The line that is playing out on the board, in place of the game.
        self.imagining: Imagining | None = None

    @property
    def thinking(self) -> bool:
        return self._job is not None

    @property
    def values(self) -> list[Value]:
        return self._hint.values if self._hint else []

    def advise(self, node: TreeNode, seat: str, open: bool) -> None:
        """Weigh the moves of `seat`, over the deals that fit what the user knows."""
        if any(node.unknown.get(f"hand:{seat}", ())) and not is_certain(node.state):
            raise InvalidInput(Text("The coach needs to know this whole hand. Press the ? in it, and name each card."))
        self.forget()
        self._asked, self._job = (node, seat), hint(knowledge_of(node.state, seat, open, node.unknown))

    def look_back(self, judged: list[TreeNode], open: bool) -> None:
        self.forget()
        self._unjudged = sum(not is_judged(node) for node in judged if node.move)
        self._job = review(judged, {node.seat for node in judged if node.seat}, open)

    def look_at(self, node: TreeNode, seats: list[str]) -> None:
        """Review the one move that led to `node`."""
        self.forget()
        self._job = review([node], seats)

    def think(self) -> None:
        job, self._job = self._job, None
        try:
            if job:
                for _ in one_slice():
                    self._progress = next(job)
            self._job = job
        except StopIteration as done:
            if self._asked:
                self._hint = done.value
            else:
                self.slips = done.value

    def imagine(self, which: str) -> None:
        """Play out the line of the hint, or of the slip with this number. With none, go back to the game."""
        self.imagining = None
        if which == "hint" and self._hint and self._asked:
            self.imagining = Imagining(self._hint.line, self._asked[1])
        elif which.isdecimal() and self.slips:
            slip = self.slips[int(which)]
            self.imagining = Imagining(slip.line, slip.node.seat or "")

    def progress(self, lang: str) -> Node:
        bar = wrap("progress", "", max=100, value=round(self._progress * 100))
        return wrap("label", "bw-thinking", Text("The coach is thinking…").say(lang), bar)

    def draw(self, lang: str, graph: Node = None, awaited: bool = False) -> Node:
        """If the player is `awaited` by a bot, even waiting takes a press."""
        if self.thinking:
            content: Node = self.progress(lang)
        elif self._hint and self._asked:
            content = self._advice(self._hint, *self._asked, lang, awaited)
        elif self.slips is not None:
            order = len(self.slips) > 1 and wrap("small", "", Text("The biggest mistake comes first.").say(lang))
            content = [
                graph,
                order,
                [self._slip(*numbered, lang) for numbered in enumerate(self.slips)],
                self._caveat(lang),
            ]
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
            remedy = Text(
                "To have a player's moves judged, write their whole hand, front card first, before each of their "
                'turns, as in "[hand Ann: soy, red, blue, blue, chili]". Then paste the game again.'
            )
            return [wrap("p", "", words.say(lang)) for words in (said, remedy)]
        return not self.slips and Text("The coach found no big mistake. Well played!").say(lang)

    def _advice(self, found: Hint, node: TreeNode, seat: str, lang: str, awaited: bool) -> Node:
        best = found.values[0]
        title = (
            Text("Try: {move}", move=move_name(node.state, seat, best.move))
            if best.move
            else Text("Try: {move}", move=Text("No more trades from me"))
            if awaited
            else Text("Wait, and let the turn go on.")
        )
        buttons = [
            bool(found.line.moves) and show_me("hint", lang),
            best.move is not None and press(Text("Play it").say(lang), "play", best.move),
            best.move is None and awaited and press(Text("Play it").say(lang), "pass"),
        ]
        figures = [
            wrap(
                "small",
                "",
                Text("{move}: {worth}", move=move_name(node.state, seat, value.move), worth=worth(value)).say(lang),
            )
            for value in (best, *found.reason.others)
        ]
        return [
            wrap("p", "", wrap("b", "", title.say(lang))),
            wrap("p", "", rich(found.reason.why, lang)),
            wrap("div", "bw-foot", buttons),
            wrap("div", "bw-mini", figures),
        ]

    def _slip(self, number: int, slip: CostlyMove, lang: str) -> Node:
        node, state = slip.node, slip.before
        played, better = (move_name(state, node.seat, move) for move in (node.move, slip.better))
        said = Text(
            "Move {number}, {seat}: {played}. Better: {better}.",
            number=sum(step.move is not None for step in node.path()),
            seat=game_of(state).seat_name(node.seat or ""),
            played=played,
            better=better,
        )
        figures = [
            wrap("small", "", Text("{move}: {worth}", move=name, worth=worth(value)).say(lang))
            for name, value in ((better, slip.best), (played, slip.played))
        ]
        buttons = [
            bool(slip.line.moves) and show_me(number, lang),
            press(Text("What if?").say(lang), "whatif", node.id),
        ]
        words = wrap("p", "", wrap("b", "", said.say(lang)), " ", rich(slip.why, lang))
        return wrap("div", "bw-slip", words, wrap("div", "bw-mini", figures), wrap("div", "bw-foot", buttons))


def show_me(which: object, lang: str) -> Node:
    return press([icon("play"), Text("Show me").say(lang)], "imagine", which)
