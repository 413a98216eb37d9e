"""Making a state: a fresh deal, or a position typed in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from ...core.shuffle import read_seed, shuffled
from ...text.errors import InvalidInput
from ...text.language import Text, one_of
from ...text.spelling import face_up, is_unknown, listed, mapped, whole
from .cards import COLOURS, HAND_SIZE, SEAT_NAMES, Card, Pack, bits_of
from .notation import read_card, read_colour
from .rules import Rules
from .state import Setup, State, check_playable

#: Each seat's cards in one kind of place. `None` is a card that the user does not know.
Holdings = dict[str, list[Card | None]]


def new_game(
    players: int | Sequence[str] = 2, seed: int | None = None, rules: Rules | str | Mapping[str, Any] = "standard"
) -> State:
    """Shuffle and deal. `players` is a count, or colours in turn order."""
    if isinstance(players, list | tuple):
        whole("players", len(players), 2, len(COLOURS))
        seats = _distinct([read_colour(colour) for colour in players])
    else:
        seats = tuple(COLOURS)[: whole("players", players, 2, len(COLOURS))]
    seed, rules = read_seed(seed), Rules.read(rules)
    ranks = rules.pack.ranks
    if rules.set_aside:
        return State(Setup(seats, rules, (len(ranks),) * len(seats), 0, seed, True), [ranks] * len(seats), 0)
    stocks = [bytes(shuffled(ranks, seed, seat)) for seat in seats]
    return State(Setup(seats, rules, (HAND_SIZE,) * len(seats), 0, 0, True), stocks, 0)


def position(
    queue: Sequence[str] = (),
    hands: Mapping[str, Sequence[str]] | None = None,
    decks: Mapping[str, Sequence[str]] | None = None,
    bar: Sequence[str] = (),
    out: Sequence[str] = (),
    to_move: str | None = None,
    rules: Rules | str | Mapping[str, Any] = "standard",
    *,
    aside: Mapping[str, Sequence[str]] | None = None,
    arrived: Sequence[str] = (),
    seed: int | None = 0,
    hidden: Sequence[str] = (),
) -> State:
    """A position typed in. The queue is gate first and decks are top first; "?" is a card dealt by `seed`.

    Of a `hidden` seat's hand and deck only the sizes are kept. It may play any card of its own that has not been seen.
    """
    seed, rules = read_seed(seed), Rules.read(rules)
    pack = rules.pack
    queuing, guests, gone = _cards("queue", queue, pack), _cards("bar", bar, pack), _cards("out", out, pack)
    held, decked = _holdings("hands", hands, pack), _holdings("decks", decks, pack)
    put_aside = _holdings("aside", aside, pack)
    placed = [*queuing, *guests, *gone]
    placed += [card for holdings in (held, decked, put_aside) for cards in holdings.values() for card in cards if card]
    for card, copies in Counter(placed).items():
        if copies > 1:
            raise InvalidInput(
                Text(
                    "The {card} appears {copies} times, but each colour has one of each animal.",
                    card=card,
                    copies=copies,
                )
            )
    present = {*decked, *put_aside, *(card.colour for card in placed)}
    seats = (*held, *(colour for colour in COLOURS if colour in present and colour not in held))
    stocks, reach, aside_bits = [], [], 0
    for seat in seats:
        zones = [zone.get(seat, []) for zone in (held, decked, put_aside)]
        hand, deck, spare = _dealt(seat, pack, placed, seed, zones)
        stocks.append(bytes(card.rank for card in hand + deck))
        reach.append(len(hand))
        aside_bits |= bits_of(spare)
    setup = Setup(seats, rules, tuple(reach), aside_bits, 0, dealt=False)
    mover = None if to_move is None else read_colour(to_move)
    first = seats.index(mover) if mover in seats else 0
    setup = setup._replace(seed=seed if setup.choosing else 0)
    state = State(setup, stocks, first, queuing, bits_of(guests), bits_of(gone), _arrivals(arrived, queuing, pack))
    check_playable(state)
    if named := [state.seat_named(read_colour(seat)) for seat in listed("hidden", hidden)]:
        state = _hiding(state, tuple(seat for seat in seats if seat in named))
    if mover and mover != state.to_move:
        raise _cannot_move(state, mover)
    return state


def _hiding(state: State, hidden: tuple[str, ...]) -> State:
    """The stand-ins depend only on what everyone sees, so nothing can give the typed cards away."""
    if state.rules.set_aside or any(map(state.aside, hidden)):
        raise InvalidInput(Text("A hand cannot be hidden where cards are set aside."))
    stocks = [
        bytes(card.rank for card in state.unplayed(seat)[: len(stock)]) if seat in hidden else stock
        for seat, stock in zip(state.seats, state._stocks, strict=True)
    ]
    setup = state._setup._replace(hidden=hidden)
    return State(setup, stocks, max(state._turn, 0), state.queue, state._bar, state._out, state._arrived)


def _distinct(seats: list[str]) -> tuple[str, ...]:
    for seat in seats:
        if seats.count(seat) > 1:
            raise InvalidInput(Text("{seat} is named twice. Each colour has one seat.", seat=SEAT_NAMES[seat]))
    return tuple(seats)


def _cards(name: str, cards: object, pack: Pack) -> list[Card]:
    return [read_card(card, None, pack) for card in face_up(name, listed(name, cards))]


def _holdings(name: str, given: object, pack: Pack) -> Holdings:
    holdings = mapped(name, given)
    seats = _distinct([read_colour(colour) for colour in holdings])
    return {
        seat: [None if is_unknown(card) else read_card(card, seat, pack) for card in listed(f'{name}["{seat}"]', cards)]
        for seat, cards in zip(seats, holdings.values(), strict=True)
    }


def _dealt(seat: str, pack: Pack, placed: list[Card], seed: int, zones: list[list[Card | None]]) -> list[list[Card]]:
    """The zones, with each unknown card replaced by one that is not placed anywhere."""
    wanted = sum(zone.count(None) for zone in zones)
    spare = shuffled([card for card in pack.cards[seat].values() if card not in placed], seed, seat) if wanted else []
    if wanted > len(spare):
        raise InvalidInput(
            Text(
                "{seat} has too many unknown cards: {wanted}, with only {spare} not placed.",
                seat=SEAT_NAMES[seat],
                wanted=wanted,
                spare=len(spare),
            )
        )
    return [[card or spare.pop() for card in zone] for zone in zones]


def _arrivals(arrived: object, queue: list[Card], pack: Pack) -> list[Card]:
    cards = _cards("arrived", arrived, pack)
    if cards and sorted(cards) != sorted(
        card for card in queue if card.animal.variant and card.animal.variant.by_arrival
    ):
        raise InvalidInput(Text("arrived must list each monkey in the queue once, earliest first."))
    return cards


def _cannot_move(state: State, seat: str) -> InvalidInput:
    name = SEAT_NAMES[seat]
    if seat in state.seats and state.hand(seat):
        return InvalidInput(Text("{seat} cannot move while another seat has cards to set aside.", seat=name))
    if holders := [SEAT_NAMES[other] for other in state.seats if state.hand(other)]:
        return InvalidInput(
            Text("{seat} holds no card, so it cannot be to move. Choose {others}.", seat=name, others=one_of(holders))
        )
    return InvalidInput(Text("{seat} holds no card, so it cannot be to move. Give it a hand.", seat=name))
