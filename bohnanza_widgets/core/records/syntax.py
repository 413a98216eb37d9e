"""The pieces of a game's text: headers, moves, comments in braces, notes in square brackets, lines in round ones."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from ...text.errors import InvalidInput
from ...text.language import Text
from ...text.spelling import LONGEST_SPELLING, fold, quoted

LONGEST_RECORD, DEEPEST_LINES, MOST_PIECES = 2_000_000, 100, 100_000
_LONGEST_PREFACE = 30
#: What a line that is no header holds. Only the games can tell.
LineKind = Literal["game", "move", "words"]
#: What the reader takes for punctuation, and so must be escaped in a name or a move.
PUNCTUATION = "{}｛｝[]［］【】()（）;；:：,，、=#\"“”„「」『』'‘’>→"
_QUOTES = "\"“”„「」『』'‘’"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))
_HEADERS = {
    "game": "game ゲーム 遊戲 游戏",
    "players": "players player プレイヤー プレーヤー 玩家",
    "title": "title タイトル 題名 標題 标题",
    "rules": "rules ルール 規則 规则",
    "seed": "seed",
    "position": "position",
    "dealt": "dealt",
    "remark": "date place event site result winner from to cc sent subject 日付 場所 勝者 件名 日期 地點 贏家 主旨",
    "memo": "note notes comment メモ 備註",
    "cards": "hand deck queue bar out aside discard",
}
_KINDS = {fold(word): kind for kind, words in _HEADERS.items() for word in words.split()}
#: The headers that hold only words. They may stand anywhere.
_WORDS: dict[str, Literal["remark", "memo"]] = {"remark": "remark", "memo": "memo"}
_HEADER = re.compile(r"((?:\\.|[^\\:：]){1,150})[:：](.*)")
#: What mail and chat programs put before a line.
_MARGIN = re.compile(r"(?:[^\S\n]|[>•・\ufeff\u200b]|[-*](?=\s))*+")
_PIECE = re.compile(r"[{｛\[［【(（)）;；\n}｝\]］】]|(?:\\.?|[^\\{｛\[［【(（)）;；\n}｝\]］】])++")
_ENCLOSED = {
    "comment": ("{｛", re.compile(r"\\.|[{｛}｝]", re.DOTALL)),
    "note": ("[［【", re.compile(r"\\.|[\[［【\]］】]", re.DOTALL)),
}
_FIRST_NUMBER = re.compile(r"^\s*+[#＃]?\d{1,6}(?:\s*+[.．。、:：…]++|\s++|$)")
_LATER_NUMBER = re.compile(r"(?<=\s)(?:\d{1,6}[.．]++|[#＃]\d{1,6}+[.．:：]?+)(?=\s*+[^\s\d])")
#: A line that is passed over. "#1" is a move's number.
_IGNORED = re.compile(r"#(?!\d)|```")
#: What parts a player's name from their move, if a colon does not.
_AFTER_NAME = re.compile(r"(?i)\s+(?:[-–—]|plays|played)\s+")
_VERSUS = re.compile(r"(?i)[^:：]{1,60}?(?:\svs?\.?\s[^:：]{1,60}?){1,6}")
_BRACKETED_NUMBER = re.compile(r"#?\d{1,6}[)）]")


class Piece(NamedTuple):
    #: A "fault" is the last, and its text is the bracket that has no partner. A "remark" is a line about the whole
    #: game, such as "winner: Ann", and a "memo" is one about the last move. An "ignored" line starts with "#".
    kind: Literal["move", "comment", "note", "open", "close", "fault", "remark", "memo", "ignored"]
    text: str
    line: int


class HeaderLine(NamedTuple):
    kind: str
    key: str
    value: str
    line: int


def escape(text: str, special: str, lines: bool = False) -> str:
    """Spaces at the ends and unprintable characters are spelt out, since the reader would drop or change them."""

    def spelt(place: int, letter: str) -> str:
        inside = 0 < place < len(text) - 1
        if letter in special or letter == "\\":
            return "\\" + letter
        plain = letter.isprintable() or ord(letter) > 0xFFFF or letter in "\u3000\u200d" or (lines and letter == "\n")
        return letter if plain and (inside or not letter.isspace()) else f"\\u{ord(letter):04x}"

    return "".join(spelt(place, letter) for place, letter in enumerate(text))


def unescape(text: str) -> str:
    return re.sub(r"\\u([0-9a-f]{4})|\\([^\w\n])", lambda found: found[2] or chr(int(found[1], 16)), text.strip())


def unquoted(text: str) -> str:
    text = text.translate(_INVISIBLE).strip()
    return text[1:-1].strip() if len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES else text


def split(text: str, marks: str) -> list[str]:
    """The parts between any of `marks` that are not escaped."""
    parts = re.findall(rf"(?:\\.?|[^\\{re.escape(marks)}])++", text)
    return [part.strip() for part in parts if part.strip()]


def keyed(text: str) -> tuple[str, str]:
    """What stands before and after the first colon. The key is empty if there is none."""
    found = re.match(r"((?:\\.|[^\\:：])*+)[:：]", text)
    return (found[1].strip(), text[found.end() :].strip()) if found else ("", text.strip())


def labelled(text: str) -> tuple[str, str]:
    """What may be a player's name before a move, and the rest. The name is empty if there is none."""
    label, rest = keyed(text)
    if not label and (found := _AFTER_NAME.search(rest)):
        label, rest = rest[: found.start()], rest[found.end() :]
    return unquoted(label), unquoted(rest)


