"""A table with its tree of what-ifs."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from htpy import Node, input

from ....analysis.driver import Driver
from ....analysis.editing import Editing
from ....analysis.lines import replay
from ....core import study, unknown
from ....core.errors import GameError, InvalidInput
from ....core.game import Bot
from ....core.language import Text
from ....core.layout import Sketch
from ....core.markup import intent, press, wrap
from ....core.scene import Scene
from ....core.shuffle import read_seed
from ....core.tree import LONGEST_COMMENT, Tree
from ....core.tree import Node as TreeNode
from ...assets import styles
from ...screen import Screen
from ..panel import Detour, heading
from ..spots import token
from ..table import TablePanel
from . import changes, comparison, sharing
from .branches import branches
from .editor import Editor
from .fan import fan
from .graph import graph
from .keeper import Keeper

_TABS = {
    "moves": Text("All moves"),
    "change": Text("Change something"),
    "compare": Text("Compare"),
    "share": Text("Save and share"),
}


class ExplorerPanel(TablePanel):
    branches_elsewhere = False
    #: The label of the way back, when this explorer was opened from another widget.
    way_back: Text | None = None

    def __init__(self, tree: Tree, seat: str | None, bots: Mapping[str, str | Bot] | None, open: bool | None) -> None:
        self.tab, self._revealed, self._lang = "", False, "en"
        super().__init__(tree, seat, bots, open)

    def restart(self, tree: Tree) -> None:
        super().restart(tree)
        self._usually_open, self._revealed = self.open, False
        self._pinned: TreeNode | None = None
        self._editor: Editor | None = None
        self._keeper = Keeper(tree)
        self.show_current()

    def follow(self, detour: Detour) -> None:
        """Go along a game's moves, adding those that are new, with the cards as hidden as they are there."""
        self._asked, self._usually_open, self._editor = detour.seating, detour.seating[2], None
        self._revealed = False
        self.tree.goto(self.tree.root)
        for move in detour.moves:
            self.tree.play(*move)
        self._keeper.settle(self.tree)
        self.show_current()
        self.holder = detour.holder
        if detour.regretted:
            self._weigh(self.tree.play(*detour.regretted))

    def _weigh(self, regretted: TreeNode) -> None:
        self.go(regretted.parent or regretted)
        self.holder, self.tab = regretted.seat, "moves"
        self.on_hint("")

    def on_whatif(self, node: str) -> None:
        self._weigh(self.tree.node(int(node)))

    def show_current(self) -> None:
        node = self.tree.current
        # An edit can change the seats, and nobody but the user knows how to move for unknown cards.
        self.open = bool(node.unknown) or (self._usually_open != self._revealed)
        seat, bots, _ = (None, None, None) if node.unknown or (self._revealed and self.open) else self._asked
        present = {name: bot for name, bot in (bots or {}).items() if self._seated(name)}
        self.seat, self.driver = (
            node.state.seat_named(seat) if self._seated(seat) else None,
            Driver(node.state, present),
        )
        super().show_current()
        self._note: Text | None = None
        #: The unknown card that the user is being asked about, and the move that waits for it.
        self._naming: tuple[str, int, tuple[str, str | None] | None] | None = None

    def _seated(self, seat: object) -> bool:
        with suppress(InvalidInput):
            return bool(self.state.seat_named(seat))
        return False

    def style(self) -> str:
        return (
            super().style()
            + styles("explorer")
            + (styles("tools", "spots") if self.tab or self._editor or self._naming else "")
        )

    def on_goto(self, node: str) -> None:
        self.go(self.tree.node(int(node)))

    def on_tab(self, tab: str) -> None:
        self.tab = "" if tab == self.tab else tab

    def on_reveal(self, _: str) -> None:
        """With every hand showing, the user moves for every seat."""
        self._revealed = not self._revealed
        self.show_current()

    def _seen(self, node: TreeNode) -> Sketch:
        """The node's position, with a ? for every card that the user does not know or may not see."""
        marks = node.unknown if self.open else unknown.unseen_by(node.state, self.eyes, node.unknown)
        return unknown.masked(node.state, marks)

    # Unknown cards

    def on_play(self, move: str) -> None:
        self._play_when_known(move, self.eyes)

    def _play_when_known(self, move: str, seat: str | None) -> None:
        marks = self.tree.current.unknown
        if marks and (exposed := unknown.first_exposed(marks, self.state.explain(move, seat).events)):
            self._naming = *exposed, (move, seat)
        else:
            self._naming = self._note = None
            self.play(move, seat)

    def on_name(self, place: str) -> None:
        self._naming = (f"hand:{self.eyes}", int(place), None) if place else None

    def on_named(self, card: str) -> None:
        assert self._naming
        (zone, place, waiting), holder = self._naming, self.holder
        self._branch("card", *unknown.named(self.state, self.tree.current.unknown, zone, place, card))
        self.holder = holder
        if waiting:
            self._play_when_known(*waiting)

    def _naming_sheet(self, lang: str) -> Node:
        assert self._naming
        (zone, place, _), layout, node = self._naming, self.game.layout, self.tree.current
        kind, buttons = layout.zones(layout.sketch(node.state))[zone], []
        for card in kind.palette:
            with suppress(GameError):
                unknown.named(node.state, node.unknown, zone, place, card)
                buttons.append(
                    press([token(layout, card, lang), layout.name(card).say(lang)], "named", card, data_focus=True)
                )
        question = Text("{row}, card {place}: which card is it?", row=kind.title, place=place + 1)
        cancel = press(Text("Cancel").say(lang), "name", data_keys="Escape")
        return wrap(
            "div",
            "bw-naming",
            wrap("div", "bw-prompt", wrap("p", "", question.say(lang)), cancel),
            wrap("div", "bw-foot", buttons),
        )

    def scene(self, lang: str) -> Scene:
        scene = super().scene(lang)
        return replace(scene, cover=self._naming_sheet(lang), live=False) if self._naming else scene

    # Other positions, shuffles and rules

    def _branch(self, kind: str, *position: Any) -> None:
        with self._moving():
            self.tree.change(kind, *position)
        self.show_current()

    def on_editor(self, _: str) -> None:
        self._editor = Editor(Editing(self._seen(self.tree.current)))

    def handle(self, verb: str, argument: str, value: str) -> None:
        if verb == "edit" and self._editor:
            self._editor.handle(argument, value)
        else:
            super().handle(verb, argument, value)

    def on_edited(self, keep: str) -> None:
        if keep and self._editor:
            state, marks = unknown.build(self._editor.editing.sketch, None if self.open else read_seed(None))
            self._branch("position", state, marks)
        self._editor = None
        self.move_on()

    def on_shuffle(self, _: str) -> None:
        node = self.tree.current
        if any(map(any, node.unknown.values())):
            self._branch("shuffle", *unknown.build(unknown.masked(node.state, node.unknown), read_seed(None)))
        else:
            self._branch("shuffle", node.state.view(self.eyes).sample(), {})

    def on_rule(self, choice: str) -> None:
        if choice:
            self._branch(
                "rule",
                self.state.with_rules(changes.changed_rules(self.state.rules, choice)),
                self.tree.current.unknown,
            )

    def on_replay(self, _: str) -> None:
        with self._moving():
            result = replay(self.tree)
        if result.parting:
            self._pinned, self.tab = result.parting[0], "compare"
        self.go(result.parting[1] if result.parting else self.tree.current)
        self._note = changes.report(result, self.open)

    # The tree

    def on_pin(self, _: str) -> None:
        self._pinned = self.tree.current

    def on_comment(self, comment: str) -> None:
        self.tree.annotate(comment)

    def on_promote(self, _: str) -> None:
        self.tree.promote()

    def on_delete(self, _: str) -> None:
        with self._moving():
            self.tree.delete()
        self.show_current()

    def on_undelete(self, _: str) -> None:
        with self._moving():
            self.tree.restore()
        self.show_current()

    # Keeping and sharing

    def wants_work(self) -> bool:
        return super().wants_work() or self._keeper.behind(self.tree)

    def work(self) -> bool:
        if self._keeper.behind(self.tree):
            self._keeper.keep(self.tree)
        return super().work()

    def _replace_tree(self, tree: Tree) -> None:
        """The study that was open stays on disk, and is offered again if it had any work in it."""
        if len(self.tree) > 1:
            self._keeper.keep(self.tree)
        earlier, self._asked = self._keeper.file if len(self.tree) > 1 else None, (None, None, True)
        self.restart(tree)
        self._keeper.earlier = earlier

    def on_upload(self, value: str) -> None:
        self._replace_tree(sharing.uploaded(value))

    def on_restore(self, wanted: str) -> None:
        earlier, self._keeper.earlier = self._keeper.earlier, None
        if wanted and earlier:
            self._replace_tree(study.load(earlier))

    def on_download(self, _: str) -> None:
        self.outbox.append({"download": f"{self.state.game}-study.json", "text": study.dumps(self.tree).decode()})

    def on_svg(self, _: str) -> None:
        self.outbox.append(
            {"download": f"{self.state.game}-position.svg", "text": self.game.picture(super().scene(self._lang))}
        )

    def on_copy(self, _: str) -> None:
        self.outbox.append({"copy": sharing.as_python(self._seen(self.tree.current), not self.open)})
        self._note = Text("Copied. Paste it into a cell.")

    # Drawing

    def label(self, node: TreeNode) -> Text:
        return changes.label(node, self.open or node.seat == self.eyes)

    def _sheet(self, lang: str) -> Node:
        node = self.tree.current
        if self.tab == "moves":
            return fan(node, self.eyes if self.scene(lang).live else None, self.coach.values, lang)
        if self.tab == "change":
            return changes.sheet(node, lang)
        if self.tab == "compare":
            nodes = [self._pinned, node] if self._pinned and self._pinned in self.tree else []
            return comparison.sheet([(self.label(side), self._seen(side)) for side in nodes], lang)
        return sharing.sheet(sharing.as_python(self._seen(node), not self.open), self.open, lang)

    def _node_tools(self, lang: str) -> Node:
        node, name = self.tree.current, Text("Comment on this position").say(lang)
        comment = input(
            intent("comment"),
            value=str(node.comment),
            placeholder=name,
            aria_label=name,
            maxlength=LONGEST_COMMENT,
            data_id=node.id,
        )
        return wrap(
            "div",
            "bw-foot bw-node-tools",
            comment,
            press(Text("Make main line").say(lang), "promote", enabled=node.parent is not None),
            press(Text("Delete").say(lang), "delete", enabled=node.parent is not None),
            self.tree.can_restore and press(Text("Undo delete").say(lang), "undelete"),
        )

    def _offer(self, lang: str) -> Node:
        if not self._keeper.earlier:
            return None
        buttons = (
            press(Text("Restore it").say(lang), "restore", "yes", "bw-primary"),
            press(Text("Not now").say(lang), "restore"),
        )
        return wrap("div", "bw-foot bw-note", Text("You have earlier work from this explorer.").say(lang), buttons)

    def draw(self, lang: str) -> Screen:
        self._lang = lang
        if self._editor:
            return Screen(
                wrap("div", "bw-tab", heading(lang, Text("Edit the position"), None), self._editor.draw(lang))
            )
        reveal = press(
            (Text("Hide the hands") if self.open else Text("Show all hands")).say(lang),
            "reveal",
            enabled=not self.tree.current.unknown,
        )
        back = self.way_back is not None and press(self.way_back.say(lang), "return", kind="bw-primary")
        tabs = [
            press(name.say(lang), "tab", tab, aria_pressed=str(tab == self.tab).lower()) for tab, name in _TABS.items()
        ]
        below = [
            wrap("div", "bw-main", branches(self.tree, lang, self.label), graph(self.tree.current, lang)),
            self._node_tools(lang),
            wrap("div", "bw-foot", tabs),
            self._note is not None and wrap("p", "bw-note", self._note.say(lang), role="status"),
            bool(self.tab) and wrap("div", "bw-tab", self._sheet(lang)),
            self._offer(lang),
        ]
        return self.screen(lang, heading(lang, Text("What if?"), [back, reveal, self.tools(lang)]), below)
