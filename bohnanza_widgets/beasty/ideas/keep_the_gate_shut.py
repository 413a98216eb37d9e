"""Keep the gate shut."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import Text
from ..animals.parrot import PARROT
from .comparison import BROAD, Comparison, comparing
from .idea import QueueIdea, badge
from .plays import Play
from .questions import asking, the_gate
from .words import listed


def keep_the_gate_shut(both: Comparison) -> Cause | None:
    """The other move opens the gate for rivals. This one gets somebody thrown out, so it stays shut."""
    this, that = both.this, both.that
    if this.bar or not (rivals := that.rivals(that.bar)) or not both.turns_on("gate-opens"):
        return None
    deeds = [deed for deed in this.deeds if deed.phase == "action" or set(this.out) & {deed.actor, *deed.targets}]
    if len(deeds) == 1 and (waiting := [card for card in rivals if card in this.front]):
        said = Text(
            "That leaves {count}, so the gate stays shut on {cards}.",
            count=len(this.queue),
            cards=listed(waiting, both.seat),
        )
    else:
        said = Text("That leaves {count}, so the gate stays shut.", count=len(this.queue))
    cause = both.account(this, deeds, [said], BROAD * both.gain)
    return cause._replace(cards=tuple(dict.fromkeys([*cause.cards, *rivals])))


def habit(play: Play) -> float:
    guests = play.rivals(play.bar)
    return play.count(guests) - play.standing(guests)


KEEP_THE_GATE_SHUT = QueueIdea(
    id="beasty/keep-the-gate-shut",
    name=Text("Keep the gate shut"),
    sentence=Text("When rivals are in front, get someone thrown out, so that the queue stays short of five."),
    picture=badge("keep-the-gate-shut", PARROT, "M8 13h12v8H8zm3 0V9a3 3 0 0 1 6 0v4"),
    is_tactic=True,
    test=comparing(keep_the_gate_shut),
    questions=asking(the_gate),
    lesson="beasty/play-well-gate",
    habit=habit,
)
