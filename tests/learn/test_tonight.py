"""The "Play tonight" path teaches every rule of a real game, and nothing false, for each box and number of players.

The rules here are copied from the rulebooks. None is read from the engine.
"""

import re
import shutil
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import bohnanza
from bohnanza_widgets.classroom.database import ClassFile
from bohnanza_widgets.classroom.students import join, rename
from bohnanza_widgets.core.game import boxes_of
from bohnanza_widgets.core.games import game_named
from bohnanza_widgets.learn.diagnosis.quiz import played_out
from bohnanza_widgets.learn.lessons import library, reading
from bohnanza_widgets.learn.progress.learner import Progress
from bohnanza_widgets.learn.teacher.assignment import named_item
from bohnanza_widgets.server.served_class import ServedClass
from bohnanza_widgets.ui.panels.learning.first_game import FirstGame
from tests.class_pages import student_page
from tests.classroom.test_marking import marked
from tests.helpers import click, offered, state_in, tick, words
from tests.learner import through
from tests.pupils import journal

STORED_GAME = Path(__file__).parents[1] / "stored/format-1-first-game/games"
load_lesson = cache(reading.load_lesson)


class Facts(NamedTuple):
    left_out: str = ""
    hands: str = "5"
    fields: int = 2
    #: Of the third field; 0 if none is sold.
    price: int = 3
    #: By the active player; 0 if everyone draws one.
    draw: int = 3
    passes: int = 3
    mats: bool = False
    duel: bool = False


MATS = Facts(price=0, mats=True)
BIG = MATS._replace(draw=0)
TABLES = {
    **{("classic", n): Facts() for n in (3, 4, 5)},
    ("rio-grande", 2): Facts("cocoa and garden", draw=2, passes=1, duel=True),
    ("rio-grande", 3): Facts("cocoa", fields=3, price=0, passes=2),
    **{("rio-grande", n): Facts("coffee") for n in (4, 5)},
    **{("rio-grande", n): Facts("cocoa and garden", "3, 4, 5 and 6", price=2, draw=4) for n in (6, 7)},
    ("field-mats", 3): MATS._replace(fields=3),
    **{("field-mats", n): MATS for n in (4, 5)},
    ("big-box", 3): BIG._replace(left_out="cocoa", fields=3, passes=2),
    **{("big-box", n): BIG._replace(left_out="coffee") for n in (4, 5)},
    **{("big-box", n): BIG._replace(left_out="cocoa and garden") for n in (6, 7)},
}
each_table = pytest.mark.parametrize(("box", "players"), TABLES)

