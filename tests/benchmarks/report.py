"""How the cost of a report grows with the class."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from bohnanza_widgets.classroom.report.findings import Reporter
from bohnanza_widgets.classroom.report.gradebook import gradebook
from bohnanza_widgets.classroom.report.page import is_output, page
from bohnanza_widgets.learn.assignment import load_assignment
from tests.pupils import ASSIGNMENT, write_class


def seconds(size):
    """For the whole report, at best of three, and for a look that finds nothing new."""
    with TemporaryDirectory() as name:
        folder, took = Path(name), []
        write_class(folder, size)
        (folder / "week.toml").write_text(ASSIGNMENT)
        assignment = load_assignment(folder / "week.toml")
        for _ in range(3):
            start = time.process_time()
            reporter = Reporter(folder, assignment, is_output)
            page(reporter.findings, "en", "")
            gradebook(reporter.findings, "en")
            took.append(time.process_time() - start)
        assert len(reporter.findings.rows) == size and not reporter.findings.problems
        start = time.process_time()
        reporter.refresh()
        return min(took), time.process_time() - start


def run():
    costs = {size: seconds(size) for size in (30, 300)}
    for size, (whole, look) in costs.items():
        print(f"report for {size} students: {whole:.2f} s, and {1000 * look:.0f} ms to see that nothing is new")
    print(f"300 students cost {costs[300][0] / costs[30][0]:.1f} times what 30 do")
