import re
import zipfile

import pytest
from openpyxl import Workbook

from bohnanza_widgets.classroom.roster.reading import LARGEST, MOST_STUDENTS, class_list
from bohnanza_widgets.text.errors import InvalidInput

WESTERN = ["Ann Lee", "José Müller", "Zoë O’Neil", "Ann Lee"]
JAPANESE = ["山田 太郎", "髙橋 さくら", "佐藤 花子"]
CHINESE = ["陳小明", "林美玲", "許志豪"]


def read_roster(source, encoding=None, columns=None):
    return class_list(source.encode() if isinstance(source, str) else source.read_bytes(), "a", encoding, columns).names


def lines(pattern, names=WESTERN):
    return "".join(pattern.format(*name.split(), n=n, name=name) + "\n" for n, name in enumerate(names, 1))


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "class.csv").write_bytes(text.replace("\n", "\r\n").encode(encoding))
        return tmp_path / "class.csv"

    return save


@pytest.fixture
def workbook(tmp_path):
    def save(*sheets):
        book = Workbook()
        for rows in sheets:
            sheet = book.create_sheet()
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "class.xlsx")
        return tmp_path / "class.xlsx"

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        lines("{name}"),
        lines("{name}\n"),
        lines("{n}. {name}"),
        lines("{1}, {0}"),
        lines("{n},{name},5B"),
        "Name\n" + lines("{1}, {0}"),
        "ID,Student Name\n" + lines('{n},"{1}, {0}"'),
        "ID;Name\n" + lines("{n};{1}, {0}"),
        "Class 5B, spring\n\nNo.,Last name,First name,Class\n" + lines("{n},{1},{0},5B") + ",,,\n5,,,\n",
        "Students\nID,Name\n" + lines("{n},{name}"),
        "Name:,Mrs Oak\nID,First name,Last name\n" + lines("{n},{0},{1}"),
        "sep=;\nSurname;Name\n" + lines("{1};{0}"),
        "Student\tName\tParent name\n" + lines("{n}\t{name}\tPat {1}"),
    ],
)
def test_every_form_gives_the_same_class(saved, text, encoding):
    assert read_roster(saved(text, encoding)) == read_roster(text) == WESTERN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp932"])
@pytest.mark.parametrize(
    ("top", "row"),
    [("", "{0}\u3000{1}"), ("5年2組 名簿\n出席番号,氏\u3000名,ﾌﾘｶﾞﾅ\n", "{n},{name},ﾔﾏﾀﾞ"), ("名,姓\n", "{1},{0}")],
)
def test_japanese(saved, top, row, encoding):
    assert read_roster(saved(top + lines(row, JAPANESE), encoding)) == JAPANESE


@pytest.mark.parametrize("encoding", ["utf-8", "cp950"])
@pytest.mark.parametrize(
    "text", [lines("{name}", CHINESE), "座號,姓名\n" + lines("{n},{name}", CHINESE), "姓,名\n陳,小明\n林,美玲\n許,志豪"]
)
def test_chinese(saved, text, encoding):
    assert read_roster(saved(text, encoding)) == CHINESE


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("陈小明\n林美玲\n王伟", "gb18030"),
        ("김민준\n이서연", "euc-kr"),
        ("Иван Петров\nАнна Иванова", "windows-1251"),
        ("José Lee\nZoë Lee", "mac-roman"),
        ("Łukasz Nowak\nAnna Wałęsa", "windows-1250"),
        ("Jiří Dvořák", "windows-1250"),
        ("陳恒裕\n林美玲\n許志豪", "big5"),
    ],
)
def test_an_encoding_that_is_not_unicode_is_named(text, encoding):
    assert class_list(text.encode(encoding.replace("big5", "cp950")), "a") == (text.split("\n"), [], encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("name", ["Ann Lee", "Jiří Dvořák"])
def test_unicode_needs_no_remark(name, encoding):
    assert class_list(name.encode(encoding), "a") == ([name], [], None)


def test_the_teacher_has_the_last_word_on_the_encoding():
    assert class_list("ﾔﾏﾀﾞ ﾀﾛｳ".encode("cp932"), "a", "shift-jis") == (["ﾔﾏﾀﾞ ﾀﾛｳ"], [], "shift-jis")
    with pytest.raises(InvalidInput, match=r"Which columns.*read as windows-1252.*--encoding"):
        class_list("Фамилия;Имя\nПетров;Иван".encode("cp1251"), "a", "windows-1252")


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        (lines("{0},{1}"), "1,2"),
        (lines("{1}\t{0}"), "2,1"),
        (lines("{name}, Oak"), "1"),
        ("Teilnehmer\n" + lines("{name}"), "Teilnehmer"),
        ("Spring 2026\n" + lines("{name}"), "Spring 2026"),
        ("Spring 2026\n" + lines("{1}, {0}"), "Spring 2026"),
        ("Nr;Voller Name\n" + lines("{n};{name}"), "voller name"),
        ("Sukunimi;Etunimi\n" + lines("{1};{0}"), "Etunimi,Sukunimi"),
        ("Name;Etunimi\n" + lines("{1};{0}"), "Etunimi,Name"),
        ("Name,Name\n" + lines("Pat,{name}"), "2"),
    ],
)
def test_an_ambiguity_names_the_option_that_settles_it(text, columns):
    with pytest.raises(InvalidInput, match="--columns"):
        read_roster(text)
    assert read_roster(text, columns=columns) == WESTERN


