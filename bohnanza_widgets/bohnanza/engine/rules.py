"""The boxes that people own, as data, and the options that cover other printings."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple, Self

from ...core import rules as core
from ...core.inventions import read_card_name
from ...text.errors import InvalidInput
from ...text.language import Text, all_of, sentences
from ...text.spelling import fold, listed, mapped, pick, truth, whole
from ..beans import BEANS, bean_named
from ..beans.bean import Bean, Beans
from .amounts import Field
from .notation import KEYWORDS, read_bean
from .phases import DUEL, TURN
from .tabletop import OVER, Phase

MOST_FIELDS = 3
MOST_NEW_BEANS = 8
#: The parts of the board, which a lesson points at by name.
PARTS = ("coin", "coins", "deck", "discard", "fields", "hand", "offers", "phases", "players", "revealed", "waiting")


class BeanCounts(NamedTuple):
    cards: int
    #: The beans needed for 1, 2, 3 and 4 coins. 0 where the card has no such step.
    prices: tuple[int, ...]


def steps(prices: tuple[int, ...]) -> list[tuple[int, int]]:
    """Each step of a price scale, as its coins and the beans needed."""
    return [(coins, needed) for coins, needed in enumerate(prices, 1) if needed]


def _without(*left_out: str) -> dict[Bean, BeanCounts]:
    return {bean: BeanCounts(bean.cards, bean.prices) for bean in BEANS.values() if bean not in left_out}


def last_step_reached(prices: tuple[int, ...], count: int) -> int:
    coins = 0
    for step, needed in enumerate(prices, 1):
        if 0 < needed <= count:
            coins = step
    return coins


def single_beside_larger(fields: tuple[Field, ...], index: int) -> bool:
    """A field of one bean cannot be harvested while another field holds two or more."""
    return fields[index].count == 1 and any(field.count > 1 for field in fields)


def to_the_back(hand: Beans, card: Bean) -> Beans:
    return (*hand, card)


@dataclass(frozen=True, eq=False)
class Terms:
    """A rule set's numbers and functions for one number of players. The engine reads only these."""

    kinds: Mapping[Bean, BeanCounts]
    #: Starting hands in turn order. The last goes for all later seats.
    hands: tuple[int, ...] = (5,)
    fields: int = 2
    #: The price of the third field. 0 if it is not for sale.
    field_price: int = 3
    reveal: int = 2
    draw: int = 3
    everyone_draws: bool = False
    passes: int = 3
    tie_break: str = "hand"
    phases: tuple[Phase, ...] = TURN
    #: Whether the coins paid for a field leave the game, instead of being discarded.
    paid_coins_leave: bool = False
    harvest_any_time: bool = True
    price: Callable[[tuple[int, ...], int], int] = last_step_reached
    protects: Callable[[tuple[Field, ...], int], bool] = single_beside_larger
    takes: Callable[[Beans, Bean], Beans] = to_the_back
    off: frozenset[str] = frozenset()
    #: The beans whose prices are unconfirmed, each with the prices that another source gives.
    doubted: tuple[tuple[str, tuple[int, ...]], ...] = ()

    most_fields: ClassVar[int] = MOST_FIELDS

    @property
    def duel(self) -> bool:
        """For text that names the duel. Anything else asks the phases, or `allows`."""
        return self.phases is DUEL

    def allows(self, verb: str) -> bool:
        return any(verb in phase.allowed for phase in self.phases)

    def phase_named(self, name: object) -> Phase:
        names = [phase.name for phase in (*TURN, OVER)]
        return {phase.name: phase for phase in (*self.phases, OVER)}[pick(Text("a phase"), name, names)]

    def cards(self, bean: Bean) -> int:
        return self.kinds[bean].cards if bean in self.kinds else 0

    def pays(self, bean: Bean, count: int) -> int:
        return self.price(self.kinds[bean].prices, count)

    def to_next_coin(self, bean: Bean, count: int) -> int | None:
        """How many more beans would raise the price, if any would."""
        return next((needed - count for needed in self.kinds[bean].prices if needed > count), None)

    def price_doubts(self, *beans: Bean) -> list[Text]:
        """What to say beside the prices of these beans, to someone who may hold the real cards."""
        return [
            Text(
                "Check your {bean} cards. Our prices, {ours}, are unconfirmed: yours may say {theirs}.",
                bean=BEANS[bean],
                ours=all_of(self.kinds[BEANS[bean]].prices),
                theirs=all_of(theirs),
            )
            for bean, theirs in self.doubted
            if bean in beans
        ]

    def deck(self) -> Beans:
        return tuple(bean for bean, kind in self.kinds.items() for _ in range(kind.cards))


