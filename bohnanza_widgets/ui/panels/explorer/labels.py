"""The what-ifs that are not moves, and what each node is called."""

from __future__ import annotations

from htpy import Node

from ....analysis.lines import NOT_KNOWN, Replay, old_line
from ....analysis.sight import Sight
from ....core.games import game_of, rule_set_title
from ....core.rules import Rules
from ....core.trees.tree import Node as TreeNode
from ....drawing.markup import choices, press, wrap
from ....text.language import Plural, Text, Verbatim, sentences


def label(node: TreeNode, sight: Sight) -> Text:
    if node.move and node.parent:
        seen = sight.sees_mover(node)
        return game_of(node.state).move_name(node.move, seen, view=node.before.view(node.seat))
    if node.kind == "rule" and node.parent:
        return Text("Rule: {change}", change=_rule_change(node.parent.state.rules, node.state.rules))
    names = {"position": Text("Another position"), "shuffle": Text("Another shuffle"), "card": Text("Card named")}
    names["ruling"] = Text("As saved")
    return names.get(node.kind, Text("Start"))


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


def _rule_change(old: Rules, new: Rules) -> Text:
    for rule in new.off - old.off:
        return new.switches[rule]
    return Text("back on") if old.off - new.off else Verbatim(new.name)


def changed_rules(rules: Rules, choice: str) -> Rules:
    """`choice` is a rule set's name, or a rule to switch off or on again."""
    if choice in rules.PRESETS:
        return rules.as_preset(choice).without(*rules.off)
    return rules.restoring(choice) if choice in rules.off else rules.without(choice)


def sheet(node: TreeNode, lang: str) -> Node:
    rules = node.state.rules
    options = {"": Text("Choose…")} | {
        name: Text("Rule set: {name}", name=rule_set_title(node.state, name))
        for name in rules.PRESETS
        if name != rules.name
    }
    options |= {
        rule: Text("Undo: {change}", change=text) if rule in rules.off else text
        for rule, text in rules.switches.items()
    }
    return wrap(
        "div",
        "bw-foot",
        press(Text("Edit the position").say(lang), "editor"),
        press(Text("Shuffle the unseen cards").say(lang), "shuffle"),
        choices(Text("Another rule"), options, "", lang, "rule", key=node.id),
        press(Text("Replay the same moves").say(lang), "replay", enabled=bool(old_line(node))),
    )


def report(replay: Replay, sight: Sight, end: TreeNode) -> Text:
    """`end` is the node at which the replay stopped."""
    said: list[Text] = [Plural("{n} move was played again.", "{n} moves were played again.", len(replay.pairs))]
    if replay.parting:
        number = replay.pairs.index(replay.parting) + 1
        said.append(
            Text(
                "The lines first differ after move {number}, {move}.",
                number=number,
                move=label(replay.parting[0], sight),
            )
        )
    elif replay.pairs:
        said.append(Text("They turn out the same."))
    if replay.stop:
        said.append(Text("The next, {move}, cannot be played.", move=label(replay.stop[0], sight)))
        # The reason may list the cards of a hand.
        said += [replay.stop[1]] * (sight.sees_all(end) or replay.stop[1] is NOT_KNOWN)
    return sentences(said)
