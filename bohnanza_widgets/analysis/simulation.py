"""Many games between the bots of one table."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack
from numbers import Real
from typing import Any

from ..core.game import Game
from ..core.games import game_named
from ..core.rules import Rules
from ..core.shuffle import read_seed
from ..core.state import State
from ..core.strategy import Bot
from ..core.trees.tree import read_state
from ..text.errors import InvalidInput
from ..text.language import Plural, Text
from ..text.spelling import quoted, truth, whole
from .batches import BatchRun
from .match import Match, read_bots
from .progress_bar import ProgressBar
from .results import Results
from .tally import Tally

MOST_GAMES = 10**9
MOST_SECONDS = 86_400


def simulate(
    game: str,
    bots: Sequence[str | Bot] | Mapping[str, str | Bot],
    games: int = 1000,
    seed: int | None = 0,
    executor: Executor | None = None,
    *,
    rules: Rules | str | Mapping[str, Any] | None = None,
    rows: bool = True,
    seconds: float | None = None,
    start: State | None = None,
) -> Results:
    """Play `games` games between `bots`, one a player, each a name or a function `f(view, rng) -> move`.

    A dictionary names the bots. Seats rotate, and a shared win is split. A bot forfeits if it raises, plays an illegal
    move or takes more than `seconds` over one: the game ends, and the others share the win. Each game is dealt afresh,
    or played on from `start`. With no `executor`, a long run uses all cores. `rows=False` keeps only the totals.
    """
    kind = game_named(game)
    named = read_bots(kind, bots)
    first = _first_state(kind, len(named), rules) if start is None else _read_start(kind, start, len(named), rules)
    if by_seat := start is not None and isinstance(bots, Mapping) and set(named) == set(first.seats):
        named = {seat: named[seat] for seat in first.seats}
    match = Match(first, named, read_seed(seed), truth("rows", rows), dealt=start is None, rotates=not by_seat)
    return Results(match, play(match, whole("games", games, 1, MOST_GAMES), executor, seconds))


def play(match: Match, games: int, executor: Executor | None, seconds: float | None) -> Tally:
    if executor is not None and not callable(getattr(executor, "submit", None)):
        raise InvalidInput(Text("executor must be a concurrent.futures.Executor, not {value}.", value=quoted(executor)))
    limit = None if seconds is None else _read_seconds(seconds)
    with ProgressBar(games) as progress, ExitStack() as stack:
        # The built-in bots have no time limit, since their thinking is counted and always ends.
        if limit is None or all(isinstance(bot, str) for bot in match.bots.values()):
            run = BatchRun(match, games, progress)
        else:
            from .time_limit import TimedRun

            run = TimedRun(match, games, progress, limit)
            stack.callback(run.close)
        if executor is None:
            run.as_fits()
        elif cause := run.refusal(executor):
            raise InvalidInput(Text("The executor cannot run these bots. {cause}", cause=cause))
        else:
            run.on(executor)
    return run.tally


def _read_seconds(seconds: object) -> float:
    if isinstance(seconds, Real) and not isinstance(seconds, bool) and not seconds <= 0 and seconds <= MOST_SECONDS:
        return float(seconds)
    problem = Text(
        "seconds must be a number above 0 and at most {high}, or None for no limit, not {value}.",
        high=MOST_SECONDS,
        value=quoted(seconds),
    )
    raise InvalidInput(problem)


def _read_start(game: Game, start: State, bots: int, rules: Rules | str | Mapping[str, Any] | None) -> State:
    if game_named(read_state(start).game) is not game:
        raise InvalidInput(Text("start is not a position of {game}.", game=game.title))
    if start.is_over:
        raise InvalidInput(Text("start is a finished game, so there is nothing to play."))
    if len(start.seats) != bots:
        raise InvalidInput(Text("start has {seats} players. Give one bot for each.", seats=len(start.seats)))
    return start if rules is None else start.with_rules(rules)


def _first_state(game: Game, players: int, rules: object) -> State:
    try:
        return game.new_game(players, 0) if rules is None else game.new_game(players, 0, rules)
    except InvalidInput as error:
        failure = Plural(
            "{game} cannot be set up for {n} bot, where each bot is a player: {problem}",
            "{game} cannot be set up for {n} bots, where each bot is a player: {problem}",
            players,
            game=game.title,
            problem=error.text,
        )
        raise InvalidInput(failure) from None
