"""Each idea in a position that was worked out, and its words held against the engine in random games."""

import os
import re
from functools import cache
from itertools import permutations
from random import Random

import pytest

from bohnanza_widgets import beasty
from bohnanza_widgets.analysis.bots import ask, choose, easy
from bohnanza_widgets.beasty.engine.moves import moves_of
from bohnanza_widgets.beasty.engine.turn import Turn
from bohnanza_widgets.beasty.game import GAME
from bohnanza_widgets.core.ideas import Dilemma, sightings
from tests.beasty.inventions import THREE
from tests.helpers import random_game

IDEAS = {idea.id.removeprefix("beasty/"): idea for idea in GAME.ideas()}
SCALE = int(os.environ.get("STRESS", "1"))


def dilemma(queue, move, other, blue="kangaroo, zebra", ending=False, rules="standard"):
    """Red chooses. Unless it is an ending, both have more cards to come."""
    hand = list(dict.fromkeys(one.split()[0] for one in (move, other)))
    state = beasty.position(
        queue=queue.split(", ") if queue else [],
        hands={"red": hand + ["?"] * (0 if ending else 4 - len(hand)), "blue": blue.split(", ") if blue else []},
        decks={} if ending else {"red": ["?"] * 3},
        rules=rules,
    )
    return Dilemma([state], "red", state.read_move(move), state.read_move(other))


# fmt: off
WORKED = {
    "ring-the-bell": (
        ("red giraffe, red seal, blue parrot, blue monkey", "zebra", "crocodile"),
        "That makes five, so the gate opens for your giraffe and your seal."),
    "keep-the-gate-shut": (
        ("blue seal, blue snake, red monkey, blue monkey", "parrot 1", "zebra"),
        "Your parrot shoos the blue seal out. That leaves 4, so the gate stays shut on the blue snake."),
    "push-in": (
        ("blue seal, blue snake, blue parrot, blue monkey", "hippo", "zebra"),
        "Your hippo pushes past 4 rival animals. The gate opens for your hippo and the blue seal."),
    "dont-be-last": (
        ("blue lion, blue hippo, blue snake, blue monkey", "giraffe", "zebra"),
        "Your giraffe steps over the blue monkey. When the gate opens, the blue monkey is last, and is out."),
    "pick-your-prey": (
        ("red seal, red snake", "zebra", "crocodile"),
        "With “crocodile”, your crocodile eats your snake and your seal."),
    "free-the-eater": (
        ("blue seal, blue snake, blue zebra, red crocodile", "parrot 3", "parrot 2", "kangaroo"),
        "Your parrot shoos the blue zebra out. "
        "That frees your crocodile, which eats the blue snake and the blue seal."),
    "borrowed-jaws": (
        ("red crocodile, blue snake, blue parrot, blue monkey", "seal", "skunk"),
        "Your seal turns the queue round. Your crocodile eats again, and gets your seal and 3 rival animals."),
    "mind-the-jaws": (
        ("blue crocodile", "zebra", "seal"),
        "With “seal”, your seal turns the queue round. The blue crocodile eats again, and gets your seal."),
    "behind-a-shield": (
        ("red parrot, red seal", "zebra", "monkey", "crocodile, giraffe"),
        "If Blue plays the crocodile, your zebra blocks it, so it cannot eat your parrot and your seal."),
    "count-the-danger": (
        ("red parrot", "hippo", "seal", "crocodile"),
        "Blue has not played the crocodile yet. After “seal”, it could eat your parrot and your seal."),
    "one-last-step": (
        ("blue snake, blue parrot, red giraffe, blue seal", "zebra", "kangaroo 2"),
        "Your giraffe steps again, over the blue parrot. The gate opens for your giraffe and the blue snake."),
    "turn-the-tables": (
        ("blue snake, blue parrot, red monkey, red zebra", "seal", "giraffe"),
        "Your seal turns the queue round. The gate opens for your seal and your zebra."),
    "the-hippo-comes-back": (
        ("red hippo, blue snake, blue parrot, blue monkey", "seal", "zebra"),
        "Your seal turns the queue round. Your hippo pushes again, past your seal and 3 rival animals. "
        "The gate opens for your hippo and your seal."),
    "lion-first": (
        ("blue lion, blue parrot", "hippo", "lion"),
        "With “lion”, the blue lion is queuing already, so your lion is out."),
    "the-second-monkey": (
        ("blue hippo, blue crocodile, blue monkey", "monkey", "zebra"),
        "The monkeys chase the blue hippo and the blue crocodile out. "
        "Your monkey swings to the front with the blue monkey."),
    "dont-leave-four": (
        ("blue snake, blue seal, blue monkey", "parrot 1", "zebra", "giraffe"),
        "“zebra” leaves four queuing. With the giraffe, Blue could open the gate and get 2 animals in."),
    "let-them-ring": (
        ("red lion, red hippo, blue monkey", "zebra", "parrot 3"),
        "That leaves four, with your lion and your hippo in line for the gate. Unless Blue can stop it, you get in."),
    "spend-the-weak-cards": (
        ("", "monkey", "skunk"),
        "You keep your skunk for later, when it can throw rivals out before they reach the gate."),
    "the-last-gate": (
        ("blue snake, blue seal, blue parrot", "skunk", "zebra", "monkey", True),
        "Count to the end: the gate should stay shut after this turn. "
        "With “zebra”, it could open for the blue snake and the blue seal."),
    # The hippo and the snake, 11 against 9; or the seal and the giraffe, 6 against 8.
    "small-wins-ties": (
        ("blue snake, blue skunk, blue parrot, blue giraffe", "seal", "hippo", "", True),
        "The game should end level on animals. Your team is then weaker, 6 against 8, and wins the tie."),
}
# fmt: on


