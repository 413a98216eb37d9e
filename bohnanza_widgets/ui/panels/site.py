"""The static site's page: the course, a game, an explorer, help at the table, and whatever a link has brought."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, cast
from urllib.parse import quote, unquote

from ...core.games import GAMES, game_named
from ...core.trees.tree import Tree
from ...drawing.markup import press, wrap
from ...learn.lessons import library
from ...learn.progress.learner import Progress, learners
from ...learn.teacher.assignment import Assignment
from ...text.errors import located
from ...text.language import Text, Word
from .. import links, transfers
from ..assets import styles
from ..screen import Screen
from .classroom.tabs import Tabs
from .container import Container
from .learning.course import CoursePanel
from .learning.lesson import LessonPanel
from .learning.maps import AssignmentMap, Map
from .panel import Panel

if TYPE_CHECKING:
    from .explorer.panel import ExplorerPanel

#: The intents by which the course opens something that an address can name.
_OPENING = (
    "open",
    "lookup",
    "practise",
    "revise",
    "daily",
    "play_game",
    "at_table",
    "knowledge",
    "ladder",
    "own_games",
    "opponents",
    "assign",
)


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
        self._address, self._assignment, self._lang = address, assignment, "en"
        self._embedded, self._alone = embedded, False
        #: The link whose file is on the tab "From your link".
        self._carried = ""
        #: For each tab with a course, the intent that last opened something there.
        self._opened: dict[str, tuple[str, str]] = {}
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
        #: The place where a visit starts.
        self.home = self.place

    def on_page(self, tab: str) -> None:
        super().on_page(tab)
        if isinstance(course := self.guest, CoursePanel):
            latest = next(iter(learners()), course.progress.learner)
            if latest != course.progress.learner:
                course.form.turn_to(Progress(latest))
            # A game may have been finished on another tab.
            course.progress.refresh()

    @property
    def place(self) -> str:
        """Where the user is, as what follows the # of the page's address. `follow` leads back there."""
        course = self._made[self.tab]
        if not isinstance(course, CoursePanel):
            return self._carried if self.tab == "link" else f"page={self.tab}"
        parts = [self.tab] if self.tab == "assignment" else [self.tab, course.map_game]
        if course.opened:
            link = isinstance(course.guest, LessonPanel) and links.to_item(course.guest.run.plan)
            if link and self._tab_of(course.opened) == self.tab:
                return link
            parts += ["open", course.opened]
        elif type(course.guest) not in (Map, AssignmentMap):
            parts += self._opened.get(self.tab, ())
        return "page=" + quote("/".join(filter(None, parts)), safe="/@:")

    def follow(self, link: str) -> None:
        """Go to a place, or open what a link carries."""
        kind, _, path = unquote(link).partition("=")
        self._alone = self._embedded and kind != "page"
        if kind == "page":
            with located(links.UNOPENED):
                self._go(path)
        elif key := links.item_in(link, self._assignment):
            tab = self._tab_of(key)
            self._go(f"assignment/open/{key}" if tab == "assignment" else f"learn/{key.partition('/')[0]}/open/{key}")
        else:
            self._open_carried(link)

    def _tab_of(self, key: str) -> str:
        assigned = self._assignment and any(item.key == key for item in self._assignment.items)
        return "assignment" if assigned else "learn"

    def _go(self, path: str) -> None:
        """A tab, then a game under Learn, then an intent. An old or mistyped address leads as far as it can."""
        tab, _, path = path.partition("/")
        self.on_page(tab if tab in self._tabs else "learn")
        if not isinstance(course := self.guest, CoursePanel):
            return
        game, _, path = path.partition("/") if self.tab == "learn" else ("", "", path)
        course.on_game(game if game in GAMES else course.map_game)
        verb, _, argument = path.partition("/")
        if verb == "open" and self.tab == "learn":
            course.on_open(library.built_in(argument, "lessons" if library.is_lesson(argument) else "puzzles"))
        elif verb in _OPENING and (verb != "open" or self._tab_of(argument) == self.tab):
            self.handle(verb, argument, "")

    def _open_carried(self, link: str) -> None:
        """Coming back to the link finds it as it was left."""
        from .explorer.panel import ExplorerPanel

        if link != self._carried:
            found = links.read(link)
            if isinstance(found, Tree):
                panel: Panel = (explorer := ExplorerPanel(found, None, None, True))
                explorer.store.offer_only_this_start()
            else:
                panel = LessonPanel(found, Progress())
            self._tabs = {**self._tabs, "link": (Text("From your link"), lambda: panel)}
            self._made["link"], self._carried = panel, link
        self.on_page("link")

    @property
    def _item_link(self) -> str | None:
        """For the lesson or the puzzle that is open."""
        lesson = self.guest.guest if isinstance(self.guest, CoursePanel) else None
        return links.to_item(lesson.run.plan) if isinstance(lesson, LessonPanel) else None

    @property
    def _explorer(self) -> ExplorerPanel | None:
        """The explorer is slow to import, so it is known by what it can do."""
        shown = self.guest.guest if isinstance(self.guest, Explorers) else self.guest
        return cast("ExplorerPanel", shown) if hasattr(shown, "tools") else None

    def handle(self, verb: str, argument: str, value: str) -> None:
        if verb == "link" and (explorer := self._explorer):
            self._copy(explorer.link())
        elif verb == "link" and self._item_link:
            self._copy(self._item_link)
        else:
            super().handle(verb, argument, value)
            if verb in _OPENING:
                self._opened[self.tab] = verb, argument
            elif verb == "meet":
                # A reload goes on with the game, and deals no new one.
                self._opened[self.tab] = "play_game", ""

    def _copy(self, link: str) -> None:
        self.outbox.append(transfers.copying(f"{self._address}#{link}", transfers.FOR_A_MESSAGE, self._lang))

    def draw(self, lang: str) -> Screen:
        self._lang = lang
        if self._alone:
            return self.guest.draw(lang)
        screen = super().draw(lang)
        return screen.adding(
            menu=bool(self._item_link or self._explorer) and press(Text("Copy link").say(lang), "link")
        )
