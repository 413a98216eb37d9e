"""The built-in puzzles, in order."""

from __future__ import annotations

from typing import Any

from ..core.games import GAMES
from ..learn.lessons import library
from ..learn.progress.learner import Progress
from ..learn.puzzles.built_in import puzzles
from ..text.errors import InvalidInput
from ..text.language import Text
from ..text.spelling import pick
from ..ui.panels.learning.ladders import LadderPage
from ..ui.panels.learning.puzzles import PuzzlesPanel
from ..ui.preferences import USUAL, Default
from ..ui.session import Session
from .answering import LearnersWidget

_ANY_GAME: str = Default(next(iter(GAMES)))


class Puzzles(LearnersWidget[PuzzlesPanel]):
    """A game's built-in puzzles in order, with the learner's stars. Each solved one leads to the next.

        bw.Puzzles("beasty", animal="hippo")

    `animal` may be "together", or a Bohnanza topic. `idea` is an id from `ideas()`.
    With neither, the learner chooses among all the ladders.
    """

    def __init__(
        self,
        game: str = _ANY_GAME,
        animal: str | None = None,
        idea: str | None = None,
        *,
        learner: str | None = None,
        lang: str = USUAL,
        **options: Any,
    ) -> None:
        ids = puzzles(None if game is _ANY_GAME else pick(Text("one of the games"), game, GAMES), animal, idea)
        if not ids:
            raise InvalidInput(Text("No built-in puzzle fits that. Practice makes up new ones."))
        game, progress = ids[0].partition("/")[0], Progress(learner)
        if animal is None and idea is None:
            waiting = (id for id in library.puzzles(game) if not progress.stars_in(id))
            page = LadderPage.on_shelf(game, progress, library.ladder_of(next(waiting, ids[0])))
        else:
            page = LadderPage(game, progress, ids)
        super().__init__(Session(PuzzlesPanel(page), lang), **options)
        self._follow_names(learner)
