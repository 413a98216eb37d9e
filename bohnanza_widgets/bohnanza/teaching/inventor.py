"""Proposes positions for new puzzles and predictions."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar

from ...core import inventor
from ...core.events import Event
from ...core.inventor import ExerciseRequest, PuzzleDraft, QuestionDraft, SeededRandom
from ...text.errors import InvalidInput
from ...text.language import Text, all_of
from ..engine.beans import BEANS
from ..engine.moves import Move
from ..engine.naming import move_name
from ..engine.state import State
from .farm import LEARNER, TERMS, Farm, changed
from .question_drafts import propose

TEACHES = {
    "planting": ("plant-second",),
    "forced-sale": ("protection",),
    "trade": ("trade",),
    "buy": ("buy-field",),
    "last-turn": ("trade",),
}


def _planting_order(rng: SeededRandom, level: int) -> PuzzleDraft:
    """Two cards from the hand, with a sale before them or between them."""
    farm = Farm(rng, fields=3 if level == 1 else 2, least=2)
    first, new = farm.kinds[0], farm.kinds[-1]
    if level == 1:
        growing = [f"2 {new}", farm.field(1), farm.field(2)]
        return PuzzleDraft(farm.table({"hand": [new, new, *farm.beans(2)]}), {"growing": growing}, 3)
    farm.ripen(0)
    goal = {"coins": farm.pays(0, 1), "growing": [f"1 {new}"]}
    if level == 3:
        goal = {"coins": farm.pays(0, 2)} if rng.between(0, 1) else {**goal, "growing": [f"1 {new}", farm.field(1)]}
    hand = [first, new if "growing" in goal else first, *farm.beans(2)]
    return PuzzleDraft(farm.table({"hand": hand}), goal, 3)


def _forced_sale(rng: SeededRandom, level: int) -> PuzzleDraft:
    """The single bean can be sold only once it has company."""
    farm = Farm(rng, fields=3, least=2)
    farm.counts[0], new = 1, [farm.kinds[-1]] * min(level, 2)
    start = farm.receiving([farm.kinds[0], *new, *farm.kinds[1:2] * (level == 3)])
    return PuzzleDraft(start, {"growing": [f"{len(new)} {new[0]}", farm.field(1), farm.field(2)]}, 2 + len(new))


def _which_trade(rng: SeededRandom, level: int) -> PuzzleDraft | None:
    """One offer brings the bean that is needed. From level 2, an unwanted bean comes with it."""
    farm = Farm(rng)
    farm.ripen(0)
    if level > 1 and (farm.pays(1, 1) or farm.counts[0] == 1):
        return None
    start = farm.trading(3 if level == 3 else 2, extra=farm.kinds[3:4] * (level > 1))
    if level == 1:
        return PuzzleDraft(start, {"growing": [farm.field(0, 1)]}, 3)
    return PuzzleDraft(start, {"coins": farm.pays(0, 1)}, 4)


def _when_to_buy(rng: SeededRandom, level: int) -> PuzzleDraft | None:
    """There are more kinds than fields. From level 2, the coins have to be earned first."""
    farm = Farm(rng, least=2)
    one, other = farm.kinds[-2:]
    if level == 1 and rng.between(0, 2):
        return _short_of_coins(farm)
    if level == 1:
        start = farm.receiving([one, one], rng.between(3, 5))
        return PuzzleDraft(start, {"growing": [f"2 {one}", farm.field(0), farm.field(1)]}, 3)
    if level == 3:
        farm.ripen(0)
    if not (earned := farm.pays(0, level - 2)):
        return None
    start = farm.receiving([farm.kinds[0], one, other], max(TERMS.field_price - earned, 0))
    return PuzzleDraft(start, {"growing": [f"1 {one}", f"1 {other}", farm.field(1)]}, level + 2)


def _short_of_coins(farm: Farm) -> PuzzleDraft:
    """One field pays just what is missing, and the other too little."""
    ripe, unripe = (TERMS.kinds[BEANS[kind]].prices for kind in farm.kinds[:2])
    farm.counts = [ripe[1], unripe[1] - 1]
    start = farm.table({"hand": [farm.kinds[1], *farm.beans(2)], "coins": TERMS.field_price - farm.pays(0)})
    return PuzzleDraft(start, {"fields": 3}, 2)


def _last_turn(rng: SeededRandom, level: int) -> PuzzleDraft | None:
    """Every field is sold at the end, so the best trade is the one that raises a price."""
    farm = Farm(rng, least=2)
    farm.ripen(0)
    if farm.pays(1, 1) > farm.pays(1):
        return None
    coins = rng.between(0, 9)
    start = farm.trading(level + 1, coins=coins, deck=[], deck_pass=TERMS.passes)
    return PuzzleDraft(start, {"coins": coins + farm.pays(0, 1) + farm.pays(1)}, 4)


_PUZZLES: Mapping[str, Callable[[SeededRandom, int], PuzzleDraft | None]] = {
    "planting": _planting_order,
    "forced-sale": _forced_sale,
    "trade": _which_trade,
    "buy": _when_to_buy,
    "last-turn": _last_turn,
}


class Inventor(inventor.Inventor):
    teaches: ClassVar[Mapping[str, Sequence[str]]] = TEACHES
    reminders: ClassVar[Mapping[str, Text]] = {
        "protection": Text("A single bean is protected while another of your fields holds two or more."),
        "plant-second": Text("You must plant the front card of your hand, and you may plant the next one too."),
        "trade": Text("You plant what you get in a trade, once the trading has ended."),
        "buy-field": Text("A third field costs 3 coins, and you may buy it at any time."),
    }

    def draft_puzzle(self, rng: SeededRandom, request: ExerciseRequest) -> PuzzleDraft | None:
        topic = request.topic or rng.pick([topic for topic, rules in TEACHES.items() if request.rule in rules])
        with suppress(InvalidInput):
            return _PUZZLES[topic](rng, request.level)
        return None

    def draft_question(self, rng: SeededRandom, request: ExerciseRequest) -> QuestionDraft | None:
        with suppress(InvalidInput):
            return propose(rng, request)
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
        return changed(state, rules=state.rules.without(rule), **changes)

    def other_decks(self, state: State) -> Iterator[State]:
        """Each kind of bean comes on top in turn, as often as there are cards for."""
        size = len(state.deck)
        for seed, bean in enumerate(state._table.terms.kinds if size else ()):
            for copies in range(min(size, 2), 0, -1):
                with suppress(InvalidInput):
                    other = changed(state, deck=[bean] * copies + ["?"] * (size - copies), seed=seed)
                    yield other
                    break

    def shape(self, state: State, goal: Sequence[str]) -> str:
        arguments, number = state.arguments(), {seat: index for index, seat in enumerate(state.seats)}
        offers = [(number[o.seat], o.gives, o.wants, number.get(o.to or "")) for o in state._table.offers]
        table = {name: arguments.get(name) for name in ("deck_pass", "phase", "revealed", "planted", "rules")}
        players = list(arguments["players"].values())
        return repr((players, state._table.active, offers, table, len(state.deck), sorted(goal)))
