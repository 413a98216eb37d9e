"""Proposes positions for new puzzles and predictions."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar

from ..core import inventor
from ..core.errors import InvalidInput
from ..core.events import Event
from ..core.inventor import Dice, Poser, Riddle, Wish
from ..core.language import Text, all_of
from .beans import BEANS, amount
from .mistakes import MISTAKES
from .moves import Move
from .naming import move_name
from .rules import Rules, terms_of
from .setup import position
from .state import State

LEARNER, NEIGHBOUR, THIRD = "A", "B", "C"
#: The beans with enough cards for any table that is made here.
_KINDS = ("black-eyed", "soy", "green", "stink", "chili", "blue")
_TERMS = terms_of(Rules(), 3)
TEACHES = {
    "planting": ("plant-second",),
    "forced-sale": ("protection",),
    "trade": ("trade",),
    "buy": ("buy-field",),
    "last-turn": ("trade",),
}


class _Farm:
    """The learner's fields. The first of `kinds` grow in them, and the rest do not."""

    def __init__(self, dice: Dice, fields: int = 2, least: int = 1) -> None:
        self.dice, self.kinds = dice, dice.mixed(_KINDS)
        self.counts = [dice.between(least, 5) for _ in range(fields)]
        #: The numbers of the fields on the table, which need not be in the order of `kinds`.
        self.places = dice.mixed(range(1, fields + 1))

    def beans(self, count: int) -> list[str]:
        return [self.dice.pick(self.kinds[: len(self.counts) + 2]) for _ in range(count)]

    def pays(self, index: int, more: int = 0) -> int:
        return _TERMS.pays(BEANS[self.kinds[index]], self.counts[index] + more)

    def ripen(self, index: int) -> None:
        """Leave a field one bean short of a better price."""
        self.counts[index] = self.dice.pick(_TERMS.kinds[BEANS[self.kinds[index]]].prices[:2]) - 1

    def field(self, index: int, more: int = 0) -> str:
        return f"{self.counts[index] + more} {self.kinds[index]}"

    def table(self, mine: Mapping[str, Any], theirs: Mapping[str, Any] | None = None, **more: Any) -> State:
        fields = [self.field(index) for index in sorted(range(len(self.counts)), key=self.places.__getitem__)]
        players = {LEARNER: {"fields": fields, **mine}, NEIGHBOUR: theirs or {}, THIRD: {}}
        return position(players, **{"deck": ["?"] * 20, **more})

    def receiving(self, waiting: Sequence[str], coins: int = 0, **more: Any) -> State:
        mine = {"waiting": self.dice.mixed(waiting), "hand": self.beans(2), "coins": coins}
        return self.table(mine, phase="plant-received", **more)

    def trading(self, count: int, extra: Sequence[str] = (), coins: int = 0, **more: Any) -> State:
        """So many offers, all for the same card, so that only one can be taken."""
        hand, offered = self.kinds[-2:], self.dice.mixed(self.kinds[:count])
        gives = [", ".join(f"1 {kind}" for kind in (bean, *extra)) for bean in offered]
        offers = [{"seat": NEIGHBOUR, "move": f"offer {beans} for 1 {hand[0]}"} for beans in gives]
        theirs = {"hand": [*offered, *extra]}
        return self.table({"hand": hand, "coins": coins}, theirs, phase="trade", offers=offers, **more)


def _planting_order(dice: Dice, level: int) -> Riddle:
    """Two cards from the hand, with a sale before them or between them."""
    farm = _Farm(dice, fields=3 if level == 1 else 2, least=2)
    first, new = farm.kinds[0], farm.kinds[-1]
    if level == 1:
        growing = [f"2 {new}", farm.field(1), farm.field(2)]
        return Riddle(farm.table({"hand": [new, new, *farm.beans(2)]}), {"growing": growing}, 3)
    farm.ripen(0)
    goal = {"coins": farm.pays(0, 1), "growing": [f"1 {new}"]}
    if level == 3:
        goal = {"coins": farm.pays(0, 2)} if dice.between(0, 1) else {**goal, "growing": [f"1 {new}", farm.field(1)]}
    hand = [first, new if "growing" in goal else first, *farm.beans(2)]
    return Riddle(farm.table({"hand": hand}), goal, 3)


def _forced_sale(dice: Dice, level: int) -> Riddle:
    """The single bean can be sold only once it has company."""
    farm = _Farm(dice, fields=3, least=2)
    farm.counts[0], new = 1, [farm.kinds[-1]] * min(level, 2)
    start = farm.receiving([farm.kinds[0], *new, *farm.kinds[1:2] * (level == 3)])
    return Riddle(start, {"growing": [f"{len(new)} {new[0]}", farm.field(1), farm.field(2)]}, 2 + len(new))


