"""What each node of a tree is called."""

from __future__ import annotations

from ....analysis.sight import Sight
from ....core.games import game_of, rule_set_title
from ....core.state import State
from ....core.trees.tree import Node as TreeNode
from ....text.language import Text, all_of, sentences


def label(node: TreeNode, sight: Sight) -> Text:
    if node.move and node.parent:
        seen = sight.sees_mover(node)
        return game_of(node.state).move_name(node.move, seen, view=node.before.view(node.seat))
    if node.kind == "rule" and node.parent:
        return _rule_change(node.parent.state, node.state)
    names = {"position": Text("Another position"), "shuffle": Text("Another shuffle"), "card": Text("Card named")}
    names["ruling"] = Text("As saved")
    return names.get(node.kind, Text("Start"))


def standing(state: State) -> Text:
    name = game_of(state).seat_name
    return all_of(Text("{seat} {score}", seat=name(seat), score=score) for seat, score in state.scores().items())


def ruling_note(node: TreeNode) -> Text | None:
    """For a position that an earlier release reached by a wrong rule, and for the move before it."""
    if not (correction := game_of(node.state).correction):
        return None
    if node.kind == "ruling":
        return sentences([correction.note, Text("One step back in the tree is what the rules give.")])
    if any(child.kind == "ruling" for child in node.children):
        return sentences(
            [Text("This is what the rules give."), correction.note, Text("It is the next step in the tree.")]
        )
    return None


def _rule_change(before: State, after: State) -> Text:
    """In the words of the menu that offers it."""
    old, new = before.rules, after.rules
    for rule in new.off - old.off:
        return Text("Rule: {change}", change=new.switches[rule])
    for rule in old.off - new.off:
        return Text("Undo: {change}", change=old.switches[rule])
    return Text("Rule set: {name}", name=rule_set_title(after, new.name))