def test_a_student_is_not_dropped_as_a_header():
    assert read_roster("Cher\nAnn Lee\nBo Li", columns="1") == ["Cher", "Ann Lee", "Bo Li"]
    assert read_roster("Ann,Lee\nTom,Last\nBo,Li", columns="1,2") == ["Ann Lee", "Tom Last", "Bo Li"]


def test_names_are_only_text(workbook):
    names = ["<script>", "=1+1", "../x", "Martin King, Jr.", "NULL"]
    assert read_roster("\n".join(names)) == names
    assert read_roster(workbook([["Name"], *([name] for name in names)])) == names


def test_a_workbook(workbook):
    rows = [
        ["Class 5B"],
        [],
        [None, "ID", "First", "Last"],
        *([None, n, *name.split()] for n, name in enumerate(WESTERN)),
    ]
    assert read_roster(workbook(rows)) == WESTERN
    with pytest.raises(InvalidInput, match="several sheets"):
        read_roster(workbook(rows, rows))


def test_a_workbook_that_is_damaged_or_unpacks_too_far(workbook):
    path = workbook([["Ann"]])
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/filler.xml", b" " * 11_000_000)
    with pytest.raises(InvalidInput, match="too large unpacked"):
        read_roster(path)
    path.write_bytes(path.read_bytes()[:900])
    with pytest.raises(InvalidInput, match="damaged"):
        read_roster(path)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "empty"),
        ("Name\n\n", "no names"),
        ("ID,Name\n1,Lee, Ann", "Line 2"),
        ('Name\n"Ann\nBo\nCy', "Line 2"),
        ("Ann, Bob", "--columns"),
        ("JosÃ© Lee", "--encoding"),
        ("x" * 101, "100 characters"),
        ("Ann\n" * (MOST_STUDENTS + 1), "too many names"),
        ("No,Name,No,Name\n" + "1,Ann,2,Bo\n" * 2501, "too many names"),
        ("x" * (LARGEST + 1), "too large"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(text, said):
    with pytest.raises(InvalidInput, match=re.escape(said)):
        read_roster(text)


def test_the_name_of_the_class_above_a_plain_list_is_left_out():
    assert read_roster("Class 5B\nLee, Ada\nKhan, Ada\nPark, Cy") == ["Ada Lee", "Ada Khan", "Cy Park"]


@pytest.mark.parametrize(("header", "role"), [("番号\t氏名", "担任"), ("No.\tName", "Teacher"), ("座號\t姓名", "導師")])
@pytest.mark.parametrize("place", [0, 3])
def test_a_role_in_place_of_a_number_marks_the_teacher(header, role, place):
    rows = [f"{number}\t{name}" for number, name in enumerate(JAPANESE, 1)]
    rows.insert(place, f"{role}\t田中 一郎")
    assert read_roster("\n".join([header, *rows])) == JAPANESE


def test_the_mark_that_old_programs_end_a_file_with_is_no_letter():
    assert class_list(b"Name\r\nAnn Lee\r\nBo Wu\r\n\x1a", "a.csv") == (["Ann Lee", "Bo Wu"], [], None)