def _which_trade(dice: Dice, level: int) -> Riddle | None:
    """One offer brings the bean that is needed. From level 2, an unwanted bean comes with it."""
    farm = _Farm(dice)
    farm.ripen(0)
    if level > 1 and (farm.pays(1, 1) or farm.counts[0] == 1):
        return None
    start = farm.trading(3 if level == 3 else 2, extra=farm.kinds[3:4] * (level > 1))
    if level == 1:
        return Riddle(start, {"growing": [farm.field(0, 1)]}, 3)
    return Riddle(start, {"coins": farm.pays(0, 1)}, 4)


def _when_to_buy(dice: Dice, level: int) -> Riddle | None:
    """There are more kinds than fields. From level 2, the coins have to be earned first."""
    farm = _Farm(dice, least=2)
    one, other = farm.kinds[-2:]
    if level == 1:
        start = farm.receiving([one, one], dice.between(3, 5))
        return Riddle(start, {"growing": [f"2 {one}", farm.field(0), farm.field(1)]}, 3)
    if level == 3:
        farm.ripen(0)
    if not (earned := farm.pays(0, level - 2)):
        return None
    start = farm.receiving([farm.kinds[0], one, other], max(_TERMS.field_price - earned, 0))
    return Riddle(start, {"growing": [f"1 {one}", f"1 {other}", farm.field(1)]}, level + 2)


def _last_turn(dice: Dice, level: int) -> Riddle | None:
    """Every field is sold at the end, so the best trade is the one that raises a price."""
    farm = _Farm(dice, least=2)
    farm.ripen(0)
    if farm.pays(1, 1) > farm.pays(1):
        return None
    coins = dice.between(0, 9)
    start = farm.trading(level + 1, coins=coins, deck=[], deck_pass=_TERMS.passes)
    return Riddle(start, {"coins": coins + farm.pays(0, 1) + farm.pays(1)}, 4)


_RIDDLES: Mapping[str, Callable[[Dice, int], Riddle | None]] = {
    "planting": _planting_order,
    "forced-sale": _forced_sale,
    "trade": _which_trade,
    "buy": _when_to_buy,
    "last-turn": _last_turn,
}


def _two_plantings(dice: Dice, level: int) -> Poser:
    farm = _Farm(dice)
    hand = [*dice.mixed(farm.kinds[:2]), *farm.beans(level + 1)]
    play = tuple(f"plant {farm.places[farm.kinds.index(bean)]}" for bean in hand[:2])
    return Poser(farm.table({"hand": hand}), Text("{seat} plants two cards from the hand.", seat=LEARNER), play, "hand")


def _drawing(dice: Dice, level: int) -> Poser:
    farm = _Farm(dice)
    mine = {"hand": farm.beans(level), "waiting": farm.kinds[:1]}
    start = farm.table(mine, phase="plant-received", deck=[*dice.mixed(_KINDS)[:3], *["?"] * 17])
    facts = {"seat": LEARNER, "bean": BEANS[farm.kinds[0]], "cards": all_of(start.deck[:3])}
    text = Text("{seat} plants the {bean}, and then draws {cards}, in that order.", **facts)
    return Poser(start, text, (f"plant {farm.kinds[0]} {farm.places[0]}",), "hand")


def _selling(dice: Dice, level: int) -> Poser:
    farm = _Farm(dice, fields=2 if level == 1 else 3)
    singles = dice.between(1, len(farm.counts))
    farm.counts[:singles] = [1] * singles
    active = dice.pick((LEARNER, NEIGHBOUR))
    start = farm.table({"hand": farm.beans(2)}, {"hand": farm.kinds[-2:]}, active=active)
    return Poser(start, Text("It is {seat}'s turn.", seat=active), (), "sellable", LEARNER)


def _trading(dice: Dice, level: int) -> Poser:
    farm = _Farm(dice)
    hand, given = farm.beans(level + 2), farm.kinds[-1]
    offer = {"seat": NEIGHBOUR, "move": f"offer 1 {given} for 1 {dice.pick(hand)}"}
    start = farm.table({"hand": hand}, {"hand": [given]}, phase="trade", offers=[offer])
    return Poser(start, Text("{seat} accepts {other}'s offer.", seat=LEARNER, other=NEIGHBOUR), ("accept 1",), "hand")


def _buying(dice: Dice, level: int) -> Poser:
    farm = _Farm(dice, least=2 if level == 1 else 1)
    start = farm.table({"hand": [farm.kinds[2], *farm.beans(2)], "coins": dice.between(3, 5)})
    text = Text("{seat} buys a third field and plants the {bean} in it.", seat=LEARNER, bean=BEANS[farm.kinds[2]])
    return Poser(start, text, ("buy", "plant 3"), "sellable")


