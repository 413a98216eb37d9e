"""Choosing who plays, and then their game, which is saved after every move."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ....core.games import GAMES
from ....core.shuffle import read_seed
from ....core.trees.tree import Tree
from ....learn.playing.kept_games import keep_game
from ....learn.playing.line_up import BadName, usual_line_up
from ....learn.playing.results import beaten, keep_result, passed_over, results
from ....learn.playing.saved_play import GameFile, SavedMatch, a_game_played, has_game_in_progress, keep_line_up
from ....learn.progress.learner import Progress
from ....text.language import Text, nicknamed
from ....text.spelling import fold
from ...screen import Screen
from ..container import Container
from .chooser import Chooser

if TYPE_CHECKING:
    from ..match_table import MatchTable


class PlayPanel(Container):
    """It opens on the saved game, or else on the chooser. A finished game against bots goes to `learner`.

    The chooser starts with `game`, or with the one that was played last if that names none.
    """

    sheets = ("play",)

    def __init__(self, game: str, learner: Callable[[], Progress] = Progress) -> None:
        super().__init__()
        self._file, self._learner = GameFile(), learner
        match = self._file.newer_match()
        self._table = self._seat(match) if match else None
        if game not in GAMES:
            game = match.line_up.game if match else a_game_played()
        self.guest = self._chooser = Chooser(game, self._file, learner())
        # A game that people finished together is kept nowhere else.
        if self._table and (self._unfinished or len(self._table.people) > 1):
            self.on_go_on()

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

    def _seat(self, match: SavedMatch) -> MatchTable:
        # The chooser opens sooner without the bots and the coach.
        from ..match_table import MatchTable

        seats = match.tree.root.state.seats
        bots = match.line_up.bots(seats)
        people = [seat for seat in seats if seat not in bots]
        seat = people[0] if len(people) == 1 else None
        table = MatchTable(match.tree, seat, bots, False, when_finished=self._keep, offers_new_game=True)
        game, box, players = match.line_up
        table.beaten = lambda: beaten(self._learner(), game) | passed_over(game, box, len(players))
        table.narrate(match.tree.current)
        self._match, self._table = match, table
        return table

    def _keep(self, tree: Tree, seat: str) -> None:
        progress, line_up = self._learner(), self._match.line_up
        bots = [player.bot for player in line_up.players if player.bot]
        assert self._table
        self._table.turned_the_tide = any(results(progress, line_up.game).get(bot) is False for bot in bots)
        keep_game(progress, tree, seat)
        # After a shared win, neither has beaten the other.
        if (won := (winners := tree.current.state.winners()) == (seat,)) or seat not in winners:
            keep_result(progress, line_up.game, bots, won)

    def _follow(self) -> bool:
        """Take up what another window has played. Gives whether the table on the screen has changed."""
        playing = self.guest is self._table
        if (match := self._file.newer_match()) is None:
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
        assert self._table
        self._choose(self._table.state.game)

    def on_challenge(self, bot: str) -> None:
        line_up = self._match.line_up
        self._chooser.take(line_up.against(bot) if bot else line_up)
        self.guest = self._chooser
        self.on_start("")

    def meet(self, game: str, bot: str) -> None:
        """Begin a game against this bot, or go on with the learner's own. Any other game is asked about first."""
        self._follow()
        progress = self._learner()
        if self._unfinished and fold(self._match.learner) in ("", fold(progress.learner)):
            line_up = self._match.line_up
            if line_up.game == game and line_up.against(bot) == line_up:
                self.on_go_on()
                return
        self._choose(game)
        self._chooser.take(usual_line_up(game, progress).against(bot))
        self.on_start("")

    def on_go_on(self, _: str = "") -> None:
        """Someone else may have the device by now, so the curtain comes down."""
        assert self._table
        self.guest = self._table
        self._table.on_take("")

    def on_start(self, how: str) -> None:
        line_up = self._chooser.line_up
        try:
            tree = line_up.seat(line_up.unnamed(read_seed(None)))
        except BadName as error:
            self._chooser.refused = error.place
            raise
        if how != "anyway" and (self._unfinished or has_game_in_progress()):
            self._chooser.asking = True
            return
        match = SavedMatch(line_up.named_as(tree), tree, self._learner().learner)
        self.guest = self._seat(match)
        keep_line_up(match.line_up)
        self._file.keep_match(match)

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
                self._file.keep_match(self._match)

    def draw(self, lang: str) -> Screen:
        self._follow()
        if self._table:
            self._chooser.way_back = Text("Back to the game") if self._unfinished else Text("See the last game")
        # The session took the names before another window's game could arrive.
        with nicknamed(self.nicknames):
            return self.guest.draw(lang)
