"""An invented animal works wherever a built-in one does."""

import json
import pickle
import random
from base64 import b64decode
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from xml.etree.ElementTree import fromstring

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from bohnanza_widgets.analysis import bots
from tests.beasty.inventions import LLAMA, MOLE, OWL, THREE, spit
from tests.helpers import click, offered, words
from tests.stress.test_clicking import click_at_random


def table(queue, hand, *animals, **more):
    rules = beasty.rule_set(animals=animals) if animals else THREE
    return beasty.position(
        queue=queue.split(", ") if queue else [], hands={"green": hand.split(", ")}, rules=rules, **more
    )


def test_it_takes_the_place_of_the_animal_of_its_strength():
    state = beasty.new_game(2, 1, beasty.rule_set(animals=[LLAMA]))
    names = {card.species for card in state.hand("red") + state.deck("red")}
    assert (len(names), "llama" in names, "giraffe" in names) == (12, True, False)


def test_one_that_recurs_does_so_in_its_own_turn_and_in_later_ones():
    told = table("red seal, blue monkey", "llama").explain("llama")
    assert told.state.queue == ("green llama", "blue monkey", "red seal")
    assert [event.rule for event in told.events[1:3]] == ["llama-acts", "llama-recurs"]
    later = table("red seal, blue llama", "lion").explain("lion")
    assert "Acting again, the blue llama moves ahead of the red seal." in later.text()


@pytest.mark.parametrize(
    ("order", "story"),
    [
        ([0, 1, 2, 3], "changes nothing."),
        ([0, 3, 1, 2], "moves ahead of the red skunk and the red seal."),
        ([1, 2, 3, 0], "sends the red lion to the back."),
        ([2, 0, 1, 3], "moves the red skunk to place 1."),
        ([3, 2, 1, 0], "turns the queue round."),
        (
            [1, 0, 3, 2],
            "rearranges the queue. From the gate it is now the red seal, the red lion, the green imp and the",
        ),
        ([1, 3], "sends the red lion and the red skunk out."),
        ([0, 1, 2], "leaves the queue, and is out."),
        ([], "sends the red lion, the red seal and the red skunk out.\nThe green imp leaves"),
    ],
)
def test_the_story_is_what_it_did(order, story):
    imp = beasty.Animal("imp", 4, lambda queue, me: [queue[place] for place in order])
    state = table("red lion, red seal, red skunk", "imp", imp)
    told = state.explain("imp")
    assert f"The green imp {story}" in told.text()
    assert told.state == state.play("imp")
    assert list(told.state.queue) == [(*state.queue, "green imp")[place] for place in order]


def test_a_chameleon_copies_it_with_its_strength_and_its_choices():
    bully = beasty.Animal("bully", 9, lambda queue, me: [card for card in queue if card.strength >= me.strength])
    state = table("red bully, red seal, red snowy owl", "chameleon", bully, OWL)
    assert state.play("chameleon bully").queue == ("red bully", "green chameleon")
    assert state.play("chameleon as Snowy Owl  THE front").out == ("red bully",)


def test_choices_are_spelt_and_pressed():
    state = table("red lion, red seal", "mole, snowy owl")
    assert state.legal_moves() == ("mole 0", "mole 1", "mole 2", "snowy-owl the front", "snowy-owl the back")
    assert state.play("mole 2").queue[0] == "green mole"
    for move, why in {"mole": "needs a choice", "mole 3": "no such choice", "snowy owl up": "no such choice"}.items():
        with pytest.raises(bw.IllegalMove, match=why):
            state.play(move)
    widget = bw.Table(state)
    click(widget, "draft|snowy-owl")
    assert "Choose for the snowy owl:" in words(widget)
    click(widget, "play|snowy-owl the back")
    assert widget.state.out == ("red seal",)
    assert "nothing to choose from" in table("", "snowy owl").explain("snowy owl").text()


def forever(queue, me):
    while True:
        try:
            queue.index(me)
        except Exception:
            continue


