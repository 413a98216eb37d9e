"""A table with its tree of what-ifs."""

from __future__ import annotations

from collections.abc import Callable

from htpy import Node

from ....analysis.editing import Editing
from ....analysis.lines import replay
from ....core.shuffle import read_seed
from ....core.trees import unknown
from ....core.trees.tree import Node as TreeNode
from ....core.trees.tree import Tree
from ....drawing.markup import press, wrap
from ....text.language import Text, Verbatim
from ...assets import styles
from ...screen import Screen
from ..graph import graph
from ..panel import Detour, heading, main_button
from . import labels
from .base import Seating
from .editor import Editor
from .judge import Guarding, start_of
from .saving import SavingExplorer
from .store import Exploration
from .tools import compare, earlier_work
from .tools.all_moves import fan
from .tools.lines import branches
from .tools.notes import Annotating
from .tools.puzzle import Making
from .tools.unknown_cards import Naming

_TABS = {
    "moves": Text("All moves"),
    "change": Text("Change something"),
    "compare": Text("Compare"),
    "notes": Text("Notes"),
    "share": Text("Save and share"),
    "puzzle": Text("Make a puzzle"),
}


class ExplorerPanel(Annotating, Naming, SavingExplorer, Making, Guarding):
    #: Hands over the what-if that a seat already has in this game, if it has one.
    take_over: Callable[[str], ExplorerPanel | None] | None = None

    def _show(self, tree: Tree, seating: Seating) -> None:
        super()._show(tree, seating)
        self._pinned: TreeNode | None = None
        self._editor: Editor | None = None

    def follow(self, detour: Detour) -> None:
        """Go along a game's moves, adding those that are new, with the cards as hidden as they are there."""
        (seat, bots, open), first = detour.seating, self.way_back is None
        self._detour, self.way_back, self.covered = detour, detour.way_back, False
        self._given = self._given._replace(seat=seat, bots=bots, open=open, guarded=not open)
        if self.tree.root.state != detour.start:
            self._turn_to(Exploration(start_of(detour), {}), self._given, worth_keeping=False)
        self._seating, self._revealed, self._editor = self._given, False, None
        if first and not open:
            self.owner = detour.holder
            self._keep_secret(self._given.own or self.owner)
        worked = self._store.has_work
        self.tree.goto(self.tree.root)
        for move in detour.moves:
            self.tree.play(*move)
        if not worked:
            self._store.settle()
        self._in_progress = not self.state.is_over
        self.show_current()
        self.holder = detour.holder
        if detour.regretted:
            self._weigh(self.tree.current.path()[detour.regretted])

    def _weigh(self, regretted: TreeNode) -> None:
        self.go(regretted.parent or regretted)
        self.holder, self.tab = regretted.seat, "moves"
        if not any(self.here.unknown.get(f"hand:{self.viewer}", ())):
            self.on_hint("")

    def on_take(self, seat: str) -> None:
        if seat and self._guarded and not (self.open or self.owner):
            former = self.take_over and self.take_over(seat)
            self.owner = seat
            self._keep_secret(seat)
            if former:
                self._go_on_from(former)
        super().on_take(seat)

    def _go_on_from(self, former: ExplorerPanel) -> None:
        depth, left = self.tree.current.depth, self._store.turn_to(former._store.work, worth_keeping=False)
        self._store.save()
        self._store, self._offered = former._store, [left] if left else former._offered
        self._store.earlier[:0] = [left] if left else []
        self._show(former.tree, self._given)
        self.follow(self._detour._replace(regretted=0))
        self.go(self.tree.current.path()[: depth + 1][-1])

    def on_whatif(self, node: str) -> None:
        self._weigh(self.tree.node(int(node)))

    def style(self) -> str:
        if self.covered:
            return super().style()
        tools = self.tab or self._editor or self._naming or (self.here.unknown and self.game.recording.holding)
        return super().style() + styles("explorer") + (styles("tools", "spots") if tools or self.tree.title else "")

    def on_goto(self, node: str) -> None:
        self.go(self.tree.node(int(node)))

    def on_tab(self, tab: str) -> None:
        self.tab = "" if tab == self.tab else tab
        self._ends = None

    # Other positions, shuffles and rules

    def on_editor(self, _: str) -> None:
        self._editor = Editor(Editing(self.common_sight.sketch(self.here)))

    def handle(self, verb: str, argument: str, value: str) -> None:
        if verb == "edit" and self._editor:
            self._editor.handle(argument, value)
        elif verb == "player":
            self.rename(argument, value)
        else:
            super().handle(verb, argument, value)

    def on_edited(self, keep: str) -> None:
        if keep and self._editor:
            state, marks = unknown.build(self._editor.editing.sketch, None if self.open else read_seed(None))
            self._branch("position", state, marks)
        self._editor = None
        self.move_on()

    def on_shuffle(self, _: str) -> None:
        node = self.here
        if any(map(any, node.unknown.values())):
            self._branch("shuffle", *unknown.build(unknown.masked(node.state, node.unknown), read_seed(None)))
        else:
            self._branch("shuffle", node.state.view(self.viewer).sample(), {})

    def on_rule(self, choice: str) -> None:
        if choice:
            self._branch(
                "rule",
                self.state.with_rules(labels.changed_rules(self.state.rules, choice)),
                self.here.unknown,
            )

    def on_replay(self, _: str) -> None:
        with self._moving():
            result = replay(self.tree, self._again)
        end = self.tree.current
        if result.parting:
            self._pinned, self.tab = result.parting[0], "compare"
        self.go(result.parting[1] if result.parting else end)
        self._note = labels.report(result, self.sight, end)

    # The tree

    def on_pin(self, _: str) -> None:
        self._pinned = self.tree.current

    def on_comment(self, comment: str) -> None:
        with self._moving():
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

    # Drawing

    def label(self, node: TreeNode) -> Text:
        return labels.label(node, self.sight)

    def _sheet(self, lang: str) -> Node:
        node = self.tree.current
        if self.tab == "moves":
            return fan(self.here, self.viewer if self.scene(lang).live else None, self.coach.values, lang)
        if self.tab == "notes":
            return self._notes_sheet(lang)
        if self.tab == "puzzle":
            return self._puzzle_sheet(lang)
        if self.tab == "change":
            return labels.sheet(node, lang)
        if self.tab == "compare":
            nodes = [self._pinned, node] if self._pinned and self._pinned in self.tree else []
            return compare.sheet([(self.label(side), self.sight.sketch(side)) for side in nodes], lang)
        return self._share_sheet(lang)

    def _comment_box(self, lang: str) -> Node:
        return wrap(
            "div",
            "bw-foot bw-node-tools",
            self.tab != "notes" and self._comment(lang, 1),
            self.tree.can_restore and press(Text("Undo delete").say(lang), "undelete"),
        )

    def _pruning(self, lang: str) -> Node:
        able = self.tree.current.parent is not None
        return [
            press(Text("Make main line").say(lang), "promote", enabled=able),
            press(Text("Delete").say(lang), "delete", enabled=able),
        ]

    def _about_node(self, lang: str) -> Node:
        node = self.tree.current
        said = labels.ruling_note(node) or (Verbatim(f"§ {node.chapter}") if node.chapter else None)
        if self._guarded and not node.unknown and not self._is_real(node):
            said = Text("The cards that the game hides were dealt afresh for this line. They are not the game's own.")
        return said is not None and wrap("p", "bw-note", said.say(lang))

    def draw(self, lang: str) -> Screen:
        self._lang = lang
        self._store.note_changes()
        if self.covered and self.way_back:
            return self._covered_screen(self.way_back, lang)
        if self._editor:
            title = heading(lang, Text("Edit the position"), None)
            return Screen(title + wrap("div", "bw-tab", self._editor.draw(lang)))
        everything = self.sight.everything or self.sight.fresh_deals
        reveal = press(
            (Text("Hide the hands") if everything else Text("Show all hands")).say(lang),
            "reveal",
            enabled=not (everything and self.tree.current.unknown),
        )
        review = press(Text("Review the moves so far").say(lang), "review", enabled=self.tree.current.depth > 0)
        tabs = [
            press(name.say(lang), "tab", tab, aria_pressed=str(tab == self.tab).lower()) for tab, name in _TABS.items()
        ]
        beside = [
            self._note is not None and wrap("p", "bw-note", self._note.say(lang), role="status"),
            bool(self.tab) and wrap("div", "bw-tab", self._sheet(lang)),
        ]
        lines = wrap(
            "div", "bw-lines", branches(self.tree, lang, self.label), graph(self.tree.current, self.sight, "goto", lang)
        )
        name = Verbatim(self.tree.title) if self.tree.title else Text("What if?")
        title = heading(lang, name, wrap("div", "bw-foot bw-strip bw-tabs", tabs))
        above = [title, earlier_work.banner(self._offered, lang)]
        screen = self.screen(lang, above, [self._about_node(lang), lines, self._targets(lang)], beside)
        if self.coach.imagining:
            return screen
        if self.way_back:
            screen = screen._replace(
                main=main_button(self.way_back, lang, "return", data_focus=False), tools=[screen.tools, screen.main]
            )
        return screen.adding(self._comment_box(lang), menu=[reveal, review, self._pruning(lang)])
