"""How one move is better than another at once, and after the next player's reply. Both are worked out on the queue."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from ...core.strategy import Claim
from ...text.language import Plural, Text, Word, all_of
from ..engine.cards import HAND_SIZE, SEAT_NAMES, Card
from ..engine.moves import Move, moves_of
from ..engine.state import State
from ..engine.turn import Turn
from ..engine.view import View


def listed(cards: Iterable[Card], seat: str) -> Text:
    return all_of(
        Word("card", "your {animal}", animal=card.animal.text)
        if card.colour == seat
        else Word("card", "the {card}", card=card)
        for card in cards
    )


def claims(deals: Sequence[State], seat: str, move: Move, other: Move) -> list[Claim]:
    if move.aside:
        return []
    return [*_at_once(deals[0], seat, move, other), *_risks(deals, seat, move, other)]


def _at_once(state: State, seat: str, move: Move, other: Move) -> Iterator[Claim]:
    this, that = state.play(move), state.play(other)

    def only(cards: Sequence[Card], but: Sequence[Card], own: bool) -> list[Card]:
        return [card for card in cards if card not in but and (card.colour == seat) == own]

    def said(cards: list[Card]) -> dict[str, Text]:
        return {"move": move.text, "other": other.text, "cards": listed(cards, seat)}

    # To get one card in and not another is no gain.
    def lead(pile: Sequence[Card], other_pile: Sequence[Card], own: bool) -> int:
        return len(only(pile, other_pile, own)) - len(only(other_pile, pile, own))

    rivals = max(1, len(state.seats) - 1)
    if (more := lead(this.bar, that.bar, True)) > 0:
        cards = only(this.bar, that.bar, True)
        yield Claim(
            "gains",
            Text("“{move}” gets {cards} into the bar, and “{other}” does not.", **said(cards)),
            more,
            {"cards": cards},
            merit=Text("it gets {cards} into the bar at once", cards=listed(cards, seat)),
        )
    if (more := lead(that.bar, this.bar, False)) > 0:
        cards = only(that.bar, this.bar, False)
        words = Text("“{other}” lets {cards} into the bar, and “{move}” does not.", **said(cards))
        merit = Text("it keeps {cards} out of the bar for now", cards=listed(cards, seat))
        yield Claim("denies", words, 0.8 * more / rivals, {"cards": cards}, merit=merit)
    if (more := lead(that.out, this.out, True)) > 0:
        cards = only(that.out, this.out, True)
        yield Claim(
            "saves",
            Text("“{other}” loses {cards}, and “{move}” does not.", **said(cards)),
            0.6 * more,
            {"cards": cards},
            merit=Text("it does not lose {cards} this turn", cards=listed(cards, seat)),
        )
    if (more := lead(this.out, that.out, False)) > 0:
        cards = only(this.out, that.out, False)
        words = Text("“{move}” gets rid of {cards}, and “{other}” does not.", **said(cards))
        merit = Text("it gets rid of {cards}", cards=listed(cards, seat))
        yield Claim("removes", words, 0.6 * more / rivals, {"cards": cards}, merit=merit)


def _worst(state: State, card: Card, seat: str) -> list[Card]:
    """The most of the seat's animals that this card can put out, less any that it lets in."""
    losses: list[list[Card]] = [[]]
    for move in moves_of(card, state.queue, state.rules.off):
        (turn := state.new_turn(Turn)).run(card, move)
        if not any(guest.colour == seat for guest in turn.bar):
            losses.append([lost for lost in turn.out if lost.colour == seat])
    return max(losses, key=len)


def _risks(deals: Sequence[State], seat: str, move: Move, other: Move) -> Iterator[Claim]:
    """What the next player could do after `other`, and could not do after `move`."""
    this, that = deals[0].play(move), deals[0].play(other)
    if (rival := that.to_move) in (None, seat) or this.to_move != rival:
        return
    held = Counter(card for deal in deals for card in deal.hand(rival))
    maybe = [card for card in held if held[card] < len(deals)]
    times, among = len(deals[0].hand(rival)) - (len(held) - len(maybe)), len(maybe)
    for card in sorted(held):
        if (lost := _worst(that, card, seat)) and not _worst(this, card, seat) and not set(lost) & set(this.out):
            said = {
                "other": other.text,
                "seat": SEAT_NAMES[rival],
                "animal": card.animal.text,
                "cards": listed(lost, seat),
            }
            chance = (times, among) if card in maybe else (1, 1)
            words: Text = Text("After “{other}”, {seat} could play the {animal}, and put {cards} out.", **said)
            if card in maybe:
                words = Plural(
                    "{seat} holds the {animal} {n} time in {among}. After “{other}”, it could put {cards} out.",
                    "{seat} holds the {animal} {n} times in {among}. After “{other}”, it could put {cards} out.",
                    times,
                    among=among,
                    **said,
                )
            facts = {"cards": lost, "by": card, "chance": chance}
            merit = Text("it does not risk {cards} to the next player's {animal}", **said)
            yield Claim("risks", words, 0.55 * len(lost) * chance[0] / chance[1], facts, merit=merit)


def deducible(view: View) -> bool:
    """Once the decks are empty, a hand is all of its colour that has not been seen."""
    unseen = Counter(card.partition(" ")[0] for card in view.unseen())
    return all(view.hand_size(seat) <= HAND_SIZE for seat in view.seats) and all(
        unseen[seat] == view.deck_size(seat) <= 1 if seat == view.seat else unseen[seat] == view.hand_size(seat)
        for seat in view.seats
    )
