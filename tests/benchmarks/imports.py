"""Importing both engines against importing ipywidgets, each in a fresh Python with its bytecode cached."""

import os
import subprocess
import sys
import tempfile
from statistics import median

IMPORTS = {
    "engines": "bohnanza_widgets.beasty, bohnanza_widgets.bohnanza",
    "ipywidgets": "ipywidgets",
}
TIMED = "import time; start = time.perf_counter(); import {}; print(time.perf_counter() - start)"


def run():
    with tempfile.TemporaryDirectory() as cache:
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        times = {name: [] for name in IMPORTS}
        for _ in range(21):
            for name, modules in IMPORTS.items():
                printed = subprocess.check_output([sys.executable, "-c", TIMED.format(modules)], env=environment)
                times[name].append(1000 * float(printed))
    engines, ipywidgets = map(median, times.values())
    print(f"Importing the engines: {engines / ipywidgets:.2f} of ipywidgets", end=" ")
    print(f"({engines:.0f} ms against {ipywidgets:.0f}; target 0.2)")
