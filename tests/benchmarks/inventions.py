"""`strong` against `random` with three invented animals, and how long `beasty.check` takes."""

import json
import os
import tempfile
import time
from pathlib import Path

import bohnanza_widgets as bw
from tests.beasty.inventions import THREE

SOLUTIONS = Path(__file__).parents[2] / "notebooks" / "42-program-the-animals-solutions.ipynb"


def run(games=60):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["BOHNANZA_WIDGETS_DATA"], names, times = folder, {}, []
        for cell in json.loads(SOLUTIONS.read_bytes())["cells"]:
            if cell["cell_type"] == "code":
                start = time.process_time()
                exec(source := "".join(cell["source"]), names)
                if "check" in source:
                    times.append(f"{source[4 : source.index('(')]} {time.process_time() - start:.1f}")
    print("Seconds to check a right function:", ", ".join(times))
    print(bw.simulate("beasty", ["strong", "random"], games, rules=THREE))
