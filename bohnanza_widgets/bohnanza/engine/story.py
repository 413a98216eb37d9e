"""Telling a move: the same rules that `play` runs, with a narrator listening. Each method tells one kind of event."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.events import SHUFFLED, Event, Explanation, Kind, Transfer
from ...text.language import Name, Plural, Text, all_of, sentences
from ..beans.bean import HIDDEN, Bean, Beans
from . import fields
from .amounts import Field, amounts, money
from .legal import must_plant, to_plant
from .moves import Move, Offer
from .tabletop import OVER, PLANT, TRADE, Tabletop
from .turn import EFFECTS

if TYPE_CHECKING:
    from .state import State


def explain(before: Tabletop, seat: int, move: Move, as_state: type[State]) -> Explanation:
    table = before.copy()
    narrator = Narrator(table, as_state)
    table.tell = narrator.tell
    if move.verb == "harvest":
        narrator.forced(seat, move.number - 1)
    EFFECTS[move.verb](table, seat, move)
    return Explanation(tuple(narrator.events), as_state(table.copy()))


class Narrator:
    def __init__(self, table: Tabletop, as_state: type[State]) -> None:
        self._as_state = as_state
        self.table = table
        self.events: list[Event] = []

    def tell(self, what: str, seat: int, *details: Any) -> None:
        getattr(self, what)(seat, *details)

    def _add(self, rule: str, seat: int | None, sentence: Text, *transfers: Transfer, **details: Any) -> None:
        phase, actor = details.pop("phase", self.table.phase), None if seat is None else self.table.seats[seat]
        targets = tuple(dict.fromkeys(transfer.card for transfer in transfers if transfer.card))
        after = self._as_state(self.table.copy())
        self.events.append(Event(phase, rule, actor, sentence, after, targets, transfers=transfers, **details))

    def _zone(self, name: str, seat: int) -> str:
        return f"{name}:{self.table.seats[seat]}"

    def _who(self, seat: int) -> Name:
        return Name(self.table.seats[seat])

    def _continuing(self, rule: str, seat: int) -> tuple[Transfer, ...]:
        """Cards that come one by one are told as one event. Gives the transfers told so far."""
        if self.events and (self.events[-1].rule, self.events[-1].actor) == (rule, self.table.seats[seat]):
            return self.events.pop().transfers
        return ()

    def plant(self, seat: int, index: int, place: int) -> None:
        table, field = self.table, self.table.fields[seat][index]
        assert field.bean
        rule, source = "plant-received", self._zone("waiting", seat)
        if table.phase == PLANT:
            rule, source = "plant-front" if table.planted == 1 else "plant-second", self._zone("hand", seat)
        elif table.phase == TRADE:
            source = "revealed"
        facts = {"seat": self._who(seat), "bean": field.bean, "number": index + 1, "count": field.count}
        pays = table.terms.pays(field.bean, field.count)
        if field.count == 1:
            sentence = Text("{seat} plants the {bean} in field {number}.", **facts)
        elif pays:
            sentence = Text("{seat} plants the {bean}: now {count}, worth {coins}.", coins=money(pays), **facts)
        else:
            sentence = Text("{seat} plants the {bean}: now {count}, not yet worth a coin.", **facts)
        self._add(
            rule,
            seat,
            sentence,
            Transfer(source, place, self._zone(f"field{index + 1}", seat), field.bean),
            kind=Kind.ROUTINE,
        )

    def forced(self, seat: int, index: int) -> None:
        """Why this field had to be the one, if protection left no cheaper way to make room."""
        table, own = self.table, self.table.fields[seat]
        kept = [field.bean for other, field in enumerate(own) if fields.protected(table.terms, own, other)]
        beans = to_plant(table, seat) if must_plant(table) else ()
        # Whether the front card fits is a secret, so in the first phase full fields are enough.
        stuck = any(not fields.fitting(own, HIDDEN if table.phase == PLANT else bean) for bean in beans)
        if kept and stuck:
            sentence = Plural(
                "{seat}'s single {beans} bean is protected, so the harvest comes from a larger field.",
                "{seat}'s single {beans} beans are protected, so the harvest comes from a larger field.",
                len(kept),
                seat=self._who(seat),
                beans=all_of(dict.fromkeys(kept)),
            )
            self._add("protection", seat, sentence, kind=Kind.BLOCKED)

    def harvest(self, seat: int, index: int, field: Field, earned: int) -> None:
        assert field.bean
        facts = {"seat": self._who(seat), "beans": amounts([field.bean] * field.count)}
        said = [Text("{seat} harvests {beans} for {coins}.", coins=money(earned), **facts)]
        if not earned:
            said = [Text("{seat} harvests {beans}: too few for a coin.", **facts)]
        if field.count > earned and self.table.phase != OVER:
            said.append(Plural("{n} card is discarded.", "{n} cards are discarded.", field.count - earned))
        source = self._zone(f"field{index + 1}", seat)
        targets = [self._zone("coins", seat)] * earned + ["discard"] * (field.count - earned)
        self._add("harvest", seat, sentences(said), *(Transfer(source, 0, target, field.bean) for target in targets))

    def buy(self, seat: int, paid: Beans) -> None:
        sentence = Text("{seat} buys a third field for {coins}.", seat=self._who(seat), coins=money(len(paid)))
        target = "gone" if self.table.terms.duel else "discard"
        self._add("buy-field", seat, sentence, *(Transfer(self._zone("coins", seat), 0, target, coin) for coin in paid))

    def discard(self, seat: int, place: int) -> None:
        bean, source = self.table.discard[0], "hand" if self.table.phase == PLANT else "waiting"
        sentence = Text("{seat} discards the {bean}.", seat=self._who(seat), bean=bean)
        self._add(
            "discard", seat, sentence, Transfer(self._zone(source, seat), place, "discard", bean), kind=Kind.ROUTINE
        )

    def skip(self, seat: int) -> None:
        self._add("plant-second", seat, Text("{seat} plants no more.", seat=self._who(seat)), kind=Kind.ROUTINE)

    def empty_hand(self, seat: int) -> None:
        self._add("plant-front", seat, Text("{seat} has no card in hand, so plants nothing.", seat=self._who(seat)))

    def reveal(self, seat: int) -> None:
        transfers = (*self._continuing("reveal", seat), Transfer("deck", 0, "revealed", self.table.revealed[-1]))
        cards = amounts(self.table.revealed[-len(transfers) :])
        self._add("reveal", seat, Text("{seat} turns up {cards}.", seat=self._who(seat), cards=cards), *transfers)

    def join(self, seat: int) -> None:
        bean = self.table.revealed[-1]
        sentence = Text("The {bean} on top of the discard pile matches, so it joins them.", bean=bean)
        self._add("discard-joins", seat, sentence, Transfer("discard", 0, "revealed", bean))

    def offer(self, seat: int, offer: Offer) -> None:
        facts = {"seat": self._who(seat), "gives": amounts(offer.gives), "wants": amounts(offer.wants)}
        to = offer.to or (seat != self.table.active and self.table.seats[self.table.active])
        if to and offer.wants:
            sentence = Text("{seat} offers {to} {gives} for {wants}.", to=to, **facts)
        elif to:
            sentence = Text("{seat} offers {to} {gives} as a gift.", to=to, **facts)
        elif offer.wants:
            sentence = Text("{seat} offers {gives} for {wants}.", **facts)
        else:
            sentence = Text("{seat} offers {gives} as a gift.", **facts)
        self._add("trade", seat, sentence, kind=Kind.ROUTINE)

    def remove(self, seat: int, offer: Offer) -> None:
        self._add(
            "trade",
            seat,
            Text("{seat} removes offer {number}.", seat=self._who(seat), number=offer.id),
            kind=Kind.ROUTINE,
        )

    def lapse(self, seat: int, offer: Offer) -> None:
        sentence = Text("Offer {number} is off: {seat} can no longer pay it.", seat=self._who(seat), number=offer.id)
        self._add("offer-lapses", seat, sentence, kind=Kind.ROUTINE)

    def trade(self, seat: int, offer: Offer, *sent: list[tuple[bool, int, Bean]]) -> None:
        maker = self.table.seats.index(offer.seat)
        facts = {"seat": self._who(seat), "maker": offer.seat, "gives": amounts(offer.gives)}
        if offer.wants:
            sentence = Text("{seat} trades {wants} to {maker} for {gives}.", wants=amounts(offer.wants), **facts)
        else:
            sentence = Text("{seat} accepts {gives} as a gift from {maker}.", **facts)
        transfers = [
            Transfer("revealed" if revealed else self._zone("hand", giver), place, self._zone("waiting", taker), bean)
            for (giver, taker), cards in zip(((maker, seat), (seat, maker)), sent, strict=True)
            for revealed, place, bean in cards
        ]
        self._add("trade", seat, sentence, *transfers)

    def close(self, seat: int, taker: int, left: Beans) -> None:
        facts = {"seat": self._who(seat), "cards": amounts(left)}
        if self.table.terms.duel:
            sentence = Text("{seat} leaves {cards} to {other}.", other=self.table.seats[taker], **facts)
        elif left:
            sentence = Text("{seat} ends the trading, and must plant what is left: {cards}.", **facts)
        else:
            sentence = Text("{seat} ends the trading.", **facts)
        transfers = (Transfer("revealed", 0, self._zone("waiting", taker), bean) for bean in left)
        self._add("end-trading", seat, sentence, *transfers, kind=Kind.ROUTINE)

    def draw(self, seat: int) -> None:
        transfers = (*self._continuing("draw", seat), Transfer("deck", 0, self._zone("hand", seat)))
        who, drawn = self._who(seat), self.table.hands[seat][-len(transfers) :]
        sentence = Plural("{seat} draws {n} card.", "{seat} draws {n} cards.", len(drawn), seat=who)
        secret = (
            self.table.seats[seat],
            Text("{seat} draws {cards} to the back of the hand.", seat=who, cards=all_of(drawn)),
        )
        self._add("draw", seat, sentence, *transfers, phase="draw", secret=secret, kind=Kind.ROUTINE)

    def reshuffle(self, seat: int) -> None:
        facts = {"number": self.table.deck_pass, "passes": self.table.terms.passes}
        if self.table.deck:
            sentence = Text("The deck has run out. The discards are shuffled into deck {number} of {passes}.", **facts)
        else:
            sentence = Text("The deck has run out, and with no discards to shuffle, so has deck {number}.", **facts)
        self._add("reshuffle", None, sentence, Transfer("discard", SHUFFLED, "deck"), phase=self.events[-1].phase)

    def run_out(self, seat: int) -> None:
        phase = self.events[-1].phase
        if phase == TRADE:
            sentence = Text("The last deck has run out. This turn is finished, with no draw, and then the game ends.")
        else:
            sentence = Text("The last deck has run out, so the game ends at once.")
        self._add("last-deck", None, sentence, phase=phase)

    def end(self, seat: int) -> None:
        verdict = self._as_state(self.table).verdict()
        self._add("game-ends", None, Text("Every field has been harvested. {verdict}", verdict=verdict))
