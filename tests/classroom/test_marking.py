import json

import pytest

from bohnanza_widgets.classroom.report import marking
from bohnanza_widgets.classroom.report.collecting import read_hand_in
from bohnanza_widgets.classroom.report.ledger import Ledger
from bohnanza_widgets.classroom.report.reporter import Reporter
from bohnanza_widgets.core.games import GAMES
from bohnanza_widgets.learn.lessons import library
from bohnanza_widgets.learn.progress.journal import Entry, hand_in
from bohnanza_widgets.learn.progress.learner import Progress
from bohnanza_widgets.learn.puzzles.generator import new_prediction, new_puzzle
from bohnanza_widgets.learn.teacher.assignment import PracticeFile, named_item, practice_item
from bohnanza_widgets.ui.panels.learning.lesson import LessonPanel
from tests.pupils import PRACTICE, answers, journal, write

PUZZLE = named_item("puzzles", "beasty/zebra-1", None)
LESSON = named_item("lessons", "beasty/zebra", None)
SOLUTION = journal(PUZZLE.plan)[0]


def marked(*entries):
    ledger = Ledger(marking.Marker())
    ledger.catch_up([entry.model_dump_json() if isinstance(entry, Entry) else json.dumps(entry) for entry in entries])
    return ledger.everything


def changed(entry, **changes):
    return entry.model_copy(update=changes)


def wrong_move():
    challenge = PUZZLE.plan.steps[0].challenge
    good = challenge.good_moves(challenge.start, challenge.moves)
    return changed(SOLUTION, moves=[str(next(move for move in challenge.start.legal_moves() if move not in good))])


def test_every_built_in_lesson_done_rightly_is_complete():
    for id in library.lessons():
        item = named_item("lessons", id, None)
        marks = marked(*journal(item.plan))
        assert (marks.faults, marks.share_of(item), marks.right) == ([], 1, len(marks.firsts)), id


@pytest.mark.parametrize("game", GAMES)
def test_generated_practice_is_marked_and_each_task_counts_once(game):
    item = practice_item(PracticeFile(game=game, count=8))
    plans = [make(game, seed, level=seed + 1) for make in (new_puzzle, new_prediction) for seed in range(3)]
    marks = marked(*[entry for plan in plans for entry in journal(plan, item=item.key) * 2])
    assert (marks.faults, marks.right, marks.share_of(item)) == ([], 6, 0.75)


def test_a_retry_finishes_the_item_but_the_first_try_is_what_is_weighed():
    marks = marked(wrong_move(), SOLUTION)
    assert (marks.share_of(PUZZLE), marks.right) == (1, 0)
    assert [rule.key for rule in marks.tries] == [PUZZLE.plan.teaches]
    assert marked(SOLUTION, wrong_move()).right == 1
    assert marked(wrong_move()).share_of(PUZZLE) == 0


def test_only_a_hint_before_the_answer_spoils_a_first_try():
    hint = changed(SOLUTION, did="hint", moves=[])
    assert (marked(hint, SOLUTION).right, marked(SOLUTION, hint).right, marked(hint, hint).hints) == (0, 1, 2)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (changed(journal(new_puzzle("beasty", 1))[0], item=PUZZLE.key), "not the one that beasty/zebra-1 sets"),
        (changed(SOLUTION, task=None, did="seen"), "not the one"),
        (changed(SOLUTION, step=7), "not the one"),
        (changed(SOLUTION, item="practice:bohnanza:::1"), "not the one"),
        (changed(SOLUTION, moves=["unicorn"]), "unicorn"),
        (changed(SOLUTION, moves=SOLUTION.moves * 2), "does not fit"),
        (changed(SOLUTION, did="guess"), "does not fit"),
        (changed(SOLUTION, item=None, task={"game": "chess", "goal": {}}), "chess"),
        (SOLUTION.model_dump() | {"score": 3}, "score"),
        ([1], "cannot be"),
    ],
)
def test_an_entry_that_does_not_replay_earns_nothing(entry, cause):
    marks = marked(entry)
    assert cause in str(marks.faults[0][1])
    assert (marks.share_of(PUZZLE), marks.firsts) == (0, {})


