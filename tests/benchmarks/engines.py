"""Random games through `legal_moves` and `play`, dealing included."""

import tracemalloc
from random import Random

from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.beasty.engine import lines
from tests.benchmarks.yardstick import in_steps


def play(new_game, players, seeds):
    rng, moves = Random(seeds[0]), 0
    for seed in seeds:
        state = new_game(players, seed)
        while not state.is_over:
            state = state.play(rng.choice(state.legal_moves()))
            moves += 1
    return moves


def steps_a_move(new_game, players, seeds):
    moves, steps = in_steps(lambda: play(new_game, players, seeds))
    return steps / moves


def full_cache():
    """Fill Beasty Bar's cache with every turn of a four-player game. Gives the turns and the megabytes."""
    from itertools import product

    from bohnanza_widgets.beasty.engine.cards import STANDARD

    lines.LINES.clear()
    tracemalloc.start()
    turns = 0
    for species in (queue for size in range(5) for queue in product(range(1, 13), repeat=size)):
        for strength in range(1, 13):
            everyone = (*species, strength)
            if everyone.count(strength) <= 4:
                joined = tuple([*STANDARD.cards.values()][everyone[:i].count(s)][s] for i, s in enumerate(everyone))
                line = lines.line_of(joined[:-1])
                turns += len([line.learn(joined, move) for move in line.moves[strength]])
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return turns, size / 1e6


def run():
    print(f"Beasty Bar, cold (first 500 games): {steps_a_move(beasty.new_game, 2, range(500)):.2f} steps a move")
    play(beasty.new_game, 2, range(500, 20_000))
    warm = steps_a_move(beasty.new_game, 2, range(100_000, 105_000))
    print(f"Beasty Bar, after 20,000 games: {warm:.2f} steps a move (target 1.6)")
    print(f"Bohnanza, four players: {steps_a_move(bohnanza.new_game, 4, range(1000)):.2f} steps a move (target 3)")
    print("Beasty Bar, full cache: {:,} turns in {:.0f} MB (limit 100)".format(*full_cache()))
