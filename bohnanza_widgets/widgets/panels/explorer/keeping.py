"""Keeping an explorer's work, and sharing it."""

from __future__ import annotations

from htpy import Node

from ....core import study, unknown
from ....core.language import Text
from ....core.markup import press, wrap
from ....core.shuffle import read_seed
from ....core.tree import Tree
from . import sharing
from .base import Exploring
from .keeper import Keeper


class Keeping(Exploring):
    def restart(self, tree: Tree) -> None:
        self._keeper = Keeper(tree)
        super().restart(tree)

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
            seating, hidden = self._asked, not self.open
            self._replace_tree(study.load(earlier))
            if hidden:
                self._asked, self._usually_open = seating, False
                self.show_current()

    def on_download(self, _: str) -> None:
        self.outbox.append({"download": f"{self.state.game}-study.json", "text": study.dumps(self.tree).decode()})

    def shown_position(self) -> bytes:
        """A study of this position alone. Cards that the user may not see are dealt afresh, and marked unknown."""
        node = self.tree.current
        state, marks = (node.state, node.unknown) if self.open else unknown.build(self._seen(node), read_seed(None))
        tree = Tree(state)
        tree.root.unknown = marks
        return study.dumps(tree)

    def on_svg(self, _: str) -> None:
        self.outbox.append(
            {"download": f"{self.state.game}-position.svg", "text": self.game.picture(super().scene(self._lang))}
        )

    def on_copy(self, _: str) -> None:
        self.outbox.append({"copy": sharing.as_python(self._seen(self.tree.current), not self.open)})
        self._note = Text("Copied. Paste it into a cell.")

    def _offer(self, lang: str) -> Node:
        if not self._keeper.earlier:
            return None
        buttons = (
            press(Text("Restore it").say(lang), "restore", "yes", "bw-primary"),
            press(Text("Not now").say(lang), "restore"),
        )
        return wrap("div", "bw-foot bw-note", Text("You have earlier work from this explorer.").say(lang), buttons)