ANIMALS = {"lion", "hippo", "crocodile", "snake", "giraffe", "zebra"}
ANIMALS |= {"seal", "chameleon", "monkey", "kangaroo", "parrot", "skunk"}
BEASTY_RULES = {
    "a colour each": "takes the 12 animals of one colour",
    "hand and deck": "Take 4 in hand, and keep 8",
    "the row": "the Beasty Bar card, Heaven's Gate, room for five animals, and the exit card",
    "the piles are face down": "get in go face down.*are out go face down",
    "who starts": "wildest clothes starts. Play goes clockwise",
    "play to the back": "add one card to the back of the queue",
    "the order of a turn": "Play, Action, Again, Gate, Draw",
    "an action is compulsory": "can be done must be done",
    "who recurs": "hippo, crocodile and giraffe",
    "the order of recurring": "in order from the gate, once each",
    "the gate opens at five": "When five animals are queuing, the gate opens",
    "what the gate does": "The first two get in.*The last is out",
    "drawing": "draw a card if your deck has one",
    "the end": "ends when every hand is empty",
    "the winner": "Whoever gets the most animals in wins",
    "the queue scores nothing": "still queuing score nothing",
    "a tie": "add up the strengths in the bar: the lower sum wins",
    "a further tie": "If the sums tie too, the win is shared",
    "lion": "lion scares every monkey out and goes to the front",
    "second lion": "the new lion is out, and nothing else happens",
    "the other lion": "Some players learnt another lion",
    "hippo": "pushes on until it meets a lion, a hippo or a zebra",
    "crocodile": "eats its way forward while the next animal is weaker, and not a zebra",
    "snake": "sorts the whole queue.*strongest first.*equal animals keep their order",
    "giraffe": "steps over the animal just ahead, if that one is weaker.*only one animal a turn",
    "a new giraffe does not recur": "giraffe that you have just played does its action, but does not act again",
    "zebra": "zebra stops hippos and crocodiles",
    "seal": "leave the animals where they are, and swap the gate and exit cards",
    "chameleon": "copies the action of another kind of animal in the queue.*the strength too, for that action only",
    "monkeys": "finds another monkey in the queue starts a gang. The gang chases out every hippo and crocodile",
    "the monkeys' order": "new monkey goes to the front, and the other monkeys line up behind it in reverse order",
    "a lone monkey": "A monkey alone does nothing",
    "kangaroo": "kangaroo jumps over one or two",
    "parrot": "parrot throws out any one other animal",
    "skunk": "two strongest kinds in the queue, but never skunks",
}
ALWAYS = {
    "the hand keeps its order": "never change the order of your hand",
    "the front of the hand": "first card dealt to you is its front",
    "the first planting": "must plant the front card, unless your hand is empty",
    "the second planting": "may plant one more",
    "one kind to a field": "holds only one kind of bean, but any number",
    "one kind in two fields": "same kind may go in another field too",
    "making room": "has no room. To empty a field, harvest it",
    "a whole field": "always takes the whole field",
    "prices": "Only the last step reached counts",
    "coins are cards": "over to keep as your coin, and discard the other",
    "a harvest for nothing": "even for no coins",
    "protection": "cannot be harvested while another of your fields has two or more",
    "drawing to the back": "New cards join the back",
    "ending on a reveal": "runs out while you turn up cards, you still .*? Nobody draws",
    "ending on a draw": "During a draw, the game ends at once",
    "the final harvest": "everyone harvests all their fields",
    "hands earn nothing": "left in a hand earn nothing",
    "the winner": "Most coins wins",
}
TRADING = {
    "revealing": "turn up two cards from the deck. You must plant them, unless you trade them",
    "trading from the hand": "trade cards from anywhere in your hand",
    "the active player": "Every trade must include you",
    "received cards": "never enters your hand, and cannot be traded again",
    "gifts": "offer a gift.*may refuse, even a gift",
    "ending the trade": "You decide when trading ends",
    "planting what is left": "plant all your new beans, and the turned-up card that is left, in any order",
    "the others plant": "others must plant their new beans",
    "when to harvest": "harvest at any time",
    "the reshuffle": "discard pile is shuffled into a new deck, and the drawing goes on",
}
DUEL = {
    "no trading": "there is no trading",
    "the leftovers": "cards that your opponent left you. Plant or discard each",
    "discarding": "may discard one card from anywhere in your hand",
    "revealing": "turn up three cards. As long as the top card of the discard pile matches one, it joins",
    "leaving": "Plant any of the turned-up cards.*Leave the rest to your opponent",
    "when to harvest": "only on your own turn",
    "a field's price leaves the game": "Those coins leave the game",
}
NUMBERS = {"two": 2, "three": 3, "four": 4, "first": 1, "second": 2, "third": 3}


