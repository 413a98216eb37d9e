"""The table of a game that was set up with the chooser."""

from __future__ import annotations

from collections.abc import Callable

from htpy import Node

from ....drawing.markup import press
from ....learn.playing.saved_play import Match
from ....learn.progress.learner import Progress
from ....text.language import Text
from ..learning.kept_table import KeptTable


class MatchTable(KeptTable):
    sheets = ("play",)

    def __init__(self, match: Match, learner: Callable[[], Progress]) -> None:
        seats = match.tree.root.state.seats
        bots = match.line_up.bots(seats)
        people = [seat for seat in seats if seat not in bots]
        super().__init__(match.tree, people[0] if len(people) == 1 else None, bots, False)
        self.match, self._whose = match, learner
        self._narrate(self.tree.current)

    def _learner(self) -> Progress:
        return self._whose()

    def _beside_title(self, lang: str) -> Node:
        return not self.state.is_over and press(Text("New game").say(lang), "again", kind="bw-new-game")
