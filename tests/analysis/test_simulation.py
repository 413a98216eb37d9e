import importlib
import io
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
from base64 import b64decode
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.analysis import batches
from bohnanza_widgets.analysis import progress_bar as progress

PAIR = ["random", "random"]


def shaky(chance):
    return lambda view, rng: 1 / 0 if rng.random() < chance else rng.choice(view.legal_moves())


def both_games(executor=None):
    return [
        bw.simulate("beasty", [shaky(0.02), "random", "random"], 60, 5, executor),
        bw.simulate("bohnanza", ["random", "random", "easy"], 4, 5, executor),
    ]


@pytest.fixture(scope="module")
def expected():
    return both_games()


@pytest.fixture
def all_runs_are_long(monkeypatch):
    monkeypatch.setattr(batches, "TRIAL", 0)
    monkeypatch.setattr(batches, "LONG", 0)
    monkeypatch.setattr("loky.cpu_count", lambda: 2)


def test_seats_rotate_and_a_shared_win_is_split():
    results = bw.simulate("beasty", ["random"] * 3, 300, rules="standard")
    assert results.names == ("random #1", "random #2", "random #3")
    assert [row["seat"] for row in results.rows[:12:3]] == ["red", "blue", "green", "red"]
    assert 0.5 in {row["win"] for row in results.rows}
    assert sum(results.win_rates) == pytest.approx(1)
    assert results.win_rates[1] == pytest.approx(sum(row["win"] for row in results.rows[1::3]) / 300)


def test_a_row_deals_its_game_again():
    def first(view, rng):
        return view.legal_moves()[0]

    rows = bw.simulate("beasty", [first, first], 2, rules="advanced").rows[2:]
    state = beasty.new_game(2, rows[0]["seed"], "advanced")
    while not state.is_over:
        state = state.play(state.legal_moves()[0])
    assert state.scores() == {row["seat"]: row["score"] for row in rows}


@pytest.mark.parametrize(("game", "players"), [("beasty", 2), ("bohnanza", 3)])
def test_a_tree_is_the_game_that_was_played_even_by_a_bot_that_never_repeats(game, players):
    seen = []

    def fickle(view, rng):
        seen.append(view)
        return bw.choose(view, "easy")

    results = bw.simulate(game, {"ann": fickle, **dict.fromkeys(["bo", "x" * 99][: players - 1], "easy")}, 1)
    rows, asked = list(results.rows), len(seen)
    results.rows.clear()
    tree = pickle.loads(pickle.dumps(results)).tree(1)
    assert tree.current.state.scores() == {row["seat"]: row["score"] for row in rows}
    assert set(seen) <= {node.state.view(rows[0]["seat"]) for node in tree.current.path()}
    assert (len(seen), list(tree.names.values())) == (asked, ["ann", "bo"])
    assert bw.Explorer(tree).state == tree.current.state


def test_a_forfeited_game_has_a_tree_that_ends_with_the_cause(expected):
    forfeit = expected[0].forfeits[0]
    end = expected[0].tree(forfeit.game).current
    assert end.state == eval(forfeit.position)
    assert forfeit.cause in end.comment


def test_a_tree_needs_rows_and_a_game_that_was_played(expected):
    with pytest.raises(bw.InvalidInput, match="rows=True"):
        bw.simulate("beasty", PAIR, 2, rows=False).tree(1)
    with pytest.raises(bw.InvalidInput, match="from 1 to 60"):
        expected[0].tree(0)


def test_results_of_the_last_release_still_show():
    stored = Path(__file__).parents[1] / "stored" / "results-pickle" / "results.pickle"
    results = pickle.loads(stored.read_bytes())["results"]
    assert "easy" in repr(results)
    assert "easy wins" in results._repr_html_()
    with pytest.raises(bw.InvalidInput, match="Simulate again"):
        results.tree(1)


@pytest.mark.parametrize("run", [bw.simulate, bw.tournament])
def test_results_with_an_invented_animal_can_be_pickled(run):
    rules = beasty.rule_set(animals=[beasty.Animal("llama", 8, lambda queue, me: queue[::-1])])
    results = run("beasty", PAIR, 2, rules=rules)
    kept = pickle.loads(pickle.dumps(results))
    assert (kept, kept._repr_html_()) == (results, results._repr_html_())
    assert results.tree(1).current.state.is_over
    with pytest.raises(bw.InvalidInput, match="Simulate again"):
        kept.tree(1)


def test_playing_on_from_a_position():
    # Red's seal ends the game with a point for red, and none for blue.
    start = beasty.position(hands={"red": ["seal"], "blue": []}, bar=["red lion"])
    results = bw.simulate("beasty", PAIR, 4, start=start)
    assert results.win_rates == (0.5, 0.5)
    assert "red 100.0%, blue 0.0%" in repr(results)
    assert results.tree(3).root.state == start
    seated = bw.simulate("beasty", {"blue": "easy", "red": "random"}, 4, start=start)
    assert dict(zip(seated.names, seated.win_rates, strict=True)) == {"red": 1, "blue": 0}


