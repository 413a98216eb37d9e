import csv
import io
import re
from html import unescape

import pytest

from bohnanza_widgets import beasty
from bohnanza_widgets.classroom.database import FILE_NAME, ClassFile
from bohnanza_widgets.classroom.report import collecting, marking
from bohnanza_widgets.classroom.report.examples import story
from bohnanza_widgets.classroom.report.gradebook import gradebook
from bohnanza_widgets.classroom.report.page import headline, is_output, page
from bohnanza_widgets.classroom.report.reporter import Reporter
from bohnanza_widgets.classroom.report.roll import roll_call
from bohnanza_widgets.core.games import game_of
from bohnanza_widgets.core.scene import Scene
from bohnanza_widgets.core.spreadsheet import as_csv
from bohnanza_widgets.drawing.svg import image
from bohnanza_widgets.learn.lessons.reading import load_lesson
from bohnanza_widgets.learn.progress.journal import Entry, hand_in, task_of
from bohnanza_widgets.learn.puzzles.generator import new_prediction
from bohnanza_widgets.learn.teacher.assignment import load_assignment
from bohnanza_widgets.text.language import Verbatim
from bohnanza_widgets.widgets.report import Report
from tests.class_pages import teacher_page
from tests.helpers import frames, random_game, send, words
from tests.pupils import journal, write

ZEBRA, MISTAKE = load_lesson("beasty/zebra"), "crocodile-eats-zebra"
GOOD = hand_in("Ann", journal(ZEBRA))
POSITION = {
    "queue": ["blue crocodile", "red zebra", "blue kangaroo"],
    "hands": {"red": ["lion", "seal"], "blue": ["zebra", "monkey"]},
    "to_move": "red",
}
SEAL = {"game": "beasty", "position": POSITION, "goal": {"not_bar": ["blue crocodile"]}, "moves": 2}


def at_the_seal(*deeds):
    """Each deed is a move, or a hint."""
    facts = [{"did": "hint"} if deed == "hint" else {"did": "moves", "moves": [deed]} for deed in deeds]
    return [Entry(time=0, task=SEAL, teaches="seal-swaps", **fact) for fact in facts]


def findings(folder, roster=()):
    return Reporter(folder, None, is_output, roster).findings


def names(found):
    return [row.name for row in found.rows]


def join(folder, name, entries):
    with ClassFile(folder / FILE_NAME, create=True).writing() as database:
        id = database.execute("INSERT INTO students (name) VALUES (?)", (name,)).lastrowid
        rows = [(id, entry.model_dump_json(exclude_defaults=True)) for entry in entries]
        database.executemany("INSERT INTO answers (student, entry) VALUES (?, ?)", rows)


def test_it_says_what_to_teach_again_and_to_whom(tmp_path):
    for name, mistake in {"Ann": None, "Ben": MISTAKE, "Cy": MISTAKE}.items():
        write(tmp_path, f"{name}.json", name, journal(ZEBRA, mistake))
    found = findings(tmp_path)
    assert str(headline(found)) == "Teach again: The zebra blocks"
    assert found.standings[0].struggling == found.misunderstandings[0].students == ["Ben", "Cy"]
    html = page(found, "en", "").decode()
    assert "A crocodile can eat a zebra." in html and "stops the" in html
    assert {link[:10] for link in re.findall(r'(?:src|href)="([^"]*)', html)} == {"data:image"}


def test_a_mistaken_idea_weighs_more_than_slips_and_hints(tmp_path):
    write(tmp_path, "a.json", "Ann", [*at_the_seal("lion", "seal"), *journal(ZEBRA)])
    write(tmp_path, "b.json", "Ben", journal(ZEBRA, MISTAKE))
    write(tmp_path, "c.json", "Cy", at_the_seal("hint", "seal"))
    found = findings(tmp_path)
    assert [(one.rule.key, one.struggling) for one in found.standings[:2]] == [
        ("zebra-blocks", ["Ben"]),
        ("seal-swaps", ["Ann", "Cy"]),
    ]
    assert "of them showed this mistaken idea: “A crocodile can eat a zebra.”" in page(found, "en", "").decode()
    write(tmp_path, "d.json", "Di", at_the_seal("lion"))
    write(tmp_path, "e.json", "Ed", at_the_seal("lion"))
    assert str(headline(findings(tmp_path))) == "Teach again: The seal swaps"


