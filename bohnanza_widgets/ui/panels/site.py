"""The static site's page: the course, a game, an explorer, help at the table, and whatever a link has brought."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, cast

from htpy import Node, input

from ...core.games import GAMES, game_named
from ...core.tree import Tree
from ...drawing.markup import press, wrap
from ...learn.assignment import Assignment
from ...learn.progress import Progress, learners
from ...text.language import Text, Word
from .. import links
from ..assets import styles
from ..screen import Screen
from .classroom.tabs import Tabs
from .container import Container
from .learning.course import CoursePanel
from .learning.lesson import LessonPanel
from .panel import Panel

if TYPE_CHECKING:
    from .explorer.panel import ExplorerPanel


class Explorers(Container):
    """An explorer for each game. Each keeps its place while the other is shown."""

    branches_elsewhere = False

    def __init__(self, game: str) -> None:
        super().__init__()
        self._panels: dict[str, Panel] = {}
        self.on_switch(game)

    def _dealt(self) -> Panel:
        from .explorer.panel import ExplorerPanel

        return ExplorerPanel(Tree(game_named(self._game).new_game()), None, None, True)

    def on_switch(self, game: str) -> None:
        self._game = game
        if game not in self._panels:
            self._panels[game] = self._dealt()
        self.guest = self._panels[game]
        self.move_on()

    def on_deal(self, _: str) -> None:
        self.guest = self._panels[self._game] = self._dealt()

    def draw(self, lang: str) -> Screen:
        games = [
            press(game_named(name).title.say(lang), "switch", name, aria_pressed=str(name == self._game).lower())
            for name in GAMES
        ]
        deal = press(Text("New game").say(lang), "deal")
        screen = self.guest.draw(lang)
        row = wrap("div", "bw-foot bw-strip", games, wrap("span", "bw-gap"), deal)
        return screen._replace(shell=row + screen.shell)


def _play(game: str) -> Panel:
    from .play.panel import PlayPanel

    return PlayPanel(game)


def _at_table(game: str) -> Panel:
    from .at_table.panel import AtTablePanel

    return AtTablePanel(game, Progress(next(iter(learners()), "")), either_game=True)


class SitePanel(Tabs):
    def style(self) -> str:
        return super().style() + styles("site")

    def __init__(self, address: str, game: str, assignment: Assignment | None, embedded: bool = False) -> None:
        """An assignment is shown first, unless a game was asked for. Inside another page, a link shows no tabs."""
        self._address, self._copied, self._assignment = address, "", assignment
        self._embedded, self._alone = embedded, False
        shown = game if game in GAMES else Progress().last_game or next(iter(GAMES))
        tabs: dict[str, tuple[Text, Callable[[], Panel]]] = {
            "learn": (Text("Learn"), lambda: CoursePanel(shown, Progress())),
            "play": (Word("a tab", "Play"), partial(_play, game)),
            "explore": (Text("Explore"), partial(Explorers, shown)),
            "table": (Text("At the table"), partial(_at_table, shown)),
        }
        if assignment:
            tabs = {"assignment": (Text("My lessons"), lambda: CoursePanel(shown, Progress(), assignment))} | tabs
        super().__init__(tabs)
        if game in GAMES:
            self.on_page("learn")

    def on_page(self, tab: str) -> None:
        super().on_page(tab)
        if isinstance(course := self.guest, CoursePanel):
            latest = next(iter(learners()), course.progress.learner)
            if latest != course.progress.learner:
                course.turn_to(Progress(latest))
            # A game may have been finished on another tab.
            course.progress.refresh()

    def follow(self, link: str) -> None:
        self._copied, self._alone = "", self._embedded
        if key := links.item_in(link, self._assignment):
            self._open_item(key)
            return
        from .explorer.panel import ExplorerPanel

        found = links.read(link)
        panel = ExplorerPanel(found, None, None, True) if isinstance(found, Tree) else LessonPanel(found, Progress())
        self._tabs = {**self._tabs, "link": (Text("From your link"), lambda: panel)}
        self._made.pop("link", None)
        self.on_page("link")

    def _open_item(self, key: str) -> None:
        assigned = self._assignment and any(item.key == key for item in self._assignment.items)
        self.on_page("assignment" if assigned else "learn")
        assert isinstance(self.guest, CoursePanel)
        if not assigned:
            self.guest.on_game(key.partition("/")[0])
        self.guest.on_open(key)

    @property
    def _item_link(self) -> str | None:
        """For the lesson or the puzzle that is open."""
        lesson = self.guest.guest if isinstance(self.guest, CoursePanel) else None
        return links.to_item(lesson.run.plan) if isinstance(lesson, LessonPanel) else None

    @property
    def _explorer(self) -> ExplorerPanel | None:
        """The explorer is slow to import, so it is known by what it can do."""
        shown = self.guest.guest if isinstance(self.guest, Explorers) else self.guest
        return cast("ExplorerPanel", shown) if hasattr(shown, "made_puzzle") else None

    def handle(self, verb: str, argument: str, value: str) -> None:
        self._copied = ""
        if verb == "link" and (explorer := self._explorer):
            puzzle = explorer.made_puzzle().encode()
            link = links.write("puzzle", puzzle) if puzzle else links.write("position", explorer.shown_position())
            self._copy(link)
        elif verb == "link" and self._item_link:
            self._copy(self._item_link)
        else:
            super().handle(verb, argument, value)

    def _copy(self, link: str) -> None:
        self._copied = f"{self._address}#{link}"
        self.outbox.append({"copy": self._copied})

    def draw(self, lang: str) -> Screen:
        if self._alone:
            return self.guest.draw(lang)
        screen = super().draw(lang)
        return screen.adding(
            menu=bool(self._item_link or self._explorer) and press(Text("Copy link").say(lang), "link")
        )

    def corner(self, lang: str) -> Node:
        """A browser may refuse to fill the clipboard, so the link is shown too."""
        field = input(
            value=self._copied, readonly=True, aria_label=Text("Copy link").say(lang), data_id=len(self._copied)
        )
        said = wrap("small", "", Text("Link copied. If it will not paste, copy it here:").say(lang), role="status")
        return bool(self._copied) and wrap("label", "bw-link", said, field)
