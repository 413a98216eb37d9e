"""`python -m tools.screenshots` makes the pictures of the manual, as docs/pictures/NAME.png.

Name some pictures to make only those. The students in the pictures are made up.
"""

from __future__ import annotations

import re
from argparse import ArgumentParser
from collections.abc import Callable
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image, ImageChops, ImageOps
from playwright.sync_api import Browser

import bohnanza_widgets as bw
from bohnanza_widgets import beasty
from bohnanza_widgets.classroom.database import FILE_NAME
from bohnanza_widgets.classroom.live import polls
from bohnanza_widgets.classroom.worksheets.paper import Printer
from bohnanza_widgets.classroom.worksheets.questions import new_worksheets
from bohnanza_widgets.learn.lessons.reading import load_lesson, load_puzzle
from bohnanza_widgets.server.served_class import ServedClass
from bohnanza_widgets.server.visits import teacher_session
from bohnanza_widgets.site.front import write_pages
from bohnanza_widgets.widgets.base import Widget
from tests import pupils
from tests.helpers import click, offered, random_game
from tests.together import new_class
from tools.bare_page import BarePage
from tools.contact_sheet import SCREENS, chromium, empty_data_folder

DOCS = Path(__file__).parent.parent / "docs"
_LARGEST = 60_000
_NAMES = ("Ada", "Ben", "Cho", "Dev", "Eva", "Finn", "Gita", "Hugo", "Ines", "Jun", "Kofi", "Lena")
_RECORD = """title: Friday's game
players: red Ann, blue Ben
1. Ann: zebra
2. Ben: parrot 1 {The zebra is gone, so nothing stops a crocodile.}
3. Ann: crocodile (Ann: seal)"""


class Picture(NamedTuple):
    #: Given an empty folder, it makes a widget, some HTML, or a page's file.
    make: Callable[[Path], Any]
    device: str = "laptop"
    #: What is below this many pixels is cut off.
    height: int = 640


def _pressed(widget: Any, *intents: str) -> Any:
    click(widget, *intents)
    return widget


def _lunch() -> Any:
    return beasty.position(queue=["red zebra", "blue parrot"], hands={"green": ["crocodile", "seal"]})


def _question(_: Path) -> Any:
    question = bw.Question(_lunch(), play="crocodile", ask="fate", about="red zebra")
    question.answer("out")
    return question


def _at_the_table(_: Path) -> Any:
    queue = "colour|red", "animal|zebra", "colour|blue", "animal|parrot"
    return _pressed(bw.Course("beasty"), "at_table|", *queue, "entering|played", "colour|green", "animal|crocodile")


def _training(_: Path) -> Any:
    """Each mark is one of the animal's puzzles: "+" is solved at once, and "?" after a hint."""
    tries = {"lion": "++++", "hippo": "?+++", "crocodile": "++++", "snake": "++", "giraffe": "+?+", "zebra": "??+?"}
    for animal, marks in tries.items():
        for id, mark in zip(bw.puzzles("beasty", animal), marks, strict=False):
            puzzle = bw.Puzzle(id)
            if mark == "?":
                puzzle.hint()
            for move in list(pupils.answers(load_puzzle(id).steps[0]))[-1]["moves"]:
                puzzle.play(move)
    return _pressed(bw.Course("beasty"), "knowledge|")


def _coach(_: Path) -> Any:
    queue = ["blue lion", "blue snake", "red zebra", "red parrot"]
    return _pressed(bw.Table(beasty.position(queue=queue, hands={"red": ["seal", "monkey"]})), "hint|")


def _exploring(_: Path) -> Any:
    """A reviewed game, in which two of the coach's better moves have been tried."""
    tree = bw.Tree(beasty.new_game(2, seed=1))
    for _state, move, seat in random_game(tree.root.state, 3):
        tree.play(move, seat)
    explorer = _pressed(bw.Explorer(tree, open=True), "review|")
    for slip in explorer._panel.coach.debrief.slips[:2]:
        tree.goto(slip.node.parent)
        tree.play(slip.better).comment = "The coach prefers this."
        for _state, move, seat in islice(random_game(tree.current.state, 1), 2):
            tree.play(move, seat)
    return _pressed(explorer, "goto|12")


def _records(_: Path) -> Any:
    explorer = _pressed(bw.Explorer(beasty.new_game(2, seed=1)), "tab|share")
    click(explorer, "paste|", value=_RECORD)
    return _pressed(explorer, "read|")


def _teacher(folder: Path, tab: str) -> Any:
    """The page of a class in which everyone is present."""
    if not (folder / FILE_NAME).exists():
        new_class(folder, _NAMES)
    served = ServedClass(folder, None, False, 40, "en")
    served.links, served.code = ["http://192.168.1.20:8866"], "482913"
    served.file.present = frozenset(student.id for student in served.file.students())
    return _pressed(Widget(teacher_session(served, "en")), f"page|{tab}")


def _assignment(folder: Path) -> Any:
    page = _pressed(_teacher(folder, "assignments"), "make|")
    click(page, "title|", value="Week 1: the queue")
    return _pressed(page, *[intent for intent in offered(page) if intent.startswith("toggle|")][:3])


