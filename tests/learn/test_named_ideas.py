"""A puzzle's ending states its idea with confidence, so an idea is named only where it is true."""

import os

import bohnanza_widgets as bw
from bohnanza_widgets.learn.lessons.ideas import ideas_behind
from bohnanza_widgets.learn.lessons.reading import load_puzzle

#: An idea's test compares two moves, and misses these. Each was read beside its position.
READ = {
    "beasty/dont-be-last": "lion-3 snake-3 monkey-3 kangaroo-1 kangaroo-3",
    "beasty/borrowed-jaws": "seal-2",
    "beasty/dont-leave-four": "chameleon-4 skunk-4",
    "beasty/the-second-monkey": "monkey-4",
    "beasty/free-the-eater": "parrot-2 parrot-3 skunk-3",
    "bohnanza/look-at-your-hand": "planting-10",
    "bohnanza/the-lone-bean": "forced-sale-1 forced-sale-2 forced-sale-3",
    "bohnanza/quick-coins": "trade-4",
    "bohnanza/count-the-beans": "last-turn-6",
}
#: These look like an idea that they are not about.
LOOKALIKES = ["beasty/snake-4", "beasty/chameleon-1", "beasty/chameleon-2", "beasty/parrot-1", "bohnanza/planting-3"]


def is_unproved(id):
    step = load_puzzle(id).steps[0]
    # An idea's test reads every hand.
    if not step.idea or step.start.hidden or id.partition("/")[2] in READ.get(step.idea, "").split():
        return False
    return step.idea not in [idea.id for idea in ideas_behind(step.challenge)]


def test_a_named_idea_passes_its_own_test_or_has_been_read():
    assert list(filter(is_unproved, bw.puzzles() if "STRESS" in os.environ else LOOKALIKES)) == []
