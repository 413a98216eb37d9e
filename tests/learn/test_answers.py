"""The answer to every built-in question, worked out from the rules and not by the engine. Steps count from 1."""

from functools import cache

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.learn.lessons.reading import load_lesson

load = cache(load_lesson)


def row(names):
    return tuple(names.split(", ")) if names else ()


def queue(cards, bar="", out=""):
    """The queue from the gate, and those who have just left it."""
    return row(cards), tuple(sorted(row(bar))), tuple(sorted(row(out)))


def hand(cards, gone):
    return row(cards), tuple(sorted(row(gone)))


def chosen(*options):
    return (tuple(sorted(options)),)


REVERSED_GANG = queue("red monkey, red snake", bar="green monkey, blue monkey", out="blue seal")
ANSWERS = {
    # Lion, hippo and snake are 2 points each; zebra and skunk are 4 each.
    "beasty/advanced 3": chosen("green"),
    # 2 + 2 against 4.
    "beasty/advanced 4": chosen("shared"),
    # It lands directly ahead of the crocodile.
    "beasty/animals 4": chosen("out"),
    "beasty/table-rules 2": queue("green monkey, blue monkey, red monkey, red seal"),
    "beasty/table-rules 4": chosen("green"),
    "beasty/chains 2": queue("red crocodile", out="green seal, green skunk, red parrot, blue snake"),
    "beasty/chains 3": queue("green zebra, red hippo", bar="green seal, red parrot", out="blue snake"),
    # It stops behind the hippo, and is a 5 when the crocodile recurs.
    "beasty/chameleon 2": queue("red hippo, blue crocodile, red seal", out="green chameleon"),
    "beasty/chameleon 3": chosen("out"),
    "beasty/crocodile 8": queue("red crocodile, green crocodile", out="green seal, blue snake"),
    "beasty/fan-translation 2": chosen("out"),
    "beasty/fan-translation 3": queue("blue monkey, red snake", bar="green monkey, red monkey", out="blue seal"),
    "beasty/fan-translation 4": REVERSED_GANG,
    "beasty/gate 3": chosen("queue"),
    "beasty/pushing-in 5": queue("red lion, green snake, blue kangaroo, red kangaroo"),
    "beasty/throwing-out 5": queue("blue kangaroo, green skunk", out="green lion, red seal"),
    "beasty/gate 4": queue("red snake, blue seal", bar="blue kangaroo, green parrot", out="green zebra"),
    "beasty/giraffe 2": queue("green giraffe, red parrot, blue seal, red monkey"),
    "beasty/giraffe 3": queue("red skunk, blue kangaroo, green giraffe, red zebra"),
    "beasty/giraffe 4": chosen("out"),
    # Blocked by its equal. Red's then passes the seal, and the new one does not recur.
    "beasty/giraffe 6": queue("red giraffe, blue seal, green giraffe"),
    "beasty/hippo 2": queue("red hippo, green hippo, blue crocodile, red seal"),
    "beasty/hippo 3": queue("red parrot, blue zebra, green hippo, red seal"),
    "beasty/hippo 4": queue("green hippo, green kangaroo, blue seal"),
    "beasty/kangaroo 2": queue("blue parrot, green kangaroo", bar="red snake, blue seal", out="red lion"),
    "beasty/kangaroo 3": chosen("out"),
    "beasty/lion 2": queue("green lion, red hippo, blue snake, red parrot", out="green monkey"),
    "beasty/lion 4": queue("red seal, blue parrot, blue lion, red skunk", out="green lion"),
    "beasty/monkey 2": chosen("queue"),
    "beasty/monkey 3": queue("green monkey, blue monkey, red lion", out="green crocodile"),
    "beasty/monkey 4": REVERSED_GANG,
    "beasty/parrot 2": queue("red lion, blue snake, blue skunk, green parrot", out="red seal"),
    "beasty/parrot 3": chosen("out"),
    "beasty/phases 2": chosen("out"),
    "beasty/phases 4": queue("red snake, red zebra, blue crocodile, blue seal", out="green kangaroo"),
    "beasty/recurring 2": queue("red giraffe, blue giraffe, red seal, green zebra"),
    # The giraffe passes the zebra first, and the zebra then stops the crocodile.
    "beasty/recurring 3": queue("green seal, red giraffe, red zebra, blue crocodile"),
    "beasty/recurring 4": queue("red lion, blue hippo, red crocodile, blue parrot", out="green kangaroo"),
    "beasty/recurring 6": queue("red giraffe, blue parrot", bar="red lion, blue snake", out="green giraffe"),
    # The gate lets in two of Green's: three to two.
    "beasty/scoring 2": chosen("green"),
    # Two each; 8 + 4 is lower than 12 + 2.
    "beasty/scoring 3": chosen("red"),
    # Two each; 9 + 1 and 6 + 4.
    "beasty/scoring 4": chosen("shared"),
    "beasty/seal 2": queue("red zebra, blue snake", bar="green seal, green skunk", out="red lion"),
    "beasty/seal 3": chosen("out"),
    "beasty/skunk 2": queue("red seal, green skunk", out="red hippo, blue snake, green snake"),
    "beasty/skunk 3": queue("red skunk, green skunk", out="blue parrot"),
    "beasty/snake 2": queue("green snake, blue seal, red seal, red skunk"),
    "beasty/snake 3": queue("red zebra, blue kangaroo", bar="blue lion, green snake", out="red skunk"),
    "beasty/zebra 2": queue("blue skunk, red snake, blue zebra, green crocodile", out="red monkey"),
    "beasty/zebra 3": chosen("out"),
    # The deck runs out on a reveal, so trading and planting are still to come.
    "bohnanza/deck 2": chosen("nobody"),
    # Three blue and two green pay nothing: 11. Three red pay 2: 12.
    "bohnanza/deck 4": chosen("seat B"),
    # No field pays, and A holds four cards to B's three.
    "bohnanza/deck 5": chosen("seat A"),
    # Two garden beans pay 2.
    "bohnanza/good-trades 1": chosen("2"),
    "bohnanza/good-trades 4": chosen("2"),
    # Soy steps at 2 and 4; blue at 4, 6, 8 and 10.
    "bohnanza/harvesting 2": chosen("1"),
    "bohnanza/harvesting 3": chosen("3"),
    # These are the numbers of fields.
    "bohnanza/harvesting 5": chosen("1", "2"),
    "bohnanza/protection 2": chosen("3"),
    "bohnanza/protection 3": chosen("1", "2"),
    "bohnanza/planting 6": hand("red, chili, stink, green", gone="soy, soy"),
    # 10 - 3 + 1 for two soy, against 9.
    "bohnanza/third-field 4": chosen("seat B"),
    # How these turn out is in play_well.toml.
    "beasty/play-well-gate 4": chosen("out"),
    "beasty/play-well-places 4": chosen("out"),
    "beasty/play-well-eaters 4": chosen("out"),
    "beasty/play-well-eaters 8": chosen("out"),
    "beasty/play-well-order 4": chosen("queue"),
    "beasty/play-well-order 8": chosen("out"),
    "beasty/play-well-twins 7": chosen("out"),
    "beasty/play-well-ending 1": chosen("red"),
    "beasty/play-well-ending 8": chosen("green"),
    "bohnanza/play-well-growing 1": chosen("1"),
    "bohnanza/play-well-harvest 5": chosen("4"),
    "bohnanza/play-well-lone-bean 4": chosen("4"),
    "bohnanza/play-well-counting 5": chosen("seat B"),
}


def test_every_built_in_question_has_a_written_answer():
    asked = {f"{id} {number}" for id in bw.lessons() for number, step in enumerate(load(id).steps, 1) if step.quiz}
    assert sorted(asked ^ ANSWERS.keys()) == []


@pytest.mark.parametrize("question", ANSWERS)
def test_the_written_answer_is_the_one_that_is_taught(question):
    id, number = question.split()
    quiz = load(id).steps[int(number) - 1].quiz
    assert quiz.tidy(quiz.form.answer) == ANSWERS[question]
