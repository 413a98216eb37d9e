"""What a tool can do in an explorer. Every part is optional.

    class StartTool(Tool):
        tab, title = "start", Text("Start")

        def sheet(self, lang):
            return press(Text("Start").say(lang), "rewind")

        def on_rewind(self):
            self.explorer.go(self.tree.root)

`on_rewind` answers the intent "rewind". It may take the intent's argument or the field's value, or else both. No two
tools share a verb. What a tool does to the tree is saved. The tree holds hidden cards, so draw it through `sight`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from htpy import Node

from .....analysis.sight import Sight
from .....core.game import Game
from .....core.scene import Scene
from .....core.trees.tree import Node as TreeNode
from .....core.trees.tree import Tree
from .....text.language import Text
from ....screen import Screen

if TYPE_CHECKING:
    from ..panel import ExplorerPanel


class Tool:
    #: A tool with a `sheet` has a tab: its name in intents, and its title. Tools that name the same tab stand one
    #: under the other, and the first gives the title.
    tab: str | None = None
    title: Text
    #: The stylesheets that are sent while its tab is open.
    styles: tuple[str, ...] = ("tools", "spots")
    #: Whether its sheet takes the whole width, under a smaller board.
    wide = False

    def __init__(self, explorer: ExplorerPanel) -> None:
        self.explorer = explorer

    @property
    def tree(self) -> Tree:
        return self.explorer.tree

    @property
    def here(self) -> TreeNode:
        """The current node, with any cards that have been named since its move. To change it, use `tree.current`."""
        return self.explorer.here

    @property
    def game(self) -> Game:
        return self.explorer.game

    @property
    def sight(self) -> Sight:
        return self.explorer.sight

    @property
    def is_open(self) -> bool:
        return self.explorer.tab == self.tab

    def waiting_for(self, seat: str) -> Text:
        name = self.game.seat_name(seat)
        if self.explorer.open:
            return Text("It is {seat}'s turn.", seat=name)
        return Text("{seat} is to move, and you cannot see that hand.", seat=name)

    def download(self, name: str, text: str) -> None:
        self.explorer.outbox.append({"download": name, "text": text})

    # Where it draws

    def sheet(self, lang: str) -> Node:
        """Beside the board, while its tab is open."""

    def above(self, lang: str) -> Node:
        """Over the board, whichever tab is open."""

    def below(self, lang: str) -> Node:
        """Under the board, whichever tab is open."""

    def beside(self, lang: str) -> Node:
        """At the top of the column, whichever tab is open."""

    def dock(self, lang: str) -> Node:
        """In the row of the main button."""

    def menu(self, lang: str) -> Node:
        """For what is seldom needed."""

    def board(self, scene: Scene) -> Scene:
        """The board as the tools before this one left it, with any marks, arrows or cover that this one adds."""
        return scene

    def whole_screen(self, lang: str) -> Screen | None:
        """In place of the board and of all the tools."""

    # What it is told

    def interrupt(self) -> None:
        """The user has gone to another node, or has left this tool's tab, so drop what is half done."""

    def reset(self) -> None:
        """The explorer has been opened, or has turned to another tree."""

    def takes_move(self, move: str) -> bool:
        """A move was pressed. If this gives true, the explorer leaves it to the tool."""
        return False

    def thinking(self) -> bool:
        """For as long as this is true, `think` is called between presses."""
        return False

    def think(self) -> bool:
        """Do one short slice. Gives whether there is anything new to draw."""
        return False
