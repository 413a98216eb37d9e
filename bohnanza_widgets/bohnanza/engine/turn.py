"""The steps that phases are made of, and what joins them: the draw, the deck running out and the end."""

from __future__ import annotations

from ...core.events import SHUFFLED, Kind, Transfer
from ...core.shuffle import shuffled
from ...text.language import N_, Plural, Text, all_of
from ..beans.bean import Bean, Beans
from . import fields
from .amounts import amounts
from .moves import Move
from .tabletop import OVER, Phase, Tabletop, changed, without

#: The phase of the events of a draw. It needs no decision, so no state is ever in it.
DRAW = "draw"


def begin(table: Tabletop, phase: Phase) -> None:
    table.phase, table.planted = phase, 0
    for step in phase.begins:
        step(table)
    settle(table)


def settle(table: Tabletop) -> None:
    """Go through whatever needs no decision."""
    if table.phase.is_done(table):
        end_phase(table)


def end_phase(table: Tabletop) -> None:
    phases = table.terms.phases
    if table.phase is not phases[-1]:
        begin(table, phases[phases.index(table.phase) + 1])
        return
    _draw(table)
    if table.deck:
        table.active = (table.active + 1) % len(table.seats)
        begin(table, phases[0])
    else:
        finish(table)


def to_plant(table: Tabletop, seat: int) -> Beans:
    """The beans that this seat could plant now, given room."""
    match table.phase.plants_from:
        case "waiting":
            return table.waiting[seat]
        case "hand" if seat == table.active and table.planted < (1 if "plant-second" in table.terms.off else 2):
            return table.hands[seat][:1]
        case "revealed" if seat == table.active:
            return table.revealed
    return ()


def must_plant(table: Tabletop) -> bool:
    """Whether what there is to plant has to be planted. Of the hand, only the first card has to."""
    return table.phase.compulsory and not table.planted


def take(table: Tabletop, seat: int, move: Move) -> tuple[Bean, int]:
    """Pick up the card that a move plants or discards. Gives it, and the place that it had."""
    if move.bean is None:
        hand, place = table.hands[seat], move.picks[0].place - 1 if move.picks else 0
        table.hands = changed(table.hands, seat, without(hand, place))
        return hand[place], place
    place = to_plant(table, seat).index(move.bean)
    if table.phase.plants_from == "revealed":
        table.revealed = without(table.revealed, place)
    else:
        table.waiting = changed(table.waiting, seat, without(table.waiting[seat], place))
    return move.bean, place


def note_empty_hand(table: Tabletop) -> None:
    if (story := table.story) and not table.hands[table.active]:
        sentence = Text("{seat} has no card in hand, so plants nothing.", seat=story.who(table.active))
        story.add("plant-front", table.active, sentence)


def note_stop(table: Tabletop) -> None:
    if story := table.story:
        sentence = Text("{seat} plants no more.", seat=story.who(table.active))
        story.add("plant-second", table.active, sentence, kind=Kind.ROUTINE)


def turn_up(table: Tabletop) -> None:
    seat = table.active
    for _ in range(table.terms.reveal):
        if table.deck:
            table.revealed, table.deck = (*table.revealed, table.deck[0]), table.deck[1:]
            if story := table.story:
                transfers = (*story.continuing("reveal", seat), Transfer("deck", 0, "revealed", table.revealed[-1]))
                who, cards = story.who(seat), amounts(table.revealed[-len(transfers) :])
                story.add("reveal", seat, Text("{seat} turns up {cards}.", seat=who, cards=cards), *transfers)
            _refill(table, table.phase.name)


def add_matching_discards(table: Tabletop) -> None:
    while table.discard and (bean := table.discard[0]) in table.revealed:
        table.revealed, table.discard = (*table.revealed, bean), table.discard[1:]
        if story := table.story:
            sentence = Text("The {bean} on top of the discard pile matches, so it joins them.", bean=bean)
            story.add("discard-joins", table.active, sentence, Transfer("discard", 0, "revealed", bean))


def keep_the_rest(table: Tabletop) -> None:
    if table.revealed:
        _clear_the_middle(table, table.active, N_("{seat} ends the trading, and must plant what is left: {cards}."))
    else:
        _clear_the_middle(table, table.active, N_("{seat} ends the trading."))


def leave_the_rest(table: Tabletop) -> None:
    _clear_the_middle(table, 1 - table.active, N_("{seat} leaves {cards} to {other}."))


def _clear_the_middle(table: Tabletop, taker: int, message: str) -> None:
    left = table.revealed
    table.waiting = changed(table.waiting, taker, table.waiting[taker] + left)
    table.revealed, table.offers, table.offered = (), (), 0
    if story := table.story:
        sentence = Text(message, seat=story.who(table.active), cards=amounts(left), other=table.seats[taker])
        transfers = (Transfer("revealed", 0, story.zone("waiting", taker), bean) for bean in left)
        story.add("end-trading", table.active, sentence, *transfers, kind=Kind.ROUTINE)


def drawers(table: Tabletop) -> list[int]:
    """The seat that takes each card of this turn's draw."""
    return table.from_active() if table.terms.everyone_draws else [table.active] * table.terms.draw


def _draw(table: Tabletop) -> None:
    for seat in drawers(table):
        if table.deck:
            hand = table.terms.takes(table.hands[seat], table.deck[0])
            table.hands, table.deck = changed(table.hands, seat, hand), table.deck[1:]
            if story := table.story:
                transfers = (*story.continuing("draw", seat), Transfer("deck", 0, story.zone("hand", seat)))
                who, drawn = story.who(seat), hand[-len(transfers) :]
                sentence = Plural("{seat} draws {n} card.", "{seat} draws {n} cards.", len(drawn), seat=who)
                in_full = Text("{seat} draws {cards} to the back of the hand.", seat=who, cards=all_of(drawn))
                secret = table.seats[seat], in_full
                story.add("draw", seat, sentence, *transfers, phase=DRAW, secret=secret, kind=Kind.ROUTINE)
            _refill(table, DRAW)


def _refill(table: Tabletop, phase: str) -> None:
    """The deck runs out as its last card is taken. With nothing to shuffle, it has run out once more."""
    while not table.deck and table.deck_pass < table.terms.passes:
        table.deck_pass += 1
        table.deck, table.discard = tuple(shuffled(sorted(table.discard), table.seed, f"pass {table.deck_pass}")), ()
        if story := table.story:
            if table.deck:
                message = N_("The deck has run out. The discards are shuffled into deck {number} of {passes}.")
            else:
                message = N_("The deck has run out, and with no discards to shuffle, so has deck {number}.")
            sentence = Text(message, number=table.deck_pass, passes=table.terms.passes)
            story.add("reshuffle", None, sentence, Transfer("discard", SHUFFLED, "deck"), phase=phase)
    if table.story and not table.deck:
        if phase == DRAW:
            sentence = Text("The last deck has run out, so the game ends at once.")
        else:
            sentence = Text("The last deck has run out. This turn is finished, with no draw, and then the game ends.")
        table.story.add("last-deck", None, sentence, phase=phase)


def finish(table: Tabletop) -> None:
    """All fields are harvested, protection aside."""
    table.phase = OVER
    table.discard = sum(table.waiting, ()) + table.discard
    table.waiting = ((),) * len(table.seats)
    for seat, own in enumerate(table.fields):
        for index, field in enumerate(own):
            if field.count:
                fields.harvest(table, seat, index)
    if story := table.story:
        story.add("game-ends", None, Text("Every field has been harvested. {verdict}", verdict=story.now().verdict()))
