"""The questions of Bohnanza, and all else that its lessons need."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from ...core.teaching import Answer, AnswerForm, Teaching
from ...text.language import Text, Verbatim, Word, all_of, sentences
from ..engine import fields
from ..engine.amounts import amount
from ..engine.state import State
from . import puzzles
from .exercises import TEACHES
from .goals import GOALS
from .mistakes import MISTAKES


def _seat(state: State, about: str) -> str:
    return state.seat_named(about or state.seats[0])


def _coins(before: State, after: State, about: str) -> AnswerForm:
    seat = _seat(before, about)
    earned, terms = after.coins(seat) - before.coins(seat), before._table.terms
    sold = [old for old, new in zip(before.fields(seat), after.fields(seat), strict=False) if old.count > new.count]
    scales = [
        Text(
            "The steps for {bean} are at {steps} beans.",
            bean=field.bean,
            steps=all_of(filter(None, terms.kinds[field.bean].prices)),
        )
        for field in sold
        if field.bean
    ]
    most = max([6, earned, *(field.count for field in sold)])
    options = {str(coins): Verbatim(str(coins)) for coins in range(min(earned, 0), most + 1)}
    return AnswerForm(
        Text("How many coins does {seat} earn?", seat=seat),
        ((str(earned),),),
        options=options,
        why=sentences(scales) if scales else None,
    )


def _why_sellable(state: State, seat: str) -> Text | None:
    if not fields.may_harvest(state._table, state.seats.index(seat)):
        return Text("In the duel, you harvest only on your own turn.")
    if "protection" in state.rules.off:
        return None
    if not state._table.terms.harvest_any_time:
        return Text("On your own turn any field may go, except a single bean beside a larger field.")
    return Text("Any field may go at any time, except a single bean beside a larger field.")


def _sellable(before: State, after: State, about: str) -> AnswerForm:
    seat = _seat(after, about)
    own, legal = after.fields(seat), after.legal_moves(seat)
    options = {str(number): amount(field.bean, field.count) for number, field in enumerate(own, 1) if field.bean}
    answer = tuple(number for number in options if f"harvest {number}" in legal)
    return AnswerForm(
        Text("Which fields may {seat} harvest now? Pick all of them.", seat=seat),
        (answer,),
        options=options,
        many=True,
        why=_why_sellable(after, seat),
    )


def _hand(before: State, after: State, about: str) -> AnswerForm:
    seat = _seat(before, about)
    old, new = Counter(before.hand(seat)), Counter(after.hand(seat))
    return AnswerForm(
        Text("What does {seat}'s hand look like afterwards? Put the cards in order.", seat=seat),
        (after.hand(seat), tuple(sorted((old - new).elements()))),
        rows=(Text("Hand, from the front"), Text("No longer in the hand")),
        cards=tuple(sorted((old | new).elements())),
        zone=f"hand:{seat}",
        why=Text("Cards never change their order in a hand, and new ones join the back."),
    )


def _naming(winners: Sequence[str]) -> Answer:
    return ((f"seat {winners[0]}" if len(winners) == 1 else "shared" if winners else "nobody",),)


def _why_it_goes_on(state: State) -> Text:
    if state.deck:
        return Text("The game ends only when the last deck has run out.")
    return Text("The last deck ran out as cards were turned up, so the game goes on until this turn is finished.")


def _winner(before: State, after: State, about: str) -> AnswerForm:
    options: dict[str, Text] = {f"seat {seat}": Verbatim(seat) for seat in after.seats}
    options |= {"shared": Text("The win is shared"), "nobody": Text("The game is not over yet")}
    winners = after.winners()
    why = after.verdict() if winners else _why_it_goes_on(after)
    return AnswerForm(Text("Who wins?"), _naming(winners), options=options, why=why)


TEACHING = Teaching(
    goals=GOALS,
    questions={
        "coins": _coins,
        "sellable": _sellable,
        "hand": _hand,
        "winner": _winner,
    },
    asks_about={"coins": "harvest", "sellable": "protection", "hand": "draw"},
    mistakes=MISTAKES,
    topics={
        "planting": Word("topic", "planting order"),
        "forced-sale": Word("topic", "forced harvests"),
        "trade": Word("topic", "which trade"),
        "buy": Word("topic", "when to buy"),
        "last-turn": Word("topic", "the last turn"),
    },
    topic_rules=TEACHES,
    effects={
        "protection": Text("Protection"),
        "plant-second": Text("The second planting"),
        "trade": Text("Trading"),
        "buy-field": Text("Third field"),
    },
    reminders={
        "protection": Text(
            "A single bean is protected: you cannot harvest it while another of your fields holds two or more."
        ),
        "plant-second": Text("You must plant the front card of your hand, and you may plant the next one too."),
        "trade": Text("You plant what you get in a trade, once the trading has ended."),
        "buy-field": Text("A third field costs 3 coins, and you may buy it at any time."),
    },
    other_rules={
        "draw": Text("The order of a hand"),
        "harvest": Text("What a harvest pays"),
        "harvest-any-time": Text("When you may harvest"),
        "last-deck": Text("Finishing the last turn"),
        "final-harvest": Text("The final harvest"),
        "tie-break": Text("Breaking a tie"),
    },
    winner_answer=_naming,
    without=puzzles.without,
    other_decks=puzzles.other_decks,
    is_talk=lambda move: move.verb in ("offer", "remove"),
    aims=puzzles.aims,
    guidance=puzzles.guidance,
    what_to_play=puzzles.what_to_play,
)
