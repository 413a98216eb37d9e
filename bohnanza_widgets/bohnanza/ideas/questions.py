"""The questions that a good player asks. Each idea lists its own, and one is asked only where it bears on the move."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from ...core.ideas import GuidingQuestion, Pointable, ProvedTurn
from ...text.language import Name, Plural, Text, sentences
from ..beans.bean import Bean, Beans
from ..engine import fields, trade
from ..engine.amounts import Field, amount, field_of, money
from ..engine.moves import simple
from ..strategy.advice import taking
from ..strategy.contrast import Spot, crop_name
from ..strategy.ending import Swap, tally
from ..strategy.plans import grows
from ..strategy.upshots import pays, short, untouched
from . import facts

#: How many cards of the hand are looked at.
_NEAR = 3
_ALREADY_GROWN = Text("Which card is of a kind that you already grow?")


class Decision(Spot):
    """The learner's next move in a puzzle, from what the learner sees."""

    def __init__(self, solution: ProvedTurn) -> None:
        state, seat = solution.state, solution.seat
        super().__init__(state.view(seat).table, state.seats.index(seat))
        table = self.table
        self.move = state.read_move(solution.line[0][0], seat)
        self.good = [state.read_move(move, seat) for move in solution.good]
        self.farm = untouched(table, self.me)
        self.swaps = {offer.id: taking(table, self.me, offer) for offer in trade.open_to(table, self.me)}
        #: The cards that it can plant in this turn without trading.
        self.at_hand: Beans = self.farm.hand[: self.farm.from_hand[-1]] + self.farm.due + self.farm.optional
        #: How many cards of its hand are asked about. While new beans wait, only those matter.
        self.ahead = 0 if table.phase.plants_from == "waiting" else _NEAR
        #: Whether it is choosing a trade or a sale, or is about to begin planting from its hand.
        self.weighs = self.move.verb in ("accept", "harvest", "buy") or (table.phase.from_hand and not table.planted)

    def field_picks(self, right: Callable[[Field], object], reply: Callable[[Field], Text]) -> dict[str, Pointable]:
        return {
            f"field {number}": Pointable(crop_name(crop), reply(crop), bool(right(crop)))
            for number, crop in enumerate(self.fields, 1)
            if crop.bean
        }

    def offer_picks(self, right: Callable[[int], object], reply: Callable[[Swap], Text]) -> dict[str, Pointable]:
        return {
            f"offer {id}": Pointable(Text("Offer {number}", number=id), reply(swap), bool(right(id)))
            for id, swap in self.swaps.items()
        }

    def seat_picks(self, right: Callable[[int], object], reply: Callable[[int], Text]) -> dict[str, Pointable]:
        seats = enumerate(self.table.seats)
        return {seat: Pointable(Name(seat).text, reply(at), bool(right(at))) for at, seat in seats if at != self.me}

    def card_picks(
        self, right: Callable[[Bean], object], hand: int, reply: Callable[[Bean], Text] | None = None
    ) -> dict[str, Pointable]:
        """The open cards that it has to plant, and the first few of its hand."""
        table = self.table
        shown = table.revealed if self.me == table.active else ()
        rows = {"revealed": shown, "waiting": table.waiting[self.me], "hand": self.farm.hand[:hand]}
        return {
            f"{row} card {number}": Pointable(
                amount(bean, 1), reply(bean) if reply else facts.home(self, bean), bool(right(bean))
            )
            for row, beans in rows.items()
            for number, bean in enumerate(beans, 1)
        }

    def is_protected(self, crop: Field) -> bool:
        return fields.protected(self.terms, self.fields, self.fields.index(crop))


Asker = Callable[[Decision], GuidingQuestion | None]


def asking(*askers: Asker) -> Callable[[ProvedTurn], Sequence[GuidingQuestion]]:
    """A question is left out if no press could be wrong, or if an earlier one had the same answer."""

    def questions(solution: ProvedTurn) -> Sequence[GuidingQuestion]:
        decision = Decision(solution)
        by_answer: dict[frozenset[str], GuidingQuestion] = {}
        for question in filter(None, (ask(decision) for ask in askers)):
            right = frozenset(mark for mark, pick in question.picks.items() if pick.right)
            if 0 < len(right) < len(question.picks):
                by_answer.setdefault(right, question)
        return list(by_answer.values())

    return questions


def _if(bears: object, ask: Text, picks: Mapping[str, Pointable]) -> GuidingQuestion | None:
    return GuidingQuestion(ask, picks) if bears else None


