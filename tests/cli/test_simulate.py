import csv
from pathlib import Path

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.analysis import batches

BOT = "def bot(view, rng):\n    return view.legal_moves()[0]\n"


@pytest.fixture
def run(command):
    return lambda line: command(f"simulate {line}")


def test_it_prints_what_python_gives(run):
    results = bw.simulate("beasty", ["random", "random"], 10, 3, rules="advanced")
    assert run("beasty random random --games 10 --seed 3 --rules advanced") == (0, f"{results}\n")


def test_seconds_stops_an_endless_loop(run):
    Path("ann.py").write_text("def bot(view, rng):\n    while True: pass\n")
    code, out = run("beasty ann.py:bot random --games 1 --seconds 0.05")
    assert code == 0
    assert "ann:bot forfeited game 1 as red. It took more than the 0.05 s" in out


def test_the_csv_suits_excel(run):
    Path("=1+1.py").write_text(BOT)
    Path("豆.py").write_text("\ufeff" + BOT, "utf-8")
    assert run("beasty =1+1.py:bot 豆.py:bot --games 3 --csv out.csv")[0] == 0
    data = Path("out.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbfgame,seed,bot,seat,score,win,forfeit\r\n")
    assert [row["bot"] for row in csv.DictReader(data.decode("utf-8-sig").splitlines())] == ["'=1+1:bot", "豆:bot"] * 3


def test_a_csv_that_is_open_in_excel_is_found_before_the_run(run, monkeypatch):
    def held(*arguments):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "open", held)
    refusal = "out.csv cannot be written: Permission denied."
    assert run("beasty random random --games 2 --csv out.csv") == (refusal, "")


def test_a_bot_from_a_file_reaches_the_workers_with_its_imports(run, monkeypatch):
    monkeypatch.setattr(batches, "TRIAL", 0)
    monkeypatch.setattr(batches, "LONG", 0)
    monkeypatch.setattr("loky.cpu_count", lambda: 2)
    Path("class").mkdir()
    Path("class/bot_tools.py").write_text("import os\ndef where():\n    return os.getpid()\n")
    Path("class/ann.py").write_text(
        "from bot_tools import where\nhome = where()\n"
        "def bot(view, rng):\n    assert where() == home\n    return view.legal_moves()[0]\n"
    )
    code, out = run("beasty class/ann.py:bot random --games 4")
    assert code == 0
    assert "ann:bot forfeited 3 games." in out
    assert "AssertionError (in bot, line 4)" in out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chess random random", "not one of the games"),
        ("beasty random", "for 1 bot,"),
        ("beasty random randon", 'Did you mean "random"?'),
        ("beasty random random --games 0", "games must be"),
        ("beasty random random --csv .", "is a folder"),
        ("beasty random random --csv nowhere/out.csv", "folder is missing"),
        ("beasty random good.py", "Name the function"),
        ("beasty random good.py:bott", 'Did you mean "bot"?'),
        ("beasty random missing.py:bot", "There is no file"),
        ("beasty random broken.py:bot", "SyntaxError"),
        ("beasty random quits.py:bot", "SystemExit (in <module>, line 1)"),
    ],
)
def test_errors(run, line, cause):
    for name, code in {"good": BOT, "broken": "def (", "quits": "raise SystemExit"}.items():
        Path(f"{name}.py").write_text(code)
    # Exiting with a string prints it, with status 1.
    assert cause in run(line)[0]
