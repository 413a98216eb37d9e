"""What was released keeps working. Never change a file in `stored/` or a line of the tables here: only add."""

import json
import re
import shutil
import sqlite3
from base64 import urlsafe_b64decode
from contextlib import closing
from inspect import Parameter, signature
from operator import attrgetter
from pathlib import Path

import pytest
from ipywidgets import Layout
from typer.main import get_command

import bohnanza_widgets as bw
from bohnanza_widgets.classroom import students
from bohnanza_widgets.classroom.database import ClassFile
from bohnanza_widgets.classroom.live import polls, tables
from bohnanza_widgets.classroom.report.reporter import Reporter
from bohnanza_widgets.cli import app
from bohnanza_widgets.cli.workspace import fill
from bohnanza_widgets.learn.playing.saved_play import first_game_file
from bohnanza_widgets.learn.progress.learner import Progress
from bohnanza_widgets.site.building.folder import replacing
from bohnanza_widgets.ui import links
from bohnanza_widgets.ui.mirror import Mirror
from bohnanza_widgets.ui.preferences import remembered_language
from tests.helpers import click, offered
from tests.pupils import student_progress

STORED = Path(__file__).parent / "stored" / "format-1"
SIGNATURES = {
    "Table": "state, seat=None, bots=None, open=None, *, highlight=(), arrows=(), lang='en'",
    "Explorer": "state_or_tree, seat=None, bots=None, open=None, *, highlight=(), arrows=(), lang='en'",
    "Timeline": "source, *, lang='en'",
    "QueueView": "source, *, highlight=(), arrows=(), lang='en'",
    "FieldView": "source, *, highlight=(), arrows=(), lang='en'",
    "Lesson": "id_or_path, *, animals=(), learner=None, lang='en'",
    "Puzzle": "id_or_path, goal=None, *, moves=None, hints=None, title=None, text=None, after=None, teaches=None, "
    "level=None, highlight=None, arrows=None, animals=(), learner=None, lang='en'",
    "Puzzles": "game='beasty', animal=None, idea=None, *, learner=None, lang='en'",
    "Question": "state, play=(), ask='queue', about=None, text=None, *, title=None, after=None, teaches=None, "
    "highlight=(), arrows=(), ending=None, animals=(), learner=None, lang='en'",
    "HandIn": "assignment=None, *, learner=None, lang='en'",
    "diagram": "state, highlight=(), arrows=(), caption=None, lang='en', *, width=None",
    "beasty.Animal": "name, strength, action, recurs=False, points=3, choices=None, art=None",
    "beasty.check": "animal, function, *, learner=None, lang='en'",
    "Practice": "game='beasty', animal=None, rule=None, level=1, seed=None, *, idea=None, learner=None, lang='en'",
    "Course": "game='beasty', *, assignment=None, learner=None, lang='en', welcome=False",
    "Report": "folder, assignment=None, *, animals=(), lang='en'",
    "Tree": "state",
    "lessons": "game=None",
    "puzzles": "game=None, animal=None, idea=None",
    "read_game": "text, animals=()",
    "save": "state_or_tree, path",
    "load": "path, animals=()",
    "solve": "state",
    "advise": "state, seat=None, lang='en'",
    "ideas": "game=None",
    "review": "tree, seat, lang='en'",
    "choose": "state, bot='strong', seat=None, seed=None",
    "simulate": "game, bots, games=1000, seed=0, executor=None, *, rules=None, rows=True, seconds=None, start=None",
    "tournament": "game, bots, games=200, seed=0, executor=None, *, players=None, rules=None, seconds=5",
    "beasty.new_game": "players=2, seed=None, rules='standard'",
    "beasty.position": "queue=(), hands=None, decks=None, bar=(), out=(), to_move=None, rules='standard', *, "
    "aside=None, arrived=(), seed=0",
    "beasty.rule_set": "rules='standard', /, **options",
    "bohnanza.new_game": "players=4, seed=None, rules='classic'",
    "bohnanza.position": "players=None, deck=None, discard=(), deck_pass=1, active=None, phase='plant', revealed=(), "
    "seed=0, rules='classic', *, planted=0, offers=(), offered=0, gone=()",
    "bohnanza.pays": "bean, count, rules='classic'",
    "bohnanza.rule_set": "rules='classic', /, **options",
}
ERRORS = ("IllegalMove", "InvalidInput", "TooLarge")

