"""A class that joins at one moment and then answers. Each browser is a websocket client."""

import os
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from threading import Barrier
from typing import NamedTuple

import psutil

from tests.cli import served as client

SECONDS = 40
PUZZLES = [f"beasty/crocodile-{number}" for number in (1, 6, 9, 10)]


class Room(NamedTuple):
    #: In megabytes, and in milliseconds.
    memory: float
    slow_click: float


def wait_as_a_page_does(page, seconds):
    end = time.monotonic() + seconds
    while time.monotonic() + (wait := max(page.screen["wait"], 30) / 1000) < end:
        time.sleep(wait)
        page.do(page.screen["work"])
    time.sleep(max(0, end - time.monotonic()))


def answer(page, rng, end):
    """Opens puzzles and plays the first move of each at random, with a click every one to three seconds."""
    intent, clicks, answers = "game|beasty", [], 0
    time.sleep(rng.uniform(0, 2))
    while time.monotonic() < end:
        wait_as_a_page_does(page, rng.uniform(1, 3))
        assert intent in page.offered
        start = time.monotonic()
        page.do(intent)
        clicks.append(time.monotonic() - start)
        verb = intent.partition("|")[0]
        answers += verb == "play"
        moves = [offer for offer in page.offered if offer.startswith(("play|", "draft|"))]
        if verb == "game":
            intent = "ladder|crocodile"
        elif verb == "ladder":
            intent = f"open|{rng.choice(PUZZLES)}"
        else:
            intent = rng.choice(moves) if moves and verb != "play" else "ladder|crocodile"
    return clicks, answers


def ask_for_hints(page, end):
    """In a first game, again as soon as one has come. Gives how many came."""
    hints = 0
    while time.monotonic() < end:
        # A table remembers its last hint, so each is asked at a new one.
        page.do("game|beasty")
        page.do("open|beasty/first-game")
        page.do("hint|")
        while not page.screen["wait"] and time.monotonic() < end:
            page.do(page.screen["work"])
        hints += 1
    return hints


def private_memory(pid):
    server = psutil.Process(pid)
    return sum(process.memory_full_info().uss for process in (server, *server.children())) / 1e6


def room(name, students, thinkers=0):
    everyone = Barrier(students + thinkers)

    def attend(number):
        visitor, start = client.Visitor(served), time.monotonic()
        page = client.Page(visitor, visitor.join(f"Student {number}"))
        page.do("open|beasty/lion")
        assert "bw-teacher" in page.html
        arrival = time.monotonic() - start
        everyone.wait(240)
        end = time.monotonic() + SECONDS
        return page, arrival, answer(page, Random(number), end) if number < students else ask_for_hints(page, end)

    with TemporaryDirectory() as home:
        with client.serving(Path(home), "--students=200") as served, ThreadPoolExecutor(students + thinkers) as pool:
            empty = private_memory(served.pid)
            _, arrivals, results = zip(*pool.map(attend, range(students + thinkers)), strict=True)
            memory = (private_memory(served.pid) - empty) / (students + thinkers)
        with closing(sqlite3.connect(Path(home) / "class/class.sqlite")) as database:
            [(stored,)] = database.execute("""SELECT count(*) FROM answers WHERE entry LIKE '%"did":"moves"%'""")
    clicks = [1000 * click for some, _ in results[:students] for click in some]
    given, cuts = sum(answers for _, answers in results[:students]), quantiles(clicks, n=20)
    print(
        f"{name}: {memory:.1f} MB each, the last lesson after {max(arrivals):.1f} s, {len(clicks)} clicks with median"
        f" {cuts[9]:.0f} ms and 95th percentile {cuts[-1]:.0f} ms, {given} answers and {stored} stored"
        + f", {sum(results[students:])} hints"
        * bool(thinkers),
        flush=True,
    )
    assert stored == given
    return Room(memory, cuts[-1])


def run():
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    quiet = room("30", 30)
    room("200", 200)
    thinking = room("30 and five hints", 30, thinkers=5)
    print(f"Memory for a student: {quiet.memory:.1f} MB (target 5)")
    print(f"With five hints thinking: {thinking.slow_click / quiet.slow_click:.2f} times a quiet room's (target 2)")
