"""What a hint and a review cost, reasons included, in games that an `easy` bot plays against `strong` ones."""

from random import Random
from statistics import median

from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.analysis.coach import hint, review
from bohnanza_widgets.analysis.driver import Driver
from bohnanza_widgets.analysis.knowledge import knowledge_of
from bohnanza_widgets.analysis.search import finish
from bohnanza_widgets.core.trees.tree import Tree

from .yardstick import in_steps

TABLES = {
    "Beasty Bar for 2": lambda seed: beasty.new_game(2, seed),
    "Beasty Bar for 4": lambda seed: beasty.new_game(4, seed),
    "Bohnanza for 4": lambda seed: bohnanza.new_game(4, seed),
}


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