def header(line: str, number: int = 0) -> HeaderLine | None:
    if not (found := _HEADER.match(line)):
        return None
    words = fold(found[1].translate(_INVISIBLE).strip("*_ " + _QUOTES)).split()
    kind = _KINDS.get(words[0]) if words else None
    if kind and (len(words) == 1 or kind == "cards"):
        return HeaderLine(kind, found[1].strip(), found[2].strip(), number)
    return None


def read(text: str, kind_of: Callable[[str], LineKind]) -> tuple[list[HeaderLine], list[Piece]]:
    """The limits are checked here, before any move is played."""
    if len(text) > LONGEST_RECORD:
        raise InvalidInput(Text("A record can have at most {limit} characters.", limit=LONGEST_RECORD))
    lines = text.replace("\r\n", "\n").replace("\r", "\n").replace("\u2028", "\n").split("\n")
    if len(lines) > 2 * MOST_PIECES:
        raise _too_many()
    headers, pieces, start = _head(lines, kind_of)
    ignored: list[Piece] = []
    for piece in _pieces("\n".join(lines[start:]), start + 1):
        (ignored if piece.kind == "ignored" else pieces).append(piece)
        if len(pieces) > MOST_PIECES:
            raise _too_many()
    if not any(piece.kind == "move" for piece in pieces):
        for piece in ignored[:_LONGEST_PREFACE]:
            if kind_of(piece.text.lstrip("# ")) == "move":
                problem = Text('A line that starts with "# " is ignored, and that leaves no moves. Take the "#" away.')
                raise InvalidInput(at_line(piece.line, problem))
    return headers, pieces


