import importlib.util
import io
import os
import random
import re
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout, suppress
from pathlib import Path

import psutil
import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.analysis import time_limit, watched_process
from bohnanza_widgets.analysis.printout import Printout

#: Long enough that a busy machine does not make a good bot late.
SECONDS = 0.5


def after_two_moves(misdeed):
    def bot(view, rng):
        if view.deck_size(view.seat) == 6:
            print("here goes")
            misdeed()
        return view.legal_moves()[0]

    return bot


def stubborn():
    def loop():
        while True:
            try:  # noqa: SIM105
                time.sleep(1e9)
            except BaseException:
                pass

    return loop


@pytest.mark.parametrize(
    ("misdeed", "cause"),
    [(stubborn(), "more than the 0.5 s"), (lambda: 10**10**10, "more than the 0.5 s"), (lambda: os._exit(0), "ended")],
)
def test_a_bot_that_stalls_forfeits_and_its_game_is_kept(misdeed, cause, monkeypatch, capsys):
    monkeypatch.setattr("loky.cpu_count", lambda: 1)
    results = bw.simulate("beasty", {"good": "random", "bad": after_two_moves(misdeed)}, 1, seconds=SECONDS)
    [forfeit], tree = results.forfeits, results.tree(1)
    assert (forfeit.bot, results.win_rates) == ("bad", (1, 0))
    assert cause in forfeit.cause
    assert capsys.readouterr().out == "here goes\n"
    assert (len(tree), tree.current.state.as_python()) == (6, forfeit.position)
    assert not watched_process._processes


def test_a_limit_changes_nothing_for_bots_that_keep_it(capfd, monkeypatch):
    monkeypatch.setattr("loky.cpu_count", lambda: 1)
    bots = {"talks": lambda view, rng: print("noise") or rng.choice(view.legal_moves()), "house": "easy"}
    limited = bw.simulate("beasty", bots, 30, seconds=30)
    shown, *rest = capfd.readouterr().out.split("(")
    assert (shown, rest) == ("noise\n" * 50, ["The bots printed more. Under a time limit, only the start is shown.)\n"])
    assert limited == bw.simulate("beasty", bots, 30)


@pytest.mark.parametrize(
    ("writes", "shown", "cut"),
    [(["a", "\n"] * 50, "a\n" * 50, False), (["x" * 3000] * 3, "x" * 4000 + "\n", True), (["é豆"], "é?", False)],
    ids=["all", "one long line", "a character that the terminal lacks"],
)
def test_only_the_start_of_the_printing_is_shown(writes, shown, cut):
    with redirect_stdout(terminal := io.TextIOWrapper(io.BytesIO(), "cp1252", newline="")):
        Printout().writelines(writes)
    start, bracket, _ = terminal.buffer.getvalue().decode("cp1252").partition("(")
    assert (start, bool(bracket)) == (shown, cut)


def test_a_bot_that_returns_all_its_moves_is_told_to_return_one():
    [forfeit] = bw.simulate("beasty", [lambda view, rng: ["lion", "seal"], "random"], 1).forfeits
    assert forfeit.cause == "A bot must return one move, as text, but it returned ['lion', 'seal']."


def test_one_seed_fixes_a_tournament_even_if_a_bot_ignores_its_rng(monkeypatch):
    monkeypatch.setattr("loky.cpu_count", lambda: 1)
    bots = [lambda view, rng: random.choice(view.legal_moves()), "random"]
    assert bw.tournament("beasty", bots, 4) == bw.tournament("beasty", bots, 4)