def needed(facts):
    fields = f"Everyone has {facts.fields} fields, and no more can be bought"
    if facts.price:
        fields = f"Everyone has 2 fields. You may buy a third at any time, for {facts.price} coins"
    return (ALWAYS | (DUEL if facts.duel else TRADING)) | {
        "the beans": f"back in the box: {facts.left_out}\\." if facts.left_out else "",
        "the deal": f"deal {facts.hands} cards",
        "who starts": "keeps the start card all game" if facts.mats else "on the dealer's left starts",
        "the fields": fields,
        "paying for a field": "newest coins go to the discard pile" if facts.price and not facts.duel else "",
        "the draw": f"ends with drawing {facts.draw}" if facts.draw else "everyone draws one card, starting with you",
        "the end": f"{['first', 'second', 'third'][facts.passes - 1]} time that the deck runs out",
        "a tie": "last in turn order" if facts.mats else "more cards in hand.*hands tie too, the win is shared",
    }


def steps_of(game, box, players):
    return [step for id in library.path_of(game, "tonight", box, players) for step in load_lesson(id).steps]


def taught(game, box, players):
    """What a learner who asks for no hint is told."""
    said = [text for step in steps_of(game, box, players) for text in (step.text, step.after) if text]
    return " ".join(map(str, [*boxes_of(game_named(game)).laying_out(box, players), *said])).replace("*", "")


def test_these_are_all_the_tables():
    boxes = boxes_of(game_named("bohnanza")).named
    assert {(box, players) for box, (_, counts) in boxes.items() for players in counts} == set(TABLES)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_rule_of_beasty_bar_is_taught(players):
    text = taught("beasty", "standard", players)
    assert [rule for rule, pattern in BEASTY_RULES.items() if not re.search(pattern, text)] == []
    assert len(steps_of("beasty", "standard", players)) <= 35


def lessons_before_the_parts_of_a_turn():
    path = library.path_of("beasty", "tonight")
    return [load_lesson(id) for id in path[: path.index("beasty/phases")]]


def must_be_played(step):
    """The one animal without which a step's goal cannot be met, if there is one."""
    moves = step.challenge.good_moves(step.start, step.challenge.moves) if step.challenge else []
    animals = {move.split()[0] for move in moves}
    return animals if len(animals) == 1 else set()


def test_each_animal_is_played_before_the_parts_of_a_turn_and_four_at_most_are_new_in_a_lesson():
    met = set()
    for lesson in lessons_before_the_parts_of_a_turn():
        new = set().union(*map(must_be_played, lesson.steps)) - met
        assert len(new) <= 4, lesson.id
        met |= new
    assert met == ANIMALS


def test_no_step_that_brings_in_the_animals_needs_one_that_is_still_to_come():
    met = {"zebra"}
    for lesson in lessons_before_the_parts_of_a_turn()[2:]:
        for step in lesson.steps:
            met |= must_be_played(step)
            held = {card.split()[1] for card in step.start.hand("green")}
            events = [
                event for move in step.start.legal_moves() for event in played_out(step.start, ((move, None),))[1]
            ]
            acting = {event.rule.split("-")[0].removesuffix("s") for event in events} & ANIMALS
            assert held | acting <= met, step.text


@each_table
def test_every_rule_of_bohnanza_is_taught(box, players):
    text = taught("bohnanza", box, players)
    assert [rule for rule, pattern in needed(TABLES[box, players]).items() if not re.search(pattern, text)] == []
    assert len(steps_of("bohnanza", box, players)) <= 25


@each_table
def test_no_sentence_is_false_for_the_table(box, players):
    facts, steps = TABLES[box, players], steps_of("bohnanza", box, players)
    text = " ".join([taught("bohnanza", box, players), *(str(hint) for step in steps for hint in step.hints)])

    def numbers(pattern):
        found = re.findall(pattern.replace("#", rf"\b(\d|{'|'.join(NUMBERS)})\b"), text, re.IGNORECASE)
        return {NUMBERS.get(word.lower()) or int(word) for word in found}

    assert numbers("# fields") == {facts.fields}
    assert numbers("a third[^.]* # coins") == {facts.price} - {0}
    assert numbers("draw(?:s|ing)? #") == {facts.draw} - {0}
    assert numbers("(?:reveal|turn up) #") == {3 if facts.duel else 2}
    assert numbers("# (?:time|deck)") == {facts.passes}
    true_only_if = {
        r"both fields": facts.fields == 2,
        r"\bbuy\b": facts.price,
        r"everyone draw": not facts.draw,
        r"back in the box": facts.left_out,
        r"cards in hand|dealer": not facts.mats,
        r"start card|last in turn order": facts.mats,
        r"(?<!no )(?<!without )\btrad(e\b|ing)|\boffer|\bgift|harvest at any time|new deck": not facts.duel,
        r"duel|own turn|leave the game": facts.duel,
    }
    assert [claim for claim, true in true_only_if.items() if not true and re.search(claim, text)] == []


