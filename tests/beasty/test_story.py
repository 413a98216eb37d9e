from bohnanza_widgets import beasty


def test_what_did_not_happen_is_told_once():
    state = beasty.position(
        queue=["red zebra", "blue parrot"], hands={"green": ["crocodile"]}, decks={"green": ["lion"]}
    )
    told = state.explain("crocodile")
    assert str(told).splitlines() == [
        "The green crocodile joins the back of the queue.",
        "The green crocodile eats the blue parrot.",
        "The red zebra stops the green crocodile.",
        "The gate stays shut: it opens for 5 animals, and the queue has 2.",
        "Green draws a card.",
    ]
    assert [(event.phase, event.rule, event.actor) for event in told.events] == [
        ("play", "play-card", "green crocodile"),
        ("action", "crocodile-eats", "green crocodile"),
        ("action", "zebra-blocks", "red zebra"),
        ("gate", "gate-opens", None),
        ("draw", "draw-card", "green"),
    ]
    assert told.text(seat="green").endswith("Green draws the lion.")
    assert "lion" not in told.text(seat="red") + repr(told.events)


def test_an_animal_with_nothing_to_try_gets_no_line():
    told = beasty.position(queue=["red crocodile", "blue zebra"], hands={"green": ["monkey"]}).explain("monkey")
    assert "recurring" not in [event.phase for event in told.events]


def test_a_recurring_effect_carries_its_own_rule():
    told = beasty.position(queue=["red lion", "blue crocodile"], hands={"green": ["kangaroo"]}).explain("kangaroo 1")
    meal = next(event for event in told.events if event.phase == "recurring")
    assert meal.rule == "crocodile-recurs"
    assert str(meal) == "Acting again, the blue crocodile eats the green kangaroo."