def _harvesting(dice: Dice, level: int) -> Poser:
    farm = _Farm(dice)
    farm.counts[0] = count = dice.between(level + 1, level + 5)
    text = Text("{seat} harvests {beans}.", seat=LEARNER, beans=amount(BEANS[farm.kinds[0]], count))
    return Poser(farm.table({"hand": farm.kinds[-2:]}), text, (f"harvest {farm.places[0]}",), "coins")


def _pays_nothing(poser: Poser) -> bool:
    """Such a harvest shows no price at work."""
    return poser.ask == "coins" and not poser.start.play(poser.play[0]).scores()[LEARNER]


_POSERS: Sequence[tuple[str, str | None, Callable[[Dice, int], Poser]]] = (
    ("planting", "plant-second", _two_plantings),
    ("planting", None, _drawing),
    ("forced-sale", "protection", _selling),
    ("trade", "trade", _trading),
    ("buy", "buy-field", _buying),
    ("last-turn", None, _harvesting),
)


class Inventor(inventor.Inventor):
    teaches: ClassVar[Mapping[str, Sequence[str]]] = TEACHES
    reminders: ClassVar[Mapping[str, Text]] = {
        "protection": Text("A single bean is protected while another of your fields holds two or more."),
        "plant-second": Text("You must plant the front card of your hand, and you may plant the next one too."),
        "trade": Text("You plant what you get in a trade, once the trading has ended."),
        "buy-field": Text("A third field costs 3 coins, and you may buy it at any time."),
    }

    def riddle(self, dice: Dice, wish: Wish) -> Riddle | None:
        topic = wish.topic or dice.pick([topic for topic, rules in TEACHES.items() if wish.rule in rules])
        with suppress(InvalidInput):
            return _RIDDLES[topic](dice, wish.level)
        return None

    def poser(self, dice: Dice, wish: Wish) -> Poser | None:
        topics = {wish.topic, wish.mistake and MISTAKES[wish.mistake].topic} - {None}
        fitting = [make for topic, rule, make in _POSERS if topics <= {topic} and wish.rule in (None, rule)]
        with suppress(InvalidInput):
            poser = dice.pick(fitting)(dice, wish.level) if fitting else None
            return poser if poser and (wish.mistake or not _pays_nothing(poser)) else None
        return None

    def aims(self, start: State, end: State) -> Iterator[Mapping[str, Any]]:
        seat = start.to_move or LEARNER
        before, after = (
            [f"{field.count} {field.bean}" for field in state.fields(seat) if field.bean] for state in (start, end)
        )
        grown = [field for field in after if field not in before]
        if (coins := end.coins(seat)) > start.coins(seat):
            yield {"coins": coins}
            yield from ({"coins": coins, "growing": [field]} for field in after)
        yield from ({"growing": [field]} for field in grown)
        if grown and len(after) > 1:
            yield {"growing": sorted(after)}

    def where_to_look(self, start: State, rule: str, events: Sequence[Event]) -> Text:
        beans = dict.fromkeys(BEANS[bean] for event in events if "plant" in event.rule for bean in event.targets)
        if beans:
            return Text("Think about where these beans can grow: {beans}.", beans=all_of(beans))
        return Text("Look at what each of your fields would pay.")

    def what_to_play(self, start: State, move: Move) -> Text:
        return Text("The first move: {move}.", move=move_name(move, True, start.view(start.to_move)))

    def without(self, state: State, rule: str) -> State:
        """With no trading, the offers leave the board."""
        changes = {"offers": (), "offered": 0} if rule == "trade" else {}
        return _changed(state, rules=state.rules.without(rule), **changes)

    def other_decks(self, state: State) -> Iterator[State]:
        """Each kind of bean comes on top in turn, as often as there are cards for."""
        size = len(state.deck)
        for seed, bean in enumerate(state._table.terms.kinds if size else ()):
            for copies in range(min(size, 2), 0, -1):
                with suppress(InvalidInput):
                    other = _changed(state, deck=[bean] * copies + ["?"] * (size - copies), seed=seed)
                    yield other
                    break

    def shape(self, state: State, goal: Sequence[str]) -> str:
        arguments, number = state.arguments(), {seat: index for index, seat in enumerate(state.seats)}
        offers = [(number[o.seat], o.gives, o.wants, number.get(o.to or "")) for o in state._table.offers]
        table = {name: arguments.get(name) for name in ("deck_pass", "phase", "revealed", "planted", "rules")}
        players = list(arguments["players"].values())
        return repr((players, state._table.active, offers, table, len(state.deck), sorted(goal)))


def _changed(state: State, **changes: Any) -> State:
    return position(**{**state.arguments(), **changes})
