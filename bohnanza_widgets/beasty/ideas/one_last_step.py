"""One last step."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import Text
from ..animals.giraffe import GIRAFFE
from ..engine.cards import Card
from .comparison import BROAD, Comparison, comparing
from .idea import QueueIdea, badge
from .plays import FRONT, QUEUING, Play
from .words import gate, named


def one_last_step(both: Comparison) -> Cause | None:
    return _in_this_turn(both) or _in_the_next_turn(both)


def _in_this_turn(both: Comparison) -> Cause | None:
    """A giraffe that is queuing steps into the first two places, just as the gate opens."""
    for play in both.decided_by("giraffe-recurs"):
        for deed in play.done("recurring", "giraffe-passes"):
            if deed.actor in play.bar and deed.place == FRONT - 1:
                return both.account(play, [deed], gate(play))
    return None


def _in_the_next_turn(both: Comparison) -> Cause | None:
    """The seat's giraffe is left third of four. Some reply lets it in, but only because it steps again."""
    this = both.this
    if not (giraffe := _poised(this)) or giraffe in both.that.bar or _poised(both.that):
        return None
    answers = [reply.play for reply in both.replies[0] if giraffe in reply.play.bar]
    if all(giraffe in Play(one.state, one.played, one.move, ("giraffe-recurs",)).bar for one in answers):
        return None
    passed = this.queue[FRONT - 1]
    said = Text(
        "{actor} will be third of four. Next turn it can step again, over {card}, just before the gate opens.",
        actor=named(giraffe, both.seat),
        card=named(passed, both.seat),
    )
    cause = both.cause(this, [said], max(BROAD * both.gain_from_reply, QUEUING), [giraffe, passed])
    return cause._replace(arrows=((giraffe, passed), (giraffe, "gate")))


def _poised(play: Play) -> Card | None:
    if play.leaves_four and "giraffe-recurs" in play.effects and "giraffe-passes" not in play.state.rules.off:
        second, third = play.queue[FRONT - 1 : FRONT + 1]
        if third.animal is GIRAFFE and play.own([third]) and second.strength < third.strength:
            return third
    return None


def habit(play: Play) -> float:
    return 0.3 if _poised(play) else 0.0


ONE_LAST_STEP = QueueIdea(
    id="beasty/one-last-step",
    name=Text("One last step"),
    sentence=Text("A giraffe steps again before the gate opens, so third place can be enough."),
    picture=badge("one-last-step", GIRAFFE, "M21 18q-6-15-13-1m0-5v5h5"),
    is_tactic=True,
    test=comparing(one_last_step),
    lesson="beasty/play-well-order",
    foresees=("giraffe-recurs",),
    habit=habit,
)