def test_a_bot_remembers_a_game_but_takes_no_card_into_the_next(monkeypatch, capsys):
    monkeypatch.setattr("loky.cpu_count", lambda: 1)
    seen = []

    def counter(view, rng):
        print(len(seen))
        seen.append(view.hand())
        return view.legal_moves()[0]

    bw.tournament("beasty", [counter, "random"], 3)
    assert list(map(int, capsys.readouterr().out.split())) == [*range(12)] * 3


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no process groups to end")
def test_what_a_bot_has_started_ends_with_the_run(tmp_path):
    started = [sys.executable, "-c", "import time; time.sleep(60)"]

    def bot(view, rng):
        (tmp_path / "id").write_text(str(subprocess.Popen(started).pid))
        os._exit(0)

    bw.simulate("beasty", [bot, "random"], 1, seconds=30)
    with suppress(psutil.NoSuchProcess):
        child = psutil.Process(int((tmp_path / "id").read_text()))
        assert any(time.sleep(0.05) or child.status() == psutil.STATUS_ZOMBIE for _ in range(200))


def test_a_built_in_bot_has_no_limit():
    assert not bw.simulate("beasty", ["medium", "easy"], 2, seconds=1e-9).forfeits


def test_retirement_follows_the_order_of_the_games_on_any_executor(monkeypatch):
    monkeypatch.setattr(time_limit, "MOST_STALLS", 2)
    monkeypatch.setattr("loky.cpu_count", lambda: 1)
    # No move is as quick as this limit, so each stalls with no wait.
    late = dict.fromkeys("ab", lambda view, rng: time.sleep(0.02))
    results = bw.tournament("beasty", {**late, "house": "random"}, 8, seconds=0.001)
    causes = [(row["bot"], row["forfeit"]) for row in results.rows if row["forfeit"]]
    assert [bot for bot, cause in causes if "took more" in cause].count("a") == 2
    assert [bot for bot, cause in causes if "took more" in cause].count("b") == 2
    assert (len(causes), results.standings[0]["win_rate"]) == (24, 1)
    assert repr(results).count("without playing them") == 2
    with ThreadPoolExecutor(2) as pool:
        assert bw.tournament("beasty", {**late, "house": "random"}, 8, 0, pool, seconds=0.001) == results


def test_a_folder_of_students_files_as_the_manual_loads_it(tmp_path, monkeypatch):
    monkeypatch.setattr("loky.cpu_count", lambda: 1)
    monkeypatch.chdir(tmp_path)
    files = {
        "ann": "def bot(view, rng):\n    return view.legal_moves()[0]\n",
        "bo": "def bot(view, rng)\n",
        "cy": "def bot(view, rng):\n    return input()\n",
        "di": "def bot(view, rng):\n    raise KeyboardInterrupt\n",
    }
    Path("handed-in").mkdir()
    for name, code in files.items():
        Path(f"handed-in/{name}.py").write_text(code)
    manual = (Path(__file__).parents[2] / "docs" / "simulation.md").read_text("utf-8")
    [recipe] = [code for code in re.findall(r"(?s)```python\n(.*?)```", manual) if "handed-in" in code]
    exec(recipe.replace("games=200", "games=2"), found := {"bw": bw, "__name__": "__main__"})
    causes = {forfeit.bot: forfeit.cause for forfeit in found["results"].forfeits}
    assert causes.keys() == {"bo", "cy", "di"}
    assert re.search(r'(?s)bo\.py", line 1.*SyntaxError: expected \':\'$', causes["bo"])
    assert re.fullmatch(r"EOFError.*\(in bot, line 2\)", causes["cy"])


def test_a_module_loaded_by_its_path_plays_and_a_bot_that_cannot_be_copied_is_told(tmp_path, monkeypatch):
    monkeypatch.setattr("loky.cpu_count", lambda: 1)
    (tmp_path / "a.py").write_text("def bot(view, rng):\n    return view.legal_moves()[0]\n")
    spec = importlib.util.spec_from_file_location("student_ann", tmp_path / "a.py")
    monkeypatch.setitem(sys.modules, spec.name, module := importlib.util.module_from_spec(spec))
    spec.loader.exec_module(module)
    lock = threading.Lock()
    results = bw.simulate("beasty", [module.bot, lambda view, rng: lock], 2, seconds=30)
    assert results.forfeit_counts == (0, 2)
    assert "cannot pickle" in results.forfeits[0].cause
