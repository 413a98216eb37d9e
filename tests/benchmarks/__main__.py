"""`python -m tests.benchmarks [NAME...]` runs the named benchmarks, or all of them."""

import sys
from importlib import import_module

for name in sys.argv[1:] or (
    "engines",
    "imports",
    "paint",
    "crowd",
    "tree",
    "solver",
    "beasty_bots",
    "bohnanza_bots",
    "simulation",
    "practice",
    "report",
    "together",
    "classroom",
    "site",
):
    import_module(f"tests.benchmarks.{name}").run()
