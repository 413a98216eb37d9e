import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import bohnanza


def farm(*fields, hand=("red", "red"), **more):
    return bohnanza.position({"A": {"hand": list(hand), "fields": list(fields)}, "B": {}, "C": {}}, **more)


def told(state):
    return [str(event) for event in state.explain("harvest 1").events if event.rule == "protection"]


@pytest.mark.parametrize(
    ("fields", "opening"),
    [
        (["1 green"], "A's single green bean is protected"),
        (["1 green", "1 blue"], "A's single green and blue beans are protected"),
        (["1 green", "1 green"], "A's single green beans are protected"),
    ],
)
def test_a_forced_harvest_names_the_protected_beans(fields, opening):
    assert told(farm("3 soy", *fields)) == [f"{opening}, so the harvest comes from a larger field."]


def test_it_is_not_told_when_nothing_needs_room():
    assert told(farm("3 soy", "1 green", "")) == []
    assert told(farm("3 soy", "1 green", planted=1)) == []
    assert told(farm("3 soy", "1 green", phase="trade", revealed=["red"])) == []


def test_telling_it_gives_the_front_card_away_to_nobody():
    assert told(farm("3 soy", "1 green", hand=["green"])) == told(farm("3 soy", "1 green"))


def test_two_fields_of_one_bean_are_told_apart_by_number():
    with pytest.raises(bw.IllegalMove, match="Field 2 has one bean, and is protected while field 1 has three"):
        farm("3 soy", "1 soy").play("harvest 2")
