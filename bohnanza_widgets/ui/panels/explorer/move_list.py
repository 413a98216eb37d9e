"""A tree as a list: the main line, with its comments and side lines in place.

The lines that lead to the current node are written out, and other side lines show how they begin. Only so much is
drawn around the current node, so the cost does not grow with the tree.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from htpy import Node as Html

from ....analysis.turns import NumberedTurn
from ....core.games import game_of
from ....core.trees.tree import Node
from ....core.trees.turn_ends import ends_turn
from ....drawing.markup import intent, wrap
from ....text.language import Text
from .outline import Outline

#: How many turns of a line are written out: where a turn is one move, and where it is several.
_TURNS, _SUMMED_TURNS = 64, 30
#: The same for a side line that only leads to the current one, and how many of those are drawn.
_TURNS_ON_THE_WAY, _DEEPEST = 12, 3
_MOVES_OF_A_TURN = 30
#: The nodes whose comments and side lines are drawn, the side lines in all and at one node, and the nodes of each.
_REMARKED, _SIDE_LINES, _AT_ONE_NODE, _OPENING = 12, 12, 6, 4
#: In letters.
_LONGEST_COMMENT, _SURE_TO_FIT = 140, 18


def _around(place: int, length: int, most: int) -> tuple[int, int]:
    """The start and stop of at most so many places, with this one as near their middle as it can be."""
    start = max(0, min(place - most // 2, length - most))
    return start, min(start + most, length)


class MoveList:
    def __init__(
        self,
        current: Node,
        outline: Outline,
        verdicts: Mapping[Node, bool],
        name: Callable[[Node], str],
        summary: Callable[[NumberedTurn], str],
        lang: str,
    ) -> None:
        """A true verdict is praise."""
        self._current, self._outline, self._verdicts = current, outline, verdicts
        self._name, self._summary, self._lang = name, summary, lang
        self._game, self._path = game_of(current.state), current.path()
        self._by_turn = self._game.whose_turn is not None
        #: The first node of each side line on the way to the current node.
        self._forks = [node for parent, node in pairwise(self._path) if node is not outline.following(parent)]
        #: For the nodes whose remarks are drawn, the side lines that follow them.
        self._drawn: dict[Node, list[Node]] = {}
        self._side_lines_left = _SIDE_LINES
        #: Each seat's moves keep to one column.
        self.columns = 3 if len(self._path[0].state.seats) == 3 else 2

    @property
    def end(self) -> Node:
        """The last node of the current line."""
        return self._outline.line_from((self._forks or self._path[:1])[-1])[-1]

    def draw(self) -> Html:
        root = self._path[0]
        rest = self._line(root, 0)
        return [self._heading(root), self._entry(root), self._remarks(root, 1, 0), rest]

    # The lines that lead to the current node. `level` counts the forks above one.

    def _line(self, first: Node, level: int) -> Html:
        line, turns = self._outline.line_from(first), self._outline.turns_from(first)
        # The list is about the current node, or else about the node after which the way to it is written.
        depth = (self._forks[level] if level < len(self._forks) else self._current).depth
        focus = line[min(depth - line[0].depth, len(line) - 1)]
        place = next((place for place, turn in enumerate(turns) if turn.nodes[-1].depth >= focus.depth), 0)
        most = _TURNS_ON_THE_WAY if 0 < level < len(self._forks) else _SUMMED_TURNS if self._by_turn else _TURNS
        start, stop = _around(place, len(turns), most)
        self._choose([first, *(node for turn in turns[start:stop] for node in self._outline.noted(turn))], focus)
        return [
            start > 0 and self._gap(turns[start - 1].nodes[-1]),
            [self._turn(turn, focus, level) for turn in turns[start:stop]],
            stop < len(turns) and self._gap(turns[stop].nodes[0]),
        ]

    def _choose(self, nodes: list[Node], focus: Node) -> None:
        """The remarks nearest to the focus are drawn. The other nodes get only a sign that they have some."""
        remarked = {node: others for node in nodes if (others := self._outline.side_lines(node)) or node.comment}
        for node in sorted(remarked, key=lambda node: abs(node.depth - focus.depth))[:_REMARKED]:
            others = remarked[node]
            place = next((place for place, other in enumerate(others) if other in self._forks), 0)
            most = min(_AT_ONE_NODE, max(self._side_lines_left, 2 * (node is focus)))
            self._drawn[node] = others[slice(*_around(place, len(others), most))]
            self._side_lines_left -= len(self._drawn[node])

    def _turn(self, turn: NumberedTurn, focus: Node, level: int) -> Html:
        nodes, number = turn.nodes, turn.number
        if not (self._by_turn and turn.seat):
            return [self._heading(nodes[0]), self._entry(nodes[0], number), self._remarks(nodes[0], number, level)]
        if focus not in nodes:
            remarks = [[self._heading(node), self._remarks(node, number, level)] for node in self._outline.noted(turn)]
            return [self._summed_up(turn, False), remarks]
        start, stop = _around(nodes.index(focus), len(nodes), _MOVES_OF_A_TURN)
        moves = [
            start > 0 and self._gap(nodes[start - 1]),
            [
                [self._heading(node), self._entry(node), self._remarks(node, number, level)]
                for node in nodes[start:stop]
            ],
            stop < len(nodes) and self._gap(nodes[stop]),
        ]
        return [self._summed_up(turn, True), wrap("div", "bw-presses", moves)]

    def _remarks(self, node: Node, number: int, level: int) -> Html:
        if node not in self._drawn:
            return None
        drawn, others = self._drawn[node], self._outline.side_lines(node)
        lines = [self._side_line(other, number + (other.parent is node and ends_turn(node)), level) for other in drawn]
        if drawn and (start := others.index(drawn[0])):
            lines.insert(0, self._gap(others[start - 1]))
        if drawn and (stop := others.index(drawn[-1]) + 1) < len(others):
            lines.append(self._gap(others[stop]))
        return [self._comment(node), lines]

    def _side_line(self, first: Node, number: int, level: int) -> Html:
        content: Html
        if first not in self._forks:
            content = self._opening(first, number)
        elif (deep := len(self._forks) - _DEEPEST) > level:
            fork = self._forks[deep]
            content = [self._gap(self._path[fork.depth - 1]), self._line(fork, deep + 1)]
        else:
            content = self._line(first, level + 1)
        return wrap("div", "bw-aside", content, role="group", aria_label=Text("Side line").say(self._lang))

    def _opening(self, first: Node, number: int) -> Html:
        """How a side line begins."""
        parts: list[Html] = []
        node, numbered = first, 0
        for _ in range(_OPENING):
            parts += self._entry(node, number * (number != numbered), commented=True), self._comment(node)
            numbered, number = number if node.move else numbered, number + ends_turn(node)
            if not (following := self._outline.following(node)):
                return parts
            node = following
        return [parts, self._gap(node)]

    # The pieces

    def _button(self, classes: str, node: Node, *content: Html, **facts: object) -> Html:
        """The list is one stop for the Tab key, at the current node."""
        here = facts.get("aria_current")
        return wrap("button", classes, *content, **intent("goto", node.id), tabindex=None if here else -1, **facts)

    def _signs(self, nodes: Sequence[Node], commented: bool = False) -> list[tuple[str, str, Text]]:
        """Each has its class, its letters and its words. `commented` is whether the comments are drawn anyway."""
        verdicts = {self._verdicts[node] for node in nodes if node in self._verdicts}
        signs = [("bw-blunder", "?", Text("Mistake"))] * (False in verdicts)
        signs += [("bw-brilliant", "!", Text("Well played"))] * (True in verdicts)
        if any(node.arrows or (node.comment and not commented and node not in self._drawn) for node in nodes):
            signs.append(("", "*", Text("Notes")))
        if more := sum(len(self._outline.side_lines(node)) for node in nodes if not self._drawn.get(node)):
            signs.append(("", f"+{more}", Text("Side lines: {count}", count=more)))
        return signs

    def _entry(self, node: Node, number: int = 0, commented: bool = False) -> Html:
        words, signs, number = self._name(node), self._signs([node], commented), number * bool(node.move)
        spoken, classes = words, "bw-node bw-change"
        if node.seat:
            spoken = f"{number}. " * bool(number) + f"{self._game.seat_name(node.seat).say(self._lang)}: {words}"
            classes = f"bw-node bw-c{self._game.seat_colour(node.state, node.seat)}"
        return self._button(
            classes,
            node,
            wrap("span", "", words),
            [wrap("small", kind, letters) for kind, letters, _ in signs],
            data_n=number or None,
            data_column=bool(number) and (number - 1) % self.columns + 1,
            title=len(words) > _SURE_TO_FIT and not self._by_turn and words,
            aria_label=", ".join([spoken, *(meaning.say(self._lang) for *_, meaning in signs)]),
            aria_current=node is self._current and "true",
        )

    def _summed_up(self, turn: NumberedTurn, open: bool) -> Html:
        assert turn.seat
        last, lang = turn.nodes[-1], self._lang
        judged = [node for node in self._verdicts if node in turn.nodes]
        signs = [
            wrap("small", kind, letters, role="img", aria_label=meaning.say(lang))
            for kind, letters, meaning in ([] if open else self._signs([*{*judged, *self._outline.noted(turn)}]))
        ]
        words = wrap("span", "", wrap("b", "", self._game.seat_name(turn.seat).say(lang)), " ", self._summary(turn))
        classes = f"bw-summed bw-c{self._game.seat_colour(last.state, turn.seat)}"
        return self._button(classes, last, words, signs, data_n=turn.number, aria_expanded=str(open).lower())

    def _gap(self, nearest: Node) -> Html:
        """It stands for what is left out, and leads to the nearest of that."""
        return self._button("bw-skipped", nearest, "…", aria_label=Text("More moves").say(self._lang))

    def _heading(self, node: Node) -> Html:
        return bool(node.chapter) and wrap("p", "bw-chapter-name", f"§ {node.chapter}")

    def _comment(self, node: Node) -> Html:
        words = str(node.comment).strip()
        return bool(words) and wrap(
            "p", "bw-annotation", words[:_LONGEST_COMMENT] + "…" * (len(words) > _LONGEST_COMMENT)
        )
