"""`python -m tools.contact_sheet sheet.png` draws the main screens on a laptop and on a phone, in one picture.

Words after the file's name pick the screens whose names hold them. `--lang ja` and `--dark` change how all are drawn.
"""

from __future__ import annotations

import os
import shutil
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, sync_playwright

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from tools.bare_page import BarePage

_GAP = 24


def _after(widget: Any, *intents: str) -> Any:
    """Press each. An intent may be given by its start."""
    session = widget._session
    for start in intents:
        intent = next(intent for intent in session.offers if intent.startswith(start))
        session.receive({"do": intent, "epoch": session.front.epoch})
    return widget


def _step(lesson: str, step: int, *intents: str) -> Any:
    widget = bw.Lesson(lesson)
    widget.step = step
    return _after(widget, *intents)


def _played(table: Any, moves: int) -> Any:
    for _ in range(moves):
        table.play(table.state.legal_moves()[0])
    return table


def _lunch() -> Any:
    return beasty.position(
        queue=["blue parrot", "red zebra", "blue crocodile", "red giraffe"],
        hands={"green": ["lion", "kangaroo", "seal", "hippo"], "red": ["snake"], "blue": ["monkey"]},
        bar=["green monkey", "red seal", "blue lion"],
        out=["red skunk"],
    )


def _market() -> Any:
    players: dict[str, Any] = {
        "A": {"hand": ["chili", "soy", "blue", "red", "black-eyed", "soy"], "fields": ["3 soy", "5 chili"], "coins": 4},
        "B": {"hand": ["soy", "green"], "fields": ["2 red", "3 stink"], "coins": 3},
        "C": {"hand": ["blue", "chili"], "fields": ["4 blue", "1 green"], "coins": 1},
        "D": {"hand": ["red"], "fields": ["2 garden"]},
        "E": {"hand": ["red"], "fields": ["6 green", "1 soy"]},
    }
    offers = [{"seat": "B", "move": "offer 1 soy for 1 red"}, {"seat": "C", "move": "offer 1 chili for 1 blue"}]
    state = bohnanza.position(players, phase="trade", revealed=["red", "stink"], offers=offers)
    return bw.Table(state, seat="A", bots=dict.fromkeys("BCDE", lambda view, rng: None))


def _against_bots(moves: int) -> Any:
    bots = dict.fromkeys(["red", "blue", "yellow"], "easy")
    return _played(bw.Table(beasty.new_game(["green", *bots], seed=3), bots=bots), moves)


SCREENS: dict[str, Callable[[], Any]] = {
    "welcome": lambda: bw.Course("beasty", welcome=True),
    "map": lambda: bw.Course("beasty"),
    "beasty set-up": lambda: bw.Lesson("beasty/set-up"),
    "beasty first step": lambda: bw.Lesson("beasty/gate"),
    "beasty prediction": lambda: _step("beasty/gate", 3),
    "beasty wrong answer": lambda: _step("beasty/gate", 3, "check"),
    "beasty puzzle, missed": lambda: _step("beasty/crocodile", 6, "play|monkey"),
    "beasty puzzle, solved": lambda: _after(bw.Puzzle(_lunch(), goal={"bar": ["green lion"]}), "play|lion"),
    "beasty question": lambda: bw.Question(_lunch(), "seal", text="Green plays the seal."),
    "beasty table": lambda: _against_bots(7),
    "beasty game over": lambda: _against_bots(12),
    "beasty explorer": lambda: _after(bw.Explorer(_lunch()), "tab|moves"),
    "queue view": lambda: bw.QueueView(_lunch()),
    "bohnanza map": lambda: bw.Course("bohnanza"),
    "bohnanza set-up": lambda: bw.Lesson("bohnanza/set-up"),
    "bohnanza first step": lambda: bw.Lesson("bohnanza/planting"),
    "bohnanza trading lesson": lambda: _step("bohnanza/trading", 1),
    "bohnanza question": lambda: bw.Question(_market().state, "harvest 2", "coins"),
    "bohnanza table": _market,
    "bohnanza offer": lambda: _after(_market(), "draft|revealed", "draft|want:blue"),
    "bohnanza explorer": lambda: _played(bw.Explorer(bohnanza.new_game(3, seed=1)), 2),
    "field view": lambda: bw.FieldView(_market().state),
}


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"))


@contextmanager
def empty_data_folder() -> Iterator[Path]:
    """So that a picture neither shows nor changes anyone's progress."""
    with TemporaryDirectory() as folder:
        os.environ["BOHNANZA_WIDGETS_DATA"] = folder
        yield Path(folder)


def _shot(page: BarePage, name: str, lang: str) -> Image.Image:
    with empty_data_folder():
        widget = SCREENS[name]()
        widget.lang = lang
        page.open(widget, listening=False)
        return Image.open(BytesIO(page.root.screenshot(animations="disabled")))


def contact_sheet(names: list[str], lang: str = "en", dark: bool = False, columns: int = 2) -> Image.Image:
    with chromium() as browser:
        pages = [BarePage(browser, device) for device in ("laptop", "phone")]
        for page in pages:
            page.page.evaluate("light => { document.body.dataset.jpThemeLight = light }", str(not dark).lower())
        pairs = [[_shot(page, name, lang) for page in pages] for name in names]
    rows = [pairs[start : start + columns] for start in range(0, len(pairs), columns)]
    heights = [max(shot.height for pair in row for shot in pair) + _GAP for row in rows]
    width = sum(shot.width + _GAP for shot in pairs[0])
    sheet = Image.new("RGB", (width * len(rows[0]), sum(heights)), "#ddd")
    for index, (name, (laptop, phone)) in enumerate(zip(names, pairs, strict=True)):
        x, y = index % columns * width + 8, sum(heights[: index // columns]) + 18
        ImageDraw.Draw(sheet).text((x, y - 14), f"{name}: {laptop.height} and {phone.height} px", "black")
        sheet.paste(laptop, (x, y))
        sheet.paste(phone, (x + laptop.width + _GAP // 2, y))
    return sheet


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("words", nargs="*", default=[""])
    parser.add_argument("--lang", default="en")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--columns", type=int, default=2)
    asked = parser.parse_args()
    picked = [name for name in SCREENS if any(word in name for word in asked.words)]
    contact_sheet(picked, asked.lang, asked.dark, asked.columns).save(asked.file)
