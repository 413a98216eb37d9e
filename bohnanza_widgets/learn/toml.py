"""Reading TOML, and saying what is wrong with it to someone who does not program."""

from __future__ import annotations

import re
import tomllib
from typing import Any

from ..core.errors import InvalidInput
from ..core.files import DEEPEST, check_nesting, too_deep
from ..core.language import Text, sentences
from ..core.spelling import encodable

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


def parse_toml(text: str, name: str) -> dict[str, Any]:
    bare = _STRINGS.sub(lambda found: "s" if found.lastindex else found[0], text)
    check_nesting(bare, name)
    if any(line.count(".") > DEEPEST for line in re.split(r"[\n,=]", bare)):
        raise too_deep(name)
    try:
        data = tomllib.loads(text)
    except ValueError as error:
        raise InvalidInput(_fault(text, bare, name, str(error))) from None
    if _depth(data) > DEEPEST:
        raise too_deep(name)
    return data


def _fault(text: str, bare: str, name: str, complaint: str) -> Text:
    lines, place = text.rstrip().split("\n"), re.search(r"\(at line (\d+), column \d+\)$", complaint)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = "".join(filter(str.isprintable, encodable(lines[number - 1].strip()[:_SHOWN])))
    where = Text("{file} is not valid TOML in line {number}: `{line}`.", file=name, number=number, line=line)
    return sentences([where, _advice(text, bare, complaint)])


def _advice(text: str, bare: str, complaint: str) -> Text:
    if text.lstrip().startswith("```"):
        return Text("Delete the lines of ``` around it.")
    if re.search("[“”‘’„«»「」＂]", bare):
        return Text('It has curly quotation marks: type straight ones (").')
    if re.search("[\u00a0\u3000\u200b＝［］]", bare):
        return Text("It has full-width or invisible characters outside its texts.")
    known = (advice for start, advice in _ADVICE.items() if complaint.startswith(start))
    return next(known, Text("The TOML reader says: {cause}.", cause=complaint))


def _depth(data: dict[str, Any]) -> int:
    """Dotted keys inside brackets nest more deeply than either shows."""
    depth, level = 0, list(data.values())
    while nests := [part for part in level if isinstance(part, dict | list)]:
        depth += 1
        level = [part for nest in nests for part in (nest.values() if isinstance(nest, dict) else nest)]
    return depth
