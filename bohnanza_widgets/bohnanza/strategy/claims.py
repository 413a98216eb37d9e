"""How one move is better than another, found by playing both. Each finder compares the two results in one respect."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.strategy import Claim
from ...text.language import Name, Text, Word, sentences
from ..beans.bean import Bean
from ..engine import trade
from ..engine.amounts import EMPTY, amount, money
from ..engine.fields import fitting
from ..engine.moves import Move, simple
from ..engine.naming import move_name
from ..engine.state import State
from ..engine.view import View
from .plans import grows
from .playing_on import PlayedOn, played_on, wealth
from .standings import turns_to_come

#: The weight of the game's result, which is told before any amount of coins.
_RESULT = 20.0


class _Pair(NamedTuple):
    view: View
    me: str
    good: PlayedOn
    bad: PlayedOn
    other: Move | None
    #: Opens a sentence about the other move.
    otherwise: Text

    @property
    def rivals(self) -> list[str]:
        return [seat for seat in self.view.seats if seat != self.me]


def claims(deals: Sequence[State], seat: str, move: Move | None, other: Move | None) -> list[Claim]:
    """Heaviest first. They rest only on what the seat sees, which every deal shares, so none can leak a card."""
    if not deals or move == other:
        return []
    view = deals[0].view(seat)
    move, other = (None if one is None else deals[0].read_move(one, seat) for one in (move, other))
    good, bad = played_on(view, move), played_on(view, other)
    if good is None or bad is None or good.end.is_over != bad.end.is_over:
        return []
    pair = _Pair(view, seat, good, bad, other, _otherwise(view, other, bad.taker))
    finders = [_coins, _standings, *([_result] if good.end.is_over else [_harvests, _growth, _room, _hand, _purchase])]
    found = sorted((claim for finder in finders for claim in finder(pair)), key=lambda claim: -claim.weight)
    # A field that is saved has already said how far it is from its next coin.
    saved = {claim.facts["bean"] for claim in found if claim.kind == "saves"}
    found = [claim for claim in found if not (claim.kind == "nears" and claim.facts["bean"] in saved)]
    if good.taker or bad.taker or set(good.supposed) != set(bad.supposed):
        found = [claim._replace(merit=None) for claim in found]
    premise, taker = _premise(pair, move), {"taker": good.taker} if good.taker else {}
    return [claim._replace(premise=premise, facts={**claim.facts, **taker}) for claim in found]


def _otherwise(view: View, other: Move | None, taker: str | None) -> Text:
    if other is None:
        return Text("If you did nothing")
    name = move_name(other, True, view)
    if taker:
        return Text("If {seat} took “{move}”", seat=Name(taker), move=name)
    return Text("With “{move}”", move=name)


def _premise(pair: _Pair, move: Move | None) -> Text | None:
    """Every trade and purchase that the figures take for granted."""
    view, good, bad = pair.view, pair.good, pair.bad
    said = [Text("Say that {seat} accepts.", seat=Name(good.taker))] if good.taker else []
    for step in dict.fromkeys([*good.supposed, *bad.supposed]):
        later, seat = step
        if later.verb == "accept":
            deed = Text("{seat} takes your offer {number}", seat=Name(seat), number=later.number)
        elif seat == pair.me:
            deed = Text("you buy the third field")
        else:
            deed = Text("{seat} buys the third field", seat=Name(seat))
        if step in good.supposed and step in bad.supposed:
            said.append(Text("Either way, say that {deed}.", deed=deed))
        else:
            first = move if step in good.supposed else pair.other
            name = move_name(first, True, view) if first else Word("move", "wait")
            said.append(Text("After “{move}”, say that {deed}.", move=name, deed=deed))
    if (good.buyers or bad.buyers) and not good.end.is_over:
        said.append(Text("A new field counts at its price, {coins}.", coins=money(view.table.terms.field_price)))
    return sentences(said) if said else None


def _result(pair: _Pair) -> Iterator[Claim]:
    me, good, bad = pair.me, pair.good.end, pair.bad.end
    shares = [(me in end.winners()) / len(end.winners()) for end in (good, bad)]
    if shares[0] <= shares[1] or (shares[0] < 1 and shares[1]):
        return
    mine, theirs = good.coins(me), max(map(good.coins, pair.rivals))
    if shares[0] < 1:
        won = Text("You share the win, with {coins}.", coins=money(mine))
    elif mine == theirs:
        won = Text("You tie with {coins}, and the tie goes to you.", coins=money(mine))
    else:
        won = Text("You win, {mine} to {theirs}.", mine=mine, theirs=theirs)
    winner = bad.winners()[0]
    facts = {"otherwise": pair.otherwise, "seat": Name(winner), "mine": bad.coins(me), "theirs": bad.coins(winner)}
    if shares[1]:
        lost = Text("{otherwise}, you would only share the win.", otherwise=pair.otherwise)
    elif bad.coins(me) == bad.coins(winner):
        lost = Text("{otherwise}, you would lose a tie to {seat}.", **facts)
    else:
        lost = Text("{otherwise}, you would lose to {seat}, {mine} to {theirs}.", **facts)
    proviso = [Text("This is the last turn. Say that nobody trades after this.")] * trade.is_open(pair.view.table)
    yield Claim("wins", sentences([*proviso, won, lost]), _RESULT, {"shares": tuple(shares)})


def _coins(pair: _Pair) -> Iterator[Claim]:
    good, bad, otherwise = pair.good.wealth, pair.bad.wealth, pair.otherwise
    if (more := good[pair.me] - bad[pair.me]) > 0:
        facts = {"coins": money(good[pair.me]), "fewer": money(bad[pair.me]), "otherwise": otherwise}
        if pair.good.end.is_over:
            words = Text("You end with {coins}. {otherwise}, it would be {fewer}.", **facts)
        else:
            words = Text("Your coins and fields come to {coins}. {otherwise}, it would be {fewer}.", **facts)
        merit = Text("your coins and fields come to {coins} more", coins=money(more))
        yield Claim("gains", words, more, {"coins": more}, merit=merit)
    for seat in pair.rivals:
        if (less := bad[seat] - good[seat]) > 0:
            words = Text(
                "{otherwise}, {seat} would be {coins} richer.", otherwise=otherwise, seat=Name(seat), coins=money(less)
            )
            merit = Text("{seat} is {coins} poorer", seat=Name(seat), coins=money(less))
            yield Claim("denies", words, less / len(pair.rivals), {"seat": seat, "coins": less}, merit=merit)


def _standings(pair: _Pair) -> Iterator[Claim]:
    now, me = wealth(pair.view.table), pair.me
    good, bad = pair.good.wealth, pair.bad.wealth
    for seat in pair.rivals:
        if now[me] >= now[seat] and good[me] >= good[seat] and bad[me] < bad[seat]:
            words = Text(
                "{otherwise}, {seat} would overtake you, {theirs} to {mine}, counting the fields.",
                otherwise=pair.otherwise,
                seat=Name(seat),
                theirs=bad[seat],
                mine=bad[me],
            )
            yield Claim("stays ahead", words, 0.9, {"seat": seat})
        elif now[me] <= now[seat] and good[me] > good[seat] and bad[me] <= bad[seat]:
            words = Text(
                "You overtake {seat}, {mine} to {theirs}, counting the fields. {otherwise}, you would not.",
                otherwise=pair.otherwise,
                seat=Name(seat),
                theirs=good[seat],
                mine=good[me],
            )
            yield Claim("overtakes", words, 0.9, {"seat": seat})


def _cut_short(pair: _Pair, seat: str, kept: PlayedOn, sold: PlayedOn) -> Iterator[tuple[Bean, int, int]]:
    """The seat's present fields that only one of the two harvests, and that could still have paid more."""
    for number, field in enumerate(pair.view.fields(seat), 1):
        if field.bean and (seat, number) in sold.sold and (seat, number) not in kept.sold:
            count = sold.sold[seat, number].count
            regrown = sold.end.fields(seat)[number - 1] == kept.end.fields(seat)[number - 1]
            if pair.view.table.terms.to_next_coin(field.bean, count) and not regrown:
                yield field.bean, count, number