def card_with_no_field(it: Decision) -> GuidingQuestion | None:
    picks = it.card_picks(lambda bean: not fields.fitting(it.fields, bean), it.ahead)
    needs_room = not all(fields.fitting(it.fields, bean) for bean in it.at_hand)
    stops = it.move.verb == "next" and it.table.phase.from_hand
    bears = needs_room if it.move.verb == "harvest" else it.weighs or stops
    return _if(bears, Text("Which card has no field?"), picks)


def card_that_holds_back(it: Decision) -> GuidingQuestion | None:
    hand = it.farm.hand
    if not (it.move.verb == "next" and it.table.phase.from_hand and hand[1:] and grows(it.fields, hand[0])):
        return None
    if fields.fitting(it.fields, hand[1]):
        return None
    fits = Text("Leave the {front} in front, and the {bean} must wait behind it.", front=hand[0], bean=hand[1])
    late = Text("This card is behind the {bean}, so it cannot hold it back.", bean=hand[1])
    picks = it.card_picks(lambda bean: False, _NEAR)
    replies = (fits, facts.home(it, hand[1]), late)
    return GuidingQuestion(
        Text("Which card can hold back the {bean} next turn?", bean=hand[1]),
        {mark: Pointable(picks[mark].name, reply, reply is fits) for mark, reply in zip(picks, replies, strict=False)},
    )


def card_for_a_field(it: Decision) -> GuidingQuestion | None:
    picks = it.card_picks(lambda bean: grows(it.fields, bean), it.ahead)
    bears = it.move.verb == "harvest" and it.fields[it.move.number - 1].bean in it.at_hand
    return _if(bears, _ALREADY_GROWN, picks)


def card_to_plant(it: Decision) -> GuidingQuestion | None:
    good = [move.bean for move in it.good if move.verb == "plant"]
    picks = it.card_picks(good.__contains__, 0, lambda bean: facts.sown(it, bean, it.at_hand.count(bean)))
    tempted = any(fields.fitting(it.fields, bean) for bean in it.farm.due if bean not in good)
    return _if(it.move.verb == "plant" and tempted, Text("The order matters. Which bean will you plant next?"), picks)


def field_to_feed(it: Decision) -> GuidingQuestion | None:
    def coming(crop: Field) -> Beans:
        offered = (bean for swap in it.swaps.values() for bean in swap.gets)
        return tuple(bean for bean in (*it.at_hand, *offered) if bean is crop.bean)

    def reply(crop: Field) -> Text:
        if not coming(crop):
            return Text("No {bean} is ready to plant, or on offer.", bean=crop.bean)
        return sentences([Text("You can plant more {bean} this turn.", bean=crop.bean), facts.price(it, crop)])

    bears = it.weighs and (it.move.verb != "harvest" or it.at_hand)
    picks = it.field_picks(coming, reply)
    if it.move.verb == "plant" and all(pick.right for pick in picks.values()):
        return _if(bears, _ALREADY_GROWN, it.card_picks(lambda bean: grows(it.fields, bean), it.ahead))
    return _if(bears, Text("Which field can grow this turn?"), picks)


def field_one_short(it: Decision) -> GuidingQuestion | None:
    picks = it.field_picks(lambda crop: short(it.terms, crop) == 1, lambda crop: facts.price(it, crop))
    return _if(it.move.verb == "harvest", Text("Which field needs just one more bean for its next coin?"), picks)


def slowest_field(it: Decision) -> GuidingQuestion | None:
    longest = max(short(it.terms, crop) or 0 for crop in it.fields)
    picks = it.field_picks(lambda crop: short(it.terms, crop) == longest, lambda crop: facts.price(it, crop))
    young = it.move.verb == "harvest" and not pays(it.terms, it.fields[it.move.number - 1])
    bears = young and picks[f"field {it.move.number}"].right
    return _if(bears, Text("Which field is furthest from its next coin?"), picks)


def full_field(it: Decision) -> GuidingQuestion | None:
    picks = it.field_picks(lambda crop: not short(it.terms, crop), lambda crop: facts.price(it, crop))
    return _if(it.move.verb == "harvest", Text("Which field already pays its top price?"), picks)


def field_to_fill(it: Decision) -> GuidingQuestion | None:
    def fills(crop: Field) -> bool:
        return short(it.terms, crop) == 1 and not short(it.terms, field_of(crop.bean, crop.count + 1))

    picks = it.field_picks(fills, lambda crop: facts.price(it, crop))
    bears = it.move.verb == "plant" and fills(it.fields[it.move.number - 1])
    return _if(bears, Text("Which field is one bean from its top price?"), picks)