_CLASSIC = Terms(_without("cocoa", "wax", "coffee"))
_MATS = replace(_CLASSIC, field_price=0, tie_break="last-seat")
_CROWD = Terms(_without("cocoa", "garden"), hands=(3, 4, 5, 6), draw=4, field_price=2)
#: Its wax has the older box's prices. Two fan projects give others, and no rulebook has settled it.
_BIG = replace(_MATS, everyone_draws=True, doubted=(("wax", (4, 8, 11, 13)),))
_DUEL = Terms(_CROWD.kinds, phases=DUEL, reveal=3, draw=2, passes=1, harvest_any_time=False, paid_coins_leave=True)
#: By box, then by the number of players.
BOXES: Mapping[str, Mapping[int, Terms]] = {
    "classic": dict.fromkeys((3, 4, 5), _CLASSIC),
    "rio-grande": {
        2: _DUEL,
        3: Terms(_without("cocoa"), fields=3, passes=2),
        4: Terms(_without("coffee")),
        5: Terms(_without("coffee")),
        6: _CROWD,
        7: _CROWD,
    },
    "field-mats": {3: replace(_MATS, fields=3), 4: _MATS, 5: _MATS},
    "big-box": {
        3: replace(_BIG, kinds=_without("cocoa"), fields=3, passes=2),
        **dict.fromkeys((4, 5), replace(_BIG, kinds=_without("coffee"))),
        **dict.fromkeys((6, 7), replace(_BIG, kinds=_without("cocoa", "garden"))),
    },
}
_SWITCHES = {
    "protection": Text("A single bean is not protected"),
    "plant-second": Text("Only one card is planted from the hand"),
    "trade": Text("There is no trading"),
    "buy-field": Text("The third field is not for sale"),
}
_RANGES = {"fields": (2, MOST_FIELDS), "field_price": (0, 10), "draw": (1, 6), "passes": (1, 3)}


@dataclass(frozen=True, repr=False)
class Rules(core.Rules):
    """An option that is `None` is as the box says for the number of players."""

    box: str = "classic"
    #: Changes to the box's bean table: each a bean, its cards and its prices.
    beans: tuple[tuple[Bean, BeanCounts], ...] | None = None
    hands: tuple[int, ...] | None = None
    fields: int | None = None
    field_price: int | None = None
    draw: int | None = None
    everyone_draws: bool | None = None
    passes: int | None = None
    tie_break: str | None = None

    PRESETS: ClassVar[Mapping[str, Mapping[str, Any]]] = {box: {"box": box} for box in BOXES}

    @property
    def switches(self) -> Mapping[str, Text]:
        return _SWITCHES

    @property
    def new_beans(self) -> Beans:
        return tuple(bean for bean, _ in self.beans or () if bean not in BEANS)

    def as_preset(self, name: str) -> Self:
        return self.read(name).replace(beans=tuple(one for one in self.beans or () if one[0] not in BEANS) or None)

    @classmethod
    def read_option(cls, name: str, value: Any) -> Any:
        if name == "box":
            return pick(Text("a rule set of this game"), value, BOXES)
        if value is None:
            return None
        if name == "beans":
            changes = {_read_name(bean, change): change for bean, change in mapped(name, value).items()}
            if sum(bean not in BEANS for bean in changes) > MOST_NEW_BEANS:
                raise InvalidInput(Text("A rule set can add at most {limit} new beans.", limit=MOST_NEW_BEANS))
            return tuple((bean, _read_kind(bean, change)) for bean, change in sorted(changes.items())) or None
        if name == "hands":
            sizes = [value] if isinstance(value, int) else listed(name, value, 7)
            return tuple(whole(name, size, 0, 10) for size in sizes) or None
        if name == "tie_break":
            return pick(Text("a setting for {option}", option=name), value, ("hand", "last-seat", "shared"))
        return truth(name, value) if name == "everyone_draws" else whole(name, value, *_RANGES[name])

    def spec(self) -> str | dict[str, Any]:
        spec = super().spec()
        if isinstance(spec, dict) and self.beans:
            spec["beans"] = {str(bean): {"cards": kind.cards, "prices": list(kind.prices)} for bean, kind in self.beans}
        return spec


