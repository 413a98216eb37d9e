"""What a simulation found: running totals, and the results that are made from them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from math import sqrt
from traceback import format_exception_only, walk_tb
from typing import Any

from ..core.games import game_named
from ..core.state import State
from ..text.errors import GameError
from ..text.language import Plural, Text

#: How many of each bot's forfeits are kept, with their positions.
KEPT_FORFEITS = 3
LONGEST_CAUSE = 500
_Z = 1.959964
_MACHINERY = (__name__.partition(".")[0], "runpy")


@dataclass(frozen=True)
class Forfeit:
    game: int
    bot: str
    seat: str
    cause: str
    #: The call that makes the state in which the bot was asked.
    position: str

    def __str__(self) -> str:
        said = Text(
            "{bot} forfeited game {game} as {seat}. {cause}",
            bot=self.bot,
            game=self.game,
            seat=self.seat,
            cause=self.cause,
        )
        return f"{said}\n{self.position}"


def cause_of(error: BaseException, where: bool = True) -> str:
    """The error in words, with the line of the user's own file that it came from."""
    words = str(error) if isinstance(error, GameError) else "".join(format_exception_only(error)).strip()
    words = words if len(words) <= LONGEST_CAUSE else words[: LONGEST_CAUSE - 3] + "..."
    theirs = [
        (frame.f_code, line)
        for frame, line in walk_tb(error.__traceback__)
        if str(frame.f_globals.get("__name__")).partition(".")[0] not in _MACHINERY
    ]
    if not (where and theirs):
        return words
    code, line = [step for step in theirs if step[0].co_filename == theirs[0][0].co_filename][-1]
    return str(Text("{error} (in {function}, line {line})", error=words, function=code.co_name, line=line))


@dataclass
class Tally:
    """Counts are whole numbers, so the totals do not depend on how the games were batched."""

    games: int = 0
    seconds: float = 0
    #: Games won, by the bot's name and the number that shared the win.
    wins: Counter[tuple[str, int]] = field(default_factory=Counter)
    forfeited: Counter[str] = field(default_factory=Counter)
    forfeits: list[Forfeit] = field(default_factory=list)
    rows: list[dict[str, Any]] = field(default_factory=list)
    #: See `CardStatistics.counts`.
    cards: Counter[tuple[str, str]] = field(default_factory=Counter)

    def record(
        self, game: int, seed: int, names: Mapping[str, str], end: State, forfeit: Forfeit | None, rows: bool
    ) -> None:
        """Count one game. `names` has the bot in each seat."""
        winners = [seat for seat in names if seat != forfeit.seat] if forfeit else end.winners()
        self.games += 1
        self.wins.update((names[seat], len(winners)) for seat in winners)
        if forfeit:
            self.forfeited[forfeit.bot] += 1
            self._keep([forfeit])
        if rows:
            scores = {} if forfeit else end.scores()
            self.rows += [
                {
                    "game": game,
                    "seed": seed,
                    "bot": name,
                    "seat": seat,
                    "score": scores.get(seat),
                    "win": 1 / len(winners) if seat in winners else 0.0,
                    "forfeit": forfeit.cause if forfeit and seat == forfeit.seat else None,
                }
                for seat, name in names.items()
            ]

    def add(self, later: Tally) -> None:
        self.games += later.games
        self.seconds += later.seconds
        self.wins += later.wins
        self.forfeited += later.forfeited
        self.rows += later.rows
        self.cards += later.cards
        self._keep(later.forfeits)

    def _keep(self, forfeits: Iterable[Forfeit]) -> None:
        for forfeit in forfeits:
            if sum(kept.bot == forfeit.bot for kept in self.forfeits) < KEPT_FORFEITS:
                self.forfeits.append(forfeit)

    def win_rate(self, name: str) -> float:
        won = sum(Fraction(count, sharers) for (bot, sharers), count in self.wins.items() if bot == name)
        return float(won / self.games)


def _interval(rate: float, games: int) -> tuple[float, float]:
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

    def __init__(self, start: State, names: tuple[str, ...], tally: Tally) -> None:
        self._game = start.game
        self.games = tally.games
        self.names = names
        self.win_rates = tuple(map(tally.win_rate, names))
        #: The low and high ends of each win rate's 95% confidence interval.
        self.intervals = tuple(_interval(rate, self.games) for rate in self.win_rates)
        self.forfeit_counts = tuple(tally.forfeited[name] for name in names)
        #: The first few forfeits of each bot.
        self.forfeits = tuple(tally.forfeits)
        #: One dictionary for each bot in each game.
        self.rows = tally.rows
        #: One dictionary for each animal or bean. Alone in a cell, it shows as a chart.
        self.by_card = CardRows(start, tally.cards)

    def __eq__(self, other: object) -> bool:
        return vars(self) == vars(other) if isinstance(other, Results) else NotImplemented

    def _heading(self) -> Text:
        return Plural(
            "{game}, {n} game: win rates, with 95% confidence intervals",
            "{game}, {n} games: win rates, with 95% confidence intervals",
            self.games,
            game=game_named(self._game).title,
        )

    def _figures(self) -> list[Text]:
        return [
            Text("{rate} ({low} to {high})", rate=f"{rate:.1%}", low=f"{low:.1%}", high=f"{high:.1%}")
            for rate, (low, high) in zip(self.win_rates, self.intervals, strict=True)
        ]

    def _reports(self) -> list[str]:
        """For each bot that forfeited, how often, and the first time in full."""
        first = {forfeit.bot: forfeit for forfeit in reversed(self.forfeits)}
        counts = {
            name: Plural("{bot} forfeited {n} game.", "{bot} forfeited {n} games.", count, bot=name)
            for name, count in zip(self.names, self.forfeit_counts, strict=True)
        }
        return [f"{count}\n{first[name]}" for name, count in counts.items() if name in first]

    def __repr__(self) -> str:
        width = max(map(len, self.names))
        lines = [f"{name:{width}}  {figures}" for name, figures in zip(self.names, self._figures(), strict=True)]
        return "\n\n".join(["\n".join([str(self._heading()), *lines]), *self._reports()])

    def _repr_html_(self) -> str:
        from htpy import div, pre
        from markupsafe import Markup

        from ..drawing.svg import image
        from .chart import Bar, chart

        bars = list(map(Bar, self.names, self.win_rates, self.intervals, self._figures()))
        return str(div[Markup(image(chart(self._heading(), bars))), [pre[report] for report in self._reports()]])
