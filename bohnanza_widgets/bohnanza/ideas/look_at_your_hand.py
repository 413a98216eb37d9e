"""Look at your hand."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from ...core.ideas import Cause
from ...text.language import N_, Text
from ..beans.bean import Bean
from ..engine.amounts import amount
from ..strategy.contrast import BeanIdea, Contrast, Spot
from ..strategy.plans import grows
from ..strategy.upshots import Farm, Upshot
from .facts import brings, in_hand, leaves
from .pictures import beans, card, picture, soil
from .questions import asking, field_in_hand, field_to_sell, offer_to_take

#: How far into the hand a card counts as coming.
_COMING = 6


def causes(both: Contrast) -> Iterator[Cause]:
    """Only the better move leaves a field with hand cards for it. Without those cards, its gain would go."""
    good, bad = both.good, both.bad
    for bean in dict.fromkeys(good.hand[:_COMING] if both.turns else ()):
        if not (good.size(bean) and both.terms.to_next_coin(bean, good.size(bean))):
            continue
        held, arrow = good.hand.count(bean), (both.mark("hand"), both.plot(bean, good.fields))
        weight = both.gain - both.gain_if(partial(_not_held, bean))
        if not bad.size(bean) and not grows(good.sold, bean) and (bean in both.sown or grows(both.fields, bean)):
            if grows(both.fields, bean):
                message = N_("you keep your {bean} field, with {held} more coming in your hand")
            else:
                message = N_("you start a field of {bean}, with {held} more coming in your hand")
            yield both.tell(Text(message, bean=bean, held=held), weight, arrow, cards=[bean])
        elif bean in bad.farm.given and (lost := held - bad.hand.count(bean)) > 0:
            message = N_("{other} would cost you {beans} that your own field can use.")
            yield both.warn(Text(message, other=both.other, beans=amount(bean, lost)), weight, arrow, cards=[bean])


def _not_held(bean: Bean, farm: Farm) -> Farm:
    return farm._replace(hand=farm.lacking(bean).hand)


def habit(spot: Spot, upshot: Upshot) -> float:
    """A coming card with a field is nearly as good as planted."""
    return 0.3 * sum(grows(upshot.fields, bean) for bean in upshot.hand[: min(_COMING, 2 * spot.turns)])


LOOK_AT_YOUR_HAND = BeanIdea(
    id="bohnanza/look-at-your-hand",
    name=Text("Look at your hand"),
    sentence=Text("Grow the beans that are coming in your hand, and keep the cards that you grow."),
    picture=picture(
        "look-at-your-hand", soil(14, 36), beans("#c33", (24, 48), (40, 48)), card(10, 2, "#c33"), card(34, 2, "#c33")
    ),
    is_tactic=True,
    lesson="bohnanza/play-well-hand",
    questions=asking(field_in_hand, offer_to_take(leaves, brings), field_to_sell(in_hand)),
    causes=causes,
    habit=habit,
)