@each_table
def test_every_board_is_played_by_the_tables_rules(box, players):
    facts, draws = TABLES[box, players], []
    for step in steps_of("bohnanza", box, players):
        if step.kind in ("set-up", "game"):
            continue
        start, terms = step.start, step.start._table.terms
        assert {len(start.fields(seat)) for seat in start.seats} == {facts.fields}
        assert (terms.field_price if facts.fields == 2 else 0, terms.passes) == (facts.price, facts.passes)
        assert (terms.duel, terms.tie_break == "last-seat") == (facts.duel, facts.mats)
        assert not set(facts.left_out.split()) & set(re.findall(r"\w+", f"{step.text} {step.after}")) - {"and"}
        end = played_out(start, step.play)[0]
        if end.active != start.active:
            events = [event for event in played_out(start, step.play)[1] if event.rule == "draw"]
            drawn = [transfer.target for event in events for transfer in event.transfers]
            draws.append(drawn == (["hand:A"] * facts.draw or [f"hand:{seat}" for seat in start.seats]))
    assert len(draws) >= 2 and all(draws)


@each_table
def test_the_answers_are_the_rulebooks(box, players):
    facts = TABLES[box, players]
    answers = [step.quiz.form.answer[0] for step in steps_of("bohnanza", box, players) if step.quiz]
    # What is left of the hand, then the top of the deck in order.
    hand = ("soy",) * facts.duel + ("red", *("chili", "stink", "green", "wax")[: facts.draw or 1])
    # Three soy reach the step at 2, and nine blue the third step, at 8. Both fields may go on B's turn.
    harvests = [("1",), ("3",)] + [("1", "2")] * (not facts.duel)
    # A reveal does not end the game yet. B's 10 coins and 2 for three red beat A's 11.
    # At 12 each, A is the earlier seat; without mats, A draws two and has four cards against three.
    endings = [("nobody",), ("seat B",), ("seat B" if facts.mats else "seat A",)]
    assert answers == [hand, *harvests, *endings]


def test_the_answers_before_a_game_of_beasty_bar_are_the_rulebooks():
    _, monkeys, giraffe, tie = load_lesson("beasty/table-rules").steps
    # The new monkey leads, and red-then-blue is reversed. Four animals do not open the gate.
    assert monkeys.quiz.form.answer == (("green monkey", "blue monkey", "red monkey", "red seal"), (), ())
    assert played_out(giraffe.start, giraffe.play)[0].queue == ("red parrot", "green giraffe", "blue seal")
    # Two each: Green's seal and kangaroo make 6 + 3, and Red's lion and skunk 12 + 1.
    assert tie.quiz.form.answer == (("green",),)


def choose(widget, box, players):
    click(widget, "box|", value=box)
    click(widget, "players|", value=str(players))


def test_two_players_are_led_through_the_duel_and_never_to_trading():
    course, titles = bw.Course("bohnanza"), []
    click(course, "open|bohnanza/set-up")
    choose(course, "rio-grande", 2)
    for _ in range(5):
        click(course, "onward|")
        lesson = course._panel.guest
        titles.append(str(lesson.run.plan.title))
        assert len(state_in(lesson).seats) == 2
        if len(titles) < 5:
            for intent in through(course, lesson):
                click(course, intent)
    assert titles[2:] == ["The duel", "The deck and the end", "Your first game"]


