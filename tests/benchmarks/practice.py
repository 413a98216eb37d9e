"""How long a new puzzle or prediction takes, over every topic, rule, mistake and level."""

import time
from itertools import product
from statistics import median

from bohnanza_widgets.core.games import GAMES, game_named
from bohnanza_widgets.learn.generator import new_prediction, new_puzzle


def milliseconds(make, game, seed, level, request):
    start = time.process_time()
    make(game, seed, level=level, **request)
    return 1000 * (time.process_time() - start)


def run(seeds=10):
    for name in GAMES:
        game = game_named(name)
        requests = [{"topic": topic} for topic in game.teaching.topics] + [
            {"rule": rule} for rule in game.teaching.reminders
        ]
        mistakes = [{"mistake": mistake} for mistake in game.teaching.mistakes]
        for make, asked in ((new_puzzle, requests), (new_prediction, requests + mistakes)):
            took = [milliseconds(make, name, *case) for case in product(range(seeds), (1, 2, 3), asked)]
            print(f"{name}, {make.__name__}: median {median(took):.1f} ms, most {max(took):.0f} ms, of {len(took)}")
