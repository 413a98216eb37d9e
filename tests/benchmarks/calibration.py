"""Whether the coach's chances to win come true. Strong bots play, and some of their decisions are estimated."""

from collections import defaultdict
from random import Random
from typing import NamedTuple

from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.analysis.driver import Driver
from bohnanza_widgets.analysis.search import estimate, finish, result

#: In positions, for one estimate. A hint spends up to 24,000 on all its moves.
EFFORT = 300
#: Each with its deal, seeds that nothing was fitted on, and the share of the decisions that are estimated.
TABLES = {
    "Bohnanza, 3 to 5 players": (lambda seed: bohnanza.new_game(3 + seed % 3, seed), range(6_000_000, 6_001_500), 0.08),
    "Bohnanza, the duel": (lambda seed: bohnanza.new_game(2, seed, "rio-grande"), range(7_000_000, 7_001_500), 0.06),
    "Beasty Bar, 2 to 4 players": (lambda seed: beasty.new_game(2 + seed % 3, seed), range(5_000_000, 5_000_900), 1.0),
}


class Tenth(NamedTuple):
    estimates: int
    games: int
    said: float
    happened: float
    #: Half of the 95% interval for their difference. Estimates from one game count as one observation.
    margin: float


def chance(state, move, seat, seed):
    view = state.view(seat)
    return finish(estimate(lambda number: view.sample(seed * 1000 + number), seat, [move], EFFORT))[0][0]


def forecasts(state, seed, share):
    """One game's estimates, each with what came of it: 1 for a win, and a half for a shared one."""
    driver, rng, said = Driver(state, dict.fromkeys(state.seats, "strong"), seed), Random(seed), []
    while step := driver.next(state):
        if step[1] == state.to_move and rng.random() < share:
            said.append((chance(state, *step, seed), step[1]))
        state = state.play(*step)
    return [(estimated, (result(state, seat) + 1) / 2) for estimated, seat in said]


def tenths(games):
    """From each game's `forecasts`."""
    found = defaultdict(lambda: defaultdict(list))
    for game, pairs in enumerate(games):
        for said, happened in pairs:
            found[min(9, int(10 * said))][game].append((said, happened))
    return {tenth: _summed(list(found[tenth].values())) for tenth in sorted(found)}


def _summed(games):
    count = sum(map(len, games))
    said, happened = (sum(pair[side] for pairs in games for pair in pairs) / count for side in (0, 1))
    spread = sum(sum(came - told - (happened - said) for told, came in pairs) ** 2 for pairs in games)
    return Tenth(count, len(games), said, happened, 1.96 * spread**0.5 / count)


def show(name, games):
    print(f"{name}, {len(games)} games")
    for tenth, row in tenths(games).items():
        print(
            f"  {10 * tenth}-{10 * tenth + 10}%: said {row.said:.1%}, happened {row.happened:.1%} ± {row.margin:.1%}"
            f" ({row.estimates} estimates in {row.games} games)",
            flush=True,
        )


def run():
    for name, (deal, seeds, share) in TABLES.items():
        show(name, [forecasts(deal(seed), seed, share) for seed in seeds])
