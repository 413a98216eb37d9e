"""Two moves side by side, from what one seat sees, and what an idea of this game is made of."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache

from ...core.ideas import Cause, Dilemma, Idea
from ...core.pointing import Arrow
from ...text.language import N_, Text, Word
from ..beans.bean import Bean
from ..engine import fields
from ..engine.amounts import Field, amount
from ..engine.moves import Move, Offer
from ..engine.naming import move_name
from ..engine.rules import Terms
from ..engine.state import State
from ..engine.tabletop import Tabletop
from .advice import adviser, making
from .ending import Swap, is_ending, tally
from .forecast import payable
from .outlook import Outlook
from .plans import grows
from .standings import turns_to_come
from .upshots import Farm, Upshot, farm_after, short, traded, upshots

#: A cause that stands for fewer coins than this is not told.
_SLIGHT = 0.04
#: The weight of a cause that is plain on the table, though the coach's own count makes little of it.
LEAST = 0.05
#: Of two ways that are about as good, the coach plants more.
_KEEN = 0.1


class Spot:
    """One seat's place at the table."""

    def __init__(self, table: Tabletop, me: int) -> None:
        self.table, self.me, self.terms, self.fields = table, me, table.terms, table.fields[me]
        self.ending = is_ending(table)

    @cached_property
    def turns(self) -> int:
        """About how many more turns of its own it will begin."""
        return turns_to_come(self.table)[self.me] - (self.me == self.table.active and not self.table.phase.turned_up)

    @cached_property
    def left(self) -> dict[Bean, int]:
        """The cards of each kind that the seat could still get: those not in coins, and on the last deck not spent."""
        table = self.table
        cards = table.unplaced()
        cards.update(table.hands[self.me] + table.revealed + table.waiting[self.me])
        if table.deck_pass < self.terms.passes or self.terms.allows("discard"):
            cards.update(table.discard + sum(table.waiting[: self.me] + table.waiting[self.me + 1 :], ()))
            for seat, own in enumerate(table.fields):
                cards.update({one.bean: one.count for one in own if one.bean and seat != self.me})
        return cards


class Contrast(Spot):
    """The better move and the worse, each followed by the planting that the coach would choose."""

    def __init__(self, table: Tabletop, me: int, farms: tuple[Farm, Farm], other: Text, frame: str) -> None:
        super().__init__(table, me)
        #: The name of the worse move, to open a sentence; and the message that makes one of {what} the better does.
        self.other, self._frame = other, frame
        self.outlook = Outlook(table, me)
        self.good, self.bad = map(self.follow, farms)
        self.gain = self.worth(self.good) - self.worth(self.bad)

    def worth(self, upshot: Upshot) -> float:
        return upshot.coins(self.terms) + self.outlook.value(upshot.fields, upshot.hand)

    def follow(self, farm: Farm) -> Upshot:
        """Where cards may be left, it would rather not sow one only to sell it."""

        def appeal(way: Upshot) -> float:
            uprooted = sum(not way.size(bean) for bean in way.planted) if farm.optional else 0
            return self.worth(way) + _KEEN * len(way.planted) - uprooted

        return max(upshots(self.terms, farm), key=appeal)

    def gain_if(self, change: Callable[[Farm], Farm]) -> float:
        """The better move's gain, were the seat's cards changed after both moves."""
        good, bad = (self.worth(self.follow(change(one.farm))) for one in (self.good, self.bad))
        return good - bad

    def owed_to(self, bean: Bean) -> float:
        """How much of the gain goes with the seat's unplanted cards of one kind."""
        return self.gain - self.gain_if(lambda farm: farm.lacking(bean))

    def unprotected(self) -> Contrast:
        """The same two moves, were a single bean not protected."""
        table = copy(self.table)
        table.terms = _unprotected(self.terms)
        return Contrast(table, self.me, (self.good.farm, self.bad.farm), self.other, self._frame)

    def promise(self, crop: Field) -> float:
        """The coins that a field is expected to bring beyond what it pays now."""
        if not crop.bean:
            return 0.0
        prospect = self.outlook.crops[crop.bean]
        return prospect.between(crop.count) - self.terms.pays(crop.bean, crop.count)

    def cut_short(self, sold: Upshot, kept: Upshot) -> Iterator[Field]:
        """Fields that the seat grows now, and that only the first sells, before they pay the top price."""
        for crop in sold.sold:
            bean = crop.bean
            survives = bean and kept.size(bean) >= crop.count and not grows(kept.sold, bean)
            if bean and survives and grows(self.fields, bean) and short(self.terms, crop):
                yield crop

    @property
    def sown(self) -> list[Bean]:
        """The kinds that the better move gets planted. Where any may be left, planting one says nothing of the rest."""
        farm = self.good.farm
        return list(dict.fromkeys(farm.planted if farm.planted and farm.optional else self.good.planted))

    @property
    def could_buy(self) -> bool:
        return fields.can_buy(self.table, self.me) and not self.bad.farm.bought

    def plot(self, bean: Bean | None, own: tuple[Field, ...] | None = None) -> str:
        """The mark of the seat's largest field of a kind: now, or among these fields."""
        own = own or self.fields
        index = max(range(len(own)), key=lambda at: (own[at].bean is bean, own[at].count))
        return self.mark(f"field {index + 1}" if index < len(self.fields) else "fields")

    def mark(self, part: str) -> str:
        return f"{self.table.seats[self.me]} {part}"

    def source(self, bean: Bean, upshot: Upshot) -> str:
        """The mark of the place that a card to be planted comes from."""
        table, swap = self.table, upshot.farm.swap
        if swap and bean in swap.gets:
            return "revealed" if swap.partner == table.active and bean in table.revealed else table.seats[swap.partner]
        if bean in table.waiting[self.me]:
            return self.mark("waiting")
        return "revealed" if bean in table.revealed and self.me == table.active else self.mark("hand")

    def tell(self, what: Text, weight: float, *arrows: Arrow, cards: Iterable[str | None] = ()) -> Cause:
        """`what` is a clause about the better move."""
        return Cause(Text(self._frame, what=what), weight, tuple(map(str, cards)), arrows)

    def warn(self, words: Text, weight: float, *arrows: Arrow, cards: Iterable[str | None] = ()) -> Cause:
        return Cause(words, weight, tuple(map(str, cards)), arrows, warns=True)