def _head(lines: list[str], kind_of: Callable[[str], LineKind]) -> tuple[list[HeaderLine], list[Piece], int]:
    """The headers, the remarks among them, and how many lines they take.

    Above the first header there may be words of any kind but a move, such as a greeting. The first is the title.
    """
    headers: list[HeaderLine] = []
    remarks: list[Piece] = []
    start = 0
    for number, raw in enumerate(lines, 1):
        line = raw[_margin(raw, 0) :].rstrip()
        if not line or _IGNORED.match(line):
            continue
        found = header(line, number)
        if found and found.kind in _WORDS:
            remarks.append(Piece(_WORDS[found.kind], line, number))
            if found.kind == "remark" and len(remarks) == 2 and not labelled(remarks[0].text)[0]:
                start = number
        elif found or (kind := kind_of(line)) == "game":
            headers.append(found or HeaderLine("game", "game", line, number))
            start = number
        elif headers and _VERSUS.fullmatch(line) and "players" not in (one.kind for one in headers):
            headers.append(HeaderLine("players", "players", line, number))
            start = number
        elif headers or kind == "move" or line[0] in "{[" or len(remarks) > _LONGEST_PREFACE:
            break
        else:
            remarks.append(Piece("remark", line, number))
    remarks = [piece for piece in remarks if piece.line <= start]
    if remarks and not header(remarks[0].text) and "title" not in (one.kind for one in headers):
        _, title, number = remarks.pop(0)
        headers.append(HeaderLine("title", "title", title, number))
    return headers, remarks, start


def first_move(line: str) -> str:
    """The words that a line of moves begins with."""
    return next((piece.text for piece in _pieces(line[:LONGEST_SPELLING], 0) if piece.kind == "move"), "")


def _too_many() -> InvalidInput:
    return InvalidInput(Text("A record can have at most {limit} moves and comments.", limit=MOST_PIECES))


def _margin(text: str, at: int) -> int:
    found = _MARGIN.match(text, at)
    return found.end() if found else at


def _closing(text: str, at: int, kind: str) -> int | None:
    depth, (openers, brackets) = 1, _ENCLOSED[kind]
    for found in brackets.finditer(text, at):
        if len(found[0]) == 1:
            depth += 1 if found[0] in openers else -1
            if not depth:
                return found.start()
    return None


def _pieces(text: str, line: int) -> Iterator[Piece]:
    at, fresh = 0, True
    opened: list[int] = []
    while at < len(text):
        if fresh:
            at, fresh = _margin(text, at), False
            end = end if (end := text.find("\n", at)) >= 0 else len(text)
            if _IGNORED.match(text, at):
                yield Piece("ignored", text[at:end], line)
                at = end
            elif (words := header(text[at:end])) and words.kind in _WORDS:
                yield Piece(_WORDS[words.kind], text[at:end].rstrip(), line)
                at = end
            elif not opened and (number := _BRACKETED_NUMBER.match(text, at)):
                at = number.end()
            continue
        found = _PIECE.match(text, at)
        assert found
        piece, at = found[0], found.end()
        if piece == "\n":
            line, fresh = line + 1, True
        elif piece in "{｛[［【":
            kind: Literal["comment", "note"] = "comment" if piece in "{｛" else "note"
            if (close := _closing(text, at, kind)) is None:
                yield Piece("fault", piece, line)
                return
            yield Piece(kind, text[at:close], line)
            line, at = line + text.count("\n", at, close), close + 1
        elif piece in "(（":
            opened.append(line)
            if len(opened) > DEEPEST_LINES:
                problem = Text("Lines are nested too deeply: the limit is {limit} levels.", limit=DEEPEST_LINES)
                raise InvalidInput(at_line(line, problem))
            yield Piece("open", piece, line)
        elif piece in ")）" and opened:
            opened.pop()
            yield Piece("close", piece, line)
        elif piece in ")）}｝]］】":
            yield Piece("fault", piece, line)
            return
        elif piece not in ";；":
            yield from (Piece("move", move, line) for move in _moves(piece))
    if opened:
        yield Piece("fault", "(", opened[-1])


def _moves(text: str) -> Iterator[str]:
    """Without their numbers, which may be all that separates them."""
    for part in _LATER_NUMBER.split(_FIRST_NUMBER.sub("", unquoted(text))):
        if move := part.strip().rstrip(",，、\t "):
            yield move[: 4 * LONGEST_SPELLING]


def at_line(line: int, problem: Text) -> Text:
    return Text("{where}: {problem}", where=Text("line {number}", number=line), problem=problem)


def unmatched(bracket: str) -> InvalidInput:
    return InvalidInput(Text("The bracket {value} has no partner.", value=quoted(bracket)))
