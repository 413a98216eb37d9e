"""Every kind of save, and a process that dies in the middle of them all: `python -m tests.stress.dying FOLDER`.

Each save is run once for each of its steps, in a folder and a thread of its own, and is stopped for good at that step.
Then `os._exit` ends them all, with no buffer flushed, no lock released and no transaction rolled back.
"""

import io
import os
import shutil
import sqlite3
import sys
from collections.abc import Callable
from contextlib import closing
from itertools import count
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread
from typing import NamedTuple

import bohnanza_widgets as bw
from bohnanza_widgets.classroom import students
from bohnanza_widgets.classroom.database import FILE_NAME, ClassFile
from bohnanza_widgets.classroom.live import polls, tables
from bohnanza_widgets.cli import app
from bohnanza_widgets.cli.workspace import fill
from bohnanza_widgets.core import study
from bohnanza_widgets.learn.progress.journal import Entry
from bohnanza_widgets.learn.progress.learner import Progress
from bohnanza_widgets.ui.panels.explorer.store import Exploration, TreeStore
from tests.pupils import student_progress, write
from tests.stress.fuzzing import STORED

DIED = 9
_DISK = (io.open, os.open, os.write, os.fsync, os.replace, os.rename, os.unlink, os.mkdir)


class Save(NamedTuple):
    #: Given a folder, and 0 for the old content or 1 for the new. Saving the same again changes nothing more.
    write: Callable[[Path, int], object]
    #: What the next run finds, in parts that are each saved whole.
    read: Callable[[Path], list]


def _at_home(folder):
    os.environ["BOHNANZA_WIDGETS_DATA"] = str(folder)


def _files(*names):
    return lambda folder: [(folder / name).read_bytes() for name in names]


def _tree(new):
    tree = bw.Tree(bw.beasty.new_game(seed=1))
    tree.root.comment = "A long comment. " * 600 * new
    return tree


def _store(folder):
    _at_home(folder)
    return TreeStore(_tree(0))


def _keep(folder, new):
    store = _store(folder)
    store.file = store.earlier[0].file if store.earlier else store.file
    store.work = Exploration(_tree(new), {})
    store.work.tree.revision += 1
    store.note_changes()
    store.save()


def _progress(folder):
    _at_home(folder)
    progress = Progress("Ann")
    assert progress.notice is None
    return progress


def _class(folder, create=False):
    return ClassFile(folder / FILE_NAME, create)


def _new_class(folder, new):
    if new:
        students.kept_setting(_class(folder, create=True), "code", "123")


def _code(folder):
    with _class(folder, create=True).reading() as database:
        return [database.execute("SELECT * FROM settings").fetchall()]


def _lesson_under_way(folder):
    if not (folder / FILE_NAME).exists():
        with closing(sqlite3.connect(folder / FILE_NAME)) as database:
            database.executescript((STORED / "class-together.sql").read_text("utf-8"))
        return _class(folder, create=True)
    return _class(folder)


def _answer(folder, new):
    progress = student_progress(_lesson_under_way(folder), 2)
    progress.finish("beasty/lion", 1 + new)
    progress.log(Entry(time=new, did="seen"))


def _answers(folder):
    progress = student_progress(_class(folder), 2)
    return [progress.profile.stars, {entry.time for entry in progress.entries()}]


def _deal(folder, new):
    """Dealing also closes the question, and files its guesses."""
    file = _lesson_under_way(folder)
    if not new:
        tables.SharedTable(file, 2).end()
    elif len(tables.running(file)) == 1:
        tables.start(file, "beasty", "standard", [[3, None]], seed=1)


def _tables(folder):
    file = _class(folder)
    shared = [tables.SharedTable(file, id) for id in tables.running(file)]
    with file.reading() as database:
        return [([(table.state, table.seats) for table in shared], polls.current(database), _answers(folder))]


def _command(*arguments):
    app(list(map(str, arguments)), standalone_mode=False)


def _report(folder, new):
    write(folder, "work.json", f"Student {new}", [])
    _command("report", folder)


def _notebooks(folder, new):
    shipped = folder.with_name(f"release-{new}")
    if not shipped.exists():
        shipped.mkdir()
        for name in ("a.ipynb", "b.ipynb"):
            (shipped / name).write_text(f"{name} {new}")
    assert fill(folder, sorted(shipped.iterdir())) == []


SAVES = {
    "study": Save(
        lambda folder, new: bw.save(_tree(new), folder / "study.json"),
        lambda folder: [study.dumps(bw.load(folder / "study.json"))],
    ),
    "kept explorer": Save(_keep, lambda folder: [study.dumps(bw.load(_store(folder).earlier[0].file))]),
    "progress": Save(
        lambda folder, new: _progress(folder).finish("beasty/lion", 1 + new), lambda folder: [_progress(folder).profile]
    ),
    "journal": Save(
        lambda folder, new: _progress(folder).log(Entry(time=new, did="seen")),
        lambda folder: [{entry.time for entry in _progress(folder).entries()}],
    ),
    "new class": Save(_new_class, _code),
    "class answer": Save(_answer, _answers),
    "class tables": Save(_deal, _tables),
    "report": Save(_report, _files("report.html", "report.csv")),
    "worksheet": Save(
        lambda folder, new: _command("worksheet", "--questions", 1, "--seed", new, "--out", folder / "sheet.html"),
        _files("sheet.html", "sheet-key.html"),
    ),
    "simulation": Save(
        lambda folder, new: _command(
            "simulate", "beasty", "random", "random", "--games", 1 + new, "--csv", folder / "a"
        ),
        _files("a"),
    ),
    "notebooks": Save(_notebooks, _files("a.ipynb", "b.ipynb", ".bohnanza-widgets.json")),
}
#: How not to save.
PLAIN = Save(lambda folder, new: (folder / "plain").write_text(f"Version {new}"), _files("plain"))


def _listing(folder):
    return {path: path.stat().st_size for path in folder.rglob("*")}


def _stops(save, folder, step):
    """Whether the save had that many steps. One is a call that changes the folder, or a statement in a transaction."""
    news, listing, steps = SimpleQueue(), _listing(folder), count(1)

    def watch(frame, event, function):
        nonlocal listing
        if event != "c_return":
            return
        if isinstance(owner := function.__self__, io.IOBase | sqlite3.Connection) or function in _DISK:
            before, listing = listing, _listing(folder)
            statement = function.__name__ == "execute" and owner.in_transaction
            if (statement or listing != before) and next(steps) == step:
                news.put(True)
                Event().wait()

    def run():
        sys.setprofile(watch)
        try:
            save.write(folder, 1)
        finally:
            news.put(False)

    Thread(target=run, daemon=True).start()
    return news.get()


def main(root):
    """Leaves `old` and `new` for each kind of save, and a numbered folder for each step."""
    for name, save in (SAVES | {"plain": PLAIN}).items():
        old = root / name / "old"
        old.mkdir(parents=True)
        save.write(old, 0)
        save.write(shutil.copytree(old, old.with_name("new")), 1)
        for step in count(1):
            if not _stops(save, shutil.copytree(old, old.with_name(str(step))), step):
                break
    os._exit(DIED)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