@pytest.mark.parametrize(
    ("box", "players", "left_out"),
    [
        ("classic", 3, []),
        ("rio-grande", 2, ["growing", "trades", "third-field", "counting"]),
        ("big-box", 7, ["third-field"]),
    ],
)
def test_the_map_has_every_lesson_for_the_box_once(box, players, left_out):
    Progress().choose_set_up("bohnanza", box, players)
    opened = [intent[5:] for intent in offered(bw.Course("bohnanza"))[1:] if intent.startswith("open|")]
    opened += [f"bohnanza/play-well-{name}" for name in left_out]
    assert sorted(map(library.original, opened[1:])) == sorted(bw.lessons("bohnanza"))


@pytest.mark.parametrize(
    ("box", "players", "kept"),
    [
        ("rio-grande", 2, []),
        ("big-box", 3, ["harvesting"]),
        ("field-mats", 4, ["planting", "harvesting", "trading"]),
        ("classic", 4, ["planting", "harvesting", "trading", "deck"]),
    ],
)
def test_stars_count_for_another_box_only_where_the_lesson_is_the_same(box, players, kept):
    names = ["planting", "harvesting", "trading", "deck"]
    for name, done, asked in [("Ann", ("classic", 4), (box, players)), ("Bo", (box, players), ("classic", 4))]:
        ids, others = (
            [id for id in library.path_of("bohnanza", "tonight", *set_up) if library.original(id)[9:] in names]
            for set_up in (done, asked)
        )
        for id in ids:
            Progress(name).finish(id, 2)
        assert [library.original(id)[9:] for id in others if Progress(name).stars_in(id)] == kept
        assert all(Progress(name).stars_in(id) == 2 for id in ids)


def test_a_lesson_that_changes_with_the_box_comes_next_and_has_no_stars():
    progress = Progress()
    for id in ("bohnanza/set-up", "bohnanza/planting", "bohnanza/harvesting"):
        progress.finish(id, 3)
    progress.choose_set_up("bohnanza", "big-box", 3)
    course = bw.Course("bohnanza")
    assert "Continue: Hand order and planting Play a game 6 stars" in words(course).replace("  ", " ")
    click(course, "assign|")
    assert "toggle|bohnanza/planting" in offered(course)


def test_a_misspelt_variant_is_named():
    with pytest.raises(bw.InvalidInput, match='Did you mean "bohnanza/deck@big-box-3"'):
        bw.Lesson("bohnanza/deck@bigbox-3")


def first_move(widget):
    click(widget, next(intent for intent in offered(widget) if intent.startswith("play|")))


def test_a_first_game_in_another_cell_follows_the_set_up_until_it_has_begun():
    set_up, game = bw.Lesson("bohnanza/set-up"), bw.Lesson("bohnanza/first-game")
    choose(set_up, "big-box", 5)
    assert (game.state.rules.name, len(game.state.seats)) == ("big-box", 5)
    assert "5 players · Coffee, wax, cocoa and field mats" in words(game)
    first_move(game)
    begun = game.state
    choose(set_up, "rio-grande", 2)
    assert game.state == begun
    assert "This game began before you chose" in words(game)


def test_a_first_game_that_was_only_looked_at_follows_the_set_up():
    course = bw.Course("bohnanza")
    click(course, "open|bohnanza/first-game", "game|bohnanza", "open|bohnanza/set-up")
    choose(course, "rio-grande", 2)
    click(course, "game|bohnanza", "open|bohnanza/first-game")
    assert len(state_in(course._panel).seats) == 2
    first_move(course)
    assert course._session.error is None


def test_a_first_game_is_at_stake_from_its_first_move_to_its_end():
    lesson = bw.Lesson("beasty/first-game")
    game, stakes = lesson._panel.guest, []
    assert isinstance(game, FirstGame)
    for intent in through(lesson, lesson._panel):
        stakes.append(game.at_stake)
        click(lesson, intent)
    assert (stakes[0], set(stakes[1:]), game.at_stake) == (False, {True}, False)


