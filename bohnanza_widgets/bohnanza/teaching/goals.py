"""The goals that a Bohnanza lesson or puzzle can set."""

from __future__ import annotations

from typing import Any

from ...core.teaching import Condition
from ...text.errors import InvalidInput
from ...text.language import Plural, Text, sentences
from ...text.spelling import fold, one_or_more, pick, quoted, truth, whole
from ..engine.amounts import amounts, money
from ..engine.notation import read_bean, read_field, read_move
from ..engine.rules import MOST_FIELDS
from ..engine.state import State
from ..strategy.contrast import Spot
from ..strategy.plans import grows
from ..strategy.upshots import pays, short


def _coins(value: Any, start: State, seat: str) -> list[Condition]:
    coins = whole("coins", value, 1, 200)
    wanted, missed = (
        Text("Have at least {coins}.", coins=money(coins)),
        Text("You have fewer than {coins}.", coins=money(coins)),
    )
    return [Condition(wanted, missed, lambda state: state.coins(seat) >= coins)]


def _worth(value: Any, start: State, seat: str) -> list[Condition]:
    """Unlike "coins", it does not have the learner sell fields that a good player would keep."""
    coins, terms = whole("worth", value, 1, 200), start._table.terms
    return [
        Condition(
            Text("Reach {coins}, counting what your fields would pay.", coins=money(coins)),
            Text("Your coins and fields come to less than {coins}.", coins=money(coins)),
            lambda state: state.coins(seat) + sum(pays(terms, field) for field in state.fields(seat)) >= coins,
        )
    ]


def _one_short(value: Any, start: State, seat: str) -> list[Condition]:
    count, terms = whole("one_short", value, 1, MOST_FIELDS), start._table.terms
    last_deck = start.deck_pass == terms.passes

    def holds(state: Any) -> bool:
        beans = [field.bean for field in state.fields(seat) if short(terms, field) == 1]
        if last_deck and len(beans) >= count:
            left = Spot(state.view(seat).table, state.seats.index(seat)).left
            beans = [bean for bean in beans if left[bean]]
        return len(beans) >= count

    wanted: Text = Plural(
        "Have {n} field one bean short of its next coin.", "Have {n} fields one bean short of their next coin.", count
    )
    if last_deck:
        wanted = sentences([wanted, Text("Beans that have run out do not count.")])
        return [Condition(wanted, Text("Too few of your fields wait for just one bean that can still come."), holds)]
    return [Condition(wanted, Text("Too few of your fields are one bean short of their next coin."), holds)]


def _ready(value: Any, start: State, seat: str) -> list[Condition]:
    ready = Condition(
        Text("End with a front card of a kind that you are growing."),
        Text("You are not growing the bean at the front of your hand."),
        lambda state: any(grows(state.fields(seat), bean) for bean in state.hand(seat)[:1]),
    )
    return [ready] if truth("ready", value) else []


def _growing(value: Any, start: State, seat: str) -> list[Condition]:
    def condition(spelling: object) -> Condition:
        goal = read_field(spelling, start.rules.new_beans)
        if goal.bean is None:
            raise InvalidInput(Text('Name a field to grow, such as "3 soy".'))
        return Condition(
            Text("Get {count} {bean} growing in one field.", count=goal.count, bean=goal.bean),
            Text("No field of yours has {count} {bean}.", count=goal.count, bean=goal.bean),
            lambda state: any(field.bean is goal.bean and field.count >= goal.count for field in state.fields(seat)),
            card=goal.bean,
            kept=Text("Keep your {count} {bean} growing.", count=goal.count, bean=goal.bean),
        )

    return [condition(spelling) for spelling in one_or_more("growing", value)]


def _phase(value: Any, start: State, seat: str) -> list[Condition]:
    wanted = {
        "plant": Text("Play on until it is time to plant from the hand."),
        "trade": Text("Finish planting from your hand."),
        "plant-received": Text("Finish trading."),
        "over": Text("Play to the end of the game."),
    }
    phase = pick(Text("a phase"), value, wanted)
    return [Condition(wanted[phase], Text("The turn did not get that far."), lambda state: state.phase == phase)]


def _fields(value: Any, start: State, seat: str) -> list[Condition]:
    count = whole("fields", value, MOST_FIELDS, MOST_FIELDS)
    wanted, missed = Text("Own a third field."), Text("You have no third field.")
    return [Condition(wanted, missed, lambda state: len(state.fields(seat)) >= count)]


def _front(value: Any, start: State, seat: str) -> list[Condition]:
    bean = read_bean(value, start.rules.new_beans)
    wanted = Text("Have {bean} at the front of your hand.", bean=bean)
    missed = Text("Your front card is not {bean}.", bean=bean)
    return [Condition(wanted, missed, lambda state: state.hand(seat)[:1] == (bean,), card=bean)]


def _offer(value: Any, start: State, seat: str) -> list[Condition]:
    """Any copies may be picked, and the offer may be addressed to anyone."""
    if isinstance(value, str) and " to " in fold(value):
        raise InvalidInput(Text('An offer as a goal names no seat. Leave out the "to".'))
    move = read_move(value, (), start.rules.new_beans)
    if move.verb != "offer" or not move.picks:
        raise InvalidInput(Text('{value} is not an offer. Write "offer 1 soy for 1 red".', value=quoted(move)))
    gives = tuple(card.bean for card in move.picks)
    wanted = Text("Offer {gives} as a gift.", gives=amounts(gives))
    if move.wants:
        wanted = Text("Offer {gives} for {wants}.", gives=amounts(gives), wants=amounts(move.wants))

    def holds(state: Any) -> bool:
        return any((offer.seat, offer.gives, offer.wants) == (seat, gives, move.wants) for offer in state.offers)

    return [
        Condition(
            wanted,
            Text("You have not made that offer. Check both beans: what you give, and what you get."),
            holds,
            move=move,
        )
    ]


GOALS = {
    "coins": _coins,
    "worth": _worth,
    "one_short": _one_short,
    "ready": _ready,
    "growing": _growing,
    "phase": _phase,
    "fields": _fields,
    "front": _front,
    "offer": _offer,
}
