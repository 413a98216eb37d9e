"""Films the README's animation in JupyterLab: `python -m tests.browser.film docs/tour.gif`."""

import sys
import tempfile
from base64 import b64decode
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tests.browser import lab

BEASTY = """beasty.position(
    queue=["red zebra", "red giraffe", "blue parrot", "blue seal"],
    hands={"green": ["crocodile", "kangaroo", "skunk", "snake"], "red": ["hippo"], "blue": ["monkey"]},
    decks={"green": ["lion"]},
)"""
BOHNANZA = """bohnanza.position(
    {
        "Ann": {"hand": ["chili", "soy", "blue", "red"], "fields": ["3 soy", "2 chili"], "coins": 2},
        "Ben": {"hand": ["soy", "green"], "fields": ["2 red", "3 stink"], "coins": 3},
        "Cho": {"hand": ["blue"], "fields": ["4 blue", "1 green"], "coins": 1},
    },
    phase="trade", revealed=["red", "chili"], offers=[{"seat": "Ben", "move": "offer 1 soy for 1 red"}],
)"""
#: Each scene's table, and its moves.
SCENES = [
    (f"bw.Table({BEASTY}, seat='green')", ["crocodile"]),
    (f"bw.Table({BOHNANZA}, seat='Ann')", ["accept 1", "next", "plant soy 1", "harvest 1"]),
]
#: In seconds: between frames, before a move, and at a scene's end.
FRAME, PAUSE, REST = 0.07, 0.7, 2


def film(page, moves):
    """Each frame with its seconds, cut to the widget."""
    table, shots = page.widget(speed="1"), []
    browser = page.page.context.new_cdp_session(page.page)

    def keep(shot):
        browser.send("Page.screencastFrameAck", {"sessionId": shot["sessionId"]})
        if shots and shot["metadata"]["timestamp"] - shots[-1][0] < FRAME:
            shots[-1] = (shots[-1][0], shot["data"])
        else:
            shots.append((shot["metadata"]["timestamp"], shot["data"]))

    browser.on("Page.screencastFrame", keep)
    browser.send("Page.startScreencast")
    for move in moves:
        page.page.wait_for_timeout(1000 * PAUSE)
        table.find(f'[data-do="play|{move}"]').first.hover()
        page.page.wait_for_timeout(1000 * PAUSE)
        table.do(f"play|{move}")
        page.page.mouse.move(0, 0)
        expect(table.root).not_to_contain_class("bw-playing")
    page.page.wait_for_timeout(1000 * PAUSE)
    browser.send("Page.stopScreencast")
    x, y, width, height = table.root.bounding_box().values()
    ends = [time for time, _ in shots[1:]] + [shots[-1][0] + REST]
    for (start, data), end in zip(shots, ends, strict=True):
        yield Image.open(BytesIO(b64decode(data))).convert("RGB").crop((x, y, x + width, y + height)), end - start


def save(frames, path):
    """One size and one palette, so that a frame holds only what changed."""
    width, height = map(max, zip(*(picture.size for picture, _ in frames), strict=True))
    pictures = [Image.new("RGB", (width, height), "white") for _ in frames]
    for blank, (picture, _) in zip(pictures, frames, strict=True):
        blank.paste(picture)
    both = Image.new("RGB", (width, 2 * height))
    for row in 0, 1:
        both.paste(pictures[-row], (0, row * height))
    palette = both.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
    first.save(path, save_all=True, append_images=rest, duration=[1000 * time for _, time in frames], loop=0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, lab.server(Path(home)) as address, lab.chromium() as chromium:
        frames = []
        for cell, moves in SCENES:
            notebook = lab.Notebook(chromium, address, Path(home), cell, width=1366, height=900)
            frames += film(notebook, moves)
            notebook.close()
    save(frames, sys.argv[1])