def test_work_on_a_variant_is_marked_against_its_own_questions():
    item = named_item("lessons", "bohnanza/deck@big-box-4", None)
    marks = marked(*journal(item.plan))
    assert (marks.faults, marks.share_of(item), marks.right) == ([], 1, 4)


def first_game(game, learner="Ann"):
    lesson = bw.Lesson(f"{game}/first-game", learner=learner)
    assert isinstance(lesson._panel.guest, FirstGame)
    return lesson


@pytest.mark.parametrize("game", ["beasty", "bohnanza"])
def test_a_first_game_goes_on_another_day_for_its_own_learner_until_it_is_given_up(game):
    first_move(monday := first_game(game))
    tuesday = first_game(game)
    assert (tuesday.state, tuesday.state.dealt, tuesday._panel.guest.at_stake) == (monday.state, True, True)
    assert not first_game(game, "Bo")._panel.guest.at_stake
    click(tuesday, f"step|{tuesday.step}", f"give_up|{tuesday.step}")
    assert not (tuesday._panel.guest.at_stake or first_game(game)._panel.guest.at_stake)


def test_a_guest_who_takes_a_name_keeps_the_first_game_and_leaves_none_for_the_next_guest():
    first_move(begun := first_game("beasty", ""))
    click(bw.Course(learner=""), "learner|", value="Ann")
    assert first_game("beasty").state == begun.state
    assert not first_game("beasty", "")._panel.guest.at_stake
    click(begun, f"step|{begun.step}", f"give_up|{begun.step}")
    assert not first_game("beasty")._panel.guest.at_stake


def test_a_students_first_game_outlives_a_new_name_and_no_namesake_gets_it(tmp_path):
    def game_in(folder):
        page = student_page(tmp_path / folder, None, "en", 1)
        click(page, "open|beasty/first-game")
        return page

    for folder in ("5a", "5b"):
        join(ServedClass(tmp_path / folder, None, False, 9, "en").file, "Ann", 9)
    first_move(begun := game_in("5a"))
    played = state_in(begun._panel)
    assert played.queue and not state_in(game_in("5b")._panel).queue and not first_game("beasty").state.queue
    rename(ClassFile(tmp_path / "5a/class.sqlite"), 1, "Ann Lee")
    assert state_in(game_in("5a")._panel).queue[0] == played.queue[0]


def test_a_first_game_that_was_finished_is_not_offered_again():
    for intent in through(lesson := first_game("beasty"), lesson._panel):
        click(lesson, intent)
    assert not first_game("beasty").state.is_over and not first_game("beasty")._panel.guest.at_stake


def test_a_stored_first_game_opens_and_a_damaged_one_is_dealt_again(tmp_path):
    [file] = shutil.copytree(STORED_GAME, tmp_path / "data/games").iterdir()
    assert first_game("beasty").state.queue == ("red lion", "green parrot")
    for damage in (b"", b"[]", file.read_bytes()[:-9], file.read_bytes().replace(b'"seed": ', b'"seed": 9e999, "x": ')):
        file.write_bytes(damage)
        assert not first_game("beasty").state.queue


def test_a_hint_to_wait_while_a_bot_waits_too_can_be_played():
    players = {"A": {"hand": ["blue"], "fields": ["3 blue", "3 soy"]}, "B": {"fields": ["2 red", "2 chili"]}, "C": {}}
    start = bohnanza.position(players, active="B", phase="trade", revealed=["red", "chili"], deck=["?"] * 30)
    table = bw.Table(start, bots={"B": "easy", "C": "easy"})
    tick(table)
    click(table, "hint|")
    assert "Try: No more trades from me" in words(table) and words(table).count("Play it") == 1
    click(table, "pass|")
    assert "Try:" not in words(table)
