"""Bohnanza as a `Game`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..core.game import Game, Glance, Printouts
from ..text.language import Text, Word
from .drawing import board, draft, faces, picture, summary
from .drawing.pointing import POINTING
from .drawing.scenery import style
from .drawing.sketching import SKETCHER
from .drawing.staging import STAGING
from .engine import naming, setup, trade
from .engine.moves import NEXT
from .engine.public import Public
from .engine.records import RECORDING
from .engine.turn import DRAW
from .strategy.prospects import STRATEGY
from .strategy.statistics import STATISTICS
from .teaching.boxes import THE_BOXES
from .teaching.exercises import EXERCISES
from .teaching.questions import TEACHING

if TYPE_CHECKING:
    from ..core.ideas import Idea
    from ..core.timeline import Axis, TimelineLanes
    from ..core.trees.tree import Node
    from .companion.helper import BohnanzaCompanion


def _phases(view: Public) -> dict[str, Text]:
    return {phase.name: phase.title for phase in view._table.terms.phases} | {DRAW: Word("phase", "Draw")}


def _companion(box: str, players: int) -> BohnanzaCompanion:
    from .companion.helper import BohnanzaCompanion

    return BohnanzaCompanion(box, players)


def _sum_up(moves: Sequence[Node]) -> Text | None:
    from .engine.deeds import sum_up

    return sum_up(moves)


def _timeline(axis: Axis) -> TimelineLanes:
    from .drawing.timeline import lanes

    return lanes(axis)


def _ideas() -> Sequence[Idea]:
    from .ideas import IDEAS

    return IDEAS


GAME = Game(
    title=Text("Bohnanza"),
    new_game=setup.new_game,
    position=setup.position,
    phases=_phases,
    phase=lambda view: view.phase,
    board=board.board,
    picture=picture.picture,
    style=style,
    reference=faces.reference,
    reference_title=Text("Beans"),
    sketcher=SKETCHER,
    renamed=setup.renamed,
    move_name=naming.move_name,
    whose_turn=lambda state: state.active,
    sum_up=_sum_up,
    pointing=POINTING,
    recording=RECORDING,
    staging=STAGING,
    revise=draft.revise,
    carry=draft.carry,
    out_of_turn=True,
    closing=lambda state: NEXT if trade.is_open(state._table) else None,
    is_offer=lambda move: move.verb == "offer",
    strategy=STRATEGY,
    ideas=_ideas,
    teaching=TEACHING,
    exercises=EXERCISES,
    boxes=THE_BOXES,
    companion=_companion,
    printouts=Printouts(summary.summary, summary.diagram),
    timeline=_timeline,
    statistics=STATISTICS,
    glance=Glance(board.glance, "FieldView"),
)