def _read_name(name: object, change: object) -> Bean:
    """An unknown name is a new bean only if its cards and its prices are both given. Otherwise it may be misspelt."""
    try:
        return read_bean(name)
    except InvalidInput as error:
        if isinstance(change, Mapping) and len(change) > 1:
            return bean_named(read_card_name(name, {*map(fold, KEYWORDS), *PARTS}))
        advice = Text('A new bean needs both "cards" and "prices".')
        raise InvalidInput(sentences([error.text, advice])) from None


def _read_kind(bean: Bean, change: object) -> BeanCounts:
    given = {"cards": change} if isinstance(change, int) else mapped(f"beans[{bean}]", change)
    parts = ({"cards": bean.cards, "prices": bean.prices} if bean in BEANS else {}) | {
        pick(Text("a fact of a bean"), key, BeanCounts._fields): given[key] for key in given
    }
    prices = tuple(whole("prices", needed, 0, 30) for needed in listed("prices", parts.get("prices")))
    steps = [needed for needed in prices if needed]
    if (
        len(prices) != 4
        or not (steps or bean in BEANS)
        or steps != sorted(set(steps))
        or any(0 < n < coins for coins, n in enumerate(prices, 1))
    ):
        raise InvalidInput(
            Text(
                "The prices of {bean} must be the rising numbers of beans for 1, 2, 3 and 4 coins, with 0 for no such "
                "step. Coins are cards, so a harvest cannot pay more than it holds.",
                bean=bean,
            )
        )
    return BeanCounts(whole("cards", parts.get("cards"), 0, 30), prices)


@lru_cache(maxsize=128)
def terms_of(rules: Rules, players: int) -> Terms:
    box = BOXES[rules.box]
    if players not in box:
        raise InvalidInput(
            Text(
                'The "{box}" box is for {low} to {high} players, not {players}. The "rio-grande" box takes 2 to 7.',
                box=rules.box,
                low=min(box),
                high=max(box),
                players=players,
            )
        )
    changes = {name: value for name, value in rules.options.items() if value is not None and name != "box"}
    if "draw" in changes:
        # A number of cards to draw also replaces a box's own "everyone draws one".
        changes.setdefault("everyone_draws", False)
    kinds = {**box[players].kinds, **dict(changes.pop("beans", ()))}
    ordered = {bean: kinds[bean] for bean in (*BEANS.values(), *rules.new_beans) if bean in kinds and kinds[bean].cards}
    # Prices that a user has changed are the user's word.
    changes["doubted"] = tuple(
        one for one in box[players].doubted if kinds[BEANS[one[0]]].prices == BEANS[one[0]].prices
    )
    if rules.mistake:
        changes |= rules.mistake.changes
    return replace(box[players], kinds=ordered, off=rules.off, **changes)


def rule_set(rules: Rules | str | Mapping[str, Any] = "classic", /, **options: Any) -> Rules:
    """A rule set with some options changed: `rule_set("field-mats", everyone_draws=True)`.

    `beans={"lima": {"cards": 12, "prices": [2, 4, 6, 7]}}` adds a bean, or changes one.
    """
    return Rules.read(rules, **options)
