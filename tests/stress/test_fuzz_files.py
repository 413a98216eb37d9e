"""A damaged study, lesson, puzzle, assignment, link or record opens, or is refused with one of the project's errors."""

import json
import shutil
import tomllib
from base64 import urlsafe_b64encode
from functools import cache
from types import SimpleNamespace

import pytest
import tomli_w
from markupsafe import Markup

import bohnanza_widgets as bw
from bohnanza_widgets.core import study
from bohnanza_widgets.learn.lessons.library import COURSE
from bohnanza_widgets.learn.lessons.reading import load_lesson, load_puzzle
from bohnanza_widgets.learn.progress.journal import hand_in
from bohnanza_widgets.learn.progress.learner import Progress, learners
from bohnanza_widgets.learn.teacher.assignment import load_assignment
from bohnanza_widgets.learn.teacher.checking import check_files
from bohnanza_widgets.text.errors import GameError
from bohnanza_widgets.ui import links
from bohnanza_widgets.ui.panels.explorer.panel import ExplorerPanel
from bohnanza_widgets.ui.panels.explorer.store import TreeStore
from bohnanza_widgets.ui.panels.learning.course import CoursePanel
from bohnanza_widgets.ui.panels.learning.lesson import LessonPanel
from bohnanza_widgets.ui.screen import Screen
from tests.stress.fuzzing import STORED, Shapes, damaged_bytes, damaged_text, fuzz, some_of_each


def as_json(data):
    return json.dumps(data).encode()


def as_toml(data):
    return tomli_w.dumps(data if isinstance(data, dict) else {"format": data}).encode(errors="surrogatepass")


def damaging(shapes, write):
    """Half of the damage is to the structure, a quarter to the bytes, and a quarter to both."""

    def make(rng):
        way = rng.randrange(4)
        content = write(shapes.damaged(rng) if way else rng.choice(shapes.samples))
        return damaged_bytes(rng, content) if way < 2 else content

    return make


@cache
def studies():
    samples = [json.loads((STORED / f"{game}-study.json").read_bytes()) for game in ("beasty", "bohnanza")]
    return Shapes([sample | {"nodes": sample["nodes"][:14]} for sample in samples], [None])


@cache
def course(kind):
    return Shapes(tomllib.loads(path.read_text("utf-8")) for path in sorted(COURSE.glob(f"*/{kind}/*.toml")))


def show(panel):
    """What was opened can be sent to a browser, has words to read, and offers a way on."""
    screen = panel.draw("en")
    json.dumps(screen.packed(), ensure_ascii=False).encode()
    assert Markup("".join((screen.shell, screen.frames[-1]))).striptags()
    assert screen.whole(None, None, "en").offers


@pytest.mark.parametrize(
    "screen",
    [
        Screen(""),
        Screen("<p>Words</p>"),
        Screen('<i data-do="a|"></i>'),
        Screen('<i data-do="a|">A</i>', ["\ud800", ""]),
    ],
    ids=["blank", "dead end", "wordless", "half a character"],
)
def test_a_broken_screen_is_noticed(screen):
    with pytest.raises((AssertionError, UnicodeError)):
        show(SimpleNamespace(draw=lambda lang: screen))


def test_studies(tmp_path):
    file = tmp_path / "study.json"

    def read(content):
        file.write_bytes(content)
        [verdict] = check_files([file])
        try:
            tree = bw.load(file)
        except GameError as error:
            assert verdict.problems
            return [error.text, *verdict.problems]
        assert not verdict.problems
        saved = study.dumps(tree)
        assert study.dumps(study.loads(saved, "again")) == saved
        return []

    assert some_of_each(fuzz("studies", 150, damaging(studies(), as_json), read))


def test_kept_explorers():
    start = bw.beasty.new_game(seed=1)
    store = TreeStore(bw.Tree(start))
    store.turn_to(store.work, worth_keeping=True)
    store.note_changes()
    store.save()

    def read(content):
        store.file.write_bytes(content)
        panel = ExplorerPanel(bw.Tree(start), None, None, None)
        panel.handle("restore", "yes", "")
        show(panel)
        store.file.unlink()

    assert some_of_each(fuzz("kept explorers", 50, damaging(studies(), as_json), read))


