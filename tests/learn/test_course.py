"""Plays every lesson and puzzle to its end, by the intents that the screen offers."""

import re

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from bohnanza_widgets.core.games import game_named
from bohnanza_widgets.learn.diagnosis.quiz import played_out
from bohnanza_widgets.learn.lessons import library
from bohnanza_widgets.learn.lessons.reading import load_lesson, load_puzzle
from bohnanza_widgets.learn.progress.learner import Progress
from tests.helpers import change_game, click, frames, state_in, words
from tests.learner import do_step, through


@pytest.mark.parametrize("id", [*bw.lessons(), *library.variant_lessons()])
def test_every_lesson_can_be_finished(id):
    lesson = bw.Lesson(id)
    for intent in through(lesson, lesson._panel):
        click(lesson, intent)
        assert lesson._session.error is None
    assert Progress().profile.stars == {id: 3}


@pytest.mark.parametrize("id", bw.puzzles())
def test_every_puzzle_refutes_a_wrong_move_and_accepts_its_solution(id):
    puzzle = bw.Puzzle(id)
    challenge = puzzle._moving.attempt.challenge
    good = challenge.good_moves(puzzle.start, challenge.moves)
    puzzle.play(next(move for move in puzzle.start.legal_moves() if move not in good))
    assert (puzzle.status, puzzle.state) == ("failed", puzzle.start)
    assert "Not quite." in words(puzzle)
    state = puzzle.start
    for move in puzzle.solution:
        if state.to_move == challenge.seat:
            puzzle.play(move)
        state = state.play(move)
    assert (puzzle.status, puzzle.state) == ("solved", state)
    click(puzzle, "step|0")
    for intent in through(puzzle, puzzle._panel):
        click(puzzle, intent)
    assert puzzle.status == "solved"


@pytest.fixture(scope="module")
def plans():
    return [*map(load_lesson, [*bw.lessons(), *library.variant_lessons()]), *map(load_puzzle, bw.puzzles())]


def has_trading(plan, step):
    states = (step.start, played_out(step.start, step.play[:1])[0])
    if not plan.id.startswith("bohnanza/") or step.deals or step.start._table.terms.duel:
        return False
    return any(state.phase == "trade" for state in states)


def test_the_words_of_a_step_fit_on_a_phone_with_the_board(plans):
    too_long = [
        (plan.id, str(text))
        for plan in plans
        for step in plan.steps
        for text, limit in ((step.text, 130 if has_trading(plan, step) else 150), (step.after or "", 130))
        if len(str(text)) > limit
    ]
    assert too_long == []


def test_the_words_suit_a_child_with_a_touch_screen(plans):
    hard = r"species|costly|phase|plant received|reveal|click|point at|hover|on the (left|right)|recur"
    texts = [text for plan in plans for text in (plan.title, plan.summary)]
    texts += [text for plan in plans for step in plan.steps for text in (step.text, step.after, *step.hints)]
    found = [str(text) for text in texts if text and re.search(hard, str(text), re.IGNORECASE)]
    assert [text for text in found if "acts again every turn. This is called" not in text] == []


def test_the_learner_plays_green(plans):
    steps = [step for plan in plans if plan.id.startswith("beasty/") for step in plan.steps]
    assert {step.challenge.seat for step in steps if step.challenge} == {"green"}


def test_hints_come_one_at_a_time_and_cost_stars():
    puzzle = bw.Puzzle("beasty/zebra-1")
    hints = [str(hint) for hint in puzzle._moving.step.hints]
    assert puzzle.hint() == hints[0]
    assert [hint in words(puzzle) for hint in hints] == [True, False, False]
    with pytest.raises(bw.IllegalMove):
        puzzle.play("set aside lion")
    assert puzzle.status == "open"
    puzzle.play(puzzle.solution[0])
    assert Progress().profile.stars == {"beasty/zebra-1": 2}


def test_puzzles_are_listed_by_any_name_of_their_animal():
    assert bw.puzzles(animal="ワニ") == bw.puzzles("beasty", "crocodile")
    assert set(bw.puzzles(animal="ワニ")) == {f"beasty/crocodile-{n}" for n in range(1, 18)}
    with pytest.raises(bw.InvalidInput, match='Did you mean "zebra"'):
        bw.puzzles(animal="zebr")


