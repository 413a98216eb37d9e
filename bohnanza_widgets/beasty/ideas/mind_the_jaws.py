"""Mind the jaws."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import Text
from ..animals.crocodile import CROCODILE
from .comparison import Comparison, comparing
from .idea import QueueIdea, badge


def mind_the_jaws(both: Comparison) -> Cause | None:
    """The other move puts the seat's animals ahead of a crocodile that is queuing, and it eats them."""
    that = both.that
    for deed in that.done("recurring", "crocodile-eats"):
        ahead = that.before[: that.before.index(deed.actor)] if deed.actor in that.before else that.own(deed.targets)
        fed = set(that.own(deed.targets)) - {*ahead, *both.this.out}
        if fed and that in both.decided_by("crocodile-recurs"):
            return both.account(that, [*that.done("action"), deed], [])
    return None


MIND_THE_JAWS = QueueIdea(
    id="beasty/mind-the-jaws",
    name=Text("Mind the jaws"),
    sentence=Text("A crocodile eats again on every turn, so do not land in front of one."),
    picture=badge("mind-the-jaws", CROCODILE, "M14 7v9m0 5v0"),
    is_tactic=True,
    test=comparing(mind_the_jaws),
    lesson="beasty/play-well-shields",
    foresees=("crocodile-recurs",),
)
