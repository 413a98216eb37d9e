"""Bohnanza's rules for one box and number of players, as entries to look up."""

from __future__ import annotations

from collections.abc import Callable

from ...core.companion import RuleEntry
from ...text.language import Joined, Plural, Text, Verbatim, Word
from ..beans import BEANS
from ..beans.bean import Bean
from ..engine.amounts import EMPTY, money
from ..engine.fields import for_sale
from ..engine.rules import BOXES, Terms, steps
from ..teaching.boxes import THE_BOXES, laying_out
from .notes import FarmNotes

_TIES = {
    "hand": Text("All fields are harvested. Most coins wins, and a tie goes to the most cards in hand."),
    "last-seat": Text("All fields are harvested. Most coins wins, and a tie goes to the later player in turn order."),
}
_TRADING = (
    Text("Every trade has the player whose turn it is on one side."),
    Text("Cards that you get never enter your hand, and cannot be traded again. A gift can be refused."),
)
_DUEL = RuleEntry(Text("The duel, for two players"), "deck", (), [Word("search", "2 players")])


def running_out(terms: Terms, deck: int) -> list[Text]:
    """What happens when this deck runs out."""
    if deck < terms.passes:
        left = terms.passes - deck
        return [
            Text("When its last card is taken, shuffle the discards into a new deck, and go on."),
            Text("If there are no discards then, the next deck has run out too."),
            Plural("{n} more deck follows this one.", "{n} more decks follow this one.", left),
        ]
    return [Text("This is the last deck. The game ends when its last card is taken."), *_ending(terms)]


def _ending(terms: Terms) -> list[Text]:
    turning_up = (
        Text("If that happens as cards are turned up, finish trading and planting, and nobody draws.")
        if terms.allows("offer")
        else Text("If that happens as cards are turned up, finish planting, and nobody draws.")
    )
    return [turning_up, Text("If it happens in a draw, the game ends at once."), _TIES[terms.tie_break]]


def _bean(terms: Terms, bean: Bean) -> RuleEntry:
    kind = terms.kinds[bean]
    prices = [Plural("{n} bean: {coins}", "{n} beans: {coins}", n, coins=money(pay)) for pay, n in steps(kind.prices)]
    title = Word("catalogue", "{bean}: {cards} cards", bean=bean, cards=kind.cards)
    dot = Verbatim(" · ")
    said = [Joined(prices, dot, dot), *terms.price_doubts(bean)]
    return RuleEntry(title, bean, said, [*map(Verbatim, bean.other_names), Word("search", "price")])


def _third_field(terms: Terms) -> Text:
    if for_sale(terms, (EMPTY,) * terms.fields):
        return Text(
            "Everyone has 2 fields. You may buy a third at any time, for {price}.", price=money(terms.field_price)
        )
    return Text("Everyone has {count} fields, and no more can be bought.", count=terms.fields)


def rulebook(notes: FarmNotes) -> list[RuleEntry]:
    terms = notes.terms
    draw = Text("Draw {cards} cards, one by one, to the back of your hand.", cards=terms.draw)
    draw = Text("Everyone draws one card, starting with you.") if terms.everyone_draws else draw
    planting = [
        Text("Never sort your hand! The first card dealt to you is its front."),
        Text("A field holds one kind of bean. If a card that you must plant fits nowhere, harvest a field first."),
        Text("Two fields may hold the same kind."),
        Text("With no cards in your hand, you plant nothing from it, and your turn goes on."),
    ]
    harvest = [
        Text("You may harvest at any time, on anyone's turn.")
        if terms.harvest_any_time
        else Text("You may harvest only on your own turn."),
        Text("Harvest the whole field. Keep one card for each coin that it pays, and discard the rest."),
    ]
    protection = [
        Text("A single bean is protected: you cannot harvest it while another of your fields holds two or more.")
    ]
    end = [Text("When the deck runs out, shuffle the discards to make a new one.")] * (terms.passes > 1)
    end += [
        Plural("The game ends when {n} deck has run out.", "The game ends when {n} decks have run out.", terms.passes)
    ]
    trading = _TRADING if terms.allows("offer") else [Text("There is no trading in the duel.")]
    turn = [*(rule for phase in terms.phases for rule in phase.rules), draw]
    winning = [Word("search", "winner score points tie-break")]
    return [
        RuleEntry(Text("A turn"), "deck", turn),
        RuleEntry(Text("Hand order and planting"), "sprout", planting, [Word("search", "empty hand")]),
        RuleEntry(Text("Turning up and trading"), "deck", trading, [Word("search", "swap offer")]),
        RuleEntry(Text("Prices and harvesting"), "coin", [*harvest, *protection], [Word("search", "sell")]),
        RuleEntry(Text("Protection"), "sprout", protection),
        RuleEntry(Text("The third field"), "coin", [_third_field(terms)]),
        RuleEntry(Text("The deck and the end"), "deck", [*end, *_ending(terms)], winning),
        *(_bean(terms, bean) for bean in terms.kinds),
        RuleEntry(
            Text("Setting up"), "deck", [*laying_out(notes.box, notes.players)], [Word("search", "setup start deal")]
        ),
        *([_DUEL._replace(sentences=[*trading, *turn])] if terms.duel else []),
    ]


def _boxes_with(has: Callable[[Terms], bool]) -> list[Text]:
    said = [Text("This is not in the game that is chosen below.")]
    for box, (name, _) in THE_BOXES.named.items():
        if counts := [str(players) for players, terms in BOXES[box].items() if has(terms)]:
            said.append(Text('The box "{box}" has it. Players: {counts}.', box=name, counts=", ".join(counts)))
    return said


def _bean_elsewhere(bean: Bean) -> RuleEntry:
    return RuleEntry(
        bean.text, bean, _boxes_with(lambda terms: bean in terms.kinds), [*map(Verbatim, bean.other_names)]
    )


def elsewhere(terms: Terms) -> list[RuleEntry]:
    """The beans, and the duel, that need another box or another number of players."""
    beans = [_bean_elsewhere(bean) for bean in BEANS.values() if bean not in terms.kinds]
    return beans if terms.duel else [*beans, _DUEL._replace(sentences=_boxes_with(lambda other: other.duel))]
