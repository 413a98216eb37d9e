"""The longest waits, in every feature and by every way to it. `run("Explorer")` times only the cases with that word.

Each case is a line of Python. It runs in a new process, cold and then warm, and a page is then pressed all over.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from collections import Counter
from compileall import compile_dir
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir, redirect_stderr, redirect_stdout
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path
from random import Random
from resource import RUSAGE_CHILDREN, getrusage
from tempfile import TemporaryDirectory

import bohnanza_widgets as bw
from tests.benchmarks.yardstick import seconds_per_step

BAR, FARM = "bw.beasty.new_game(2, 9001)", "bw.bohnanza.new_game(7, 9001, 'rio-grande')"
CASES = (
    *(f"bw.{call}({state})" for call in ("advise", "choose", "diagram") for state in (BAR, FARM)),
    "bw.review(bw.load('short.json'), 'red')",
    "bw.review(bw.load('long.json'), 'A')",
    "bw.read_game(Path('long.txt').read_text()).as_text()",
    "bw.read_game(Path('study.txt').read_text()).as_text()",
    "bw.save(bw.load('study.json'), 'copy.json')",
    "bw.Timeline(bw.load('long.json')).svg",
    "bw.puzzles(idea='beasty/free-the-eater')",
    "bw.simulate('beasty', ['random', 'easy'], 200)",
    "bw.tournament('bohnanza', ['random', 'easy', 'medium'], 3, players=3)",
    "bw.beasty.check('hippo', lambda queue, me: queue)",
    f"bw.Table({BAR}, bots={{'blue': 'strong'}})",
    f"bw.Table({FARM}, bots=dict.fromkeys('BCDEFG', 'strong'))",
    *(f"bw.Explorer(bw.load('{name}.json'), open=True)" for name in ("short", "long", "study")),
    "bw.Timeline(bw.load('long.json'))",
    "bw.Lesson('bohnanza/trading')",
    "bw.Lesson('lesson.toml')",
    "bw.Puzzle('beasty/together-9')",
    "bw.Puzzles()",
    "bw.Practice('beasty', level=3, seed=9001)",
    "bw.Practice('bohnanza', level=3, seed=9001)",
    "bw.Practice(idea='beasty/free-the-eater', seed=9001)",
    "bw.Course(learner='New')",
    "bw.Course('bohnanza', learner='Year')",
    "bw.HandIn(learner='Year').save('work.json')",
    "served(student=1)",
    "served(student=None)",
    "site('page=learn/beasty')",
    "site('lesson=beasty/crocodile', 'Year')",
    "site('page=play')",
    "site('page=explore')",
    "site('page=table')",
    "command('--help')",
    "command('check lesson.toml')",
    "command('check study.json')",
    "command('worksheet')",
    "command('worksheet beasty --roster 200.csv --level 2')",
    "command('worksheet bohnanza --roster 200.csv')",
    "command('simulate beasty easy random --games 100')",
    "read_roster('1000.csv')",
)
PRESSES = 60


def write_inputs():
    from bohnanza_widgets.learn.lessons.reading import load_lesson
    from bohnanza_widgets.learn.progress.learner import Progress
    from tests import pupils, together
    from tests.benchmarks.tree import grown

    bar, farm = bw.beasty.new_game(2, 9001), bw.bohnanza.new_game(7, 9001, "rio-grande")
    for name, start, bot in ("short", bar, "easy"), ("long", farm, "medium"):
        bw.save(bw.simulate(start.game, [bot] * len(start.seats), 1, start=start).tree(1), f"{name}.json")
    bw.save(grown(bw.beasty.new_game(4, 9001), 5000), "study.json")
    for name in "long", "study":
        Path(f"{name}.txt").write_text(bw.load(f"{name}.json").as_text())
    head, _, steps = next(Path(bw.__file__).parent.glob("course/beasty/**/crocodile.toml")).read_text().partition("[[")
    Path("lesson.toml").write_text(head + f"[[{steps}\n" * (100 // (steps.count("[[step]]") + 1)))
    names = [f"Given{number} Family{number % 97}" for number in range(1000)]
    for size in 200, 1000:
        Path(f"{size}.csv").write_text("\n".join(["Name", *names[:size]]))
    together.new_class(Path(), names[:200])
    plans = [load_lesson(id) for id in bw.lessons()]
    entries = [entry for plan in plans for entry in pupils.journal(plan)]
    year = [entries[number % len(entries)].model_copy(update={"time": number}) for number in range(10_000)]
    Progress("Year").take_in(lambda profile: [profile.finish(plan.id, 3) for plan in plans], year)


def command(words):
    subprocess.run([sys.executable, "-m", "bohnanza_widgets", *words.split()], check=True, capture_output=True)


def read_roster(file):
    from bohnanza_widgets.cli.roster_options import names_from

    with redirect_stdout(None), redirect_stderr(None):
        return names_from(Path(file), None, None)


def served(student):
    from bohnanza_widgets.server import served_class, visits
    from bohnanza_widgets.ui.session import Packer

    room = served_class.ServedClass(Path(), None, False, 200, "en")
    room.links = ["http://localhost:8866"]
    session = visits.student_session(room, student, "en") if student else visits.teacher_session(room, "en")
    packer = Packer(session)
    return session, lambda message: json.dumps(packer.pack(session.receive(message)))


def site(link, learner="New"):
    from bohnanza_widgets.learn.progress.learner import Progress
    from bohnanza_widgets.site.host import SiteHost

    Progress(learner).change(lambda profile: None)
    start = {"address": "", "game": "", "lang": "en", "assignment": {}, "kept": {}, "embedded": False}
    host = SiteHost(json.dumps(start))
    host.hear(json.dumps({"link": link}))
    return host.session, lambda message: host.hear(json.dumps(message))


def timed(work, *arguments):
    """With the processor time of any process that it starts."""

    def clock():
        return time.process_time() + sum(getrusage(RUSAGE_CHILDREN)[:2])

    start = clock()
    return work(*arguments), clock() - start


def presses(session, hear):
    """Always the kind of button that was pressed least. What a browser would then ask for at once is timed apart."""
    rng, pressed = Random(9001), Counter(work=PRESSES, tick=PRESSES, lang=2)

    def send(intent, value=""):
        return timed(hear, {"do": intent, "value": value, "epoch": session.front.epoch})[1]

    def due():
        starts = ("tick|",) if session.wait else ("work|", "tick|")
        return max((intent for intent in session.offers if intent.startswith(starts)), default=None)

    for _ in range(PRESSES):
        intents = sorted(session.offers)
        intent = min(rng.sample(intents, len(intents)), key=lambda intent: pressed[intent.partition("|")[0]])
        pressed[verb := intent.partition("|")[0]] += 1
        yield f"press {verb}", send(intent, rng.choice(session.offers[intent] or ["Ann"]))
        slices = [send(intent) for intent in iter(due, None)]
        yield f"all the work after {verb}", sum(slices)
        yield f"one slice after {verb}", max(slices, default=0)


def measure(case):
    """The longest time for each kind of wait."""
    waits = {}
    for name in ("cold",) if case.startswith("command") else ("cold", "warm"):
        page, waits[name] = timed(eval, case, globals())
    if hasattr(page, "_session"):
        page = page._session, lambda message, widget=page: widget._handle_custom_msg(message, [])
    for name, seconds in presses(*page) if isinstance(page, tuple) else ():
        waits[name] = max(seconds, waits.get(name, 0))
    return [(seconds, case, name) for name, seconds in waits.items()]


def apart(folder, work, *arguments):
    """In a process that has loaded what a notebook's kernel has, and none of the package's parts."""
    import_module("ipywidgets")
    os.environ["BOHNANZA_WIDGETS_DATA"] = str(folder / "data")
    with chdir(folder), ProcessPoolExecutor(1, get_context("fork")) as process:
        return process.submit(work, *arguments).result()


def run(word="", shown=60):
    # Installing compiles the package, and a checkout may never have been.
    compile_dir(Path(bw.__file__).parent, quiet=1)
    waits, step = [], seconds_per_step()
    with TemporaryDirectory() as inputs, TemporaryDirectory() as copies:
        apart(Path(inputs), write_inputs)
        for number, case in enumerate(CASES):
            if word in case:
                waits += apart(shutil.copytree(inputs, Path(copies, str(number))), measure, case)
    step = min(step, seconds_per_step())
    for seconds, case, name in sorted(waits, reverse=True)[:shown]:
        print(f"{seconds:6.2f} s {seconds / step:9,.0f} steps  {case}: {name}")