def _together(folder: Path) -> Any:
    class_file = new_class(folder, _NAMES)
    mistake = "crocodile-eats-zebra"
    step = next(
        step
        for step in load_lesson("beasty/zebra").steps
        if step.quiz and step.quiz.answer_by(mistake) not in (None, step.quiz.form.answer)
    )
    poll = polls.Poll(class_file, polls.put_up(class_file, step))
    wrong = poll.quiz.answer_by(mistake)
    assert wrong
    for student in range(1, len(_NAMES) + 1):
        poll.guess(student, poll.quiz.form.answer if student % 3 else wrong)
    return _pressed(_teacher(folder, "together"), "poll_reveal|")


def _report(folder: Path) -> Any:
    (work := folder / "class-5b").mkdir()
    pupils.write_class(work, 12)
    return bw.Report(work)


def _class_list(folder: Path) -> Any:
    page = _pressed(_teacher(folder, "students"), "list_open|new")
    rows = "Surname,First name,Role", "Lee,Ann,student", "Li,Bo,student", "Oak,Pat,teacher", "Diaz,Eva,student"
    click(page, "list_paste|", value="\n".join(rows))
    return _pressed(page, "list_read|")


def _site(folder: Path) -> Path:
    write_pages(folder, None)
    return folder / "index.html"


def _checked_function(_: Path) -> str:
    def crocodile(queue: list[Any], me: Any) -> list[Any]:
        while len(queue) > 1 and queue[-2].strength < me.strength:
            del queue[-2]
        return queue

    return beasty.check("crocodile", crocodile)._repr_html_()


def _example(folder: Path, page: str) -> Path:
    """The page's first TOML example, as a file."""
    (file := folder / "example.toml").write_text(
        re.findall(r"(?s)```toml\n(.*?)```", (DOCS / f"{page}.md").read_text("utf-8"))[0], "utf-8"
    )
    return file


PICTURES = {
    "learning": Picture(lambda _: SCREENS["map"](), height=700),
    "at-the-table": Picture(_at_the_table, "phone"),
    "training": Picture(_training, height=582),
    "coach": Picture(_coach),
    "exploring": Picture(_exploring),
    "records": Picture(_records),
    "rules": Picture(lambda _: _pressed(bw.Table(_lunch()), "reference|")),
    "simulation": Picture(lambda _: bw.simulate("beasty", ["random", "easy", "easy"], games=300)._repr_html_()),
    "api": Picture(lambda _: SCREENS["bohnanza table"]()),
    "teaching": Picture(lambda folder: bw.Course(assignment=_example(folder, "teaching"))),
    "serving": Picture(lambda folder: _teacher(folder, "join")),
    "teachers-page": Picture(_assignment, height=505),
    "together": Picture(_together, height=900),
    "reports": Picture(_report, height=520),
    "worksheets": Picture(
        lambda _: Printer("a4", "en").sheets(new_worksheets("beasty", ["Ada"], ("zebra", "crocodile"), (), 1, 4, 0)),
        height=608,
    ),
    "class-lists": Picture(_class_list),
    "site": Picture(_site, height=620),
    "notebooks": Picture(_question),
    "programming": Picture(_checked_function),
    "lesson-format": Picture(lambda folder: bw.Lesson(_example(folder, "lesson-format"))),
}


def _screenshot(browser: Browser, picture: Picture) -> Image.Image:
    with empty_data_folder() as folder:
        shown, bare = picture.make(folder), BarePage(browser, picture.device)
        if isinstance(shown, Path):
            bare.page.unroute("**/*")
            bare.page.goto(shown.as_uri())
        elif isinstance(shown, str):
            bare.page.set_content(f'<!doctype html><body style="font-family:sans-serif">{shown}')
        else:
            bare.open(shown, listening=False)
        image = Image.open(BytesIO(bare.page.screenshot(animations="disabled", full_page=True))).convert("RGB")
        bare.close()
    if bare.errors:
        raise RuntimeError(bare.errors)
    return _trimmed(image.crop((0, 0, image.width, min(image.height, picture.height))))


def _trimmed(image: Image.Image) -> Image.Image:
    """With only a narrow margin of the page's background."""
    background = tuple(image.crop((image.width - 1, 0, image.width, 1)).tobytes())
    drawn = ImageChops.difference(image, Image.new("RGB", image.size, background)).getbbox()
    return ImageOps.expand(image.crop(drawn), 8, background)


def _small_png(image: Image.Image) -> bytes:
    """With as many colours as fit the size."""
    for colours in 256, 192, 128, 96, 64:
        image.quantize(colours, Image.Quantize.FASTOCTREE).save(file := BytesIO(), "PNG", optimize=True)
        if file.tell() <= _LARGEST:
            break
    return file.getvalue()


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(PICTURES))
    names = parser.parse_args().names
    if unknown := [name for name in names if name not in PICTURES]:
        parser.error(f"no picture for {', '.join(unknown)}. The pictures are: {', '.join(PICTURES)}")
    (DOCS / "pictures").mkdir(exist_ok=True)
    with chromium() as browser:
        for name in names:
            size = (DOCS / "pictures" / f"{name}.png").write_bytes(_small_png(_screenshot(browser, PICTURES[name])))
            print(f"{name}.png: {size / 1000:.0f} KB")
