"""Why one move is better than another, and the line to expect. Every claim comes from playing both moves."""

from __future__ import annotations

from itertools import accumulate
from typing import NamedTuple

from ..core.games import game_of
from ..core.state import State
from ..core.strategy import Claim, Playout
from ..text.language import Text, Word, sentences
from .knowledge import Knowledge
from .playouts import likeliest, playouts
from .search import Thinking
from .solver import best_line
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
    #: The other moves that the reason for the best move speaks of.
    others: tuple[Value, ...] = ()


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
        if strategy.later_claims:
            games = yield from part(self._games(better), 0.0, 0.5)
            others = yield from part(self._games(worse), 0.5, 1.0)
            found = [*found, *strategy.later_claims(state, seat, games, others)]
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
        said = [_in_turn(told) if told else self._figures(better, worse), *granted]
        return Reason(sentences(said), tuple(told))

    def _figures(self, better: Value, worse: Value) -> Text:
        names = {"move": self.name(better.move), "other": self.name(worse.move)}
        figures = {"high": round(100 * better.chance), "low": round(100 * worse.chance)}
        if better.exact and better.chance == 1 and not worse.exact:
            return Text("“{move}” is sure to win. “{other}” wins about {low} games in 100.", **names, **figures)
        if better.chance - worse.chance < _CLOSE_CHANCE:
            if better.margin <= worse.margin:
                return Text("“{move}” is about as good as “{other}”.", **names)
            return Text("“{move}” wins about as often as “{other}”, and should end with a better score.", **names)
        if better.exact and worse.exact:
            return Text("With best play, “{move}” gives a better result than “{other}”.", **names)
        return Text(
            "“{move}” wins about {high} games in 100, and “{other}” {low}. No single cause stands out.",
            **names,
            **figures,
        )

    def _alternatives(self, values: list[Value]) -> list[Value]:
        """What a player would weigh the best move against. A move that can wait is only a rival to one of its kind."""
        game, (best, *rest) = self._game, values

        def can_wait(value: Value) -> bool:
            return value.move is not None and game.strategy.can_wait(value.move)

        return [value for value in rest if not can_wait(value)] or (rest if can_wait(best) else [])

    def _foil(self, best: Value, others: list[Value]) -> Value | None:
        """While trading is open, not trading. Otherwise the best of the moves that are clearly worse."""
        if closing := self._game.closing(self.state):
            for other in others:
                if other.move in (None, closing):
                    return other
        return next((other for other in others if not about_equal(best, other)), None)

    def _close_call(self, best: Value, other: Value) -> Thinking[Reason]:
        """Close chances can hide a plain difference on the table. Games that are played on would only find noise."""
        names = {"move": self.name(best.move), "other": self.name(other.move)}
        if not self._game.strategy.later_claims and (found := (yield from self.contrast(best, other))).claims:
            close = Text("“{move}” wins about as often as “{other}”, but there is a difference.", **names)
            return Reason(sentences([close, found.words]), found.claims, (other,))
        return Reason(Text("“{move}” is about as good as “{other}”.", **names), (), (other,))

    def reason(self, value: Value, values: list[Value]) -> Thinking[Reason]:
        """The best move is set against its natural alternative, and any other against the best."""
        best = values[0]
        if len(values) == 1:
            return Reason(Text("It is the only move."))
        if value is not best and about_equal(best, value):
            close = yield from self._close_call(best, value)
            return (
                close if close.claims else Reason(Text("It is about as good as “{move}”.", move=self.name(best.move)))
            )
        if value is not best:
            found = yield from self.contrast(best, value)
            return found._replace(
                words=sentences([Text("“{move}” is better.", move=self.name(best.move)), found.words])
            )
        if not (others := self._alternatives(values)):
            return Reason(Text("The coach finds nothing better than “{move}”.", move=self.name(best.move)))
        worse = self._foil(best, others) or others[0]
        if about_equal(best, worse):
            return (yield from self._close_call(best, worse))
        found = yield from part(self.contrast(best, worse, risks_apart=True), 0.0, 0.9)
        equals = [other for other in others[:1] if about_equal(best, other)]
        said = [*(Text("It is about as good as “{move}”.", move=self.name(one.move)) for one in equals), found.words]
        dangers = [claim for claim in (yield from part(self.claims(worse, best), 0.9, 1.0)) if claim.kind == "risks"][
            :1
        ]
        said += [
            Text("“{move}” has a risk too. {risk}", move=self.name(best.move), risk=_in_turn([claim]))
            for claim in dangers
        ]
        return Reason(sentences(said), (*found.claims, *dangers), (*equals, worse))

    def line(self, value: Value) -> Thinking[ExpectedLine]:
        """To the seat's next move; or, if it is solved, to the end."""
        state, seat = self.state, self.known.seat
        if expected := self._game.strategy.line:
            return ExpectedLine(state, tuple(expected(state, value.move and state.read_move(value.move, seat), seat)))
        if value.line:
            states = list(accumulate(value.line, lambda before, move: before.play(move), initial=state))
            games: list[Playout] = [list(zip(value.line, states[1:], strict=True))]
        elif value.move and value.exact and not value.exact_margin:
            games = [best_line(state, seat, state.read_move(value.move))]
        else:
            games = yield from self._games(value)
        length = _LONGEST_LINE if value.exact or value.line else len(state.seats) + 1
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
