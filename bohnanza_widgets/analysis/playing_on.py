"""Letting bots play on from a position; and the kinds of outcome that a move has, over many deals."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from ..core.games import game_of
from ..core.sketching import PlayedMove
from ..core.state import State
from ..text.language import Plural, Text, all_of
from .driver import Driver
from .knowledge import Knowledge
from .search import Thinking

USUAL_BOT = "medium"
#: How many deals a move is tried on: where a turn is one move, and where it is many.
DEALS, LONG_DEALS = 100, 40


def played_on(state: State, driver: Driver) -> Iterator[PlayedMove]:
    """The bots' moves, until the game is over or waits for a person. People pass whenever they may."""
    while True:
        driver.people_passed = True
        if not (turn := driver.next(state)):
            return
        after = state.play(*turn)
        yield PlayedMove(state, *turn, after)
        state = after


@dataclass
class OutcomeKind:
    """A kind of outcome."""

    words: Text
    #: The first line that ended so. It begins with the move that was tried.
    example: list[PlayedMove]
    count: int = 0


def _result(line: list[PlayedMove]) -> Text:
    game, winners = game_of(line[-1].after), line[-1].after.winners()
    if len(winners) > 1:
        return Text("{names} share the win.", names=all_of(map(game.seat_name, winners)))
    return Text("{seat} wins.", seat=game.seat_name(winners[0]))


def _points(line: list[PlayedMove]) -> Text:
    seat, game = line[0].seat, game_of(line[0].before)
    gain = line[-1].after.scores()[seat] - line[0].before.scores()[seat]
    return Plural("{seat} scores {n} point.", "{seat} scores {n} points.", gain, seat=game.seat_name(seat))


class Rehearsal:
    """One move, on deal after deal of the cards that its seat cannot see, with bots to answer it.

    An offer is followed until the others have had their say, and any other move up to the seat's next turn.
    """

    def __init__(self, known: Knowledge, move: str) -> None:
        self._known, self._game = known, game_of(known.deal(0))
        self._move = known.deal(0).read_move(move, known.seat)
        self._found: dict[str, OutcomeKind] = {}
        self.done, self.deals = 0, LONG_DEALS if self._game.whose_turn else DEALS

    @property
    def kinds(self) -> list[OutcomeKind]:
        """So far, in the order in which they were first seen."""
        return list(self._found.values())

    @property
    def moves_again(self) -> bool:
        """Whether a bot moves for the seat in any example."""
        return any(step.seat == self._known.seat for kind in self.kinds for step in kind.example[1:])

    def _is_far_enough(self, last: PlayedMove) -> bool:
        seat, whose = self._known.seat, self._game.whose_turn
        if self._game.is_offer(self._move):
            return not self._game.closing(last.after)
        return whose(last.after) == seat != whose(last.before) if whose else last.after.to_move == seat

    def run(self) -> Thinking[None]:
        seat, game = self._known.seat, self._game
        for seed in range(self.deals):
            start, move = self._known.deal(seed), self._move
            line = [PlayedMove(start, move, seat, start.play(move, seat))]
            bots = {other: USUAL_BOT for other in start.seats if other != seat or not game.is_offer(move)}
            steps = played_on(line[0].after, Driver(start, bots, seed))
            while not self._is_far_enough(line[-1]) and (step := next(steps, None)):
                line.append(step)
                yield seed / self.deals
            words = _result(line) if line[-1].after.winners() else (game.sketcher.upshot or _points)(line)
            self._found.setdefault(words.say(), OutcomeKind(words, line)).count += 1
            self.done += 1
            yield self.done / self.deals