def test_saying_that_a_task_was_seen_does_not_finish_it():
    assert marked(changed(SOLUTION, did="seen")).share_of(PUZZLE) == 0


def test_a_lesson_finished_through_try_one_like_it_is_complete(tmp_path, monkeypatch):
    monkeypatch.setenv("BOHNANZA_WIDGETS_DATA", str(tmp_path))
    panel, retests = LessonPanel(LESSON.plan, Progress("Ann")), 0

    def do(answer):
        if answer["did"] == "guess":
            panel.guest.rows = [list(row) for row in answer["guess"]]
            panel.guest.on_check("")
        elif answer["did"] == "moves":
            panel.guest.on_play(answer["moves"][-1])
        elif not panel.guest.done:
            panel.guest.on_watch("")

    for index, step in enumerate(LESSON.plan.steps):
        panel.go(index)
        do(next(answers(step, "crocodile-eats-zebra")))
        if not panel.guest.done:
            panel.on_similar(panel.guest.diagnosis.mistake)
            do(next(answers(panel.guest.step)))
            retests += 1
    marks = marked(*panel.progress.entries())
    assert panel.run.complete and retests
    assert (marks.faults, marks.share_of(LESSON)) == ([], 1)
    assert [rule.key for rule in marks.tries if marks.struggles_with(rule)] == ["zebra-blocks"]


def test_endless_tasks_are_given_up_within_the_budget(monkeypatch):
    visits, search = [], marking.Challenge.can_succeed
    monkeypatch.setattr(marking.Challenge, "can_succeed", lambda *given: visits.append(1) or search(*given))
    monkeypatch.setattr(marking, "ANSWER_BUDGET", 1000)
    hands = {seat: ["?"] * 4 for seat in ("red", "green", "blue", "yellow")}
    tasks = [
        {"game": "beasty", "position": {"hands": hands, "seed": seed}, "goal": {"bar": ["red lion"]}, "moves": 12}
        for seed in range(20)
    ]
    monkeypatch.setattr("bohnanza_widgets.classroom.report.ledger.Allowance", lambda: marking.Allowance(3000))
    marks = marked(*[changed(SOLUTION, item=PRACTICE, task=task) for task in tasks])
    assert len(marks.faults) == 20 and str(marks.faults[-1][1]) == "It takes too long to mark."
    assert 1000 < len(visits) <= 3000


def test_a_wrong_move_whose_reason_takes_too_long_to_find_is_still_shown(monkeypatch):
    [(_, _, slip)] = marked(changed(wrong_move(), item=PRACTICE)).slips
    monkeypatch.setattr(marking, "ANSWER_BUDGET", 0)
    assert str(slip.why).startswith("Tried: ") and str(slip.why).count(".") == 1
    assert [move for move, _ in slip.moves] == wrong_move().moves


@pytest.mark.parametrize(
    "relaid",
    [
        lambda text: json.dumps(json.loads(text), indent=2),
        lambda text: text.replace('"did":', ' "did" : '),
        lambda text: text.replace(',"did":', ',\n"did":'),
        lambda text: text.replace("\n", "\r\n").replace("週", "\\u9031"),
    ],
)
def test_a_hand_in_holds_the_same_entries_however_it_is_laid_out(relaid):
    text = hand_in("Ann", [changed(entry, assignment="週 1") for entry in journal(LESSON.plan)])
    written, other = (read_hand_in(one.encode(), "a.json").entries for one in (text, relaid(text)))
    assert written == other and list(map(json.loads, written)) == json.loads(text)["entries"]


def test_a_brought_task_keeps_its_turn_order(tmp_path):
    """Red's crocodile moves last. In alphabetical order it would move second, and eat the seal."""
    hands = {"green": ["seal", "skunk"], "blue": ["zebra"], "red": ["crocodile"]}
    task = {
        "game": "beasty",
        "position": {"hands": hands, "to_move": "green"},
        "goal": {"safe": ["green seal"]},
        "moves": 3,
    }
    write(tmp_path, "a.json", "Ann", [Entry(time=0, task=task, did="moves", moves=["seal"])])
    [row] = Reporter(tmp_path, None, lambda path: False).findings.rows
    assert (row.marks.faults, row.marks.right) == ([], 1)
