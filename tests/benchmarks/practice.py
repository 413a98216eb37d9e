"""How long a new exercise takes. Run by itself, it gives the figures of docs/getting-better.md."""

import os
import time
from contextlib import contextmanager
from itertools import product
from statistics import mean, median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bohnanza_widgets.analysis.coach import review
from bohnanza_widgets.analysis.search import finish
from bohnanza_widgets.core.games import GAMES, game_named
from bohnanza_widgets.learn.lessons import library
from bohnanza_widgets.learn.lessons.reading import load_puzzle
from bohnanza_widgets.learn.progress.learner import Progress
from bohnanza_widgets.learn.puzzles.difficulty import difficulty_of
from bohnanza_widgets.learn.puzzles.generator import new_prediction, new_puzzle
from bohnanza_widgets.learn.puzzles.own_puzzles import goal_between
from bohnanza_widgets.learn.puzzles.practice import Practising
from tests.learn.trainees import TRAINEES, played_game, practise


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


def spread(values, unit=""):
    return f"median {median(values):.0f}{unit}, from {min(values):.0f} to {max(values):.0f}{unit}, of {len(values)}"


def long_puzzles(seeds=40):
    for turns in (2, 3):
        request = {"turns": turns}
        print(
            f"{turns} turns:", spread([milliseconds(new_puzzle, "beasty", s, 3, request) for s in range(seeds)], " ms")
        )
        topics = game_named("beasty").teaching.topics
        took = [milliseconds(new_puzzle, "beasty", s, 3, request | {"topic": t}) for s in range(2) for t in topics]
        print(f"{turns} turns, about an animal:", spread(took, " ms"))


def difficulties(seeds=20):
    for game in GAMES:
        for level in Practising(game, None, None, 1, 0).levels:
            plans = [new_puzzle(game, s, level=min(level, 3), turns=max(level - 2, 1)) for s in range(seeds)]
            print(f"{game}, generated at level {level}:", spread([difficulty_of(plan.measured) for plan in plans]))
        plans = [load_puzzle(id) for id in library.puzzles(game)]
        for level in (1, 2, 3):
            found = [difficulty_of(plan.measured) for plan in plans if plan.level == level]
            print(f"{game}, built in at level {level}:", spread(found))


@contextmanager
def new_learner():
    with TemporaryDirectory() as folder, patch.dict(os.environ, BOHNANZA_WIDGETS_DATA=folder):
        yield Progress("Trainee")


def ratings(games=GAMES, puzzles=80):
    """The first 20 puzzles are for settling."""
    for game, (name, learner) in product(games, TRAINEES.items()):
        with new_learner() as progress:
            start = time.process_time()
            _, right, rating = zip(*practise(progress, game, learner, puzzles, seed=1)[20:], strict=True)
            each = 1000 * (time.process_time() - start) / puzzles
        print(f"{game}, {name}: rating {spread(rating)}; solves {mean(right):.0%}; {each:.0f} ms a puzzle")


def mistakes(games=(("beasty", 2, 8), ("beasty", 4, 4), ("bohnanza", 3, 4))):
    """A seat that plays at random, against easy bots."""
    for name, players, count in games:
        slips = puzzles = 0
        for seed in range(count):
            tree, seat = played_game(game_named(name).new_game(players, seed), "random", seed)
            for slip in finish(review(tree.current.path(), [seat], False)):
                slips += 1
                if slip.better and slip.before.to_move == seat:
                    puzzles += bool(finish(goal_between(slip.before, slip.node.move, slip.better, slip.as_bad)))
        print(f"{name}, {players} players: {puzzles} puzzles from {slips} mistakes in {count} games")


if __name__ == "__main__":
    for measure in (long_puzzles, difficulties, ratings, mistakes):
        measure()
