"""Class lists with the habits of school systems. The files and the names are invented."""

import tomllib
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from bohnanza_widgets.classroom.roster.reading import class_list
from bohnanza_widgets.text.errors import InvalidInput

SAMPLES = Path(__file__).with_name("rosters")
EXPECTED = tomllib.loads((SAMPLES / "expected.toml").read_text("utf-8"))["students"]
TWO = ["Ann Lee", "Bo Li"]
JAPANESE = ["山田 太郎", "佐藤 花子"]
CHINESE = ["陳小明", "林美玲", "許志豪"]


def as_csv(text):
    return text.replace("|", "\n").encode()


def as_xlsx(text, change=lambda sheet: None):
    book, saved = Workbook(), BytesIO()
    for line in text.split("|"):
        book.active.append([int(cell) if cell.isdecimal() else cell or None for cell in line.split(";")])
    change(book.active)
    book.save(saved)
    return saved.getvalue()


@pytest.fixture(params=[as_csv, as_xlsx])
def read(request):
    """Rows end with a bar, and cells with a semicolon."""

    def read(text, columns=None):
        width = max(line.count(";") for line in text.split("|"))
        padded = "|".join(line + ";" * (width - line.count(";")) for line in text.split("|"))
        return class_list(request.param(padded), "class", None, columns)

    return read


@pytest.mark.parametrize("name", EXPECTED)
def test_samples(name):
    assert class_list((SAMPLES / name).read_bytes(), name).names == EXPECTED[name]