_PUBLIC = "seats to_move rules is_over scores() winners()"
_STATE = (
    f"{_PUBLIC} legal_moves(seat=None) play(move, seat=None) explain(move, seat=None) view(seat) with_rules(rules) "
    "hand(seat) as_python()"
)
_VIEW = f"{_PUBLIC} seat hand() hand_size(seat) legal_moves() unseen() sample(seed=None)"
_BEASTY = "queue bar out"
_BOHNANZA = "fields(seat) coins(seat) waiting(seat) revealed discard active deck_pass phase offers"
_TABLE = "state play(move, seat=None) undo() redo() highlight arrows"
_ASKS = "last_answer status stars save(path)"


def queue():
    return bw.beasty.position(queue=["red zebra", "blue parrot"], hands={"green": ["crocodile", "seal"]})


def market():
    players = {"A": {"fields": ["3 soy"]}, "B": {"hand": ["red"]}, "C": {}}
    return bw.bohnanza.position(players, phase="trade", offers=[{"seat": "B", "move": "offer 1 red for 1 soy"}])


def answered():
    (question := bw.Question(queue(), "seal", "fate", "red zebra")).answer("out")
    return question.last_answer


def two_cards_each():
    queue = ["red seal", "red snake", "red parrot", "red skunk"]
    return bw.beasty.position(queue=queue, hands={"green": ["lion", "giraffe"], "red": ["monkey"]}, bar=["green seal"])


def regret():
    tree = bw.Tree(two_cards_each())
    tree.play(bw.advise(two_cards_each())[-1].move)
    return bw.review(tree, "green")[0]


def results():
    return bw.simulate("beasty", [lambda view, rng: None, "random"], games=1)


#: How to get each kind of thing, and its members.
MEMBERS = {
    "beasty state": (queue, f"{_STATE} {_BEASTY} deck(seat)"),
    "bohnanza state": (market, f"{_STATE} {_BOHNANZA} deck"),
    "beasty view": (lambda: queue().view("green"), f"{_VIEW} {_BEASTY}"),
    "bohnanza view": (lambda: market().view("A"), f"{_VIEW} {_BOHNANZA}"),
    "beasty rules": (lambda: queue().rules, "without(*rules)"),
    "bohnanza rules": (lambda: market().rules, "without(*rules)"),
    "explanation": (lambda: queue().explain("seal"), "events state text(lang='en', seat=None)"),
    "beasty event": (lambda: queue().explain("seal").events[0], "phase rule actor"),
    "bohnanza event": (lambda: market().explain("harvest 1").events[0], "phase rule actor"),
    "field": (lambda: market().fields("A")[0], "bean count"),
    "offer": (lambda: market().offers[0], "id seat gives wants to"),
    "tree": (lambda: bw.Tree(queue()), "root current play(move, seat=None) goto(node) __len__() as_text() title names"),
    "node": (lambda: bw.Tree(queue()).play("seal"), "state move seat parent children comment before chapter arrows"),
    "results": (results, "names win_rates intervals forfeit_counts forfeits games rows by_card tree(game)"),
    "tournament": (lambda: bw.tournament("beasty", ["easy", "random"], 1), "standings forfeits games rows tree(game)"),
    "diagram": (lambda: bw.diagram(queue()), "svg save(path)"),
    "answer": (answered, "guess right feedback rule mistake"),
    "check": (lambda: bw.beasty.check("seal", lambda queue, me: queue), "passed failure mistake"),
    "failure": (lambda: bw.beasty.check("seal", lambda queue, me: queue).failure, "queue got expected"),
    "solution": (lambda: bw.solve(two_cards_each())["lion"], "result margin"),
    "advice": (lambda: bw.advise(two_cards_each())[0], "move chance exact reason line idea"),
    "regret": (regret, "node better cost reason idea"),
    "card": (lambda: queue().queue[0], "colour species strength"),
    "forfeit": (lambda: results().forfeits[0], "game bot seat cause position"),
}
#: Each widget's arguments, and its members.
WIDGETS = {
    "Table": ([queue()], _TABLE),
    "Explorer": ([queue()], f"{_TABLE} tree"),
    "QueueView": ([queue()], "state highlight arrows"),
    "Timeline": ([bw.Tree(queue())], "svg save(path)"),
    "FieldView": ([market()], "state highlight arrows"),
    "Lesson": (["beasty/zebra"], f"step steps state next() back() answer(guess) {_ASKS}"),
    "Puzzle": (["beasty/zebra-1"], f"start state play(move) hint() solution {_ASKS}"),
    "Question": ([queue(), "seal"], f"state answer(guess) {_ASKS}"),
    "HandIn": ([], "save(path)"),
    "Practice": ([], "state next() answer(guess) last_answer"),
    "Puzzles": ([], ""),
    "Course": ([], ""),
    "Report": ([STORED / "progress"], ""),
}
TRAITS = {
    **dict.fromkeys(("Table", "Explorer", "QueueView", "FieldView"), ("state", "highlight", "arrows")),
    **dict.fromkeys(("Question", "Puzzle"), ("last_answer", "status", "stars")),
    "Lesson": ("step", "last_answer", "status", "stars"),
    "Practice": ("last_answer",),
}

