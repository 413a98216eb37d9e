"""The goals that a Bohnanza lesson or puzzle can set."""

from __future__ import annotations

from typing import Any

from ..core.errors import InvalidInput
from ..core.language import Text
from ..core.spelling import one_or_more, pick, whole
from ..core.tutor import Condition
from .beans import money
from .notation import read_field
from .table import PHASES


def _coins(value: Any, seat: str) -> list[Condition]:
    coins = whole("coins", value, 1, 200)
    wanted, missed = (
        Text("Have at least {coins}.", coins=money(coins)),
        Text("You have fewer than {coins}.", coins=money(coins)),
    )
    return [Condition(wanted, missed, lambda state: state.coins(seat) >= coins)]


def _growing(value: Any, seat: str) -> list[Condition]:
    def condition(spelling: object) -> Condition:
        goal = read_field(spelling)
        if goal.bean is None:
            raise InvalidInput(Text('Name a field to grow, such as "3 soy".'))
        return Condition(
            Text("Have {count} or more {bean} in one field.", count=goal.count, bean=goal.bean),
            Text("You have no field with {count} or more {bean}.", count=goal.count, bean=goal.bean),
            lambda state: any(field.bean is goal.bean and field.count >= goal.count for field in state.fields(seat)),
            card=goal.bean,
        )

    return [condition(spelling) for spelling in one_or_more("growing", value)]


def _phase(value: Any, seat: str) -> list[Condition]:
    phase = pick(Text("a phase"), value, PHASES)
    wanted = {
        "plant": Text("Go on to the next planting."),
        "trade": Text("Finish planting from your hand."),
        "plant-received": Text("Finish trading."),
        "over": Text("Play to the end of the game."),
    }
    return [Condition(wanted[phase], Text("That phase was not reached."), lambda state: state.phase == phase)]


GOALS = {"coins": _coins, "growing": _growing, "phase": _phase}