def test_an_example_tells_each_move_and_shows_what_the_student_saw(tmp_path):
    write(tmp_path, "a.json", "Ann", at_the_seal("lion"))
    found = findings(tmp_path)
    slip = found.misunderstandings[0].slip
    told = list(map(str, story(slip)))
    assert len(set(told)) == len(told) and sum("joins the back" in sentence for sentence in told) == 2
    html = unescape(page(found, "en", "").decode())
    game = game_of(slip.start)
    assert unescape(image(game.picture(Scene.of(slip.start, "red", open=True, aids=False)))) in html
    assert "Feedback for the student: “Tried: lion." in re.sub("<[^>]*>", "", html)


def test_a_long_example_keeps_its_beginning_and_its_end():
    start = beasty.new_game(2, 1)
    moves = tuple((move, seat) for _, move, seat in random_game(start, 1))
    told = list(map(str, story(marking.WrongAnswer(start, Verbatim(""), "", lambda: (moves, Verbatim(""))))))
    assert len(told) == 16 and told[8] == "…" and "joins the back" in told[0]


def test_a_guess_that_is_made_good_is_solved_and_done(tmp_path):
    practice, retest = "practice:beasty:::1", journal(new_prediction("beasty", 9, mistake=MISTAKE))[0]
    entries = []
    for seed in (1, 2):
        entries += journal(new_prediction("beasty", seed, mistake=MISTAKE), MISTAKE, item=practice)[:1]
        entries.append(retest.model_copy(update={"teaches": MISTAKE}))
    write(tmp_path, "a.json", "Ann", entries)
    (tmp_path / "a.toml").write_text('format = 1\ntitle = "A"\n[[practice]]\ngame = "beasty"\ncount = 2')
    found = Reporter(tmp_path, load_assignment(tmp_path / "a.toml"), is_output).findings
    (row,) = csv.DictReader(io.StringIO(gradebook(found, "en").decode("utf-8-sig")))
    assert (row["Tasks tried"], row["Solved in the end"], row["Done: Assignment (%)"]) == ("3", "3", "100")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (GOOD[:-200].encode(), "truncated"),
        (GOOD.replace('"entries":', "entries").encode(), "not valid JSON"),
        (GOOD.replace('"format": 3', '"format": 9', 1).encode(), "newer release"),
        (GOOD.replace('"Ann"', '"\\ud800"').encode(), "cannot be a name"),
        (GOOD[: GOOD.index("[")].encode() + b"[" * 100_000, "bad.json"),
        (GOOD.encode() + b" " * collecting.LARGEST_FILE, "too large"),
        (b"\x89PNG\xff", "not a hand-in"),
        (b'{"kind": "bohnanza-widgets study"}', "not a hand-in"),
        (GOOD.encode("utf-16"), "also in a.json"),
        (hand_in("ANN", journal(ZEBRA)[:2]).encode(), "also in a.json"),
    ],
    ids=range(11),
)
def test_a_bad_or_repeated_file_is_listed_and_the_rest_is_marked(tmp_path, content, cause):
    (tmp_path / "a.json").write_text(GOOD, "utf-8")
    (tmp_path / "bad.json").write_bytes(content)
    found = findings(tmp_path)
    [problem] = map(str, found.problems)
    assert "bad.json" in problem and cause in problem
    assert names(found) == ["Ann"] and found.rows[0].marks.right
    assert b"bad.json" in page(found, "en", "")


def test_a_damaged_class_file_is_listed(tmp_path):
    (tmp_path / "a.json").write_text(GOOD, "utf-8")
    (tmp_path / FILE_NAME).write_text("Not a database, though long enough to be taken for one.")
    found = findings(tmp_path)
    assert names(found) == ["Ann"] and FILE_NAME in str(found.problems[0])


def test_namesakes_are_kept_apart_and_one_student_is_not_counted_twice(tmp_path):
    join(tmp_path, "Ken", journal(ZEBRA, time=1))
    join(tmp_path, "Ken", [])
    write(tmp_path, "copy.json", "Ken", journal(ZEBRA, time=1))
    (tmp_path / "Ben_submission").mkdir()
    write(tmp_path, "Ben_submission/work.json", "Ben", journal(ZEBRA, time=2))
    write(tmp_path, "other.json", "Ben", journal(ZEBRA, time=3))
    found = findings(tmp_path)
    assert names(found) == ["Ben", "Ben (2)", "Ken", "Ken (2)"]
    assert list(map(str, found.problems)) == ["copy.json is left out, because all its work is also in class.sqlite."]