#: Each with its students, and the lines that must be reported as left out.
EXPORTS = {
    "moodle": (
        "First name;Last name;Email address;Roles;Status|Pat;Oak;p@x;Non-editing teacher;Active|"
        "Ann;Lee;a@x;Student;Active|Cy;Wu;c@x;Student;Suspended|Bo;Li;b@x;Student;Active|Overall average;;;;",
        TWO,
        [2, 4, 6],
    ),
    "google grades": (
        "Last Name;First Name;Email Address;Quiz|Date;;;3-May|Points;;;100|Class average;;;80|"
        "Lee;Ann;a@x;70|Li;Bo;b@x;90",
        TWO,
        [2, 3, 4],
    ),
    "google people": ("Teachers|Pat Oak|Sam Elm|Students|2 students|Ann Lee|Bo Li", TWO, [1, 2, 3, 5]),
    "teams": (
        "1. Summary|Meeting title;Games|Attended participants;3|Start time;5/3/26, 9:00||2. Participants|"
        "Name;First Join;Email;Role|Pat Oak;9:00;p@x;Organizer|Ann Lee;9:01;a@x;Presenter|Bo Li;9:02;b@x;Presenter||"
        "3. In-Meeting Activities|Name;Join Time;Leave Time;Email;Role|Pat Oak;9:00;9:50;p@x;Organizer|"
        "Ann Lee;9:01;9:10;a@x;Presenter|Ann Lee;9:12;9:50;a@x;Presenter|Bo Li;9:02;9:50;b@x;Presenter",
        TWO,
        [1, 2, 3, 4, 6, 8, 12, 13, 14, 15, 16, 17],
    ),
    "teams, joining and leaving": (
        "Full Name;User Action;Timestamp|Ann Lee;Joined;9:00|Bo Li;Joined;9:01|Ann Lee;Left;9:40|Bo Li;Left;9:41",
        TWO,
        [4, 5],
    ),
    "blackboard": (
        "Last Name;First Name;Username;Student ID;Availability|Lee;Ann;alee;1;Yes|"
        "Oak_PreviewUser;Pat;po_previewuser;;Yes|"
        "Wu;Cy;cwu;2;No|Li;Bo;bli;3;Yes",
        TWO,
        [3, 4],
    ),
    "enrolments": (
        "name;user_id;type|Ann Lee;1;StudentEnrollment|Pat Oak;2;TaEnrollment|Bo Li;3;StudentEnrollment|"
        "Ann Lee;1;StudentEnrollment",
        TWO,
        [3, 5],
    ),
    "roles with no headings": ("Ann Lee;Student|Pat Oak;Teacher|Bo Li;Student", TWO, [2]),
    "a row for each guardian": (
        "Student ID;Student's legal name;Guardian|7;Ann Lee;Pat Lee|7;Ann Lee;Sam Lee|8;Bo Li;Jo Li|;;Al Li",
        TWO,
        [3, 5],
    ),
    "namesakes": ("ID;Name;Course|1;Ann Lee;Art|2;Ann Lee;Art|3;Bo Li;Art", ["Ann Lee", *TWO], []),
    "staff first": (
        "Staff|Name;Email|Pat Oak;p@x|Sam Elm;s@x||Students|Name;Email|Ann Lee;a@x|Bo Li;b@x",
        TWO,
        [1, 2, 3, 4, 6],
    ),
    "staff right above": ("Teachers|Pat Oak|No;Name|1;Ann Lee|2;Bo Li", TWO, [1, 2]),
    "staff last": ("Name;Email|Ann Lee;a@x|Bo Li;b@x||Teacher;Email|Pat Oak;p@x", TWO, [5, 6]),
    "leavers": ("No;Name|1;Ann Lee|2;Bo Li||Withdrawn students|No;Name|1;Cy Wu", TWO, [5, 6, 7]),
    "a table of work": ("Name;Class|Ann Lee;5B|Bo Li;5B||Assignment;Due;Points|Bean quiz;3 May;10", TWO, [5, 6]),
    "two pages": ("Class 5B|No;Name|1;Ann Lee|Page 1||Class 5B|No;Name|2;Bo Li|Total: 2", TWO, [1, 4, 6, 9]),
    "footers": ("Name|Ann Lee|Bo Li|Total: 2||Printed on 3 May|2026-05-03", TWO, [4, 6, 7]),
    "dividers": ("Name|5A|Boys|Ann Lee||Class 5B|Group B|Bo Li", TWO, [2, 3, 6, 7]),
    "a divider among the numbers": ("No;Name|1;Ann Lee|Group 2|2;Bo Li", TWO, [3]),
    "groups in place of students": ("Name|Group 1|Group 2", ["Group 1", "Group 2"], []),
    "a role beside the name": ("Name|Sam Elm (teacher)|Ann Lee|Bo Li|Teacher: Pat Oak", TWO, [2, 5]),
    "one seat in two classes": ("組;番号;氏名|1;1;山田 太郎|2;1;山田 太郎|2;2;佐藤 花子", ["山田 太郎", *JAPANESE], []),
    "short names in kana": ("さくら|山田|ひなた|佐藤", ["さくら", "山田", "ひなた", "佐藤"], []),
    "errors": ("No;Name|1;Ann Lee|2;Bo Li|3;#N/A|4;#¡REF!|5;0", TWO, [4, 5, 6]),
    "a note beside the names": ("Name;|Ann Lee;glasses|Bo Li;", TWO, []),
    "surnames that are labels": (
        "Last name;First name|Date;Ken|Test;Ann|Parent;Luc",
        ["Ken Date", "Ann Test", "Luc Parent"],
        [],
    ),
    "spanish": ("Primer apellido;Segundo apellido;Nombre|Ruiz;Gil;Inés|Paz;;Teo", ["Inés Ruiz Gil", "Teo Paz"], []),
    "spanish roles": ("Nombre;Apellido(s);Rol|Inés;Ruiz Gil;Estudiante|Eva;Sol;Profesor", ["Inés Ruiz Gil"], [3]),
    "spanish, one column": ("Nº;Alumno/a|1;Ruiz Gil, Inés|2;Paz Rey, Teo", ["Inés Ruiz Gil", "Teo Paz Rey"], []),
    "dutch": ("Roepnaam;Tussenvoegsel;Achternaam|Fem;van der;Berg|Jip;;Smit", ["Fem van der Berg", "Jip Smit"], []),
    "flemish": ("Naam;Voornaam;Klas|De Smet;Fem;5b|Maes;Jip;5b", ["Fem De Smet", "Jip Maes"], []),
    "italian": ("COGNOME;NOME|De Luca;Pia|Neri;Ugo", ["Pia De Luca", "Ugo Neri"], []),
    "portuguese": ("Nome;Sobrenome;Situação|João;Sá;Ativo|Rui;Luz;Transferido", ["João Sá"], [3]),
    "french": ("Nom de l'élève;Prénom de l'élève|Roy;Léa|Petit;Noé", ["Léa Roy", "Noé Petit"], []),
    "a whole name and a part": ("Name;First name|Ann Lee;Ann|Bo Li;Bo", TWO, []),
    "a whole name and a surname": ("Name;Surname|Ann Lee;Lee|Bo Li;Li", TWO, []),
    "japanese parts": ("番号;名字;名前;備考|1;山田;太郎;|2;森;葵;転出|3;佐藤;花子;|男子1名 女子1名", JAPANESE, [3, 5]),
    "readings below": (
        "番号;氏名|;フリガナ|1;山田 太郎|;ヤマダ タロウ|2;佐藤 花子|;サトウ ハナコ",
        JAPANESE,
        [2, 4, 6],
    ),
    "a name with no reading": (
        ";ふりがな|番号;氏名|1;やまだ たろう|;山田 太郎|2;|;マリア ロペス|3;さとう はなこ|;佐藤 花子|4;|;",
        ["山田 太郎", "マリア ロペス", "佐藤 花子"],
        [1, 3, 7],
    ),
    "readings in brackets": ("氏名|山田 太郎（やまだ たろう）|佐藤 花子(サトウ ハナコ)", JAPANESE, []),
    "names in kana": (
        "番号;氏名|1;マリア ロペス|2;山田 太郎|3;もり さくら|4;佐藤 花子",
        ["マリア ロペス", "山田 太郎", "もり さくら", "佐藤 花子"],
        [],
    ),
    "boys and girls": ("男子;;;女子|番号;氏名;;番号;氏名|1;山田 太郎;;1;佐藤 花子|2;;;2;", JAPANESE, [1]),
    "numbered across": ("座號;性別;姓名;座號;性別;姓名|1;男;陳小明;2;女;林美玲|3;男;許志豪", CHINESE, []),
    "taiwanese roles": ("姓名 Name;身分|王大同;導師|陳小明;學生|林美玲;學生|許志豪;學生|共3人", CHINESE, [2, 6]),
    # What is in doubt is there for the teacher to see: among the names, or with a note.
    "an unknown role": ("Name;Role|Ann Lee;Student|Bo Li;Auditor", TWO, []),
    "one name twice": ("Name;Guardian|Ann Lee;Pat|Ann Lee;Sam|Bo Li;Jo", ["Ann Lee", *TWO], []),
    "a second table of names": ("No;Name|1;Ann Lee|2;Bo Li||Name;Phone|Cy Wu;555", TWO, [5, 6]),
    "a second list": ("No;Name|1;Ann Lee||Helpers|No;Name|1;Bo Li", TWO, [4]),
    "names that are lost": ("No;Name;Email|1;Ann Lee;a@x|2;#REF!;c@x|3;;d@x|4;Bo Li;b@x", TWO, [3, 4]),
    "names above the heading": ("Cy Wu|Di Ng|Name|Ann Lee|Bo Li", TWO, [1, 2]),
    "an unknown footer": ("Name|Ann Lee|Bo Li||Class of Mrs Oak", [*TWO, "Class of Mrs Oak"], []),
    "readings with no headings": ("やまだ たろう|山田 太郎", ["やまだ たろう", "山田 太郎"], []),
    "a double surname": ("姓;名|陳;小明|歐陽;美玲|林;志豪", ["陳小明", "歐陽美玲", "林志豪"], []),
}


