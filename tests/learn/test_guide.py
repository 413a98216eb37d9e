"""Guide me, the hints that are made of its answers, and the point of a solved puzzle."""

import os

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from bohnanza_widgets.core.games import game_of
from bohnanza_widgets.core.scene import Scene
from bohnanza_widgets.learn.lessons.reading import load_puzzle
from bohnanza_widgets.learn.progress.learner import Progress
from bohnanza_widgets.learn.progress.training import Training
from bohnanza_widgets.learn.puzzles.attempt import Attempt
from bohnanza_widgets.learn.puzzles.guide import questions_for
from bohnanza_widgets.learn.puzzles.point import point_of
from bohnanza_widgets.learn.puzzles.retelling import tried
from tests.helpers import click, offered, words

# The zebra keeps the crocodile from the monkey. The parrot can shoo the zebra; the kangaroo lands behind the crocodile,
# or in front of it, where it is eaten.
HELD = beasty.position(queue=["red monkey", "red zebra", "green crocodile"], hands={"green": ["kangaroo", "parrot"]})
GOAL = {"out": ["red monkey", "red zebra"]}


def held():
    return bw.Puzzle(HELD, goal=GOAL, idea="free-the-eater")


def each(questions):
    for question in questions:
        yield question
        for pick in question.picks.values():
            yield from each(pick.then)


@pytest.mark.parametrize("id", bw.puzzles())
def test_every_question_can_be_answered_and_every_press_has_a_reply(id):
    step = load_puzzle(id).steps[0]
    attempt, game, asked = Attempt(step.challenge), game_of(step.start), 0
    while attempt.status != "solved":
        state, seat = attempt.state, step.challenge.seat
        scene = Scene.of(state, seat, True)
        for question in each(questions_for(attempt, step.idea)):
            asked += 1
            assert any(pick.right for pick in question.picks.values())
            assert question.key is None or question.picks[question.key].right
            for mark, pick in question.picks.items():
                assert game.pointing.selectors(mark, scene)
                assert pick.name.say() and pick.reply.say() and "{" not in pick.reply.say()
            if step.start.game == "beasty":
                rivals = [other for other in state.seats if other not in step.challenge.start.hidden]
                on_the_board = {*state.queue, *(card for other in rivals for card in state.hand(other))}
                on_the_board |= {card for other in state.hidden for card in state.unplayed(other)}
                assert set(question.picks) <= on_the_board and {*state.queue, *state.hand(seat)} <= set(question.picks)
        attempt.play(attempt.next_move())
    assert asked or game.teaching.guidance is None
    if "STRESS" in os.environ or id.endswith("-1"):
        assert point_of(step, attempt.moves).words.say()


def test_the_questions_lead_to_the_move_and_cost_no_star():
    puzzle = held()
    click(puzzle, "guide|")
    assert not [intent for intent in offered(puzzle) if intent.startswith(("play|", "draft|"))]
    for card, reply in [
        ("red monkey", "The red monkey does not act again"),
        ("green parrot", "That card is in your hand"),
        ("green crocodile", "What holds your crocodile back?"),
        ("red monkey", "Who is directly ahead of your crocodile?"),
        ("red zebra", "The red zebra stops the green crocodile."),
        ("green kangaroo", "It fails whatever you choose."),
        ("green parrot", "Which animal is shooed out?"),
        ("red monkey", "The red zebra is not out."),
        ("red zebra", "Your parrot shoos the red zebra out."),
        ("green parrot", "By then, your parrot is behind your crocodile."),
        ("red monkey", "Your crocodile eats again, and gets the red monkey."),
    ]:
        assert reply not in words(puzzle)
        click(puzzle, f"point|{card}")
        assert reply in words(puzzle)
    click(puzzle, "draft|parrot", "play|parrot 2")
    assert (puzzle.status, puzzle.stars) == ("solved", 3)


def test_the_screen_does_not_say_which_press_is_right():
    """Two goals with different answers, on one position, offer the same buttons."""
    frames = []
    for goal in (GOAL, {"out": ["green kangaroo"]}):
        puzzle = bw.Puzzle(HELD, goal=goal)
        click(puzzle, "guide|", "point|green crocodile", "point|red zebra")
        frames.append(puzzle._screen["blocks"])
    assert frames[0] == frames[1]


