"""The what-ifs that are not moves: another position, another shuffle or another rule."""

from __future__ import annotations

from htpy import Node

from .....analysis.editing import Editing
from .....analysis.lines import NOT_KNOWN, Replay, draws_as_before, old_line, replay
from .....analysis.turns import turn_number
from .....core import unknown
from .....core.games import rule_set_title
from .....core.shuffle import read_seed
from .....core.trees.tree import Node as TreeNode
from .....drawing.markup import choices, press, wrap
from .....text.errors import GameError
from .....text.language import Plural, Text, sentences
from ....screen import Screen
from ...panel import heading
from ..editor import Editor
from ..labels import label
from .compare import CompareTool
from .tool import Tool


class ChangeTool(Tool):
    tab, title = "change", Text("Change something")
    _editor: Editor | None = None

    def reset(self) -> None:
        self._editor = None

    def on_editor(self) -> None:
        """The edited position will be open to everyone who shares the tree, so it begins from what they all see."""
        self._editor = Editor(Editing(self.explorer.judge.sight().sketch(self.here)))

    def on_edit(self, action: str, value: str) -> None:
        assert self._editor
        self._editor.handle(action, value)

    def on_edited(self, keep: str) -> None:
        if keep and self._editor:
            seed = None if self.explorer.open else read_seed(None)
            self.explorer.branch("position", *unknown.build(self._editor.editing.sketch, seed))
        self._editor = None
        self.explorer.move_on()

    def on_shuffle(self) -> None:
        node = self.here
        if any(map(any, node.unknown.values())):
            self.explorer.branch("shuffle", *unknown.build(unknown.masked(node.state, node.unknown), read_seed(None)))
        else:
            self.explorer.branch("shuffle", node.state.view(self.explorer.viewer).sample(), {})

    def on_rule(self, choice: str) -> None:
        """`choice` is a rule set's name, or a rule to switch off or on again."""
        if not choice:
            return
        rules = self.here.state.rules
        if choice in rules.PRESETS:
            changed = rules.as_preset(choice).without(*rules.off)
        else:
            changed = rules.restoring(choice) if choice in rules.off else rules.without(choice)
        self.explorer.branch("rule", self.here.state.with_rules(changed), self.here.unknown)

    def on_replay(self) -> None:
        result = replay(self.tree, self._again)
        end = self.tree.current
        if result.parting:
            self.explorer.tool(CompareTool).pinned, self.explorer.tab = result.parting[0], CompareTool.tab
        self.explorer.go(result.parting[1] if result.parting else end)
        self.explorer.note = self._report(result, end)

    def _again(self, old: TreeNode) -> str:
        """An old move, as it may be replayed. It stays on the real cards for as long as it turns up no others."""
        assert old.move
        judge = self.explorer.judge
        if judge.is_real(self.tree.current) and judge.is_real(old) and draws_as_before(self.here.state, old):
            return old.move
        self.explorer.deal_afresh()
        if move := old.move if self.sight.sees_mover(old) else self.game.sketcher.as_seen(old.move):
            return move
        raise GameError(NOT_KNOWN)

    def _report(self, result: Replay, end: TreeNode) -> Text:
        """`end` is the node at which the replay stopped."""
        said: list[Text] = [Plural("{n} move was played again.", "{n} moves were played again.", len(result.pairs))]
        if result.parting:
            number, move = turn_number(result.parting[0]), label(result.parting[0], self.sight)
            said.append(
                Text("The lines first differ in turn {number}, after {move}.", number=number, move=move)
                if self.game.whose_turn
                else Text("The lines first differ after move {number}, {move}.", number=number, move=move)
            )
        elif result.pairs:
            said.append(Text("They turn out the same."))
        if result.stop:
            said.append(Text("The next, {move}, cannot be played.", move=label(result.stop[0], self.sight)))
            # The reason may list the cards of a hand.
            said += [result.stop[1]] * (self.sight.sees_all(end) or result.stop[1] is NOT_KNOWN)
        return sentences(said)

    def whole_screen(self, lang: str) -> Screen | None:
        if not self._editor:
            return None
        return Screen(heading(lang, Text("Edit the position"), None) + wrap("div", "bw-tab", self._editor.draw(lang)))

    def sheet(self, lang: str) -> Node:
        node = self.tree.current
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
