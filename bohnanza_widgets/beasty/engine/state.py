"""A Beasty Bar position, and the step from one to the next."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, NoReturn

from ...core import rules as core_rules
from ...core import state as core
from ...core.events import Explanation
from ...core.shuffle import shuffled
from ...text.errors import IllegalMove, InvalidInput
from ...text.language import Text
from ...text.spelling import UNKNOWN
from . import view as views
from .cards import FULL_QUEUE, HAND_SIZE, SEAT_NAMES, SET_ASIDE, STANDARD, Card, bits_of
from .lines import Line, line_of
from .moves import Move, moves_of, set_aside
from .notation import read_move
from .public import Public
from .rules import STANDARD_EFFECTS, Rules, effects_of, timed_by
from .story import explain
from .turn import Turn

_new, _STANDARD_CARDS = object.__new__, STANDARD.cards


class Setup(NamedTuple):
    """The part of a state that playing a card leaves alone."""

    seats: tuple[str, ...]
    rules: Rules
    #: How many cards at the front of each seat's stock are its hand.
    reach: tuple[int, ...]
    aside: int
    #: Shuffles the cards of a seat that has finished setting aside. 0 once none is left to do so.
    seed: int
    dealt: bool
    #: The seats that may play any card of theirs that has not been seen. Their stocks are only stand-ins.
    hidden: tuple[str, ...] = ()

    @property
    def choosing(self) -> bool:
        return max(self.reach, default=0) > HAND_SIZE


class State(Public, core.State):
    """A seat's *stock* is its hand and then its deck, as bytes of ranks. So taking a card out of it draws one."""

    __slots__ = ("_line", "_setup", "_stocks")
    _setup: Setup
    _stocks: tuple[bytes, ...]
    #: The cache's entry for this queue, where the rules allow one.
    _line: Line | None

    def __init__(
        self,
        setup: Setup,
        stocks: Sequence[bytes],
        first: int,
        queue: Sequence[Card] = (),
        bar: int = 0,
        out: int = 0,
        arrived: Sequence[Card] = (),
    ) -> None:
        """The move goes to the first seat, from `first` on, that has cards to set aside, or else holds a card."""
        self._setup, self._stocks = setup, tuple(stocks)
        self._queue, self._bar, self._out = tuple(queue), bar, out
        self._turn = _next_turn(self._stocks, setup.reach, first, HAND_SIZE if setup.choosing else 0)
        self._arrived = ()
        if timed := timed_by(setup.rules):
            cards = [card for card in dict.fromkeys((*arrived, *queue)) if card.animal in timed and card in queue]
            self._arrived = tuple(cards) if len(cards) > 1 else ()
        cached = effects_of(setup.rules) is STANDARD_EFFECTS and not (setup.choosing or setup.hidden)
        self._line = line_of(queue) if cached else None

    @property
    def seats(self) -> tuple[str, ...]:
        return self._setup.seats

    @property
    def rules(self) -> Rules:
        return self._setup.rules

    @property
    def dealt(self) -> bool:
        return self._setup.dealt

    @property
    def hidden(self) -> tuple[str, ...]:
        return self._setup.hidden

    def _split(self, seat: str) -> tuple[tuple[Card, ...], int]:
        seat = self.seat_named(seat)
        index = self.seats.index(seat)
        return tuple(map(self.rules.pack.cards[seat].__getitem__, self._stocks[index])), self._setup.reach[index]

    def hand(self, seat: str) -> tuple[Card, ...]:
        stock, reach = self._split(seat)
        return stock[:reach]

    def deck(self, seat: str) -> tuple[Card, ...]:
        stock, reach = self._split(seat)
        return stock[reach:]

    def aside(self, seat: str) -> tuple[Card, ...]:
        pack = self.rules.pack
        return pack.pile(self._setup.aside & pack.colour_bits[self.seat_named(seat)])

    def legal_moves(self, seat: str | None = None) -> tuple[Move, ...]:
        turn = self._turn
        if (seat is not None and self.seat_named(seat) != self.to_move) or turn < 0:
            return ()
        hand = self._stocks[turn][: self._setup.reach[turn]]
        moves: tuple[Move, ...] = ()
        if self._line is not None:
            known = self._line.moves
            for rank in hand:
                moves += known[rank]
        elif len(hand) > HAND_SIZE:
            moves = tuple(map(set_aside, self.hand(self.seats[turn])))
        else:
            if self.seats[turn] in self.hidden:
                hand = bytes(card.rank for card in self.unplayed(self.seats[turn]))
            cards, off = self.rules.pack.cards[self.seats[turn]], self.rules.off
            for rank in hand:
                moves += moves_of(cards[rank], self._queue, off)
        return moves

    def read_move(self, move: object, seat: str | None = None) -> Move:
        mover = self.to_move
        if mover is None:
            raise IllegalMove(Text("The game is over, because every hand is empty."))
        if seat is not None and (seat := self.seat_named(seat)) != mover:
            raise IllegalMove(
                Text("It is {mover}'s turn, so {seat} must wait.", mover=SEAT_NAMES[mover], seat=SEAT_NAMES[seat])
            )
        legal = self.legal_moves()
        if isinstance(move, str) and move in legal:
            return legal[legal.index(move)]
        return read_move(move, mover, self._queue, legal, self.rules.pack)

    def play(self, move: str, seat: str | None = None) -> State:
        line, turn, setup, stocks = self._line, self._turn, self._setup, self._stocks
        if line is None:
            move = self.read_move(move, seat)
            return self._holding(move).advance(move, self.new_turn(Turn))
        if (
            type(move) is not Move
            or turn < 0
            or (seat is not None and seat != setup.seats[turn])
            or move.rank not in stocks[turn][: setup.reach[turn]]
            or move not in line.moves[move.rank]
        ):
            move = self.read_move(move, seat)
        joined = (*self._queue, _STANDARD_CARDS[setup.seats[turn]][move.rank])
        after = _new(State)
        after._line, (arrange, entering, leaving) = line.outcomes.get(move) or line.learn(joined, move)
        bar, out = self._bar, self._out
        for place in entering:
            bar |= joined[place].bit
        for place in leaving:
            out |= joined[place].bit
        after._setup, after._queue, after._arrived = setup, arrange(joined), ()
        after._bar, after._out = bar, out
        changed = list(stocks)
        changed[turn] = stocks[turn].replace(move.byte, b"")
        after._stocks = stocks = tuple(changed)
        turn = (turn + 1) % len(stocks)
        after._turn = turn if stocks[turn] and setup.reach[turn] else _next_turn(stocks, setup.reach, turn, 0)
        return after

    def _holding(self, move: Move) -> State:
        """A hidden hand turns out to hold the card that is played from it."""
        if self.to_move not in self.hidden:
            return self
        stock = self._stocks[self._turn]
        stocks = _with(self._stocks, self._turn, (move.byte + stock.replace(move.byte, b""))[: len(stock)])
        return State(self._setup, stocks, self._turn, self._queue, self._bar, self._out, self._arrived)

    def new_turn(self, kind: type[Turn]) -> Turn:
        return kind(effects_of(self.rules), self._queue, self._arrived)

    def advance(self, move: Move, turn: Turn) -> State:
        """The state after a legal move, worked out by `turn` without the cache."""
        if move.aside:
            return self._set_aside(move)
        turn.run(self.rules.pack.cards[self.seats[self._turn]][move.rank], move)
        return self.during(turn, drawn=True)

    def during(self, turn: Turn, drawn: bool) -> State:
        """The table as `turn` has left it so far. Until the card is `drawn`, the same seat is to move."""
        setup, stocks, index = self._setup, list(self._stocks), self._turn
        if not drawn:
            held = min(setup.reach[index], len(stocks[index]))
            setup = setup._replace(reach=_with(setup.reach, index, held - 1))
        stocks[index] = stocks[index].replace(turn.move.byte, b"")
        bar, out = self._bar | bits_of(turn.bar), self._out | bits_of(turn.out)
        after = State(setup, stocks, index + 1, turn.queue, bar, out, (*self._arrived, *self._queue))
        if not drawn:
            after._turn = index
        return after

    def _set_aside(self, move: Move) -> State:
        setup, index = self._setup, self._turn
        seat, stock = setup.seats[index], self._stocks[index].replace(move.byte, b"")
        done = len(stock) == len(setup.rules.pack.animals) - SET_ASIDE
        if done:
            stock = bytes(shuffled(sorted(stock), setup.seed, seat))
        reach = _with(setup.reach, index, HAND_SIZE if done else len(stock))
        setup = setup._replace(reach=reach, aside=setup.aside | setup.rules.pack.cards[seat][move.rank].bit)
        if not setup.choosing:
            setup = setup._replace(seed=0)
        stocks = _with(self._stocks, index, stock)
        return State(setup, stocks, index + done, self._queue, self._bar, self._out, self._arrived)

    def explain(self, move: str, seat: str | None = None) -> Explanation:
        move = self.read_move(move, seat)
        return explain(self._holding(move), move)

    def view(self, seat: str | None) -> views.View:
        return views.View(self, None if seat is None else self.seat_named(seat))

    def with_rules(self, rules: core_rules.Rules | str | Mapping[str, Any]) -> State:
        setup = self._setup._replace(rules=Rules.read(rules))
        if setup.rules.pack is not self.rules.pack:
            return check_playable(self._with_pack(setup))
        changed = State(setup, self._stocks, max(self._turn, 0), self._queue, self._bar, self._out, self._arrived)
        return check_playable(changed)

    def _with_pack(self, setup: Setup) -> State:
        """Each card becomes the one of the same name, or else the newcomer of the same strength."""
        old, new = self.rules.pack, setup.rules.pack
        newcomers = [animal for animal in new.animals if animal.name not in old.named]
        heirs = {animal.strength: animal for animal in newcomers}
        successors = {animal: new.named.get(animal.name) or heirs.pop(animal.strength, None) for animal in old.animals}

        def swapped(cards: Iterable[Card]) -> list[Card]:
            return [new.card(card.colour, successors[card.animal] or _refuse(card)) for card in cards]

        stocks = [bytes(card.rank for card in swapped(self._split(seat)[0])) for seat in self.seats]
        bar, out, aside = (bits_of(swapped(old.pile(bits))) for bits in (self._bar, self._out, setup.aside))
        setup = setup._replace(aside=aside)
        return State(setup, stocks, max(self._turn, 0), swapped(self._queue), bar, out, swapped(self._arrived))

    def arguments(self) -> dict[str, Any]:
        def animals(cards: Sequence[Card]) -> list[str]:
            return [UNKNOWN if card.colour in self.hidden else card.animal.name for card in cards]

        arguments = {
            "queue": list(map(str, self._queue)),
            "hands": {seat: animals(self.hand(seat)) for seat in self.seats},
            "decks": {seat: animals(deck) for seat in self.seats if (deck := self.deck(seat))},
            "bar": list(map(str, self.bar)),
            "out": list(map(str, self.out)),
            "aside": {seat: animals(aside) for seat in self.seats if (aside := self.aside(seat))},
            "arrived": list(map(str, self._arrived)),
            "hidden": list(self.hidden),
            "to_move": self.to_move,
            "seed": self._setup.seed,
            "rules": self.rules != Rules() and self.rules.spec(),
        }
        return {name: value for name, value in arguments.items() if value}

    def _identity(self) -> tuple[object, ...]:
        setup = self._setup
        held = tuple(map(min, setup.reach, map(len, self._stocks)))
        return setup.seats, setup.rules, held, setup.aside, setup.seed, setup.hidden

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        return (
            self._stocks == other._stocks
            and self._queue == other._queue
            and (self._bar, self._out, self._turn, self._arrived)
            == (other._bar, other._out, other._turn, other._arrived)
            and (self._setup is other._setup or self._identity() == other._identity())
        )

    def __hash__(self) -> int:
        return hash((self._stocks, self._queue, self._bar, self._turn))

    def __repr__(self) -> str:
        queue = ", ".join(self._queue) or "empty"
        return f"<Beasty Bar: queue {queue}; {f'{self.to_move} to move' if self.to_move else 'over'}>"