@cache
def _unprotected(terms: Terms) -> Terms:
    return replace(terms, off=terms.off | {"protection"})


def crop_name(crop: Field) -> Text:
    assert crop.bean
    return amount(crop.bean, crop.count)


def expected_swap(table: Tabletop, offer: Offer) -> Swap:
    """An offer to all is judged with its keenest taker, or in the last turn with one who would take the game by it."""
    swaps = payable(table, offer) or making(table, offer)
    advice = adviser(table, swaps[0].seat)
    keenest = max(swaps, key=advice.partners_gain)
    if not advice.ending:
        return keenest
    worst = min(swaps, key=advice.merit)
    shares = [tally(table, swap).share(table.terms, advice.seat) for swap in (worst, keenest)]
    return worst if shares[0] < shares[1] else keenest


def contrast_of(dilemma: Dilemma) -> Contrast:
    """It rests only on what the seat sees, which every deal shares, so no idea can leak a card."""
    return _contrast(dilemma.deals[0], dilemma.seat, dilemma.move, dilemma.other)


@lru_cache(maxsize=16)
def _contrast(state: State, seat: str, *spellings: str | None) -> Contrast:
    view, me = state.view(seat), state.seats.index(seat)
    move, other = (None if one is None else state.read_move(one, seat) for one in spellings)

    def farm(one: Move | None) -> Farm:
        if one and one.verb == "offer":
            return traded(view.table, expected_swap(view.table, Offer(0, seat, one.picks, one.wants, one.to)))
        return farm_after(view.table, me, one)

    name = Text("“{move}”", move=move_name(other, True, view)) if other else Word("subject", "Waiting")
    frame = N_("If it is taken, {what}.") if move and move.verb == "offer" else N_("That way, {what}.")
    return Contrast(view.table, me, (farm(move), farm(other)), name, frame)


def heaviest(causes: Iterable[Cause]) -> Cause | None:
    return max((cause for cause in causes if cause.weight >= _SLIGHT), key=lambda cause: cause.weight, default=None)


@dataclass(frozen=True, kw_only=True, eq=False)
class BeanIdea(Idea):
    #: Each way in which it speaks for the better move.
    causes: Callable[[Contrast], Iterable[Cause]]
    #: What it makes of an upshot, in coins, for the bots that play by it.
    habit: Callable[[Spot, Upshot], float]
    #: Whether it speaks in the last turn, when all is counted exactly, and not before.
    at_the_end: bool = False
    test: Callable[[Dilemma], Cause | None] = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "test", lambda dilemma: self.cause(contrast_of(dilemma)))

    def cause(self, contrast: Contrast) -> Cause | None:
        return heaviest(self.causes(contrast)) if contrast.ending == self.at_the_end else None
