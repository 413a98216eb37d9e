"""Beasty Bar as a `Game`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from ..core.game import Correction, Game, Glance, Printouts
from ..core.state import Public
from ..text.language import Text, Word
from .drawing import board, faces, picture, summary
from .drawing.pointing import POINTING
from .drawing.scenery import style
from .drawing.sketching import SKETCHER
from .drawing.staging import STAGING
from .engine import setup
from .engine.cards import SEAT_NAMES
from .engine.moves import SET_ASIDE_UNSEEN, Move
from .engine.old_moves import FIRST_RELEASE
from .engine.records import RECORDING
from .strategy.prospects import STRATEGY
from .strategy.statistics import STATISTICS
from .teaching.boxes import THE_BOXES
from .teaching.exercises import EXERCISES
from .teaching.questions import TEACHING

if TYPE_CHECKING:
    from ..core.ideas import Cause, Dilemma, Idea
    from ..core.strategy import Bot
    from ..core.timeline import Axis, TimelineLanes
    from .companion.helper import BeastyCompanion
    from .engine.view import View

_PHASES = {
    "play": Word("phase", "Play"),
    "action": Word("phase", "Action"),
    "recurring": Word("phase", "Again"),
    "gate": Word("phase", "Gate"),
    "draw": Word("phase", "Draw"),
}


def _move_name(move: Move, seen: bool, view: Public) -> Text:
    return move.text if seen or not move.aside else SET_ASIDE_UNSEEN


def _companion(box: str, players: int) -> BeastyCompanion:
    from .companion.helper import BeastyCompanion

    return BeastyCompanion(box)


def _timeline(axis: Axis) -> TimelineLanes:
    from .drawing.timeline import timeline

    return timeline(axis)


def _ideas() -> Sequence[Idea]:
    from .ideas import IDEAS

    return IDEAS


def _difference(dilemma: Dilemma) -> Cause | None:
    from .ideas.difference import difference

    return difference(dilemma)


def _knowing(ideas: Sequence[Idea]) -> Bot:
    from .ideas.bots import knowing

    return knowing(ideas)


def _medium(view: View, rng: Random) -> str | None:
    from .ideas.bots import medium

    return medium(view, rng)


GAME = Game(
    title=Text("Beasty Bar"),
    new_game=setup.new_game,
    position=setup.position,
    phases=lambda view: _PHASES,
    phase=lambda view: None if view.is_over else "play",
    board=board.board,
    picture=picture.picture,
    style=style,
    reference=faces.reference,
    reference_title=Text("Animals"),
    sketcher=SKETCHER,
    seat_name=SEAT_NAMES.__getitem__,
    seat_colour=lambda view, seat: faces.colour_number(seat),
    move_name=_move_name,
    pointing=POINTING,
    recording=RECORDING,
    staging=STAGING,
    strategy=replace(STRATEGY, bots={"medium": _medium}, knowing=_knowing, difference=_difference),
    ideas=_ideas,
    teaching=TEACHING,
    exercises=EXERCISES,
    boxes=THE_BOXES,
    companion=_companion,
    printouts=Printouts(summary.summary, summary.diagram),
    statistics=STATISTICS,
    glance=Glance(board.glance, "QueueView"),
    timeline=_timeline,
    correction=Correction(
        FIRST_RELEASE,
        Text(
            "An earlier release let a giraffe move in a way that the rules do not allow. "
            "The result of that turn is kept as it was saved."
        ),
    ),
)
