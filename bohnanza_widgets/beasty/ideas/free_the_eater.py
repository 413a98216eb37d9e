"""Free the eater."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import N_, Text
from ..animals.crocodile import CROCODILE
from ..engine.cards import Card
from .comparison import Comparison, comparing
from .idea import QueueIdea, badge
from .plays import Play
from .words import gate, listed, named, retold

_FREED = {
    "crocodile-eats": N_("That frees {actor}, which eats {cards}."),
    "hippo-pushes": N_("That frees {actor}, which pushes past {cards}."),
}


def free_the_eater(both: Comparison) -> Cause | None:
    """A crocodile or a hippo was held back. Now it gets at animals that stood ahead of it all along."""
    for play in both.decided_by("crocodile-recurs", "hippo-recurs"):
        for deed in play.done("recurring", *_FREED):
            ahead = play.before[: play.before.index(deed.actor)] if deed.actor in play.before else ()
            earlier = play.deeds[: play.deeds.index(deed)]
            if earlier and ahead and _holds_back(ahead[-1], deed.actor, play) and set(deed.targets) & set(ahead):
                said = Text(
                    _FREED[deed.rule], actor=named(deed.actor, both.seat), cards=listed(deed.targets, both.seat)
                )
                cause = both.turn(play, [*retold(play, earlier), said, *gate(play)], [*earlier, deed])
                return cause._replace(cards=tuple(dict.fromkeys([ahead[-1], *cause.cards])))
    return None


def _holds_back(card: Card, eater: Card, play: Play) -> bool:
    return card.strength >= eater.strength or card.animal.shield in play.effects


FREE_THE_EATER = QueueIdea(
    id="beasty/free-the-eater",
    name=Text("Free the eater"),
    sentence=Text("Take away what holds back a crocodile or a hippo, and it acts again at once."),
    picture=badge("free-the-eater", CROCODILE, "M8 13h12v8H8zm3 0V9a3 3 0 0 1 6-1"),
    is_tactic=True,
    test=comparing(free_the_eater),
    lesson="beasty/play-well-eaters",
    foresees=("crocodile-recurs", "hippo-recurs"),
)
