"""Thirty students who join at one moment. The kernels are real, and each browser is a websocket client."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil

from bohnanza_widgets.classroom.class_progress import ClassProgress
from bohnanza_widgets.classroom.database import FILE_NAME, ClassFile
from tests.cli.served import Page, Visitor, serving, until

STUDENTS, SECONDS = 30, 40
PUZZLES = [f"beasty/{animal}-{number}" for animal in ("chameleon", "crocodile") for number in (1, 2)]


def wait_as_a_page_does(page, seconds):
    end = time.monotonic() + seconds
    while time.monotonic() + (wait := max(page.screen["wait"], 30) / 1000) < end:
        time.sleep(wait)
        page.do(page.screen["work"])
    time.sleep(max(0, end - time.monotonic()))


def student(served, number, arrived):
    """Opens puzzles and plays the first move of each at random, with a click every one to three seconds."""
    rng, visitor, start = Random(number), Visitor(served), time.monotonic()
    page = Page(visitor, visitor.join(f"Student {number}"))
    page.do("open|beasty/lion")
    assert "bw-teacher" in page.html
    arrival, clicks, answers = time.monotonic() - start, [], []
    arrived.append(number)
    until(lambda: page.socket.pong() or len(arrived) == STUDENTS, 240)
    end = time.monotonic() + SECONDS
    intent = "game|beasty"
    while time.monotonic() < end:
        wait_as_a_page_does(page, rng.uniform(1, 3))
        assert intent in page.offered
        start = time.monotonic()
        page.do(intent)
        clicks.append(time.monotonic() - start)
        verb, _, argument = intent.partition("|")
        answers += [argument] * (verb == "play")
        moves = [offer for offer in page.offered if offer.startswith(("play|", "draft|"))]
        if verb == "game":
            intent = f"open|{rng.choice(PUZZLES)}"
        else:
            intent = rng.choice(moves) if moves and verb != "play" else "game|beasty"
    return page, arrival, clicks, answers


def run():
    with TemporaryDirectory() as home:
        load, arrived = os.getloadavg()[0], []
        with serving(Path(home), "--lan") as served, ThreadPoolExecutor(STUDENTS) as pool:
            results = list(pool.map(lambda number: student(served, number, arrived), range(STUDENTS)))
            server = psutil.Process(served.pid)
            memory = [kernel.memory_full_info() for kernel in server.children()]
            own = server.memory_info().rss
        file = ClassFile(Path(home) / "class" / FILE_NAME)
        stored = {name: ClassProgress(file, id).entries() for id, name in file.students()}
    _, arrivals, clicks, answers = zip(*results, strict=True)
    clicks = [click for each in clicks for click in each]
    kept = [sum(entry.did == "moves" for entry in stored[f"Student {number}"]) for number in range(STUDENTS)]
    private, resident = (median(getattr(each, kind) for each in memory) / 1e6 for kind in ("uss", "rss"))
    print(f"{len(memory)} students, {os.cpu_count()} cores, load {load:.1f} before and {os.getloadavg()[0]:.1f} after")
    print(
        f"Memory: {private:.0f} MB private and {resident:.0f} MB resident each, and {own / 1e6:.0f} MB for the server"
    )
    print(f"First lesson: {min(arrivals):.1f} s first, {median(arrivals):.1f} s median, {max(arrivals):.1f} s last")
    print(f"{len(clicks)} clicks: {median(clicks) * 1e3:.0f} ms median, {quantiles(clicks, n=20)[-1] * 1e3:.0f} ms p95")
    print(f"Answers: {sum(map(len, answers))} given, {sum(kept)} stored")
    assert kept == [len(given) for given in answers]
