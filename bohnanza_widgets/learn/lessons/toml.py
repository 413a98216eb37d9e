"""Reading TOML, and saying what is wrong with it to someone who does not program."""

from __future__ import annotations

import re
import tomllib
import unicodedata
from typing import Any

from ...core.files import DEEPEST, too_deep
from ...text.errors import InvalidInput
from ...text.language import Text, sentences
from ...text.spelling import encodable, quoted

#: The time that tomllib takes over a dotted name grows with the square of its parts.
_ENDLESS_KEY = re.compile(r"""(?: \. [ \t]*+ (?: [\w-]++ | "(?:\\.|[^"\\\n])*+" | '[^'\n]*+' ) [ \t]*+ ){100}""", re.X)
_OPEN_TEXT = Text('A closing quotation mark is missing. Text of several lines goes between """ and """.')
_TWICE = Text("This name is there twice. Is a line such as [[step]] missing above it?")
_NO_PAIR = Text('A line needs a name, an equals sign and a value, as in title = "The lion".')
_BRACES = Text("Everything between a pair of braces must be on one line, with no comma before the closing brace.")
#: By how tomllib's complaint begins.
_ADVICE = {
    "Invalid value": Text(
        'Words go inside quotation marks, as in title = "The lion". Write true and false in small letters, and start '
        "a value on the line of its equals sign."
    ),
    "Invalid statement": _NO_PAIR,
    "Invalid initial character": _BRACES,
    "Unclosed inline table": sentences([Text("A comma or a closing brace is missing."), _BRACES]),
    "Illegal character '\\n'": _OPEN_TEXT,
    "Unterminated string": _OPEN_TEXT,
    "Cannot overwrite": _TWICE,
    "Cannot declare": _TWICE,
    "Expected '='": _NO_PAIR,
    "Expected newline": Text('If this text has quotation marks inside it, put it between """ and """.'),
    "Expected ']": Text("A closing bracket is missing."),
    "Unclosed": Text("A comma or a closing bracket is missing here, or on the line above."),
    "Unescaped": Text("Type a backslash twice, or use / in the name of a file."),
}
_SHOWN = 60
_CURLY = re.compile("[“”‘’„«»「」『』＂＇]")
#: What a Japanese or Chinese keyboard gives for these, beyond their full-width forms.
_LOOK_ALIKES = str.maketrans("、。【】〔〕ー−–", ",.[][]---")


def parse_toml(text: str, name: str) -> dict[str, Any]:
    if _ENDLESS_KEY.search(text):
        raise too_deep(name)
    try:
        data = tomllib.loads(text)
    except RecursionError:
        raise too_deep(name) from None
    except ValueError as error:
        raise InvalidInput(_fault(text, name, str(error))) from None
    if _depth(data) > DEEPEST:
        raise too_deep(name)
    return data


def _fault(text: str, name: str, complaint: str) -> Text:
    lines, place = text.rstrip().split("\n"), re.search(r"\(at line (\d+), column (\d+)\)$", complaint)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = lines[number - 1]
    shown = "".join(filter(str.isprintable, encodable(line.strip()[:_SHOWN])))
    where = Text("{file} is not valid TOML in line {number}: `{line}`.", file=name, number=number, line=shown)
    known = (advice for start, advice in _ADVICE.items() if complaint.startswith(start))
    advice = next(known, Text("The TOML reader says: {cause}.", cause=complaint))
    return sentences([where, _wrong_character(line, int(place[2]) - 1 if place else len(line)) or advice])


def _wrong_character(line: str, at: int) -> Text | None:
    """`at` is where the reader stopped. It reads past a curly mark that should have closed a text."""
    if line.startswith("```"):
        return Text("Delete the lines of ``` around it.")
    if _CURLY.match(line, at) or (len(re.findall(r'(?<!\\)"', line)) % 2 and _CURLY.search(line)):
        return Text('It has curly quotation marks: type straight ones (").')
    if (typed := line[at : at + 1]).isascii():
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


def _depth(data: dict[str, Any]) -> int:
    depth, level = 0, list(data.values())
    while nests := [part for part in level if isinstance(part, dict | list)]:
        depth += 1
        level = [part for nest in nests for part in (nest.values() if isinstance(nest, dict) else nest)]
    return depth