def test_a_guided_solution_is_no_evidence_of_skill():
    puzzle = bw.Puzzle("beasty/hippo-2")
    click(puzzle, *["guide|"] * ("guide|" in offered(puzzle)), "point|green hippo")
    puzzle.play(puzzle.solution[0])
    assert (puzzle.stars, Progress().training("beasty")) == (3, Training(tried=["beasty/hippo-2#0"]))
    bw.Puzzle("beasty/hippo-2").play(puzzle.solution[0])
    training = Progress().training("beasty")
    assert (training.answers, training.puzzles_rated) == ({}, 0)


def test_hints_are_about_the_position_and_point_at_it():
    puzzle = held()
    assert puzzle.hint() == "Your crocodile wants to eat on every turn, but it is stuck."
    assert puzzle.hint() == "The red zebra stops the green crocodile."
    assert puzzle._moving.scene("en").arrows == (("green crocodile", "red zebra"),)
    assert puzzle.hint() == puzzle.hint() == "Play the parrot. It picks the red zebra."
    assert puzzle._moving.scene("en").marks == {"green parrot"}


def test_a_solved_puzzle_ends_with_its_point_and_what_if_has_both_lines():
    puzzle = held()
    puzzle.play("parrot 2")
    said = puzzle.last_answer.feedback
    assert said.startswith("Free the eater! The green parrot squawks and shoos the red zebra out.")
    assert "the green crocodile eats the red monkey." in said
    assert "Why not “parrot on place 1”?" in said and said.endswith("The red zebra is not out.")
    click(puzzle, "whatif|")
    tree = puzzle._session.front.tree
    assert [node.move for node in tree.root.children] == ["parrot 2", "parrot 1"]
    assert tree.current is tree.root.children[0]


def test_nothing_that_is_said_depends_on_a_hidden_hand():
    said = []
    for hand in (["skunk", "lion"], ["seal", "monkey"]):
        hands = {"green": ["kangaroo", "parrot", "zebra"], "red": hand}
        state = beasty.position(queue=["blue monkey", "blue zebra", "green crocodile"], hands=hands)
        puzzle = bw.Puzzle(state, goal={"out": ["blue monkey"]}, moves=2, hidden=["red"])
        questions = each(questions_for(puzzle._moving.attempt, None))
        said.append([pick.reply.say() for question in questions for pick in question.picks.values()])
        said[-1] += [puzzle.hint() for _ in range(3)]
        puzzle.play("parrot 2")
        said[-1].append(puzzle.last_answer.feedback)
    assert said[0] == said[1] and puzzle.status == "solved"


def asked_in(id):
    step = load_puzzle(f"beasty/{id}").steps[0]
    return [
        (question.ask.say(), {mark for mark, pick in question.picks.items() if pick.right})
        for question in each(questions_for(Attempt(step.challenge), step.idea))
    ]


def test_the_danger_of_a_hidden_hand_is_asked_of_the_cards_not_yet_played():
    """After the seal, the two strongest kinds are the crocodile and the giraffe."""
    ask, right = asked_in("lion-7")[0]
    assert ask == "Suppose that you play the seal. Which card that Red has not played could spoil it?"
    assert "red skunk" in right and "red monkey" not in right


def test_a_goal_that_the_gate_puts_out_is_asked_who_is_last():
    assert asked_in("lion-3")[-1] == ("Then the gate opens. Who is last, and out?", {"red seal"})
    assert not [ask for ask, _ in asked_in("giraffe-1") if "who gets in" in ask]


def test_a_plan_of_two_turns_asks_which_card_to_keep():
    ask, right = asked_in("crocodile-15")[0]
    assert ask.startswith("Plan backwards.") and "green seal" in right


def ending_of(id):
    puzzle = bw.Puzzle(f"beasty/{id}")
    while puzzle.status != "solved":
        puzzle.play(puzzle._moving.attempt.next_move())
    return puzzle.last_answer.feedback


def test_a_plan_that_needs_a_shield_asks_for_it():
    first = questions_for(Attempt(load_puzzle("beasty/zebra-11").steps[0].challenge), "beasty/behind-a-shield")[0]
    assert [card for card, pick in first.picks.items() if pick.right] == ["green zebra"]
    assert str(first.picks["red giraffe"].reply) == "A hippo can push past the red giraffe."


