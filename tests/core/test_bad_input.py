"""The exact answer to odd input. `tests/stress` looks for more of it."""

import json
import os
import stat

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.core import study
from bohnanza_widgets.core.files import check_format, read_path, write_atomically
from bohnanza_widgets.learn.lessons.toml import parse_toml
from bohnanza_widgets.learn.progress.journal import hand_in
from bohnanza_widgets.learn.progress.learner import Progress, learners
from bohnanza_widgets.learn.teacher.checking import check_files
from bohnanza_widgets.text.spelling import quoted, read_name

posix = pytest.mark.skipif(os.name != "posix", reason="It needs POSIX links and permissions.")


def test_any_value_can_be_quoted():
    assert [quoted(value) for value in (10**5000, [10**5000, 7], "a\ud800")] == ["...", "[..., 7]", '"a?"']
    assert len(quoted([[["a" * 30] * 6] * 6] * 6)) == 200
    with pytest.raises(bw.InvalidInput, match=r"^\.\.\. is not an option of this game"):
        beasty.rule_set({10**5000: 1})
    with pytest.raises(bw.InvalidInput, match="from a newer release"):
        check_format({"format": 10**5000}, "a", 1)


@pytest.mark.parametrize(
    "typed", [7, "", "\u3000", "a" * 11, "a\0", "\u0301 \u0301", "\ud800", "\u0301\u0316" * 10**5], ids=range(8)
)
def test_what_cannot_be_a_name(typed):
    with pytest.raises(bw.InvalidInput, match=r"cannot be a name\. Use 1 to 10 printable"):
        read_name(typed, 10)


def test_a_name_is_tidied_but_a_seat_stays_as_it_was_typed():
    assert (read_name(" Zoe\u0308\u3000Ng", 7), read_name(" ", 7, may_be_blank=True)) == ("Zoë Ng", "")
    assert bohnanza.new_game(["山田\u3000花子", "B", "C"]).seats[0] == "山田\u3000花子"


@pytest.mark.parametrize(("game", "zone"), [(beasty, "queue"), (bohnanza, "discard")])
def test_a_face_up_card_cannot_be_unknown(game, zone):
    with pytest.raises(bw.InvalidInput, match=f"^Everyone has seen the cards in {zone}"):
        game.position(**{zone: ["？"]})


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ('"' + '\\"' * 90_000, "not valid TOML"),
        ('"""' + '\\"""\n' * 38_000, "not valid TOML"),
        ('a = ["""b"""", ' + "[" * 2000 + '"c"', "nested too deeply"),
        ("a = ['''b'''', " + "[" * 2000 + "'c'", "nested too deeply"),
        (("a." * 19 + "a = {") * 19 + "}" * 19, "nested too deeply"),
        ('a = "b”', "curly quotation marks"),
        ("format = 1\ntitle = The lion\n", "line 2: `title = The lion`. Words go inside quotation marks"),
        ('a = "b\nc = 1', "line 1: .* A closing quotation mark is missing"),
        ('a = """b\nc = 1\n', "line 2: .* A closing quotation mark is missing"),
        ("a = 1\na = 2", "line 2: .* there twice"),
        ("[step]\n[step]", "line 2: .* there twice"),
        ('a: "b"', "an equals sign"),
        ('a = "say "no" now"', "quotation marks inside it"),
        ("[[step]\na = 1", "line 1: .* A closing bracket"),
        ('a = ["b" "c"]', "A comma or a closing bracket"),
        ('a = "C:\\lessons"', "backslash"),
        ("a = 2026-02-30", "The TOML reader says: Invalid date"),
        ("a" + '."a" . a' * 20_000, "nested too deeply"),
    ],
    ids=range(18),
)
def test_toml_that_is_refused(text, problem):
    with pytest.raises(bw.InvalidInput, match=problem):
        parse_toml(text, "a.toml")


