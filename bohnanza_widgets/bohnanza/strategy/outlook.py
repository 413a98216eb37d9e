"""What fields and a hand are worth, given the cards still to come and the time that is left."""

from __future__ import annotations

from functools import lru_cache
from math import ceil, exp, factorial
from typing import NamedTuple

from ..beans.bean import HIDDEN, Bean, Beans
from ..engine.rules import Terms
from ..engine.tabletop import Tabletop
from .plans import Fields, PlantingPlan, plans

#: About how many coins a field earns in a round.
RENT = 0.65
#: About how many more coins a third field brings in a round. It gets the beans that the other two would not have.
THIRD_FIELD = 0.42
#: How many cards a seat can choose from in a round, trades included.
_CHOICE = 8.5
#: How much each rival who grows the same bean slows a field.
_RIVAL = 0.3
#: The share of a deck that comes back as discards.
_RECYCLED = 0.62
#: The chance that a hand card still finds its field: at the front, and again behind each card that fits nowhere.
_REACH, _BLOCKED = 0.85, 0.8
#: By place in the hand, the chance that a card which fits nowhere has to be planted.
_FORCED = (0.7, 0.35, 0.25, 0.15, 0.1, 0.05)
#: What any hand card is worth as something to trade, and in the duel as something to choose from.
_SPARE, _SPARE_IN_DUEL = 0.22, 0.1
_LONGEST_WAIT, _LARGEST = 4, 32


class Crop(NamedTuple):
    """Both by the number of beans in the field."""

    pays: tuple[int, ...]
    #: The coins to expect by selling at the best time, less rent until then.
    hope: tuple[float, ...]

    def between(self, count: float) -> float:
        hope, whole = self.hope, int(count) if count < _LARGEST else _LARGEST - 1
        return hope[whole] + (count - whole) * (hope[whole + 1] - hope[whole])


@lru_cache(maxsize=8192)
def _crop(terms: Terms, bean: Bean, rate: float, wait: float) -> Crop:
    pays = tuple(terms.pays(bean, count) for count in range(_LARGEST + 1))
    hope, top = list(map(float, pays)), pays[-1]
    for rounds in {min(wait, step) for step in range(1, _LONGEST_WAIT + 1)}:
        mean = rate * rounds
        chances = [exp(-mean) * mean**more / factorial(more) for more in range(pays.index(top))]
        for count in range(len(chances)):
            short = sum(chance * (top - coins) for chance, coins in zip(chances, pays[count:], strict=False))
            hope[count] = max(hope[count], top - short - RENT * rounds * min(1, wait / _LONGEST_WAIT))
    return Crop(pays, tuple(hope))


def known_hand(table: Tabletop, seat: int) -> Beans:
    """A hand that the table hides counts as empty."""
    hand = table.hands[seat]
    return tuple(bean for bean in hand if bean is not HIDDEN) if HIDDEN in hand else hand


def turns_left(table: Tabletop) -> int:
    """About how many turns will begin after this one."""
    terms, cards = table.terms, float(len(table.deck))
    pile = len(table.discard) + _RECYCLED * cards
    for _ in range(terms.passes - table.deck_pass):
        cards, pile = cards + pile, pile * _RECYCLED
    draw = len(table.seats) if terms.everyone_draws else terms.draw
    cards -= draw + (0 if table.phase.turned_up else terms.reveal)
    return max(0, ceil(cards / (terms.reveal + draw)))


def rounds_left(table: Tabletop) -> float:
    return turns_left(table) / len(table.seats)


