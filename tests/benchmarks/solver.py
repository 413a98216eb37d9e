"""How long `solve` takes for two players with 6 cards each left, and how long it takes to give up on a new game."""

import time
from contextlib import suppress
from random import Random
from statistics import median

from bohnanza_widgets import TooLarge, beasty
from bohnanza_widgets.analysis.solver import BUDGET, solve

from .yardstick import in_steps


def halfway(seed):
    state, rng = beasty.new_game(2, seed), Random(seed)
    for _ in range(12):
        state = state.play(rng.choice(state.legal_moves()))
    return state


def run(positions=41):
    steps = [in_steps(lambda seed=seed: solve(halfway(seed)))[1] for seed in range(positions)]
    print(f"Solver, 6 cards each: median {median(steps):,.0f} steps, most {max(steps):,.0f}, of {positions} positions")
    start = time.process_time()
    with suppress(TooLarge):
        solve(beasty.new_game(2, 0))
    print(f"Solver, giving up after {BUDGET:,} positions: {time.process_time() - start:.1f} s")