_ROSTER = "--roster=None --encoding=None --columns=None"
#: Arguments are in capitals and in order, "..." may be repeated, and an option that is `False` takes no value.
COMMANDS = {
    "lab": "--folder=~/bohnanza-notebooks",
    "serve": "ASSIGNMENT=None --lan=False --port=8866 --folder=~/bohnanza-class --students=40 --lang=en",
    "site": "FOLDER FILES...=None --preview=False",
    "check": "FILES...",
    "worksheet": f"GAME=beasty --animal...=None --rule...=None --level=1 --questions=4 {_ROSTER} --paper=a4 --lang=en "
    "--seed=0 --reference=False --out=worksheet.html",
    "report": f"FOLDER --assignment=None {_ROSTER} --lang=en --out=None",
    "simulate": "GAME BOTS... --games=1000 --seed=0 --rules=None --csv=None --seconds=None",
}


def assert_still_takes(function, promised):
    """Every call that fitted `promised` means the same. A parameter may be added, or may gain a place or a default."""
    before, now = signature(eval(f"lambda {promised}: None")).parameters, signature(function).parameters
    for place, (name, old) in enumerate(before.items()):
        new = now[name]
        assert new.kind == old.kind or (old.kind, new.kind) == (old.KEYWORD_ONLY, old.POSITIONAL_OR_KEYWORD), name
        assert old.kind >= old.KEYWORD_ONLY or list(now).index(name) == place, name
        assert old.default in (old.empty, new.default), name
    for name in now.keys() - before.keys():
        optional = now[name].kind in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
        assert optional or now[name].default is not Parameter.empty, name


def assert_has(thing, members):
    for name, call, parameters in re.findall(r"(\w+)(\((.*?)\))?", members):
        assert callable(getattr(thing, name)) == bool(call), name
        if call:
            assert_still_takes(getattr(thing, name), parameters)


@pytest.mark.parametrize(("name", "parameters"), SIGNATURES.items())
def test_a_public_name_keeps_its_parameters(name, parameters):
    assert_still_takes(attrgetter(name)(bw), parameters)


@pytest.mark.parametrize("promised", ["b, a=1", "a, b=2", "a, b=1, c=1", "a, b=1, *, d=1", ""])
def test_a_broken_promise_is_noticed(promised):
    with pytest.raises((AssertionError, KeyError)):
        assert_still_takes(lambda a, b=1, *, c=1: None, promised)