def test_a_misunderstanding_is_named_retested_and_brought_back(tmp_path):
    (tmp_path / "mine.toml").write_text(
        'format = 1\ngame = "beasty"\ntitle = "Mine"\n[[step]]\nkind = "predict"\ntext = "Guess"\nask = "queue"\n'
        'play = ["crocodile"]\nposition = { queue = ["green seal"], hands = { green = ["crocodile"] } }'
    )
    lesson = bw.Lesson(tmp_path / "mine.toml")
    assert "eats" not in words(lesson)
    click(lesson, "check|")
    assert "A crocodile spares animals of its own colour." in words(lesson)
    assert 'data-frame="2"' in frames(lesson)[-1]
    quiz = bw.Practice(seed=1)._panel.guest.guest.quiz
    assert quiz.diagnose(quiz.answer_by("crocodile-spares-team")).mistake == "crocodile-spares-team"
    click(lesson, "similar|crocodile-spares-team")
    assert lesson.state != lesson.steps[0].start
    do_step(lesson, lesson._panel)
    assert Progress().profile.trouble == {"beasty": {"crocodile-spares-team": 1}}


@pytest.mark.parametrize("game", ["beasty", "bohnanza"])
def test_practice_goes_on(game):
    practice, kinds = bw.Practice(game, seed=2), set()
    for _ in range(6):
        kinds.add(practice._panel.guest.guest.step.kind)
        do_step(practice, practice._panel.guest)
        click(practice, "onward|")
    assert len(kinds) > 1


def test_the_map_continues_where_the_learner_stopped():
    course = bw.Course("bohnanza", learner="Ann")
    click(course, "open|bohnanza/set-up")
    click(course, "box|", value="rio-grande")
    click(course, "players|", value="7")
    assert "Put these beans back in the box: cocoa and garden." in words(course)
    click(course, "onward|", "step|1")
    do_step(course, course._panel.guest)

    later = bw.Course("bohnanza")
    assert "Continue: Hand order and planting" in words(later)
    click(later, "open|bohnanza/planting@rio-grande-6")
    assert later._panel.guest.run.index == 2
    click(later, "game|bohnanza", "open|bohnanza/first-game")
    assert len(state_in(later._panel).seats) == 7
    game = state_in(later._panel)
    click(later, "game|bohnanza", "open|bohnanza/first-game")
    assert state_in(later._panel) == game
    click(later, "game|bohnanza")
    click(later, "learner|", value="Bo")
    assert "Start learning" in words(later)


def test_the_board_does_not_answer_an_open_question():
    lesson = bw.Lesson("bohnanza/harvesting")
    lesson.step = next(index for index, step in enumerate(lesson.steps) if step.quiz)
    assert "Pays" not in str(lesson._screen)


def test_a_rule_is_looked_up_with_a_live_example():
    course = bw.Course("beasty")
    click(course, "lookup|", value="beasty/crocodile")
    assert "The green crocodile eats the red parrot." in words(course)


def test_the_coach_stops_a_costly_move_and_takes_it_back(monkeypatch):
    start = beasty.position(
        queue=["blue lion", "blue hippo", "red snake", "red zebra"],
        hands={"red": ["skunk", "seal", "monkey"], "blue": ["?"]},
    )
    change_game(monkeypatch, "beasty", boxes=game_named("beasty").boxes._replace(short_game=lambda *_: start))
    lesson = bw.Lesson("beasty/first-game")
    click(lesson, "play|monkey")
    assert "Wait! That move may lose you the game." in words(lesson)
    assert lesson.state == start.play("monkey")
    click(lesson, "undo|")
    assert lesson.state == start


def test_a_rule_that_is_looked_up_is_told_and_earns_nothing():
    course = bw.Course()
    click(course, "lookup|", value="beasty/zebra")
    assert "No hippo passes a zebra" in words(course) and "You did it" not in words(course)


def test_a_needless_harvest_is_told_what_it_lost():
    lesson = bw.Lesson("bohnanza/planting")
    lesson.step = 3
    click(lesson, "play|harvest 1")
    assert "soy" in lesson.last_answer.feedback and "that far" not in lesson.last_answer.feedback


def test_a_hint_says_whom_the_parrot_shoos():
    start = beasty.position(queue=["blue lion", "red seal"], hands={"green": ["parrot", "zebra"]})
    puzzle = bw.Puzzle(start, goal={"out": ["blue lion"]})
    click(puzzle, *["hint|"] * 3)
    assert "Play the parrot. It picks the blue lion." in words(puzzle)
