"""The static site's page: the course, a table with bots, an explorer, and whatever a link has brought."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from htpy import Node, input

from ...analysis.driver import Driver
from ...core.game import boxes_of
from ...core.games import GAMES, game_named
from ...core.tree import Tree
from ...drawing.markup import choices, press, wrap
from ...learn.assignment import Assignment
from ...learn.progress import Progress, learners
from ...text.language import Text, Word
from .. import links
from ..assets import styles
from ..screen import Screen
from .classroom.tabs import Tabs
from .container import Container
from .explorer.panel import ExplorerPanel
from .learning.course import CoursePanel
from .learning.kept_table import KeptTable
from .learning.lesson import LessonPanel
from .panel import Panel

_BOTS: dict[str, Text] = {"easy": Word("bot", "Easy"), "strong": Word("bot", "Strong")}


class EitherGame(Container):
    """A panel for each game. Each keeps its place while the other is shown."""

    def __init__(self, game: str) -> None:
        super().__init__()
        self._panels: dict[str, Panel] = {}
        self.on_switch(game)

    @abstractmethod
    def _dealt(self) -> Panel: ...

    def _settings(self, lang: str) -> Node:
        return None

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
        row = wrap("div", "bw-foot bw-strip", games, wrap("span", "bw-gap"), self._settings(lang), deal)
        return screen._replace(shell=row + screen.shell)


class BotTable(KeptTable):
    def change_bots(self, bot: str) -> None:
        bots = dict.fromkeys(self.driver.bots, bot)
        self._asked, self.driver = (self.seat, bots, None), Driver(self.state, bots)


class Playing(EitherGame):
    _bot = next(iter(_BOTS))

    def _dealt(self) -> Panel:
        game = game_named(self._game)
        state = game.new_game(boxes_of(game).seats(len(game.new_game().seats)))
        return BotTable(Tree(state), state.seats[0], dict.fromkeys(state.seats[1:], self._bot), None)

    def on_bots(self, bot: str) -> None:
        if bot in _BOTS:
            self._bot = bot
            for table in self._panels.values():
                assert isinstance(table, BotTable)
                table.change_bots(bot)

    def _settings(self, lang: str) -> Node:
        return choices(Text("Bots"), _BOTS, self._bot, lang, "bots")


class Wondering(EitherGame):
    branches_elsewhere = False

    def _dealt(self) -> Panel:
        return ExplorerPanel(Tree(game_named(self._game).new_game()), None, None, True)


def _at_table(game: str) -> Panel:
    from .at_table.panel import AtTablePanel

    return AtTablePanel(game, Progress(next(iter(learners()), "")), either_game=True)


class SitePanel(Tabs):
    def style(self) -> str:
        return super().style() + styles("site")

    def __init__(self, address: str, game: str, assignment: Assignment | None) -> None:
        """An assignment is shown first, unless a game was asked for."""
        self._address, self._copied = address, ""
        shown = game if game in GAMES else next(iter(GAMES))
        tabs: dict[str, tuple[Text, Callable[[], Panel]]] = {
            "learn": (Text("Learn"), lambda: CoursePanel(shown, Progress())),
            "play": (Text("Play the bots"), partial(Playing, shown)),
            "explore": (Text("Explore"), partial(Wondering, shown)),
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
        found = links.read(link)
        panel = ExplorerPanel(found, None, None, True) if isinstance(found, Tree) else LessonPanel(found, Progress())
        self._tabs = {**self._tabs, "link": (Text("From your link"), lambda: panel)}
        self._made.pop("link", None)
        self._copied = ""
        self.on_page("link")

    @property
    def _explorer(self) -> ExplorerPanel | None:
        shown = self.guest.guest if isinstance(self.guest, EitherGame) else self.guest
        return shown if isinstance(shown, ExplorerPanel) else None

    def handle(self, verb: str, argument: str, value: str) -> None:
        self._copied = ""
        if verb == "link" and (explorer := self._explorer):
            puzzle = explorer.made_puzzle().encode()
            link = links.write("puzzle", puzzle) if puzzle else links.write("position", explorer.shown_position())
            self._copied = f"{self._address}#{link}"
            self.outbox.append({"copy": self._copied})
        else:
            super().handle(verb, argument, value)

    def corner(self, lang: str) -> Node:
        """A browser may refuse to fill the clipboard, so the link is shown too."""
        if not self._explorer:
            return None
        field = input(value=self._copied, readonly=True, data_id=len(self._copied))
        return [
            wrap("span", "bw-whose", press(Text("Copy link").say(lang), "link")),
            bool(self._copied) and wrap("label", "bw-link", Text("Send this link:").say(lang), field),
        ]