@pytest.mark.parametrize("kind", EXPORTS)
def test_exports(read, kind):
    text, names, lines = EXPORTS[kind]
    found = read(text)
    assert found.names == names
    assert [str(note).split(",")[0] for note in found.left_out] == [f"Line {line}" for line in lines]


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("1;Ann Lee;2;Bo Li", "2/4"),
        ("Name;;Name|Ann Lee;;Bo Li", "Name"),
        ("First;Last;First;Last|Ann;Lee;Bo;Li", "First,Last"),
        ("Name;Phone;Name;Phone|Ann Lee;1;Pat Lee;2|Bo Li;3;Jo Li;4", "1"),
        ("Name;|Lee;Ann|Li;Bo", "2,1"),
    ],
)
def test_naming_the_columns_settles_a_doubt(read, text, columns):
    with pytest.raises(InvalidInput, match=r"name columns \(--columns\)"):
        read(text)
    assert read(text, columns).names == TWO


def test_naming_the_columns_still_leaves_out_those_who_are_not_students(read):
    assert read("Oppilas;Role|Ann Lee;student|Pat Oak;teacher|Bo Li;student", "Oppilas").names == TWO


def test_a_formula_with_no_saved_value_is_not_a_name():
    with pytest.raises(InvalidInput, match=r"line 2 is a formula.*save it again"):
        class_list(as_xlsx('Name;Notes|=B2&" Lee";Ann'), "class")


def test_hidden_rows_are_reported_and_stray_formatting_is_not():
    def change(sheet):
        sheet.row_dimensions[3].hidden = True
        sheet["XFD1048576"].font = Font(bold=True)
        sheet["A9000"] = " "

    found = class_list(as_xlsx("Name|Ann Lee|Cy Wu|Bo Li", change), "class")
    assert (found.names, [*map(str, found.left_out)]) == (TWO, ['Line 3, "Cy Wu": The row is hidden.'])


def test_hiding_the_other_sheets_settles_which_is_meant():
    def with_sheet(state):
        def change(sheet):
            other = sheet.parent.create_sheet()
            other["A1"], other.sheet_state = "Cy Wu", state

        return as_xlsx("Ann Lee|Bo Li", change)

    with pytest.raises(InvalidInput, match="hide the others"):
        class_list(with_sheet("visible"), "class")
    assert class_list(with_sheet("hidden"), "class").names == TWO


def test_a_reading_in_the_same_cell():
    assert (
        class_list(as_xlsx("ふりがな\n氏名|やまだ たろう\n山田 太郎|さとう はなこ\n佐藤 花子"), "class").names
        == JAPANESE
    )


def test_a_list_with_no_students_says_what_it_left_out(read):
    with pytest.raises(InvalidInput, match=r"no names.*Pat Oak.*teacher"):
        read("Name;Role|Pat Oak;teacher")
