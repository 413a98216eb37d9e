"""Spend the weak cards."""

from __future__ import annotations

from ...core.ideas import Cause
from ...text.language import N_, Text
from ..animals.monkey import MONKEY
from ..engine.cards import STANDARD, Card
from ..engine.rules import Rules
from .comparison import Comparison, comparing
from .idea import QueueIdea, badge
from .plays import Play
from .words import gate, listed, named

_PUSHES = N_("You keep {kept} for later, when it can push to the front just as the gate opens.")
_THROWS = N_("You keep {kept} for later, when it can throw rivals out before they reach the gate.")
_REORDERS = N_("You keep {kept} for later, when it can change the order just as the gate opens.")
_COPIES = N_("You keep {kept} for later, when it can copy whichever queuing animal helps most.")
#: The cards to keep, and what for.
_KEPT = {
    "lion": _PUSHES,
    "hippo": _PUSHES,
    "crocodile": _THROWS,
    "parrot": _THROWS,
    "skunk": _THROWS,
    "seal": _REORDERS,
    "snake": _REORDERS,
    "chameleon": _COPIES,
}
#: What keeping one is worth, in animals.
_KEEPING = 0.35


def is_kept(card: Card, rules: Rules) -> bool:
    """Only the standard animal, playing by all its usual rules."""
    animal = card.animal
    usual = animal in STANDARD.animals and rules.off.isdisjoint(rule.id for rule in animal.rules)
    return usual and animal.name in _KEPT and not rules.variant_of(animal)


def spend_the_weak_cards(both: Comparison) -> Cause | None:
    """The other move uses up a card that can decide a gate, for little more than keeping it is worth."""
    this, that = both.this, both.that
    if habit(this) <= habit(that) or this.played.animal not in STANDARD.animals or not this.goes_on:
        return None
    # The last card of all cannot be kept for the right moment.
    if len(both.state.hand(both.seat)) < 3 or both.gain + both.gain_from_reply < -2 * _KEEPING:
        return None
    said = [Text(_KEPT[that.played.species], kept=named(that.played, both.seat))]
    if this.played in this.bar:
        said = [*gate(this), *said]
    elif guests := this.own(this.bar):
        card, cards = named(this.played, both.seat), listed(guests, both.seat)
        said = [Text("{card} is enough to get {cards} in.", card=card, cards=cards), *said]
    cause = both.cause(this, said, _KEEPING, [this.played, that.played])
    return cause._replace(arrows=((this.played, "queue"),))


def habit(play: Play) -> float:
    plays_on = play.goes_on and len(play.state.hand(play.seat)) > 1
    return -_KEEPING if plays_on and is_kept(play.played, play.state.rules) else 0.0


SPEND_THE_WEAK_CARDS = QueueIdea(
    id="beasty/spend-the-weak-cards",
    name=Text("Spend the weak cards"),
    sentence=Text(
        "When little is at stake, play a monkey, zebra, kangaroo or giraffe. Keep the cards that can decide a gate."
    ),
    picture=badge("spend-the-weak-cards", MONKEY, "M9 7h10v14H9zm5 4v6m-2-2 2 2 2-2"),
    is_tactic=False,
    test=comparing(spend_the_weak_cards),
    lesson="beasty/play-well-planning",
    habit=habit,
)
