"""Simulated learners at practice and at the table, for the tests and the benchmark of training."""

from random import Random

from bohnanza_widgets.analysis.bots import choose
from bohnanza_widgets.analysis.driver import Driver
from bohnanza_widgets.core.trees.tree import Tree
from bohnanza_widgets.learn.puzzles.practice import Practising
from bohnanza_widgets.learn.puzzles.simulated import Obstacles, SimulatedLearner
from bohnanza_widgets.learn.taking import LessonRun

#: None of them is on the jury that measures the puzzles.
TRAINEES = {
    "weak": SimulatedLearner(depth=1, doubt=0.25, lapse=0.12),
    "middling": SimulatedLearner(depth=4, doubt=0.1, lapse=0.05),
    "strong": SimulatedLearner(depth=6, doubt=0.03, lapse=0.015),
}


def practise(progress, game, learner, puzzles, seed):
    """Puzzles that follow the rating. Gives each one, whether it was solved, and the rating after it."""
    rng, results = Random(seed), []
    for number in range(puzzles):
        plan = Practising(game, None, None, None, 1000 * seed + number)._fresh(
            1000 * seed + number, progress.training(game).rating
        )
        run, right = LessonRun(plan, progress), rng.random() < Obstacles(plan.measured).chance(learner)
        run.succeeded() if right else run.slipped(None)
        results.append((plan, right, progress.training(game).rating))
    return results


def played_game(start, bot, seed):
    """The first seat plays as `bot` would, against easy bots."""
    tree, seat = Tree(start), start.seats[0]
    driver = Driver(start, dict.fromkeys(start.seats[1:], "easy"))
    while not (state := tree.current.state).is_over:
        driver.people_passed = True
        turn = driver.next(state) if driver.may_move(state) else None
        if turn or state.to_move == seat:
            move = choose(state, bot, seed=seed + tree.current.depth) if not turn else None
            legal = state.legal_moves(seat)
            tree.play(*(turn or (move if move in legal else "next", seat)))
    return tree, seat
