from pathlib import Path

import pytest


@pytest.fixture
def run(command):
    return lambda line="", pasted="": command(f"worksheet {line}", pasted)


def written():
    return sorted(path.name for path in Path().glob("*.html"))


def test_with_no_options_it_writes_a_sheet_and_its_key(run):
    assert run()[0] == 0
    assert written() == ["worksheet-key.html", "worksheet.html"]


def test_a_pasted_class_and_the_reference(run):
    code, said = run("bohnanza --roster - --reference --out 5b.html", "Name\nLee, Ann\nLi, Bo\n")
    assert code == 0
    assert said.startswith("The class list has 2 students:\n   1. Ann Lee\n   2. Bo Li\nOpen these")
    assert written() == ["5b-key.html", "5b-reference.html", "5b.html"]
    assert "Bo Li" in Path("5b.html").read_text("utf-8")


@pytest.mark.parametrize("line", ["worksheet", "report ."])
def test_every_name_and_every_omission_is_printed(command, line):
    Path("class.csv").write_text("Name,Role\nAnn Lee,student\nPat Oak,teacher\nBo Li,student\nCy Wu,student\n")
    said = command(f"{line} --roster class.csv")[1]
    assert "   1. Ann Lee\n   2. Bo Li\n   3. Cy Wu\nLeft out:\n" in said
    assert '  Line 3, "Pat Oak": It is marked "Role: teacher".\n' in said


def test_the_encoding_is_named_below_the_names_and_can_be_changed(run):
    Path("class.csv").write_text("Jiří Dvořák", "cp1250")
    assert "1. Jiří Dvořák\nIt was read as windows-1250." in run("--roster class.csv")[1]
    assert "1. Jiøí Dvoøák\nIt was read as windows-1252." in run("--roster class.csv --encoding windows-1252")[1]


def test_it_replaces_only_its_own_files(run):
    assert run()[0] == run("--seed 1")[0] == 0
    sheets = Path("worksheet.html").read_bytes()
    Path("worksheet-key.html").write_text("mine")
    assert "did not write it" in run("--seed 2")[0]
    assert Path("worksheet-key.html").read_text() == "mine"
    assert Path("worksheet.html").read_bytes() == sheets


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("chess", "not one of the games"),
        ("--animal zebar", "zebra"),
        ("--rule zebra-block", 'Did you mean "zebra-blocks"'),
        ("--level 4", "from 1 to 3"),
        ("--questions 0", "from 1 to 12"),
        ("--questions 1 --animal lion --animal seal", "Raise --questions"),
        ("--paper folio", "a4 or letter"),
        ("--roster missing.csv", "cannot be read"),
        ("--roster - --encoding klingon", "not an encoding"),
        ("--columns 2", "--roster"),
        ("--out sheets.pdf", ".html"),
        ("--out missing/sheets.html", "cannot be written"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(run, line, said):
    assert said in run(line, "Ann")[0]
    assert written() == []
