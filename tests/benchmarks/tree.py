"""What a click in the explorer costs in Python at 10,000 nodes, against 100."""

import time
from random import Random
from statistics import median

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from tests.helpers import offered, random_game, send


def grown(start, size):
    """Whole random games, each branching from a random earlier node."""
    tree, rng = bw.Tree(start), Random(size)
    while len(tree) < size:
        for _, move, seat in random_game(tree.goto(tree.node(rng.randrange(len(tree)))).state, rng.random()):
            if len(tree) < size:
                tree.play(move, seat)
    return tree


def click_time(explorer, rng):
    explorer.tree.goto(explorer.tree.node(rng.randrange(len(explorer.tree))))
    intent = rng.choice([intent for intent in offered(explorer) if intent.startswith("goto|")])
    start = time.process_time()
    send(explorer, intent)
    return time.process_time() - start


def run():
    for name, start in ("Beasty Bar", beasty.new_game(4, 1)), ("Bohnanza for 7", bohnanza.new_game(7, 1, "rio-grande")):
        explorers, rng = [bw.Explorer(grown(start, size), open=True) for size in (100, 10_000)], Random(0)
        small, large = map(median, zip(*([click_time(e, rng) for e in explorers] for _ in range(200)), strict=True))
        print(
            f"{name}: a click at 10,000 nodes costs {large / small:.2f} of one at 100 ({large * 1e3:.1f} ms; target 2)"
        )
