"""The words that class lists use, in the languages that they come in. Each is written as `bare` gives it."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

_STUDENT = (
    "student students pupil pupils learner learners eleve eleves etudiant etudiants etudiante schuler schulerin "
    "schulerinnen alumno alumna alumnoa alumnos alumnado estudiante estudiantes leerling leerlingen studente studenti "
    "studentessa alunno alunna alunni aluno aluna alunoa alunos estudante 生徒 児童 学生 學生 学習者 受講者"
)
_STAFF = (
    "teacher teachers coteacher editingteacher noneditingteacher instructor instructors staff faculty tutor aide ta "
    "assistant teachingassistant teachersassistant admin administrator manager designer coursebuilder coursecreator "
    "grader proctor observer organizer organiser coorganizer owner principal counselor enseignant enseignante "
    "enseignants professeur professeurs organisateur lehrer lehrerin lehrkraft lehrkrafte trainer trainerin "
    "organisator profesor profesora profesores profesorado docente docenti organizador docent docenten leraar "
    "leerkracht insegnante insegnanti professor professora professores 教員 教師 教諭 先生 担任 副担任 "
    "職員 教職員 講師 "
    "管理者 開催者 所有者 老師 導師 助教 管理員 召集人 擁有者 教师 老师"
)
_FAMILY = (
    "parent parents guardian guardians relative mother father eltern padre madre ouder ouders genitore responsavel "
    "保護者 家長 監護人 家长"
)
_HEADINGS = {
    "whole": f"{_STUDENT} name names fullname child displayname lastfirst firstlast lastnamefirstname "
    "firstnamelastname firstnamesurname surnamefirstname surnameforename sortablename nom nomcomplet nomprenom "
    "nometprenom prenomnom namevorname nachnamevorname vollstandigername nombre nombres nombrecompleto apellidosnombre "
    "apellidosynombre apellidosynombres nombreyapellidos nome nomecompleto cognomenome cognomeenome nomeecognome "
    "nominativo naam volledigenaam 氏名 名前 なまえ お名前 "
    "生徒名 児童名 学生名 児童生徒名 氏名漢字 漢字氏名 姓名 中文姓名 全名",
    "given": "first firstname firstnames given givenname givennames forename forenames prenom prenoms vorname vornamen "
    "voornaam voornamen primeironome nomeproprio 名 名漢字 名字",
    "called": "preferredname preferredfirstname nickname rufname roepnaam",
    "prefix": "tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels tussenv",
    "family": "last lastname surname family familyname nomdefamille nachname familienname apellido apellidos "
    "primerapellido apellido1 1erapellido apellidopaterno achternaam cognome sobrenome apelido apelidos ultimonome "
    "姓 姓漢字 氏 苗字 姓氏",
    "second family": "segundoapellido apellido2 2oapellido apellidomaterno",
    "reading": "ふりがな フリガナ よみがな ヨミガナ よみ ヨミ 読み 読み仮名 かな カナ 氏名かな 氏名カナ 注音 拼音",
    "seat": "no nr n num number numero nummer seat 番号 出席番号 座號 座号 序號 編號",
    "identity": "id studentid studentnumber idnumber userid sisuserid sisid sisloginid sourcedid usersourcedid "
    "orgdefinedid upn participantidupn admissionnumber admno username login email emailaddress mail useremail "
    "emailadresse emailadres adressedecourriel courriel correo correoelectronico direcciondecorreo indirizzoemail "
    "enderecodeemail matricula matricola matrikelnummer leerlingnummer stamnummer nia dni 学籍番号 生徒番号 メール "
    "メールアドレス ユーザ名 ユーザー名 學號 学号 帳號 電子郵件",
    "role": "role roles rolename courserole userrole usertype type enrollmenttype rolle rollen rol ruolo ruoli papel "
    "papeis funcao perfil 役割 ロール 区分 種別 身分 身份 身分別 角色",
    "status": "status enrollmentstatus enrolmentstatus enrollstatus enrollmentstate statut estado stato situacao "
    "状態 在籍 在籍状況 在籍区分 異動 狀態 學籍狀態 在學狀態 備考 備註",
    "enabled": "enabled enableduser active available availability enrolled",
    "adult": f"{_STAFF} {_FAMILY} teachername staffname parentname guardianname contact contactname "
    "教員名 保護者名 保護者氏名 家長姓名 教師姓名",
    "class": "class grade gradelevel form year klasse classe klas groep clase curso grupo turma "
    "学年 組 クラス 班級 年級 班级",
    "other": "group gender sex notes score points due phone house course section subject period date timestamp "
    "assignment quiz jointime 性別 日付 科目 教科 日期 課程",
}
_KINDS = {word: kind for kind, words in _HEADINGS.items() for word in words.split()}
NAME_KINDS = ("whole", "given", "family")
#: What "Student's legal surname" has beside its heading.
_WHOSE = re.compile(
    r"^(?:(?:student|pupil|learner|child|schuler|leerling)s?|legal|児童生徒|生徒|児童|学生|學生)+"
    r"|(?:of(?:student|pupil|child)|deleleve|desschulers|del(?:alumnoa?|estudiante)|do(?:aluno|estudante)|leerling|alunno)$"
)
_ROLES = {
    word: role
    for role, words in {
        "student": f"{_STUDENT} s member attendee participant presenter teilnehmer teilnehmerin "
        "メンバー 出席者 発表者 成員 簡報者",
        "adult": f"{_STAFF} {_FAMILY} guest studentview",
    }.items()
    for word in words.split()
}
GONE = re.compile(
    "inactive|tobedeleted|deleted|withdrawn|dropped|suspended|transferred(out)?|unenrolled|notcurrent|leavers?|"
    "graduated|inactif|radiee?|inaktiv|abgemeldet|baja|inactivo|uitgeschreven|ritirat[oa]|trasferit[oa]|inativo|"
    "transferid[oa]|転出|転出済み?|退学|休学|除籍|轉出|已轉出|休學|退學"
)
NO = frozenset(["false", "no", "n", "0", "unavailable"])
#: A row of a gradebook or a register that has a label in place of a name.
LABEL = re.compile(
    r"(class|overall|group|range|grand)?(average|mean|median|totals?)(students|points|score)?|points(possible)?|"
    r"max(imum)?(points|score|marks?)|maximum|minimum|outof|(due)?date|weight|count|numberofstudents|students|"
    r"moyenne(generale|delaclasse)?|durchschnitt|gesamt|summe|datum|punkte|promedio|fecha|puntos(posibles)?|"
    r"gemiddelde|totaal|punten|totale|punti(possibili)?|pontos(possiveis)?|"
    r"合計|計|小計|平均|平均点|クラス平均|満点|配点|日付|人数|以上|總計|總分|滿分|配分|日期|人數|班級?平均|"
    r"(計|合計|共|男子?|女子?|男生|女生|名|人){2,}"
)
TEST_ACCOUNT = re.compile(
    r"(test|demo|sample|preview)(student|user|account|pupil)|(student|user|account)(test|demo)|.*previewuser|"
    r"test(schuler|leerling)|(estudiante|alumno)deprueba|depruebaestudiante|(etudiant|eleve)test|studentediprova|"
    r"alunodeteste|テスト(生徒|学生|受講者|ユーザー?)|(生徒|学生|受講者)テスト|測試(學生|帳號)|學生測試"
)
#: How a date, a page number or a total begins.
FOOTER = re.compile(
    r"([^:：]{1,20}[:：] ?)?(\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|(\w{1,4}年)?\d\d?月\d\d?日|\d\d?[ -][a-z]{3,9}[ -]\d{4})"
    r"|(printed|exported|generated|updated) (on|at|by)\b|page \d|total\b|合計|總計",
    re.IGNORECASE,
)
#: A number, or what divides a list into classes or groups.
DIVIDER = re.compile(
    r"[\d\s.,:%/-]+|\d\d?-?[a-z]|boys|girls|男子|女子|男生|女生|(\w{1,2}年)?[\da-z一二三四五六七八九十甲乙丙丁]{1,3}[組班]|"
    r"(class|group|table|team|period|section|year|grade|klasse|classe|grupo|groep|turma):? (\d\S*|[a-z])",
    re.IGNORECASE,
)
#: What a spreadsheet shows for a formula that failed, in any language.
ERROR = re.compile(r"#[¡¿]?[A-ZÀ-Ý][A-ZÀ-Ý/0_.]{1,14}[!?]?|Err:\d+")
SEX = frozenset(["男", "女", "男子", "女子", "男生", "女生", "male", "female", "boy", "girl"])
PHONETIC = re.compile(r"[\u3041-\u30ff\uff65-\uff9f\u3105-\u312fˊˇˋ˙\s]+")
EASTERN = re.compile(r"[\u3005-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff]")


@lru_cache(maxsize=4096)
def bare(heading: str) -> str:
    """Without case, spaces, punctuation and the accents of Latin letters."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", heading).casefold())
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", plain)))


def letters(text: str) -> str:
    return "".join(filter(str.isalpha, bare(text)))


@lru_cache(maxsize=4096)
def kind_of(heading: str) -> str | None:
    """What the column holds. A heading in two languages, such as "姓名 Name", is known if they agree."""
    word = bare(heading)
    if kind := _KINDS.get(word):
        return kind
    if (kind := _KINDS.get(_WHOSE.sub("", word))) in (*NAME_KINDS, "identity", "status"):
        return kind
    halves = {_KINDS.get(half) for half in (re.sub("[a-z]", "", word), re.sub("[^a-z]", "", word))}
    if len(halves) == 1 and (kind := halves.pop()):
        return kind
    lines = {_KINDS.get(bare(line)) for line in heading.split("\n")}
    return "whole" if lines == {"reading", "whole"} else None


def role_of(cell: str) -> str | None:
    """Either "student" or "adult". Of several roles in a cell, the one that they all are."""
    whole = _ROLES.get(bare(cell).removesuffix("enrollment"))
    roles = {whole} if whole else {_ROLES.get(bare(part)) for part in re.split("[,;/、]", cell)}
    return roles.pop() if len(roles) == 1 else None