def test_brackets_in_texts_and_comments_are_not_nesting():
    deep = "[." * 30
    text = f'a = """{deep}\n"\\"{deep}"""" # {deep}\nb = \'\'\'\'{deep}\'\'\'\nc = "\\"{deep}"\nd = \'{deep}\''
    assert parse_toml(text, "a.toml") == {"a": f'{deep}\n""{deep}"', "b": f"'{deep}", "c": f'"{deep}', "d": deep}


def study_of(*nodes):
    root = {"id": 0, "position": {"hands": {"red": ["lion"]}}}
    nodes = [{"id": id, "parent": 0, **node} for id, node in enumerate(nodes, 1)]
    return json.dumps({"kind": study.KIND, "format": 1, "game": "beasty", "nodes": [root, *nodes]}).encode()


def test_a_move_that_is_listed_twice_keeps_both_comments():
    tree = study.loads(study_of({"move": "lion", "comment": "a"}, {"move": "lion", "comment": "b\ud800"}), "a.json")
    assert [child.comment for child in tree.root.children] == ["a\nb?"]


@pytest.mark.parametrize(("faults", "lines", "last"), [(100, 100, "Did you mean"), (5000, 101, "There are more")])
def test_a_check_stops_after_a_hundred_problems(tmp_path, faults, lines, last):
    (tmp_path / "a.json").write_bytes(study_of(*[{"move": "lyon"}] * faults))
    [verdict] = check_files([tmp_path / "a.json"])
    assert (len(verdict.problems), last in str(verdict.problems[-1])) == (lines, True)


@posix
def test_half_a_character_is_no_file_name():
    with pytest.raises(bw.InvalidInput, match="Expected the name of a file"):
        read_path("\ud800")


@posix
def test_a_save_follows_a_link_and_keeps_the_permissions(tmp_path):
    file, link, loop = tmp_path / "private", tmp_path / "link", tmp_path / "loop"
    file.touch(0o600)
    link.symlink_to(file)
    loop.symlink_to(loop)
    write_atomically(link, b"new")
    assert (file.read_bytes(), stat.S_IMODE(file.stat().st_mode)) == (b"new", 0o600)
    with pytest.raises(bw.InvalidInput, match="cannot be written"):
        write_atomically(loop / "file", b"new")


def stored_progress(tmp_path, **changes):
    Progress("Ann").finish("beasty/lion", 3)
    [file] = tmp_path.rglob("progress/*.json")
    file.write_text(json.dumps(json.loads(file.read_bytes()) | changes))
    return file


@pytest.mark.parametrize(
    "changes", [{"stars": {"a": 4}}, {"places": {"a": -1}}, {"stars": {"\ud800": 1}}, {"format": 0}], ids=ascii
)
def test_an_impossible_record_is_put_aside(tmp_path, changes):
    stored_progress(tmp_path, **changes)
    progress = Progress("Ann")
    assert ("was damaged" in str(progress.notice), progress.profile.stars) == (True, {})


def test_a_record_with_an_impossible_name_does_not_stop_the_course(tmp_path):
    stored_progress(tmp_path, learner="a" * 41)
    assert (learners(), Progress().learner) == ([], "")


def test_a_journal_line_that_could_not_be_handed_in_is_passed_over(tmp_path):
    sound = {"time": 1, "did": "seen"}
    lines = [(1, sound | {"time": float("inf")}), (1, sound | {"task": {"a": "\ud800"}}), (2, sound), (1, sound)]
    text = "\n".join(json.dumps({"format": format, "entry": entry}) for format, entry in lines)
    stored_progress(tmp_path).with_suffix(".journal").write_text(text)
    assert json.loads(hand_in("Ann", Progress("Ann").entries()))["entries"] == [sound]


@pytest.mark.parametrize(
    "state",
    [beasty.new_game(["red", "green", "blue"], 1), bohnanza.new_game(["Cy", "Bo", "Ann"], 1)],
    ids=["beasty", "bohnanza"],
)
def test_a_study_whose_keys_were_sorted_keeps_its_turn_order(state):
    tidied = json.dumps(json.loads(study.dumps(bw.Tree(state))), sort_keys=True, indent=2)
    assert study.loads(tidied.encode(), "a.json").root.state == state
