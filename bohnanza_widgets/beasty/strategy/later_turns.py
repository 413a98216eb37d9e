"""How one move is better than another in the turns that follow, from games played on after each."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ...core.strategy import Claim, Playout
from ...text.language import N_, Plural, Text
from ..engine.cards import SEAT_NAMES, Card
from ..engine.moves import Move
from ..engine.state import State
from .claims import listed

#: A difference is told only if it is this large, and this many times its standard error.
_PLAIN, _SURE = 0.25, 3.0
#: Each as a count of games, and as the result of best play.
_THREATENS = (
    N_("After “{move}”, {cards} gets into the bar {high}. After “{other}”, it gets in {low}."),
    N_("With best play after “{move}”, {cards} gets into the bar. After “{other}”, it does not."),
)
_HINDERS = (
    N_("After “{other}”, {cards} gets into the bar {high}. After “{move}”, it gets in {low}."),
    N_("With best play after “{other}”, {cards} gets into the bar. After “{move}”, it does not."),
)
_KEEPS = (
    N_("“{move}” keeps {cards} for later, when it gets into the bar {high}. If you play it now, it gets in {low}."),
    N_("“{move}” keeps {cards} for later, and with best play it then gets in. Played now, it does not."),
)
#: By whether it is the seat's own score, and whether it comes from best play.
_TOTALS = {
    (True, False): N_("After “{move}”, you should score about {this} in the end. After “{other}”, about {that}."),
    (True, True): N_("With best play after “{move}”, you score {this} in the end. After “{other}”, {that}."),
    (False, False): N_("After “{other}”, {seat} should score about {that} in the end. After “{move}”, about {this}."),
    (False, True): N_("With best play after “{other}”, {seat} scores {that} in the end. After “{move}”, {this}."),
}
_LEAST = 0.2
Games = Sequence[Playout]


def later_claims(state: State, seat: str, games: Games, others: Games) -> list[Claim]:
    move, other = games[0][0][0], others[0][0][0]
    if move.aside:
        return []
    return list(_Comparison(state, seat, move, other, games, others).claims())


class _Comparison:
    def __init__(self, state: State, seat: str, move: Move, other: Move, games: Games, others: Games) -> None:
        self.state, self.seat, self.games, self.others = state, seat, games, others
        self.names = {"move": move.text, "other": other.text}
        self.played, self.kept = (state.rules.pack.cards[seat][one.rank] for one in (move, other))
        #: Whether each move has only its line of best play.
        self.solved = len(games) == 1

    def _edge(self, measure: Callable[[Playout], float]) -> tuple[float, float] | None:
        """The measure's mean after each move, if the first is clearly the greater."""
        from statistics import fmean, stdev

        mine, theirs = ([measure(game) for game in games] for games in (self.games, self.others))
        gaps = [one - other for one, other in zip(mine, theirs, strict=True)]
        error = 0 if self.solved else stdev(gaps) / len(gaps) ** 0.5
        return (fmean(mine), fmean(theirs)) if fmean(gaps) >= max(_PLAIN, _SURE * error) else None

    def _claim(self, kind: str, card: Card, edge: tuple[float, float], likely: str, sure: str, weight: float) -> Claim:
        said: dict[str, Any] = {**self.names, "cards": listed([card], self.seat)}
        words = (
            Text(sure, **said)
            if self.solved
            else Text(likely, **said, high=_how_often(edge[0]), low=_how_often(edge[1]))
        )
        merit = (
            Text("it gives {cards} a better chance to get in", **said)
            if card.colour == self.seat
            else Text("it gives {cards} less chance to get in", **said)
        )
        return Claim(kind, words, weight * (edge[0] - edge[1]), {"cards": [card], "shares": edge}, merit=merit)

    def claims(self) -> Iterator[Claim]:
        state, seat = self.state, self.seat
        at_once = self.games[0][0][1], self.others[0][0][1]
        rivals = max(1, len(state.seats) - 1)
        # Unless all is known, a rival's hand differs from game to game.
        hands = [card for one in (state.seats if self.solved else [seat]) for card in state.hand(one)]
        for card in (*state.queue, *hands):
            # What happens in the turn itself is told as a fact.
            if any(card in after.bar for after in at_once) or card in at_once[card.colour == seat].out:
                continue
            if card.colour != seat:
                if edge := self._edge(lambda game: card not in game[-1][1].bar):  # noqa: B023
                    yield self._claim("hinders", card, (1 - edge[1], 1 - edge[0]), *_HINDERS, 0.9 / rivals)
            elif edge := self._edge(lambda game: card in game[-1][1].bar):  # noqa: B023
                keeps = card is self.kept and card is not self.played
                yield self._claim(
                    "keeps" if keeps else "threatens", card, edge, *(_KEEPS if keeps else _THREATENS), 0.9
                )
        if self.kept is not self.played and (edge := self._edge(self._victims)):
            said = {**self.names, "cards": listed([self.kept], seat), "high": _about(edge[0]), "low": _about(edge[1])}
            words = Text(
                "“{move}” keeps {cards} for later, when it should cost the others about {high} of their animals. "
                "If you play it now, it costs them about {low}.",
                **said,
            )
            weight, merit = 0.5 * (edge[0] - edge[1]) / rivals, Text("it keeps {cards} for later", **said)
            yield Claim("keeps to remove", words, weight, {"cards": [self.kept], "shares": edge}, merit=merit)

        yield from self._totals()

    def _totals(self) -> Iterator[Claim]:
        """Where no one card accounts for it. These weigh least."""
        for one in self.state.seats:
            sign = 1 if one == self.seat else -1
            if edge := self._edge(lambda game: sign * game[-1][1].scores()[one]):  # noqa: B023
                said = {
                    **self.names,
                    "this": _about(abs(edge[0])),
                    "that": _about(abs(edge[1])),
                    "seat": SEAT_NAMES[one],
                }
                words = Text(_TOTALS[one == self.seat, self.solved], **said)
                yield Claim("totals", words, _LEAST + (edge[0] - edge[1]) / 100, {"seat": one, "shares": edge})

    def _victims(self, game: Playout) -> float:
        """How many of the others' animals are out in the turn in which the kept card is played."""
        before = self.state
        for move, after in game:
            if before.to_move == self.seat and move.rank == self.kept.rank:
                return sum(card.colour != self.seat and card not in before.out for card in after.out)
            before = after
        return 0


def _how_often(share: float) -> Text:
    if games := round(10 * share):
        return Plural("in about {n} game of 10", "in about {n} games of 10", games)
    return Text("almost never")


def _about(mean: float) -> str:
    return f"{mean:.1f}".removesuffix(".0")