def test_why_a_move_fails_is_told_in_the_order_of_the_turn():
    said = str(tried(Attempt(load_puzzle("beasty/hippo-10").steps[0].challenge), "zebra")[1])
    assert said.index("the gate opens") < said.index("The green zebra is last")


def test_an_authors_ending_follows_the_move_with_no_second_account():
    assert ending_of("lion-7").startswith("Count the danger! The green lion marches to the front. A skunk would")


def test_a_won_game_says_who_got_in_and_why_that_wins():
    said = ending_of("hippo-8")
    assert "The red lion and the green hippo enter the bar." in said and "lower strength: 11 against 12" in said


def test_a_verdict_tells_of_the_learners_own_animal_that_is_thrown_out():
    assert "the green crocodile eats the green kangaroo" in ending_of("crocodile-3")
    assert "It costs you your kangaroo." in ending_of("crocodile-14")
    state = beasty.position(
        queue=["red seal", "red snake", "red lion", "green crocodile"], hands={"green": ["parrot", "skunk"]}
    )
    puzzle = bw.Puzzle(state, goal={"out": ["red seal", "red snake"]})
    puzzle.play("skunk")
    assert "the red lion and the green crocodile" in puzzle.last_answer.feedback


def test_a_hand_that_counting_gives_away_is_not_called_four_of_four():
    assert "Red must hold what is left." in words(bw.Puzzle("beasty/zebra-7"))


def green_holds(queue, hand, goal, **more):
    return bw.Puzzle(beasty.position(queue=queue.split(", "), hands={"green": hand.split()}, **more), goal=goal)


@pytest.mark.parametrize(
    ("queue", "hand", "card"),
    [
        # The crocodile is stuck whichever zebra is shooed, and could eat only the seal.
        ("red zebra, blue zebra, green crocodile", "lion seal parrot", "blue zebra"),
        # The snake is eaten, so the gate stays shut.
        ("green seal, green zebra, red lion, red snake", "crocodile monkey lion", "red snake"),
    ],
)
def test_the_first_hint_points_at_no_bystander(queue, hand, card):
    puzzle = green_holds(queue, hand, {"out": [card]})
    puzzle.hint()
    assert puzzle._moving.scene("en").marks == {card}


def test_an_ending_begins_with_the_zebra_joining_the_queue():
    puzzle = green_holds(
        "red crocodile, green kangaroo, red snake, red parrot", "zebra skunk", {"bar": ["red crocodile"]}
    )
    puzzle.play("zebra")
    assert puzzle._moving.point.words.say().startswith("The green zebra joins the back of the queue.")


def test_an_idea_that_does_not_show_gives_no_advice_against_the_solution():
    puzzle = bw.Puzzle("bohnanza/forced-sale-1")
    puzzle.play("harvest 3")
    puzzle.play("plant 3")
    told = "The way there: harvest 2 chili for 0 coins, then plant the garden in field 3."
    assert puzzle._moving.point.words.say() == told


def test_a_goal_about_one_card_is_not_explained_by_who_wins_the_game():
    puzzle = green_holds("green monkey, green parrot, blue seal", "zebra crocodile", {"first": ["green monkey"]})
    puzzle.play("zebra")
    assert puzzle.idea != "beasty/the-last-gate" and "Count to the end" not in puzzle.last_answer.feedback


def test_an_invented_crocodile_is_not_said_to_eat():
    def wade(queue, me):
        return [me, *(card for card in queue if card != me)]

    rules = beasty.rule_set(animals=[beasty.Animal("crocodile", strength=10, action=wade, recurs=True)])
    puzzle = green_holds("red lion, red seal, red crocodile", "zebra parrot", {"out": ["red lion"]}, rules=rules)
    asked = [question.ask.say() for question in each(questions_for(puzzle._moving.attempt, None))]
    assert asked and not [ask for ask in asked if "eats" in ask]


def test_a_point_that_lies_in_a_later_move_starts_with_the_first():
    puzzle = bw.Puzzle("bohnanza/planting-3")
    for move in ("harvest 1", "plant 1", "plant 1", "harvest 1"):
        puzzle.play(move)
    assert "Harvest 2 garden for 2 coins. Later: Plant the garden in field 1." in puzzle.last_answer.feedback
