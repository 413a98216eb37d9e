"""`bw.simulate`: its speed in one process and on all cores, and its memory at ten times the games."""

import subprocess
import sys

from loky import cpu_count

# Each run has a fresh process. The workers' memory is mostly Beasty Bar's cache, which has its own limit.
RUN = """
import resource, sys, time
import bohnanza_widgets as bw

if {alone}:
    sys.modules["loky"] = None
start = time.perf_counter()
bw.simulate({game!r}, ["random"] * {players}, {games}, rows={rows})
seconds = time.perf_counter() - start
unit = 1e6 if sys.platform == "darwin" else 1e3
print(seconds, *(resource.getrusage(who).ru_maxrss / unit for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)))
"""


def measure(game, players, games, rows=False, alone=False):
    code = RUN.format(game=game, players=players, games=games, rows=rows, alone=alone)
    seconds, own, worker = map(float, subprocess.check_output([sys.executable, "-c", code]).split())
    where = "one process" if alone else f"{cpu_count()} cores"
    print(
        f"{game}, {games:,} games, {'rows' if rows else 'no rows'}, {where}: {games / seconds:,.0f} games a second; "
        f"peak {own:.0f} MB" + (f", largest worker {worker:.0f} MB" if worker else "")
    )


def run():
    for game, players, games in (("beasty", 2, 10_000), ("bohnanza", 4, 400)):
        measure(game, players, games, alone=True)
        measure(game, players, games)
        measure(game, players, games * 10)
    measure("beasty", 2, 10_000, rows=True)