def field_in_hand(it: Decision) -> GuidingQuestion | None:
    picks = it.field_picks(lambda crop: crop.bean in it.farm.hand, lambda crop: facts.in_hand(it, crop))
    return _if(it.weighs, Text("Which field has more beans coming in your hand?"), picks)


def lone_field(it: Decision) -> GuidingQuestion | None:
    def trapped(crop: Field) -> bool:
        others = [one.bean for one in it.fields if one.bean is not crop.bean]
        soon = crop.count == 1 and "protection" not in it.terms.off and any(bean in others for bean in it.at_hand)
        return soon or it.is_protected(crop)

    def reply(crop: Field) -> Text:
        if trapped(crop) and not it.is_protected(crop):
            return Text("Once another field holds two, you cannot harvest this single {bean}.", bean=crop.bean)
        return _unsellable(it, crop) or Text("You may harvest your {beans}.", beans=crop_name(crop))

    return _if(it.weighs, Text("Which field is protected, or soon could be?"), it.field_picks(trapped, reply))


def _unsellable(it: Decision, crop: Field) -> Text | None:
    """Why a field cannot be harvested, if it cannot."""
    why = Text("A single bean cannot be harvested while another field holds two or more.")
    return why if it.is_protected(crop) else None


def _is_stuck(it: Decision, crop: Field) -> bool:
    return bool(crop.bean and (short(it.terms, crop) or 0) > it.left[crop.bean])


def stuck_field(it: Decision) -> GuidingQuestion | None:
    def reply(crop: Field) -> Text:
        grown = [one.count for own in it.table.fields for one in own if one.bean is crop.bean]
        seen = Text("Everyone's fields hold {beans} in all.", beans=crop_name(field_of(crop.bean, sum(grown))))
        return sentences([seen, facts.supply(it, crop)])

    picks = it.field_picks(lambda crop: _is_stuck(it, crop), reply)
    return _if(it.move.verb == "harvest", Text("Count everyone's fields. Which of yours can never pay more?"), picks)


def field_to_sell(*notes: Callable[[Spot, Field], Text]) -> Asker:
    def ask(it: Decision) -> GuidingQuestion | None:
        def reply(crop: Field) -> Text:
            return _unsellable(it, crop) or sentences(note(it, crop) for note in (facts.price, *notes))

        sold = [it.fields[move.number - 1] for move in it.good if move.verb == "harvest"]
        picks = it.field_picks(sold.__contains__, reply)
        return _if(it.move.verb == "harvest", Text("Which field will you harvest now?"), picks)

    return ask


def offer_with_no_room(it: Decision) -> GuidingQuestion | None:
    def crowds(id: int) -> bool:
        return not all(fields.fitting(it.fields, bean) for bean in it.swaps[id].gets)

    picks = it.offer_picks(crowds, lambda swap: facts.brings(it, swap))
    return GuidingQuestion(Text("Which offer brings a bean that has no field?"), picks)


def offer_to_take(*notes: Callable[[Spot, Swap], Text]) -> Asker:
    def ask(it: Decision) -> GuidingQuestion | None:
        picks = it.offer_picks(
            lambda id: simple("accept", None, id) in it.good, lambda swap: sentences(note(it, swap) for note in notes)
        )
        return _if(it.move.verb == "accept", Text("Which offer takes you towards the goal?"), picks)

    return ask


def rival_to_beat(it: Decision) -> GuidingQuestion | None:
    count = tally(it.table)
    picks = it.seat_picks(
        facts.strongest_rivals(it, count).__contains__,
        lambda seat: sentences(facts.standing(it, count, one) for one in (seat, it.me)),
    )
    bears = it.ending and it.swaps and not any(it.table.waiting)
    return _if(bears, Text("Add coins and fields. If nobody trades, who is your strongest rival?"), picks)


def time_left(it: Decision) -> GuidingQuestion | None:
    purse = Text(
        "The third field costs {price}, and you have {purse}.",
        price=money(it.terms.field_price),
        purse=money(len(it.table.coins[it.me])),
    )
    turns = Plural(
        "The cards should last for about {n} more turn of yours.",
        "The cards should last for about {n} more turns of yours.",
        it.turns,
    )
    picks = {"coins": Pointable(Text("Your coins"), purse), "deck": Pointable(Text("The deck"), turns, right=True)}
    ask = Text("What tells you whether a third field has time to pay?")
    return _if(it.weighs and fields.can_buy(it.table, it.me), ask, picks)


#: For a move on which the puzzle's idea has nothing to ask.
GUIDANCE = asking(offer_to_take(facts.leaves, facts.brings), field_to_sell(), card_to_plant)
