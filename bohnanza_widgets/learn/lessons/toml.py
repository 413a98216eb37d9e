"""Reading TOML, and saying what is wrong with it to someone who does not program."""

from __future__ import annotations

import re
import tomllib
import unicodedata
from typing import Any

from ...core.files import DEEPEST, check_nesting, too_deep
from ...text.errors import InvalidInput
from ...text.language import Text, sentences
from ...text.spelling import encodable, quoted

#: A string that is never closed matches too, as far as it goes, so that no part of the text is searched twice.
_STRINGS = re.compile(
    r"""
      "{3} (?: \\. | [^\\"] | "(?!"") )*+ ("{3,5})?
    | '{3} (?: [^'] | '(?!'') )*+ ('{3,5})?
    | " (?: \\. | [^"\\\n] )*+ (")?
    | ' [^'\n]*+ (')?
    | (\#) [^\n]*
    """,
    re.DOTALL | re.VERBOSE,
)
_OPEN_TEXT = Text('A closing quotation mark is missing. Text of several lines goes between """ and """.')
_TWICE = Text("This name is there twice. Is a line such as [[step]] missing above it?")
#: By how tomllib's complaint begins.
_ADVICE = {
    "Invalid value": Text('Words go inside quotation marks, as in title = "The lion".'),
    "Illegal character '\\n'": _OPEN_TEXT,
    "Unterminated string": _OPEN_TEXT,
    "Cannot overwrite": _TWICE,
    "Cannot declare": _TWICE,
    "Expected '='": Text('A line needs a name, an equals sign and a value, as in title = "The lion".'),
    "Expected newline": Text('If this text has quotation marks inside it, put it between """ and """.'),
    "Expected ']": Text("A closing bracket is missing."),
    "Unclosed": Text("A comma or a closing bracket is missing here, or on the line above."),
    "Unescaped": Text("Type a backslash twice, or use / in the name of a file."),
}
_SHOWN = 60
_CURLY = re.compile("[“”‘’„«»「」『』＂＇]")
#: What a Japanese or Chinese keyboard gives for these, beyond their full-width forms.
_LOOK_ALIKES = str.maketrans("、。【】〔〕ー−–", ",.[][]---")
_NEW_STATEMENT = re.compile(r"\s*(\[\[|[\w-]+\s*=|\Z)")


def parse_toml(text: str, name: str) -> dict[str, Any]:
    bare = _STRINGS.sub(lambda found: "s" if found.lastindex else found[0], text)
    check_nesting(bare, name)
    if any(line.count(".") > DEEPEST for line in re.split(r"[\n,=]", bare)):
        raise too_deep(name)
    try:
        data = tomllib.loads(text)
    except ValueError as error:
        raise InvalidInput(_fault(text, name, str(error))) from None
    if _depth(data) > DEEPEST:
        raise too_deep(name)
    return data


def _fault(text: str, name: str, complaint: str) -> Text:
    lines, place = text.rstrip().split("\n"), re.search(r"\(at line (\d+), column (\d+)\)$", complaint)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = "".join(filter(str.isprintable, encodable(lines[number - 1].strip()[:_SHOWN])))
    where = Text("{file} is not valid TOML in line {number}: `{line}`.", file=name, number=number, line=line)
    at = len(text)
    if place:
        at = sum(len(line) + 1 for line in text.split("\n")[: int(place[1]) - 1]) + int(place[2]) - 1
    return sentences([where, _advice(text, at, complaint)])


def _advice(text: str, at: int, complaint: str) -> Text:
    """`at` is where the reader stopped. Only what is there is blamed, since the file may have other faults too."""
    if text.lstrip().startswith("```"):
        return Text("Delete the lines of ``` around it.")
    bare = _STRINGS.sub(_masked, text)
    known = (advice for start, advice in _ADVICE.items() if complaint.startswith(start))
    return (
        _wrong_character(text, bare, at)
        or _wrong_word(bare[at:], complaint)
        or _wrong_break(bare, at, complaint)
        or next(known, Text("The TOML reader says: {cause}.", cause=complaint))
    )


def _masked(found: re.Match[str]) -> str:
    """A text or a comment as filling of the same length."""
    return (" " if found[5] else "s") * len(found[0]) if found.lastindex else found[0]


def _wrong_character(text: str, bare: str, at: int) -> Text | None:
    line = slice(bare.rfind("\n", 0, at) + 1, at + len(bare[at:].partition("\n")[0]))
    # A curly mark that should have closed a text seems to be inside it.
    if _CURLY.match(bare, at) or (len(re.findall(r'(?<!\\)"', text[line])) % 2 and _CURLY.search(text[line])):
        return Text('It has curly quotation marks: type straight ones (").')
    if (typed := bare[at : at + 1]).isascii():
        return None
    if typed.isspace() or unicodedata.category(typed) == "Cf":
        return Text("It has a full-width or invisible space outside its texts. Delete it, or type an ordinary space.")
    plain = unicodedata.normalize("NFKC", typed).translate(_LOOK_ALIKES)
    if plain.isascii():
        return Text(
            "It has the full-width or special character {typed} outside its texts. Type {plain} in its place.",
            typed=quoted(typed),
            plain=quoted(plain),
        )
    return None


def _wrong_word(rest: str, complaint: str) -> Text | None:
    word = re.match(r"(?i)(true|false)(?= *([,}\]\n]|\Z))", rest)
    if word and complaint.startswith("Invalid value"):
        return Text("Write {typed} in small letters: {plain}.", typed=word[0], plain=word[0].lower())
    return None


def _wrong_break(bare: str, at: int, complaint: str) -> Text | None:
    """Braces must close on the line where they open, and a value must start on the line of its name."""
    before, (rest, _, below) = bare[:at], bare[at:].partition("\n")
    in_braces = before.count("{") > before.count("}")
    if in_braces and rest.startswith("}") and before.rstrip().endswith(","):
        return Text("Delete the comma before the closing brace.")
    if rest.strip():
        return None
    if in_braces and complaint.startswith("Illegal character") and _NEW_STATEMENT.match(below):
        return None
    if in_braces and (bare.count("}") >= bare.count("{") or not _NEW_STATEMENT.match(below)):
        return Text("Everything between a pair of braces must be on one line. Join the next line to this one.")
    if in_braces:
        return Text("A closing brace is missing at the end of this line.")
    if before.rstrip().endswith("="):
        return Text("The value must start on the same line as its equals sign.")
    return None


def _depth(data: dict[str, Any]) -> int:
    """Dotted keys inside brackets nest more deeply than either shows."""
    depth, level = 0, list(data.values())
    while nests := [part for part in level if isinstance(part, dict | list)]:
        depth += 1
        level = [part for nest in nests for part in (nest.values() if isinstance(nest, dict) else nest)]
    return depth