FAULTS = {
    "IndexError": lambda queue, me: queue[7],
    "returned nothing": lambda queue, me: queue.reverse(),
    "red seal twice": lambda queue, me: queue + queue,
    "not one of the cards": lambda queue, me: ["red dragon"],
    "a list of cards": lambda queue, me: me,
    "never finishes": forever,
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_action_is_named_and_loses_nothing(fault):
    widget = bw.Explorer(table("", "seal, imp", beasty.Animal("imp", 4, FAULTS[fault])))
    widget.state = beasty.position(hands={"red": ["seal"], "green": ["imp", "lion"]}, rules=widget.state.rules)
    click(widget, "play|seal", "play|imp")
    assert "The code of the imp has a fault." in words(widget)
    assert fault in words(widget) and "The queue was: red seal and green imp." in words(widget)
    click(widget, "play|lion")
    assert [node.move for node in widget.tree.root.subtree()] == [None, "seal", "lion"]


def test_an_action_cannot_use_chance():
    rng = random.Random(1)
    state = table(
        "red lion, red seal, red zebra", "imp", beasty.Animal("imp", 4, lambda queue, me: rng.sample(queue, 4))
    )
    with pytest.raises(bw.InvalidInput, match="cannot use chance"):
        state.explain("imp")


def test_a_simulation_does_not_blame_a_bot_for_an_animal():
    rules = beasty.rule_set(animals=[beasty.Animal("imp", 4, FAULTS["IndexError"])])
    with pytest.raises(bw.InvalidInput, match="The code of the imp"):
        bw.simulate("beasty", ["easy", "easy"], 2, rules=rules)


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (("red", 3, spit), "already means something"),
        (("<b>", 3, spit), "cannot be a card's name"),
        (("imp", "strong", spit), "strength must be a whole number"),
        (("imp", 3, "spit"), "not a function"),
        (("imp", 3, lambda queue: queue), r"def my_function\(queue, me\):"),
        (("imp", 3, spit, False, 3, spit), r"\(queue, me, choice\)"),
        (("imp", 3, lambda *_: [], True, 3, spit), "cannot both recur and have choices"),
        (("imp", 3, spit, False, 3, None, "nowhere.png"), 'There is no file "nowhere.png"'),
        (("imp", 3, spit, False, 3, None, b"plain"), "must be SVG, PNG"),
    ],
)
def test_a_bad_animal_is_refused(arguments, why):
    with pytest.raises(bw.InvalidInput, match=why):
        beasty.Animal(*arguments)


def test_defining_it_again_takes_effect():
    for action, strength, front in (
        (lambda queue, me: queue, 4, "red seal"),
        (lambda queue, me: queue[::-1], 3, "green imp"),
    ):
        widget = bw.Table(table("red seal", "imp", beasty.Animal("imp", strength, action), bar=["red imp"]))
        assert f"In the bar{strength}" in words(widget)
        click(widget, "play|imp")
        assert widget.state.queue[0] == front


def test_given_art_is_only_ever_an_image():
    art = '<svg viewBox="0 0 9 9" onload="alert(1)"><script>alert(2)</script></svg>'
    state = table("red imp", "lion", beasty.Animal("imp", 4, spit, art=art))
    picture = bw.diagram(state).svg
    assert "alert" not in picture + bw.Table(state)._panel.style()
    [image] = fromstring(picture).iter("{http://www.w3.org/2000/svg}image")
    assert (
        fromstring(b64decode(image.get("{http://www.w3.org/1999/xlink}href").partition(",")[2])).tag
        == "{http://www.w3.org/2000/svg}svg"
    )


def test_a_file_names_it_and_opens_only_with_it(tmp_path):
    tree = bw.Tree(table("red seal", "llama, mole"))
    tree.play("mole 1")
    bw.save(tree, file := tmp_path / "study.json")
    assert json.loads(file.read_bytes())["nodes"][0]["position"]["rules"]["animals"] == ["llama", "mole", "snowy-owl"]
    with pytest.raises(bw.InvalidInput, match=r'"mole" is an invented animal.*animals='):
        bw.load(file, animals=[LLAMA])
    assert bw.load(file, animals=[MOLE, OWL, LLAMA]).current.state == tree.current.state