def _harvests(pair: _Pair) -> Iterator[Claim]:
    terms = pair.view.table.terms
    for bean, count, number in _cut_short(pair, pair.me, pair.good, pair.bad):
        if short := terms.to_next_coin(bean, pair.good.end.fields(pair.me)[number - 1].count):
            kept = Text(
                "Your {bean} field keeps growing, and needs {short} more for its next coin.", bean=bean, short=short
            )
            sale = {"otherwise": pair.otherwise, "coins": money(terms.pays(bean, count))}
            if pair.other == simple("harvest", None, number):
                sold = Text("{otherwise}, you would get {coins} for it.", **sale)
            else:
                sold = Text("{otherwise}, the coach would sell it for {coins}, to make room.", **sale)
            words = sentences([kept, sold])
            merit = Text("you keep your {bean} field", bean=bean)
            yield Claim("saves", words, 0.8 / short, {"bean": bean, "field": number, "short": short}, merit=merit)
    for seat in pair.rivals:
        for bean, count, number in _cut_short(pair, seat, pair.bad, pair.good):
            words = Text(
                "{seat} has to make room, say by selling {beans} early. {otherwise}, that field could keep growing.",
                seat=Name(seat),
                beans=amount(bean, count),
                otherwise=pair.otherwise,
            )
            yield Claim("forces", words, 0.2, {"seat": seat, "bean": bean, "field": number})


