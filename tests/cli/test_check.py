import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from bohnanza_widgets.cli import app
from bohnanza_widgets.learn.teacher.assignment import load_assignment

PAGE = (Path(__file__).parents[2] / "docs" / "lesson-format.md").read_text("utf-8")
EXAMPLES = LESSON, MONDAY, PUZZLE, ASSIGNMENT = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
LONG = (
    LESSON
    + """
[[step]]
kind = "move"
text = "Eat."
position = { queue = ["red seal"], hands = { green = ["crocodile", "zebra"], red = ["lion"] } }
goal = { out = ["red seal"] }

[[step]]
kind = "watch"
text = "Roar."
play = ["lion"]
"""
)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("zebra.toml").write_text(LESSON, "utf-8")


def run(*names):
    result = CliRunner().invoke(app, ["check", *names], catch_exceptions=False)
    return result.exit_code, result.output.splitlines()


def problems(content):
    Path("x.toml").write_bytes(content.encode() if isinstance(content, str) else content)
    code, lines = run("x.toml")
    found = [line for line in lines if ": a sound " not in line]
    assert code == bool(found)
    return found


def assert_lines(found, *patterns):
    assert len(found) == len(patterns), found
    for line, pattern in zip(found, patterns, strict=True):
        assert re.search(pattern, line), line


@pytest.mark.parametrize("example", [*EXAMPLES, LONG], ids=range(5))
def test_every_example_in_the_manual_is_sound(example):
    assert problems(example) == []


def test_the_manual_shows_what_is_printed():
    assert run("zebra.toml") == (0, re.findall(r"\$ bohnanza-widgets check zebra.toml\n(.*)", PAGE))


@pytest.mark.parametrize(
    ("sound", "old", "new", "message"),
    [
        (LONG, "format", "fromat", 'Did you mean "format"'),
        (LONG, "format = 1", 'format = "1"', "no quotes"),
        (LONG, "format = 1", "format = 2\nnew = 1", "newer release"),
        (LONG, 'title = "The zebra"', "", '"title" is missing. Write it like this: title = '),
        (LONG, '"beasty"', '"beastly"', 'game: .*Did you mean "beasty"'),
        (LONG, "position", "positon", 'step 1: .*Did you mean "position"'),
        (LONG, "position", "board", 'step 1: "board" is not a key'),
        (LONG, "red parrot", "red parot", 'step 1: position: .*Did you mean ".*parrot"'),
        (LONG, 'kind = "predict"', 'type = "predict"', 'step 2: "type" is not a key'),
        (LONG, 'kind = "predict"', "", "step 2: kind: .*Check its kind"),
        (LONG, '"predict"', '"predikt"', 'step 2: kind: .*Did you mean "predict"'),
        (LONG, 'play = ["crocodile"]', 'play = "crocodile"', r"step 2: .*play = \["),
        (LONG, 'play = ["crocodile"]', 'play = ["lion"]', "step 2: play: .*crocodile"),
        (LONG, '"queue"', '"fate"', "step 2: ask: Say which card"),
        (LONG, "goal =", "gaol =", 'step 3: .*Did you mean "goal"'),
        (LONG, "goal =", "aim =", 'step 3: "aim" is not a key'),
        (LONG, "{ out", "{ bar", "step 3: goal: No move meets this goal. Change"),
        (PUZZLE, 'out = ["red seal", "red zebra"]', 'not_bar = "red seal"', "goal: Any move meets"),
        (PUZZLE, '"crocodile-recurs"', '"snake-sorts"', "teaches: The answer is the same"),
        (PUZZLE, "goal =", "gaol =", 'Did you mean "goal"'),
        (PUZZLE, '"beasty"', "“beasty”", "line 2.*curly"),
        (ASSIGNMENT, '"zebra.toml"', '"zebar.toml"', 'lessons: There is no file.*Did you mean "zebra.toml"'),
        (ASSIGNMENT, '"beasty/zebra-1"', '"x.toml"', "puzzles: x.toml is another kind"),
        (ASSIGNMENT, '"crocodile"', '"crocodil"', "practice 1: animal: .*Did you mean"),
        (MONDAY, "lessons", "lesons", 'Did you mean "lessons"'),
        (MONDAY, "lessons", "name", "is not a lesson, a puzzle or an assignment"),
    ],
    ids=range(26),
)
def test_one_fault_is_one_problem(sound, old, new, message):
    assert_lines(problems(sound.replace(old, new, 1)), f"x.toml.*{message}")


