"""`python -m tests.benchmarks [NAME...]` runs the named benchmarks, or all of them."""

import subprocess
import sys

for name in sys.argv[1:] or (
    "engines",
    "paint",
    "crowd",
    "tree",
    "solver",
    "beasty_bots",
    "beasty_ideas",
    "bohnanza_bots",
    "bohnanza_ideas",
    "last_turn",
    "advice",
    "coach",
    "calibration",
    "inventions",
    "simulation",
    "homework",
    "practice",
    "report",
    "together",
    "classroom",
    "site",
    "waits",
):
    # Each has a process of its own, so that none inherits another's caches or peak memory.
    subprocess.run([sys.executable, "-c", f"from tests.benchmarks.{name} import run; run()"], check=True)