def _largest(where: State | View, seat: str, bean: Bean) -> int:
    return max((field.count for field in where.fields(seat) if field.bean is bean), default=0)


def _growth(pair: _Pair) -> Iterator[Claim]:
    terms, sales = pair.view.table.terms, [*pair.good.sold.items(), *pair.bad.sold.items()]
    for bean in dict.fromkeys(field.bean for field in pair.good.end.fields(pair.me) if field.bean):
        count, fewer, now = (_largest(where, pair.me, bean) for where in (pair.good.end, pair.bad.end, pair.view))
        # A field that is sold and sown again has paid more than its size shows.
        resown = any(seat == pair.me and field.bean is bean for (seat, _), field in sales)
        if resown or not count > fewer >= max(1, now):
            continue
        facts = {"bean": bean, "count": count, "fewer": fewer}
        merit = Text("your {bean} field grows to {count}", **facts)
        merit = merit if now else Text("you start a field of {beans}", beans=amount(bean, count))
        coins, less, short = terms.pays(bean, count), terms.pays(bean, fewer), terms.to_next_coin(bean, count)
        new = [Text("You start a field of {bean}.", bean=bean)] * (not now)
        if coins > less:
            words = Text(
                "Your {bean} field grows to {count}, which pays {coins}. {otherwise}, it would pay {less}.",
                **facts,
                coins=money(coins),
                less=money(less),
                otherwise=pair.otherwise,
            )
            yield Claim("grows", sentences([*new, words]), coins - less + 0.1, facts, merit=merit)
        elif short:
            words = Text(
                "Your {bean} field needs only {short} more for its next coin. {otherwise}, it would need {longer}.",
                bean=bean,
                short=short,
                longer=short + count - fewer,
                otherwise=pair.otherwise,
            )
            yield Claim("nears", sentences([*new, words]), 0.35 * (count - fewer), facts, merit=merit)


def _room(pair: _Pair) -> Iterator[Claim]:
    if EMPTY in pair.good.end.fields(pair.me) and EMPTY not in pair.bad.end.fields(pair.me):
        words = Text(
            "You have a field free for a new kind of bean. {otherwise}, they would all be in use.",
            otherwise=pair.otherwise,
        )
        yield Claim("room", words, 0.15)


def _purchase(pair: _Pair) -> Iterator[Claim]:
    if pair.me in pair.bad.buyers and pair.me not in pair.good.buyers and (price := pair.view.table.terms.field_price):
        words = Text("With the better move, you do not spend {coins} on a field.", coins=money(price))
        yield Claim("spares", words, 0.25, {"coins": price})


def _hand(pair: _Pair) -> Iterator[Claim]:
    me, good, bad = pair.me, pair.good, pair.bad
    if not turns_to_come(good.end._table)[pair.view.seats.index(me)]:
        return
    own = good.end.fields(me)
    for front in bad.hand[:1]:
        cleared = good.hand.count(front) < bad.hand.count(front) and all(fitting(own, bean) for bean in good.hand[:1])
        if cleared and not fitting(bad.end.fields(me), front):
            words = Text(
                "The {bean} is out of your way. {otherwise}, you would have to plant it next, with no field for it.",
                bean=front,
                otherwise=pair.otherwise,
            )
            yield Claim("rids", words, 0.5, {"bean": front}, merit=Text("the {bean} is out of your way", bean=front))
    for bean in dict.fromkeys(good.hand):
        planted_instead = _largest(bad.end, me, bean) > _largest(good.end, me, bean)
        if good.hand.count(bean) > bad.hand.count(bean) and grows(own, bean) and not planted_instead:
            words = Text(
                "You keep the {bean} in your hand, for your own {bean} field. {otherwise}, it would be gone.",
                bean=bean,
                otherwise=pair.otherwise,
            )
            yield Claim("keeps", words, 0.3, {"bean": bean}, merit=Text("you keep the {bean} in your hand", bean=bean))
