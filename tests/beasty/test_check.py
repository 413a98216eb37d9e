"""`beasty.check`. The right answers for all twelve are in the solutions notebook."""

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty


def crocodile(edible):
    def action(queue, me):
        while len(queue) > 1 and edible(queue[-2], me):
            del queue[-2]
        return queue

    return action


def test_a_right_function_passes():
    result = beasty.check("Croc", crocodile(lambda prey, me: prey.strength < 10 and prey.species != "zebra"))
    assert (result.passed, result.failure, result.mistake) == (True, None, None)
    assert "Your crocodile follows the rule" in result._repr_html_()


@pytest.mark.parametrize(
    ("edible", "ahead", "mistake"),
    [
        (lambda prey, me: prey.strength < 10, "zebra", "crocodile-eats-zebra"),
        (lambda prey, me: prey.strength <= 10 and prey.species != "zebra", "crocodile", "crocodile-eats-equal"),
        (
            lambda prey, me: prey.strength < 10 and prey.species != "zebra" and prey.colour != me.colour,
            "skunk",
            "crocodile-spares-team",
        ),
        (lambda prey, me: True, "zebra", None),
    ],
)
def test_a_wrong_one_gets_a_shortest_queue_and_a_mistake_only_if_it_fits_everywhere(edible, ahead, mistake):
    result = beasty.check("crocodile", crocodile(edible))
    assert (result.passed, result.mistake) == (False, mistake)
    queue, got, expected, *_ = result.failure
    assert [card.species for card in queue] == [ahead, "crocodile"]
    assert sorted([got, expected], key=len) == [queue[1:], queue]
    assert result._repr_html_().count("<img") == 3


def stuck(queue, me):
    while len(queue) > 1:
        pass
    return queue


@pytest.mark.parametrize(
    ("function", "length", "said"),
    [
        (lambda queue, me: queue.reverse(), 1, "End the function with “return queue”."),
        (lambda queue, me: [queue[-1], queue[-2]], 1, "IndexError: list index out of range"),
        (lambda queue, me: [me, *queue], 1, "the green seal twice"),
        (lambda queue, me: queue[::-1] if len(queue) < 3 else [*queue, "unicorn"], 3, '"unicorn", which is not one'),
        (stuck, 2, "It never finishes"),
    ],
)
def test_a_beginners_fault_is_told_with_its_queue(function, length, said):
    result = beasty.check("seal", function)
    assert (len(result.failure.queue), result.failure.got) == (length, None)
    assert said in repr(result) and "The queue, gate first: " in repr(result)


def test_a_choice_is_the_third_argument():
    result = beasty.check("kangaroo", lambda queue, me, jump: [*queue[:-2], me, queue[-2]])
    assert (len(result.failure.queue), result.failure.choice) == (3, 2)
    with pytest.raises(bw.InvalidInput, match=r"\(queue, me, choice\)"):
        beasty.check("parrot", lambda queue, me: queue)


def test_a_recurring_phase_that_does_nothing_is_the_known_mistake():
    assert beasty.check("recurring", lambda queue, me: queue).mistake == "never-recurs"


def test_a_print_shows_for_the_failing_queue_alone(capsys):
    def seal(queue, me):
        print(len(queue))
        return queue[::-1] if len(queue) < 3 else queue

    assert not beasty.check("seal", seal)
    assert capsys.readouterr().out == "3\n"


@pytest.mark.parametrize(
    ("function", "why"),
    [(lambda queue, me: me, "It returned one card"), (lambda queue, me: reversed(queue), "list(...)")],
)
def test_what_is_nearly_a_list_gets_a_hint(function, why):
    assert why in repr(beasty.check("seal", function))
