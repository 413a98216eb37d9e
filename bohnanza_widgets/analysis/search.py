"""Estimating moves by looking a little way ahead, over many deals of the unseen cards."""

from __future__ import annotations

from collections.abc import Callable, Collection, Generator, Hashable, Sequence
from math import exp
from typing import Any, TypeVar

from ..core.games import game_of
from ..core.state import State
from .race import Estimate, Race

T = TypeVar("T")
#: Work that yields how much of it is done, from 0 to 1, and returns its result.
Thinking = Generator[float, None, T]
#: By move: the book of the moves after it or, at the horizon, its estimate. Deals with the same gist share one.
_Book = dict[str | None, Any]

#: How often a lone rival is expected to find its best reply. Otherwise it plays any move.
_SHARP = 0.6
#: In a sampled deal, a search picks its own later moves as if it knew the deal. That flatters it by this much `doubt`.
_HINDSIGHT = 0.2
_MOST_DEALS = 400
#: About how long a deal takes, in positions.
_DEALING = 10


def finish(thinking: Thinking[T]) -> T:
    """Think to the end without a pause."""
    while True:
        try:
            next(thinking)
        except StopIteration as stop:
            result: T = stop.value
            return result


def lead(scores: Sequence[float], index: int) -> float:
    """One seat's score less the best other score."""
    if len(scores) == 2:
        return scores[index] - scores[1 - index]
    return scores[index] - max((*scores[:index], *scores[index + 1 :]), default=0)


def percent(chance: float) -> int:
    """Only what is certain is 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


def result(state: State, seat: str) -> int:
    """Of a finished game: 1 for a win, 0 for a shared win and -1 for a loss."""
    winners = state.winners()
    return -1 if seat not in winners else int(len(winners) == 1)


class Search:
    """Looks ahead for one seat, and counts the positions that it has judged."""

    def __init__(self, state: State, seat: str, sampled: bool) -> None:
        self._strategy = game_of(state).strategy
        self._seat, self._index = seat, state.seats.index(seat)
        self._doubt = self._strategy.doubt(state)
        flattery = self._strategy.hand_edge(state) + _HINDSIGHT * self._doubt * bool(self._strategy.horizon(state))
        self._flattery = flattery if sampled else 0.0
        # With more rivals, each has others to fight too.
        self._sharp = _SHARP / max(1, len(state.seats) - 1)
        self.spent, self.guessed = 0, False
        self._books: dict[Hashable, _Book] = {}

    def take_up(self, deal: State, depth: int) -> None:
        """The moves that follow are made in this deal."""
        self.spent += _DEALING
        self._deal, self._depth = deal, depth
        self._book = self._books.setdefault(self._strategy.gist(deal), {}) if depth else {}

    def after(self, move: str | None) -> Estimate:
        self.spent += self._strategy.effort
        state = self._strategy.outcome(self._deal, move, self._seat)
        return self._ahead(state, self._depth, self._book.setdefault(move, {}))

    def _ahead(self, state: State, depth: int, book: _Book) -> Estimate:
        if not depth or state.is_over:
            return self._judge(state)
        moves = state.legal_moves()
        found: list[Estimate]
        if depth == 1:
            found = [book.get(move) or book.setdefault(move, self._judge(state.play(move))) for move in moves]
        else:
            found = [self._ahead(state.play(move), depth - 1, book.setdefault(move, {})) for move in moves]
        self.spent += len(found)
        if state.to_move == self._seat:
            return max(found)
        (chance, margin), (chances, margins) = min(found), zip(*found, strict=True)
        sharp, any_move = self._sharp, (1 - self._sharp) / len(found)
        return sharp * chance + any_move * sum(chances), sharp * margin + any_move * sum(margins)

    def _judge(self, state: State) -> Estimate:
        if state.is_over:
            return (result(state, self._seat) + 1) / 2, lead(list(state.scores().values()), self._index)
        prospects = [*self._strategy.prospects(state)]
        prospects[self._index] -= self._flattery
        self.guessed = True
        return _chance(prospects, self._index, self._doubt), lead(prospects, self._index)


def _chance(prospects: Sequence[float], index: int, doubt: float) -> float:
    own, odds = prospects[index], 0.0
    for other in prospects:
        gap = (other - own) / doubt
        odds += exp(gap if gap < 50 else 50)
    return 1 / odds


def estimate(
    deal: Callable[[int], State],
    seat: str,
    moves: Sequence[str | None],
    effort: int,
    open: bool = False,
    deals: int = _MOST_DEALS,
    contenders: Collection[str | None] = (),
) -> Thinking[list[Estimate]]:
    """Each move's mean over the same deals, as many as `effort` positions pay for. One `open` deal goes deeper.

    Given the `contenders` for first place, it is a race: a move gets no more deals once its place is settled.
    """
    state = deal(0)
    strategy = game_of(state).strategy
    search, depth = Search(state, seat, not open), strategy.horizon(state) * (2 if open else 1)
    race = Race([move in contenders for move in moves])
    for number in range(1 if open else deals):
        search.take_up(deal(number) if number else state, depth)
        for place in race.running:
            race.note(place, search.after(moves[place]))
            yield place / len(moves) if open else min(1.0, max(search.spent / effort, number / deals))
        if contenders:
            race.thin_out()
        if search.spent >= effort or not race.running:
            break
    found = race.estimates()
    return [(strategy.reported(state, chance) if search.guessed else chance, margin) for chance, margin in found]


def chances(state: State, viewer: str | None = None) -> list[float]:
    """Each seat's chance to win, at a glance. Those who share a win share its chance.

    With a `viewer`, the state is a sample in which only that seat's hand is the real one.
    """
    if state.is_over:
        return [(seat in state.winners()) / max(1, len(state.winners())) for seat in state.seats]
    strategy = game_of(state).strategy
    prospects, doubt = [*strategy.prospects(state)], strategy.doubt(state)
    if viewer:
        prospects[state.seats.index(viewer)] -= strategy.hand_edge(state)
    return [_chance(prospects, index, doubt) for index in range(len(prospects))]