def test_what_is_exported_is_what_is_promised():
    exported = {
        *bw.__all__,
        *(f"{game}.{name}" for game in ("beasty", "bohnanza") for name in getattr(bw, game).__all__),
    }
    assert exported == {*SIGNATURES, *ERRORS}
    assert all(issubclass(getattr(bw, name), ValueError) for name in ERRORS)


def test_every_name_on_the_api_page_is_promised():
    page = (Path(__file__).parent.parent / "docs" / "api.md").read_text("utf-8")
    prose = re.sub(r"(?s)```.*?```", "", page)
    # The environments need an extra, so tests/test_pettingzoo.py holds their promises.
    prose = re.sub(r"(?s)### pettingzoo\n.*?\n#", "#", prose)
    assert set(re.findall(r"`(?:bw\.|(?=beasty\.|bohnanza\.))([\w.]+)", prose)) == {*SIGNATURES, *ERRORS}
    members = " ".join(members for _, members in (*MEMBERS.values(), *WIDGETS.values()))
    promised = {*re.findall(r"\w+", f"{members} {' '.join(SIGNATURES.values())}"), "position", "len", "f"}
    assert {member or call for member, call in re.findall(r"`\.(\w+)|`(\w+)\(", prose)} <= promised


@pytest.mark.parametrize("kind", MEMBERS)
def test_a_thing_keeps_its_members(kind):
    make, members = MEMBERS[kind]
    assert_has(make(), members)


@pytest.mark.parametrize("name", WIDGETS)
def test_a_widget_keeps_its_members(name):
    arguments, members = WIDGETS[name]
    widget = getattr(bw, name)(*arguments, lang="ja", layout=Layout(width="50%"))
    assert_has(widget, members)
    assert (widget.lang, widget.layout.width) == ("ja", "50%")
    assert {"lang", *TRAITS.get(name, ())} <= set(widget.trait_names())


def spelt(parameter):
    name = parameter.opts[0].upper() if parameter.param_type_name == "argument" else parameter.opts[0]
    default = parameter.default.as_posix() if isinstance(parameter.default, Path) else parameter.default
    return name + "..." * (parameter.multiple or parameter.nargs < 0) + f"={default}" * (not parameter.required)


def test_the_command_keeps_its_subcommands_and_flags():
    commands = get_command(app).commands
    now = {name: [spelt(parameter) for parameter in command.params] for name, command in commands.items()}
    assert {name: sorted(words, key=lambda word: word.startswith("--") * word) for name, words in now.items()} == {
        name: sorted(words.split(), key=lambda word: word.startswith("--") * word) for name, words in COMMANDS.items()
    }


def test_every_stored_file_says_its_format():
    """A gradebook is for spreadsheets, and is known by its headings."""
    version = re.compile(rb'"format": 1\b|^format = 1\b|user_version = 1;|bohnanza-widgets(/| report |.*, format )1\b')
    contents = {path.name: path.read_bytes() for path in STORED.rglob("*.*")}
    for name in ("position-link.txt", "puzzle-link.txt"):
        contents[name] = urlsafe_b64decode(contents[name].strip().partition(b"=")[2] + b"==")
    assert [name for name, content in contents.items() if not version.search(content)] == ["report.csv"]


@pytest.mark.parametrize(
    ("game", "nodes", "scores"), [("beasty", 28, {"red": 2, "blue": 2}), ("bohnanza", 1561, {"A": 3, "B": 0, "C": 0})]
)
def test_a_study_replays_through_its_shuffles(game, nodes, scores):
    tree = bw.load(STORED / f"{game}-study.json")
    assert len(tree) == nodes
    assert [node.state.scores() for node in tree.root.subtree() if node.state.is_over] == [scores]


def test_a_teachers_files_open():
    keys = ["beasty/zebra", "file:lesson.toml", "file:puzzle.toml", "practice:beasty:seal::2"]
    assert {f"open|{key}" for key in keys} <= set(offered(bw.Course(assignment=STORED / "assignment.toml")))