@pytest.mark.parametrize(("offers", "told"), [(4, False), (5, True)])
def test_the_author_is_told_of_dropped_offers(offers, told):
    made = []

    def generous(view, rng):
        if view.phase == "trade" and view.seat == view.to_move and len(made) < offers:
            made.append(view)
            return f"offer 1 {view.revealed[0]} for {len(made)} blue"
        return bw.choose(view, "random", seed=0)

    results = bw.simulate("bohnanza", [generous, "random", "random"], 1)
    assert not results.forfeits
    assert ("generous made more than 4 offers in one turn, in 1 game." in repr(results)) == told
    assert ("offers dropped" in b64decode(results._repr_html_().split("base64,")[1].split('"')[0]).decode()) == told


def test_the_seed_matters_and_rows_are_optional():
    results, bare = bw.simulate("beasty", PAIR, 20), bw.simulate("beasty", PAIR, 20, rows=False)
    assert (bare.rows, bare.win_rates) == ([], results.win_rates)
    assert bw.simulate("beasty", PAIR, 20, seed=1) != results


def test_rows_suit_pandas(expected):
    frame = pytest.importorskip("pandas").DataFrame(expected[0].rows)
    assert tuple(frame.groupby("bot")["win"].mean()) == pytest.approx(expected[0].win_rates)
    assert frame["forfeit"].count() == expected[0].forfeit_counts[0] > 0


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (shaky(1), "ZeroDivisionError: division by zero (in <lambda>, line"),
        (lambda view, rng: sys.exit(3), "SystemExit: 3"),
        (lambda view, rng: rng.choice([]), "(in <lambda>, line"),
        (lambda view, rng: "unicorn", "unicorn"),
        (lambda view, rng: None, "gave no move"),
        (lambda view, rng: 7, "7"),
        (lambda view: "lion", "TypeError"),
    ],
)
def test_a_faulty_bot_forfeits(bot, cause):
    results = bw.simulate("beasty", ["random", bot, "random"], 10)
    assert (results.win_rates, results.forfeit_counts) == ((0.5, 0, 0.5), (0, 10, 0))
    assert results.intervals[1] == pytest.approx((0, 0.2775), abs=1e-4)
    assert [forfeit.game for forfeit in results.forfeits] == [1, 2, 3]
    forfeit = results.forfeits[0]
    assert cause in forfeit.cause
    assert eval(forfeit.position).to_move == forfeit.seat == "blue"
    assert str(forfeit) in repr(results)


def test_a_bot_that_fails_out_of_turn_is_the_one_blamed():
    def bot(view, rng):
        return view.legal_moves()[0] if view.seat == view.to_move else "plant"

    assert bw.simulate("bohnanza", ["random", bot, "random"], 3).forfeit_counts == (0, 3, 0)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "beastie"}, 'Did you mean "beasty"'),
        ({"bots": "random"}, "must be a list"),
        ({"bots": ["random"]}, "for 1 bot,"),
        ({"bots": ["random", "randon"]}, 'Did you mean "random"'),
        ({"games": 0}, "games must be a whole number"),
        ({"seed": "x"}, "The seed"),
        ({"executor": 4}, "executor must be"),
        ({"rules": "nope"}, "not a rule set"),
        ({"rows": "no"}, "True or False"),
        ({"start": "lion"}, "Expected a state"),
        ({"start": bohnanza.new_game(3, 1)}, "not a position of Beasty Bar"),
        ({"start": beasty.new_game(3, 1)}, "start has 3 players"),
        ({"start": beasty.position(hands={"red": ["lion"], "blue": []}).play("lion")}, "finished game"),
    ],
)
def test_bad_input(change, cause):
    with pytest.raises(bw.InvalidInput, match=cause):
        bw.simulate(**{"game": "beasty", "bots": PAIR, **change})


def test_the_chart_escapes_names():
    bot = shaky(1)
    bot.__name__ = "<script>\0"
    page = bw.simulate("beasty", [bot, "random"], 2)._repr_html_()
    assert "<script>" not in page
    picture = fromstring(b64decode(page.split("base64,")[1].split('"')[0]))
    assert "random wins 100.0% (34.2% to 100.0%)." in picture[0].text


def test_batch_sizes_do_not_matter(expected, monkeypatch):
    monkeypatch.setattr(batches, "BATCH", 1e-9)
    assert both_games() == expected


def test_threads(expected):
    with ThreadPoolExecutor(3) as pool:
        assert both_games(pool) == expected


def test_spawned_processes(expected):
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert both_games(pool) == expected
        lock = threading.Lock()
        with pytest.raises(bw.InvalidInput, match="cannot pickle"):
            bw.simulate("beasty", [lambda view, rng: lock, "random"], 2, executor=pool)
        with pytest.raises(bw.InvalidInput, match="worker process died"):
            bw.simulate("beasty", [lambda view, rng: os._exit(1), "random"], 2, executor=pool)


