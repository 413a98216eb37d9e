"""What a term's report costs, from the command and on the teacher's page; and how that grows with the class."""

import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from bohnanza_widgets.classroom.report.page import is_output, page
from bohnanza_widgets.classroom.report.reporter import Reporter
from bohnanza_widgets.classroom.report.roll import roll_call
from bohnanza_widgets.classroom.report.work import Work, without_repeats
from tests.benchmarks.made_up_term import WEEKS, write_term
from tests.benchmarks.yardstick import seconds_per_step
from tests.cli import served as client
from tests.pupils import write_class

# A child's `ru_maxrss` begins at its parent's, so Linux's own figure is read.
_REPORT = """
import re, time
from bohnanza_widgets.cli import app
app(standalone_mode=False)
print(time.process_time(), int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1000)
"""


def best(action):
    took = []
    for _ in range(3):
        start = time.process_time()
        action()
        took.append(time.process_time() - start)
    return min(took)


def seconds(size):
    with TemporaryDirectory() as name:
        write_class(folder := Path(name), size)
        return best(lambda: page(Reporter(folder, None, is_output).findings, "en", ""))


def roll_seconds(size):
    """Every name is only a part of one on the roster, and all share a word."""
    roster, names = [f"Ann Lee{n} Smith" for n in range(size)], [f"Ann Lee{n}" for n in range(size)]
    return best(lambda: roll_call(roster, names))


def namesake_seconds(size):
    works = [Work("Ann", f"{n}.json", ["shared", *(f"{n} {step}" for step in range(40))]) for n in range(size)]
    return best(lambda: without_repeats(works))


def command_cost(folder):
    """The processor seconds and the peak megabytes of `report`, from starting Python to the written files."""
    with TemporaryDirectory() as out:
        command = [sys.executable, "-c", _REPORT, "report", str(folder), f"--out={out}/report.html"]
        return map(float, subprocess.check_output(command).splitlines()[-1].split())


def tab_costs(folder):
    """A freshly started server's processor seconds for each thing, and a student's waits while the tab opens."""
    with TemporaryDirectory() as home, ThreadPoolExecutor(1) as pool:
        shutil.copytree(folder, Path(home, "class"))
        with client.serving(Path(home), "--students=200") as served:
            server, visitors = psutil.Process(served.pid), [client.Visitor(served) for _ in range(2)]
            teacher = client.Page(visitors[0], visitors[0].ask(served.teacher))
            student = client.Page(visitors[1], visitors[1].join("Latecomer"))
            lesson = next(offer for offer in student.offered if offer.startswith("open|"))

            def cost(*intents, value=""):
                before = sum(server.cpu_times()[:2])
                for intent in intents:
                    teacher.do(intent, value)
                return sum(server.cpu_times()[:2]) - before

            def click():
                time.sleep(0.3)
                start = time.monotonic()
                student.do("page|learn")
                return time.monotonic() - start

            quiet, busy, opening = [click() for _ in range(5)], [], pool.submit(cost, "page|report")
            while not (busy and opening.done()):
                busy.append(click())
            costs = {"opens": opening.result()}
            assert "Teach again" in teacher.html or "No rule needs" in teacher.html
            student.do(lesson)
            costs["opens again after one more answer"] = cost("page|join", "page|report")
            costs["turns to all the work"] = cost("report_on|", value="all")
            return costs, max(quiet), max(busy)


def measure(folder):
    """`folder` has a term from `write_term`."""
    before = seconds_per_step()
    took, megabytes = command_cost(folder / "hand-ins")
    costs, quiet, busy = tab_costs(folder / "class")
    step = (before + seconds_per_step()) / 2
    print(f"report on the term's hand-ins: {took:.1f} s, {took / step:,.0f} steps, {megabytes:.0f} MB")
    for what, took in costs.items():
        print(f"the Report tab {what}: {took:.2f} s, {took / step:,.0f} steps")
    print(f"a student's slowest click: {1000 * busy:.0f} ms while it opens, and {1000 * quiet:.0f} ms before")


def run():
    for what, cost in (("roll call", roll_seconds), ("hand-ins with one name", namesake_seconds)):
        print(f"{what}: 2,000 cost {cost(2000) / cost(200):.1f} times what 200 do")
    print(f"one week's report: 300 students cost {seconds(300) / seconds(30):.1f} times what 30 do")
    with TemporaryDirectory() as name:
        print(f"a term of {WEEKS} weeks for 30 students: {write_term(Path(name)):,} entries")
        measure(Path(name))
