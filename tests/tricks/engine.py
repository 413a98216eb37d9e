from collections import Counter
from dataclasses import dataclass, field, replace
from typing import ClassVar

from bohnanza_widgets.core import rules as core_rules
from bohnanza_widgets.core import state as core_state
from bohnanza_widgets.core.events import Event, Explanation, Transfer
from bohnanza_widgets.core.shuffle import read_seed, shuffled
from bohnanza_widgets.text.errors import IllegalMove, InvalidInput
from bohnanza_widgets.text.language import Text
from bohnanza_widgets.text.spelling import UNKNOWN, fold

SEATS, CARDS = ("North", "South"), tuple("123456789")


class Rules(core_rules.Rules):
    PRESETS: ClassVar = {"standard": {}}
    switches: ClassVar = {"upset": Text("A 1 does not beat a 9")}


STANDARD = Rules()


@dataclass(frozen=True)
class Public(core_state.Public):
    """A hand that is not seen is all "?"."""

    game: ClassVar = "tricks"
    seats: ClassVar = SEATS
    hands: tuple[tuple[str, ...], ...]
    led: tuple[str, ...]
    turn: int
    won: tuple[int, ...]
    rules: Rules = STANDARD

    @property
    def to_move(self):
        return SEATS[self.turn] if self.hands[self.turn] else None

    def scores(self):
        return dict(zip(SEATS, self.won, strict=True))

    def winners(self):
        return tuple(seat for seat, won in self.scores().items() if self.is_over and won == max(self.won))

    def arguments(self):
        hands = dict(zip(SEATS, map(list, self.hands), strict=True))
        return {"hands": hands, "led": list(self.led), "turn": self.turn, "won": self.won, "rules": self.rules.spec()}


@dataclass(frozen=True)
class State(Public, core_state.State):
    dealt: bool = field(default=False, compare=False)

    def hand(self, seat):
        return self.hands[SEATS.index(seat)]

    def legal_moves(self, seat=None):
        return self.hands[self.turn] if seat in (None, self.to_move) else ()

    def read_move(self, move, seat=None):
        if fold(move) not in self.legal_moves(seat):
            raise IllegalMove(Text("That card cannot be played now."))
        return fold(move)

    def play(self, move, seat=None):
        return self.explain(move, seat).state

    def explain(self, move, seat=None):
        card, seat = self.read_move(move, seat), self.to_move
        hands = tuple(tuple(other for other in hand if other != card) for hand in self.hands)
        after = replace(self, hands=hands, led=(*self.led, card), turn=1 - self.turn)
        said = Text("{seat} plays the {card}.", seat=seat, card=card)
        moved = (Transfer(f"hand:{seat}", self.hand(seat).index(card), "led", card),)
        events = [Event("play", "play", seat, said, after, transfers=moved)]
        if self.led:
            upset = set(after.led) == {"1", "9"} and "upset" not in self.rules.off
            taker = self.turn if (card > self.led[0]) != upset else after.turn
            after = replace(after, led=(), turn=taker, won=tuple(n + (i == taker) for i, n in enumerate(self.won)))
            said = Text("{seat} takes the trick.", seat=SEATS[taker])
            events.append(Event("take", "upset" if upset else "take", SEATS[taker], said, after))
        return Explanation(tuple(events), after)

    def view(self, seat):
        hands = tuple(self.hand(name) if name == seat else (UNKNOWN,) * len(self.hand(name)) for name in SEATS)
        return View(hands, self.led, self.turn, self.won, self.rules, seat)

    def with_rules(self, rules):
        return replace(self, rules=Rules.read(rules))


@dataclass(frozen=True)
class View(Public, core_state.View):
    seat: str | None = None

    def hand(self, seat=None):
        self.check_own(seat)
        return self.hands[SEATS.index(self.seat)]

    def legal_moves(self):
        return self.hand() if self.seat and self.seat == self.to_move else ()

    def unseen(self):
        return Counter(CARDS) - Counter(sum(self.hands, self.led))

    def sample(self, seed=None):
        return replace(position(**self.arguments(), seed=seed), dealt=True)


def position(hands, led=(), turn=0, won=(0, 0), rules="standard", seed=0):
    held = [hands.get(seat, ()) for seat in SEATS]
    known = [card for cards in (*held, led) for card in cards if card != UNKNOWN]
    if UNKNOWN in led or len(set(known) & set(CARDS)) < len(known) or sum(map(len, held)) + len(led) > len(CARDS):
        raise InvalidInput(Text("There is one card of each number, from 1 to 9."))
    if len(led) > 1 or len(held[turn]) != len(held[1 - turn]) + len(led):
        raise InvalidInput(Text("Each seat needs a card for each trick."))
    spare = iter(shuffled([card for card in CARDS if card not in known], read_seed(seed)))
    filled = tuple(tuple(next(spare) if card == UNKNOWN else card for card in hand) for hand in held)
    return State(filled, tuple(led), turn, tuple(won), Rules.read(rules))


def new_game(players=2, seed=None, rules="standard"):
    return replace(position(dict.fromkeys(SEATS, UNKNOWN * 3), rules=rules, seed=seed), dealt=True)
