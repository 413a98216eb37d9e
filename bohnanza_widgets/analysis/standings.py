"""What a tournament found."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import chain, permutations
from math import fsum
from typing import TYPE_CHECKING

from ..text.language import Text
from .match import Match
from .results import Results, interval
from .tally import Tally

if TYPE_CHECKING:
    from htpy import Node

    from .chart import Bar


def paired_interval(deals: Collection[Sequence[float]]) -> tuple[float, tuple[float, float]]:
    """A win rate and its interval, from a bot's share of each win, grouped by deal.

    Games on one deal are not independent, but deals are. So Wilson's interval is given the number of independent games
    that would vary as much as the deals did. One imagined deal of the widest spread keeps a few alike from misleading.
    """
    games = sum(map(len, deals))
    rate = fsum(chain(*deals)) / games
    widest = rate * (1 - rate)
    spread = sum(((sum(wins) - rate * len(wins)) * len(deals) / games) ** 2 for wins in deals)
    worth = len(deals) ** 2 * widest / (spread + widest) if widest else len(deals)
    return rate, interval(rate, min(games, worth))


class Standings(Results):
    """Results with the bots ranked. A guest, who only fills a seat, is in `rows` and nowhere else."""

    def __init__(self, match: Match, tally: Tally, entrants: tuple[str, ...]) -> None:
        super().__init__(match, tally)
        self._guests = len(match.bots) > len(entrants)
        self._seats = seats = len(match.first.seats)
        deals = {name: defaultdict[int, list[float]](list) for name in match.bots}
        won = defaultdict[tuple[str, str], float](float)
        for start in range(0, len(self.rows), seats):
            for row in (table := self.rows[start : start + seats]):
                deals[row["bot"]][row["seed"]].append(row["win"])
            for row, other in permutations(table, 2):
                won[row["bot"], other["bot"]] += row["win"]
        self.names, self.forfeit_counts = entrants, self.forfeit_counts[: len(entrants)]
        self.win_rates, self.intervals = zip(*(paired_interval(deals[name].values()) for name in entrants), strict=True)
        self._order = sorted(range(len(entrants)), key=lambda i: (-self.win_rates[i], self.forfeit_counts[i]))
        #: One dictionary for each bot, the best first.
        self.standings = [
            {
                "bot": entrants[place],
                "win_rate": self.win_rates[place],
                "low": self.intervals[place][0],
                "high": self.intervals[place][1],
                "forfeits": self.forfeit_counts[place],
            }
            for place in self._order
        ]
        ranked = [entrants[place] for place in self._order]
        self._shares = [
            [won[bot, other] / both if (both := won[bot, other] + won[other, bot]) else None for other in ranked]
            for bot in ranked
        ]

    def _bars(self) -> list[Bar]:
        bars = super()._bars()
        return [bars[place] for place in self._order]

    def _notes(self) -> list[Text]:
        guests = Text("Each table has {seats} seats, so the easy bot filled those left over.", seats=self._seats)
        return [guests, *super()._notes()] if self._guests else super()._notes()

    def _caption(self) -> Text:
        if self._seats == 2:
            return Text("How often the bot of each row beat the bot of each column, in %:")
        return Text("When two bots sat at one table and one of them won, how often it was the bot of the row, in %:")

    def _tables(self) -> list[str]:
        names = [f"{place:2} {bar.name}" for place, bar in enumerate(self._bars(), 1)]
        cells = [["-" if share is None else f"{100 * share:.0f}" for share in row] for row in self._shares]
        width, head = max(map(len, names)), [str(place + 1) for place in range(len(names))]
        lines = [
            f"{name:{width}}" + "".join(f"{cell:>4}" for cell in row)
            for name, row in zip(["", *names], [head, *cells], strict=True)
        ]
        return [*super()._tables(), "\n".join([str(self._caption()), *lines])]

    def _pictures(self) -> Node:
        from .chart import cross_table, picture, standings_chart

        bars = self._bars()
        chart = standings_chart(self._heading(), bars, 1 / self._seats)
        return [picture(chart), cross_table(self._caption(), bars, self._shares)]