def test_the_roster_is_matched_whatever_the_spacing_and_order(tmp_path):
    for number, name in enumerate(["山田太郎", "ann lee", "Ken", "Zed"]):
        write(tmp_path, f"{number}.json", name, journal(ZEBRA))
    join(tmp_path, "Mia", [])
    found = findings(tmp_path, ["山田　太郎", "Lee, Ann", "Ken", "Ken (2)", "Mia"])
    assert (found.roll.missing, found.roll.strangers) == (["Ken (2)", "Mia"], ["Zed"])
    assert gradebook(found, "en").count(b"Mia") == 1


@pytest.mark.parametrize(
    ("roster", "given", "matched"),
    [
        (["Ben O'Neill", "Ann Lee"], ["ben", "Ann Marie Lee"], {"ben": "Ben O'Neill", "Ann Marie Lee": "Ann Lee"}),
        (["Ben O'Neill", "Ben Li"], ["Ben O."], {"Ben O.": "Ben O'Neill"}),
        (["山田花子", "佐々木 翔太"], ["花子", "翔太"], {"花子": "山田花子", "翔太": "佐々木 翔太"}),
        (["髙橋 花子", "Inés Ruiz"], ["高橋花子", "ruiz ines"], {"高橋花子": "髙橋 花子", "ruiz ines": "Inés Ruiz"}),
        (
            ["山崎", "Soren Li", "辻 愛"],
            ["山﨑", "Søren", "辻\U000e0100愛"],
            {"山﨑": "山崎", "Søren": "Soren Li", "辻\U000e0100愛": "辻 愛"},
        ),
        (["Inés", "Ines"], ["Ines", "Ines"], {}),
        (["Inés", "Inès"], ["Ines"], {}),
        (["ごとう"], ["ことう"], {}),
        (["Ben O'Neill", "Ben Li"], ["Ben", "Ben Li"], {}),
        (["Ben O'Neill"], ["Ben", "Ben"], {}),
        (["Ben O'Neill"], ["Ben", "Ben O’Neill", "Ben O'Neill"], {}),
        (["Benjamin Li", "Ann Lee"], ["Ben", "Ann Li", "A", "."], {}),
    ],
)
def test_a_part_or_another_form_of_a_name_is_matched_only_if_there_is_no_doubt(roster, given, matched):
    assert roll_call(roster, given).matched == matched


def test_a_match_is_told_and_has_one_row_in_the_gradebook(tmp_path):
    write(tmp_path, "a.json", "Ben", journal(ZEBRA))
    found = findings(tmp_path, ["Ben Li"])
    assert (names(found), found.roll.missing, found.roll.strangers) == (["Ben Li"], [], [])
    assert "“Ben” is counted as Ben Li." in page(found, "en", "").decode()
    assert gradebook(found, "en").count(b"Ben") == 1


def book(found):
    return {row["Student"]: row for row in csv.DictReader(io.StringIO(gradebook(found, "en").decode("utf-8-sig")))}


@pytest.mark.parametrize("name", ["Dee", "diaz dee", "Dée Diaz"])
def test_one_who_joined_and_did_nothing_has_one_row(tmp_path, name):
    join(tmp_path, name, [])
    found = findings(tmp_path, ["Dee Diaz"])
    assert (list(book(found)), found.roll.missing) == (["Dee Diaz"], ["Dee Diaz"])
    assert f"“{name}” is counted as Dee Diaz." in page(found, "en", "").decode()


@pytest.mark.parametrize("roster", [[], ["Dee Diaz"], ["Dee Diaz", "Dee"]])
def test_two_who_may_be_one_are_kept_apart_and_the_teacher_is_told(tmp_path, roster):
    join(tmp_path, "Dee", journal(ZEBRA, MISTAKE, time=1))
    join(tmp_path, "Dee Diaz", journal(ZEBRA, time=2))
    rows, note = book(found := findings(tmp_path, roster)), "“Dee” may be Dee Diaz."
    assert rows["Dee"]["Right first time"] < rows["Dee Diaz"]["Right first time"]
    assert (rows["Dee"].get("Notes") == note) == (note in page(found, "en", "").decode()) == ("Dee" not in roster)


