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
from .words import named

_PUSHES = N_("Spend {card} now, and keep {kept}: it can push to the front when the gate is about to open.")
_THROWS = N_("Spend {card} now, and keep {kept}: it can throw rivals out when the gate is about to open.")
_REORDERS = N_("Spend {card} now, and keep {kept}: it can change the order when the gate is about to open.")
_COPIES = N_("Spend {card} now, and keep {kept}: it can copy a queuing animal when the gate is about to open.")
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
    """The other move uses up a card that can decide a gate, for no more than keeping it is worth."""
    this, that = both.this, both.that
    if habit(this) <= habit(that) or this.played.animal not in STANDARD.animals or both.gain < -2 * _KEEPING:
        return None
    said = Text(_KEPT[that.played.species], card=named(this.played, both.seat), kept=named(that.played, both.seat))
    cause = both.cause(this, [said], _KEEPING, [this.played, that.played])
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
    unless=Text("Do not keep a strong card when it would get you in, or keep rivals out, right now."),
    picture=badge("spend-the-weak-cards", MONKEY, "M9 7h10v14H9zm5 4v6m-2-2 2 2 2-2"),
    is_tactic=False,
    test=comparing(spend_the_weak_cards),
    lesson="beasty/play-well-planning",
    habit=habit,
)