def test_every_problem_is_told_at_once_across_files():
    faulty = (
        LONG.replace("summary", "sumary").replace("red parrot", "red parot").replace('"red zebra"]', '"red zebar"]')
    )
    Path("zebra.toml").write_text(faulty.replace('"queue"', '"qeue"').replace('play = ["lion"]', 'play = ["seal"]'))
    assert_lines(
        problems(ASSIGNMENT.replace("zebra-1", "zebra-99").replace("count", "cuont")),
        "^x.toml: puzzles: ",
        "^x.toml: practice 1: .*count",
        "^zebra.toml: .*summary",
        "^zebra.toml, step 1: position: .*parot",
        "^zebra.toml, step 1: position: .*zebar",
        "^zebra.toml, step 1: highlight: .*zebar",
        "^zebra.toml, step 2: ask: ",
        "^zebra.toml, step 4: play: ",
    )


def test_answers_that_need_face_down_cards():
    head = 'format = 1\ntitle = "Luck"\n'
    puzzle = """game = "beasty"\nmoves = 2\ngoal = { out = "red seal" }
position = { queue = ["red seal"], hands = { green = ["zebra", "snake"] }, decks = { green = ["crocodile"] } }"""
    assert_lines(problems(head + puzzle), "goal: .*face down")
    lesson = """game = "bohnanza"\n[[step]]\nkind = "predict"\ntext = "?"\nask = "hand"\nplay = ["plant soy 1"]
position = { players = { A = { waiting = ["soy"], hand = ["red"] }, B = {}, C = {} }, phase = "plant-received" }"""
    assert_lines(problems(head + lesson), "step 1: ask: .*face down")


def test_a_study_has_a_problem_for_each_broken_branch():
    tree = bw.Explorer(beasty.new_game(2, seed=1)).tree
    for move in tree.root.state.legal_moves()[:2]:
        tree.goto(tree.root)
        tree.play(tree.play(move).state.legal_moves()[0])
    bw.save(tree, "study.json")
    assert run("study.json") == (0, ["study.json: a sound study"])
    study = json.loads(Path("study.json").read_text("utf-8"))
    for node in study["nodes"]:
        if node.get("parent") == 0:
            node["move"] = "dragon"
    assert_lines(problems(json.dumps(study)), "node 1: .*dragon", "node [23]: .*dragon")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_notepad_may_add_a_mark_and_an_ending(encoding):
    Path("zebra.toml").unlink()
    Path("zebra.toml.txt").write_bytes(LESSON.replace("\n", "\r\n").encode(encoding))
    assert problems(MONDAY) == []
    assert load_assignment("x.toml").items[0].title.say() == "The zebra"


def test_a_file_may_be_named_without_its_ending():
    assert run("zebra")[0] == 0
    assert problems(MONDAY.replace("zebra.toml", "zebra")) == []


@pytest.mark.parametrize(("title", "encoding"), [("Zèbre", "cp1252"), ("シマウマ", "cp932"), ("斑馬", "cp950")])
def test_ansi_is_not_guessed(title, encoding):
    assert_lines(problems(LESSON.replace("The zebra", title).encode(encoding)), "Line 3 .*set Encoding to UTF-8")


def test_a_file_that_cannot_be_read_does_not_stop_the_rest():
    Path("word.toml").write_text(r"{\rtf1 format = 1}")
    code, lines = run("gone.toml", "word.toml", "z*.toml")
    assert code == 1
    assert_lines(lines, "cannot be read", "not plain text", "a sound lesson")
