"""The words that class lists use, in the languages that they come in."""

from __future__ import annotations

import re
import unicodedata

_HEADINGS = {
    "whole": "name names fullname student students studentname studentnames studentsname studentfullname pupil pupils "
    "pupilname learner learnername child childname childsname displayname nameofstudent nombre nom nome naam "
    "氏名 名前 なまえ お名前 生徒 生徒名 生徒氏名 児童 児童名 児童氏名 学生氏名 氏名漢字 "
    "姓名 學生 学生 學生姓名 学生姓名 中文姓名",
    "given": "first firstname firstnames given givenname givennames forename forenames studentfirstname 名 名漢字 名字",
    "family": "last lastname surname family familyname studentlastname 姓 姓漢字 氏 苗字 姓氏",
    "other": "id no number studentid studentnumber class grade group form year email gender "
    "番号 出席番号 学籍番号 学年 組 クラス 性別 ふりがな フリガナ 座號 學號 班級 年級 座号 学号 班级",
}
_KINDS = {word: kind for kind, words in _HEADINGS.items() for word in words.split()}
#: What a title or a total has, and a name has not.
TITLE = re.compile(
    r"\d|:|：|\b(class|roster|list|register|grade|period|school|students|total)\b|名簿|名單|名单|名冊|一覧|合計|年.+[組班]",
    re.IGNORECASE,
)
EASTERN = re.compile(r"[\u3005-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff]")
#: The commonest in Taiwan and Hong Kong.
CHINESE_SURNAMES = frozenset(
    "陳林黃張李王吳劉蔡楊許鄭謝洪郭邱曾廖賴徐周葉蘇莊呂江何蕭羅高潘簡朱鍾游彭詹胡施沈余盧梁趙顏柯翁魏孫戴范方宋鄧杜傅侯曹薛丁馬唐"
)


def bare(heading: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", heading).casefold()))


def kind_of(heading: str) -> str | None:
    """What the column holds: a "whole", "given" or "family" name, or something "other"."""
    return _KINDS.get(bare(heading))