def test_progress_opens(tmp_path):
    shutil.copytree(STORED / "progress", tmp_path / "data" / "progress")
    progress = Progress()
    assert (progress.learner, progress.notice, len(progress.entries())) == ("Ann", None, 5)
    assert (progress.profile.stars, progress.profile.set_ups) == ({"beasty/zebra": 3}, {"bohnanza": ("rio-grande", 6)})


def test_a_hand_in_and_a_class_file_are_marked(tmp_path):
    shutil.copy(STORED / "hand-in.json", tmp_path)
    with closing(sqlite3.connect(tmp_path / "class.sqlite")) as database:
        database.executescript((STORED / "class.sql").read_text("utf-8"))
    findings = Reporter(tmp_path, None, lambda path: False).findings
    assert ([row.name for row in findings.rows], list(findings.problems)) == (["Ann", "Bo"], [])
    assert student_progress(ClassFile(tmp_path / "class.sqlite"), 1).profile.stars == {"beasty/zebra": 3}


def test_a_class_goes_on_with_its_question_and_its_tables(tmp_path):
    with closing(sqlite3.connect(tmp_path / "class.sqlite")) as database:
        database.executescript((STORED / "class-together.sql").read_text("utf-8"))
    file = ClassFile(tmp_path / "class.sqlite", create=True)
    assert (students.kept_setting(file, "code", ""), students.expected(file)) == ("123456", {3})
    poll, (beans, animals) = polls.Poll(file, 2), (tables.SharedTable(file, id) for id in tables.running(file))
    assert (poll.revealed, poll.guesses, poll.quiz.is_right(poll.guesses[2])) == (False, {2: (("out",),)}, True)
    assert (beans.bots, beans.state.offers[0].gives, beans.seats["Bo"].passed) == ({"C": "easy"}, ("garden",), 3)
    assert (animals.state.queue, animals.state.out) == (("blue parrot",), ("red hippo",))


@pytest.mark.parametrize("start", [queue, bw.beasty.new_game])
def test_a_kept_explorer_is_offered_again(start, tmp_path, monkeypatch):
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    shutil.copytree(STORED / "explorers", tmp_path / "data" / "explorers")
    explorer = bw.Explorer(start())
    click(explorer, "restore|yes")
    assert explorer.tree.current.comment == "Kept"


def test_links_open():
    position, puzzle = (
        links.read((STORED / f"{kind}-link.txt").read_text().strip()) for kind in ("position", "puzzle")
    )
    assert (position.root.state, str(puzzle.title)) == (queue(), "Clear the way")


def test_what_a_browser_has_stored_is_restored(tmp_path):
    prefix, stored = "bohnanza-widgets/1/", json.loads((STORED / "browser-storage.json").read_bytes())
    script = Path(bw.__file__).parent / "site" / "front" / "static" / "storage.js"
    assert f'"{prefix}"' in script.read_text("utf-8")
    Mirror(tmp_path / "data").restore({key.removeprefix(prefix): json.loads(copy) for key, copy in stored.items()})
    assert Progress("Bo").profile.stars == {"beasty/lion": 2}