def test_a_dask_cluster(expected, tmp_path):
    distributed = pytest.importorskip("distributed")
    local = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path}
    # Even with no dashboard, the scheduler has a web server, which by default listens on every interface.
    web = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, scheduler_kwargs=web, **local) as cluster,
        distributed.Client(cluster) as client,
    ):
        assert both_games(client.get_executor()) == expected
        # Its workers are daemons, which multiprocessing does not allow to start a process.
        ended = bw.simulate("beasty", [lambda view, rng: os._exit(1), "random"], 1, 0, client.get_executor(), seconds=9)
        assert ended.forfeit_counts == (1, 0)


def test_a_long_run_uses_other_processes(expected, all_runs_are_long):
    assert both_games() == expected
    parent = os.getpid()
    results = bw.simulate("beasty", [lambda view, rng: sys.exit(os.getpid() == parent), "random"], 2)
    assert [forfeit.cause.split()[1] for forfeit in results.forfeits] == ["True", "False"]


@pytest.mark.parametrize("seconds", [None, 30])
def test_other_processes_play_a_module_as_it_is_now(all_runs_are_long, tmp_path, monkeypatch, seconds):
    (tmp_path / "tuned.py").write_text("PLACE = 99\ndef bot(view, rng):\n    return view.legal_moves()[PLACE]\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "tuned", raising=False)
    tuned = importlib.import_module("tuned")
    tuned.PLACE = 0
    bots = [tuned.bot, lambda view, rng: tuned.bot(view, rng)]
    assert bw.simulate("beasty", bots, 2, seconds=seconds).forfeits == ()


def test_a_short_run_starts_no_process(monkeypatch):
    monkeypatch.delattr(batches, "_processes")
    monkeypatch.setattr(batches, "perf_counter", lambda: 0)
    assert bw.simulate("beasty", PAIR, 50).games == 50


def test_one_process_where_there_are_no_others(expected, all_runs_are_long, monkeypatch):
    monkeypatch.setitem(sys.modules, "loky", None)
    assert both_games() == expected


def test_one_process_for_a_bot_that_cannot_be_pickled(all_runs_are_long):
    lock = threading.Lock()
    results = bw.simulate("beasty", [lambda view, rng: lock and view.legal_moves()[0], "random"], 5)
    assert (results.games, results.forfeits) == (5, ())


def test_an_interruption_cancels_the_few_batches_in_flight():
    class Stalled(Executor):
        def submit(self, work, start, stop):
            if start == stop:
                return pool.submit(work, start, stop)
            futures.append(Future())
            if not start:
                futures[0].set_exception(KeyboardInterrupt())
            return futures[-1]

    futures = []
    with ThreadPoolExecutor(1) as pool, pytest.raises(KeyboardInterrupt):
        bw.simulate("beasty", PAIR, 10**6, executor=Stalled())
    assert 1 < len(futures) <= batches.MOST_IN_FLIGHT
    assert all(future.cancelled() for future in futures[1:])


UNGUARDED = """
import os, sys, time
import loky
import bohnanza_widgets as bw
from bohnanza_widgets.analysis import batches

assert not {"IPython", "ipywidgets"} & set(sys.modules)
batches.TRIAL = batches.LONG = 0
loky.cpu_count = lambda: 2
parent = os.getpid()

def stuck(view, rng):
    if os.getpid() != parent:
        os.write(1, b"%d\\n" % os.getpid())
        time.sleep(600)

try:
    bw.simulate("beasty", [stuck, "random"])
except KeyboardInterrupt:
    print("stopped")
"""


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
def test_ctrl_c_in_an_unguarded_script_leaves_no_worker(tmp_path):
    (tmp_path / "script.py").write_text(UNGUARDED)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    heed = {"start_new_session": True, "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen([sys.executable, tmp_path / "script.py"], **pipes, **heed) as script:
        workers = [int(script.stdout.readline()) for _ in range(2)]
        os.killpg(script.pid, signal.SIGINT)
        assert script.communicate(timeout=60) == ("stopped\n", "")
    for worker in workers:
        with pytest.raises(ProcessLookupError):
            os.kill(worker, 0)


@pytest.mark.parametrize(("terminal", "delay", "shown"), [(True, 0, True), (True, 1000, False), (False, 0, False)])
def test_progress_in_a_terminal(terminal, delay, shown, monkeypatch):
    screen = io.StringIO()
    screen.isatty = lambda: terminal
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", screen)
    monkeypatch.setattr(progress, "DELAY", delay)
    bw.simulate("beasty", PAIR, 5)
    assert "Games played: 1 of 5" in screen.getvalue() if shown else not screen.getvalue()


def test_progress_in_a_notebook(monkeypatch):
    shown = []
    monkeypatch.setattr("IPython.get_ipython", lambda: type("Shell", (), {"kernel": None}))
    for method in ("display", "update"):
        monkeypatch.setattr(f"IPython.display.DisplayHandle.{method}", lambda _, data, raw: shown.append(data))
    monkeypatch.setattr(progress, "DELAY", 0)
    bw.simulate("beasty", PAIR, 5)
    assert '<progress value="1" max="5">' in shown[1]["text/html"]
    assert shown[-1] == {"text/plain": ""}
