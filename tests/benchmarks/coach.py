"""What a hint and a review cost, reasons included, in games that an `easy` bot plays against `strong` ones."""

from functools import partial
from random import Random
from statistics import mean, median

from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.analysis.coach import debrief, hint
from bohnanza_widgets.analysis.driver import Driver
from bohnanza_widgets.analysis.knowledge import knowledge_of
from bohnanza_widgets.analysis.search import estimate, finish
from bohnanza_widgets.analysis.values import EFFORT, appraise
from bohnanza_widgets.core.games import game_of
from bohnanza_widgets.core.trees.tree import Tree

from .yardstick import in_steps

TABLES = {
    "Beasty Bar for 2": lambda seed: beasty.new_game(2, seed),
    "Beasty Bar for 3": lambda seed: beasty.new_game(3, seed),
    "Beasty Bar for 4": lambda seed: beasty.new_game(4, seed),
    "Bohnanza for 4": lambda seed: bohnanza.new_game(4, seed),
}
#: Nothing was tuned on these.
SEEDS = range(7_000_000, 7_000_007)
#: How many hints of each table are checked against a longer search.
CHECKED = 24


def played(state, seed):
    """The game's nodes. The learner has the first seat."""
    tree = Tree(state)
    driver = Driver(state, dict.fromkeys(state.seats, "strong") | {state.seats[0]: "easy"}, seed)
    while step := driver.next(tree.current.state):
        tree.play(*step)
    return tree.current.path()


def choices(line):
    seat = line[0].state.seats[0]
    return [node.state for node in line if node.state.to_move == seat and len(node.state.legal_moves()) > 1]


def loss(state):
    """What the hint's move gives away, by a search on other deals that is ten times as long as a hint's longest."""
    known = knowledge_of(state, state.to_move)
    moves = [value.move for value in finish(appraise(known))]
    moves[1:] = [move for move in moves[1:] if not game_of(state).strategy.can_wait(move)]
    found = finish(estimate(lambda number: known.deal(10_000 + number), known.seat, moves, 10 * EFFORT, deals=4000))
    return max(found)[0] - found[0][0]


def measure(name, seeds=SEEDS, checked=CHECKED):
    lines = [played(TABLES[name](seed), seed) for seed in seeds]
    states = [state for found in map(choices, lines) for state in Random(0).sample(found, min(10, len(found)))]
    for what, jobs in (
        ("hint", [hint(knowledge_of(state, state.to_move)) for state in states]),
        ("review", [debrief(line, line[0].state.seats[:1], False) for line in lines]),
    ):
        steps = [in_steps(partial(finish, job), 2000)[1] for job in jobs]
        print(f"{name}, {len(steps)} {what}s: median {median(steps):,.0f} steps, worst {max(steps):,.0f}", flush=True)
    sampled = [state for state in states if not knowledge_of(state, state.to_move).whole]
    if losses := list(map(loss, sampled[:checked])):
        print(f"  {len(losses)} hints lose to a longer search: mean {mean(losses):.2%}, worst {max(losses):.2%}")


def run():
    for name in TABLES:
        measure(name)