@pytest.mark.parametrize("name", IDEAS)
def test_an_idea_in_a_worked_position(name):
    position, words = WORKED[name]
    case = dilemma(*position)
    assert str(IDEAS[name].test(case).words) == words
    assert IDEAS[name].test(case._replace(move=case.other, other=case.move)) is None


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("ring-the-bell", "gate-opens"),
        ("push-in", "hippo-pushes"),
        ("free-the-eater", "crocodile-recurs"),
        ("borrowed-jaws", "crocodile-recurs"),
        ("mind-the-jaws", "crocodile-recurs"),
        ("behind-a-shield", "zebra-blocks"),
        ("one-last-step", "giraffe-recurs"),
        ("turn-the-tables", "seal-swaps"),
        ("the-hippo-comes-back", "hippo-recurs"),
        ("lion-first", "lion-rival"),
        ("dont-leave-four", "gate-opens"),
        ("spend-the-weak-cards", "skunk-stinks"),
    ],
)
def test_an_idea_goes_with_its_rule(name, rule):
    assert IDEAS[name].test(dilemma(*WORKED[name][0], rules=beasty.rule_set(without=[rule]))) is None


def test_the_plain_difference_names_who_gets_in():
    cause = GAME.strategy.difference(dilemma("blue seal, blue snake, red monkey, blue monkey", "parrot 1", "zebra"))
    assert str(cause.words) == "With “zebra”, the gate opens for the blue seal and the blue snake." and cause.warns


RULES = {
    "standard": "standard",
    "advanced": "advanced",
    "fan-translation": "fan-translation",
    "invented": THREE,
    "switched off": beasty.rule_set(without=["zebra-blocks", "lion-leads", "giraffe-recurs", "monkeys-chase"]),
}


@cache
def said(rules):
    """Causes from random games, each with its dilemma."""
    found = []
    for seed in range(3 * SCALE):
        for state, _, seat in list(random_game(beasty.new_game(2 + seed % 3, seed, RULES[rules]), seed))[::2]:
            deals = [state] if not state.deck(seat) else [state.view(seat).sample(number) for number in range(2)]
            for move, other in permutations(Random(seed).sample(moves := state.legal_moves(), min(3, len(moves))), 2):
                case = Dilemma(deals, seat, move, other)
                causes = [cause for _, cause in sightings(GAME.ideas(), case)] + [GAME.strategy.difference(case)]
                found += [(cause, case) for cause in causes if cause]
    return found


def names(words, cards, seat, exactly=False):
    """Whether a list such as "your seal and 3 rival animals" speaks of these cards."""
    own = [card for card in cards if card.colour == seat]
    spelt = {f"your {card.animal.text}" if card in own else f"the {card.text}" for card in cards}
    most, count = {"of your animals": len(own), "rival animals": len(cards) - len(own)}, 0
    for item in re.split(", | and ", words):
        number, _, kind = item.partition(" ")
        count += int(number) if number.isdigit() else 1
        if not (int(number) <= most[kind] if number.isdigit() else item in spelt):
            return False
    return count == len(cards) or not exactly


def answers(after, animal):
    """Each turn that the next player could make with this animal, which must not have been played."""
    card = after.rules.pack.card(after.to_move, after.rules.pack.named[animal.replace(" ", "-")])
    assert card not in (*after.queue, *after.bar, *after.out)
    for move in moves_of(card, after.queue, after.rules.off):
        (turn := after.new_turn(Turn)).run(card, move)
        yield turn