class Outlook:
    """One seat's prospects, judged from what the table shows."""

    def __init__(self, table: Tabletop, seat: int) -> None:
        players, turns = len(table.seats), turns_left(table)
        own_turns = (turns + (table.active - seat) % players) // players
        self.terms = table.terms
        #: How many more cards the seat can plant from its hand.
        self.plantings = 2 * own_turns + (seat == table.active and not table.phase.turned_up and not table.planted)
        self.spare = (_SPARE_IN_DUEL if self.terms.allows("discard") else _SPARE) if turns else 0.0
        wait = min(_LONGEST_WAIT, round(turns / players + own_turns + 0.6 * (not table.phase.turned_up)) / 2)
        self.crops = _Crops(table, seat, wait)

    def best(self, fields: Fields, beans: Beans, hand: Beans) -> tuple[float, PlantingPlan]:
        """The best way to plant `beans`, and what the seat has then."""
        ways = plans(self.terms, fields, beans)
        values = [plan.coins + self.value(plan.fields, hand) for plan in ways]
        return (most := max(values)), ways[values.index(most)]

    def rough(self, fields: Fields, beans: Beans) -> float:
        """About what `best` gives with no hand, and much sooner, since it tries no orders of planting."""
        coming: dict[Bean | None, int] = {bean: beans.count(bean) for bean in beans}
        total, losses, guarded = 0.0, list[float](), list[float]()
        for field in fields:
            count, loss = min(_LARGEST, field.count + coming.pop(field.bean, 0)), 0.0
            if field.bean:
                pays, hope = self.crops[field.bean]
                total, loss = total + hope[count], hope[count] - pays[count]
            (guarded if count == 1 else losses).append(loss)
        if not coming:
            return total
        fresh = [(self.crops[bean], min(_LARGEST, count)) for bean, count in coming.items() if bean]
        hopes = sorted((crop.hope[count] - crop.pays[count] for crop, count in fresh), reverse=True)
        first, *more = (hope - loss for hope, loss in zip(hopes, sorted(losses or guarded), strict=False))
        return total + sum(crop.pays[count] for crop, count in fresh) + first + sum(gain for gain in more if gain > 0)

    def value(self, fields: Fields, hand: Beans) -> float:
        """Hand cards that fit add to their fields. Each other kind threatens the field that is cheapest to lose."""
        coming = {field.bean: 0.0 for field in fields}
        strangers: dict[Bean, list[float]] = {}
        reach = _REACH
        for place, bean in enumerate(hand[: min(self.plantings, len(_FORCED))]):
            if bean in coming:
                coming[bean] += reach
            else:
                strangers.setdefault(bean, [_FORCED[place], reach, 0.0])[2] += 1
                reach *= _BLOCKED
        total, losses = self._fields(fields, coming)
        for place, (bean, (forced, reach, count)) in enumerate(strangers.items()):
            change = self.crops[bean].between(count) - losses[min(place, len(losses) - 1)]
            total += change * (forced if change < 0 else reach * _BLOCKED)
        return total + self.spare * len(hand)

    def _fields(self, fields: Fields, coming: dict[Bean | None, float]) -> tuple[float, list[float]]:
        """Their value, and what would be lost by selling each that may be sold, least first."""
        total, losses, guarded = 0.0, list[float](), list[float]()
        for field in fields:
            loss = 0.0
            if field.bean:
                crop = self.crops[field.bean]
                hope = crop.between(field.count + coming.pop(field.bean, 0))
                total, loss = total + hope, hope - crop.pays[field.count]
            (guarded if field.count == 1 else losses).append(loss)
        if not losses or "protection" in self.terms.off:
            losses += guarded
        return total, sorted(losses)


class _Crops(dict[Bean, Crop]):
    """By bean, for one seat. Each is worked out when it is first wanted, since most never are."""

    def __init__(self, table: Tabletop, seat: int, wait: float) -> None:
        returning = 0 if table.deck_pass == table.terms.passes else max(0.0, 1 - len(table.deck) / 50)
        piles = (*table.coins, *table.waiting, table.gone, table.revealed)
        self._left, total = _left(table.terms, piles, table.fields, table.discard, 1 - returning)
        self._terms, self._fields, self._seat, self._wait = table.terms, table.fields, seat, wait
        self._hand = known_hand(table, seat)
        self._total = max(1.0, total - len(self._hand))

    def __missing__(self, bean: Bean) -> Crop:
        rivals = 1.0
        for other, fields in enumerate(self._fields):
            for field in fields:
                if field.bean is bean and other != self._seat:
                    rivals += _RIVAL
        # How many the seat may get in a round. Rounded, so that few crops need working out.
        rate = round(5 * _CHOICE * max(0, self._left[bean] - self._hand.count(bean)) / self._total / rivals) / 5
        crop = self[bean] = _crop(self._terms, bean, rate, self._wait)
        return crop


@lru_cache(maxsize=256)
def _left(
    terms: Terms, piles: tuple[Beans, ...], fields: tuple[Fields, ...], discard: Beans, lost: float
) -> tuple[dict[Bean, float], float]:
    """How many of each bean are still to come or in hands, and of all. Of the discards, the share `lost` is not."""
    left = {bean: float(kind.cards) for bean, kind in terms.kinds.items()}
    for cards, weight in ((sum(piles, ()), 1.0), (discard, lost)):
        for bean in cards:
            if bean in left:
                left[bean] -= weight
    for field in sum(fields, ()):
        if field.bean:
            left[field.bean] -= field.count
    return left, sum(left.values())
