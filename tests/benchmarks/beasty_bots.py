"""How often Beasty Bar's strong bot wins two-player games, and what a move costs. Seats rotate; ties are split."""

import time
from random import Random
from statistics import fmean, stdev

from bohnanza_widgets import beasty
from bohnanza_widgets.analysis.bots import ask, random_bot, strong

from .yardstick import seconds_per_step

#: The bots were tuned on seeds below this one.
FIRST_SEED = 1_000_000


def greedy(view, rng):
    """The most animals in the bar after its move, with ties broken by chance."""
    state = view.sample(0)
    return max(view.legal_moves(), key=lambda move: state.play(move).scores()[view.seat] + rng.random())


def strong_share(rival, seed, times):
    state, rng = beasty.new_game(2, seed), Random(seed)
    own = state.seats[seed % 2]
    while seat := state.to_move:
        start = time.process_time()
        move = ask(state, strong if seat == own else rival, seat, rng)
        if seat == own:
            times.append(time.process_time() - start)
        state = state.play(move)
    return fmean(seat == own for seat in state.winners())


def run(games=400, first_seed=FIRST_SEED):
    for name, rival in {"random": random_bot, "greedy": greedy}.items():
        times, before = [], seconds_per_step()
        shares = [strong_share(rival, first_seed + game, times) for game in range(games)]
        step, margin = min(before, seconds_per_step()), 1.96 * stdev(shares) / games**0.5
        steps = sorted(took / step for took in times)
        print(
            f"Beasty Bar, strong against {name}: {fmean(shares):.1%} ± {margin:.1%} of {games} games; steps a move: "
            f"mean {fmean(steps):,.0f}, 99th percentile {steps[len(steps) * 99 // 100]:,.0f}, most {steps[-1]:,.0f}",
            flush=True,
        )


def _features(state):
    """The terms of the first seat's lead in the strategy's `prospects`, in hundredths."""
    first, scoring, length = state.seats[0], state.rules.scoring, len(state.queue)
    unit = 3 if scoring == "points" else 1
    terms = [(("move", length), 1 if state.to_move == first else -1)]
    for place, card in enumerate(state.queue, 1):
        worth = card.animal.points / unit if scoring == "points" else 1
        terms.append((((length, place), card.strength), worth if card.colour == first else -worth))
    for sign, stock in zip((1, -1), state._stocks, strict=True):
        terms += [((scoring, strength), sign) for strength in stock]
    one, other = state.scores().values()
    return 100 * (one - other) / unit, [] if state.is_over else terms


def fit(games=20_000):
    """Print the weights, learnt by temporal differences from games of a one-move lookahead against itself."""
    weights, rng = {}, Random(0)

    def judge(state):
        lead, terms = _features(state)
        return lead + sum(size * weights.setdefault(key, 0 if key[0] == "move" else 45) for key, size in terms)

    for game in range(games):
        state, rate = beasty.new_game(2, game), 0.02 * (1.01 - game / games)
        if game % 4 == 0:
            state = state.with_rules({"scoring": "points"})
        while not state.is_over:
            children = [state.play(move) for move in state.legal_moves()]
            values = list(map(judge, children))
            best = (max if state.to_move == state.seats[0] else min)(values)
            error = 0.8 * best + 0.2 * fmean(values) - judge(state)
            for key, size in _features(state)[1]:
                weights[key] += rate * error * size
            state = rng.choice(children) if rng.random() < 0.2 else children[values.index(best)]
    for row in [*((length, place + 1) for length in range(5) for place in range(length)), "animals", "points"]:
        print(f"{row!r}: ({', '.join(f'{round(weights.get((row, strength), 45)):3}' for strength in range(1, 13))}),")
    print(tuple(round(weights["move", length]) for length in range(5)))
