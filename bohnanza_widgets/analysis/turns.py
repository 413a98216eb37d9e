"""A line of play cut into turns. Whatever numbers a game's turns takes its numbers from here."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ..core.games import game_of
from ..core.trees.tree import Node
from ..core.trees.turn_ends import ends_turn
from ..text.language import Text


@dataclass(frozen=True)
class NumberedTurn:
    """The moves of one turn that lie in a line; or one change of position, shuffle or rule."""

    #: From 1 at the tree's root. A change has the number of the turn that it interrupts, or that comes next.
    number: int
    #: Whose turn it is, though others may move in it. `None` for a change.
    seat: str | None
    nodes: tuple[Node, ...]

    @cached_property
    def summary(self) -> Text:
        """What a spectator saw happen, without the name of `seat`. It is worked out when it is first asked for."""
        last = self.nodes[-1]
        game = game_of(last.state)
        if not last.move:
            names = {"shuffle": Text("Another shuffle"), "card": Text("Card named"), "ruling": Text("As saved")}
            return (names | {"rule": Text("Other rules")}).get(last.kind, Text("Another position"))
        return game.sum_up(self.nodes) or game.move_name(last.move, False, view=last.before.view(last.seat))


def turn_number(node: Node) -> int:
    """The number of the turn that holds this node. It takes a step for each node above it."""
    return 1 + sum(map(ends_turn, node.path()[:-1]))


def turns_of(nodes: Iterable[Node]) -> list[NumberedTurn]:
    """Each node is the child of the one before. The root is in no turn.

    A line may start or stop in mid-turn.
    """
    line = [node for node in nodes if node.parent]
    if not line:
        return []
    number, whose = turn_number(line[0]), game_of(line[0].state).whose_turn
    turns, start = [], 0
    for stop, node in enumerate(line, 1):
        ended = ends_turn(node)
        if ended or not node.move or stop == len(line) or not line[stop].move:
            seat = whose(node.before) if whose and node.move else node.seat
            turns.append(NumberedTurn(number, seat, tuple(line[start:stop])))
            number, start = number + ended, stop
    return turns
