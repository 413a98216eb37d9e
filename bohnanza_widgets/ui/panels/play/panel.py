"""Choosing who plays, and then their game, which is saved after every move."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ....core.games import GAMES
from ....core.saving import RETRY_DELAY
from ....core.shuffle import read_seed
from ....drawing.markup import wrap
from ....learn.line_up import BadName
from ....learn.progress import Progress
from ....learn.saved_play import Match, PlayStore, has_game_in_progress
from ....text.language import NICKNAMES
from ...screen import Screen
from ..container import Container
from .chooser import Chooser

if TYPE_CHECKING:
    from .table import MatchTable


class PlayPanel(Container):
    """It opens on the game in progress, or else on the chooser. A finished game goes to `learner`.

    The chooser starts with `game`, or with the one that was played last if that names none.
    """

    def __init__(self, game: str, learner: Callable[[], Progress] = Progress) -> None:
        super().__init__()
        self._store, self._learner = PlayStore(), learner
        self._table: MatchTable | None = None
        game = game if game in GAMES else self._store.last_game()
        self.guest = self._chooser = Chooser(game, self._store, learner())
        self.enter(game)

    def enter(self, game: str) -> None:
        """The user comes here from another page."""
        self._follow()
        if self._unfinished:
            self.on_go_on()
        else:
            self._choose(game)

    @property
    def _unfinished(self) -> bool:
        return self._table is not None and not self._table.state.is_over

    def _seat(self, match: Match) -> MatchTable:
        # The chooser opens sooner without the bots and the coach.
        from .table import MatchTable

        self._table = MatchTable(match, self._learner)
        return self._table

    def _follow(self) -> bool:
        """Take up what another window has played. Gives whether the table on the screen has changed."""
        playing = self.guest is self._table
        if (match := self._store.news()) is None:
            return False
        table = self._seat(match)
        if playing:
            self.guest = table
        return playing

    def _choose(self, game: str) -> None:
        self.guest, self._chooser.asking = self._chooser, False
        self._chooser.on_which(game)
        self.move_on()

    def on_again(self, _: str) -> None:
        self._choose(self.state.game)

    def on_go_on(self, _: str = "") -> None:
        """Someone else may have the device by now, so the curtain comes down."""
        assert self._table
        self.guest = self._table
        self._table.on_take("")

    def on_start(self, how: str) -> None:
        line_up, seed = self._chooser.line_up, read_seed(None)
        try:
            tree = line_up.deal(seed)
        except BadName as error:
            self._chooser.refused = error.place
            raise
        if how != "anyway" and (self._unfinished or has_game_in_progress()):
            self._chooser.asking = True
            return
        match = Match(line_up.named_as(tree), seed, tree)
        self.guest = self._seat(match)
        self._store.begin(match)

    def handle(self, verb: str, argument: str, value: str) -> None:
        """A press on a table that is out of date only brings it up to date."""
        if self._follow():
            return
        table = self._table
        before = table and table.tree.current
        try:
            super().handle(verb, argument, value)
        finally:
            if table and table.tree.current is not before:
                self._store.keep(table.match)

    def wants_work(self) -> bool:
        return self.guest.wants_work() or self._store.saver.failed

    @property
    def work_delay(self) -> int:
        return self.guest.work_delay if self.guest.wants_work() else RETRY_DELAY

    def work(self) -> bool:
        if self.guest.wants_work():
            return self.guest.work()
        self._store.save()
        return not self._store.saver.failed

    def draw(self, lang: str) -> Screen:
        self._follow()
        self._chooser.can_go_on = self._unfinished
        # The session took the names before another window's game could arrive.
        earlier = NICKNAMES.set(self.nicknames)
        try:
            screen = self.guest.draw(lang)
        finally:
            NICKNAMES.reset(earlier)
        if (notice := self._store.saver.notice) is None:
            return screen
        return screen._replace(
            shell=screen.shell + wrap("div", "bw-notice bw-unsaved", notice.say(lang), role="status")
        )
