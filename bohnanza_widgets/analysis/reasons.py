"""Why one move is better than another, and the line to expect. Every claim comes from playing both moves."""

from __future__ import annotations

from typing import NamedTuple

from ..core.games import game_of
from ..core.state import State
from ..core.strategy import Claim, Playout
from ..text.language import Text, Word, sentences
from .knowledge import Knowledge
from .playouts import likeliest, playouts
from .search import Thinking
from .values import Value, part

#: Two moves are about equal if neither their chances nor their margins differ by this much.
_CLOSE_CHANCE, _CLOSE_MARGIN = 0.02, 0.15
_MOST_CLAIMS, _DEALS = 2, 60
#: A claim that stands for less of a point than this is not worth a sentence.
_SLIGHT = 0.2
#: A solved game is followed this far.
_LONGEST_LINE = 12


class ExpectedLine(NamedTuple):
    """Moves, each with its seat, and a deal in which they can be played."""

    start: State
    moves: tuple[tuple[str, str], ...]


class Reason(NamedTuple):
    words: Text
    #: The tested claims among those words.
    claims: tuple[Claim, ...] = ()


def about_equal(one: Value, other: Value) -> bool:
    return abs(one.chance - other.chance) < _CLOSE_CHANCE and abs(one.margin - other.margin) < _CLOSE_MARGIN


def _overlap(one: Claim, other: Claim) -> bool:
    return not set(one.facts.get("cards", ())).isdisjoint(other.facts.get("cards", ()))


def _in_turn(claims: list[Claim]) -> Text:
    said: list[Text] = []
    premise = None
    for claim in claims:
        if claim.premise and claim.premise.say("en") != premise:
            said.append(claim.premise)
            premise = claim.premise.say("en")
        said.append(claim.words)
    return sentences(said)


class Reasoner:
    """For one position. It plays each move out only once."""

    def __init__(self, known: Knowledge) -> None:
        self.known, self.state = known, known.deal(0)
        self._game = game_of(self.state)
        self._played: dict[str | None, list[Playout]] = {}
        self._deals: list[State] = []

    def name(self, move: str | None) -> Text:
        if move is None:
            return Word("move", "wait")
        seat = self.known.seat
        return self._game.move_name(self.state.read_move(move, seat), seen=True, view=self.state.view(seat))

    def _games(self, value: Value) -> Thinking[list[Playout]]:
        if value.move not in self._played:
            self._played[value.move] = yield from playouts(self.known, value)
        return self._played[value.move]

    def claims(self, better: Value, worse: Value) -> Thinking[list[Claim]]:
        """The weightiest first."""
        strategy, seat, state = self._game.strategy, self.known.seat, self.state
        count = 1 if self.known.whole else _DEALS // (5 if self._game.out_of_turn else 1)
        self._deals = self._deals or [self.known.deal(seed) for seed in range(count)]
        moves = [value.move and state.read_move(value.move, seat) for value in (better, worse)]
        found = strategy.claims(self._deals, seat, *moves)
        if strategy.foresight:
            games = yield from part(self._games(better), 0.0, 0.5)
            others = yield from part(self._games(worse), 0.5, 1.0)
            found = [*found, *strategy.foresight(state, seat, games, others)]
        return sorted((claim for claim in found if claim.weight >= _SLIGHT), key=lambda claim: -claim.weight)

    def contrast(self, better: Value, worse: Value, risks_apart: bool = False) -> Thinking[Reason]:
        """No card is the subject of two claims. Where no cause shows, only the figures are given.

        The worse move's weightiest merit is granted. With `risks_apart`, the caller tells the better move's risks.
        """
        told: list[Claim] = []
        for claim in (yield from part(self.claims(better, worse), 0.0, 0.95)):
            if len(told) < _MOST_CLAIMS and not any(claim.kind == one.kind or _overlap(claim, one) for one in told):
                told.append(claim)
        granted = [
            Text("In favour of “{move}”: {merit}.", move=self.name(worse.move), merit=claim.merit)
            for claim in (yield from part(self.claims(worse, better), 0.95, 1.0))
            if claim.merit and not (risks_apart and claim.kind == "risks")
            if not any(_overlap(claim, one) for one in told)
        ][:1]
        said = [_in_turn(told), *granted] if told else [*granted, self._figures(better, worse)]
        return Reason(sentences(said), tuple(told))

    def _figures(self, better: Value, worse: Value) -> Text:
        names = {"move": self.name(better.move), "other": self.name(worse.move)}
        if better.chance - worse.chance < _CLOSE_CHANCE:
            return Text("“{move}” wins about as often as “{other}”, and should end with a better score.", **names)
        if better.exact:
            return Text("With best play, “{move}” gives a better result than “{other}”.", **names)
        figures = {"high": round(100 * better.chance), "low": round(100 * worse.chance)}
        return Text(
            "“{move}” wins about {high} games in 100, and “{other}” {low}. No single cause stands out.",
            **names,
            **figures,
        )

    def reason(self, value: Value, values: list[Value]) -> Thinking[Reason]:
        """The best move is set against the best that is clearly worse, and any other against the best."""
        best = values[0]
        if len(values) == 1:
            return Reason(Text("It is the only move."))
        if value is not best and about_equal(best, value):
            return Reason(Text("It is about as good as “{move}”.", move=self.name(best.move)))
        if value is not best:
            found = yield from self.contrast(best, value)
            return found._replace(
                words=sentences([Text("“{move}” is better.", move=self.name(best.move)), found.words])
            )
        worse = next((other for other in values if not about_equal(best, other)), None)
        if worse is None:
            return Reason(Text("All your moves are about as good as each other."))
        found = yield from part(self.contrast(best, worse, risks_apart=True), 0.0, 0.9)
        said = [found.words]
        if about_equal(best, values[1]):
            said.insert(0, Text("It is about as good as “{move}”.", move=self.name(values[1].move)))
        dangers = [claim for claim in (yield from part(self.claims(worse, best), 0.9, 1.0)) if claim.kind == "risks"][
            :1
        ]
        said += [
            Text("“{move}” has a risk too. {risk}", move=self.name(best.move), risk=_in_turn([claim]))
            for claim in dangers
        ]
        return Reason(sentences(said), (*found.claims, *dangers))

    def line(self, value: Value) -> Thinking[ExpectedLine]:
        """To the seat's next move; or, if it is solved, to the end."""
        state, seat = self.state, self.known.seat
        if expected := self._game.strategy.line:
            return ExpectedLine(state, tuple(expected(state, value.move and state.read_move(value.move, seat), seat)))
        games = yield from self._games(value)
        length = _LONGEST_LINE if value.exact else len(state.seats) + 1
        number = likeliest(games, length)
        start = before = self.known.deal(number)
        moves = []
        for move, after in games[number][:length]:
            # The seat cannot count on a card that it has yet to draw.
            played = set(before.hand(seat)) - set(after.hand(seat))
            if not self.known.whole and not played <= set(start.hand(seat)):
                break
            moves.append((move, before.to_move or seat))
            before = after
        return ExpectedLine(start, tuple(moves))
