"""`python -m tests.benchmarks [NAME...]` runs the named benchmarks, or all of them."""

import sys
from importlib import import_module

for name in sys.argv[1:] or ("engines", "paint", "bohnanza_bots"):
    import_module(f"tests.benchmarks.{name}").run()
