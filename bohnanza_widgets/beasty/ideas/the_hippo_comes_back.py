"""The hippo comes back."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import Text
from ..animals.hippo import HIPPO
from .comparison import Comparison, comparing
from .idea import QueueIdea, badge
from .words import gate


def the_hippo_comes_back(both: Comparison) -> Cause | None:
    """The move's action puts animals ahead of a hippo. It pushes past them again, back to the first two places."""
    for play in both.decided_by("hippo-recurs"):
        for deed in play.done("recurring", "hippo-pushes"):
            ahead = play.before[: play.before.index(deed.actor)] if deed.actor in play.before else deed.targets
            if set(deed.targets).isdisjoint(ahead) and deed.actor in (play.bar or play.front):
                return both.account(play, [*play.done("action"), deed], gate(play))
    return None


THE_HIPPO_COMES_BACK = QueueIdea(
    id="beasty/the-hippo-comes-back",
    name=Text("The hippo comes back"),
    sentence=Text("Send a hippo to the back, or jump ahead of it, and it pushes forward again before the gate opens."),
    picture=badge("the-hippo-comes-back", HIPPO, "M9 19h8a4 4 0 0 0 0-9H7m3-3-3 3 3 3"),
    is_tactic=True,
    test=comparing(the_hippo_comes_back),
    lesson="beasty/play-well-order",
    foresees=("hippo-recurs",),
)
