"""Proposes positions for new puzzles and predictions."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress

from ...core.exercises import ExerciseRequest, Exercises, PuzzleDraft, QuestionDraft, SeededRandom
from ...text.errors import InvalidInput
from ..beans import BEANS
from .farm import TERMS, LearnersFarm
from .idea_tables import RARE_IDEAS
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
    farm = LearnersFarm(rng, fields=3 if level == 1 else 2, least=2)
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
    farm = LearnersFarm(rng, fields=3, least=2)
    farm.counts[0], new = 1, [farm.kinds[-1]] * min(level, 2)
    start = farm.receiving([farm.kinds[0], *new, *farm.kinds[1:2] * (level == 3)])
    return PuzzleDraft(start, {"growing": [f"{len(new)} {new[0]}", farm.field(1), farm.field(2)]}, 2 + len(new))


def _which_trade(rng: SeededRandom, level: int) -> PuzzleDraft | None:
    """One offer brings the bean that is needed. From level 2, an unwanted bean comes with it."""
    farm = LearnersFarm(rng)
    farm.ripen(0)
    if level > 1 and (farm.pays(1, 1) or farm.counts[0] == 1):
        return None
    start = farm.trading(3 if level == 3 else 2, extra=farm.kinds[3:4] * (level > 1))
    if level == 1:
        return PuzzleDraft(start, {"growing": [farm.field(0, 1)]}, 3)
    return PuzzleDraft(start, {"coins": farm.pays(0, 1)}, 4)


def _when_to_buy(rng: SeededRandom, level: int) -> PuzzleDraft | None:
    """There are more kinds than fields. From level 2, the coins have to be earned first."""
    farm = LearnersFarm(rng, least=2)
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


def _short_of_coins(farm: LearnersFarm) -> PuzzleDraft:
    """One field pays just what is missing, and the other too little."""
    ripe, unripe = (TERMS.kinds[BEANS[kind]].prices for kind in farm.kinds[:2])
    farm.counts = [ripe[1], unripe[1] - 1]
    start = farm.table({"hand": [farm.kinds[1], *farm.beans(2)], "coins": TERMS.field_price - farm.pays(0)})
    return PuzzleDraft(start, {"fields": 3}, 2)


def _last_turn(rng: SeededRandom, level: int) -> PuzzleDraft | None:
    """Every field is sold at the end, so the best trade is the one that raises a price."""
    farm = LearnersFarm(rng, least=2)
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


def draft_puzzle(rng: SeededRandom, request: ExerciseRequest) -> PuzzleDraft | None:
    topic = request.topic or rng.pick([topic for topic, rules in TEACHES.items() if request.rule in rules])
    with suppress(InvalidInput):
        return _PUZZLES[topic](rng, request.level)
    return None


def draft_question(rng: SeededRandom, request: ExerciseRequest) -> QuestionDraft | None:
    with suppress(InvalidInput):
        return propose(rng, request)
    return None


EXERCISES = Exercises(
    draft_puzzle=draft_puzzle,
    draft_question=draft_question,
    can_combine=lambda topic, rule: rule in TEACHES[topic],
    level_steps=(1090, 1190),
    rare_ideas=RARE_IDEAS,
    # A puzzle's board does not show which beans have turned into coins.
    unasked=("bohnanza/count-the-beans",),
)
