"""What a simulation found."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from math import sqrt
from typing import TYPE_CHECKING, Any

from ..core.games import game_named
from ..core.state import State
from ..core.trees.tree import Tree
from ..text.errors import InvalidInput
from ..text.language import Plural, Text
from ..text.spelling import printable, whole
from .driver import MOST_OFFERS
from .match import Match, opening
from .tally import Forfeit as Forfeit  # Pickles look for it here.
from .tally import Tally, read_moves

if TYPE_CHECKING:
    from htpy import Node

    from .chart import Bar

_Z = 1.959964


def interval(rate: float, games: float) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sound near 0 and 1. Split wins vary less, so they leave it a little wide."""
    weight = _Z**2 / games
    middle = (rate + weight / 2) / (1 + weight)
    reach = _Z * sqrt((rate * (1 - rate) + weight / 4) / games) / (1 + weight)
    return max(0.0, min(rate, middle - reach)), min(1.0, max(rate, middle + reach))


class CardRows(list[dict[str, Any]]):
    def __init__(self, start: State, counts: Counter[tuple[str, str]]) -> None:
        statistics = game_named(start.game).statistics
        super().__init__(statistics.rows(start, counts) if statistics else ())
        self._own = {invention.name for invention in start.rules.inventions}
        self._game = start.game

    def _repr_html_(self) -> str | None:
        from ..drawing.svg import image
        from .chart import card_chart

        if not (statistics := game_named(self._game).statistics):
            return None
        return "<br>".join(image(card_chart(measure, self, self._own)) for measure in statistics.charts)


class Results:
    """`names`, `win_rates`, `intervals` and `forfeit_counts` are in the order of the bots."""

    # What a pickle of an earlier release lacks.
    _first: State | None = None
    _moves: Sequence[bytes] = ()
    _capped: Mapping[str, int] = {}
    _retired: Mapping[str, int] = {}
    _seat_rates: Mapping[str, float] = {}

    def __init__(self, match: Match, tally: Tally) -> None:
        start, names = match.first, tuple(match.bots)
        self._first, self._moves, self._capped, self._retired = start, tally.moves, tally.capped, tally.retired
        if not match.dealt and match.rotates and match.rows:
            self._seat_rates = {
                seat: sum(row["win"] for row in tally.rows if row["seat"] == seat) / tally.games for seat in start.seats
            }
        self._game = start.game
        self.games = tally.games
        self.names = names
        self.win_rates = tuple(map(tally.win_rate, names))
        #: The low and high ends of each win rate's 95% confidence interval.
        self.intervals = tuple(interval(rate, self.games) for rate in self.win_rates)
        self.forfeit_counts = tuple(tally.forfeited[name] for name in names)
        #: The first few forfeits of each bot.
        self.forfeits = tuple(tally.forfeits)
        #: One dictionary for each bot in each game.
        self.rows = tally.rows
        # Users sort and filter that list.
        self._rows = tuple(tally.rows)
        #: One dictionary for each animal or bean. Alone in a cell, it shows as a chart.
        self.by_card = CardRows(start, tally.cards)

    def tree(self, game: int) -> Tree:
        """The moves that were played in a game, by its number in `rows`. No bot is asked again."""
        if not (self._first and self._moves):
            raise InvalidInput(Text("These results do not hold the games' moves. Simulate again, with rows=True."))
        index, players = whole("game", game, 1, self.games) - 1, len(self._first.seats)
        rows = self._rows[index * players :][:players]
        tree = Tree(opening(self._first, rows[0]["seed"]))
        for move, seat in read_moves(zlib.decompress(self._moves[index])):
            tree.play(move, seat)
        for row in rows:
            # A tree takes only a short name, and none that could be taken for another seat's.
            with suppress(InvalidInput):
                tree.names = {**tree.names, row["seat"]: row["bot"]}
            if row["forfeit"] is not None:
                tree.annotate(str(Forfeit(index + 1, row["bot"], row["seat"], row["forfeit"], "")).strip())
        return tree

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Results):
            return NotImplemented
        return vars(self) | {"_first": None} == vars(other) | {"_first": None}

    def __getstate__(self) -> dict[str, Any]:
        """An invented animal is the user's code. With it, a pickle could not be made, or not be opened elsewhere."""
        return vars(self) | ({"_first": None} if self._first and self._first.rules.inventions else {})

    def _heading(self) -> Text:
        return Plural(
            "{game}, {n} game: win rates, with 95% confidence intervals",
            "{game}, {n} games: win rates, with 95% confidence intervals",
            self.games,
            game=game_named(self._game).title,
        )

    def _bars(self) -> list[Bar]:
        from .chart import Bar

        return [
            Bar(printable(name), rate, ends, self._remark(name, forfeits))
            for name, rate, ends, forfeits in zip(
                self.names, self.win_rates, self.intervals, self.forfeit_counts, strict=True
            )
        ]

    def _remark(self, name: str, forfeits: int) -> str:
        """The few words that the chart has room for."""
        lost = [Plural("{n} forfeit", "{n} forfeits", forfeits)] if forfeits else []
        return ", ".join(map(str, [*lost, *([Text("offers dropped")] if name in self._capped else [])]))

    def _notes(self) -> list[Text]:
        """What a reader must know to trust the figures."""
        shares = ", ".join(f"{seat} {rate:.1%}" for seat, rate in self._seat_rates.items())
        notes = [Text("The bots took turns in each seat. Wins by seat: {shares}.", shares=shares)] if shares else []
        notes += [
            Text(
                "{bot} passed the time limit or ended its process too often. It forfeited all its games after game "
                "{game} without playing them.",
                bot=printable(name),
                game=game,
            )
            for name, game in self._retired.items()
        ]
        return notes + [
            Plural(
                "{bot} made more than {limit} offers in one turn, in {n} game. Each further offer was dropped and "
                "counted as a pass, which on its own turn can end the trading.",
                "{bot} made more than {limit} offers in one turn, in {n} games. Each further offer was dropped and "
                "counted as a pass, which on its own turn can end the trading.",
                self._capped[name],
                bot=printable(name),
                limit=MOST_OFFERS,
            )
            for name in self.names
            if name in self._capped
        ]

    def _reports(self) -> list[tuple[str, str]]:
        """For each bot that forfeited, how often, and the first time in full."""
        first = {forfeit.bot: forfeit for forfeit in reversed(self.forfeits)}
        counts = {
            name: Plural("{bot} forfeited {n} game.", "{bot} forfeited {n} games.", count, bot=printable(name))
            for name, count in zip(self.names, self.forfeit_counts, strict=True)
        }
        return [(str(count), str(first[name])) for name, count in counts.items() if name in first]

    def _tables(self) -> list[str]:
        bars = self._bars()
        width = max(len(bar.name) for bar in bars)
        return ["\n".join([str(self._heading()), *(f"{bar.name:{width}}  {bar.figures}" for bar in bars)])]

    def _pictures(self) -> Node:
        from .chart import chart, picture

        return picture(chart(self._heading(), self._bars()))

    def __repr__(self) -> str:
        return "\n\n".join([*self._tables(), *map(str, self._notes()), *map("\n".join, self._reports())])

    def _repr_html_(self) -> str:
        from htpy import details, div, p, pre, summary

        reports = self._reports()
        code = pre(style="white-space:pre-wrap")
        folds = [details(open=len(reports) == 1)[summary[count], code[first]] for count, first in reports]
        notes = [p(style="max-width:46em")[str(note)] for note in self._notes()]
        # The classes keep MathJax from reading the dollar signs in a name.
        return str(div(".tex2jax_ignore.mathjax_ignore")[self._pictures(), notes, folds])