def _refuse(card: Card) -> NoReturn:
    raise InvalidInput(Text("The {card} is in this position, but those rules have no such animal.", card=card))


def _next_turn(stocks: tuple[bytes, ...], reach: tuple[int, ...], first: int, more_than: int) -> int:
    for step in range(len(stocks)):
        index = (first + step) % len(stocks)
        if stocks[index] and reach[index] > more_than:
            return index
    return -1


def _with(items: tuple[Any, ...], index: int, item: Any) -> tuple[Any, ...]:
    return (*items[:index], item, *items[index + 1 :])


def check_playable(state: State) -> State:
    """Refuse a queue or a hand that the state's rules cannot produce."""
    if len(state.queue) >= FULL_QUEUE and "gate-opens" not in state.rules.off:
        raise InvalidInput(
            Text(
                "The queue has {count} animals, but between turns it holds at most 4: the fifth opens the gate.",
                count=len(state.queue),
            )
        )
    setup = state._setup
    for seat, stock, reach in zip(setup.seats, state._stocks, setup.reach, strict=True):
        held, aside = min(len(stock), reach), len(state.aside(seat)) if setup.aside else 0
        choosing = state.rules.set_aside and aside < SET_ASIDE and held + aside == len(state.rules.pack.animals)
        if held > HAND_SIZE and not choosing:
            raise InvalidInput(
                Text(
                    "{seat} holds {count} cards, but a hand has at most 4. The others belong in the deck.",
                    seat=SEAT_NAMES[seat],
                    count=held,
                )
            )
        if aside > SET_ASIDE:
            raise InvalidInput(
                Text("{seat} has set {count} cards aside, but 4 is the most.", seat=SEAT_NAMES[seat], count=aside)
            )
    return state