def test_it_is_pickled_written_as_python_and_put_under_a_table():
    state = table("red seal, blue llama", "lion", LLAMA)
    assert pickle.loads(pickle.dumps(state)) == state == eval(state.as_python(), {"beasty": beasty, "llama": LLAMA})
    usual = beasty.position(queue=["red seal", "blue giraffe"], hands={"green": ["lion"]})
    assert (usual.with_rules(state.rules), state.with_rules("standard")) == (state, usual)


def test_the_explorer_keeps_switches_and_restores_it():
    explorer = bw.Explorer(start := table("red seal", "llama, lion"))
    click(explorer, "tab|change")
    click(explorer, "rule|", value="llama-acts")
    click(explorer, "rule|", value="fan-translation")
    click(explorer, "play|llama")
    assert explorer.state.queue == ("red seal", "green llama")
    again = bw.Explorer(start)
    click(again, "restore|yes")
    assert again.state == explorer.state


def test_random_clicks_give_no_error(caplog):
    click_at_random("inventions", bw.Explorer(beasty.new_game(2, 1, THREE), open=True), caplog, 200)


def test_a_question_a_puzzle_and_the_solver_know_it():
    state = table("red seal, blue monkey", "llama, lion")
    question = bw.Question(state, "llama")
    question.answer({"queue": ["red seal", "green llama", "blue monkey"]})
    assert (question.last_answer.right, question.last_answer.rule) == (False, "llama-recurs")
    puzzle = bw.Puzzle(table("red seal", "llama, zebra"), goal={"first": ["green llama"]})
    assert puzzle.solution == ["llama"] and "play|llama" in offered(puzzle)
    ending = table("red seal, green zebra, red lion, red skunk", "snowy owl", bar=["green monkey"])
    assert bw.solve(ending) == {"snowy-owl the front": (1, 1), "snowy-owl the back": (1, 1)}


def test_other_processes_play_it_the_same():
    rules = beasty.rule_set(animals=[LLAMA, beasty.Animal("imp", 4, lambda queue, me: queue[1:] + queue[:1])])
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        away = bw.simulate("beasty", ["easy", "random"], 12, executor=pool, rules=rules)
    assert away == bw.simulate("beasty", ["easy", "random"], 12, rules=rules)


def test_strong_beats_random_with_three_of_them(monkeypatch):
    """A few games, with a tenth of its effort. The benchmark `inventions` plays many, with all of it."""
    monkeypatch.setattr(bots, "EFFORT", 300)
    assert bw.simulate("beasty", ["strong", "random"], 4, rules=THREE).win_rates[0] >= 0.75


def test_by_card_tells_an_unfair_animal():
    quitter = beasty.Animal("quitter", 3, lambda queue, me: queue[:-1])
    tyrant = beasty.Animal("tyrant", 9, lambda queue, me: [card for card in queue if card.colour == me.colour])
    results = bw.simulate("beasty", ["random"] * 2, 30, rules=beasty.rule_set(animals=[quitter, tyrant]))
    rows = {row["card"]: row for row in results.by_card}
    assert [row["played"] for row in rows.values()] == [60] * 12
    assert sum(row["bar"] for row in rows.values()) == sum(row["score"] for row in results.rows)
    assert (rows["quitter"]["out"], rows["quitter"]["bar_rate"]) == (60, 0)
    assert max(rows, key=lambda name: rows[name]["rivals_out"]) == "tyrant"
    assert "quitter 0%" in results.by_card._repr_html_()
    assert "is played: tyrant" in results.by_card._repr_html_().split("<br>")[1]


def test_a_replaced_animal_is_said_to_be_replaced():
    with pytest.raises(bw.InvalidInput, match="no giraffe: an invented animal has taken its place"):
        beasty.position(queue=["red giraffe"], rules=beasty.rule_set(animals=[LLAMA]))