@pytest.mark.parametrize(("kind", "load"), [("lessons", load_lesson), ("puzzles", load_puzzle)])
def test_lessons_and_puzzles(tmp_path, kind, load):
    file = tmp_path / "mine.toml"

    def read(content):
        file.write_bytes(content)
        [verdict] = check_files([file])
        try:
            plan = load(file)
        except GameError as error:
            assert verdict.problems or verdict.kind != kind
            return [error.text, *verdict.problems]
        for step in range(len(plan.steps)):
            if plan.steps[step].kind != "game":
                show(LessonPanel(plan, Progress(), None, step))
        return verdict.problems

    assert some_of_each(fuzz(kind, 90, damaging(course(kind), as_toml), read))


def test_assignments(tmp_path):
    for name in ("lesson.toml", "puzzle.toml"):
        shutil.copy(STORED / name, tmp_path)
    sample = tomllib.loads((STORED / "assignment.toml").read_text("utf-8"))
    other = {
        "lessons": ["week.toml"],
        "puzzles": ["beasty/zebra-1"],
        "practice": [{"game": "bohnanza", "rule": "trade"}],
    }
    file = tmp_path / "week.toml"

    def read(content):
        file.write_bytes(content)
        problems = [problem for verdict in check_files([file]) for problem in verdict.problems]
        try:
            show(CoursePanel("beasty", Progress(), load_assignment(file)))
        except GameError as error:
            assert problems
            return [error.text, *problems]
        return problems

    assert some_of_each(fuzz("assignments", 40, damaging(Shapes([sample, sample, sample | other]), as_toml), read))


def test_links():
    makers = {"position": damaging(studies(), as_json), "puzzle": damaging(course("puzzles"), as_toml)}

    def make(rng):
        kind = rng.choice(list(makers))
        link = f"{kind}={urlsafe_b64encode(makers[kind](rng)).decode()}"
        return rng.choice(
            (link, link, link[: rng.randrange(len(link))], damaged_text(rng, link, ["%", "%3D", "=", "&"]))
        )

    def read(link):
        found = links.read(link)
        assert len(found) if isinstance(found, bw.Tree) else found.steps

    assert some_of_each(fuzz("links", 120, make, read))


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(STORED / "progress", tmp_path / "data" / "progress")


def test_progress(folder):
    """Nothing is raised at all: a learner with a damaged profile can still learn."""
    [file] = folder.glob("*.json")
    sample = json.loads(file.read_bytes())
    sample["places"] |= {"bohnanza/set-up": 0}

    def read(content):
        for other in folder.glob("*.json"):
            other.unlink()
        file.write_bytes(content)
        try:
            assert [Progress(name).learner for name in learners()] in ([], [Progress().learner])
            progress = Progress("Ann")
            panel = CoursePanel("beasty", progress)
            show(panel)
            panel.on_open("beasty/seal")
            show(panel)
            progress.finish("beasty/lion", 2)
        except GameError as error:
            raise AssertionError(error) from error
        assert progress.profile.stars["beasty/lion"] == 2
        assert all(0 <= stars <= 3 for stars in progress.profile.stars.values())
        return [progress.notice] if progress.notice else []

    assert some_of_each(fuzz("progress", 50, damaging(Shapes([sample], [None]), as_json), read))


def test_journals(folder):
    """Whatever can be read of a journal can be handed in."""
    [file] = folder.glob("*.journal")
    lines = [json.loads(line) for line in file.read_bytes().split(b"\n") if line]

    def write(data):
        return b"\n".join(map(as_json, data if isinstance(data, list) else [data]))

    def read(content):
        file.write_bytes(content)
        entries = Progress("Ann").entries()
        handed = json.loads(hand_in("Ann", entries).encode())["entries"]
        assert [entry["time"] for entry in handed] == [entry.time for entry in entries]

    assert fuzz("journals", 200, damaging(Shapes([lines], [None]), write), read).keys() == {"taken"}
