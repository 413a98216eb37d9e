"""Tables in which an idea may decide, for the ideas that games between bots seldom show clearly."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from ...core.exercises import SeededRandom
from ...text.errors import InvalidInput
from ..engine.state import State
from .farm import NEIGHBOUR, TERMS, LearnersFarm


def _offered(
    farm: LearnersFarm, swaps: Sequence[tuple[Sequence[str], str]], mine: Mapping[str, Any], **more: Any
) -> State:
    """The neighbour offers some beans for one, in each of the `swaps`. It has each bean only once."""
    offers = [
        {"seat": NEIGHBOUR, "move": f"offer {', '.join(f'1 {bean}' for bean in gives)} for 1 {wants}"}
        for gives, wants in farm.rng.mixed(swaps)
    ]
    hand = list(dict.fromkeys(bean for gives, _ in swaps for bean in gives))
    return farm.table(mine, {"hand": hand, "coins": more.pop("rival", 0)}, phase="trade", offers=offers, **more)


def _no_room(farm: LearnersFarm) -> State:
    """Offers that bring a bean with no field, and sometimes one that does not."""
    (one, other, *strangers), rng = farm.kinds, farm.rng
    farm.ripen(0)
    farm.ripen(1)
    gives = rng.mixed([strangers[:1], strangers[1:2], [one, strangers[0]], [one], [other, strangers[1]]])[:2]
    return _offered(farm, [(beans, strangers[2]) for beans in gives], {"hand": [one, other, strangers[2]]})


def _in_the_way(farm: LearnersFarm) -> State:
    """The same bean can be had for a card that would force a sale, or for one that would not."""
    one, other, stranger, far, *_ = farm.kinds
    farm.ripen(0)
    farm.ripen(1)
    turned_up = farm.rng.between(0, 1)
    hand = [*[stranger] * (not turned_up), *farm.rng.mixed([one, other]), other, far]
    return _offered(farm, [([one], stranger), ([one], far)], {"hand": hand}, revealed=[stranger] * turned_up)


def _lone_bean(farm: LearnersFarm) -> State:
    """A single bean gets its company, and a new kind needs a field."""
    farm.counts[0] = 1
    farm.ripen(1)
    waiting = [farm.kinds[0], *farm.kinds[-1:] * farm.rng.between(1, 3)]
    return farm.receiving(waiting)


def _third_field(farm: LearnersFarm) -> State:
    """A new kind needs room, early in the game or late in it."""
    deck_pass, cards = farm.rng.pick(((1, 60), (TERMS.passes, 15), (TERMS.passes, 30)))
    waiting = farm.kinds[-1:] * farm.rng.between(1, 2)
    return farm.receiving(waiting, farm.rng.between(3, 4), deck=["?"] * cards, deck_pass=deck_pass)


def _last_turn(farm: LearnersFarm) -> State:
    """The neighbour is about level, and offers a bean for either field."""
    farm.ripen(0)
    coins, wanted = farm.rng.between(5, 12), farm.kinds[-1]
    rival = coins + farm.pays(0) + farm.pays(1) + farm.rng.between(0, 1)
    swaps = [([bean], wanted) for bean in farm.kinds[:3]]
    mine = {"hand": [wanted, farm.kinds[-2]], "coins": coins}
    return _offered(farm, swaps, mine, rival=rival, deck=[], deck_pass=TERMS.passes)


def _laid_out(table: Callable[[LearnersFarm], State], rng: SeededRandom) -> State | None:
    with suppress(InvalidInput):
        return table(LearnersFarm(rng, least=2))
    return None


RARE_IDEAS = {
    "bohnanza/clear-the-way": partial(_laid_out, _in_the_way),
    "bohnanza/no-room-no-deal": partial(_laid_out, _no_room),
    "bohnanza/the-lone-bean": partial(_laid_out, _lone_bean),
    "bohnanza/time-for-a-third-field": partial(_laid_out, _third_field),
    "bohnanza/last-turn": partial(_laid_out, _last_turn),
}