@pytest.mark.parametrize("name", ["x;=1+1;", 'x;"=1"', "x; @a", "x\t-1", "x\n+1", "x;;＝1", " =1", "x,=1"])
@pytest.mark.parametrize("separator", ",;")
def test_no_cell_is_a_formula_however_a_spreadsheet_splits_the_line(name, separator):
    text = as_csv([[name, 1, name], [2, name]]).decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
    assert not [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@＝"))]
    assert text.replace("'", "").count(name.replace('"', '""')) == 3


def test_the_teachers_page_names_nobody_until_it_is_asked(tmp_path):
    join(tmp_path, "Quentin", journal(ZEBRA, MISTAKE))
    (tmp_path / "Quentin.json").write_text("damaged")
    widget = teacher_page(str(tmp_path), None, "en", ["http://127.0.0.1:8866"], "", 30)
    send(widget, "page|report")
    assert "Teach again: The zebra blocks" in words(widget) and "Quentin" not in frames(widget)[-1]
    send(widget, "names|show")
    assert "Quentin" in words(widget)
    send(widget, "page|join")
    send(widget, "page|report")
    assert "Quentin" not in frames(widget)[-1]


def test_names_stay_text(tmp_path):
    for number, name in enumerate(["<script>x</script>", "=1+1", "山田 花子", "../x"]):
        write(tmp_path, f"{number}.json", name, journal(ZEBRA, MISTAKE))
    found = findings(tmp_path)
    assert b"<script" not in page(found, "en", "")
    table = gradebook(found, "en")
    rows = list(csv.reader(io.StringIO(table.decode("utf-8-sig"))))
    assert table.startswith(b"\xef\xbb\xbf")
    assert [row[0] for row in rows[1:]] == ["../x", "<script>x</script>", "'=1+1", "山田 花子"]
    assert all(cell.isdigit() for cell in rows[1][1:])


def test_the_widget_follows_the_class_and_marks_only_what_is_new(tmp_path, monkeypatch):
    widget, marked, mark = Report(tmp_path), [], marking.Marker.mark
    monkeypatch.setattr(marking.Marker, "mark", lambda *given: marked.append(given[1].time) or mark(*given))

    def poll():
        marked.clear()
        send(widget, next(intent for intent in widget._session.offers if intent.startswith("work|")))
        return set(marked)

    assert "no answers yet" in words(widget)
    write(tmp_path, "a.json", "Ann", journal(ZEBRA, time=1))
    assert poll() == {1} and "No rule needs teaching again." in words(widget)
    join(tmp_path, "Ben", journal(ZEBRA, MISTAKE, time=2))
    assert poll() == {2} and "Teach again: The zebra blocks" in words(widget)
    join(tmp_path, "Cy", journal(ZEBRA, time=3))
    assert (poll(), poll()) == ({3}, set())


def test_the_widget_downloads_the_page_and_the_gradebook(tmp_path):
    write(tmp_path, "a.json", "Ann", journal(ZEBRA))
    widget, sent = Report(tmp_path), []
    widget.send = sent.append
    send(widget, "page|en")
    send(widget, "gradebook|en")
    for message in sent:
        (tmp_path / message["download"]).write_bytes(message["text"].encode())
    assert (tmp_path / "report.csv").read_bytes() == gradebook(findings(tmp_path), "en")
    assert "Ann" in (tmp_path / "report.html").read_text("utf-8") and not findings(tmp_path).problems


@pytest.mark.parametrize(
    ("lesson", "step", "guess", "rule", "mistake"),
    [
        (
            "giraffe",
            1,
            [["red parrot", "green giraffe", "blue seal", "red monkey"], [], []],
            "The giraffe steps again",
            None,
        ),
        (
            "recurring",
            3,
            [["red crocodile"], ["red lion", "blue hippo"], ["blue parrot", "green kangaroo"]],
            "Animals act before the gate opens",
            "gate-first",
        ),
        ("monkey", 1, [["out"]], "The monkeys go first", None),
        ("scoring", 1, [["red"]], "The gate opens", None),
    ],
)
def test_the_rule_to_teach_again_is_the_one_that_was_missed(tmp_path, lesson, step, guess, rule, mistake):
    task = task_of(load_lesson(f"beasty/{lesson}").steps[step])
    write(
        tmp_path,
        "ann.json",
        "Ann",
        [Entry(time=0, item=f"beasty/{lesson}", step=step, task=task, did="guess", guess=guess)],
    )
    found = findings(tmp_path)
    assert headline(found).say() == f"Teach again: {rule}"
    assert found.misunderstandings[0].slip.mistake == mistake