def test_an_untouched_notebook_of_an_earlier_release_is_upgraded(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    shutil.copy(STORED / "notebooks-record.json", folder / ".bohnanza-widgets.json")
    (folder / "first.ipynb").write_text("As released")
    (tmp_path / "first.ipynb").write_text("Newer")
    assert (fill(folder, [tmp_path / "first.ipynb"]), (folder / "first.ipynb").read_text()) == ([], "Newer")


def test_an_earlier_site_is_built_over(tmp_path):
    shutil.copy(STORED / "site-record.json", tmp_path / ".bohnanza-site.json")
    (tmp_path / "index.html").write_text("old")
    with replacing(tmp_path) as site:
        (site / "index.html").write_text("new")
    assert (tmp_path / "index.html").read_text() == "new"


def test_an_earlier_report_and_worksheet_are_written_over(tmp_path):
    earlier = {"report.html": "report-opening.html", "report.csv": "report.csv", "a.html": "worksheet-opening.html"}
    for name, sample in earlier.items():
        shutil.copy(STORED / sample, tmp_path / name)
    app(["report", str(tmp_path)], standalone_mode=False)
    app(["worksheet", "--questions", "1", "--out", str(tmp_path / "a.html")], standalone_mode=False)
    assert all((tmp_path / name).read_bytes() != (STORED / sample).read_bytes() for name, sample in earlier.items())


@pytest.mark.parametrize("name", ["study.json", "record.txt", "game-link.txt"])
def test_a_study_with_named_cards_chapters_and_arrows_opens(name):
    file = STORED.with_name("format-3") / name
    tree = links.read(file.read_text().strip()) if "link" in name else bw.load(file)
    assert (len(tree), tree.title, tree.names["B"]) == (6, "Friday night", "Ben")
    assert (tree.root.children[0].chapter, tree.current.arrows) == ("The opening", (("B", "A"),))
    assert (tree.current.state.waiting("A"), tree.current.state.revealed) == (("soy",), ("blue",))
    assert "chili" in tree.current.state.hand("B")


@pytest.mark.parametrize("game", ["beasty", "bohnanza"])
def test_a_study_whose_named_cards_are_nodes_opens_whole(game):
    file = STORED.with_name("format-2") / f"{game}-named-cards.json"
    tree, saved = bw.load(file), json.loads(file.read_bytes())["nodes"]
    for again in tree, bw.read_game(tree.as_text()):
        assert [node.move or node.kind for node in again.root.onward()] == [
            entry.get("move") or entry["change"] for entry in saved[1:]
        ]
        assert again.current.state == tree.current.state


def test_a_class_file_and_a_hand_in_of_format_2_are_marked_and_the_class_goes_on(tmp_path):
    shutil.copy(STORED.with_name("format-2-class") / "hand-in.json", tmp_path)
    with closing(sqlite3.connect(tmp_path / "class.sqlite")) as database:
        database.executescript((STORED.with_name("format-2-class") / "class.sql").read_text("utf-8"))
    for _ in ("as it was stored", "once it has been served again"):
        found = Reporter(tmp_path, None, lambda path: False).findings
        slips = {name: [slip.mistake for *_, slip in marks.slips] for name, marks in found.rows}
        assert (slips, found.problems) == ({"Ann": ["crocodile-eats-zebra"], "Bo": [], "Di": [], "山田": []}, [])
        assert [len(marks.solved) for _, marks in found.rows] == [4, 0, 4, 0]
        file = ClassFile(tmp_path / "class.sqlite", create=True)
    poll, table = polls.Poll(file, 1), tables.SharedTable(file, 1)
    assert poll.quiz.is_right(poll.guesses[2])
    assert (table.state.waiting("Ann"), table.state.waiting("Bo")) == (("red",), ("soy",))


def test_the_chosen_language_and_a_first_game_of_format_2_are_taken_up(tmp_path):
    for sample in ("format-1-language", "format-2-first-game"):
        shutil.copytree(STORED.with_name(sample), tmp_path / "data", dirs_exist_ok=True)
    state = first_game_file("bohnanza", "").newer_match().tree.current.state
    assert (state.fields("A")[0].bean, state.hand("A")) == ("blue", ("green", "black-eyed", "red", "chili"))
    assert remembered_language() == "ja"


def test_a_notebook_that_was_only_run_is_upgraded_by_a_record_of_format_2(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    shutil.copy(STORED.with_name("format-2-notebooks") / "notebooks-record.json", folder / ".bohnanza-widgets.json")
    (folder / "first.ipynb").write_text('{"cells": [{"cell_type": "code", "source": "1 + 1", "execution_count": 1}]}')
    (tmp_path / "first.ipynb").write_text("Newer")
    assert (fill(folder, [tmp_path / "first.ipynb"]), (folder / "first.ipynb").read_text()) == ([], "Newer")
