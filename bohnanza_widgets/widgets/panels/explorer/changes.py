"""The what-ifs that are not moves, and what each node is called."""

from __future__ import annotations

from htpy import Node

from ....analysis.lines import Replay, old_line
from ....core.games import game_of
from ....core.language import Plural, Text, Verbatim, sentences
from ....core.markup import choices, press, wrap
from ....core.rules import Rules
from ....core.tree import Node as TreeNode


def label(node: TreeNode, seen: bool) -> Text:
    if node.move and node.parent:
        return game_of(node.state).move_name(node.move, seen, view=node.parent.state.view(node.seat))
    if node.kind == "rule" and node.parent:
        return Text("Rule: {change}", change=_rule_change(node.parent.state.rules, node.state.rules))
    names = {"position": Text("Another position"), "shuffle": Text("Another shuffle"), "card": Text("Card named")}
    names["ruling"] = Text("As it was saved")
    return names.get(node.kind, Text("Start"))


def _rule_change(old: Rules, new: Rules) -> Text:
    for rule in new.off - old.off:
        return new.SWITCHES[rule]
    return Text("back on") if old.off - new.off else Verbatim(new.name)


def changed_rules(rules: Rules, choice: str) -> Rules:
    """`choice` is a rule set's name, or a rule to switch off or on again."""
    if choice in rules.PRESETS:
        return rules.read(choice).without(*rules.off)
    return rules.restoring(choice) if choice in rules.off else rules.without(choice)


def sheet(node: TreeNode, lang: str) -> Node:
    rules = node.state.rules
    options = {"": Text("Choose…")} | {
        name: Text("Rule set: {name}", name=name) for name in rules.PRESETS if name != rules.name
    }
    options |= {
        rule: Text("Undo: {change}", change=text) if rule in rules.off else text
        for rule, text in rules.SWITCHES.items()
    }
    return wrap(
        "div",
        "bw-foot",
        press(Text("Edit the position").say(lang), "editor"),
        press(Text("Shuffle the unseen cards").say(lang), "shuffle"),
        choices(Text("Another rule"), options, "", lang, "rule", key=node.id),
        press(Text("Replay the same moves").say(lang), "replay", enabled=bool(old_line(node))),
    )


def report(replay: Replay, seen: bool) -> Text:
    said: list[Text] = [Plural("{n} move was played again.", "{n} moves were played again.", len(replay.pairs))]
    if replay.parting:
        number = replay.pairs.index(replay.parting) + 1
        said.append(
            Text(
                "The lines first differ after move {number}, {move}.",
                number=number,
                move=label(replay.parting[0], seen),
            )
        )
    elif replay.pairs:
        said.append(Text("They turn out the same."))
    if replay.stop:
        said.append(Text("The next, {move}, cannot be played.", move=label(replay.stop[0], seen)))
        # The reason may list the cards of a hand.
        said += [replay.stop[1]] * seen
    return sentences(said)