def claims(words, state, move):
    """Whether each thing that the words say of a move is so."""
    seat, told = state.to_move, state.explain(move)
    after = told.state
    bar, out = set(after.bar) - set(state.bar), set(after.out) - set(state.out)

    def reached(*rules):
        return {card for event in told.events if event.rule in rules and not event.blocked for card in event.targets}

    def could(animal, cards, pile):
        return any(names(cards, getattr(turn, pile), seat) for turn in answers(after, animal))

    checks = {
        r"gate opens for ([^.]+?)(?:, not .*?)?\.": lambda cards: names(cards, bar, seat),
        r"enough to get (.+?) in": lambda cards: names(cards, bar, seat),
        r"(?:shoos|stinks|scares|chase) ([^.]+?) out\.": lambda cards: names(cards, out, seat),
        r"eats (?!again)(.+?)\.": lambda cards: names(cards, reached("crocodile-eats", "crocodile-recurs"), seat),
        r"eats again, and gets (.+?)\.": lambda cards: names(cards, reached("crocodile-recurs"), seat, True),
        r"pushes again, past (.+?)\.": lambda cards: names(cards, reached("hippo-recurs"), seat),
        r"steps again, over (.+?)\.": lambda cards: names(cards, reached("giraffe-recurs"), seat),
        r"leaves (\d), so the gate stays shut": lambda count: len(after.queue) == int(count) and not bar,
        r"leaves (.+?) (?:in front|second),": lambda cards: names(cards, after.queue[:2], seat),
        r"leaves four, with (.+?) in line": lambda cards: len(after.queue) == 4 and names(cards, after.queue[:2], seat),
        r"the ([\w ]+) yet\. After .*? could (?:eat|put) (.+?)(?: out)?\.": lambda *said: could(*said, "out"),
        r"the ([\w ]+) yet\. After .*? open the gate for (.+?)\.": lambda *said: could(*said, "bar"),
        r"could play the ([\w ]+), and open the gate for (.+?)\.": lambda *said: could(*said, "bar"),
        r"so it cannot eat (.+?)\.": lambda cards: all(
            names(cards, [*turn.queue, *turn.bar], seat) for turn in answers(after, "crocodile")
        ),
        r"leaves four queuing\. With the ([\w ]+),.* get (\d)": lambda animal, count: any(
            sum(card.colour == after.to_move for card in turn.bar) == int(count) for turn in answers(after, animal)
        ),
        r"You keep (.+?) for later": lambda card: names(card, after.hand(seat), seat),
    }
    return [check(*found.groups()) for pattern, check in checks.items() for found in re.finditer(pattern, words)]


@pytest.mark.parametrize("rules", RULES)
def test_what_the_words_say_happens(rules):
    checked = 0
    for cause, (deals, seat, move, other) in said(rules):
        state, words = deals[0], str(cause.words)
        results = claims(words, state, other if cause.warns else move)
        assert all(results), (words, state, move, other)
        checked += len(results)
        assert not cause.warns or str(other.text) in words
        marks = {*cause.cards, *(mark for arrow in cause.arrows for mark in arrow)}
        assert marks <= {*state.queue, *state.hand(seat), "gate", "out", "queue"}
        assert all(tail != head for tail, head in cause.arrows)
    assert checked > 100


def test_a_cause_is_short_and_is_drawn():
    lengths = sorted(len(str(cause.words).split()) for cause, _ in said("standard"))
    assert lengths[len(lengths) * 95 // 100] <= 25
    assert all(cause.arrows for cause, _ in said("standard"))


@pytest.mark.parametrize("rules", ["standard", "advanced"])
def test_no_cause_rests_on_a_hidden_card(rules):
    def causes(case):
        return [(idea, str(cause.words), *cause[1:]) for idea, cause in sightings(GAME.ideas(), case)]

    for _, case in said(rules)[::8]:
        if len(case.deals) > 1:
            view = case.deals[0].view(case.seat)
            assert causes(case) == causes(case._replace(deals=[view.sample(7), view.sample(8)]))


@pytest.mark.parametrize("rules", RULES)
def test_medium_plays_a_whole_game(rules):
    state = beasty.new_game(3, 1, RULES[rules])
    while not state.is_over:
        state = state.play(choose(state, "medium", seed=1))
    assert state.bar


def test_a_bot_overlooks_what_it_has_not_been_taught():
    queue = ["blue seal", "blue snake", "blue zebra", "red crocodile"]
    state = beasty.position(queue=queue, hands={"red": ["parrot"], "blue": ["?"] * 4})
    ideas = list(GAME.ideas())
    without, taught = ideas[: ideas.index(IDEAS["free-the-eater"])], ideas[: ideas.index(IDEAS["free-the-eater"]) + 1]
    assert GAME.strategy.knowing(without)(state.view("red"), Random(0)) == "parrot 2"
    assert GAME.strategy.knowing(taught)(state.view("red"), Random(0)) == "parrot 3"


def test_medium_beats_easy():
    wins = 0
    for seed in range(100):
        state, rng = beasty.new_game(2, seed), Random(seed)
        own = state.seats[seed % 2]
        while seat := state.to_move:
            state = state.play(ask(state, GAME.strategy.bots["medium"] if seat == own else easy, seat, rng))
        wins += state.winners() == (own,)
    assert wins >= 80
